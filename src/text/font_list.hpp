/// The faces that `fonts/` declares, and where their files are.
#pragma once

#include <string_view>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

/// The nearest file of a declared face, or else of any installed family of that name. The fault for a
/// declared face that is missing names its package. Only a face that is not in its usual folder costs a
/// search of the system's fonts.
Result<FontFile, Fault> find_font_file(std::string_view family, bool bold = false, bool italic = false);

/// The declared face that supplies the characters which `family` lacks. Empty if there is none.
[[nodiscard]] std::string fallback_family(std::string_view family);

}  // namespace caxton
