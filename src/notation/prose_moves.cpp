#include "notation/prose_moves.hpp"

#include "notation/syntax/lexer.hpp"

namespace caxton {
namespace {

/// A larger number is more likely a year.
constexpr int highest_prose_number = 499;

/// Whether the spelling is too much like a move to be ordinary words.
bool convincing(const Spelling& spelling, std::string_view text, bool first) {
  const MovePattern& pattern = spelling.pattern;
  const std::string_view written = spelling.where.of(text);
  if (spelling.careless || pattern.kind == MovePattern::Kind::Null) return false;
  if (pattern.kind == MovePattern::Kind::Wild) return !first;
  if (pattern.kind == MovePattern::Kind::Castling) return !is_lower(written.front());
  if (!pattern.descriptive) return !pattern.target.several();
  const bool spelled_out =
      written.size() > 3 && is_lower(written[1]) && is_lower(written[2]) && is_lower(written[3]);
  return !spelled_out && (pattern.target != Bitboard::all() || pattern.victim.role);
}

/// The shortest, since in "RxQ B-B4" the B starts the next move.
const Spelling* most_convincing(const Spellings& spellings, std::string_view text, bool first) {
  const Spelling* best = nullptr;
  for (const Spelling& spelling : spellings) {
    if (convincing(spelling, text, first) && (best == nullptr || spelling.where.end < best->where.end))
      best = &spelling;
  }
  return best;
}

/// One move, and any that are listed after it with "or". Gives its kind.
std::optional<MovePattern::Kind> take_prose_move(Scanner& at, Dialect dialect, bool first) {
  const Spellings spellings = spellings_at(at, dialect);
  const Spelling* move = most_convincing(spellings, at.text(), first);
  if (move == nullptr) return std::nullopt;
  at = Scanner(at.text(), move->where.end);
  while (at.attempt([&] {
    at.take_gap();
    if (!at.take_word("or") || !at.take_gap()) return false;
    const Spellings listed = listed_spellings_at(at, move->pattern, dialect);
    const Spelling* other = most_convincing(listed, at.text(), true);
    if (other != nullptr) at = Scanner(at.text(), other->where.end);
    return other != nullptr;
  })) {
  }
  return move->pattern.kind;
}

/// Moves `at` past the moves that go on from move `number` of `side`.
void take_following_moves(Scanner& at, Dialect dialect, int number, Colour side) {
  for (Scanner next = at;;) {
    if (side == Colour::Black) ++number;
    side = ~side;
    if (!next.take_gap()) return;
    const auto written = take_move_number(next);
    if (written ? written->value != number || (written->black && side == Colour::White)
                : side == Colour::White)
      return;
    next.take_gap();
    const auto kind = take_prose_move(next, dialect, false);
    if (!kind) return;
    // In "after 2 Q-R5 any move loses" the words are the sentence's.
    if (kind != MovePattern::Kind::Wild) at = next;
  }
}

bool may_start_number(std::string_view text, std::size_t offset) {
  if (!is_digit(text[offset])) return false;
  if (offset == 0) return true;
  const char before = text[offset - 1];
  const bool in_figure =
      (before == '.' || before == ',' || before == ':') && offset > 1 && is_digit(text[offset - 2]);
  return !is_alphanumeric(before) && !in_figure && before != '#' && before != '$';
}

}  // namespace

std::vector<MoveStretch> find_numbered_moves(std::string_view text, Language language) {
  const Dialect dialect{language, true};
  std::vector<MoveStretch> stretches;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (!may_start_number(text, offset)) continue;
    Scanner at(text, offset);
    const auto number = take_move_number(at);
    if (!number || !number->value || *number->value > highest_prose_number) continue;
    if (!at.take_gap() && is_digit(text[at.offset() - 1])) continue;
    if (!take_prose_move(at, dialect, true)) continue;
    const Colour side = number->black ? Colour::Black : Colour::White;
    take_following_moves(at, dialect, *number->value, side);
    stretches.push_back({{offset, at.offset()}, *number->value, side});
    offset = at.offset() - 1;
  }
  return stretches;
}

Bitboard squares_named(std::string_view text, Colour side) {
  text = trimmed(text);
  if (const auto square = parse_square(text)) return *square;
  Scanner at(text);
  const auto squares = take_descriptive_squares(at);
  at.take('.');
  if (!squares || !at.done()) return {};
  return side == Colour::White ? *squares : turned_over(*squares);
}

std::optional<Square> read_square(std::string_view text, Colour side) {
  const Bitboard squares = squares_named(text, side);
  return squares && !squares.several() ? std::optional(squares.first()) : std::nullopt;
}

}  // namespace caxton
