#include "notation/read/prose_moves.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "locale/locale.hpp"

namespace caxton {
namespace {

using MoveForm = ProseMove::Form;

/// A larger number is more likely a year.
constexpr int highest_prose_number = 499;

bool starts_with_word(std::string_view text) {
  return text.size() > 3 && is_lower(text[1]) && is_lower(text[2]) && is_lower(text[3]);
}

/// None where the spelling is more likely ordinary words.
std::optional<MoveForm> shape_of(const Spelling& spelling, std::string_view text) {
  const MovePattern& pattern = spelling.pattern;
  const std::string_view written = spelling.where.of(text);
  if (spelling.careless || pattern.kind == MovePattern::Kind::Null) return std::nullopt;
  if (pattern.kind == MovePattern::Kind::Wild) return MoveForm::Wild;
  if (pattern.kind == MovePattern::Kind::Castling) {
    if (is_lower(written.front())) return std::nullopt;
    return written.starts_with('O') && !written.starts_with("OO") ? MoveForm::Move : MoveForm::Square;
  }
  if (pattern.descriptive) {
    if (starts_with_word(written)) return std::nullopt;
    if (pattern.target == Bitboard::all() && !pattern.victim.role) return MoveForm::Vague;
    return written.find(" t") != std::string_view::npos ? MoveForm::Worded : MoveForm::Move;
  }
  if (pattern.target.several()) return std::nullopt;
  if (pattern.capture == Capture::Yes || pattern.mark != CheckMark::None || pattern.promotion ||
      spelling.assessment.starts_with('!'))
    return MoveForm::Move;
  return pattern.mover.role.value_or(Role::Pawn) == Role::Pawn ? MoveForm::Square : MoveForm::Piece;
}

/// In "BxB P wins" the move takes in the P, but not in "RxQ P-K4", "RxQ. P" or "RxQ Rook endings".
bool ends_at(std::string_view text, std::size_t end, Dialect dialect) {
  Scanner next(text, end);
  if (next.peek() == '.') return true;
  if (!next.take_gap()) return false;
  const Spellings following = spellings_at(next, dialect);
  return starts_with_word(next.rest()) ||
         std::any_of(following.begin(), following.end(),
                     [&](const Spelling& other) { return shape_of(other, text) == MoveForm::Move; });
}

/// Keeps the spellings that look like moves, and of those the ones that end where the move does.
void keep_likely(Spellings& spellings, std::string_view text, Dialect dialect) {
  std::erase_if(spellings, [&](const Spelling& spelling) { return !shape_of(spelling, text); });
  if (spellings.size() < 2) return;
  std::stable_sort(spellings.begin(), spellings.end(),
                   [](const Spelling& a, const Spelling& b) { return a.where.end < b.where.end; });
  const std::size_t end = std::find_if(spellings.begin(), spellings.end() - 1, [&](const Spelling& spelling) {
                            return ends_at(text, spelling.where.end, dialect);
                          })->where.end;
  std::erase_if(spellings, [&](const Spelling& spelling) { return spelling.where.end != end; });
}

/// "K - B," as old books write "K - B sq". Only the punctuation after it shows that no rank follows.
Spellings rankless_at(Scanner at) {
  constexpr std::size_t longest = 12;
  const std::size_t length = at.rest().substr(0, longest).find_first_of(",;)");
  if (length == std::string_view::npos || !is_upper(at.peek())) return {};
  const std::size_t end = at.offset() + length;
  Spellings found = spellings_at(Scanner(at.text().substr(0, end), at.offset()), {});
  std::erase_if(found, [&](const Spelling& spelling) {
    return !spelling.lacks_rank || spelling.where.end != end ||
           spelling.where.of(at.text()).find(' ') == std::string_view::npos;
  });
  return found;
}

/// One square of a route, after its dash. Empty if it is not in the notation of the first.
std::optional<Bitboard> take_route_square(Scanner& at, const MovePattern& first, Bitboard before) {
  // "B4" is a Bishop's file only in a descriptive route.
  if (const auto square = parse_square(at.rest().substr(0, 2));
      square && !(first.descriptive && at.peek() == 'B')) {
    at.advance(2);
    return first.descriptive ? Bitboard() : Bitboard(*square);
  }
  const auto rank = at.attempt([&] {
    const std::optional<Rank> taken = at.take_rank();
    return at.at_word_end() ? taken : std::nullopt;
  });
  Bitboard squares;
  if (rank) {  // "P-B4-5"
    for (const Square square : before) squares |= square_at(file_of(square), *rank);
    return squares;
  }
  const auto named = is_upper(at.peek()) ? take_descriptive_squares(at) : std::nullopt;
  return named && !first.descriptive ? squares : named;
}

/// The "-f1-g3" of "Nd2-f1-g3".
std::vector<Bitboard> take_further_squares(Scanner& at, const MovePattern& first) {
  std::vector<Bitboard> all;
  while (const auto squares = at.attempt([&]() -> std::optional<Bitboard> {
    // A line may end after a hyphen. Before a space, a longer dash is punctuation and an arrow a sign.
    const bool is_broken = at.peek() == '-' && is_space(at.peek(1));
    const bool is_quiet = at.take("→") || at.take("->") || at.take_dash();
    if (is_broken) at.advance();
    if (!is_quiet && !at.take_capture_sign()) return std::nullopt;
    const auto next = take_route_square(at, first, all.empty() ? first.target : all.back());
    return next && !is_quiet ? Bitboard() : next;
  }))
    all.push_back(*squares);
  if (Scanner next = at;
      !all.empty() && (!at.at_word_end() || (next.take_gap() && next.take_any_word({"ch", "mate"}))))
    all.back() = {};
  return all;
}

std::optional<ProseMove> move_of(Spellings spellings, std::string_view text, std::size_t begin) {
  if (spellings.empty()) return std::nullopt;
  Scanner after(text, spellings.front().where.end);
  const MoveForm shape = *shape_of(spellings.front(), text);
  std::vector<Bitboard> route;
  if (shape != MoveForm::Wild) route = take_further_squares(after, spellings.front().pattern);
  if (!route.empty() && shape == MoveForm::Square) return std::nullopt;
  return ProseMove{
      {begin, after.offset()}, {}, std::move(spellings), route.empty() ? shape : MoveForm::Route, false,
      std::move(route)};
}

/// Dots alone show a move of Black's only where they cannot be the end of a sentence or a pause in it.
std::optional<MoveNumber> take_prose_number(Scanner& at) {
  const std::string_view text = at.text();
  const bool after_word = at.offset() > 0 && !is_space(text[at.offset() - 1]) &&
                          std::string_view("([*\"").find(text[at.offset() - 1]) == std::string_view::npos;
  return at.attempt([&]() -> std::optional<MoveNumber> {
    const auto number = take_move_number(at);
    if (!number || number->value > highest_prose_number || number->value == 0) return std::nullopt;
    const bool spaced = at.take_gap();
    if (!number->value)
      return after_word && (spaced || number->where.of(text).starts_with(". ")) ? std::nullopt : number;
    return spaced || !is_digit(text[at.offset() - 1]) ? number : std::nullopt;
  });
}

/// With `mixed`, the text is known to have letters of both languages.
std::optional<ProseMove> prose_move_at(Scanner at, ProseLanguages languages, bool mixed) {
  const std::size_t begin = at.offset();
  const auto number = take_prose_number(at);
  const auto likely = [&](Language language) {
    Spellings found = spellings_at(at, {language, true});
    keep_likely(found, at.text(), {language, true});
    return found;
  };
  Spellings spellings = likely(languages.moves);
  if (spellings.empty()) spellings = rankless_at(at);
  const bool local_letters = spellings.empty();
  // R is a Rook in English and a King in French, so a move with no number may be in either.
  if (languages.words != languages.moves && (local_letters || !number || mixed)) {
    for (const Spelling& spelling : likely(languages.words)) {
      if (spellings.empty() || spelling.where == spellings.front().where) spellings.push_back(spelling);
    }
  }
  auto move = move_of(std::move(spellings), at.text(), begin);
  if (!move) return std::nullopt;
  move->number = number;
  move->local_letters = local_letters;
  return move;
}

/// What follows in "K-B7 or Kt6", where a square stands for a move of the same piece.
std::optional<ProseMove> listed_move_after(const ProseMove& first, std::string_view text, Language language) {
  Scanner at(text, first.where.end);
  if (first.shape == MoveForm::Wild || first.shape == MoveForm::Route ||
      (first.shape == MoveForm::Square && !first.number) || !at.take_gap() ||
      !at.take_any_word({"or", wild_words(language).either}) || !at.take_gap())
    return std::nullopt;
  Spellings spellings = listed_spellings_at(at, first.spellings.front().pattern, {language, true});
  keep_likely(spellings, text, {language, true});
  auto move = move_of(std::move(spellings), text, at.offset());
  if (move && move->shape == MoveForm::Square) move->shape = MoveForm::Move;
  return move;
}

/// Most words are passed over unread, since every text is searched.
bool may_start_move(const Scanner& at, ProseLanguages languages) {
  if (at_plain_word(at))
    return Scanner(at).take_any_word(
        {"any", "anything", wild_words(languages.moves).any, wild_words(languages.words).any});
  if (!at.at_ascii() || is_digit(at.peek()) || at.peek() == '.' || at.peek() == '~') return true;
  if (is_upper(at.peek())) return true;
  return is_lower(at.peek()) && (!is_lower(at.peek(1)) || !is_lower(at.peek(2)) || at.peek(1) == 'x' ||
                                 std::string_view("abcnqw").find(at.peek()) != std::string_view::npos);
}

/// A word, a figure such as "3.5", a name such as "@e4", a spaced square such as "Q 1", or a run of dots.
void skip_word(Scanner& at) {
  if (is_upper(at.peek()) &&
      at.attempt([&] { return at.peek(1) != '.' && take_descriptive_squares(at) && at.at_word_end(); }))
    return;
  if (at.take("..") || at.take("…") || at.take(". . . . .")) {
    while (at.take('.') || at.take("…") || at.take(" .")) {
    }
    return;
  }
  const bool joins = !at.at_word_end() || std::string_view("@#$\\").find(at.peek()) != std::string_view::npos;
  const auto advance = [&] {
    std::size_t next = at.offset();
    next_character(at.text(), next);
    at.advance(next - at.offset());
  };
  advance();
  while (joins && !at.done()) {
    const bool in_figure = is_digit(at.text()[at.offset() - 1]) && is_digit(at.peek(1)) &&
                           std::string_view(".,:-").find(at.peek()) != std::string_view::npos;
    if (at.at_word_end() && !in_figure) return;
    advance();
  }
}

std::vector<ProseMove> moves_in_letters(std::string_view text, TextRange part, ProseLanguages languages,
                                        bool mixed) {
  text = text.substr(0, part.end);
  std::vector<ProseMove> moves;
  for (Scanner at(text, part.begin); at.take_gap(), !at.done();) {
    auto move = may_start_move(at, languages) ? prose_move_at(at, languages, mixed) : std::nullopt;
    if (!move) skip_word(at);
    for (; move; move = listed_move_after(moves.back(), text, languages.moves)) {
      at = Scanner(text, move->where.end);
      moves.push_back(std::move(*move));
    }
  }
  return moves;
}

}  // namespace

std::vector<ProseMove> find_prose_moves(std::string_view text, TextRange part, ProseLanguages languages) {
  std::vector<ProseMove> moves = moves_in_letters(text, part, languages, false);
  const auto has_letter_r = [&](const ProseMove& move) {
    return text[move.spellings.front().where.begin] == 'R' && !move.spellings.front().pattern.descriptive;
  };
  if (std::ranges::none_of(moves, has_letter_r)) return moves;
  // Beside a "Dg4" or a "Cf3", even a numbered "Rf1" may be a King's move.
  for (const Language other : {languages.words, Language::French, Language::Spanish}) {
    if (other == languages.moves) continue;
    std::vector<ProseMove> mixed = moves_in_letters(text, part, {languages.moves, other}, true);
    if (std::ranges::any_of(mixed, &ProseMove::local_letters)) return mixed;
  }
  return moves;
}

Result<std::vector<ProseMove>, TextRange> read_marked_moves(std::string_view text, TextRange part,
                                                            Language language) {
  const auto in_text = [&](TextRange range) {
    return TextRange{part.begin + range.begin, part.begin + range.end};
  };
  std::vector<ProseMove> moves;
  std::optional<MoveNumber> number;
  for (Lexeme& lexeme : lex_score(part.of(text), {language})) {
    if (lexeme.kind == Lexeme::Kind::Unreadable) return in_text(lexeme.where);
    if (lexeme.kind == Lexeme::Kind::Number) number = lexeme.number;
    if (lexeme.spellings.empty()) continue;
    std::erase_if(lexeme.spellings,
                  [&](const Spelling& spelling) { return spelling.where.end != lexeme.where.end; });
    for (Spelling& spelling : lexeme.spellings) spelling.where = in_text(spelling.where);
    const bool wild = lexeme.spellings.front().pattern.kind == MovePattern::Kind::Wild;
    moves.push_back({in_text({number ? number->where.begin : lexeme.where.begin, lexeme.where.end}),
                     std::exchange(number, std::nullopt), std::move(lexeme.spellings),
                     wild ? MoveForm::Wild : MoveForm::Move});
  }
  if (moves.empty()) return part;
  return moves;
}

Bitboard squares_named(std::string_view text, Colour side) {
  text = trimmed(text);
  if (const auto square = parse_square(text)) return *square;
  Scanner at(text);
  const auto squares = take_descriptive_squares(at);
  at.take('.');
  if (!squares || !at.done()) return {};
  return counted_by(side, *squares);
}

std::optional<Square> read_square(std::string_view text, Colour side) {
  const Bitboard squares = squares_named(text, side);
  return squares && !squares.several() ? std::optional(squares.first()) : std::nullopt;
}

}  // namespace caxton
