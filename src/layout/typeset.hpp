/// Lays content out as pages.
#pragma once

#include "base/world.hpp"
#include "content/content.hpp"
#include "document/template.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

struct Typeset {
  Pages pages;
  std::optional<Pages> answers;  ///< The key, where it is a file of its own.
  std::optional<Points> thinnest_board_line;
};

/// Reports `missing-glyph`, `overflow`, `low-resolution`, and images that cannot be read. The pages of a
/// cover come first, and have no folio.
[[nodiscard]] Typeset typeset(World& world, const Publication& publication, const Template& style,
                              Diagnostics& diagnostics);

struct Figure : StandaloneFigure {
  Page page;  ///< Cropped tight, with the alternative text as its title and description.
};

[[nodiscard]] std::vector<Figure> set_figures(World& world, std::vector<StandaloneFigure> figures,
                                              const Template& style, Diagnostics& diagnostics);

}  // namespace caxton
