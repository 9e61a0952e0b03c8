#include "display/path.hpp"

namespace caxton {

Path& Path::circle(Point centre, Points radius) {
  constexpr double pull = 0.5523;  // Makes a cubic curve follow a quarter circle.
  Point from{radius, 0};
  move_to(centre + from);
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point to{-from.y, from.x};
    curve_to(centre + from + to * pull, centre + to + from * pull, centre + to);
    from = to;
  }
  return close();
}

Path& Path::polygon(const std::vector<Point>& corners) {
  for (const Point& corner : corners) add(&corner == corners.data() ? Verb::Move : Verb::Line, {corner});
  return close();
}

Path& Path::append(const Path& other, Point offset, double scale) {
  verbs.insert(verbs.end(), other.verbs.begin(), other.verbs.end());
  for (const Point point : other.points) points.push_back(point * scale + offset);
  return *this;
}

Rect bounds_of(const Path& path) {
  if (path.points.empty()) return {};
  Rect bounds = Rect::between(path.points.front(), path.points.front());
  for (const Point point : path.points) bounds = bounds.with(Rect::between(point, point));
  return bounds;
}

Path without_quadratics(const Path& path) {
  Path cubic;
  path.for_each([&](Path::Verb verb, const Point* at) {
    if (verb == Path::Verb::Quadratic) {
      const Point pulled = at[0] * (2.0 / 3);
      cubic.curve_to(cubic.points.back() * (1.0 / 3) + pulled, at[1] * (1.0 / 3) + pulled, at[1]);
    } else {
      cubic.verbs.push_back(verb);
      cubic.points.insert(cubic.points.end(), at, at + Path::points_in(verb));
    }
  });
  return cubic;
}

std::vector<Path> contours_of(const Path& path) {
  std::vector<Path> contours;
  path.for_each([&](Path::Verb verb, const Point* at) {
    if (verb == Path::Verb::Move || contours.empty()) contours.emplace_back();
    contours.back().verbs.push_back(verb);
    contours.back().points.insert(contours.back().points.end(), at, at + Path::points_in(verb));
  });
  return contours;
}

double signed_area(const Path& contour) {
  double twice = 0;
  for (std::size_t index = 0; index < contour.points.size(); ++index) {
    const Point from = contour.points[index];
    const Point to = contour.points[(index + 1) % contour.points.size()];
    twice += from.x * to.y - to.x * from.y;
  }
  return twice / 2;
}

bool encloses(const Path& contour, const Path& inner) {
  return std::ranges::all_of(inner.points, [&](Point point) {
    bool inside = false;
    Point from = contour.points.back();
    for (const Point to : contour.points) {
      const bool crosses = (from.y > point.y) != (to.y > point.y);
      if (crosses && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
        inside = !inside;
      from = to;
    }
    return inside;
  });
}

}  // namespace caxton
