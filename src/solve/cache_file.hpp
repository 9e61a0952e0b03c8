/// Files of a cache. Each ends in a checksum, so that a damaged one is treated as missing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace caxton {

[[nodiscard]] std::uint64_t checksum(std::string_view bytes);

/// What was stored under this path and label, if it is whole and no longer than `most`.
[[nodiscard]] std::optional<std::string> load_cache_file(const std::string& path, std::string_view label,
                                                         std::size_t most);
/// Replaces the file in one step, so other processes may read and write it meanwhile. A failure is ignored.
/// The bytes are handed back, since they may be too many to copy.
std::string store_cache_file(const std::string& path, std::string_view label, std::string bytes);

}  // namespace caxton
