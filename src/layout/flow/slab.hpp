/// What pages are made of: strips of finished matter that are stacked into columns and never cut.
#pragma once

#include <functional>
#include <span>

#include "base/source.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

/// Something that is settled only when every slab has its page.
struct Marker {
  enum class Kind : std::uint8_t {
    Anchor,       ///< Gives this place the name.
    PageNumber,   ///< The named anchor's page number ends here, on this baseline.
    Solutions,    ///< The page says where the named answer is.
    Opening,      ///< A title opens the page, and the name is the running head from here on.
    Description,  ///< The name is a diagram in words, for those who cannot see the page.
    Unnumbered,   ///< The page has no running head or foot.
  };
  Kind kind = Kind::Anchor;
  std::string name;
  Point at;
};

/// Its origin is at its top left.
struct Slab {
  Points height = 0;
  Points space = 0;    ///< Above it, unless it is at the top of a column.
  Points stretch = 0;  ///< How far that space may grow, so that columns end level.
  bool keep = false;   ///< In the same column as the next.
  std::vector<DisplayItem> items;
  std::vector<Marker> markers;
  Span origin;  ///< What to blame if it is too large.
  /// For a figure: the same again but lower by so much, if it can give that much.
  std::function<std::optional<Slab>(Points)> lowered;

  /// Draws `other` with its origin at `at`, and grows to hold it.
  void place(Slab other, Point at, double scale = 1);
  /// Places `other` at the bottom, with its space above it.
  void stack(Slab other, Points left = 0);
  void fill(Rect area, Ink ink);
  /// A rule along the inside of `area`.
  void frame(Rect area, Points thickness, Ink ink);
  /// Dots on the line `y`, at whole steps from the origin so that those of other rows line up.
  void dots(Points left, Points right, Points y, Points step, Ink ink);
  void mark(Marker::Kind kind, std::string name, Point at = {}) {
    markers.push_back({kind, std::move(name), at});
  }
};

using Galley = std::vector<Slab>;

/// Without the space above the first.
[[nodiscard]] Points height_of(std::span<const Slab> slabs);
/// One slab with the first one's space and the last one's keep.
[[nodiscard]] Slab stacked(Galley slabs);
[[nodiscard]] Slab rule(Points width, Points thickness, Ink ink, Points space = 0);
[[nodiscard]] Slab upside_down(Slab slab, Points width);
/// Scaled down about its top centre, if it is taller than `height`.
[[nodiscard]] Slab shrunk_to(Slab slab, Points width, Points height);

/// Adds `more`, with at least `space` above it.
void append(Galley& galley, Galley more, Points space = 0, Points stretch = 0);
/// Holds all of the galley together, and to what follows.
[[nodiscard]] Galley kept(Galley galley);
[[nodiscard]] Galley moved_right(Galley galley, Points by);
[[nodiscard]] Galley galley_of(Slab slab);

}  // namespace caxton
