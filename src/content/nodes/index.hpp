/// The indexes of themes, players, games and openings.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

/// A theme gives its exercise away, so it is listed only in a file that `has_answers`. An index with no entry
/// is left out.
[[nodiscard]] std::vector<IndexNode::Section> index_sections(const IndexBlock& block, bool has_answers,
                                                             ContentContext& context);

}  // namespace caxton
