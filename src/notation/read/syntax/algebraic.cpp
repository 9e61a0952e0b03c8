#include <cstdlib>

#include "locale/locale.hpp"
#include "notation/read/syntax/spellings.hpp"

namespace caxton {
namespace {

/// A square, or the part of one that is written.
struct Coordinate {
  std::optional<File> file;
  std::optional<Rank> rank;
  bool capital = false;

  [[nodiscard]] bool whole() const { return file && rank; }
  [[nodiscard]] Bitboard squares() const {
    return (file ? Bitboard::file(*file) : Bitboard::all()) &
           (rank ? Bitboard::rank(*rank) : Bitboard::all());
  }
};

Coordinate take_coordinate(Scanner& at) {
  Coordinate coordinate;
  const char letter = to_lower(at.peek());
  if (letter >= 'a' && letter <= 'h') {
    coordinate.file = File{letter - 'a'};
    coordinate.capital = is_upper(at.peek());
    at.advance();
  } else if (!at.at_ascii()) {  // Cyrillic letters that look the same.
    if (at.take("а")) coordinate.file = FileA;
    if (!coordinate.file && at.take("с")) coordinate.file = FileC;
    if (!coordinate.file && at.take("е")) coordinate.file = FileE;
  }
  coordinate.rank = at.take_rank();
  return coordinate;
}

/// What stands between the piece's letter and the suffixes.
struct Route {
  Coordinate from;
  Coordinate to;
  bool captures = false;
  bool dashed = false;
  std::optional<Role> victim;
};

/// The sign and the square that follow `route.from`.
bool take_destination(Scanner& at, Route& route, bool pawn, Language language) {
  const bool spaced = at.take_gap();
  route.captures = at.take_capture_sign();
  route.dashed = !route.captures && at.take_dash();
  if (route.captures || route.dashed) {
    at.take_gap();
  } else if (spaced) {
    return false;
  }
  if (route.captures && !is_digit(at.peek(1)) && !is_lower(at.peek())) {
    at.attempt([&] {
      const auto victim = take_piece_letter(at, language);
      if (is_lower(at.peek())) route.victim = victim;
      return route.victim;
    });
  }
  route.to = take_coordinate(at);
  if (route.to.whole()) return true;
  // Two neighbouring files, as in "exd".
  return pawn && route.to.file && route.from.file && !route.from.rank && !route.dashed &&
         std::abs(*route.to.file - *route.from.file) == 1;
}

std::optional<Route> take_route(Scanner& at, bool pawn, Language language) {
  Route route{.from = take_coordinate(at)};
  if (at.attempt([&] { return take_destination(at, route, pawn, language); })) return route;
  if (!route.from.whole()) return std::nullopt;
  return Route{.to = route.from};
}

void add_route(Scanner at, const Route& route, Spelling spelling, Dialect dialect, Spellings& found) {
  MovePattern& pattern = spelling.pattern;
  pattern.mover.squares = route.from.squares();
  pattern.target = route.to.squares();
  pattern.victim.role = route.victim;
  if (route.captures || (!dialect.prose && at.take(':'))) pattern.capture = Capture::Yes;
  if (pattern.mover.role == Role::Pawn && !route.from.file && !route.captures)
    pattern.mover.squares &= Bitboard::file(route.to.file.value_or(FileA));
  spelling.careless |= route.from.capital || route.to.capital;
  add_with_suffixes(at, spelling, dialect, found);
}

/// A move with no piece's letter: a Pawn's, or any piece's from a named square.
void add_letterless(Scanner at, Dialect dialect, Spellings& found) {
  Spelling spelling{.where = {at.offset(), 0}};
  const auto route = take_route(at, true, dialect.language);
  if (!route || (!route->from.file && (route->from.rank || route->captures || route->dashed))) return;
  // "Bxc3" is a Bishop's move, and "Dxe5" is a Queen's in a language that the file has not named.
  const File file = route->from.file.value_or(FileA);
  if (route->from.capital && !route->to.capital && file != FileE && file < FileG) return;
  if (route->from.file && !route->from.rank && std::abs(file - route->to.file.value_or(FileA)) != 1) return;
  if (!route->from.whole()) spelling.pattern.mover.role = Role::Pawn;
  add_route(at, *route, spelling, dialect, found);
}

void add_lettered(Scanner at, Dialect dialect, Spellings& found) {
  Spelling spelling{.where = {at.offset(), 0}};
  const bool figurine = !at.at_ascii() && locale_of(dialect.language).alphabet == Alphabet::Latin;
  std::optional<Role>& role = spelling.pattern.mover.role;
  role = take_piece_letter(at, dialect.language);
  const bool small = !role;
  if (small) role = take_small_piece_letter(at, dialect.language);
  if (!role) return;
  if (figurine) at.take_gap();
  const auto route = take_route(at, role == Role::Pawn, dialect.language);
  if (!route) return;
  // "B-B4" is descriptive whatever stands around it, and "b1c3" starts with a square.
  if (route->dashed && !route->from.file && route->to.capital && route->to.file == FileB) return;
  if (!found.empty() && route->from.rank && !route->from.file && (small || route->to.capital)) return;
  spelling.careless = small;
  spelling.second_choice = small && !found.empty();
  add_route(at, *route, spelling, dialect, found);
}

}  // namespace

void add_algebraic(Scanner at, Dialect dialect, Spellings& found) {
  add_letterless(at, dialect, found);
  add_lettered(at, dialect, found);
}

}  // namespace caxton
