#include "diagram/pieces/piece_set.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/suggestions.hpp"
#include "graphics/font_outlines.hpp"
#include "graphics/svg_picture.hpp"
#include "text/font.hpp"

namespace caxton {
namespace {

constexpr double kings_height = 840;
constexpr double widest_piece = 880;
/// A white piece has a heavy outside, to stand out from the hatching, and light lines within, to stay white
/// at small sizes.
constexpr double white_pieces_outer_weight = 24;

/// The white fill ends under the outline, so it can be a polygon, which takes far fewer bytes than curves.
constexpr double core_inset = 22;

struct PiecesFont {
  FontFile file;
  double inner_weight = 0;
};

Result<PiecesFont, Fault> font_of_pieces(World& world, const PieceSource& source) {
  if (source.kind == PieceSource::Kind::FontFile) {
    auto read = read_file(world, source.value, limits::image_bytes);
    const auto bytes = std::make_shared<const std::string>(read ? std::move(*read) : "");
    return PiecesFont{{.path = source.value, .bytes = *bytes, .owner = bytes}};
  }
  std::vector<std::string> built_in;
  for (const std::string_view line : split(embedded_text("fonts/piece-sets.txt").value_or(""), '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() < 3 || line.starts_with('#') ||
        built_in.emplace_back(words[0]) != lower_case(source.value))
      continue;
    const auto file = find_font_file(world, line.substr(range_of(words[2], line).begin));
    if (!file) return file.error();
    return PiecesFont{*file, parse_decimal(words[1]).value_or(0)};
  }
  if (const auto file = find_font_file(world, source.value)) return PiecesFont{*file};
  return Fault{Code::BadValue,
               {},
               in_quotes(source.value) + " is no piece set, installed font or folder",
               did_you_mean(source.value, built_in, "the built-in sets are " + listed(built_in, "and"))};
}

/// Takes the parts of a piece from three weights of one glyph. The contours that wind like the largest one,
/// and do not lie within it, are its outer edges.
PieceDrawing piece_of(const Path& outer, const Path& inner, const Path& core) {
  const std::vector<Path> cores = contours_of(core);
  const std::vector<Path> contours = contours_of(outer);
  const std::vector<Path> others = contours_of(inner);
  const Path& largest =
      *std::ranges::max_element(contours, {}, [](const Path& path) { return std::abs(signed_area(path)); });
  PieceDrawing piece{{Shape{{}, black_ink}}, {}, true, core_inset};
  for (std::size_t index = 0; index < contours.size(); ++index) {
    const Path& contour = contours[index];
    const bool outside = signed_area(contour) * signed_area(largest) > 0 &&
                         (&contour == &largest || !encloses(largest, contour));
    if (outside) piece.contour.append(in_whole_units(roughened(cores.at(index), core_inset / 4)));
    piece.shapes[0].path.append(outside ? contour : others.at(index));
  }
  return piece;
}

Result<ByPiece<PieceDrawing>, Fault> pieces_from_font(World& world, const PieceSource& source) {
  const auto file = font_of_pieces(world, source);
  if (!file) return file.error();
  auto font = FontOutlines::open(file->file);
  if (!font) return font.error();
  ByPiece<std::uint32_t> glyphs;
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
            "choose a font with the Unicode chess pieces, U+2654 to U+265F"};
      }
      glyphs[side][role] = *glyph;
      largest = {std::max(largest.width, bounds.width()), std::max(largest.height, bounds.height())};
    }
  }
  const double scale = std::min(kings_height / largest.height, widest_piece / largest.width);
  const double foot = (square_side + largest.height * scale) / 2;
  ByPiece<PieceDrawing> pieces;
  for (const Colour side : both_colours) {
    for (const Role role : all_roles) {
      const std::uint32_t glyph = glyphs[side][role];
      const Rect bounds = bounds_of(font->outline(glyph).path);
      const Point shift{square_middle.x - bounds.centre().x * scale, foot - bounds.bottom * scale};
      const auto weighted = [&](double weight) {
        return on_the_grid(Path().append(font->emboldened(glyph, weight / scale), shift, scale));
      };
      const double weight = side == Colour::White ? white_pieces_outer_weight : 0;
      const Path outer = weighted(weight);
      pieces[side][role] = piece_of(outer, side == Colour::White ? weighted(file->inner_weight) : outer,
                                    weighted(weight - core_inset));
    }
  }
  return pieces;
}

std::optional<ByPiece<PieceDrawing>> pieces_from_drawings(World& world, const PieceSource& source,
                                                          Diagnostics& diagnostics) {
  ByPiece<PieceDrawing> pieces;
  for (const Colour side : both_colours) {
    for (const Role role : all_roles) {
      const Source& file = *source.drawings[side][role];
      auto shapes = read_svg_picture(world, file.text(), square_side);
      if (!shapes) {
        const Fault& fault = shapes.error();
        diagnostics.error(fault.code, source.span, file.name() + ": " + fault.message, fault.help);
        return std::nullopt;
      }
      PieceDrawing& piece = pieces[side][role];
      piece.shapes = std::move(*shapes);
      for (Shape& shape : piece.shapes) {
        shape.path = in_whole_units(std::move(shape.path));
        for (const Path& part : contours_of(shape.path))
          piece.contour.append(part.verbs.back() == Path::Verb::Close ? in_whole_units(roughened(part, 6))
                                                                      : part);
        if (shape.stroke) piece.contour_width = std::max(piece.contour_width, shape.stroke->width);
      }
    }
  }
  return pieces;
}

}  // namespace

std::optional<ByPiece<PieceDrawing>> load_piece_set(World& world, const PieceSource& source,
                                                    Diagnostics& diagnostics) {
  if (source.kind == PieceSource::Kind::SvgFolder) return pieces_from_drawings(world, source, diagnostics);
  auto pieces = pieces_from_font(world, source);
  if (pieces) return std::move(*pieces);
  diagnostics.add(pieces.error(), source.span);
  return std::nullopt;
}

std::shared_ptr<const Symbol> piece_symbol(const PieceDrawing& piece, double halo, Ink halo_ink) {
  std::vector<DisplayItem> items;
  const bool at_once = piece.hollow && halo > 0 && halo_ink == white_ink;
  if (halo > 0) {
    items.emplace_back(Shape{piece.contour, at_once ? std::optional(white_ink) : std::nullopt,
                             Stroke{halo_ink, piece.contour_width + 2 * halo, true}});
  }
  if (piece.hollow && !at_once) items.emplace_back(Shape{piece.contour, white_ink});
  items.insert(items.end(), piece.shapes.begin(), piece.shapes.end());
  return symbol_of(std::move(items));
}

}  // namespace caxton
