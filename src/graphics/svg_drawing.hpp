/// A user's SVG file, as the `World` has opened it.
#pragma once

#include "base/world.hpp"
#include "graphics/path.hpp"

struct _cairo;

namespace caxton {

class SvgDrawing {
 public:
  virtual ~SvgDrawing() = default;

  /// The size that it states, in CSS pixels, or else that of its view box, or else zero.
  [[nodiscard]] virtual Size size() = 0;
  virtual void drop_filters() = 0;
  [[nodiscard]] virtual std::optional<Fault> draw(_cairo* context, Size room) = 0;
};

[[nodiscard]] inline Fault unreadable_svg(std::string_view reason) {
  return {Code::BadValue,
          {},
          "it cannot be read as SVG" + (reason.empty() ? "" : ": " + std::string(reason)),
          "open it in a drawing program, and save it as plain SVG"};
}

}  // namespace caxton
