/// Some outlines as a font program in the Compact Font Format (Adobe Technical Notes 5176 and 5177).
/// Whatever kind of font they came from, this is how a PDF embeds them.
#pragma once

#include <span>

#include "graphics/font_outlines.hpp"

namespace caxton {

/// The glyphs have the codes from `first_code` up, which must stay below 256.
[[nodiscard]] std::string compact_font(const std::string& name, std::span<const Outline* const> glyphs,
                                       int first_code, Rect bounds);

/// What such a font calls the glyph with this code.
[[nodiscard]] inline std::string compact_glyph_name(int code) { return "n" + std::to_string(code); }

}  // namespace caxton
