/// Points, rectangles and outlines.
#pragma once

#include <cstdint>
#include <vector>

#include "base/length.hpp"

namespace caxton {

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
};

/// Filled by the non-zero winding rule.
struct Path {
  enum class Verb : std::uint8_t { Move, Line, Curve, Close };
  std::vector<Verb> verbs;
  std::vector<Point> points;  ///< One for a move or a line, three for a curve.

  Path& move_to(Point to) { return add(Verb::Move, {to}); }
  Path& line_to(Point to) { return add(Verb::Line, {to}); }
  Path& curve_to(Point first, Point second, Point to) { return add(Verb::Curve, {first, second, to}); }
  Path& close() { return add(Verb::Close, {}); }
  Path& rectangle(Rect r) {
    return move_to({r.left, r.top})
        .line_to({r.right, r.top})
        .line_to({r.right, r.bottom})
        .line_to({r.left, r.bottom})
        .close();
  }

 private:
  Path& add(Verb verb, std::initializer_list<Point> added) {
    verbs.push_back(verb);
    points.insert(points.end(), added);
    return *this;
  }
};

}  // namespace caxton
