#include "render/eps/eps.hpp"

#include <cairo-ps.h>
#include <fmt/format.h>

#include <cmath>
#include <set>

#include "base/handle.hpp"
#include "base/overloaded.hpp"
#include "base/unicode.hpp"
#include "render/cairo/surface.hpp"
#include "render/numbers.hpp"
#include "render/pdf/operators.hpp"

namespace caxton {
namespace {

/// PDF's operators. PostScript has one ink where PDF has two, so F and K choose them, and each level of `q`
/// has a dictionary to hold its own.
constexpr std::string_view operator_definitions = R"(/q{gsave 2 dict begin}bind def/Q{end grestore}bind def
/cm{6 array astore concat}bind def/Do{load exec}bind def
/m/moveto load def/l/lineto load def/c/curveto load def/h/closepath load def
/w/setlinewidth load def/J/setlinecap load def/j/setlinejoin load def
/d/setdash load def/M/setmiterlimit load def
/grey{[exch/setgray load]cvx}bind def/colour{[4 1 roll/setrgbcolor load]cvx}bind def
/g{grey/F exch def}bind def/rg{colour/F exch def}bind def
/G{grey/K exch def}bind def/RG{colour/K exch def}bind def 0 g 0 G
/f{F fill}bind def/f*{F eofill}bind def/S{K stroke}bind def
/B{gsave f grestore S}bind def/B*{gsave f* grestore S}bind def
)";

/// A header comment is one short line of ASCII.
std::string eps_comment_text(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::string plain;
  for (std::size_t at = 0; at < text.size() && plain.size() < longest;) {
    const char32_t character = next_character(text, at);
    if (character == '(' || character == ')' || character == '\\') plain += '\\';
    plain += character < ' ' ? ' ' : character > '~' ? '?' : static_cast<char>(character);
  }
  return "(" + plain + ")";
}

cairo_status_t append_bytes(void* file, const unsigned char* data, unsigned size) {
  static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(data), size);
  return CAIRO_STATUS_SUCCESS;
}

/// Cairo packs it as level 2 allows, in an EPS file of its own with a point for each pixel.
std::string eps_of(const Bitmap& bitmap) {
  std::string file;
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(
      cairo_ps_surface_create_for_stream(append_bytes, &file, bitmap.width, bitmap.height));
  cairo_ps_surface_set_eps(surface.get(), 1);
  cairo_ps_surface_restrict_to_level(surface.get(), CAIRO_PS_LEVEL_2);
  const Handle<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
  paint_surface(context.get(), surface_of(bitmap), {0, 0, 1.0 * bitmap.width, 1.0 * bitmap.height});
  cairo_surface_finish(surface.get());
  // It writes the time of day, and ignores `SOURCE_DATE_EPOCH`.
  if (const std::size_t at = file.find("%%CreationDate:"); at != std::string::npos)
    file.erase(at, file.find('\n', at) + 1 - at);
  return file;
}

/// One file after another. Each symbol is a procedure, whose text is made only once.
class EpsWriter {
 public:
  std::string file_of(const Page& page, std::string_view title, std::optional<std::int64_t> created) {
    const Size size = page.size;
    Drawing drawing;
    drawing.operators.turn_over({0, size.height});
    drawing.operators.paint({Path().rectangle({0, 0, size.width, size.height}), white_ink});
    add(page.items, drawing);
    std::string file = "%!PS-Adobe-3.0 EPSF-3.0\n%%Creator: Caxton\n";
    if (!title.empty()) file += "%%Title: " + eps_comment_text(title) + "\n";
    if (created) file += "%%CreationDate: " + date_text(*created, "%Y-%m-%dT%H:%M:%SZ") + "\n";
    // A bounding box is in whole points, and the page stands in its lower left corner.
    file += fmt::format("%%BoundingBox: 0 0 {:.0f} {:.0f}\n%%HiResBoundingBox: {}\n",
                        std::ceil(size.width - 0.001), std::ceil(size.height - 0.001),
                        numbers_text<3>({0, 0, size.width, size.height}));
    file += "%%LanguageLevel: 2\n%%DocumentData: Clean7Bit\n%%Pages: 1\n%%EndComments\n%%BeginProlog\n";
    file.append("100 dict begin\n").append(operator_definitions);
    for (const std::size_t number : drawing.calls) file += procedures_[number];
    file.append("%%EndProlog\n%%Page: 1 1\nq\n").append(drawing.operators.text);
    return file.append("Q showpage\n%%Trailer\nend\n%%EOF\n");
  }

 private:
  struct Drawing {
    Operators operators;
    std::set<std::size_t> calls;  ///< The procedures that it needs, through others too.
  };
  struct Procedure {
    std::optional<std::size_t> number;  ///< None if it is too long to be one.
    std::set<std::size_t> calls;
  };

  void add(const std::vector<DisplayItem>& items, Drawing& drawing) {
    const Overloaded add_item{[&](const Shape& shape) { drawing.operators.paint(shape); },
                              [&](const GlyphRun& run) { add(fonts_.outlined(run), drawing); },
                              [](const Anchor&) {}, [](const Link&) {},
                              [&](const auto& other) { add(other, drawing); }};
    for (const DisplayItem& item : items) std::visit(add_item, item);
  }

  void add(const Group& group, Drawing& drawing) {
    drawing.operators.enter(group.at, signed_scale(group));
    add(*group.items, drawing);
    drawing.operators.leave();
  }

  void add(const Stamp& stamp, Drawing& drawing) {
    const Procedure& procedure = procedure_of(*stamp.symbol);
    if (!procedure.number)
      return add(Group{{stamp.symbol, &stamp.symbol->items}, stamp.at, stamp.scale}, drawing);
    if (drawing.calls.insert(*procedure.number).second)
      drawing.calls.insert(procedure.calls.begin(), procedure.calls.end());
    drawing.operators.stamp(*procedure.number, stamp.at, stamp.scale);
  }

  void add(const Raster& raster, Drawing& drawing) {
    const Bitmap& bitmap = *raster.bitmap;
    std::string& image = images_[&bitmap];
    if (image.empty()) image = eps_of(bitmap);
    const Rect& area = raster.area;
    drawing.operators.text += fmt::format(
        "q/before save def/showpage{{}}def {} cm\n%%BeginDocument: image.eps\n{}%%EndDocument\n"
        "before restore Q\n",
        numbers_text<7>(
            {area.width() / bitmap.width, 0, 0, -area.height() / bitmap.height, area.left, area.bottom}),
        image);
  }

  const Procedure& procedure_of(const Symbol& symbol) {
    constexpr std::size_t most_bytes = 100'000;  // A procedure has at most 65,535 words.
    if (const auto known = symbols_.find(&symbol); known != symbols_.end()) return known->second;
    Drawing drawing;
    add(symbol.items, drawing);
    Procedure procedure{{}, std::move(drawing.calls)};
    if (drawing.operators.text.size() <= most_bytes) {
      procedure.number = procedures_.size();
      procedures_.push_back(fmt::format("/S{}{{\n{}}}def\n", procedures_.size(), drawing.operators.text));
    }
    return symbols_.emplace(&symbol, std::move(procedure)).first->second;
  }

  OutlineCache fonts_;
  std::unordered_map<const Symbol*, Procedure> symbols_;
  std::vector<std::string> procedures_;
  std::unordered_map<const Bitmap*, std::string> images_;
};

}  // namespace

std::vector<std::string> draw_eps(const Pages& pages, const DrawOptions& options) {
  EpsWriter writer;
  std::vector<std::string> files;
  files.reserve(pages.pages.size());
  for (const Page& page : pages.pages)
    files.push_back(writer.file_of(page, page.title.empty() ? pages.title : page.title, options.created));
  return files;
}

}  // namespace caxton
