#include <span>

#include "notation/read/syntax/spellings.hpp"

namespace caxton {
namespace {

/// The names of up to three pieces in a row, as in "K. Kt's P.", and where each ends.
struct Names {
  std::array<Role, 3> roles{};
  std::array<std::size_t, 3> ends{};
  std::size_t count = 0;

  [[nodiscard]] std::span<const Role> first(std::size_t n) const { return {roles.data(), n}; }
};

void take_possessive(Scanner& at) {
  at.attempt([&] {
    at.take('.');
    return at.take_any({"'s", "’s", "'S", "’S"});
  });
}

void take_dot_and_gap(Scanner& at) {
  at.take_full_stop();
  at.take_gap();
}

Names names_at(Scanner at) {
  Names names;
  while (names.count < names.roles.size()) {
    if (Scanner(at).take_any_word(
            {"sq", "sqch", "square", "second", "sixth", "seventh", "queens", "becomes", "promotes"}))
      break;
    const auto role = take_english_piece(at);
    if (!role) break;
    take_possessive(at);
    names.roles[names.count] = *role;
    names.ends[names.count++] = at.offset();
    take_dot_and_gap(at);
  }
  return names;
}

std::optional<Wing> wing_named(Role role) {
  if (role == Role::King) return Wing::King;
  return role == Role::Queen ? std::optional(Wing::Queen) : std::nullopt;
}

bool comes_in_pairs(Role role) { return role == Role::Knight || role == Role::Bishop || role == Role::Rook; }

/// "B", "KB" or "K" as files.
std::optional<Bitboard> files_named(std::span<const Role> roles) {
  if (roles.size() == 1 && roles[0] != Role::Pawn) return files_of(roles[0]);
  if (roles.size() == 2 && wing_named(roles[0]) && comes_in_pairs(roles[1]))
    return files_of(roles[1], wing_named(roles[0]));
  return std::nullopt;
}

/// "R", "KR", "RP" or "KRP" as a piece.
std::optional<PiecePattern> piece_named(std::span<const Role> roles) {
  if (roles.empty()) return std::nullopt;
  PiecePattern piece{.role = roles.back()};
  if (roles.size() == 1) return piece;
  if (roles.back() != Role::Pawn) {
    piece.wing = wing_named(roles[0]);
    return files_named(roles) ? std::optional(piece) : std::nullopt;
  }
  const auto files = files_named(roles.first(roles.size() - 1));
  if (!files) return std::nullopt;
  piece.pawn_files = *files;
  return piece;
}

/// "4", "4th", "fourth", "sq".
std::optional<Rank> take_ordinal(Scanner& at) {
  if (const auto rank = at.take_rank()) {
    at.take_any_word({"th", "d", "st", "nd", "rd"});
    return rank;
  }
  if (at.take_word("square") || at.take_any({"sq", "Sq", "SQ"})) return Rank1;
  constexpr std::array words{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"};
  for (int rank = 0; rank < 8; ++rank) {
    if (at.take_word(words[rank])) return Rank{rank};
  }
  return std::nullopt;
}

std::optional<Bitboard> take_files(Scanner& at) {
  const Names names = names_at(at);
  const auto files = files_named(names.first(names.count));
  if (files) at = Scanner(at.text(), names.ends[names.count - 1]);
  return files;
}

/// "B1", "at R4", "1" or "B", which tells one piece from its fellows.
std::optional<Bitboard> take_place(Scanner& at, bool file_is_enough) {
  if (at.take_any_word({"at", "on", "from"})) at.take_gap();
  if (const auto squares = take_descriptive_squares(at)) return squares;
  if (const auto rank = take_ordinal(at)) return Bitboard::rank(*rank);
  return file_is_enough ? take_files(at) : std::nullopt;
}

/// A place in brackets or after a slash.
void take_qualifier(Scanner& at, PiecePattern& piece, bool file_is_enough) {
  const auto squares = at.attempt([&]() -> std::optional<Bitboard> {
    take_dot_and_gap(at);
    if (at.take('/')) {
      at.take_gap();
      return take_place(at, file_is_enough);
    }
    if (!at.take('(')) {
      return Scanner(at).take_word("at") ? take_place(at, false) : std::nullopt;
    }
    at.take_gap();
    const auto place = take_place(at, file_is_enough);
    take_dot_and_gap(at);
    return at.take(')') ? place : std::nullopt;
  });
  if (squares) piece.squares = *squares;
}

/// Also "its 2d" and "her B's 4th", which are counted from the mover's own file.
std::optional<Bitboard> take_target(Scanner& at, const PiecePattern& mover) {
  if (!at.take_any_word({"his own", "her own", "his", "her"})) return take_descriptive_squares(at);
  at.take_gap();
  const Role role = mover.role.value_or(Role::Pawn);
  if (const auto rank = take_ordinal(at))
    return role == Role::Pawn ? std::nullopt : std::optional(files_of(role) & Bitboard::rank(*rank));
  const auto squares = take_descriptive_squares(at);
  const auto wing = wing_named(role);
  if (!squares || !squares->several() || !wing) return squares;
  return *wing == Wing::Queen ? Bitboard(squares->first()) : *squares - squares->first();
}

/// One spelling for each number of names that can be the victim's. The rest would start the next move.
void add_captures(Scanner at, Spelling spelling, Dialect dialect, Spellings& found) {
  take_dot_and_gap(at);
  if (at.take_word("the")) at.take_gap();
  const bool doubled = at.take_word("doubled");
  at.take_gap();
  const Names names = names_at(at);
  spelling.pattern.capture = Capture::Yes;
  for (std::size_t count = 1; count <= names.count; ++count) {
    const auto victim = piece_named(names.first(count));
    if (!victim || (victim->role == Role::King && count < names.count)) continue;
    Scanner after(at.text(), names.ends[count - 1]);
    spelling.pattern.victim = *victim;
    spelling.pattern.victim.doubled = doubled;
    // In "PxR(Q)" the letter is what the Pawn becomes.
    const bool may_promote = spelling.pattern.mover.role == Role::Pawn && victim->role != Role::Pawn;
    take_qualifier(after, spelling.pattern.victim, !may_promote);
    add_with_suffixes(after, spelling, dialect, found);
  }
}

/// "R to QB", as old books write "R to QB square".
void add_rankless(Scanner at, Spelling spelling, Dialect dialect, Spellings& found) {
  const Names names = names_at(at);
  for (std::size_t count = 1; count <= names.count; ++count) {
    const auto files = files_named(names.first(count));
    if (!files) return;
    spelling.pattern.target = *files & Bitboard::rank(Rank1);
    add_with_suffixes(Scanner(at.text(), names.ends[count - 1]), spelling, dialect, found);
  }
}

/// A move that names no square: "K. B. checks", "P Queens", "K moves".
void add_squareless(Scanner at, Spelling spelling, Dialect dialect, Spellings& found) {
  MovePattern& pattern = spelling.pattern;
  Scanner word = at;
  take_dot_and_gap(word);
  if (word.take_any_word({"moves", "anywhere", "any"}) || word.take('~')) {
    pattern.kind = MovePattern::Kind::Wild;
    at = word;
  } else if (word.take_any_word({"checks", "mates"})) {
    pattern.mark = to_lower(word.text()[word.offset() - 2]) == 'k' ? CheckMark::Check : CheckMark::Mate;
    at = word;
  } else if (!word.take_any_word({"queens", "becomes", "promotes"})) {
    return;
  }
  add_with_suffixes(at, spelling, dialect, found);
}

/// "PQ4", as the print is sometimes read.
void add_dashless(Scanner at, Dialect dialect, Spellings& found) {
  Spelling spelling{.pattern = {.descriptive = true, .capture = Capture::No}, .careless = true};
  spelling.where.begin = at.offset();
  if (!is_upper(at.peek())) return;
  spelling.pattern.mover.role = take_english_piece(at);
  if (!spelling.pattern.mover.role || !is_upper(at.peek())) return;
  const auto target = take_descriptive_squares(at);
  if (!target || at.since(spelling.where.begin).find_first_of(" \n") != std::string_view::npos) return;
  spelling.pattern.target = *target;
  add_with_suffixes(at, spelling, dialect, found);
}

}  // namespace

std::optional<Bitboard> take_descriptive_squares(Scanner& at) {
  return at.attempt([&]() -> std::optional<Bitboard> {
    const auto files = take_files(at);
    if (!files) return std::nullopt;
    take_dot_and_gap(at);
    const auto rank = take_ordinal(at);
    return rank ? std::optional(*files & Bitboard::rank(*rank)) : std::nullopt;
  });
}

void add_descriptive(Scanner at, Dialect dialect, Spellings& found) {
  add_dashless(at, dialect, found);
  const Names names = names_at(at);
  const auto mover = piece_named(names.first(names.count));
  if (!mover) return;
  Spelling spelling{.pattern = {.descriptive = true, .mover = *mover}, .where = {at.offset(), 0}};
  spelling.careless = is_lower(at.peek());
  at = Scanner(at.text(), names.ends[names.count - 1]);
  take_qualifier(at, spelling.pattern.mover, true);
  add_squareless(at, spelling, dialect, found);

  take_dot_and_gap(at);
  if (at.take_any_word({"takes", "take", "tks", "captures"}) || at.take_capture_sign())
    return add_captures(at, spelling, dialect, found);
  const bool dashed = at.take_dash();
  if (dashed) {
    at.take('-');
  } else if (!at.take_word("to")) {
    return;
  }
  take_dot_and_gap(at);
  spelling.pattern.capture = Capture::No;
  if (const auto target = take_target(at, *mover)) {
    spelling.pattern.target = *target;
    add_with_suffixes(at, spelling, dialect, found);
  } else if (!dialect.prose) {
    spelling.lacks_rank = dashed;
    add_rankless(at, spelling, dialect, found);
  }
}

}  // namespace caxton
