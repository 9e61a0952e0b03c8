/// Exact results for every position of up to four men. Any number of threads may ask at once.
#pragma once

#include <memory>
#include <mutex>

#include "chess/position.hpp"
#include "solve/tablebase/table.hpp"

namespace caxton {

/// A table is read from the folder or built when it is first needed, and kept from then on.
class Endgames {
 public:
  /// Without a folder nothing is read or written. Building uses up to `jobs` threads.
  explicit Endgames(std::string folder, unsigned jobs = 1) : folder_(std::move(folder)), jobs_(jobs) {}

  /// The one that the whole process shares for this folder.
  [[nodiscard]] static Endgames& shared(const std::string& folder, unsigned jobs);

  /// No table covers a position in which a side may still castle.
  [[nodiscard]] static bool cover(const Position& position) {
    return position.board().occupied().count() <= most_table_men && !position.has_castling_rights();
  }

  /// These are for covered positions.
  [[nodiscard]] Fate fate(const Position& position);
  [[nodiscard]] Fate fate_of_move(const Position& position, Move move) {
    return fate(position.after(move)).for_mover();
  }
  /// The quickest win, a draw or the slowest loss. Null if there is no move.
  [[nodiscard]] Move best_move(const Position& position);

 private:
  const EndgameTable& table(Ending::Code code);
  EndgameTable load_or_build(const Ending& ending);

  struct Slot {
    std::once_flag once;
    std::unique_ptr<EndgameTable> table;
  };

  std::string folder_;
  unsigned jobs_;
  std::array<Slot, Ending::Code::count> slots_;
};

}  // namespace caxton
