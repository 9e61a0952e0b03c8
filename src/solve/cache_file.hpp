/// Files of a cache. Each ends in a checksum, so that a damaged one is treated as missing.
#pragma once

#include "base/world.hpp"

namespace caxton {

[[nodiscard]] std::uint64_t checksum(std::string_view bytes);

/// What was stored under this name and label, if it is whole and no longer than `most`.
[[nodiscard]] std::optional<std::string> load_cache_file(World& world, const std::string& name,
                                                         std::string_view label, std::size_t most);
void store_cache_file(World& world, const std::string& name, std::string_view label, std::string bytes);

}  // namespace caxton
