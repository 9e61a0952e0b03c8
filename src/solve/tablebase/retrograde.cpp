// Retrograde analysis (Thompson's method, with a count of the moves left in each position). It builds a table
// one slice at a time: all the placements with the Pawns on the same squares. Captures and Pawn moves leave
// the slice for positions that are solved already, so only other moves are ever taken back.
#include <algorithm>
#include <cstring>

#include "solve/tablebase/table.hpp"

namespace caxton {
namespace {

class Retrograde {
 public:
  Retrograde(const Ending& ending, const TablesByMaterial& known)
      : ending_(ending), known_(known), table_{ending} {
    table_.dtm_bytes.reserve(ending.size() + 64);  // Room for a cache file's checksum.
    table_.dtm_bytes.assign(ending.size(), static_cast<char>(illegal));
    dtm_ = reinterpret_cast<std::uint8_t*>(table_.dtm_bytes.data());
    pending_.resize(ending.pawns() > 0 ? ending.stride(ending.pawns() - 1) : ending.size());
  }

  DtmTable run() && {
    for (const std::size_t start : slices_in_order()) solve_slice(start);
    return std::move(table_);
  }

 private:
  static constexpr std::uint8_t illegal = 255;

  struct Pending {
    std::uint8_t moves = 0;    ///< Those not yet known to lose.
    std::uint8_t slowest = 0;  ///< The byte of the slowest loss among the moves that leave the slice.
  };

  /// The moves of one position, as they are counted.
  struct MoveTally {
    int staying = 0;
    std::optional<Dtm> leaving;  ///< The best of the moves that leave the slice.
    void leave(Dtm next) {
      if (!leaving || next.for_mover().preference() > leaving->preference()) leaving = next.for_mover();
    }
  };

  /// The furthest advanced first.
  [[nodiscard]] std::vector<std::size_t> slices_in_order() const {
    std::vector<std::pair<int, std::size_t>> slices;
    for (std::size_t start = 0; start < ending_.size(); start += pending_.size()) {
      const PieceSquares placement = ending_.placement(start);
      if (ending_.pawns() == 2 && back_ranks.has(placement[1])) continue;
      int advance = 0;
      for (int pawn = 0; pawn < ending_.pawns(); ++pawn)
        advance += relative_rank(ending_.piece(pawn).colour, rank_of(placement[pawn]));
      slices.emplace_back(-advance, start);
    }
    std::ranges::sort(slices);
    std::vector<std::size_t> starts(slices.size());
    std::ranges::transform(slices, starts.begin(), [](const auto& slice) { return slice.second; });
    return starts;
  }

  void solve_slice(std::size_t start) {
    start_ = start;
    deepest_ = 0;
    const std::size_t end = start + pending_.size();
    for (std::size_t index = start; index < end; index += 2) initialise(index);
    for (int byte = 1; byte <= deepest_; ++byte) {
      for (std::size_t index = start; index < end; ++index) {
        const void* found = std::memchr(dtm_ + index, byte, end - index);
        if (found == nullptr) break;
        index = static_cast<const std::uint8_t*>(found) - dtm_;
        propagate(index, static_cast<std::uint8_t>(byte));
      }
    }
  }

  void set(std::size_t index, std::uint8_t byte) {
    dtm_[index] = byte;
    deepest_ = std::max(deepest_, byte);
  }

  void initialise(std::size_t index) {
    const PieceSquares placement = ending_.placement(index);
    Board board;
    for (int slot = 0; slot < ending_.piece_count(); ++slot) {
      if (board.occupied().has(placement[slot])) return;
      board.toggle(ending_.piece(slot), placement[slot]);
    }
    ByColour<Bitboard> attacked;  // Through the other side's King.
    for (int slot = 0; slot < ending_.piece_count(); ++slot) {
      const Piece piece = ending_.piece(slot);
      attacked[piece.colour] |=
          attacks_of(piece, placement[slot], board.occupied() - board.pieces(~piece.colour, Role::King));
    }
    for (const Colour us : both_colours) {
      if (attacked[us] & board.pieces(~us, Role::King)) continue;
      MoveTally tally;
      for (int slot = 0; slot < ending_.piece_count(); ++slot) {
        if (ending_.piece(slot).colour == us)
          tally_moves(board, ending_.piece(slot), placement[slot], attacked[~us], tally);
      }
      record(index + static_cast<std::size_t>(us), tally,
             static_cast<bool>(attacked[~us] & board.pieces(us, Role::King)));
    }
  }

  void record(std::size_t index, const MoveTally& tally, bool in_check) {
    const Dtm leaving = tally.leaving.value_or(Dtm{});
    const bool escapes = tally.leaving && !leaving.is_loss();
    pending_[index - start_] = {static_cast<std::uint8_t>(tally.staying + static_cast<int>(escapes)),
                                leaving.byte()};
    if (tally.staying == 0 && !tally.leaving && in_check) return set(index, Dtm::mate_in_plies(0).byte());
    // A win by leaving stands until a quicker one is found.
    set(index, tally.staying == 0 || leaving.is_win() ? leaving.byte() : 0);
  }

  void tally_moves(const Board& board, Piece piece, Square from, Bitboard attacked, MoveTally& tally) const {
    const Colour us = piece.colour;
    const Square king = board.pieces(us, Role::King).first();
    Bitboard targets = board.targets(piece, from);
    if (piece.role == Role::King) {
      targets -= attacked;
    } else if (attacked & (Bitboard(from) | king)) {
      for (const Square checker : board.attackers(~us, king, board.occupied() - from))
        targets &= between(king, checker) | checker;
    }
    const Bitboard leaving = piece.role == Role::Pawn ? targets : targets & board.pieces(~us);
    tally.staying += (targets - leaving).count();
    for (const Square to : leaving) {
      Board next = board;
      next.toggle(piece, from);
      if (piece.role == Role::Pawn && back_ranks.has(to)) {
        for (const Role role : promotion_roles) {
          next.put({us, role}, to);
          tally.leave(solved(next, ~us));
        }
      } else {
        next.put(piece, to);
        const bool double_step = piece.role == Role::Pawn && to == from + 2 * forward(us);
        tally.leave(double_step ? after_double_step(next, us, to) : solved(next, ~us));
      }
    }
  }

  [[nodiscard]] Dtm solved(const Board& board, Colour turn) const {
    const auto key = Ending::MaterialKey::of(board);
    const bool swap = key.black_is_stronger();
    const DtmTable* other = known_[(swap ? key.swapped() : key).number()];
    return (other != nullptr ? *other : table_).dtm(board, turn, swap);
  }

  /// Taking en passant leaves a Pawn against a bare King, and so is never worse than a stalemate.
  [[nodiscard]] Dtm after_double_step(Board board, Colour mover, Square to) const {
    const Dtm plain = solved(board, ~mover);
    const Square passed = to - forward(mover);
    const Bitboard taker = pawn_attacks(mover, passed) & board.pieces(~mover, Role::Pawn);
    if (!taker) return plain;
    board.clear(to);
    board.toggle({~mover, Role::Pawn}, taker | passed);
    const Dtm taking = solved(board, mover).for_mover();
    return taking.preference() > plain.preference() ? taking : plain;
  }

  /// One move of the position at `index` leads to a position whose DTM has this byte.
  void update_predecessor(std::size_t index, std::uint8_t byte) {
    const std::uint8_t known = dtm_[index];
    const auto earlier = static_cast<std::uint8_t>(byte + 1);
    if (Dtm::from_byte(byte).is_loss()) {
      if (known == 0 || (known > earlier && known != illegal)) set(index, earlier);
    } else if (Pending& pending = pending_[index - start_]; known == 0 && --pending.moves == 0) {
      set(index, std::max(earlier, pending.slowest));
    }
  }

  /// Generates the un-moves of a position that has just been solved, and updates their positions.
  void propagate(std::size_t index, std::uint8_t byte) {
    const PieceSquares placement = ending_.placement(index);
    const Colour mover = ~static_cast<Colour>(index % 2);
    Bitboard occupied;
    for (int slot = 0; slot < ending_.piece_count(); ++slot) occupied |= placement[slot];
    for (int slot = ending_.pawns(); slot < ending_.piece_count(); ++slot) {
      if (ending_.piece(slot).colour != mover) continue;
      const std::size_t stride = ending_.stride(slot);
      const std::size_t without = (index ^ 1) - index_of(placement[slot]) * stride;
      for (const Square from : attacks_of(ending_.piece(slot), placement[slot], occupied) - occupied) {
        if (slot == 0) {
          propagate_through_first_piece(placement, from, byte);
        } else {
          update_predecessor(without + index_of(from) * stride, byte);
        }
      }
    }
  }

  /// White's King, in an ending without Pawns. A placement with it on the long diagonal is stored beside
  /// its reflection, and any other stands for both; each move must be counted just once.
  void propagate_through_first_piece(PieceSquares placement, Square from, std::uint8_t byte) {
    const bool stands_for_both = files_past_diagonal(placement[0]) != 0;
    placement[0] = from;
    placement = ending_.mirrored(placement);
    const int below = files_past_diagonal(placement[0]);
    if (below >= 0) update_predecessor(ending_.index(placement, Colour::White), byte);
    if (below <= 0 && stands_for_both)
      update_predecessor(ending_.index(Ending::transposed(placement), Colour::White), byte);
  }

  const Ending& ending_;
  const TablesByMaterial& known_;
  DtmTable table_;
  std::uint8_t* dtm_ = nullptr;
  std::vector<Pending> pending_;  ///< For the slice at `start_`.
  std::size_t start_ = 0;
  std::uint8_t deepest_ = 0;
};

}  // namespace

DtmTable build_table(const Ending& ending, const TablesByMaterial& known) {
  return Retrograde(ending, known).run();
}

}  // namespace caxton
