/// Finished pages as plain items. Lengths are points; y grows downwards from the top left corner.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "display/path.hpp"

namespace caxton {

struct Ink {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  bool operator==(const Ink&) const = default;
};

inline constexpr Ink black_ink{0, 0, 0};
inline constexpr Ink white_ink{255, 255, 255};

struct Stroke {
  Ink ink;
  Points width = 1;
  bool round = false;  ///< Its ends and corners.
  std::vector<Points> dashes;
};

struct Shape {
  Path path;
  std::optional<Ink> fill;
  std::optional<Stroke> stroke;
};

struct FontFile {
  std::string path;
  int index = 0;  ///< Of the face in the file.
  bool operator==(const FontFile&) const = default;
};

struct Glyph {
  std::uint32_t id = 0;
  Point at;  ///< On the baseline.
};

/// So many bytes of a run's text are shown by so many of its glyphs.
struct Cluster {
  std::uint16_t bytes = 0;
  std::uint16_t glyphs = 0;
};

struct GlyphRun {
  std::shared_ptr<const FontFile> font;
  Points size = 0;
  Ink ink;
  std::vector<Glyph> glyphs;
  std::string text;
  std::vector<Cluster> clusters;
};

/// A place that links and bookmarks can name.
struct Anchor {
  std::string name;
  Point at;
};

struct Link {
  Rect area;
  std::string anchor;
};

struct Group;

using DisplayItem = std::variant<Shape, GlyphRun, Anchor, Link, Group>;

/// Items with an origin of their own. The items are shared, so placing a group copies nothing.
struct Group {
  std::shared_ptr<const std::vector<DisplayItem>> items;
  Point at;
  double scale = 1;
  bool upside_down = false;  ///< Turned half round about `at`.
};

/// A group of `items` with its origin at `at`.
[[nodiscard]] Group grouped(std::vector<DisplayItem> items, Point at = {});

struct Page {
  Size size;
  std::vector<DisplayItem> items;
  std::string title;        ///< For those who cannot see it.
  std::string description;  ///< The same, at length.
};

struct Bookmark {
  std::string title;
  std::string anchor;
  int level = 0;
};

struct Pages {
  std::vector<Page> pages;
  std::vector<Bookmark> bookmarks;
  std::string title;
  std::string author;
  std::string subject;
};

}  // namespace caxton
