#include "diagram/label_outlines.hpp"

#include <fmt/format.h>

#include <mutex>
#include <utility>

#include "text/emoji.hpp"
#include "text/font_map.hpp"
#include "text/paragraph.hpp"

namespace caxton {

struct LabelOutlines::Fonts {
  Fonts(SourceText name, Diagnostics& found) : family(std::move(name)), diagnostics(found) {}

  Typeface& face(bool bold) {
    if (!std::exchange(family_looked_for, true)) {
      if (const auto file = find_font_file(family.value); !file) diagnostics.add(file.error(), family.span());
    }
    return fonts.typeface(family.value, {bold});
  }

  void trace(const std::vector<DisplayItem>& items, Point origin, Path& path) {
    for (const DisplayItem& item : items) {
      if (const auto* group = std::get_if<Group>(&item)) trace(*group->items, origin + group->at, path);
      const auto* run = std::get_if<GlyphRun>(&item);
      if (run == nullptr) continue;
      auto font = outlines.find(run->font.get());
      if (font == outlines.end())
        font = outlines.emplace(run->font.get(), FontOutlines::open(*run->font)).first;
      if (!font->second) continue;
      for (const Glyph& glyph : run->glyphs)
        path.append(font->second->outline(glyph.id()).path, origin + glyph.at(), run->size / outline_em);
    }
  }

  void report_missing(Span place) {
    for (const char32_t character : fonts.missing()) {
      if (!reported.insert(character).second) continue;
      if (is_emoji(character)) {
        diagnostics.note(Code::MissingGlyph, place,
                         fmt::format("no font has the emoji U+{:04X}, so it is left out of a mark",
                                     static_cast<std::uint32_t>(character)),
                         "install a font that has it, or use another character");
        continue;
      }
      diagnostics.error(
          Code::MissingGlyph, place,
          fmt::format("no font has U+{:04X}, which is in a mark", static_cast<std::uint32_t>(character)),
          "install a font that has it, or use another character");
    }
  }

  SourceText family;
  Diagnostics& diagnostics;
  std::mutex mutex;
  FontSet fonts{"Noto Sans Symbols 2"};
  std::map<const FontFile*, Result<FontOutlines, Fault>> outlines;
  std::set<char32_t> reported;
  bool family_looked_for = false;
};

LabelOutlines::LabelOutlines(SourceText family, Diagnostics& diagnostics)
    : fonts_(std::make_unique<Fonts>(std::move(family), diagnostics)) {}

LabelOutlines::~LabelOutlines() = default;

Outline LabelOutlines::line(std::string_view text, bool bold, double size, Span place) {
  const std::scoped_lock lock(fonts_->mutex);
  const Paragraph paragraph({StyledText{std::string(text), {&fonts_->face(bold), size}}});
  Outline line;
  for (const TextLine& part : paragraph.set({paragraph.natural_width() + size, size})) {
    fonts_->trace(part.items, {line.advance - part.left, 0}, line.path);
    line.advance += part.right - part.left;
  }
  fonts_->report_missing(place);
  return line;
}

Path LabelOutlines::centred(std::string_view text, bool bold, double size, Span place) {
  const Path path = line(text, bold, size, place).path;
  const std::scoped_lock lock(fonts_->mutex);
  return Path().append(path, {-bounds_of(path).centre().x, fonts_->face(bold).cap_height() * size / 2});
}

}  // namespace caxton
