#include <nlohmann/json.hpp>

#include "render/samples.hpp"
#include "support/machine.hpp"
#include "text/paragraph.hpp"

namespace caxton::test {
namespace {

TEST_CASE("a PDF is sound, and holds its metadata, bookmarks and links") {
  const Scratch scratch;
  const std::string pdf = drawn(sample_pages(), {.created = 86'400});
  scratch.write("a.pdf", pdf);
  printed_by(
      scratch,
      "qpdf --check a.pdf && pdftoppm -r 20 a.pdf a && gs -q -dPDFSTOPONERROR -sDEVICE=nullpage -o x a.pdf");
  const std::string facts = printed_by(scratch, "pdfinfo -isodates a.pdf");
  for (const char* fact : {"Mate (in) \\ 𝄞", "Réti", "1970-01-02T00:00:00Z", "200 x 100 pts"})
    CHECK(times_in(facts, fact) > 0);

  const auto outlines =
      nlohmann::json::parse(printed_by(scratch, "qpdf --json --json-key=outlines a.pdf"))["outlines"];
  REQUIRE(outlines.size() == 1);
  CHECK(outlines[0]["title"] == "Один");
  CHECK(outlines[0]["kids"][0]["title"] == "Two)");
  CHECK(outlines[0]["kids"][0]["destpageposfrom1"] == 2);
  CHECK(times_in(pdf, "/Subtype/Link") == 2);
  CHECK(times_in(pdf, "/Rect[10 68 60 80]") == 1);
  CHECK(times_in(pdf, "/XYZ 10 80 null") == 2);
  CHECK(times_in(pdf, "(https://example.org/a%20b%28c%29)") == 1);
  CHECK(times_in(pdf, "/Subtype/Form") == 1);
}

TEST_CASE("text in a PDF reads back as it was given") {
  const Scratch scratch;
  GlyphRun ligature = run_of("ﬁt", {10, 20});
  ligature.text = "fit";
  ligature.clusters = {{2, 1}, {1, 1}};
  GlyphRun capitals = run_of("TOT", {10, 40});
  capitals.text = "Tot";
  GlyphRun split = run_of("ae", {10, 60});
  split.text = "æ";
  split.clusters = {{2, 2}};
  GlyphRun leader = run_of("....", {10, 80});
  leader.text.clear();
  leader.clusters.clear();
  Page page{{400, 300}, {ligature, capitals, split, leader, run_of("♞", {10, 100}, "Noto Sans Symbols 2")}};
  std::string expected = "fit\nTot\næ\n♞\n";
  // Their glyph numbers include the bytes that a PDF string must escape.
  for (const auto& [first, last] :
       {std::pair{U'!', U'O'}, {U'P', U'~'}, {U'À', U'ÿ'}, {U'А', U'я'}, {U'α', U'ω'}}) {
    std::string line;
    for (char32_t character = first; character <= last; ++character) line += to_utf8(character);
    page.items.emplace_back(
        run_of(line, {10, 20.0 * static_cast<double>(page.items.size() + 1)}, "Old Standard"));
    expected += line + "\n";
  }
  page.size.width = 600;
  scratch.write("a.pdf", drawn({{page}}, {}));
  CHECK(printed_by(scratch, "pdftotext -raw -nopgbrk a.pdf - | grep .") == expected);
  const std::string fonts = printed_by(scratch, "pdffonts a.pdf");
  CHECK(times_in(fonts, "yes yes yes") == 3);
  CHECK(times_in(fonts, "CID Type 0C") == 1);
  CHECK(times_in(fonts, "CID TrueType") == 2);
}

TEST_CASE("a variable font is drawn in its bold, alike in PDF and in PNG") {
  const Scratch scratch;
  FontSet fonts(machine(), "");
  const auto ink = [&](bool bold, Format format) {
    const TextStyle style{&fonts.typeface("Inter", {bold}), 40};
    const Page page{{200, 60}, {grouped(Paragraph({{"Hamlet", style}}).set({200}).at(0).items, {5, 45})}};
    scratch.write(format == Format::Pdf ? "a.pdf" : "a.png", drawn({{page}}, {format, 288}));
    scratch.write("a.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='60'>"
                  "<image href='a.png' width='200' height='60'/></svg>");
    if (format == Format::Png) printed_by(scratch, "rsvg-convert -f pdf a.svg -o a.pdf");
    return std::stod(
        printed_by(scratch, R"(pdftoppm -gray -scale-to 800 a.pdf | tr -cd '\000-\177' | wc -c)"));
  };
  CHECK(ink(true, Format::Pdf) > 1.4 * ink(false, Format::Pdf));
  CHECK(ink(true, Format::Png) == doctest::Approx(ink(true, Format::Pdf)).epsilon(0.1));
}

TEST_CASE("a PDF for print has page boxes, black ink only, no hairline and no link") {
  const Scratch scratch;
  scratch.write("a.pdf", drawn(sample_pages(), {.print = true, .bleed = 9}));
  printed_by(scratch, "qpdf --check a.pdf");
  const std::string boxes = printed_by(scratch, "pdfinfo -box a.pdf | tr -s ' '");
  CHECK(times_in(boxes, "MediaBox: 0.00 0.00 218.00 118.00") == 1);
  CHECK(times_in(boxes, "BleedBox: 0.00 0.00 218.00 118.00") == 1);
  CHECK(times_in(boxes, "TrimBox: 9.00 9.00 209.00 109.00") == 1);
  CHECK(times_in(printed_by(scratch, "gs -q -o - -sDEVICE=inkcov a.pdf"), " 0.00000  0.00000  0.00000 ") ==
        2);

  const std::string plain = printed_by(scratch, "qpdf --qdf a.pdf - | tr -d '\\000'");
  for (const char* banned : {" rg\n", " RG\n", "/Annots", "/Outlines", "/Group", "/SMask", "/ExtGState"})
    CHECK(times_in(plain, banned) == 0);
  CHECK(times_in(plain, "\n.25 w\n") == 1);
  CHECK(times_in(plain, "\n2.83 w\n") == 1);  // In the disc that is stamped at a tenth of its size.
  CHECK(times_in(plain, "-9 -9 m\n209 -9 l\n209 8 l\n") == 1);
}

}  // namespace
}  // namespace caxton::test
