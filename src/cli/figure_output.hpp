/// What `diagram` and `figures` share: their options, and the way from a checked document to pictures.
#pragma once

#include "check/check_document.hpp"
#include "cli/command.hpp"
#include "layout/typeset.hpp"
#include "render/render.hpp"

namespace caxton {

/// `--format`, `--size`, `--view`, `--coordinates`, and those for the style and for drawing.
[[nodiscard]] std::vector<Parameter> figure_parameters();

/// The format is that of `--format` or `-o`, or else SVG.
[[nodiscard]] DrawOptions figure_draw_options(const Arguments& arguments);

/// Gives every item the size, view and coordinates that the call names.
void apply_figure_arguments(const Arguments& arguments, std::span<Item> items);

struct DrawnFigures {
  std::vector<Figure> figures;
  std::vector<std::string> files;  ///< The bytes of each.
};

/// Of no use if `examined` has errors afterwards.
[[nodiscard]] DrawnFigures draw_figures(Examined& examined, const DrawOptions& options);

}  // namespace caxton
