#include "check/prose_check.hpp"

#include <fmt/core.h>

#include "check/quotation.hpp"

namespace caxton {
namespace {

/// Reads texts that speak of the same positions. Those are gathered only if a text quotes a move.
class TextChecker {
 public:
  TextChecker(const ItemIndex& index, Language language, std::function<void(QuotablePositions&)> gather,
              Diagnostics& diagnostics)
      : index_(index), language_(language), gather_(std::move(gather)), diagnostics_(diagnostics) {}

  /// Off where the positions are not all known, so that one fault does not set off a string of others.
  bool warns_of_moves = true;

  Prose read(const SourceText& text) {
    if (text.value.find_first_of("0123456789`@{") == std::string::npos) return parse_prose(text.value);
    const std::vector<MoveStretch> stretches = find_numbered_moves(text.value, language_);
    auto next = stretches.begin();
    return parse_prose(text.value, [&](TextRange rest) -> std::optional<Run> {
      while (next != stretches.end() && next->where.begin < rest.begin) ++next;
      if (next != stretches.end() && next->where.begin == rest.begin && next->where.end <= rest.end) {
        return moves(text, next->where, next->where, *next);
      }
      switch (text.value[rest.begin]) {
        case '`': return backticks(text, rest);
        case '@': return square(text, rest);
        case '{': return reference(text, rest);
        default: return std::nullopt;
      }
    });
  }

 private:
  static constexpr std::size_t longest_insert = 400;
  static constexpr int most_quotations = 5000;

  Run moves(const SourceText& text, TextRange whole, TextRange written,
            const std::optional<MoveStretch>& first) {
    const std::string_view typed = written.of(text.value);
    Run run{replace_all(std::string(typed), "\n", " "), {}, whole};
    if (++quotations_ > most_quotations) {
      if (quotations_ == most_quotations + 1)
        diagnostics_.error(Code::Limit, text.span(written), "one text quotes moves more than 5,000 times",
                           "split it into several blocks");
      return run;
    }
    if (!positions_) gather_(positions_.emplace(language_));
    if (auto score = positions_->read(typed, first)) {
      run.meaning = QuotedMoves{std::make_shared<const Score>(std::move(*score)), first.has_value()};
    } else if (const Fault& fault = score.error(); warns_of_moves) {
      diagnostics_.warning(
          fault.code, text.span({written.begin + fault.where.begin, written.begin + fault.where.end}),
          "in this text, " + fault.message,
          "the moves are printed as typed; correct them, or give the line that leads to them");
    }
    return run;
  }

  std::optional<Run> backticks(const SourceText& text, TextRange rest) {
    const std::size_t close = rest.of(text.value).substr(0, longest_insert).find('`', 1);
    if (close == std::string_view::npos || close == 1) return std::nullopt;
    const TextRange written{rest.begin + 1, rest.begin + close};
    const std::vector<MoveStretch> numbered = find_numbered_moves(written.of(text.value), language_);
    const bool has_number = !numbered.empty() && numbered.front().where.begin == 0;
    return moves(text, {rest.begin, written.end + 1}, written,
                 has_number ? std::optional(numbered.front()) : std::nullopt);
  }

  static std::optional<Run> square(const SourceText& text, TextRange rest) {
    if (rest.begin > 0 && is_alphanumeric(text.value[rest.begin - 1])) return std::nullopt;  // An address.
    std::size_t end = rest.begin + 1;
    while (end < rest.end && is_alphanumeric(text.value[end])) ++end;
    const std::string_view name = TextRange{rest.begin + 1, end}.of(text.value);
    const auto named = read_square(name);
    if (!named) return std::nullopt;
    return Run{std::string(name), {}, {rest.begin, end}, *named};
  }

  std::optional<Run> reference(const SourceText& text, TextRange rest) {
    const std::string_view ahead = rest.of(text.value).substr(0, longest_insert);
    const std::size_t close = ahead.find('}');
    const std::vector<std::string_view> words = split_words(ahead.substr(1, close - 1));
    if (close == std::string_view::npos || words.size() != 2 || lower_case(words[0]) != "ref")
      return std::nullopt;
    auto run = index_.reference_to(words[1]);
    if (!run) {
      diagnostics_.error(run.error().code, text.span(range_of(words[1], text.value)), run.error().message,
                         run.error().help);
      return std::nullopt;
    }
    run->where = {rest.begin, rest.begin + close + 1};
    return *run;
  }

  const ItemIndex& index_;
  Language language_;
  std::function<void(QuotablePositions&)> gather_;
  Diagnostics& diagnostics_;
  std::optional<QuotablePositions> positions_;
  int quotations_ = 0;
};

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

void check_remarks(const Line& line, const SourceText& written, TextChecker& checker, CheckedItem& checked) {
  for (const Ply& ply : line.plies) {
    if (ply.remark.find_first_of("0123456789`@") != std::string::npos && ply.where.end > 0) {
      const std::size_t at = written.value.find(ply.remark, ply.where.end);
      SourceText remark =
          written.part(at != std::string::npos ? TextRange{at, at + ply.remark.size()} : ply.where);
      remark.value = ply.remark;
      if (Prose prose = checker.read(remark); has_meaning(prose)) {
        // The same words after another move may mean other moves, so such a remark is left as it is typed.
        const auto [entry, is_new] = checked.remarks.try_emplace(ply.remark, std::move(prose));
        if (!is_new) entry->second = parse_prose(ply.remark);
      }
    }
    for (const Line& alternative : ply.alternatives) {
      if (!alternative.implied) check_remarks(alternative, written, checker, checked);
    }
  }
}

/// "Morphy – Allies, Paris 1858"
Prose source_line(const Item& item) {
  std::string players = item.players.value;
  if (std::count(players.begin(), players.end(), '-') == 1 && players.find(' ') == std::string::npos)
    players = replace_all(players, "-", "–");
  const std::string occasion =
      item.place.value + (item.place.empty() || item.year.empty() ? "" : " ") + item.year.value;
  return parse_prose(players + (players.empty() || occasion.empty() ? "" : ", ") + occasion);
}

}  // namespace

ItemIndex::ItemIndex(const Document& document) : document_(&document) {
  places_.reserve(document.items.size());
  for (std::size_t place = 0; place < document.items.size(); ++place)
    places_.try_emplace(document.items[place].id, place);
}

Result<Run, Fault> ItemIndex::reference_to(std::string_view id) const {
  if (const auto found = places_.find(id); found != places_.end()) {
    return Run{std::to_string(document_->items[found->second].number), {}, {}, Reference{found->second}};
  }
  if (const auto found = document_->omitted.find(id); found != document_->omitted.end())
    return Run{std::to_string(found->second)};
  constexpr std::size_t most_compared = 2000;
  std::vector<std::string> ids;
  for (const Item& item : std::span(document_->items).first(std::min(most_compared, document_->items.size())))
    ids.push_back(item.id);
  const auto nearest = nearest_word(id, ids);
  return Fault{
      Code::BadValue,
      {},
      "no item has the id " + in_quotes(id),
      nearest ? "did you mean " + in_quotes(*nearest) + "?" : "give the item that you mean this \"id\""};
}

void check_prose(const Item& item, const ItemIndex& index, CheckedItem& checked, Diagnostics& diagnostics) {
  const auto gather = [&](QuotablePositions& positions) { add_positions(checked, positions); };
  TextChecker checker(index, item.move_language, gather, diagnostics);
  checker.warns_of_moves = !diagnostics.has_errors();
  checked.title = checker.read(item.title);
  checked.caption = checker.read(item.caption);
  checked.hint = checker.read(item.hint);
  checked.after_caption = checker.read(item.after_caption);
  checked.answer = checker.read(item.answer);
  checked.source = item.source.empty() ? source_line(item) : parse_prose(item.source.value);
  if (checked.settlement.solution)
    check_remarks(checked.settlement.solution->main, item.solution, checker, checked);
  if (checked.game && item.frames.empty() && (item.kind == ItemKind::Game || item.kind == ItemKind::Movie))
    check_remarks(checked.game->main, item.moves, checker, checked);
  for (std::size_t frame = 0; frame < std::min(item.frames.size(), checked.frames.size()); ++frame) {
    checked.frames[frame].caption = checker.read(item.frames[frame].caption);
  }
}

BorderItems border_items(const Document& document) {
  BorderItems borders;
  std::size_t next_item = 0;
  const auto add_neighbours = [&] {
    if (next_item > 0) borders[next_item - 1];
    if (next_item < document.items.size()) borders[next_item];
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
    std::vector<std::size_t> neighbours;
    if (next_item > 0) neighbours.push_back(next_item - 1);
    if (next_item < document.items.size()) neighbours.push_back(next_item);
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
