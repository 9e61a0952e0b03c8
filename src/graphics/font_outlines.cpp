#include "graphics/font_outlines.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_CID_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H

#include <cmath>

#include "base/handle.hpp"

namespace caxton {
namespace {

/// Outlines are enlarged so much before FreeType, which counts in integers, works on them.
constexpr FT_Fixed outline_fineness = 16;

/// `std::round` without the call.
double whole(double value) {
  return std::abs(value) < 1e15 ? static_cast<double>(nearest_whole(value)) : value;
}

struct OutlinePen {
  Path path;
  double scale;

  static OutlinePen& of(void* pen) { return *static_cast<OutlinePen*>(pen); }
  [[nodiscard]] Point at(const FT_Vector* point) const {
    return {static_cast<double>(point->x) * scale, static_cast<double>(-point->y) * scale};
  }
  void end_contour() {
    if (!path.verbs.empty()) path.close();
  }
};

constexpr FT_Outline_Funcs outline_steps{
    [](const FT_Vector* to, void* user) {
      OutlinePen& pen = OutlinePen::of(user);
      pen.end_contour();
      pen.path.move_to(pen.at(to));
      return 0;
    },
    [](const FT_Vector* to, void* user) {
      OutlinePen& pen = OutlinePen::of(user);
      pen.path.line_to(pen.at(to));
      return 0;
    },
    [](const FT_Vector* control, const FT_Vector* to, void* user) {
      OutlinePen& pen = OutlinePen::of(user);
      pen.path.quadratic_to(pen.at(control), pen.at(to));
      return 0;
    },
    [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* user) {
      OutlinePen& pen = OutlinePen::of(user);
      pen.path.curve_to(pen.at(first), pen.at(second), pen.at(to));
      return 0;
    },
    0,
    0,
};

}  // namespace

struct FontOutlines::Face {
  std::shared_ptr<const void> bytes;
  Handle<FT_LibraryRec_, FT_Done_FreeType> library;
  Handle<FT_FaceRec_, FT_Done_Face> face;

  [[nodiscard]] double scaled(FT_Pos length) const {
    return static_cast<double>(length) * outline_em / face->units_per_EM;
  }

  [[nodiscard]] Outline load(std::uint32_t glyph, double weight) const {
    if (FT_Load_Glyph(face.get(), glyph, FT_LOAD_NO_SCALE) != 0) return {};
    const FT_GlyphSlot slot = face->glyph;
    OutlinePen pen{{}, scaled(1) / outline_fineness};
    if (slot->format == FT_GLYPH_FORMAT_OUTLINE) {
      const FT_Matrix enlarge{outline_fineness << 16, 0, 0, outline_fineness << 16};
      FT_Outline_Transform(&slot->outline, &enlarge);
      if (const FT_Pos strength = std::lround(weight / pen.scale); strength != 0) {
        // FreeType keeps the left and the bottom where they were.
        FT_Outline_Embolden(&slot->outline, strength);
        FT_Outline_Translate(&slot->outline, -strength / 2, -strength / 2);
      }
      pen.path.verbs.reserve(slot->outline.n_points + 2 * slot->outline.n_contours);
      pen.path.points.reserve(2 * slot->outline.n_points);
      FT_Outline_Decompose(&slot->outline, &outline_steps, &pen);
      pen.end_contour();
    }
    return {std::move(pen.path), std::round(scaled(slot->metrics.horiAdvance))};
  }
};

Result<FontOutlines, Fault> FontOutlines::open(const FontFile& file) {
  auto opened = std::make_unique<Face>();
  opened->bytes = file.owner;
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  if (FT_Init_FreeType(&library) == 0) opened->library.reset(library);
  if (library != nullptr &&
      FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.bytes.data()),
                         static_cast<FT_Long>(file.bytes.size()), file.index, &face) == 0)
    opened->face.reset(face);
  if (face == nullptr || !FT_IS_SCALABLE(face) || face->units_per_EM == 0) {
    return Fault{Code::File,
                 {},
                 file.path + " cannot be read as a font with outlines",
                 "use a TrueType or OpenType font"};
  }
  std::vector<FT_Fixed> axes;
  axes.reserve(file.axes.size());
  for (const float axis : file.axes) axes.push_back(std::lround(axis * 0x10000));
  if (!axes.empty()) FT_Set_Var_Design_Coordinates(face, static_cast<FT_UInt>(axes.size()), axes.data());
  return FontOutlines(std::move(opened));
}

FontOutlines::FontOutlines(std::unique_ptr<Face> face) : face_(std::move(face)) {}
FontOutlines::FontOutlines(FontOutlines&& other) noexcept = default;
FontOutlines& FontOutlines::operator=(FontOutlines&& other) noexcept = default;
FontOutlines::~FontOutlines() = default;

std::optional<std::uint32_t> FontOutlines::glyph_for(char32_t character) const {
  const FT_UInt glyph = FT_Get_Char_Index(face_->face.get(), character);
  return glyph == 0 ? std::nullopt : std::optional(glyph);
}

const Outline& FontOutlines::outline(std::uint32_t glyph) {
  const auto [entry, added] = outlines_.try_emplace(glyph);
  if (added) {
    entry->second = face_->load(glyph, 0);
    entry->second.path = in_whole_units(std::move(entry->second.path));
  }
  return entry->second;
}

Path FontOutlines::emboldened(std::uint32_t glyph, double weight) { return face_->load(glyph, weight).path; }

std::uint32_t FontOutlines::cid_of(std::uint32_t glyph) const {
  FT_UInt cid = 0;
  return FT_Get_CID_From_Glyph_Index(face_->face.get(), glyph, &cid) == 0 ? cid : glyph;
}

std::string FontOutlines::postscript_name() const {
  const char* name = FT_Get_Postscript_Name(face_->face.get());
  return name == nullptr ? "" : name;
}

bool FontOutlines::italic() const { return (face_->face->style_flags & FT_STYLE_FLAG_ITALIC) != 0; }

std::pair<double, double> FontOutlines::ascent_and_descent() const {
  return {face_->scaled(face_->face->ascender), std::abs(face_->scaled(face_->face->descender))};
}

Path in_whole_units(Path path) {
  for (Point& point : path.points) point = {whole(point.x), whole(point.y)};
  return path;
}

Path on_the_grid(Path path) {
  const auto even = [](Point point) { return Point{2 * whole(point.x / 2), 2 * whole(point.y / 2)}; };
  std::size_t at = 0;
  for (std::size_t step = 0; step < path.verbs.size(); at += Path::points_in(path.verbs[step++])) {
    if (path.verbs[step] != Path::Verb::Quadratic) continue;
    path.points[at] = even(path.points[at]);
    if (path.verbs[step - 1] != Path::Verb::Quadratic) continue;
    const Point middle = (path.points[at - 2] + path.points[at]) * 0.5;
    const Point off = middle - path.points[at - 1];
    if (off.x * off.x + off.y * off.y < 9) path.points[at - 1] = middle;
  }
  return in_whole_units(std::move(path));
}

}  // namespace caxton
