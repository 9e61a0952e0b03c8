#include "notation/read/syntax/lexer.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "locale/locale.hpp"
#include "notation/annotation.hpp"
#include "notation/read/syntax/closings.hpp"
#include "notation/read/syntax/evaluations.hpp"

namespace caxton {
namespace {

using LexemeKind = Lexeme::Kind;

std::optional<int> take_digits(Scanner& at) {
  constexpr std::size_t most = 4;
  std::size_t count = 0;
  int value = 0;
  for (; count <= most && is_digit(at.peek(count)); ++count) value = value * 10 + (at.peek(count) - '0');
  if (count == 0 || count > most) return std::nullopt;
  at.advance(count);
  return value;
}

void take_separators(Scanner& at) {
  while (at.take_gap() || at.take(',') || at.take(';') || at.take('|')) {
  }
}

/// Up to the first closing brace but those of text markup: "see {ref 3}}".
std::size_t remark_length(std::string_view text) {
  constexpr auto markup = std::to_array<std::string_view>(
      {"{ref ", "{page ", "{line ", "{plain ", "{note ", "{centre ", "{center ", "{right ", "{br}"});
  int open = 0;
  for (std::size_t at = 0; (at = text.find_first_of("{}", at)) != std::string_view::npos; ++at) {
    if (text[at] == '}' && open-- == 0) return at;
    if (std::ranges::any_of(markup, [&](std::string_view name) { return text.substr(at).starts_with(name); }))
      ++open;
  }
  return std::string_view::npos;
}

Lexeme glyph_lexeme(int glyph) {
  // Scid and ChessPad ask for a diagram with these.
  if (glyph == 201 || glyph == 220 || glyph == 221) return {.kind = LexemeKind::Diagram};
  if (const std::string_view sign = assessment_of_glyph(glyph); !sign.empty() || glyph == 0)
    return {.kind = LexemeKind::Assessment, .text = sign};
  if (const std::string_view sign = prefix_of_glyph(glyph); !sign.empty())
    return {.kind = LexemeKind::Prefix, .text = sign, .glyph = glyph};
  return {.kind = LexemeKind::Evaluation, .text = evaluation_of_glyph(glyph), .glyph = glyph};
}

/// "and wins a Rook", or "White resigns", after which no move may follow.
std::optional<Lexeme> take_words(Scanner& at) {
  if (Scanner next = at; next.take_dash()) {
    next.take_gap();
    if (Scanner words = next; take_closing_words(words) || take_game_end(words)) at = next;
  }
  const std::size_t begin = at.offset();
  Scanner ending = at;
  const bool ends = take_game_end(ending);
  if (take_closing_words(at) && at.offset() > ending.offset())
    return Lexeme{.kind = LexemeKind::Evaluation, .text = at.since(begin)};
  at = ending;
  return ends ? std::optional(Lexeme{.kind = LexemeKind::Ending, .text = at.since(begin)}) : std::nullopt;
}

/// "N" after an algebraic move, where no square follows that would make it a Knight.
bool take_novelty(Scanner& at, const Lexeme* previous) {
  if (previous == nullptr || previous->kind == LexemeKind::Number || previous->kind == LexemeKind::Open ||
      (!previous->spellings.empty() && previous->spellings.front().pattern.descriptive))
    return false;
  return at.attempt([&] {
    if (!at.take_any({"N", "TN"}) || !at.at_word_end()) return false;
    Scanner next = at;
    next.take_gap();
    return next.done() || is_digit(next.peek()) || next.take_any({"{", "(", ")", "$", "!", "?", "*"}) ||
           take_evaluation(next);
  });
}

/// A sign, a remark or a bracket: all that is neither a move nor a number.
std::optional<Lexeme> take_annotation(Scanner& at) {
  const std::size_t begin = at.offset();
  if (at.take('{')) {
    const std::string_view text = at.rest().substr(0, remark_length(at.rest()));
    at.advance(text.size());
    return Lexeme{.kind = at.take('}') ? LexemeKind::Remark : LexemeKind::Unclosed, .text = text};
  }
  if (at.take_any({"(best)", "(best.)", "(Best)"})) return Lexeme{.kind = LexemeKind::Remark, .text = "best"};
  if (at.take("(forced)")) return Lexeme{.kind = LexemeKind::Remark, .text = "forced"};
  for (const std::string_view sign : {"(!)", "(?)", "(!?)", "(?!)"}) {
    if (at.take(sign)) return Lexeme{.kind = LexemeKind::Assessment, .text = sign.substr(1, sign.size() - 2)};
  }
  if (at.take('(') || at.take('[')) return Lexeme{.kind = LexemeKind::Open};
  if (at.take(')') || at.take(']')) return Lexeme{.kind = LexemeKind::Close};
  if (const auto glyph = at.attempt([&] { return at.take('$') ? take_digits(at) : std::nullopt; }))
    return glyph_lexeme(*glyph);
  while (at.take('!') || at.take('?')) {
  }
  if (at.offset() != begin) return Lexeme{.kind = LexemeKind::Assessment, .text = at.since(begin)};
  if (take_evaluation(at)) return Lexeme{.kind = LexemeKind::Evaluation, .text = at.since(begin)};
  if (const auto sign = take_prefix(at)) return Lexeme{.kind = LexemeKind::Prefix, .text = *sign};
  return std::nullopt;
}

/// What says nothing that the moves do not: "Try:", "II)", the quotes round Olive's solutions, and the
/// letters that name a theme's moves, as in "2.Qa8#[A]".
bool take_problem_label(Scanner& at) {
  return at.take('"') || at.attempt([&] {
    if (at.take_word("solution finished")) {  // Popeye's last line, with the time that it took.
      at.advance(std::min(at.rest().find('\n'), at.rest().size()));
      return true;
    }
    if (at.take_any_word({"set play", "set", "tries", "try", "key", "solution", "satzspiel", "satz",
                          "verführung", "lösung", "jeu apparent", "essai"})) {
      at.take(':');
      return true;
    }
    if (at.peek() == '[' && is_letter(at.peek(1)) && at.peek(2) == ']') {
      at.advance(3);
      return true;
    }
    if (at.take('*')) {
      at.take_gap();
      return is_digit(at.peek());
    }
    return at.take_any({"III)", "II)", "IV)", "I)"});
  });
}

/// A dash stands for the move that is not made: "1.- Kf4", "1.Rd5! - 2.Rc2#", and "(-)" for no threat.
std::optional<Lexeme> take_problem_dash(Scanner& at, const Lexeme* previous) {
  if (previous == nullptr || !at.take_dash() || Scanner(at).take_dash()) return std::nullopt;
  if (previous->kind == LexemeKind::Number)
    return Lexeme{.kind = LexemeKind::Number, .number = {.black = true}};
  if (previous->kind == LexemeKind::Open && at.peek() == ')')
    return Lexeme{.kind = LexemeKind::Evaluation, .text = zugzwang_word};
  if (!at.take_gap()) return std::nullopt;
  return Lexeme{.kind = is_digit(at.peek()) ? LexemeKind::Threat : LexemeKind::Assessment};
}

std::optional<Lexeme> take_problem_word(Scanner& at, const Lexeme* previous) {
  if (auto dash = at.attempt([&] { return take_problem_dash(at, previous); })) return dash;
  const bool is_numbered = previous != nullptr && previous->kind == LexemeKind::Number;
  std::optional<Lexeme> word;
  if (at.take_any_word({"threatening", "threatens", "threat", "thr", "droht", "dr", "menace"}) ||
      at.take('>') || (!is_numbered && at.take('~'))) {
    word = Lexeme{.kind = LexemeKind::Threat};
  } else if (at.take_any_word({"but", "aber", "mais"})) {
    word = Lexeme{.kind = LexemeKind::Refutation};
  } else if (at.take_any_word({"zugzwang", "zz", "waiting"})) {
    word = Lexeme{.kind = LexemeKind::Evaluation, .text = zugzwang_word};
  }
  if (word && !at.take(':')) at.take_full_stop();
  return word;
}

/// A sign that means nothing in chess, such as "☒". A letter, a digit or a figurine may be part of a move.
bool take_stray_symbol(Scanner& at) {
  const std::size_t begin = at.offset();
  while (!at.done() && !Scanner(at).take_gap() && !Scanner(at).take_dash()) {
    std::size_t next = at.offset();
    const char32_t sign = next_character(at.text(), next);
    const bool is_symbol = sign < 0x80
                               ? std::u32string_view(U"&^@").find(sign) != std::u32string_view::npos
                               : !is_alphabetic(sign) && !piece_from_figurine(sign) && sign != U'\uFFFD';
    if (!is_symbol) break;
    at.advance(next - at.offset());
  }
  return at.offset() > begin && at.at_word_end();
}

Lexeme take_unreadable(Scanner& at) {
  do {
    at.advance();
  } while (!at.done() && !Scanner(at).take_gap() &&
           std::string_view("{}(),;").find(at.peek()) == std::string_view::npos);
  return {};
}

Lexeme move_lexeme(LexemeKind kind, Spellings spellings, Scanner& at) {
  for (const Spelling& spelling : spellings)
    at = Scanner(at.text(), std::max(at.offset(), spelling.where.end));
  return {.kind = kind, .spellings = std::move(spellings)};
}

Lexeme take_bare_lexeme(Scanner& at, Dialect dialect, const Lexeme* previous) {
  const char first = at.peek();
  if (auto word = dialect.problem ? take_problem_word(at, previous) : std::nullopt) return std::move(*word);
  if (!is_letter(first)) {
    if (const auto result = take_result(at))
      return {.kind = LexemeKind::Ending, .text = *result == "*" ? "" : *result};
    if (const auto number = take_score_number(at)) return {.kind = LexemeKind::Number, .number = *number};
  }
  if (first != '(' && first != ')' && first != '{') {
    Spellings spellings = spellings_at(at, dialect);
    if (!spellings.empty()) return move_lexeme(LexemeKind::Move, std::move(spellings), at);
  }
  if (take_novelty(at, previous)) return {.kind = LexemeKind::Evaluation, .text = "N"};
  auto annotation = take_annotation(at);
  if (!annotation) annotation = take_words(at);
  if (annotation) {
    at.take_full_stop();
    return std::move(*annotation);
  }
  if (at.take('.')) return {.kind = LexemeKind::Assessment};  // A stray full stop says nothing.
  const std::size_t begin = at.offset();
  if (previous != nullptr && previous->kind != LexemeKind::Number &&
      at.attempt([&] { return take_stray_symbol(at); }))
    return {.kind = LexemeKind::Evaluation, .text = at.since(begin)};
  return take_unreadable(at);
}

/// The next lexeme, or none at the end. A move leaves `at` at the last of its possible ends.
std::optional<Lexeme> take_lexeme(Scanner& at, Dialect dialect, const Lexeme* previous) {
  const bool follows_comma = dialect.comma_lists && at.peek() == ',';
  do {
    take_separators(at);
  } while (dialect.problem && take_problem_label(at));
  if (at.done()) return std::nullopt;
  const std::size_t begin = at.offset();
  const bool listed =
      previous != nullptr && !previous->spellings.empty() &&
      (take_list_word(at, dialect.language) || (dialect.problem && at.take('/')) || follows_comma);
  if (listed) at.take_gap();
  Spellings options =
      listed ? listed_spellings_at(at, previous->spellings.front().pattern, dialect) : Spellings();
  if (options.empty()) at = Scanner(at.text(), begin);
  Lexeme lexeme = options.empty() ? take_bare_lexeme(at, dialect, previous)
                                  : move_lexeme(LexemeKind::Listed, std::move(options), at);
  lexeme.where = {lexeme.spellings.empty() ? begin : lexeme.spellings.front().where.begin, at.offset()};
  return lexeme;
}

bool has_several_ends(const Lexeme& lexeme) {
  return std::any_of(lexeme.spellings.begin(), lexeme.spellings.end(),
                     [&](const Spelling& spelling) { return spelling.where.end != lexeme.where.end; });
}

/// Keeps the ends of `move` after which the score goes on. If a move follows each of several, only the
/// position can tell which is meant: the next move then comes with the spellings for all of them.
std::optional<Lexeme> take_after_open_end(Scanner& at, Dialect dialect, Lexeme& move) {
  std::optional<Lexeme> next;
  std::vector<std::size_t> ends;
  for (const Spelling& spelling : move.spellings) ends.push_back(spelling.where.end);
  std::sort(ends.rbegin(), ends.rend());
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());

  std::vector<std::size_t> kept;
  for (const std::size_t end : ends) {
    Scanner after(at.text(), end);
    // In "Q × Q P × Q" the second cross is no stray symbol.
    if (Scanner sign = after; end != ends.back() && sign.take_gap() && sign.take_capture_sign()) continue;
    auto lexeme = take_lexeme(after, dialect, &move);
    if (lexeme && lexeme->kind == LexemeKind::Unreadable) continue;
    const bool is_move = lexeme && lexeme->kind == LexemeKind::Move;
    if (!kept.empty() && (!is_move || lexeme->where.end != next->where.end)) continue;
    kept.push_back(end);
    if (!is_move) break;
    for (Spelling& spelling : lexeme->spellings) spelling.after = end;
    if (next) {
      next->spellings.insert(next->spellings.end(), lexeme->spellings.begin(), lexeme->spellings.end());
    } else {
      next = std::move(lexeme);
    }
  }
  if (kept.empty()) kept.push_back(ends.back());
  std::erase_if(move.spellings, [&](const Spelling& spelling) {
    return std::find(kept.begin(), kept.end(), spelling.where.end) == kept.end();
  });
  move.where.end = kept.front();
  at = Scanner(at.text(), next ? next->where.end : kept.front());
  return next ? std::move(next) : take_lexeme(at, dialect, &move);
}

}  // namespace

std::optional<MoveNumber> take_move_number(Scanner& at) {
  MoveNumber number{.where = {at.offset(), 0}};
  if (at.peek() != '0') number.value = take_digits(at);
  int dots = 0;
  while (at.attempt([&] {
    at.take_gap();
    const int more = at.take('.') ? 1 : at.take("…") ? 3 : 0;
    dots += more;
    return more != 0;
  })) {
  }
  number.black = dots > 1;
  number.where.end = at.offset();
  if (number.value || number.black) return number;
  at = Scanner(at.text(), number.where.begin);
  return std::nullopt;
}

std::optional<MoveNumber> take_score_number(Scanner& at) {
  const std::size_t begin = at.offset();
  if (at.peek() != '0' || is_digit(at.peek(1))) return take_move_number(at);
  if (at.peek(1) == '.' && at.peek(2) == '0') return std::nullopt;  // "0.0" is a misprint of castling.
  Scanner next(at.text(), begin + 1);
  const auto dots = take_move_number(next);
  if (!dots && !next.take('.')) return std::nullopt;
  at = next;
  return MoveNumber{0, dots.has_value(), {begin, at.offset()}};
}

bool take_list_word(Scanner& at, Language language) {
  if (!at.take_any_word({"or", wild_words(language).either})) return false;
  at.take_gap();
  if (take_move_number(at)) at.take_gap();
  return true;
}

std::vector<Lexeme> lex_score(std::string_view text, Dialect dialect) {
  std::vector<Lexeme> lexemes;
  lexemes.reserve(std::min(text.size() / 3 + 1, limits::score_plies));
  Scanner at(text);
  std::size_t plies = 0;
  while (plies <= limits::tree_plies && lexemes.size() <= most_lexemes) {
    Lexeme* previous = lexemes.empty() ? nullptr : &lexemes.back();
    auto lexeme = previous != nullptr && has_several_ends(*previous)
                      ? take_after_open_end(at, dialect, *previous)
                      : take_lexeme(at, dialect, previous);
    if (!lexeme) break;
    if (!lexeme->spellings.empty() || lexeme->kind == LexemeKind::Unreadable) ++plies;
    lexemes.push_back(std::move(*lexeme));
  }
  return lexemes;
}

}  // namespace caxton
