/// The documents that `new course` writes.
#pragma once

#include <string>

#include "base/world.hpp"
#include "locale/language.hpp"

namespace caxton {

[[nodiscard]] std::string beginners_course(World& world, Language language);
/// `puzzles` is a file of Lichess puzzles, as the document is to name it.
[[nodiscard]] std::string tactics_course(const std::string& puzzles, Language language);

}  // namespace caxton
