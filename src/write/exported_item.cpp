#include "write/exported_item.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "chess/fen.hpp"
#include "notation/write/writer.hpp"
#include "read/records/exported_frames.hpp"
#include "read/records/record.hpp"

namespace caxton {
namespace {

std::string one_on_each_line(const std::vector<SourceText>& texts) {
  std::vector<std::string> values;
  values.reserve(texts.size());
  for (const SourceText& text : texts) values.push_back(replace_all(text.value, "\n", " "));
  return join(values, "\n");
}

bool has_wild_card(const Line& line) {
  return std::any_of(line.plies.begin(), line.plies.end(), [](const Ply& ply) {
    return ply.wild != WildCard::None ||
           std::any_of(ply.alternatives.begin(), ply.alternatives.end(), has_wild_card);
  });
}

/// The keys whose values are carried as the author typed them, and not as they were checked.
std::vector<const ItemKey*> typed_keys() {
  const auto checked = split_words(
      "id fen pieces white black moves after to-move input-language given solution choices side from");
  std::vector<const ItemKey*> keys;
  for (const ItemKey& key : item_keys()) {
    if (!key.is_alias && std::ranges::count(checked, key.about.name) == 0) keys.push_back(&key);
  }
  return keys;
}

void add_typed_key(ExportedItem& exported, const ItemKey& key, const Item& item) {
  const KeyTexts texts = key.write(item);
  if (!texts.empty())
    exported.add(key.about.name, key.form == KeyForm::List ? one_on_each_line(texts) : texts[0].value);
}

/// The captions of a movie's frames become remarks on their last moves.
Score captioned_game(const Item& item, const CheckedItem& checked) {
  Score game = *checked.game;
  std::size_t plies = 0;
  for (std::size_t i = 0; i < std::min(item.movie().frames.size(), checked.frames.size()); ++i) {
    plies = std::min(plies + checked.frames[i].moves.main.plies.size(), game.main.plies.size());
    const std::string caption =
        replace_all(replace_all(without_markup(item.movie().frames[i].caption.value), "{", "("), "}", ")");
    if (caption.empty()) continue;
    (plies == 0 ? game.main.opening : game.main.plies[plies - 1].annotations)
        .push_back({Annotation::Kind::Remark, caption});
  }
  return game;
}

/// Adds the solution to the score if it goes on from there, and as a key if a score cannot say all of it.
void add_answer(ExportedItem& exported, const Item& item, const CheckedItem& checked) {
  const CheckedQuestion& question = checked.question;
  const Position asked = final_position(*exported.score);
  std::vector<std::string> choices;
  for (const Choice& choice : question.choices) {
    const bool as_typed = item.move_language == Language::English || choice.move.is_null();
    choices.push_back((as_typed ? choice.text : write_move(asked, choice.move, {})) +
                      (item.question().marked_choice == choices.size() ? " *" : ""));
  }
  exported.add("choices", choices.empty() ? one_on_each_line(item.question().choices) : join(choices, "\n"));

  if (const std::optional<Score>& solution = question.solution) {
    const bool goes_on = solution->start.turn() == asked.turn();
    if (!goes_on || has_wild_card(solution->main)) exported.add("solution", write_score(*solution, {}));
    if (!goes_on) return;
    Line& line = exported.score->main;
    Annotations& before = line.last_annotations();
    before.insert(before.end(), solution->main.opening.begin(), solution->main.opening.end());
    line.plies.insert(line.plies.end(), solution->main.plies.begin(), solution->main.plies.end());
  } else if (traits_of(question.goal).lists_moves() && !question.count && !question.keys.empty()) {
    std::vector<std::string> moves;
    for (const Move move : question.keys) moves.push_back(write_move(asked, move, {}));
    exported.add("solution", join(moves, ", "));
  } else {
    exported.add("solution", question.yes ? (*question.yes ? "yes" : "no") : item.question().solution.value);
  }
}

/// No other program can play moves on a teaching position, so all that is asked of it goes into keys.
void add_keys_without_score(ExportedItem& exported, const Item& item, const CheckedItem& checked) {
  const bool has_moves = checked.game && !checked.game->main.plies.empty();
  if (checked.diagram)
    exported.add("fen", to_fen(has_moves ? checked.game->start.setup() : *checked.diagram));
  if (!checked.diagram) exported.add("fen", no_board);
  if (has_moves) exported.add("moves", write_score(*checked.game, {}));
  if (checked.given) exported.add("given", write_score(*checked.given, {}));
  add_typed_key(exported, *key_named(item_keys(), "choices"), item);
  const std::optional<Score>& solution = checked.question.solution;
  exported.add("solution", solution ? write_score(*solution, {}) : item.question().solution.value);
  if (item.move_language != Language::English && !solution && !checked.given && !has_moves)
    exported.add("input-language", keyword_for(language_words, item.move_language));
}

}  // namespace

ExportedItem::ExportedItem(const Item& item, const CheckedItem& checked) : kind(item.kind()) {
  const std::string number = item.printed_number();
  if (item.id != number && item.id != "figure-" + number &&
      item.id != fmt::format("{}-{}", name_of(kind), number))
    id = item.id;
  add("kind", name_of(kind));
  static const std::vector<const ItemKey*> typed = typed_keys();
  for (const ItemKey* key : typed) add_typed_key(*this, *key, item);
  if (const std::optional<CheckedSolitaire>& solitaire = checked.solitaire) {
    add("side", lower_case(name_of(solitaire->start.turn())));
    add("from", std::to_string(solitaire->start.move_number()));
  }
  if (is_game() && checked.game) {
    add("frames", exported_frames(item, checked));
    score = captioned_game(item, checked);
    return;
  }
  const auto diagram = checked.diagram ? Position::from(*checked.diagram) : Illegality{};
  if (!diagram) {
    add_keys_without_score(*this, item, checked);
    return;
  }
  if (checked.game && !checked.game->main.plies.empty()) {
    add("fen", to_fen(checked.game->start.setup()));
    add("moves", write_score(*checked.game, {}));
  }
  score = Score{*diagram};
  if (checked.given) {
    add("given", write_score(*checked.given, {}));
    score->main = line_of(moves_of(checked.given->main));
    given_plies = score->main.plies.size();
  }
  add_answer(*this, item, checked);
}

std::string without_markup(std::string_view text) {
  if (text.find_first_of("*`@\\{") == std::string_view::npos) return std::string(text);
  // The hook keeps quotes and dashes as they are typed, and drops the signs around moves and squares.
  const auto hook = [&](TextRange rest) -> std::optional<Run> {
    const std::string_view sign = rest.of(text).substr(0, 1);
    for (const std::string_view opening : {"{line ", "{plain "}) {
      const std::size_t close =
          rest.of(text).starts_with(opening) ? rest.of(text).find('}') : std::string_view::npos;
      if (close == std::string_view::npos) continue;
      const TextRange inside{rest.begin + opening.size(), rest.begin + close};
      return Run{opening == "{line " ? "" : std::string(inside.of(text)), {}, {rest.begin, inside.end + 1}};
    }
    const bool drops =
        sign == "`" || (sign == "@" && (rest.begin == 0 || !is_alphanumeric(text[rest.begin - 1])));
    if (!drops && sign.find_first_of("\"'-") == std::string_view::npos) return std::nullopt;
    return Run{drops ? "" : std::string(sign), {}, {rest.begin, rest.begin + 1}};
  };
  std::vector<std::string> paragraphs;
  for (const ProseParagraph& runs :
       with_notes_in_brackets(parse_prose(text, Language::English, hook)).paragraphs) {
    paragraphs.emplace_back();
    for (const Run& run : runs) paragraphs.back() += run.text;
  }
  return replace_all(join(paragraphs, "\n\n"), "\u2028", " ");
}

void ExportedItem::add(std::string_view key, std::string_view value) {
  if (!trimmed(value).empty()) keys.emplace_back(key, printable(trimmed(value)));
}

std::string ExportedItem::value(std::string_view key) const {
  const auto found =
      std::find_if(keys.begin(), keys.end(), [&](const auto& entry) { return entry.first == key; });
  return found == keys.end() ? "" : found->second;
}

std::string ExportedItem::take(std::string_view key) {
  std::string taken = value(key);
  std::erase_if(keys, [&](const auto& entry) { return entry.first == key; });
  return taken;
}

}  // namespace caxton
