/// Reads the scoring bands of a quiz, and checks them against its points.
#pragma once

#include "document/document.hpp"
#include "read/yaml/syntax/tree.hpp"

namespace caxton {

/// A map such as `10-12: Excellent`, or a list of such entries or texts. The best band comes first.
/// Warns of a gap, an overlap, and a best score other than `total`.
[[nodiscard]] std::vector<ScoringBand> read_scoring(const YamlEntry& entry, int total,
                                                    Diagnostics& diagnostics);

}  // namespace caxton
