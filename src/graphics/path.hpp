/// Points, rectangles and outlines.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/length.hpp"

namespace caxton {

constexpr std::int64_t nearest_whole(double value) {
  return static_cast<std::int64_t>(value < 0 ? value - 0.5 : value + 0.5);
}

struct Point {
  Points x = 0;
  Points y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  bool operator==(const Point&) const = default;
};

struct Size {
  Points width = 0;
  Points height = 0;
};

struct Rect {
  Points left = 0;
  Points top = 0;
  Points right = 0;
  Points bottom = 0;

  static constexpr Rect between(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  }
  [[nodiscard]] constexpr Points width() const { return right - left; }
  [[nodiscard]] constexpr Points height() const { return bottom - top; }
  [[nodiscard]] constexpr Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  [[nodiscard]] constexpr Rect grown(Points by) const {
    return {left - by, top - by, right + by, bottom + by};
  }
  /// The smallest rectangle that holds both.
  [[nodiscard]] constexpr Rect with(Rect other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
};

struct Path {
  enum class Verb : std::uint8_t { Move, Line, Quadratic, Curve, Close };
  std::vector<Verb> verbs;
  std::vector<Point> points;  ///< One for a move or a line, two for a quadratic, three for a curve.

  Path& move_to(Point to) { return add(Verb::Move, {to}); }
  Path& line_to(Point to) { return add(Verb::Line, {to}); }
  Path& quadratic_to(Point control, Point to) { return add(Verb::Quadratic, {control, to}); }
  Path& curve_to(Point first, Point second, Point to) { return add(Verb::Curve, {first, second, to}); }
  Path& close() { return add(Verb::Close, {}); }
  Path& rectangle(Rect r) {
    return move_to({r.left, r.top})
        .line_to({r.right, r.top})
        .line_to({r.right, r.bottom})
        .line_to({r.left, r.bottom})
        .close();
  }
  Path& circle(Point centre, Points radius);
  Path& polygon(const std::vector<Point>& corners);
  /// Adds `other`, scaled about its origin and then moved.
  Path& append(const Path& other, Point offset = {}, double scale = 1);

  /// Calls `visit(verb, first_point)` for each step.
  template <class Visitor>
  void for_each(Visitor visit) const {
    const Point* next = points.data();
    for (const Verb verb : verbs) {
      visit(verb, next);
      next += points_in(verb);
    }
  }
  static constexpr int points_in(Verb verb) {
    return verb == Verb::Close ? 0 : verb == Verb::Curve ? 3 : verb == Verb::Quadratic ? 2 : 1;
  }

 private:
  Path& add(Verb verb, std::initializer_list<Point> added) {
    verbs.push_back(verb);
    for (const Point point : added) points.push_back(point);
    return *this;
  }
};

/// Holds the control points too, so it may be a little larger than the ink.
[[nodiscard]] Rect bounds_of(const Path& path);
/// The same outline for a format that has only cubic curves.
[[nodiscard]] Path without_quadratics(const Path& path);
/// One path for each move.
[[nodiscard]] std::vector<Path> contours_of(const Path& path);
/// A polygon with few corners that stays within `tolerance` of a closed contour.
[[nodiscard]] Path roughened(const Path& contour, double tolerance);
/// Roughly what a contour encloses: positive if it runs clockwise on the page.
[[nodiscard]] double signed_area(const Path& contour);
/// Whether all points of `inner` are inside `contour`, taking its curves as the lines between their points.
[[nodiscard]] bool encloses(const Path& contour, const Path& inner);

}  // namespace caxton
