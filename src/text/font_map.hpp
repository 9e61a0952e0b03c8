/// The fonts that Pango may choose from. Each declared face has a private fontconfig with only its file, so
/// the system's fonts are read only when one of them is needed. Any thread may call these functions.
#pragma once

#include <mutex>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "graphics/display_list.hpp"
#include "text/font_list.hpp"

struct _PangoContext;
struct _PangoFont;
struct hb_font_t;

namespace caxton {

/// Pango measures in whole units. With this many to the em, the widths of most fonts are exact.
inline constexpr double pango_em = 16'000;

/// A font that Pango has loaded. It lasts until the program ends. Its measures are in ems.
struct Font {
  _PangoContext* context = nullptr;
  _PangoFont* pango = nullptr;
  hb_font_t* harfbuzz = nullptr;
  std::shared_ptr<const FontFile> file;
  std::uint32_t space = glyph_for(U' ');

  /// 0 if it has none.
  [[nodiscard]] std::uint32_t glyph_for(char32_t character) const;
  [[nodiscard]] double space_width() const;
  [[nodiscard]] double cap_height() const;
};

/// To be held while a font's `context` or `pango` is used.
[[nodiscard]] std::unique_lock<std::mutex> lock_pango();

/// The nearest style of that family, or null if it is not installed. Pango would take another family without
/// a word, so this looks for the family first.
[[nodiscard]] const Font* open_font(std::string_view family, FontStyle style);
/// Pango's choice among all installed outline fonts, or null if none has the character in black and white.
[[nodiscard]] const Font* fallback_font(char32_t character, FontStyle style);

/// The regular style of a declared face, or else of any installed family of that name. The fault for a
/// declared face that is missing names its package.
Result<FontFile, Fault> find_font_file(std::string_view family);

}  // namespace caxton
