#include "layout/font_faults.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "text/emoji.hpp"
#include "text/font_map.hpp"

namespace caxton {
namespace {

/// Where the character is first written, outside comments if it can be. One that was written as an escape
/// is blamed on the start of the document.
Span first_use_of(const std::string& character, const Sources& sources) {
  Span found{start_of(sources).source};
  for (const auto& source : sources) {
    const std::string_view text = source->text();
    for (std::size_t at = text.find(character); at != std::string_view::npos;
         at = text.find(character, source->line_around(at).end)) {
      found = {source.get(), {at, at + character.size()}};
      if (!trimmed(source->line_around(at).of(text)).starts_with('#')) return found;
    }
  }
  return found;
}

}  // namespace

bool faces_are_installed(const Template& style, Diagnostics& diagnostics) {
  bool installed = true;
  for (const SourceText& family : style.faces.values) {
    const auto file = find_font_file(family.value);
    if (!file) diagnostics.add(file.error(), family);
    installed = installed && file;
  }
  return installed;
}

void report_missing_glyphs(const FontSet& fonts, const Sources& sources, Diagnostics& diagnostics) {
  for (const char32_t character : fonts.missing()) {
    const std::string text = to_utf8(character);
    if (is_emoji(character)) {
      diagnostics.note(Code::MissingGlyph, first_use_of(text, sources),
                       fmt::format("no installed font has the emoji U+{:04X}, so it is left out",
                                   static_cast<std::uint32_t>(character)),
                       "take it out, or install a font that has it in black and white, such as Noto Emoji");
      continue;
    }
    diagnostics.error(
        Code::MissingGlyph, first_use_of(text, sources),
        fmt::format("no installed font has {} (U+{:04X})", in_quotes(text),
                    static_cast<std::uint32_t>(character)),
        "take it out, or install a font that has it in black and white, such as one of the Noto fonts");
  }
}

}  // namespace caxton
