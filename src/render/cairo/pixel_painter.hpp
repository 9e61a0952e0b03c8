/// Paints pages as pixels. Text is drawn as outlines, so it needs no font.
#pragma once

#include <map>

#include "render/cairo/surface.hpp"
#include "render/outline_cache.hpp"
#include "render/placement.hpp"

namespace caxton {

/// A page has few distinct letters, pieces and squares, so each is drawn once and then copied. It knows
/// symbols by their addresses, so they must outlive it.
class PixelPainter {
 public:
  explicit PixelPainter(double dpi) : dpi_(dpi) {}

  /// On white, in points from the page's top left corner. What lies outside the clip is skipped.
  void paint(const Page& page, _cairo* context);

 private:
  /// A symbol's pixels, and where their corner is from the pixel that has its origin.
  struct Sprite {
    CairoSurface surface;
    Point corner;
  };
  /// The symbol, its pixels to a unit across and down, and the place of its origin within a pixel.
  using SpriteKey = std::tuple<const Symbol*, double, double, double, double>;

  void add(const std::vector<DisplayItem>& items, PagePlacement place);
  void add(const Stamp& stamp, PagePlacement place);
  void add(const GlyphRun& run, PagePlacement place);
  void add(const Raster& raster, PagePlacement place);
  [[nodiscard]] bool copy_sprite(const Symbol& symbol, PagePlacement place);
  const Sprite& sprite_of(const SpriteKey& key);
  [[nodiscard]] bool shows(Rect area) const { return area.bottom >= clip_.top && area.top <= clip_.bottom; }

  double dpi_;
  OutlineCache fonts_;
  std::map<SpriteKey, Sprite> sprites_;
  double sprite_pixels_ = 0;
  std::map<const Bitmap*, CairoSurface> images_;  ///< Those of `page_`.
  const Page* page_ = nullptr;
  _cairo* context_ = nullptr;
  Rect clip_;
};

}  // namespace caxton
