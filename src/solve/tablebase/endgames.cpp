#include "solve/tablebase/endgames.hpp"

#include <map>

#include "base/parallel.hpp"
#include "chess/movegen.hpp"
#include "solve/sealed_file.hpp"

namespace caxton {

Endgames& Endgames::shared(const std::string& folder, unsigned jobs) {
  static std::mutex mutex;
  static std::map<std::string, Endgames> all;
  const std::lock_guard lock(mutex);
  return all.try_emplace(folder, folder, jobs).first->second;
}

Fate Endgames::fate(const Position& position) {
  if (position.en_passant() && has_legal_move(position)) return fate_of_move(position, best_move(position));
  const auto code = Ending::Code::of(position.board());
  return table(code.upright()).fate(position.board(), position.turn(), code.reversed());
}

Move Endgames::best_move(const Position& position) {
  Move best{};
  std::pair<int, int> best_merit;
  for (const Move move : legal_moves(position)) {
    // Among equals, a capture or a Pawn's move shows the point soonest.
    const std::pair merit(fate_of_move(position, move).merit(),
                          position.victim(move) ? 2 : static_cast<int>(move.role() == Role::Pawn));
    if (best.is_null() || merit > best_merit) {
      best = move;
      best_merit = merit;
    }
  }
  return best;
}

const EndgameTable& Endgames::table(Ending::Code code) {
  Slot& slot = slots_[code.number()];
  std::call_once(slot.once,
                 [&] { slot.table = std::make_unique<EndgameTable>(load_or_build(Ending(code))); });
  return *slot.table;
}

EndgameTable Endgames::load_or_build(const Ending& ending) {
  // The number changes with the layout of a table.
  const std::string label = ending.name() + "-1";
  const std::string path = folder_ + "/endgames/" + label;
  if (!folder_.empty()) {
    auto fates = load_sealed(path, label, ending.size());
    if (fates && fates->size() == ending.size()) return {ending, std::move(*fates)};
  }
  const std::vector<Ending::Code> successors = ending.successors();
  parallel_for(successors.size(), jobs_, [&](std::size_t index, unsigned) { table(successors[index]); });
  TablesByCode known{};
  for (const Ending::Code code : successors) known[code.number()] = &table(code);
  EndgameTable built = build_table(ending, known);
  if (!folder_.empty()) built.fates = store_sealed(path, label, std::move(built.fates));
  return built;
}

}  // namespace caxton
