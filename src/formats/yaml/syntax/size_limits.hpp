/// The limits that keep a YAML file from taking gigabytes, and their errors.
#pragma once

#include <optional>

#include "base/diagnostic.hpp"

namespace caxton {

[[nodiscard]] Fault too_deep(std::size_t offset);
[[nodiscard]] Fault too_many_nodes(std::size_t offset);
[[nodiscard]] Fault too_many_entries(std::size_t offset);
[[nodiscard]] Fault too_many_faults(std::size_t offset);

/// What the parser would take for the end of the file, or would hoard before it reports any node: it holds
/// all of a JSON document in memory first.
[[nodiscard]] std::optional<Fault> unfit_for_parser(std::string_view text);

}  // namespace caxton
