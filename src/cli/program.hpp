/// From the words of a call to its exit status.
#pragma once

#include <cstdint>

#include "base/world.hpp"

namespace caxton {

enum class ExitStatus : std::uint8_t { Success = 0, BadInput = 1, BadCall = 2 };

/// `words` follow the program's name.
[[nodiscard]] ExitStatus run_program(World& world, const std::vector<std::string>& words);

}  // namespace caxton
