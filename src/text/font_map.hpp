/// The fonts that Pango may choose from. They are held in a private fontconfig, which starts empty: a
/// declared face is added when it is first used, and the system's fonts only when one of them is needed.
#pragma once

#include <deque>
#include <set>
#include <unordered_map>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "graphics/display_list.hpp"
#include "text/font_list.hpp"

// Pango's own names for them.
struct _PangoContext;
struct _PangoFont;
struct _PangoFontDescription;

namespace caxton {

/// Pango measures in whole units. With this many to the em, the widths of most fonts are exact.
inline constexpr double pango_em = 16'000;

struct ReleasePango {
  void operator()(void* object) const;
  void operator()(_PangoFontDescription* description) const;
};
template <class Object>
using PangoHandle = std::unique_ptr<Object, ReleasePango>;

/// A font that Pango has loaded. Its measures are in ems.
class Font {
 public:
  Font(_PangoFont* font, FontFile file);

  [[nodiscard]] const std::shared_ptr<const FontFile>& file() const { return file_; }
  /// Selects this font again.
  [[nodiscard]] const _PangoFontDescription* description() const { return description_.get(); }
  /// 0 if it has none.
  [[nodiscard]] std::uint32_t glyph_for(char32_t character) const;
  [[nodiscard]] std::uint32_t space() const { return space_; }
  [[nodiscard]] double space_width() const;
  [[nodiscard]] double cap_height() const;

 private:
  PangoHandle<_PangoFont> font_;
  PangoHandle<_PangoFontDescription> description_;
  std::shared_ptr<const FontFile> file_;
  std::uint32_t space_;
};

/// For one thread at a time. Its fonts live as long as it does.
class FontMap {
 public:
  FontMap();

  /// The nearest style of that family, or null if it is not installed. Pango would take another family
  /// without a word, so this looks for the family first.
  [[nodiscard]] const Font* open(std::string_view family, FontStyle style);
  /// Pango's choice among all installed outline fonts, or null if none has the character in black and white.
  [[nodiscard]] const Font* fallback_for(char32_t character, FontStyle style);
  [[nodiscard]] _PangoContext* context() const { return context_.get(); }
  /// Ours for a font of this map's context.
  [[nodiscard]] const Font* font_of(_PangoFont* font);

 private:
  /// The name of the file's family, or nothing if it is no font.
  std::optional<std::string> add_file(const std::string& path);
  void add_system_fonts();

  PangoHandle<_PangoContext> context_;
  std::unordered_map<std::string, std::optional<std::string>> added_files_;
  bool has_system_fonts_ = false;
  std::deque<Font> fonts_;
  std::vector<std::pair<PangoHandle<_PangoFont>, const Font*>> loaded_;
};

/// The regular style of a declared face, or else of any installed family of that name. The fault for a
/// declared face that is missing names its package.
Result<FontFile, Fault> find_font_file(std::string_view family);

}  // namespace caxton
