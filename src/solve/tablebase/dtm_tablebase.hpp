/// Our own distance-to-mate tables, for every position of up to four pieces.
#pragma once

#include <memory>
#include <mutex>

#include "base/world.hpp"
#include "solve/tablebase/table.hpp"
#include "solve/tablebase/tablebase.hpp"

namespace caxton {

/// A table is read from the cache or built when it is first needed, and kept from then on.
class DtmTablebase final : public Tablebase {
 public:
  /// Building uses up to `jobs` threads.
  explicit DtmTablebase(World& world, unsigned jobs = 1) : world_(world), jobs_(jobs) {}

  /// No table covers a position in which a side may still castle.
  [[nodiscard]] bool covers(const Position& position) const override {
    return position.board().occupied().count() <= most_table_pieces && !position.has_castling_rights();
  }
  [[nodiscard]] ProbeResult probe(const Position& position) override;
  [[nodiscard]] bool is_quick(const Position& position) const override {
    return !position.board().pieces(Role::Pawn).several();
  }

 private:
  const DtmTable& table(Ending::MaterialKey key);
  DtmTable load_or_build(const Ending& ending);

  struct Slot {
    std::once_flag once;
    std::unique_ptr<DtmTable> table;
  };

  World& world_;
  unsigned jobs_;
  std::array<Slot, Ending::MaterialKey::count> slots_;
};

}  // namespace caxton
