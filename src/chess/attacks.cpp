#include "chess/attacks.hpp"

namespace caxton {
namespace {

struct Offset {
  int files;
  int ranks;
};

constexpr std::array<Offset, 8> king_steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Offset, 8> knight_steps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// From `from` in one direction, up to and including the first occupied square.
constexpr Bitboard ray(Square from, Offset step, Bitboard occupied) {
  std::uint64_t reached = 0;
  int file = file_of(from) + step.files;
  int rank = rank_of(from) + step.ranks;
  for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += step.files, rank += step.ranks) {
    reached |= std::uint64_t{1} << (rank * 8 + file);
    if ((reached & occupied.bits()) != 0) break;
  }
  return Bitboard(reached);
}

constexpr Bitboard both_ways(Square from, Offset step, Bitboard occupied = {}) {
  return ray(from, step, occupied) | ray(from, {-step.files, -step.ranks}, occupied);
}

constexpr void fill_square(AttackTables& tables, Square from) {
  tables.lines[from] = {both_ways(from, {1, 0}), both_ways(from, {1, 1}), both_ways(from, {1, -1}),
                        both_ways(from, {1, 0}) | both_ways(from, {0, 1})};
  for (const Colour side : both_colours) tables.pawn[side][from] = attacks_of_pawns(side, from);
  for (const Offset step : knight_steps) tables.knight[from] |= ray(from, step, Bitboard::all());
  for (const Offset step : king_steps) {
    tables.king[from] |= ray(from, step, Bitboard::all());
    const Bitboard line = both_ways(from, step) | from;
    for (const Square to : ray(from, step, {})) {
      tables.between[from][to] = ray(from, step, to) - to;
      tables.line[from][to] = line;
    }
  }
}

constexpr void fill_sliders(AttackTables& tables, std::uint64_t inner_squares) {
  const Bitboard on_rank(inner_squares << 1);
  Bitboard on_file;
  for (const Square square : on_rank) on_file |= square_at(FileA, Rank{int{file_of(square)}});
  for (int at = 0; at < 8; ++at) {
    tables.across[at][AttackTables::across_index(on_rank)] = Bitboard(
        both_ways(square_at(File{at}, Rank1), {1, 0}, on_rank).bits() * Bitboard::file(FileA).bits());
    tables.upward[at][AttackTables::upward_index(on_file)] =
        both_ways(square_at(FileA, Rank{at}), {0, 1}, on_file);
  }
}

constexpr AttackTables make_tables() {
  AttackTables tables{};
  for (const Square from : Bitboard::all()) fill_square(tables, from);
  for (std::uint64_t inner_squares = 0; inner_squares < 64; ++inner_squares)
    fill_sliders(tables, inner_squares);
  return tables;
}

}  // namespace

constinit const AttackTables attack_tables = make_tables();

}  // namespace caxton
