#include "diagram/pieces/piece_set.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/embedded.hpp"
#include "base/suggestions.hpp"
#include "graphics/font_outlines.hpp"
#include "graphics/svg_picture.hpp"
#include "text/font_map.hpp"

namespace caxton {
namespace {

constexpr double kings_height = 840;
constexpr double widest_man = 880;
/// A white man has a heavy outside, to stand out from the hatching, and light lines within, to stay white
/// when he is small.
constexpr double white_mens_outer_weight = 24;

/// His white fill ends under his ink, so it can be a polygon, which takes far fewer bytes than his curves.
constexpr double core_inset = 22;

struct MensFont {
  FontFile file;
  double inner_weight = 0;
};

Result<MensFont, Fault> font_of_men(const PieceSource& source) {
  if (source.kind == PieceSource::Kind::FontFile) return MensFont{{source.value}};
  std::vector<std::string> built_in;
  for (const std::string_view line : split(embedded_text("fonts/piece-sets.txt").value_or(""), '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() < 3 || line.starts_with('#') ||
        built_in.emplace_back(words[0]) != lower_case(source.value))
      continue;
    const auto file = find_font_file(line.substr(range_of(words[2], line).begin));
    if (!file) return file.error();
    return MensFont{*file, parse_decimal(words[1]).value_or(0)};
  }
  if (const auto file = find_font_file(source.value)) return MensFont{*file};
  return Fault{Code::BadValue,
               {},
               in_quotes(source.value) + " is no piece set, installed font or folder",
               did_you_mean(source.value, built_in, "the built-in sets are " + listed(built_in, "and"))};
}

/// Takes the parts of a man from three weights of one glyph. The contours that wind like the largest one, and
/// do not lie within it, are his outsides.
ManDrawing man_of(const Path& outer, const Path& inner, const Path& core) {
  const std::vector<Path> cores = contours_of(core);
  const std::vector<Path> contours = contours_of(outer);
  const std::vector<Path> others = contours_of(inner);
  const Path& largest =
      *std::ranges::max_element(contours, {}, [](const Path& path) { return std::abs(signed_area(path)); });
  ManDrawing man{{Shape{{}, black_ink}}, {}, true, core_inset};
  for (std::size_t index = 0; index < contours.size(); ++index) {
    const Path& contour = contours[index];
    const bool outside = signed_area(contour) * signed_area(largest) > 0 &&
                         (&contour == &largest || !encloses(largest, contour));
    if (outside) man.contour.append(in_whole_units(roughened(cores.at(index), core_inset / 4)));
    man.shapes[0].path.append(outside ? contour : others.at(index));
  }
  return man;
}

Result<ByMan<ManDrawing>, Fault> men_from_font(const PieceSource& source) {
  const auto file = font_of_men(source);
  if (!file) return file.error();
  auto font = FontOutlines::open(file->file);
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
      const std::uint32_t glyph = glyphs[side][role];
      const Rect bounds = bounds_of(font->outline(glyph).path);
      const Point shift{square_middle.x - bounds.centre().x * scale, foot - bounds.bottom * scale};
      const auto weighted = [&](double weight) {
        return on_the_grid(Path().append(font->emboldened(glyph, weight / scale), shift, scale));
      };
      const double weight = side == Colour::White ? white_mens_outer_weight : 0;
      const Path outer = weighted(weight);
      men[side][role] = man_of(outer, side == Colour::White ? weighted(file->inner_weight) : outer,
                               weighted(weight - core_inset));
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
        for (const Path& part : contours_of(shape.path))
          man.contour.append(part.verbs.back() == Path::Verb::Close ? in_whole_units(roughened(part, 6))
                                                                    : part);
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
  diagnostics.add(men.error(), source.span);
  return std::nullopt;
}

std::shared_ptr<const Symbol> man_symbol(const ManDrawing& man, double halo, Ink halo_ink) {
  std::vector<DisplayItem> items;
  const bool at_once = man.hollow && halo > 0 && halo_ink == white_ink;
  if (halo > 0) {
    items.emplace_back(Shape{man.contour, at_once ? std::optional(white_ink) : std::nullopt,
                             Stroke{halo_ink, man.contour_width + 2 * halo, true}});
  }
  if (man.hollow && !at_once) items.emplace_back(Shape{man.contour, white_ink});
  items.insert(items.end(), man.shapes.begin(), man.shapes.end());
  return symbol_of(std::move(items));
}

}  // namespace caxton
