/// Searches all installed fonts. Few runs need to, so fontconfig is loaded only then; without it none is
/// found.
#pragma once

#include "graphics/display_list.hpp"

namespace caxton {

/// The file of that family which is nearest in style.
[[nodiscard]] std::optional<FontFile> find_installed_font(const std::string& family, bool bold, bool italic);

/// Any installed font with an outline for the character. Colour fonts are passed over.
[[nodiscard]] std::optional<FontFile> find_font_with(char32_t character, bool bold, bool italic);

}  // namespace caxton
