/// The user's Syzygy tables, read by Fathom.
#pragma once

#include <memory>
#include <set>

#include "base/world.hpp"
#include "solve/tablebase/tablebase.hpp"

namespace caxton {

/// Fathom keeps its tables in globals, so all of these that exist at one time must have the same folders.
class SyzygyTablebase final : public Tablebase {
 public:
  /// `folders` are parted as in the PATH. `others` gives distances, and answers where these tables are
  /// missing; it may be null. Throws a `FatalError` for a folder without tables or a damaged file.
  SyzygyTablebase(World& world, const std::string& folders, std::shared_ptr<Tablebase> others);

  [[nodiscard]] bool covers(const Position& position) const override {
    return has(position) || others_cover(position);
  }
  [[nodiscard]] ProbeResult probe(const Position& position) override;
  [[nodiscard]] Wdl wdl(const Position& position) override;
  [[nodiscard]] bool is_cursed(const Position& position) override;
  [[nodiscard]] bool is_quick(const Position& position) const override {
    return has(position) || (others_ && others_->is_quick(position));
  }
  [[nodiscard]] std::string identity() const override { return identity_; }
  /// By the distance to a capture or a Pawn move (DTZ), where no distance to mate is known.
  [[nodiscard]] Move best_move(const Position& position) override;

 private:
  [[nodiscard]] bool has(const Position& position) const;
  [[nodiscard]] bool others_cover(const Position& position) const {
    return others_ && others_->covers(position);
  }

  std::shared_ptr<Tablebase> others_;
  std::set<std::string> complete_;  ///< The endings that are there with all those that they lead to.
  std::string identity_;
};

}  // namespace caxton
