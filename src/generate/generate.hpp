/// Makes fresh exercises for beginners. One seed gives the same ones on every machine.
#pragma once

#include <string>
#include <vector>

#include "document/item.hpp"

namespace caxton {

struct GenerateOptions {
  std::string kind;  ///< One of `generated_kinds`.
  std::size_t count = 12;
  std::uint64_t seed = 1;
  int level = 1;
  std::optional<int> pieces;  ///< On each board.
  std::vector<Role> roles;    ///< The pieces that the exercises are about. Empty for the usual ones.
};

/// "reach", "capture all", "mate in 1"
[[nodiscard]] std::vector<std::string> generated_kinds();

struct Generated {
  std::string title;
  std::string template_name;
  std::vector<Item> items;  ///< Fewer than were asked for, if no more different ones were found.
};

[[nodiscard]] Generated generate_exercises(const GenerateOptions& options);

}  // namespace caxton
