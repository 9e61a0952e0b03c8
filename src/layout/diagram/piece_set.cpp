#include "layout/diagram/piece_set.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/embedded.hpp"
#include "display/font_outlines.hpp"
#include "display/svg_picture.hpp"
#include "text/font_list.hpp"

namespace caxton {
namespace {

constexpr double kings_height = 840;
constexpr double widest_man = 880;
constexpr double white_mens_extra_weight = 12;

Result<FontFile, Fault> font_of_men(const PieceSource& source) {
  if (source.kind == PieceSource::Kind::FontFile) return FontFile{source.value};
  std::vector<std::string> built_in;
  for (const std::string_view line : split(embedded_text("fonts/piece-sets.txt").value_or(""), '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t space = line.find(' ');
    if (built_in.emplace_back(line.substr(0, space)) == lower_case(source.value))
      return find_font_file(line.substr(space + 1));
  }
  auto file = find_font_file(source.value);
  if (file) return file;
  const auto nearest = nearest_word(source.value, built_in);
  return Fault{
      Code::BadValue,
      {},
      in_quotes(source.value) + " is no piece set, installed font or folder",
      nearest ? "did you mean \"" + *nearest + "\"?" : "the built-in sets are " + listed(built_in, "and")};
}

/// The contours that wind like the largest one are the outsides of a glyph's parts; the others are holes.
/// Those that lie within the largest add nothing.
Path silhouette_of(const Path& glyph) {
  const std::vector<Path> contours = contours_of(glyph);
  const Path& largest =
      *std::ranges::max_element(contours, {}, [](const Path& path) { return std::abs(signed_area(path)); });
  Path silhouette;
  for (const Path& contour : contours) {
    if (signed_area(contour) * signed_area(largest) > 0 &&
        (&contour == &largest || !encloses(largest, contour)))
      silhouette.append(contour);
  }
  return silhouette;
}

/// In whole units. A TrueType outline mostly joins its curves half way between their control points, which
/// SVG says in half the numbers, so those joins are kept exact.
Path on_the_grid(Path path) {
  const auto even = [](Point point) {
    return Point{2 * std::round(point.x / 2), 2 * std::round(point.y / 2)};
  };
  std::size_t at = 0;
  for (std::size_t step = 0; step < path.verbs.size(); at += Path::points_in(path.verbs[step++])) {
    if (path.verbs[step] != Path::Verb::Quadratic) continue;
    path.points[at] = even(path.points[at]);
    if (path.verbs[step - 1] != Path::Verb::Quadratic) continue;
    const Point middle = (path.points[at - 2] + path.points[at]) * 0.5;
    const Point off = middle - path.points[at - 1];
    if (std::hypot(off.x, off.y) < 3) path.points[at - 1] = middle;
  }
  return in_whole_units(std::move(path));
}

Result<ByMan<ManDrawing>, Fault> men_from_font(const PieceSource& source) {
  const auto file = font_of_men(source);
  if (!file) return file.error();
  auto font = FontOutlines::open(*file);
  if (!font) return font.error();
  ByMan<std::uint32_t> glyphs;
  Size largest;
  for (const Colour side : both_colours) {
    for (const Role role : all_roles) {
      const auto glyph = font->glyph_for(figurine_of({side, role}));
      const Rect bounds = glyph ? bounds_of(font->outline(*glyph).path) : Rect{};
      if (!glyph || bounds.width() <= 0 || bounds.height() <= 0) {
        return Fault{
            Code::MissingGlyph,
            {},
            fmt::format("{} has no {} {}", in_quotes(source.value), lower_case(name_of(side)), name_of(role)),
            "choose a font with the Unicode chess men, U+2654 to U+265F"};
      }
      glyphs[side][role] = *glyph;
      largest = {std::max(largest.width, bounds.width()), std::max(largest.height, bounds.height())};
    }
  }
  const double scale = std::min(kings_height / largest.height, widest_man / largest.width);
  const double foot = (square_side + largest.height * scale) / 2;
  ByMan<ManDrawing> men;
  for (const Colour side : both_colours) {
    for (const Role role : all_roles) {
      const double extra = side == Colour::White ? white_mens_extra_weight : 0;
      const Path outline = font->emboldened(glyphs[side][role], extra / scale);
      const Rect bounds = bounds_of(outline);
      const Point shift{square_middle.x - bounds.centre().x * scale,
                        foot + extra / 2 - bounds.bottom * scale};
      const Path path = on_the_grid(Path().append(outline, shift, scale));
      men[side][role] = {{Shape{path, black_ink}}, silhouette_of(path), true};
    }
  }
  return men;
}

std::optional<ByMan<ManDrawing>> men_from_drawings(const PieceSource& source, Diagnostics& diagnostics) {
  ByMan<ManDrawing> men;
  for (const Colour side : both_colours) {
    for (const Role role : all_roles) {
      const Source& file = *source.drawings[side][role];
      auto shapes = read_svg_picture(file.text(), square_side);
      if (!shapes) {
        const Fault& fault = shapes.error();
        diagnostics.error(fault.code, source.span, file.name() + ": " + fault.message, fault.help);
        return std::nullopt;
      }
      ManDrawing& man = men[side][role];
      man.shapes = std::move(*shapes);
      for (Shape& shape : man.shapes) {
        shape.path = in_whole_units(std::move(shape.path));
        man.contour.append(shape.path);
        if (shape.stroke) man.contour_width = std::max(man.contour_width, shape.stroke->width);
      }
    }
  }
  return men;
}

}  // namespace

std::optional<ByMan<ManDrawing>> load_piece_set(const PieceSource& source, Diagnostics& diagnostics) {
  if (source.kind == PieceSource::Kind::SvgFolder) return men_from_drawings(source, diagnostics);
  auto men = men_from_font(source);
  if (men) return std::move(*men);
  diagnostics.error(men.error().code, source.span, men.error().message, men.error().help);
  return std::nullopt;
}

std::shared_ptr<const Symbol> man_symbol(const ManDrawing& man, double halo, Ink halo_ink) {
  std::vector<DisplayItem> items;
  const bool at_once = man.hollow && halo > 0 && halo_ink == white_ink;
  if (halo > 0) {
    // A halo shows only where it ends the hatching, so a polygon will do, and is far smaller than the curves.
    Path rough;
    for (const Path& contour : contours_of(man.contour))
      rough.append(contour.verbs.back() == Path::Verb::Close ? roughened(contour, halo / 8) : contour);
    items.emplace_back(Shape{in_whole_units(std::move(rough)),
                             at_once ? std::optional(white_ink) : std::nullopt,
                             Stroke{halo_ink, man.contour_width + 2 * halo, true}});
  }
  if (man.hollow && !at_once) items.emplace_back(Shape{man.contour, white_ink});
  items.insert(items.end(), man.shapes.begin(), man.shapes.end());
  return symbol_of(std::move(items));
}

}  // namespace caxton
