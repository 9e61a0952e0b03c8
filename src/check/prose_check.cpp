#include "check/prose_check.hpp"

#include <fmt/core.h>

#include "check/text_checker.hpp"

namespace caxton {
namespace {

void add_positions(const CheckedItem& checked, QuotablePositions& positions) {
  const auto shown = checked.diagram ? Position::from(*checked.diagram) : Illegality{};
  if (!shown) return;
  const Position asked = checked.given ? final_position(*checked.given) : *shown;
  if (const std::optional<Score>& solution = checked.settlement.solution) {
    // The solution may count from 1 and the text go on from the game, or the other way round.
    const int own = solution->start.move_number();
    positions.add(*solution, own == asked.move_number() ? 1 - own : asked.move_number() - own);
  }
  if (checked.given) positions.add(*checked.given, 1 - shown->move_number());
  if (checked.game) positions.add(*checked.game);
  positions.add({*shown}, 1 - shown->move_number());
  positions.prefer(asked);
}

bool has_meaning(const Prose& prose) {
  return std::any_of(prose.paragraphs.begin(), prose.paragraphs.end(), [](const ProseParagraph& runs) {
    return std::any_of(runs.begin(), runs.end(), [](const Run& run) { return run.meaning.index() != 0; });
  });
}

/// `written` is the part of the score's text that starts at `offset`.
void check_remarks(const Line& line, const SourceText& written, TextChecker& checker, CheckedItem& checked,
                   std::size_t offset = 0) {
  const auto check = [&](const Annotation& annotation) {
    const TextRange where = annotation.where;
    if (!annotation.is_remark() || where.end == 0 || where.begin < offset ||
        where.end > offset + written.value.size() ||
        annotation.text.find_first_of("0123456789`@") == std::string::npos)
      return;
    SourceText remark = written.part({where.begin - offset, where.end - offset});
    remark.value = annotation.text;
    if (Prose prose = checker.read(remark); has_meaning(prose))
      checked.remarks[where.begin] = std::move(prose);
  };
  std::ranges::for_each(line.opening, check);
  for (const Ply& ply : line.plies) {
    for (const Annotation& annotation : ply.annotations) {
      check(annotation);
      if (annotation.kind == Annotation::Kind::Variation)
        check_remarks(ply.alternatives[annotation.variation], written, checker, checked, offset);
    }
  }
}

/// "Morphy – Allies, Paris 1858"
Prose source_line(const Item& item, Language language) {
  std::string players = item.players.value;
  if (std::count(players.begin(), players.end(), '-') == 1 && players.find(' ') == std::string::npos)
    players = replace_all(players, "-", "–");
  const std::string occasion =
      item.place.value + (item.place.empty() || item.year.empty() ? "" : " ") + item.year.value;
  return parse_prose(with_commas({players, occasion}), language);
}

/// The items on either side of the place before `next_item`.
std::vector<std::size_t> items_around(std::size_t next_item, const Document& document) {
  std::vector<std::size_t> items;
  if (next_item > 0) items.push_back(next_item - 1);
  if (next_item < document.items.size()) items.push_back(next_item);
  return items;
}

}  // namespace

void check_prose(const Item& item, const ItemIndex& index, CheckedItem& checked, Diagnostics& diagnostics) {
  const auto gather = [&](QuotablePositions& positions) { add_positions(checked, positions); };
  TextChecker checker(index, item.move_language, gather, diagnostics);
  checker.warns_of_moves = !diagnostics.has_errors();
  checked.title = checker.read(item.title);
  checked.caption = checker.read(item.caption);
  checked.hint = checker.read(item.hint);
  checked.after_caption = checker.read(item.after_caption);
  checked.answer = checker.read(item.answer);
  checked.source = item.source.empty() ? source_line(item, index.language())
                                       : parse_prose(item.source.value, index.language());
  if (checked.settlement.solution)
    check_remarks(checked.settlement.solution->main, item.solution, checker, checked);
  if (checked.game && item.frames.empty() && is_played_through(item.kind))
    check_remarks(checked.game->main, item.moves, checker, checked);
  std::size_t offset = 0;
  for (std::size_t frame = 0; frame < std::min(item.frames.size(), checked.frames.size()); ++frame) {
    check_remarks(checked.frames[frame].moves.main, item.frames[frame].moves, checker, checked, offset);
    offset += item.frames[frame].moves.value.size() + 1;
    checked.frames[frame].caption = checker.read(item.frames[frame].caption);
  }
}

BorderItems border_items(const Document& document) {
  BorderItems borders;
  std::size_t next_item = 0;
  const auto add_neighbours = [&] {
    for (const std::size_t item : items_around(next_item, document)) borders[item];
  };
  if (!document.intro.empty()) add_neighbours();
  for (const Block& block : document.blocks) {
    if (std::holds_alternative<TextBlock>(block)) add_neighbours();
    if (const auto* run = std::get_if<ItemBlock>(&block)) next_item = run->items.end;
  }
  return borders;
}

void check_running_text(const Document& document, const ItemIndex& index, const BorderItems& borders,
                        Checked& checked, Diagnostics& diagnostics) {
  std::size_t next_item = 0;
  const auto read = [&](const SourceText& text) {
    if (text.empty()) return Prose{};
    const std::vector<std::size_t> neighbours = items_around(next_item, document);
    const auto gather = [&](QuotablePositions& positions) {
      for (const std::size_t item : neighbours) add_positions(borders.at(item), positions);
      positions.add({Position()});
    };
    TextChecker checker(
        index, neighbours.empty() ? document.move_language : document.items[neighbours.back()].move_language,
        gather, diagnostics);
    checker.warns_of_moves =
        document.omitted.empty() && std::none_of(neighbours.begin(), neighbours.end(), [&](std::size_t item) {
          return borders.at(item).verdict == Verdict::Failed;
        });
    return checker.read(text);
  };
  checked.intro = read(document.intro);
  checked.blocks.assign(document.blocks.size(), {});
  for (std::size_t place = 0; place < document.blocks.size(); ++place) {
    if (const auto* text = std::get_if<TextBlock>(&document.blocks[place]))
      checked.blocks[place] = read(text->text);
    if (const auto* run = std::get_if<ItemBlock>(&document.blocks[place])) next_item = run->items.end;
  }
}

}  // namespace caxton
