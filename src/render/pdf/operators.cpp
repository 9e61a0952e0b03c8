#include "render/pdf/operators.hpp"

#include "render/numbers.hpp"

namespace caxton {

void Operators::paint(const Shape& shape, Point offset) {
  if (shape.path.verbs.empty() || (!shape.fill && !shape.stroke)) return;
  if (shape.fill) fill_with(*shape.fill);
  if (shape.stroke) stroke_with(*shape.stroke);
  trace(shape.path, offset);
  text += !shape.fill ? 'S' : shape.stroke ? 'B' : 'f';
  if (shape.fill && shape.even_odd) text += '*';
  text += '\n';
}

void Operators::stamp(std::size_t symbol, Point at, double scale) {
  transform(at, scale);
  text += "/S";
  append_fixed<0>(text, static_cast<std::int64_t>(symbol));
  text += " Do Q\n";
}

void Operators::enter(Point at, double scale) {
  saved_.push_back(state_);
  transform(at, scale);
  text += '\n';
}

void Operators::leave() {
  state_ = std::move(saved_.back());
  saved_.pop_back();
  text += "Q\n";
}

void Operators::turn_over(Point top_left) {
  text +=
      "1 0 0 -1 " + numbers_text<3>({top_left.x, top_left.y}) + " cm " + numbers_text({mitre_limit}) + " M\n";
}

void Operators::fill_with(Ink fill) {
  if (state_.fill != fill) ink(fill, "g\n", "rg\n");
  state_.fill = fill;
}

void Operators::stroke_with(const Stroke& stroke) {
  const std::optional<Stroke>& old = state_.stroke;
  if (!old || old->ink != stroke.ink) ink(stroke.ink, "G\n", "RG\n");
  if (!old || old->width != stroke.width) {
    operand(stroke.width);
    text += "w\n";
  }
  if (!old || old->round != stroke.round) text += stroke.round ? "1 J 1 j\n" : "0 J 0 j\n";
  if (!old || old->dashes != stroke.dashes) {
    text += '[';
    for (const Points dash : stroke.dashes) operand(dash);
    text += "]0 d\n";
  }
  state_.stroke = stroke;
}

/// A grey is never written as three colours, which a press would print with four inks.
void Operators::ink(Ink ink, const char* grey, const char* colour) {
  const bool is_grey = ink.red == ink.green && ink.green == ink.blue;
  for (const std::uint8_t part : {ink.red, ink.green, ink.blue}) {
    append_number<3>(text, part / 255.0);
    text += ' ';
    if (is_grey) break;
  }
  text += is_grey ? grey : colour;
}

void Operators::trace(const Path& path, Point offset) {
  if (std::ranges::find(path.verbs, Path::Verb::Quadratic) != path.verbs.end()) {
    trace(without_quadratics(path), offset);
    return;
  }
  path.for_each([&](Path::Verb verb, const Point* at) {
    for (int index = 0; index < Path::points_in(verb); ++index) {
      operand(at[index].x + offset.x);
      operand(at[index].y + offset.y);
    }
    text += verb == Path::Verb::Move    ? 'm'
            : verb == Path::Verb::Line  ? 'l'
            : verb == Path::Verb::Curve ? 'c'
                                        : 'h';
    text += '\n';
  });
}

void Operators::transform(Point at, double scale) {
  if (scale == 1) {
    text += "q 1 0 0 1 ";
  } else {
    text += "q " + numbers_text<7>({scale, 0, 0, scale}) + ' ';
  }
  operand(at.x);
  operand(at.y);
  text += "cm";
}

void Operators::operand(double value) {
  append_number(text, value);
  text += ' ';
}

}  // namespace caxton
