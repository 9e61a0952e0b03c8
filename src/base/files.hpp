/// Whole files, by way of a `World`.
#pragma once

#include "base/world.hpp"

namespace caxton {

#ifdef _WIN32
inline constexpr char path_list_separator = ';';
#else
inline constexpr char path_list_separator = ':';
#endif

/// The name by which diagnostics know `path`.
[[nodiscard]] inline std::string shown_name(const std::string& path) {
  return path == standard_stream ? "<stdin>" : path;
}

/// Throws a `FatalError` if the world's user wants the work to end.
void stop_if_cancelled(World& world);

/// A file's bytes. Reading stops soon after `most`, so a longer result means that the file is too large.
Result<std::string, FileError> read_file(World& world, const std::string& path, std::size_t most);

/// Whether both lead to one file that is there.
[[nodiscard]] bool is_same_file(World& world, const std::string& one, const std::string& other);

}  // namespace caxton
