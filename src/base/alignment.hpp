/// How the lines of a text stand between its margins.
#pragma once

#include <cstdint>

namespace caxton {

enum class Alignment : std::uint8_t { Left, Centre, Right, Justified };

}  // namespace caxton
