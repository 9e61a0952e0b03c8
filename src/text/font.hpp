/// A font of the `World`, as Pango and HarfBuzz know it.
#pragma once

#include <mutex>

#include "base/world.hpp"
#include "graphics/display_list.hpp"

struct _PangoContext;
struct _PangoFont;
struct hb_font_t;

namespace caxton {

/// Pango measures in whole units. With this many to the em, the widths of most fonts are exact.
inline constexpr double pango_em = 16'000;

struct FontStyle {
  bool bold = false;
  bool italic = false;
  auto operator<=>(const FontStyle&) const = default;  // NOLINT(modernize-use-nullptr): there is no pointer.
};

/// Its measures are in ems.
struct Font {
  std::mutex& mutex;  ///< To be held while `context` or `pango` is used.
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

/// The regular style of a declared face, or else of any installed family of that name. The fault for a
/// declared face that is missing names its package.
Result<FontFile, Fault> find_font_file(World& world, std::string_view family);

}  // namespace caxton
