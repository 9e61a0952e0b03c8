/// What a worksheet has round its exercises: name fields, its version and its scoring.
#pragma once

#include "layout/edition.hpp"

namespace caxton {

/// Name fields and the version's letter. Empty if there are none.
[[nodiscard]] Galley set_fields(const Edition& edition);

/// "Version A", or nothing.
[[nodiscard]] std::string version_label(const Document& document, const Typography& type);

/// The scoring bands, with a blank for the score.
[[nodiscard]] Slab set_scoring(const Edition& edition);

}  // namespace caxton
