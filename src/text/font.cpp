#include "text/font.hpp"

#include <fmt/format.h>
#include <hb.h>

#include "base/strings.hpp"
#include "text/font_list.hpp"

namespace caxton {

std::uint32_t Font::glyph_for(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(harfbuzz, character, &glyph) != 0 ? glyph : 0;
}

double Font::space_width() const {
  return space == 0 ? 0.25 : hb_font_get_glyph_h_advance(harfbuzz, space) / pango_em;
}

double Font::cap_height() const {
  hb_glyph_extents_t extents{};
  const std::uint32_t glyph = glyph_for(U'H');
  return glyph != 0 && hb_font_get_glyph_extents(harfbuzz, glyph, &extents) != 0
             ? extents.y_bearing / pango_em
             : 0.7;
}

Result<FontFile, Fault> find_font_file(World& world, std::string_view family) {
  if (const auto file = world.font_file(family)) return *file;
  const std::string package = declared_value(family, "package");
  return Fault{Code::MissingGlyph,
               {0, family.size()},
               fmt::format("the font {} is not installed", in_quotes(family)),
               package.empty()
                   ? "install it, or name a family that `fc-list : family` lists"
                   : fmt::format("install it; on Debian and Ubuntu it is the package {}", package)};
}

}  // namespace caxton
