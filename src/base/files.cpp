#include "base/files.hpp"

#include <array>

#include "base/fatal_error.hpp"

namespace caxton {

void stop_if_cancelled(World& world) {
  if (world.is_cancelled()) throw FatalError{"cancelled"};
}

Result<std::string, FileError> read_file(World& world, const std::string& path, std::size_t most) {
  const auto reader = world.open(path);
  if (!reader) return reader.error();
  std::string bytes;
  std::array<char, 1 << 16> block;
  for (std::size_t count = block.size(); count == block.size() && bytes.size() <= most;) {
    const auto read = (*reader)(block);
    if (!read) return read.error();
    bytes.append(block.data(), count = *read);
  }
  return bytes;
}

bool is_same_file(World& world, const std::string& one, const std::string& other) {
  const std::string identity = world.status(one).identity;
  return !identity.empty() && identity == world.status(other).identity;
}

}  // namespace caxton
