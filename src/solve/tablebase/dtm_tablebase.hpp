/// Our own distance-to-mate tables, for every position of up to four pieces.
#pragma once

#include <mutex>

#include "base/world.hpp"
#include "solve/tablebase/table.hpp"
#include "solve/tablebase/tablebase.hpp"

namespace caxton {

/// A slice of a table is read from the cache or solved when it is first needed, and kept from then on.
class DtmTablebase final : public Tablebase {
 public:
  explicit DtmTablebase(World& world) : world_(world) {}

  /// No table covers a position in which a side may still castle.
  [[nodiscard]] bool covers(const Position& position) const override {
    return position.board().occupied().count() <= most_table_pieces && !position.has_castling_rights();
  }
  [[nodiscard]] ProbeResult probe(const Position& position) override;
  [[nodiscard]] bool is_quick(const Position& position) const override {
    return !position.board().pieces(Role::Pawn).several();
  }

 private:
  const std::string& slice(const Ending& ending, std::size_t number);
  std::string load_or_solve(const Ending& ending, std::size_t number);

  struct Slice {
    std::once_flag once;
    std::string bytes;
  };
  struct Table {
    std::once_flag once;
    std::vector<Slice> slices;
  };

  World& world_;
  std::array<Table, Ending::count> tables_;
};

}  // namespace caxton
