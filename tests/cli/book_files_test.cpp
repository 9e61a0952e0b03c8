#include "cli/quizzes.hpp"
#include "support/about.hpp"

namespace caxton::test {
namespace {

/// Writes red.png and red.jpg, 200 pixels square, and red.svg.
void write_images(const Scratch& scratch) {
  scratch.write("red.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">
                              <rect width="200" height="200" fill="red"/></svg>)");
  output_of(scratch,
            "rsvg-convert red.svg -o red.png; rsvg-convert -f pdf red.svg -o red.pdf; "
            "pdftoppm -jpeg -singlefile -scale-to 200 red.pdf red");
}

TEST_CASE("images are drawn in every format, turn grey for print, and get a note when they are coarse") {
  const Scratch scratch;
  write_images(scratch);
  for (const std::string file : {"red.png", "red.jpg", "red.svg"}) {
    ABOUT(file);
    scratch.write("a.yaml",
                  "content: [image: {file: " + file + ", width: 2in, alt: Red., caption: A square.}]");
    const Outcome outcome = run(scratch, "caxton build a.yaml --strict");
    CHECK(outcome.status == 0);
    CHECK(mentions(outcome.err, "100 dpi") == (file != "red.svg"));
    const std::string inks = " && gs -q -o - -sDEVICE=inkcov out/a.pdf";
    CHECK(!mentions(output_of(scratch, "qpdf --check out/a.pdf" + inks), "0.00000  0.00000  0.00000"));
    CHECK(mentions(output_of(scratch, "caxton build a.yaml --print" + inks), "0.00000  0.00000  0.00000"));
    output_of(scratch,
              "for f in svg png eps; do caxton build a.yaml -o a.$f; done; rsvg-convert a.svg -o b.png");
  }
}

TEST_CASE("an image that is damaged, missing or outside the root is an error with its place") {
  const Scratch scratch;
  write_images(scratch);
  output_of(scratch, "mkdir in; for f in png jpg svg; do head -c 100 red.$f > in/cut.$f; done");
  for (const std::string file : {"cut.png", "cut.jpg", "cut.svg", "none.png", "../red.png"}) {
    scratch.write("in/a.yaml", "content:\n- image: {file: " + file + "}\n");
    for (const std::string command : {"check", "build"}) {
      const Outcome outcome = run(scratch, "caxton " + command + " in/a.yaml");
      INFO(file, " ", command, outcome.out, outcome.err);
      CHECK(outcome.status != 0);
      CHECK(mentions(outcome.out + outcome.err, "a.yaml:2:17"));
      CHECK(!scratch.has("out/a.pdf"));
    }
  }
}

TEST_CASE("the pages before the main matter have roman labels in the PDF") {
  const Scratch scratch;
  scratch.write(
      "a.yaml",
      "title: Rooks\ncontent: [chapter: Preface, text: A., main-matter: true, chapter: One, text: B.]");
  const std::string labels =
      output_of(scratch, "caxton build a.yaml && qpdf --json --json-key=pagelabels out/a.pdf");
  CHECK(labels.find("\"/r\"") < labels.find("\"/D\""));
  CHECK(mentions(labels, "\"/D\""));
}

}  // namespace
}  // namespace caxton::test
