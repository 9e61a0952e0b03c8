/// QR codes.
#pragma once

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

/// A square as wide as `width`, with its origin at the top left. A scanner wants white round it, about a
/// tenth as wide. Fails if no code holds so long a text.
Result<Group, Fault> qr_code(std::string_view text, Points width);

}  // namespace caxton
