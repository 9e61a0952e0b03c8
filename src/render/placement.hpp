/// Where the items of a group land on the page.
#pragma once

#include "graphics/display_list.hpp"

namespace caxton {

/// A half turn is a negative scale.
constexpr double signed_scale(const Group& group) { return group.upside_down ? -group.scale : group.scale; }

struct PagePlacement {
  Point origin;
  double scale = 1;

  [[nodiscard]] constexpr Point of(Point point) const { return origin + point * scale; }
  [[nodiscard]] constexpr Rect of(Rect area) const {
    return Rect::between(of(Point{area.left, area.top}), of(Point{area.right, area.bottom}));
  }
  [[nodiscard]] constexpr PagePlacement inside(Point at, double factor) const {
    return {of(at), scale * factor};
  }
};

}  // namespace caxton
