#include <doctest/doctest.h>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "support/process.hpp"

namespace caxton {
namespace {

void check_holds(const std::string& text, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts)
    CHECK_MESSAGE(text.find(part) != std::string::npos, std::string(part), " is not in ", text);
}

TEST_CASE("other programs get the view, the answer's arrows, plain words and every best move") {
  const test::Scratch scratch;
  scratch.write("in.yaml", R"(exercises:
  - fen: rr4k1/p4ppp/8/8/8/8/5PPP/6K1 b
    solution: Rb1# {A *quick* end.}
    view: black
    caption: A **very** weak rank, isn't it?
    answer-marks:
      - arrow b1 g1 red
    difficulty: 2
  - {fen: 6k1/5ppp/8/8/8/8/5PPP/R2R2K1 w, goal: mate in 1, solution: Rd8#, unique: false}
  - {fen: 2r3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w, solution: 1. Ne7+ Kf8 2. Nxc8 and wins a Rook}
)");
  const auto output = [&](const std::string& arguments) {
    return test::run(scratch, "caxton " + arguments).out;
  };
  const std::string pgn = output("export in.yaml --engine none");
  check_holds(replace_all(pgn, "\n", " "), {"[Orientation \"black\"]", "{[%cal Rb1g1] A quick end.",
                                            "{A very weak rank, isn't it?}", "{and wins a Rook}"});
  const std::string epd = output("export in.yaml --engine none --format epd");
  check_holds(epd, {"bm Rd8# Ra8#;", "c0 \"A very weak", " CaxtonAnswerMar \"", " CaxtonDifficult \""});
  scratch.write("a.pgn", pgn);
  scratch.write("a.epd", epd);
  for (const std::string file : {"a.pgn", "a.epd"})
    check_holds(output("import " + file),
                {"{A *quick* end.}", "A **very** weak", "answer-marks:\n      - arrow b1 g1 red",
                 "difficulty: 2", "Nxc8 and wins a Rook"});
}

TEST_CASE("a score may be longer than other texts, and a remark without markup is exported once") {
  const test::Scratch scratch;
  const std::string moves = "1. e4 {2*3\n      is six.}" + std::string(limits::text_bytes, ' ') + "e5";
  scratch.write("in.yaml", "content:\n- game:\n    moves: |\n      " + moves + "\n");
  scratch.write("in.pgn", "[Event \"Long\"]\n\n" + moves + " *\n");
  for (const std::string file : {"in.yaml", "in.pgn"})
    check_holds(test::run(scratch, "caxton export " + file).out, {"1. e4 {2*3 is six.} 1... e5"});
}

TEST_CASE("check says of fonts and characters what build says") {
  const test::Scratch scratch;
  const std::string exercise = "\nexercises: [{fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w, solution: Rd8#}]\n";
  // U+1FAFF lies among the emoji and is not assigned, so no font has it.
  for (const auto& [head, status] : {std::pair{"title: Quiz \U0001FAFF", 0}, {"title: Quiz \U0010FFF0", 1}}) {
    scratch.write("in.yaml", head + exercise);
    const test::Outcome checked = test::run(scratch, "caxton check --strict --engine none in.yaml");
    const test::Outcome built = test::run(scratch, "caxton build --strict --engine none in.yaml");
    CHECK(checked.status == built.status);
    CHECK((checked.status != 0) == (status != 0));
    check_holds(checked.out, {"missing-glyph"});
    check_holds(built.err, {"missing-glyph"});
  }
  scratch.write("in.yaml", "style: {faces: {text: No Such Face}}" + exercise);
  const test::Outcome checked = test::run(scratch, "caxton check --strict --engine none in.yaml");
  CHECK(checked.status == 0);
  check_holds(checked.out, {"note[missing-glyph]", "cannot build"});
}

TEST_CASE("every sign is printed, and a game's last words come back from PGN") {
  const test::Scratch scratch;
  std::string signs;
  for (int glyph = 7; glyph < 256; ++glyph) signs += " (1. d4 $" + std::to_string(glyph) + ")";
  scratch.write("in.yaml", "content:\n- game:\n    moves: 1. e4" + signs + " e5 Resigns {Too soon.}\n");
  CHECK(test::run(scratch, "caxton build --fail-on note in.yaml").status == 0);
  scratch.write("a.pgn", test::run(scratch, "caxton export in.yaml").out);
  const std::string imported = test::run(scratch, "caxton import a.pgn").out;
  check_holds(imported, {"Resigns"});
  CHECK(imported.find("{Resigns") == std::string::npos);
}

}  // namespace
}  // namespace caxton
