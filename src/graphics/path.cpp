#include "graphics/path.hpp"

#include <span>

namespace caxton {
namespace {

std::vector<Point> points_along(const Path& contour) {
  constexpr int steps = 6;
  std::vector<Point> line;
  without_quadratics(contour).for_each([&](Path::Verb verb, const Point* at) {
    if (verb != Path::Verb::Curve) {
      line.push_back(verb == Path::Verb::Close ? line.front() : *at);
      return;
    }
    const Point from = line.back();
    for (int step = 1; step <= steps; ++step) {
      const double t = 1.0 * step / steps;
      const double u = 1 - t;
      line.push_back(from * (u * u * u) + at[0] * (3 * u * u * t) + at[1] * (3 * u * t * t) +
                     at[2] * (t * t * t));
    }
  });
  return line;
}

/// The method of Ramer, Douglas and Peucker. The last point is not added.
void add_corners(std::span<const Point> line, double tolerance, std::vector<Point>& corners) {
  const Point chord = line.back() - line.front();
  const double squared = std::max(chord.x * chord.x + chord.y * chord.y, 1e-9);
  std::size_t farthest = 0;
  double most = tolerance * tolerance;
  for (std::size_t index = 1; index + 1 < line.size(); ++index) {
    const Point out = line[index] - line.front();
    const Point off = out - chord * std::clamp((out.x * chord.x + out.y * chord.y) / squared, 0.0, 1.0);
    if (const double distance = off.x * off.x + off.y * off.y; distance > most) {
      most = distance;
      farthest = index;
    }
  }
  if (farthest == 0) return corners.push_back(line.front());
  add_corners(line.first(farthest + 1), tolerance, corners);
  add_corners(line.subspan(farthest), tolerance, corners);
}

}  // namespace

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
  if (points.empty()) points.reserve(other.points.size());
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
  cubic.verbs.reserve(path.verbs.size());
  cubic.points.reserve(3 * path.verbs.size());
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

Path roughened(const Path& contour, double tolerance) {
  std::vector<Point> corners;
  add_corners(points_along(contour), tolerance, corners);
  return Path().polygon(corners);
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
