#include "solve/tablebase/dtm_tablebase.hpp"

#include "base/parallel.hpp"
#include "chess/movegen.hpp"
#include "solve/cache_file.hpp"

namespace caxton {

ProbeResult DtmTablebase::probe(const Position& position) {
  assert(covers(position));
  // The tables hold no en passant rights, so such a position is searched one ply deep.
  if (position.en_passant() && has_legal_move(position)) return probe_move(position, best_move(position));
  const auto key = Ending::MaterialKey::of(position.board());
  const Dtm dtm = table(key.normalised()).dtm(position.board(), position.turn(), key.black_is_stronger());
  if (dtm.is_draw()) return {};
  return {dtm.is_win() ? Wdl::Win : Wdl::Loss, dtm.plies()};
}

const DtmTable& DtmTablebase::table(Ending::MaterialKey key) {
  Slot& slot = slots_[key.number()];
  std::call_once(slot.once, [&] { slot.table = std::make_unique<DtmTable>(load_or_build(Ending(key))); });
  return *slot.table;
}

DtmTable DtmTablebase::load_or_build(const Ending& ending) {
  // The number changes with the layout of a table.
  const std::string label = ending.name() + "-1";
  const std::string name = "endgames/" + label;
  auto dtm_bytes = load_cache_file(world_, name, label, ending.size());
  if (dtm_bytes && dtm_bytes->size() == ending.size()) return {ending, std::move(*dtm_bytes)};
  const std::vector<Ending::MaterialKey> successors = ending.successors();
  parallel_for(successors.size(), jobs_, [&](std::size_t index, unsigned) { table(successors[index]); });
  TablesByMaterial known{};
  for (const Ending::MaterialKey key : successors) known[key.number()] = &table(key);
  DtmTable built = build_table(ending, known);
  built.dtm_bytes = store_cache_file(world_, name, label, std::move(built.dtm_bytes));
  return built;
}

}  // namespace caxton
