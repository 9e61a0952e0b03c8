/// The faces that `fonts/` declares, and where their files are.
#pragma once

#include <string_view>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "display/display_list.hpp"

namespace caxton {

/// The upright file of a declared face, or else of any installed family of that name. The fault for a
/// declared face that is missing names its package.
Result<FontFile, Fault> find_font_file(std::string_view family, bool bold = false);

}  // namespace caxton
