/// A term of weekly sheets that get harder, with a mixed test at the end.
#pragma once

#include <string>

namespace caxton {

/// For beginners, with generated exercises.
[[nodiscard]] std::string beginners_course();

/// Of tactics, which its includes choose from a file of Lichess puzzles.
[[nodiscard]] std::string tactics_course(const std::string& puzzles);

}  // namespace caxton
