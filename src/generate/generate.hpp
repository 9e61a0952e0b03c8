/// Makes fresh exercises for beginners. One seed gives the same ones on every machine.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "check/provers/solvers.hpp"
#include "document/item.hpp"

namespace caxton {

struct GenerateOptions {
  std::string kind;  ///< One of `generated_kinds`.
  std::size_t count = 12;
  std::uint64_t seed = 1;
  int level = 1;
  std::optional<int> pieces;  ///< On each board.
  std::vector<Role> roles;    ///< The pieces that the exercises are about. Empty for the usual ones.
  Language language = Language::English;
  std::optional<int> variant;  ///< As in `Order`. Without it they take turns.
};

/// "reach", "capture all", "mate in 1"
[[nodiscard]] std::vector<std::string> generated_kinds();

/// It makes no exercise twice.
class Generator {
 public:
  /// `total` is how many it will make in all, for the progress bar, or 0.
  explicit Generator(World& world, std::size_t total = 0);

  /// Fewer than were asked for, if no more different ones were found.
  [[nodiscard]] std::vector<Item> make(const GenerateOptions& options);

 private:
  class Run;

  Solvers solvers_;  ///< With no engine, since another machine may have another.
  std::size_t total_;
  std::unordered_set<std::string> known_;
};

}  // namespace caxton
