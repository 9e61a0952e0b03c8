// Builds a table one slice at a time: all the placements with the Pawns on the same squares. Captures and
// Pawn moves leave the slice for positions that are solved already, so only other moves are ever taken back.
#include <algorithm>
#include <cstring>

#include "solve/tablebase/table.hpp"

namespace caxton {
namespace {

class Retrograde {
 public:
  Retrograde(const Ending& ending, const TablesByCode& known)
      : ending_(ending), known_(known), table_{ending} {
    table_.fates.reserve(ending.size() + 64);  // Room for a cache file's checksum.
    table_.fates.assign(ending.size(), static_cast<char>(illegal));
    fates_ = reinterpret_cast<std::uint8_t*>(table_.fates.data());
    pending_.resize(ending.pawns() > 0 ? ending.stride(ending.pawns() - 1) : ending.size());
  }

  EndgameTable run() && {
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
  struct Survey {
    int staying = 0;
    std::optional<Fate> leaving;  ///< The best of the moves that leave the slice.
    void leave(Fate next) {
      if (!leaving || next.for_mover().merit() > leaving->merit()) leaving = next.for_mover();
    }
  };

  /// The furthest advanced first.
  [[nodiscard]] std::vector<std::size_t> slices_in_order() const {
    std::vector<std::pair<int, std::size_t>> slices;
    for (std::size_t start = 0; start < ending_.size(); start += pending_.size()) {
      const Placement placement = ending_.placement(start);
      if (ending_.pawns() == 2 && back_ranks.has(placement[1])) continue;
      int advance = 0;
      for (int pawn = 0; pawn < ending_.pawns(); ++pawn)
        advance += relative_rank(ending_.man(pawn).colour, rank_of(placement[pawn]));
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
    for (std::size_t index = start; index < end; index += 2) survey_both_turns(index);
    for (int byte = 1; byte <= deepest_; ++byte) {
      for (std::size_t index = start; index < end; ++index) {
        const void* found = std::memchr(fates_ + index, byte, end - index);
        if (found == nullptr) break;
        index = static_cast<const std::uint8_t*>(found) - fates_;
        take_back_moves(index, static_cast<std::uint8_t>(byte));
      }
    }
  }

  void set(std::size_t index, std::uint8_t byte) {
    fates_[index] = byte;
    deepest_ = std::max(deepest_, byte);
  }

  void survey_both_turns(std::size_t index) {
    const Placement placement = ending_.placement(index);
    Board board;
    for (int man = 0; man < ending_.men(); ++man) {
      if (board.occupied().has(placement[man])) return;
      board.toggle(ending_.man(man), placement[man]);
    }
    ByColour<Bitboard> attacked;  // Through the other side's King.
    for (int man = 0; man < ending_.men(); ++man) {
      const Piece piece = ending_.man(man);
      attacked[piece.colour] |=
          attacks_of(piece, placement[man], board.occupied() - board.men(~piece.colour, Role::King));
    }
    for (const Colour us : both_colours) {
      if (attacked[us] & board.men(~us, Role::King)) continue;
      Survey survey;
      for (int man = 0; man < ending_.men(); ++man) {
        if (ending_.man(man).colour == us)
          survey_man(board, ending_.man(man), placement[man], attacked[~us], survey);
      }
      record(index + static_cast<std::size_t>(us), survey,
             static_cast<bool>(attacked[~us] & board.men(us, Role::King)));
    }
  }

  void record(std::size_t index, const Survey& survey, bool in_check) {
    const Fate leaving = survey.leaving.value_or(Fate{});
    const bool escapes = survey.leaving && !leaving.is_loss();
    pending_[index - start_] = {static_cast<std::uint8_t>(survey.staying + static_cast<int>(escapes)),
                                leaving.byte()};
    if (survey.staying == 0 && !survey.leaving && in_check) return set(index, Fate::mate_in_plies(0).byte());
    // A win by leaving stands until a quicker one is found.
    set(index, survey.staying == 0 || leaving.is_win() ? leaving.byte() : 0);
  }

  void survey_man(const Board& board, Piece piece, Square from, Bitboard attacked, Survey& survey) const {
    const Colour us = piece.colour;
    const Square king = board.men(us, Role::King).first();
    Bitboard targets = board.targets(piece, from);
    if (piece.role == Role::King) {
      targets -= attacked;
    } else if (attacked & (Bitboard(from) | king)) {
      for (const Square checker : board.attackers(~us, king, board.occupied() - from))
        targets &= between(king, checker) | checker;
    }
    const Bitboard leaving = piece.role == Role::Pawn ? targets : targets & board.men(~us);
    survey.staying += (targets - leaving).count();
    for (const Square to : leaving) {
      Board next = board;
      next.toggle(piece, from);
      if (piece.role == Role::Pawn && back_ranks.has(to)) {
        for (const Role role : promotion_roles) {
          next.put({us, role}, to);
          survey.leave(solved(next, ~us));
        }
      } else {
        next.put(piece, to);
        const bool double_step = piece.role == Role::Pawn && to == from + 2 * forward(us);
        survey.leave(double_step ? after_double_step(next, us, to) : solved(next, ~us));
      }
    }
  }

  [[nodiscard]] Fate solved(const Board& board, Colour turn) const {
    const auto code = Ending::Code::of(board);
    const bool swap = code.reversed();
    const EndgameTable* other = known_[(swap ? code.swapped() : code).number()];
    return (other != nullptr ? *other : table_).fate(board, turn, swap);
  }

  /// Taking en passant leaves a Pawn against a bare King, and so is never worse than a stalemate.
  [[nodiscard]] Fate after_double_step(Board board, Colour mover, Square to) const {
    const Fate plain = solved(board, ~mover);
    const Square passed = to - forward(mover);
    const Bitboard taker = pawn_attacks(mover, passed) & board.men(~mover, Role::Pawn);
    if (!taker) return plain;
    board.clear(to);
    board.toggle({~mover, Role::Pawn}, taker | passed);
    const Fate taking = solved(board, mover).for_mover();
    return taking.merit() > plain.merit() ? taking : plain;
  }

  /// Tells a position that one of its moves leads to a position whose fate has this byte.
  void tell(std::size_t index, std::uint8_t byte) {
    const std::uint8_t known = fates_[index];
    const auto earlier = static_cast<std::uint8_t>(byte + 1);
    if (Fate::from_byte(byte).is_loss()) {
      if (known == 0 || (known > earlier && known != illegal)) set(index, earlier);
    } else if (Pending& pending = pending_[index - start_]; known == 0 && --pending.moves == 0) {
      set(index, std::max(earlier, pending.slowest));
    }
  }

  void take_back_moves(std::size_t index, std::uint8_t byte) {
    const Placement placement = ending_.placement(index);
    const Colour mover = ~static_cast<Colour>(index % 2);
    Bitboard occupied;
    for (int man = 0; man < ending_.men(); ++man) occupied |= placement[man];
    for (int man = ending_.pawns(); man < ending_.men(); ++man) {
      if (ending_.man(man).colour != mover) continue;
      const std::size_t stride = ending_.stride(man);
      const std::size_t without = (index ^ 1) - index_of(placement[man]) * stride;
      for (const Square from : attacks_of(ending_.man(man), placement[man], occupied) - occupied) {
        if (man == 0) {
          take_back_first_man(placement, from, byte);
        } else {
          tell(without + index_of(from) * stride, byte);
        }
      }
    }
  }

  /// White's King, in an ending without Pawns. A placement with him on the long diagonal is stored beside
  /// its reflection, and any other stands for both; each move must be counted just once.
  void take_back_first_man(Placement placement, Square from, std::uint8_t byte) {
    const bool stands_for_both = file_of(placement[0]) != rank_of(placement[0]);
    placement[0] = from;
    placement = ending_.mirrored(placement);
    const int below = file_of(placement[0]) - rank_of(placement[0]);
    if (below >= 0) tell(ending_.index(placement, Colour::White), byte);
    if (below <= 0 && stands_for_both)
      tell(ending_.index(Ending::transposed(placement), Colour::White), byte);
  }

  const Ending& ending_;
  const TablesByCode& known_;
  EndgameTable table_;
  std::uint8_t* fates_ = nullptr;
  std::vector<Pending> pending_;  ///< For the slice at `start_`.
  std::size_t start_ = 0;
  std::uint8_t deepest_ = 0;
};

}  // namespace

EndgameTable build_table(const Ending& ending, const TablesByCode& known) {
  return Retrograde(ending, known).run();
}

}  // namespace caxton
