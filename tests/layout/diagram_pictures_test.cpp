// Diagrams and a page against the pictures in pictures/. With CAXTON_UPDATE_PICTURES set, those are written
// afresh.
#include <cairo.h>
#include <doctest/doctest.h>

#include <fstream>

#include "base/handle.hpp"
#include "layout/diagram_samples.hpp"
#include "layout/page_survey.hpp"
#include "render/render.hpp"
#include "support/process.hpp"

namespace caxton::test {
namespace {

constexpr int picture_width = 432;
constexpr Points picture_points = 144;
constexpr int picture_dpi = 216;

/// The mean red, green and blue of each block of pixels, which renderers agree on better than on pixels.
std::vector<double> block_means(const std::string& png) {
  constexpr int block = 12;
  const Handle<cairo_surface_t, cairo_surface_destroy> image(
      cairo_image_surface_create_from_png(png.c_str()));
  REQUIRE(std::abs(cairo_image_surface_get_width(image.get()) - picture_width) <= 1);
  const int across = picture_width / block;
  const int rows = (cairo_image_surface_get_height(image.get()) - 2) / block;
  const unsigned char* bytes = cairo_image_surface_get_data(image.get());
  const int stride = cairo_image_surface_get_stride(image.get());
  std::vector<double> means(static_cast<std::size_t>(rows * across * 3));
  for (int y = 0; y < rows * block; ++y) {
    for (int x = 0; x < picture_width; ++x) {
      for (int part = 0; part < 3; ++part)
        means[(y / block * across + x / block) * 3 + part] +=
            bytes[y * stride + x * 4 + part] / double{block * block};
    }
  }
  return means;
}

/// From 0 to 255. A missing dot, or a piece of another kind, gives more than 100.
double worst_difference(const std::string& first, const std::string& second) {
  const std::vector<double> a = block_means(first);
  const std::vector<double> b = block_means(second);
  double worst = 0;
  for (std::size_t index = 0; index < std::min(a.size(), b.size()); ++index)
    worst = std::max(worst, std::abs(a[index] - b[index]));
  return worst;
}

/// Of the scratch folder's a.png.
void check_against_reference(const std::string& name, const Scratch& scratch) {
  const std::string reference = project_path("tests/layout/pictures/" + name + ".png");
  if (std::getenv("CAXTON_UPDATE_PICTURES") != nullptr)
    std::ofstream(reference, std::ios::binary) << scratch.read("a.png");
  CHECK(worst_difference(reference, scratch.path("a.png")) < 20);
}

void check_picture(const std::string& name, const Diagram& diagram, const BoardStyle& style) {
  INFO(name);
  const Scratch scratch;
  Diagnostics diagnostics;
  const Pages pages = diagram_page(diagram, style, picture_points, diagnostics);
  for (const auto& [word, format] : format_words)
    scratch.write("a." + std::string(word), draw(pages, {format, picture_dpi})->front());
  check_against_reference(name, scratch);

  // Ghostscript thickens what it smooths, so it draws large and reduces.
  const Outcome others =
      run(scratch,
          "pdftocairo -png -singlefile -r 216 a.pdf pdf && rsvg-convert -d 216 -p 216 a.svg -o svg.png && "
          "gs -q -dEPSCrop -sDEVICE=png16m -r1296 -dDownScaleFactor=6 -o eps.png a.eps");
  REQUIRE(others.status == 0);
  for (const std::string other : {"pdf.png", "svg.png", "eps.png"}) {
    INFO(other);
    CHECK(worst_difference(scratch.path("a.png"), scratch.path(other)) < 45);
  }
}

TEST_CASE("diagrams look as they did, and alike in every format") {
  check_picture("signs",
                marked_diagram(italian_game,
                               {"arrow f3 g5", "arrow c4 f7", "arrow g1 g3 h3 dashed", "circle f7 h4",
                                "cross c6 a5", "dot h6", "box d2", "label b6 A", "label f6 1", "ghost n a3"}),
                {});
  Diagram areas = marked_diagram(
      italian_game, {"file d", "rank 7 red", "region f1 h3", "line a1 h8", "divider", "tint a4 a5 b5 green",
                     "reach c4", "edge top Black", "edge left Queen-side"});
  areas.coordinates = Coordinates::Algebraic;
  areas.turn = Colour::Black;
  check_picture("areas", areas,
                {.turn_sign = true,
                 .squares = SquareFill::Flat,
                 .light = {240, 228, 204},
                 .dark = Ink{185, 154, 114},
                 .frame = FrameKind::Single});
  Diagram corner = marked_diagram(italian_game);
  corner.coordinates = Coordinates::Descriptive;
  corner.bottom = Colour::Black;
  corner.crop = *parse_crop("b5 h8");
  check_picture("corner", corner, {.pieces = {.value = "freeserif"}});
  corner.coordinates = Coordinates::Squares;
  corner.crop = *parse_crop("a1 d2");
  check_picture("names", corner, {});
}

TEST_CASE("a page looks as it did") {
  const Survey sheet = survey(
      "title: Back Rank\npaper: 6x9in\nanswers: footer\nfields: [Name]\ncontent:\n- box: Give the King some "
      "air.\n- exercises: " +
      back_rank_mates(4, "caption: His own Pawns shut the King in."));
  const Scratch scratch;
  scratch.write("a.png", draw(sheet.set.pages, {Format::Png, picture_width / 6.0})->front());
  check_against_reference("page", scratch);
}

}  // namespace
}  // namespace caxton::test
