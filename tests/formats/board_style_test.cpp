#include <doctest/doctest.h>

#include "document/template.hpp"
#include "read/yaml/syntax/tree.hpp"
#include "read/yaml/template/template_reader.hpp"
#include "support/about.hpp"
#include "support/folders.hpp"
#include "support/machine.hpp"

namespace caxton {
namespace {

struct BoardSection {
  BoardSection(const test::Scratch& scratch, const std::string& settings)
      : source(scratch.path("book/style.yaml"), "style: {board: " + settings + "}") {
    FileAccess files(test::machine(), scratch.path("book"));
    const YamlNode tree = parse_yaml(source, diagnostics).value_or(YamlNode{});
    style = read_template({.style = &tree.entries.at(0)}, files, diagnostics)->board;
  }
  [[nodiscard]] std::string said() const {
    return diagnostics.all().size() == 1 ? diagnostics.all()[0].message + "; " + diagnostics.all()[0].help
                                         : "";
  }

  Source source;
  Diagnostics diagnostics;
  BoardStyle style;
};

TEST_CASE("board settings change only what they name") {
  const test::Scratch scratch;
  const BoardSection read(scratch,
                          "{Squares: FLAT, dark: 20%, frame_color: blue, turn sign: yes, pieces: FreeSerif}");
  CHECK(read.diagnostics.all().empty());
  CHECK(read.style.squares == SquareFill::Flat);
  CHECK(read.style.dark == Ink{204, 204, 204});
  CHECK(read.style.frame_ink == parse_ink("blue"));
  CHECK(read.style.turn_sign);
  CHECK(read.style.pieces.kind == PieceSource::Kind::Name);
  CHECK(read.style.frame == FrameKind::Double);
}

TEST_CASE("a bad board setting gets one diagnostic") {
  const test::Scratch scratch;
  scratch.write("book/men/wK.svg", "");
  scratch.write("book/linked/wK.svg", "");
  std::filesystem::create_symlink(scratch.write("outside.svg", ""), scratch.path("book/linked/wP.svg"));
  for (const auto& [settings, said] : std::initializer_list<std::pair<const char*, const char*>>{
           {"plain", "a map"},
           {"{sqares: flat}", "\"squares\""},
           {"{squares: dotted}", "hatched"},
           {"{dark: mauve}", "a colour"},
           {"{hatch-lines: 100}", "20"},
           {"{pieces: ''}", "a piece set"},
           {"{pieces: men}", "lacks wP.svg, wN.svg"},
           {"{pieces: gone.ttf}", "no file"},
           {"{pieces: ../men}", "outside"},
           {"{pieces: linked}", "outside"},
       }) {
    const std::string text = BoardSection(scratch, settings).said();
    ABOUT(std::string(settings) + ": " + text);
    CHECK(text.find(said) != std::string::npos);
  }
}

}  // namespace
}  // namespace caxton
