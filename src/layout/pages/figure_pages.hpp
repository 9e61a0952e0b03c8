/// Each diagram of a document as a picture of its own, cropped tight.
#pragma once

#include "check/checked.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

struct Figure {
  std::string name;  ///< The item's id, with "-after", "-answer" or a frame's number if it has several.
  std::size_t item = 0;
  Setup position;
  /// Its title and description give away no more than the picture and the stipulation do.
  Page page;

  // Plain text, with moves in the document's notation.
  std::string title;
  std::string stipulation;
  std::string moves;  ///< Those that are printed under it.
  std::string caption;
  std::string source;
};

/// The items must have passed their checks. Two figures whose files would have one name, in any letter case,
/// are `duplicate-id`.
[[nodiscard]] std::vector<Figure> set_figures(const Document& document, const Checked& checked,
                                              Diagnostics& diagnostics);

}  // namespace caxton
