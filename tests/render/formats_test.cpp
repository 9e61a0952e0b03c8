#include <set>

#include "base/fatal_error.hpp"
#include "graphics/qr_code.hpp"
#include "render/numbers.hpp"
#include "render/samples.hpp"
#include "render/svg/svg_shape.hpp"
#include "support/about.hpp"

namespace caxton::test {
namespace {

TEST_CASE("numbers are short") {
  CHECK(numbers_text({0, 1, -1, 0.5, -0.05, 10, 100.25, -0.004, 0.999, 120.1}) ==
        "0 1 -1 .5 -.05 10 100.25 0 1 120.1");
}

TEST_CASE("SVG paths use the shortest commands") {
  Path path;
  path.move_to({10, 10}).line_to({20, 10}).line_to({20, 5.5}).quadratic_to({21, 6.5}, {22, 5.5});
  path.quadratic_to({23, 4.5}, {24, 5.5})
      .line_to({25, 6.5})
      .line_to({27, 8.5})
      .close()
      .move_to({11, 12})
      .move_to({12, 12});
  CHECK(svg_attributes({path, black_ink}) == R"( d="m10 10h10v-4.5q1 1 2 0t2 0l1 1 2 2zm1 2m1 0")");
}

TEST_CASE("every format gives the same bytes twice, and bears a date only when asked") {
  for (const auto& [word, format] : format_words) {
    ABOUT(word);
    const auto files = draw(sample_pages(), {format, 72});
    CHECK(files->size() == (format == Format::Pdf ? 1 : 2));
    CHECK(*files == *draw(sample_pages(), {.format = format, .dpi = 72, .jobs = 2}));
    CHECK(times_in(files->front(), "Creation") == 0);
    if (format != Format::Svg)
      CHECK(times_in(drawn(sample_pages(), {.format = format, .dpi = 72, .created = 1'700'000'000}), "2023") >
            0);
  }
}

TEST_CASE("an SVG keeps text as text, needs no font, and shares no id with another") {
  const Scratch scratch;
  const auto files = draw(sample_pages(), {Format::Svg});
  scratch.write("a.svg", files->front());
  printed_by(scratch, "rsvg-convert a.svg -o a.png");
  CHECK(times_in(files->front(), "<title>A &lt;title&gt; &amp; more</title>") == 1);
  CHECK(times_in(files->front(), "width=\"70.556mm\"") == 1);
  std::set<std::string> ids;
  for (const std::string& file : *files) {
    CHECK(times_in(file, "<text") + times_in(file, "\x01") == 0);
    for (std::size_t at = 0; (at = file.find(" id=\"", at)) != std::string::npos;) {
      at += 5;
      const std::string id = file.substr(at, file.find('"', at) - at);
      CHECK(ids.insert(id).second);
      CHECK(times_in(file, "\"#" + id + '"') > 0);
    }
  }
  CHECK(ids.size() > 10);
}

TEST_CASE("an EPS file states its exact size") {
  const Scratch scratch;
  Pages pages = sample_pages();
  pages.pages[0].size = {200.25, 100};
  pages.pages[0].title = "One\n) showpage";
  const std::string eps = drawn(pages, {Format::Eps});
  CHECK(times_in(eps, "%%BoundingBox: 0 0 201 100\n") == 1);
  CHECK(times_in(eps, "%%HiResBoundingBox: 0 0 200.25 100\n") == 1);
  CHECK(times_in(eps, "%%LanguageLevel: 2\n") == 1);
  CHECK(times_in(eps, "%%Title: (One \\) showpage)\n") == 1);
  scratch.write("a.eps", eps);
  CHECK(times_in(printed_by(scratch, "gs -q -dEPSCrop -o - -sDEVICE=inkcov a.eps"), "CMYK OK") == 1);
}

TEST_CASE("a bitmap that stands twice is in its place in each format, and once in an SVG file") {
  const Scratch scratch;
  const auto bitmap = std::make_shared<const Bitmap>(
      bitmap_of({1, 8, 1, std::string(4, '\0') + std::string(4, '\x80')}, Bitmap::Format::Png));
  const Shape after{Path().rectangle({0, 90, 10, 100}), black_ink};
  const Pages pages{
      {Page{{100, 100}, {Raster{bitmap, {10, 10, 30, 50}}, Raster{bitmap, {50, 50, 90, 90}}, after}}}};
  for (const auto& [word, format] : format_words)
    scratch.write("a." + std::string(word), drawn(pages, {format, 72}));
  CHECK(times_in(scratch.read("a.svg"), "base64") == 1);
  printed_by(
      scratch,
      "rsvg-convert -d 72 -p 72 a.svg -o svg.png && gs -q -dEPSCrop -sDEVICE=png16m -r72 -o eps.png a.eps");
  for (const char* file : {"a.png", "svg.png", "eps.png"}) {
    ABOUT(file);
    const Pixels pixels = pixels_of(*read_bitmap(scratch.read(file)));
    const auto shade = [&](int x, int y) { return (pixels.at(y * pixels.width + x).red + 32) / 64; };
    CHECK(std::array{shade(20, 15), shade(20, 45), shade(70, 55), shade(70, 85), shade(40, 40),
                     shade(5, 95)} == std::array{0, 2, 0, 2, 4, 0});
  }
}

TEST_CASE("an EPS file defines a symbol once, unless it is too long for a procedure") {
  const Scratch scratch;
  for (const int corners : {10, 15'000}) {
    Path path;
    for (int corner = 0; corner < corners; ++corner) path.rectangle({0, 0, 10, 10});
    const auto symbol = symbol_of({Shape{path, black_ink}});
    const std::string eps = drawn({{Page{{40, 10}, {Stamp{symbol}, Stamp{symbol, {20, 0}}}}}}, {Format::Eps});
    CHECK(times_in(eps, "\n0 0 m\n10 0 l") == (corners == 10 ? corners : 2 * corners));
    scratch.write("a.eps", eps);
    printed_by(scratch, "gs -q -dEPSCrop -sDEVICE=pnggray -r72 -o a.png a.eps");
    const Pixels pixels = pixels_of(*read_bitmap(scratch.read("a.png")));
    CHECK(std::array{pixels.at(205), pixels.at(215), pixels.at(225)} ==
          std::array{black_ink, white_ink, black_ink});
  }
}

TEST_CASE("a PNG of few shades keeps each pixel of an odd width, and nothing of the page before") {
  for (const Ink ink : {Ink{0x77, 0x77, 0x77}, Ink{0x77, 0x22, 0xCC}}) {
    const Page page{{33, 2}, {Shape{Path().rectangle({32, 0, 33, 1}), ink}}};
    const Pixels pixels =
        pixels_of(*read_bitmap(drawn({{page}}, {.format = Format::Png, .dpi = 72, .few_shades = true})));
    for (std::size_t index = 0; index < pixels.count(); ++index)
      CHECK(pixels.at(index) == (index == 32 ? ink : white_ink));
    const DrawOptions options{.format = Format::Png, .dpi = 72, .few_shades = true};
    CHECK(draw({{Page{{90, 90}}, page}}, options)->back() == drawn({{page}}, options));
  }
}

TEST_CASE("a PNG records its resolution, and is grey where it can be") {
  const auto files = draw(sample_pages(), {Format::Png, 144});
  const auto big_endian = [](int value) {
    return std::string{0, 0, static_cast<char>(value >> 8), static_cast<char>(value)};
  };
  const std::string size = "IHDR" + big_endian(400) + big_endian(200) + '\x08';
  CHECK(times_in(files->at(0), size + '\2') == 1);
  CHECK(times_in(files->at(1), size + '\0') == 1);
  CHECK(times_in(files->at(0), "pHYs" + big_endian(5669) + big_endian(5669) + '\1') == 1);
}

TEST_CASE("a raster past the limit is refused, with a resolution that fits") {
  const auto poster = draw({{Page{{720, 720}}}}, {Format::Png, 1500});
  REQUIRE(!poster);
  CHECK(poster.error().code == Code::Limit);
  CHECK(times_in(poster.error().message, "200 megapixels") == 1);
  CHECK(times_in(poster.error().help, "--dpi 1412 ") == 1);
  CHECK(!draw({{Page{{7200, 1}}}}, {Format::Png, 400}));
}

TEST_CASE("a font that has gone ends the command in every format") {
  GlyphRun run = run_of("x", {10, 10});
  run.font = std::make_shared<const FontFile>(FontFile{"gone.otf"});
  for (const auto& [word, format] : format_words)
    CHECK_THROWS_AS(static_cast<void>(draw({{Page{{20, 20}, {run}}}}, {format})), FatalError);
}

TEST_CASE("a QR code scans") {
  const Scratch scratch;
  const std::string address = "https://lichess.org/analysis/6k1/5ppp/8/8/8/8/5PPP/3R2K1_w_-_-_0_1";
  Group code = *qr_code(address, 40);
  code.at = {5, 5};
  scratch.write("a.png", drawn({{Page{{50, 50}, {code}}}}, {Format::Png}));
  CHECK(run(scratch, "zbarimg -q --raw --nodbus a.png").out == address + "\n");
  CHECK(!qr_code(std::string(4000, 'x'), 40));
}

}  // namespace
}  // namespace caxton::test
