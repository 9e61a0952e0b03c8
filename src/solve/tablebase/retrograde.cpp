// Retrograde analysis of one slice, a row at a time: a bitboard holds the squares of the last piece for which
// something is true. Captures and Pawn moves leave the slice for positions that are solved already, so only
// other moves are ever taken back.
#include <utility>

#include "solve/tablebase/table.hpp"

namespace caxton {
namespace {

/// Reads the positions that one kind of capture or Pawn move leads to.
class Exit {
 public:
  Exit(const PieceList& pieces, const SliceSource& source) : ending_(pieces), source_(source) {}

  Dtm dtm(const PieceSquares& squares, Colour turn) {
    const auto [slice, index] = ending_.place(squares, turn);
    if (bytes_ == nullptr || slice != slice_) bytes_ = source_(ending_, slice).data();
    slice_ = slice;
    return Dtm::from_byte(static_cast<std::uint8_t>(bytes_[index]));
  }

 private:
  Ending ending_;
  const SliceSource& source_;
  std::size_t slice_ = 0;
  const char* bytes_ = nullptr;
};

struct Row {
  std::size_t number = 0;
  PieceSquares placement{};
  Bitboard occupied;  ///< By all but the last piece.

  [[nodiscard]] Colour turn() const { return static_cast<Colour>(number % 2); }
};

/// Finds the best of the moves that leave the slice.
class LeavingMoves {
 public:
  LeavingMoves(const Ending& ending, const SliceSource& source) : ending_(ending), source_(source) {}

  /// Gives those of the row's `legal` positions that have such a move. `best` then holds for them.
  Bitboard find(const Row& row, Bitboard legal) {
    found_ = {};
    const int last = ending_.last();
    for (int mover = 0; mover <= last; ++mover) {
      const Piece piece = ending_.piece(mover);
      if (piece.colour != row.turn()) continue;
      const Square from = row.placement[mover];
      for (int victim = 0; victim <= last; ++victim) {
        if (ending_.piece(victim).colour == piece.colour || ending_.piece(victim).role == Role::King)
          continue;
        const Square to = row.placement[victim];
        const Bitboard attacked = attacks_of(piece, mover == last ? to : from, row.occupied);
        if (mover == last || victim == last) {
          add(row, {mover, victim, to}, legal & attacked);
        } else if (attacked.has(to)) {
          add(row, {mover, victim, to}, legal - between(from, to));
        }
      }
      if (piece.role == Role::Pawn) add_pushes(row, mover, legal);
    }
    return found_;
  }

  [[nodiscard]] Dtm best(Square last) const { return best_[last]; }

 private:
  static constexpr int nobody = most_table_pieces;
  struct Step {
    int mover = 0;
    int victim = nobody;
    Square to{};  ///< Unless the victim is the last piece.
  };

  void add_pushes(const Row& row, int pawn, Bitboard legal) {
    const int step = forward(row.turn());
    const Square ahead = row.placement[pawn] + step;
    if (row.occupied.has(ahead)) return;
    add(row, {pawn, nobody, ahead}, legal - ahead);
    if (relative_rank(row.turn(), rank_of(ahead)) == Rank3 && !row.occupied.has(ahead + step))
      add(row, {pawn, nobody, ahead + step}, legal - ahead - (ahead + step));
  }

  void add(const Row& row, Step step, Bitboard positions) {
    const int last = ending_.last();
    const Role role = ending_.piece(step.mover).role;
    const Bitboard promoting = role != Role::Pawn        ? Bitboard()
                               : step.victim == last     ? back_ranks
                               : back_ranks.has(step.to) ? Bitboard::all()
                                                         : Bitboard();
    add_as(role, row, step, positions - promoting);
    for (const Role promoted : promotion_roles) add_as(promoted, row, step, positions & promoting);
  }

  void add_as(Role role, const Row& row, Step step, Bitboard positions) {
    if (!positions) return;
    const int last = ending_.last();
    Exit& exit = exit_for(step, role);
    const std::optional<Step> en_passant = role == Role::Pawn ? capture_in_passing(row, step) : std::nullopt;
    for (const Square square : positions) {
      PieceSquares squares = row.placement;
      squares[last] = square;
      squares[step.mover] = step.victim == last ? square : step.to;
      Dtm next = exit.dtm(squares, ~row.turn());
      if (next.is_illegal()) continue;
      if (en_passant) {
        // It leaves a Pawn against a bare King, and so is never worse than a stalemate.
        squares[en_passant->mover] = en_passant->to;
        const Dtm taken = exit_for(*en_passant, Role::Pawn).dtm(squares, row.turn());
        if (taken.for_mover().preference() > next.preference()) next = taken.for_mover();
      }
      if (!found_.has(square) || next.for_mover().preference() > best_[square].preference())
        best_[square] = next.for_mover();
      found_ |= square;
    }
  }

  [[nodiscard]] std::optional<Step> capture_in_passing(const Row& row, Step push) const {
    const Square passed = row.placement[push.mover] + forward(row.turn());
    const int other = 1 - push.mover;
    if (ending_.pawns() < 2 || push.to != passed + forward(row.turn()) ||
        ending_.piece(other).colour == row.turn() ||
        !pawn_attacks(row.turn(), passed).has(row.placement[other]))
      return std::nullopt;
    return Step{other, push.mover, passed};
  }

  Exit& exit_for(Step step, Role role) {
    std::optional<Exit>& exit = exits_[step.mover][step.victim][role];
    if (exit) return *exit;
    PieceList pieces;
    for (int slot = 0; slot <= ending_.last(); ++slot) {
      if (slot != step.victim)
        pieces[slot] = {ending_.piece(slot).colour, slot == step.mover ? role : ending_.piece(slot).role};
    }
    return exit.emplace(pieces, source_);
  }

  const Ending& ending_;
  const SliceSource& source_;
  std::array<std::array<ByRole<std::optional<Exit>>, nobody + 1>, most_table_pieces> exits_;
  Bitboard found_;
  BySquare<Dtm> best_;
};

class Retrograde {
 public:
  Retrograde(const Ending& ending, std::size_t slice)
      : ending_(ending),
        last_(ending.last()),
        slice_(slice),
        bytes_(ending.rows() * 64, static_cast<char>(Dtm::illegal().byte())),
        not_won_(ending.rows()),
        open_(ending.rows()),
        may_lose_(ending.rows()),
        touched_(ending.rows()) {}

  std::string run(const SliceSource& source) && {
    for (std::size_t number = 0; number < ending_.rows(); ++number)
      not_won_[number] = legal_in(row_at(number));
    LeavingMoves leaving(ending_, source);
    for (std::size_t number = 0; number < ending_.rows(); ++number) {
      if (not_won_[number]) initialise(row_at(number), leaving);
    }
    bool goes_on = false;
    for (std::size_t plies = 0; goes_on || plies < due_.size(); ++plies) goes_on = settle(plies);
    return std::move(bytes_);
  }

 private:
  using Positions = std::pair<std::size_t, Bitboard>;  ///< Of a row.

  [[nodiscard]] Row row_at(std::size_t number) const {
    Row row{number, ending_.placement(slice_, number)};
    for (int slot = 0; slot < last_; ++slot) row.occupied |= row.placement[slot];
    return row;
  }

  [[nodiscard]] Bitboard in_check(const Row& row, Colour side) const {
    const int king = ending_.pawns() + static_cast<int>(side);
    const Square target = row.placement[king];
    Bitboard positions;
    for (int slot = 0; slot <= last_; ++slot) {
      if (ending_.piece(slot).colour == side) continue;
      const Bitboard attacked =
          attacks_of(ending_.piece(slot), slot == last_ ? target : row.placement[slot], row.occupied);
      if (slot == last_ || king == last_) {
        positions |= attacked;
      } else if (attacked.has(target)) {
        positions |= ~between(row.placement[slot], target);
      }
    }
    return positions;
  }

  [[nodiscard]] Bitboard legal_in(const Row& row) const {
    return row.occupied.count() < last_ ? Bitboard() : ~(row.occupied | in_check(row, ~row.turn()));
  }

  void initialise(const Row& row, LeavingMoves& leaving) {
    const Bitboard legal = not_won_[row.number];
    record({row.number, legal}, Dtm{});
    const Bitboard leaves = leaving.find(row, legal);
    for (const Square square : leaves) {
      if (const Dtm best = leaving.best(square); !best.is_draw())
        make_due({row.number, square}, best.plies());
    }
    const Bitboard stuck = without_escape(row, legal - leaves);
    const Bitboard mated = stuck ? stuck & in_check(row, row.turn()) : stuck;
    if (mated) make_due({row.number, mated}, 0);
    open_[row.number] = legal - (stuck - mated);
    may_lose_[row.number] = legal - leaves;
  }

  void make_due(Positions positions, std::size_t plies) {
    if (plies >= due_.size()) due_.resize(plies + 1);
    std::vector<Positions>& due = due_[plies];
    if (due.empty() || due.back().first != positions.first) return due.push_back(positions);
    due.back().second |= positions.second;
  }

  void record(Positions positions, Dtm dtm) {
    char* const row = &bytes_[positions.first * 64];
    for (const Square square : positions.second) row[index_of(square)] = static_cast<char>(dtm.byte());
  }

  /// Finds the positions that mate or are mated in so many plies, and tells whether there are any.
  bool settle(std::size_t plies) {
    const Dtm dtm = Dtm::mate_in_plies(static_cast<int>(plies));
    for (const auto& [number, squares] :
         plies < due_.size() ? std::move(due_[plies]) : std::vector<Positions>()) {
      touched_[number] |= squares;
      if (dtm.is_loss()) may_lose_[number] |= squares;
    }
    settled_.clear();
    for (std::size_t number = 0; number < touched_.size(); ++number) {
      if (!touched_[number]) continue;
      Bitboard squares = std::exchange(touched_[number], {}) & open_[number];
      if (dtm.is_loss()) squares &= may_lose_[number];
      if (dtm.is_loss() && squares) squares = without_escape(row_at(number), squares);
      if (!squares) continue;
      open_[number] -= squares;
      if (dtm.is_win()) not_won_[number] -= squares;
      record(settled_.emplace_back(number, squares), dtm);
    }
    for (const auto& [number, squares] : settled_) take_back(row_at(number), squares);
    return !settled_.empty();
  }

  /// For each move of this piece, which is not the last, calls `visit` with the row that it leads to, the
  /// squares of the last piece that are out of its way, and how the board is turned. A move taken back is a
  /// move too.
  template <class Visitor>
  void for_each_move(const Row& row, int slot, Visitor visit) const {
    const Square from = row.placement[slot];
    const Bitboard targets = attacks_of(ending_.piece(slot), from, row.occupied) - row.occupied;
    if (slot > 0) {
      const std::size_t stride = ending_.stride(slot);
      const std::size_t without = (row.number ^ 1) - index_of(from) * stride;
      for (const Square to : targets)
        visit(without + index_of(to) * stride, ~(between(from, to) | to), std::nullopt);
      return;
    }
    PieceSquares placement = row.placement;
    for (const Square to : targets) {
      placement[0] = to;
      Reflection turned = ending_.reflection(to);
      visit(ending_.row(placement, turned, ~row.turn()), ~Bitboard(to), std::optional(turned));
      // With White's King on the diagonal, a position and its reflection are both stored.
      if (int{file_of(turned.of(to))} != int{rank_of(turned.of(to))}) continue;
      turned.transposes = true;
      visit(ending_.row(placement, turned, ~row.turn()), ~Bitboard(to), std::optional(turned));
    }
  }

  /// Those of the positions in which every move within the slice is illegal or known to lose.
  [[nodiscard]] Bitboard without_escape(const Row& row, Bitboard positions) const {
    for (int slot = ending_.pawns(); slot < last_ && positions; ++slot) {
      if (ending_.piece(slot).colour != row.turn()) continue;
      for_each_move(row, slot, [&](std::size_t next, Bitboard free, std::optional<Reflection> turned) {
        positions -= free & (turned ? turned->undone().of(not_won_[next]) : not_won_[next]);
      });
    }
    if (ending_.piece(last_).colour != row.turn()) return positions;
    for (const Square from : Bitboard(positions)) {
      if (attacks_of(ending_.piece(last_), from, row.occupied) & not_won_[row.number ^ 1]) positions -= from;
    }
    return positions;
  }

  void take_back(const Row& row, Bitboard positions) {
    for (int slot = ending_.pawns(); slot < last_; ++slot) {
      if (ending_.piece(slot).colour == row.turn()) continue;
      for_each_move(row, slot, [&](std::size_t earlier, Bitboard free, std::optional<Reflection> turned) {
        touched_[earlier] |= turned ? turned->of(positions & free) : positions & free;
      });
    }
    if (ending_.piece(last_).colour == row.turn()) return;
    for (const Square to : positions)
      touched_[row.number ^ 1] |= attacks_of(ending_.piece(last_), to, row.occupied);
  }

  const Ending& ending_;
  int last_;
  std::size_t slice_;
  std::string bytes_;
  // These four have a bitboard for each row.
  std::vector<Bitboard> not_won_;   ///< Legal, and not known to be won for the side to move.
  std::vector<Bitboard> open_;      ///< Legal, and neither stalemate nor known to be won or lost.
  std::vector<Bitboard> may_lose_;  ///< No move that leaves the slice holds out any longer.
  std::vector<Bitboard> touched_;   ///< A move leads to a position that has just been settled.
  std::vector<std::vector<Positions>>
      due_;  ///< By the plies to mate after the best move that leaves the slice.
  std::vector<Positions> settled_;
};

}  // namespace

std::string solve_slice(const Ending& ending, std::size_t slice, const SliceSource& source) {
  return Retrograde(ending, slice).run(source);
}

}  // namespace caxton
