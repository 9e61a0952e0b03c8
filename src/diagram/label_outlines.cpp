#include "diagram/label_outlines.hpp"

#include <fmt/format.h>

#include <utility>

#include "text/paragraph.hpp"

namespace caxton {

Typeface& LabelOutlines::face(bool bold) {
  if (!std::exchange(family_looked_for_, true)) {
    if (const auto file = find_font_file(world_, family_.value); !file)
      diagnostics_.add(file.error(), family_.span());
  }
  return fonts_.typeface(family_.value, {bold});
}

void LabelOutlines::trace(const std::vector<DisplayItem>& items, Point origin, Path& path) {
  for (const DisplayItem& item : items) {
    if (const auto* group = std::get_if<Group>(&item)) trace(*group->items, origin + group->at, path);
    const auto* run = std::get_if<GlyphRun>(&item);
    if (run == nullptr) continue;
    auto font = outlines_.find(run->font.get());
    if (font == outlines_.end())
      font = outlines_.emplace(run->font.get(), FontOutlines::open(*run->font)).first;
    if (!font->second) continue;
    for (const Glyph& glyph : run->glyphs)
      path.append(font->second->outline(glyph.id()).path, origin + glyph.at(), run->size / outline_em);
  }
}

void LabelOutlines::report_missing(Span place) {
  for (const char32_t character : fonts_.missing()) {
    if (!reported_.insert(character).second) continue;
    const std::string name = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
    const bool emoji = is_emoji(character);
    diagnostics_.add(emoji ? Severity::Note : Severity::Error, Code::MissingGlyph, place,
                     emoji ? "no font has the emoji " + name + ", so it is left out of a mark"
                           : "no font has " + name + ", which is in a mark",
                     "install a font that has it, or use another character");
  }
}

Outline LabelOutlines::line(std::string_view text, bool bold, double size, Span place) {
  const std::scoped_lock lock(mutex_);
  const Paragraph paragraph({StyledText{std::string(text), {&face(bold), size}}});
  Outline line;
  for (const TextLine& part : paragraph.set({paragraph.natural_width() + size, size})) {
    trace(part.items, {line.advance - part.left, 0}, line.path);
    line.advance += part.right - part.left;
  }
  report_missing(place);
  return line;
}

Path LabelOutlines::centred(std::string_view text, bool bold, double size, Span place) {
  const Path path = line(text, bold, size, place).path;
  const std::scoped_lock lock(mutex_);
  return Path().append(path, {-bounds_of(path).centre().x, face(bold).cap_height() * size / 2});
}

}  // namespace caxton
