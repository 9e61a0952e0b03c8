/// The limits that keep a YAML file from taking gigabytes, and their errors.
#pragma once

#include <optional>

#include "base/diagnostic.hpp"

namespace caxton {

[[nodiscard]] Fault too_deep(std::size_t offset);
[[nodiscard]] Fault too_many_nodes(std::size_t offset);
[[nodiscard]] Fault too_many_entries(std::size_t offset);
[[nodiscard]] Fault too_many_faults(std::size_t offset);

/// A fault that must be found before yaml-cpp runs: a control character, which it takes for the end of the
/// file, or too much between brackets, all of which it holds in memory before it reports the first node.
[[nodiscard]] std::optional<Fault> check_before_parsing(std::string_view text);

}  // namespace caxton
