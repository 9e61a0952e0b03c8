#include "render/svg/svg_shape.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "render/numbers.hpp"

namespace caxton {
namespace {

/// Writes each step from the last, in the shortest command that says it.
class SvgPathData {
 public:
  explicit SvgPathData(std::string& out) : out_(out) {}

  void operator()(Path::Verb verb, const Point* points) {
    std::array<Hundredths, 3> to;
    const int count = Path::points_in(verb);
    for (int index = 0; index < count; ++index) to[index] = Hundredths::of(points[index]) - at_;
    const bool smooth = verb == last_verb_ && to[0] == onward_;
    switch (verb) {
      case Path::Verb::Move: command('m', {to[0].x, to[0].y}); break;
      case Path::Verb::Line: line(to[0]); break;
      case Path::Verb::Quadratic:
        smooth ? command('t', {to[1].x, to[1].y}) : command('q', {to[0].x, to[0].y, to[1].x, to[1].y});
        break;
      case Path::Verb::Curve:
        smooth ? command('s', {to[1].x, to[1].y, to[2].x, to[2].y})
               : command('c', {to[0].x, to[0].y, to[1].x, to[1].y, to[2].x, to[2].y});
        break;
      case Path::Verb::Close: command('z', {}); break;
    }
    if (count > 1) onward_ = to[count - 1] - to[count - 2];
    at_ = count == 0 ? start_ : Hundredths::of(points[count - 1]);
    if (verb == Path::Verb::Move) start_ = at_;
    last_verb_ = verb;
  }

 private:
  void line(Hundredths to) {
    if (to.y == 0) {
      command('h', {to.x});
    } else if (to.x == 0) {
      command('v', {to.y});
    } else {
      command('l', {to.x, to.y});
    }
  }

  /// A repeated letter is left out, but for a move, which would then mean a line.
  void command(char letter, std::initializer_list<std::int64_t> values) {
    if (letter != last_letter_ || letter == 'm') out_ += letter;
    last_letter_ = letter;
    for (const std::int64_t value : values) {
      if (value >= 0 && is_digit(out_.back())) out_ += ' ';
      append_fixed<2>(out_, value);
    }
  }

  std::string& out_;
  Hundredths at_;
  Hundredths start_;
  Hundredths onward_;  ///< From the last curve's last control point to its end.
  Path::Verb last_verb_ = Path::Verb::Close;
  char last_letter_ = 0;
};

std::string svg_colour(Ink ink) {
  if (ink.red % 17 == 0 && ink.green % 17 == 0 && ink.blue % 17 == 0)
    return fmt::format("#{:x}{:x}{:x}", ink.red / 17, ink.green / 17, ink.blue / 17);
  return fmt::format("#{:02x}{:02x}{:02x}", ink.red, ink.green, ink.blue);
}

}  // namespace

std::string svg_attributes(const Shape& shape) {
  std::string out = " d=\"";
  shape.path.for_each(SvgPathData(out));
  out += '"';
  if (shape.fill != black_ink) out += " fill=\"" + (shape.fill ? svg_colour(*shape.fill) : "none") + '"';
  if (shape.even_odd) out += " fill-rule=\"evenodd\"";
  if (!shape.stroke) return out;
  const Stroke& stroke = *shape.stroke;
  out += " stroke=\"" + svg_colour(stroke.ink) + "\" stroke-width=\"" + numbers_text({stroke.width}) + '"';
  if (stroke.round) out += " stroke-linejoin=\"round\"";
  const auto& verbs = shape.path.verbs;
  const bool has_ends = !stroke.dashes.empty() || std::ranges::count(verbs, Path::Verb::Move) !=
                                                      std::ranges::count(verbs, Path::Verb::Close);
  if (stroke.round && has_ends) out += " stroke-linecap=\"round\"";
  if (stroke.dashes.empty()) return out;
  out += " stroke-dasharray=\"";
  for (const Points dash : stroke.dashes) out += numbers_text({dash}) + ' ';
  out.back() = '"';
  return out;
}

}  // namespace caxton
