#include "notation/write/descriptive_writer.hpp"

#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// One way to name a piece or a square: its text, what it tells a reader, and how unwelcome it is.
struct Naming {
  std::string text;
  PiecePattern says;
  int cost = 0;
};

// The wing of a square or a Pawn's file comes first, then a piece's wing, then its rank, then its square.
constexpr int file_cost = 1;
constexpr int wing_cost = 5;
constexpr int rank_cost = 12;
constexpr int square_cost = 26;

Role role_of_file(File file) {
  constexpr std::array roles{Role::Rook, Role::Knight, Role::Bishop, Role::Queen,
                             Role::King, Role::Bishop, Role::Knight, Role::Rook};
  return roles[file];
}

std::string wing_letter(Wing wing) { return wing == Wing::King ? "K" : "Q"; }

/// "B" and then "KB"; only "K" for a centre file.
std::vector<Naming> file_namings(File file, Notation era) {
  const Role role = role_of_file(file);
  std::vector<Naming> namings{{descriptive_letter(role, era), {.squares = files_of(role)}}};
  if (role != Role::King && role != Role::Queen)
    namings.push_back(
        {wing_letter(wing_of_file(file)) + namings[0].text, {.squares = Bitboard::file(file)}, file_cost});
  return namings;
}

std::vector<Naming> square_namings(Square square, Colour side, Notation era) {
  const Rank rank = relative_rank(side, rank_of(square));
  std::vector<Naming> namings = file_namings(file_of(square), era);
  for (Naming& naming : namings) {
    naming.text += static_cast<char>('1' + rank);
    naming.says.squares &= Bitboard::rank(rank);
  }
  return namings;
}

/// The wing that names a piece, if the board and the game so far agree on it for it and for its fellow.
std::optional<Wing> evident_wing(const TrackedPosition& tracked, Piece piece, Square square) {
  if (piece.role == Role::Bishop)
    return Bitboard::dark().has(square) == (piece.colour == Colour::Black) ? Wing::King : Wing::Queen;
  const Board& board = tracked.position.board();
  const PieceOrigins seen(board);
  for (const Square fellow : board.pieces(piece.colour, piece.role)) {
    if (seen.home_file(fellow) != tracked.origins.home_file(fellow)) return std::nullopt;
  }
  const auto home = seen.home_file(square);
  return home ? std::optional(wing_of_file(*home)) : std::nullopt;
}

std::vector<Naming> piece_namings(const TrackedPosition& tracked, Piece piece, Square square, Notation era) {
  const std::string letter = descriptive_letter(piece.role, era);
  std::vector<Naming> namings{{letter, {.role = piece.role}}};
  if (!tracked.position.board().pieces(piece.colour, piece.role).several()) return namings;
  if (piece.role == Role::Pawn) {
    for (const Naming& file : file_namings(file_of(square), era))
      namings.push_back(
          {file.text + letter, {.role = piece.role, .pawn_files = file.says.squares}, file_cost + file.cost});
  } else if (const auto wing = evident_wing(tracked, piece, square)) {
    namings.push_back({wing_letter(*wing) + letter, {.role = piece.role, .wing = wing}, wing_cost});
  }
  const auto add_place = [&](const std::string& place, Bitboard squares, int cost) {
    const std::string text = letter + (era == Notation::Descriptive1948 ? "/" + place : "(" + place + ")");
    namings.push_back({text, {.role = piece.role, .squares = squares}, cost});
  };
  const Colour side = tracked.position.turn();
  const Rank rank = relative_rank(side, rank_of(square));
  add_place(std::to_string(rank + 1), Bitboard::rank(rank), rank_cost);
  for (const Naming& place : square_namings(square, side, era))
    add_place(place.text, place.says.squares, square_cost + place.cost);
  return namings;
}

/// All of a move but its promotion and its marks.
std::string shortest_body(const TrackedPosition& tracked, Move move, MovePattern pattern, Notation era) {
  const Colour side = tracked.position.turn();
  const auto victim = tracked.position.victim(move);
  const MoveList rivals =
      legal_moves(tracked.position).where([&](Move other) { return other.role() == move.role(); });
  const std::vector<Naming> movers = piece_namings(tracked, {side, move.role()}, move.from(), era);
  const std::vector<Naming> goals = victim
                                        ? piece_namings(tracked, {~side, *victim}, move.victim_square(), era)
                                        : square_namings(move.to(), side, era);
  pattern.capture = victim ? Capture::Yes : Capture::No;
  std::pair best{&movers.back(), &goals.back()};
  for (const Naming& goal : goals) {
    for (const Naming& mover : movers) {
      if (mover.cost + goal.cost >= best.first->cost + best.second->cost) continue;
      pattern.mover = mover.says;
      if (victim) pattern.victim = goal.says;
      if (!victim) pattern.target = goal.says.squares;
      if (matches(pattern, tracked, rivals).moves.size() == 1) best = {&mover, &goal};
    }
  }
  return best.first->text + (victim ? "x" : "–") + best.second->text;
}

std::string_view descriptive_mark(CheckMark mark, Notation era) {
  const bool signs = era == Notation::Descriptive1948;
  switch (mark) {
    case CheckMark::None: return "";
    case CheckMark::Check: return signs ? "†" : "ch";
    case CheckMark::Discovered: return signs ? "§" : " dis. ch";
    case CheckMark::Double: return signs ? "‡" : " dbl. ch";
    case CheckMark::DoubleOrMate:
    case CheckMark::Mate: break;
  }
  return " mate";
}

}  // namespace

std::string descriptive_letter(Role role, Notation era) {
  return role == Role::Knight && era <= Notation::Descriptive1945 ? "Kt" : std::string(1, letter_of(role));
}

std::string descriptive_square(Square square, Colour side, Notation era) {
  return square_namings(square, side, era).back().text;
}

std::string write_descriptive(const TrackedPosition& tracked, Move move, Notation era, CheckMarks marks) {
  if (move.is_null()) return "--";
  MovePattern pattern{
      .descriptive = true,
      .en_passant = move.kind() == MoveKind::EnPassant,
      .mark = marks == CheckMarks::Written ? true_mark(tracked.position, move) : CheckMark::None};
  if (move.kind() == MoveKind::Promotion) pattern.promotion = move.becomes();
  const std::string_view mark = descriptive_mark(pattern.mark, era);
  std::string text;
  if (move.kind() == MoveKind::Castling) {
    text = move.castling_wing() == Wing::King ? "O–O" : "O–O–O";
  } else {
    text = shortest_body(tracked, move, pattern, era);
  }
  if (pattern.promotion) text += "(" + descriptive_letter(move.becomes(), era) + ")";
  if (pattern.en_passant) text += mark == "ch" ? " e.p. " : " e.p.";
  return text += mark;
}

}  // namespace caxton
