/// A page as pixels, drawn by Cairo a band at a time so that a poster needs little memory.
#pragma once

#include <functional>
#include <span>

#include "render/font_shelf.hpp"

namespace caxton {

struct RasterSize {
  int width = 0;
  int height = 0;
};

/// Cairo's limit.
inline constexpr int widest_raster = 32'767;

/// Calls `take_row` for each row from the top, with pixels as 0xXXRRGGBB. The page fills the raster, on
/// white. Cairo must be present.
void rasterise(const Page& page, RasterSize size, FontShelf& fonts,
               const std::function<void(std::span<const std::uint32_t>)>& take_row);

}  // namespace caxton
