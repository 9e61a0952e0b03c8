/// Any SVG drawing, reduced by librsvg and Cairo to plain paths: no styles, units, arcs or text are left.
/// Cairo hands out the paths that it is given only as a file, so the drawing is written as SVG and read
/// again.
#pragma once

#include <map>
#include <vector>

#include "graphics/bitmap.hpp"
#include "graphics/svg_drawing.hpp"

namespace caxton {

struct SvgElement {
  std::string name;
  std::map<std::string, std::string, std::less<>> attributes;  ///< With those of its `style`.
  std::vector<SvgElement> children;

  [[nodiscard]] std::string_view operator[](std::string_view attribute) const {
    const auto found = attributes.find(attribute);
    return found == attributes.end() ? std::string_view() : found->second;
  }
};

[[nodiscard]] double svg_number(std::string_view text, double otherwise);
/// The numbers of "matrix(1,0,0,1,0,0)", "rgb(0%, 50%, 0%)" or "1,2".
[[nodiscard]] std::vector<double> svg_numbers(std::string_view text);

/// Fitted into a square of this side, and without its filters.
Result<SvgElement, Fault> plain_svg(World& world, std::string_view svg, double side);

/// Drawn on white, with all its effects.
Result<Pixels, Fault> svg_pixels(SvgDrawing& drawing, int width, int height);

}  // namespace caxton
