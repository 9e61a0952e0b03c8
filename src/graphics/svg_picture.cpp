#include "graphics/svg_picture.hpp"

#include <cmath>

#include <algorithm>
#include "base/strings.hpp"
#include "graphics/path.hpp"
#include "graphics/plain_svg.hpp"

namespace caxton {
namespace {

/// Points spread evenly over the inside of a path, or its own points if it is too thin to hold any.
std::vector<Point> samples_of(const Path& path) {
  constexpr int steps = 16;
  const Rect bounds = bounds_of(path);
  std::vector<Point> samples;
  for (int row = 0; row < steps; ++row) {
    for (int column = 0; column < steps; ++column) {
      const Point point{bounds.left + bounds.width() * (column + 0.5) / steps,
                        bounds.top + bounds.height() * (row + 0.5) / steps};
      if (encloses(path, Path().move_to(point))) samples.push_back(point);
    }
  }
  return samples.empty() ? std::vector<Point>(path.points.begin(), path.points.end()) : samples;
}

/// Where a point falls among a gradient's stops, from 0 to 1. Cairo writes gradients in user space.
double gradient_offset(const SvgElement& gradient, Point point) {
  if (const std::vector<double> m = svg_numbers(gradient["gradientTransform"]); m.size() == 6) {
    const double determinant = m[0] * m[3] - m[1] * m[2];
    const Point moved{point.x - m[4], point.y - m[5]};
    point = {(m[3] * moved.x - m[2] * moved.y) / determinant,
             (m[0] * moved.y - m[1] * moved.x) / determinant};
  }
  const auto number = [&](std::string_view name) { return svg_number(gradient[name], 0); };
  double offset = 0;
  if (gradient.name == "radialGradient") {
    offset = std::hypot(point.x - number("cx"), point.y - number("cy")) / number("r");
  } else {
    const Point axis{number("x2") - number("x1"), number("y2") - number("y1")};
    offset = ((point.x - number("x1")) * axis.x + (point.y - number("y1")) * axis.y) /
             (axis.x * axis.x + axis.y * axis.y);
  }
  if (!std::isfinite(offset)) return 1;
  if (gradient["spreadMethod"] == "repeat") return offset - std::floor(offset);
  if (gradient["spreadMethod"] == "reflect") return std::abs(std::remainder(offset, 2));
  return std::clamp(offset, 0.0, 1.0);
}

/// How much of the shape each stop of the gradient colours. The shares add up to 1.
std::vector<double> shares_of_stops(const SvgElement& gradient, const Path& path) {
  std::vector<double> stops;
  stops.reserve(gradient.children.size());
  for (const SvgElement& stop : gradient.children) stops.push_back(svg_number(stop["offset"], 0));
  std::vector<double> shares(stops.size());
  if (stops.empty()) return shares;
  const std::vector<Point> samples = samples_of(path);
  for (const Point point : samples) {
    const double offset = gradient_offset(gradient, point);
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(stops, offset) - stops.begin());
    const std::size_t low = std::max<std::size_t>(next, 1) - 1;
    const std::size_t high = std::min(next, stops.size() - 1);
    const double part = low == high ? 0 : (offset - stops[low]) / (stops[high] - stops[low]);
    shares[low] += (1 - part) / static_cast<double>(samples.size());
    shares[high] += part / static_cast<double>(samples.size());
  }
  return shares;
}

/// The transforms from an element outwards, and how much of it shows.
struct SvgContext {
  std::vector<std::vector<double>> matrices;
  double opacity = 1;
  std::vector<Path> clips;

  [[nodiscard]] Point of(Point point) const {
    for (const std::vector<double>& m : matrices)
      point = {m[0] * point.x + m[2] * point.y + m[4], m[1] * point.x + m[3] * point.y + m[5]};
    return point;
  }
  [[nodiscard]] double scale() const {
    double area = 1;
    for (const std::vector<double>& m : matrices) area *= m[0] * m[3] - m[1] * m[2];
    return std::sqrt(std::abs(area));
  }
};

/// Cairo writes only M, L, C and Z, with spaces round them, and a move after each Z.
Path svg_path(const SvgElement& element, const SvgContext& context) {
  const auto length = [&](std::string_view name) { return svg_number(element[name], 0); };
  Path path;
  if (element.name == "rect")
    path.rectangle({length("x"), length("y"), length("x") + length("width"), length("y") + length("height")});
  const std::vector<std::string_view> words = split_words(element["d"]);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto point = [&](std::size_t index) {
      const std::size_t x = at + 1 + 2 * index;
      return x + 1 < words.size() ? Point{svg_number(words[x], 0), svg_number(words[x + 1], 0)} : Point{};
    };
    if (words[at] == "M" && at + 3 < words.size()) path.move_to(point(0));
    if (path.verbs.empty()) continue;
    if (words[at] == "L") path.line_to(point(0));
    if (words[at] == "C") path.curve_to(point(0), point(1), point(2));
    if (words[at] == "Z") path.close();
  }
  for (Point& point : path.points) point = context.of(point);
  return path;
}

class SvgShapes {
 public:
  SvgShapes(const SvgElement& root, double side) : side_(side) {
    index(root);
    add(root, {});
  }

  std::vector<Shape> shapes;
  std::string_view obstacle;  ///< What shapes cannot show, if the drawing has any such thing.

 private:
  void index(const SvgElement& element) {
    if (!element["id"].empty()) by_id_[element["id"]] = &element;
    for (const SvgElement& child : element.children) index(child);
  }

  /// "url(#id)" or "#id"
  [[nodiscard]] const SvgElement* named(std::string_view reference) const {
    const std::vector<std::string_view> words = split_words(reference, "()#");
    const auto found = words.empty() ? by_id_.end() : by_id_.find(words.back());
    return found == by_id_.end() ? nullptr : found->second;
  }

  void add(const SvgElement& element, SvgContext context) {
    if (element.name == "defs") return;
    if (element.name == "image") obstacle = "a bitmap";
    if (auto matrix = svg_numbers(element["transform"]); matrix.size() == 6)
      context.matrices.insert(context.matrices.begin(), std::move(matrix));
    if (const SvgElement* clip = named(element["clip-path"]); clip != nullptr && !clip->children.empty())
      context.clips.push_back(svg_path(clip->children.front(), context));
    if (const SvgElement* mask = named(element["mask"])) {
      // A layer's opacity comes as a mask of one rectangle.
      while (mask->children.size() == 1) mask = mask->children.data();
      if (mask->name != "rect") obstacle = "a mask";
      context.opacity *= svg_number((*mask)["fill-opacity"], 1);
    }
    if (element.name == "path" || element.name == "rect") add_shape(element, context);
    if (const SvgElement* used = named(element["xlink:href"]); used != nullptr && element.name == "use") {
      context.matrices.insert(context.matrices.begin(),
                              {1, 0, 0, 1, svg_number(element["x"], 0), svg_number(element["y"], 0)});
      add(*used, context);
    }
    for (const SvgElement& child : element.children) add(child, context);
  }

  void add_shape(const SvgElement& element, const SvgContext& context) {
    Shape shape{svg_path(element, context)};
    if (shape.path.verbs.empty()) return;
    if (is_clipped(shape.path, context)) obstacle = "a clipping path";
    const auto ink = [&](const std::string& part) {
      const double opacity = context.opacity * svg_number(element[part + "-opacity"], 1);
      const bool covers = opacity >= 1 && !element[part].starts_with("url");
      return ink_of(element[part], opacity, covers ? white_ink : ink_under(bounds_of(shape.path).centre()),
                    element);
    };
    shape.fill = ink("fill");
    shape.even_odd = element["fill-rule"] == "evenodd";
    if (const auto pen = ink("stroke")) {
      shape.stroke = {*pen, svg_number(element["stroke-width"], 1) * context.scale(),
                      element["stroke-linejoin"] == "round" || element["stroke-linecap"] == "round",
                      svg_numbers(element["stroke-dasharray"])};
      for (Points& dash : shape.stroke->dashes) dash *= context.scale();
    }
    if (shape.fill || shape.stroke) shapes.push_back(std::move(shape));
  }

  /// Cairo clips every layer to its bounds, so only a clip that cuts into a shape within the picture counts.
  [[nodiscard]] bool is_clipped(const Path& path, const SvgContext& context) const {
    const Point middle = bounds_of(path).centre();
    Path ends;
    path.for_each([&](Path::Verb verb, const Point* at) {
      if (verb == Path::Verb::Close) return;
      const Point end = at[Path::points_in(verb) - 1];
      ends.move_to(Point{std::clamp(end.x, 1.0, side_ - 1), std::clamp(end.y, 1.0, side_ - 1)} * 0.99 +
                   middle * 0.01);
    });
    return std::ranges::any_of(
        context.clips, [&](const Path& clip) { return !clip.points.empty() && !encloses(clip, ends); });
  }

  [[nodiscard]] Ink ink_under(Point point) const {
    Ink ink = white_ink;
    for (const Shape& shape : shapes) {
      if (shape.fill && encloses(shape.path, Path().move_to(point))) ink = *shape.fill;
    }
    return ink;
  }

  std::optional<Ink> ink_of(std::string_view paint, double opacity, Ink under, const SvgElement& painted) {
    constexpr double faintest = 0.05;
    if (paint.empty() || paint == "none" || opacity < faintest) return std::nullopt;
    if (const std::vector<double> parts = svg_numbers(paint); paint.starts_with("rgb") && parts.size() == 3) {
      const auto level = [&](std::size_t index) {
        return static_cast<std::uint8_t>(std::lround(parts[index] * 2.55));
      };
      return mixed(under, {level(0), level(1), level(2)}, opacity);
    }
    const SvgElement* gradient = named(paint);
    if (gradient == nullptr || !gradient->name.ends_with("Gradient")) {
      obstacle = "a pattern";
      return std::nullopt;
    }
    Ink mean = under;
    double total = 0;
    const std::vector<double> shares = shares_of_stops(*gradient, svg_path(painted, {}));
    for (std::size_t index = 0; index < shares.size(); ++index) {
      if (shares[index] <= 0) continue;
      const SvgElement& stop = gradient->children[index];
      const auto own =
          ink_of(stop["stop-color"], opacity * svg_number(stop["stop-opacity"], 1), under, painted);
      total += shares[index];
      mean = mixed(mean, own.value_or(under), shares[index] / total);
    }
    return mean;
  }

  double side_;
  std::map<std::string_view, const SvgElement*> by_id_;
};

}  // namespace

Result<std::vector<Shape>, Fault> read_svg_picture(World& world, std::string_view svg, double side) {
  const auto root = plain_svg(world, svg, side);
  if (!root) return root.error();
  SvgShapes picture(*root, side);
  if (!picture.obstacle.empty()) {
    return Fault{Code::BadValue,
                 {},
                 "it uses " + std::string(picture.obstacle) + ", which Caxton cannot draw",
                 "in a drawing program, turn it into plain paths"};
  }
  if (picture.shapes.empty())
    return Fault{Code::BadValue, {}, "it draws nothing", "check that a browser shows it"};
  return std::move(picture.shapes);
}

}  // namespace caxton
