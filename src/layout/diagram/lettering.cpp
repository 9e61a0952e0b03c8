#include "layout/diagram/lettering.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "text/font_list.hpp"

namespace caxton {

FontOutlines* Lettering::open(const FontFile& file) {
  for (auto& [known, outlines] : fonts_) {
    if (known == file) return &outlines;
  }
  auto outlines = FontOutlines::open(file);
  return outlines ? &fonts_.emplace_back(file, std::move(*outlines)).second : nullptr;
}

FontOutlines* Lettering::font_with(char32_t character, bool bold) {
  std::optional<FontOutlines*>& own = own_fonts_[bold ? 1 : 0];
  if (!own) {
    const auto file = find_font_file(family_.value, bold);
    if (!file && !own_fonts_[bold ? 0 : 1])
      diagnostics_.error(file.error().code, family_.span(), file.error().message, file.error().help);
    own = file ? open(*file) : nullptr;
  }
  const auto has_it = [&](const FontOutlines* font) { return font != nullptr && font->glyph_for(character); };
  if (has_it(*own)) return *own;
  for (std::string family = fallback_family(family_.value); !family.empty();
       family = fallback_family(family)) {
    const auto file = find_font_file(family, bold);
    if (FontOutlines* font = file ? open(*file) : nullptr; has_it(font)) return font;
  }
  const auto file = missing_.contains(character) ? std::nullopt : find_font_with(character, bold, false);
  FontOutlines* font = file ? open(*file) : nullptr;
  return has_it(font) ? font : nullptr;
}

Outline Lettering::line(std::string_view text, bool bold, double size, Span place) {
  const std::scoped_lock lock(mutex_);
  const double scale = size / outline_em;
  Outline line;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t character = next_character(text, at);
    if (FontOutlines* font = font_with(character, bold)) {
      const Outline& glyph = font->outline(font->glyph_for(character).value_or(0));
      line.path.append(glyph.path, {line.advance, 0}, scale);
      line.advance += glyph.advance * scale;
    } else if (missing_.insert(character).second) {
      diagnostics_.error(
          Code::MissingGlyph, place,
          fmt::format("no font has U+{:04X}, which is in a mark", static_cast<std::uint32_t>(character)),
          "install a font that has it, or use another character");
    }
  }
  return line;
}

Path Lettering::centred(std::string_view text, bool bold, double size, Span place) {
  const Path path = line(text, bold, size, place).path;
  return Path().append(path,
                       {-bounds_of(path).centre().x, bounds_of(line("H", bold, size).path).height() / 2});
}

}  // namespace caxton
