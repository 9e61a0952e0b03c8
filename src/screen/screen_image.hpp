/// An author's image as a file that any browser or reader can show.
#pragma once

#include "base/world.hpp"
#include "document/figure_options.hpp"
#include "graphics/bitmap.hpp"

namespace caxton {

/// A drawing becomes a PNG, so that no script or outside address in it reaches a reader. Nothing if the file
/// cannot be read, which is reported.
[[nodiscard]] std::optional<Bitmap> screen_image(World& world, const ImageFile& file,
                                                 Diagnostics& diagnostics);

}  // namespace caxton
