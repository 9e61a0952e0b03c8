#include "text/emoji.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "text/typeface.hpp"

namespace caxton {

bool is_emoji(char32_t character) {
  const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
  if (within(U'♔', U'♟') || within(0x1FA00, 0x1FA6F)) return false;
  return within(0x1F000, 0x1FAFF) || within(0x2600, 0x27BF) || within(0x231A, 0x231B) ||
         within(0x23E9, 0x23FA) || within(0x2B05, 0x2B55) || character == 0x20E3;
}

void drop_missing_emoji(std::string& text, Typeface& face) {
  constexpr unsigned char least_lead_byte = 0xE2;
  if (std::ranges::none_of(text, [](unsigned char byte) { return byte >= least_lead_byte; })) return;
  std::string kept;
  bool dropped = false;
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t at = next;
    const char32_t character = next_character(text, next);
    const std::string_view spelling = std::string_view(text).substr(at, next - at);
    if (is_emoji(character)) {
      dropped = std::ranges::any_of(face.shape(spelling, false).glyphs,
                                    [](const ShapedGlyph& glyph) { return glyph.id == 0; });
    } else {
      // Joiners, variation selectors and a flag's tags go with their emoji.
      dropped = dropped && (character == 0x200D || character == 0xFE0E || character == 0xFE0F ||
                            (character >= 0xE0020 && character <= 0xE007F));
    }
    if (!dropped) kept += spelling;
  }
  text = std::move(kept);
}

}  // namespace caxton
