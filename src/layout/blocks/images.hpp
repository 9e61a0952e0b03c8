/// An author's images: each file read once, and set at its size over its caption.
#pragma once

#include <map>

#include "graphics/picture.hpp"
#include "layout/flow/vbox.hpp"
#include "layout/typography.hpp"

namespace caxton {

class Images {
 public:
  /// `diagnostics` must outlive it.
  Images(World& world, Diagnostics& diagnostics) : world_(world), diagnostics_(diagnostics) {}

  /// Null if there is no file, or if it cannot be read, which is reported once.
  [[nodiscard]] const Picture* find(const ImageFile& file);
  /// The width that it asks for in a column of this width. Without one of its own it is set at 300 dpi, or as
  /// wide as the column if that is less.
  [[nodiscard]] Points wanted_width(const ImageNode& image, Points column);
  /// No larger than `room`, and aligned in its width. Notes a resolution that is too low for print.
  [[nodiscard]] VBox set(const ImageNode& image, Points width, Size room,
                         Alignment alignment = Alignment::Centre);

 private:
  World& world_;
  Diagnostics& diagnostics_;
  std::map<const std::string*, std::optional<Picture>> pictures_;
  std::set<std::pair<const Source*, std::uint32_t>> noted_;
};

/// With its caption, in the middle of a column.
[[nodiscard]] Galley set_image(const ImageNode& image, Size room, Images& images, Typography& type);

}  // namespace caxton
