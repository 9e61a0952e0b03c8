#include "cli/quizzes.hpp"
#include "support/about.hpp"

namespace caxton::test {

TEST_CASE("build writes a sound, searchable PDF with its key") {
  const Scratch scratch;
  scratch.write("quiz.yaml", sound_quiz);
  CHECK(output_of(scratch, "caxton build quiz.yaml") == "Wrote out/quiz.pdf (2 pages)\n");
  output_of(scratch, "qpdf --check out/quiz.pdf");
  CHECK_FALSE(mentions(output_of(scratch, "pdftotext -l 1 out/quiz.pdf -"), "airless"));
  CHECK(mentions(output_of(scratch, "pdftotext -f 2 out/quiz.pdf -"), "airless"));
}

TEST_CASE("the same input gives the same bytes, to a file or to standard output") {
  const Scratch scratch;
  scratch.write("quiz.yaml", sound_quiz);
  output_of(scratch, "caxton build quiz.yaml; caxton build quiz.yaml -o - | cmp - out/quiz.pdf");
  output_of(scratch,
            "for o in a b; do caxton build quiz.yaml --versions 2 --seed 5 --vary -o $o; done; diff -r a b");
  CHECK(mentions(
      output_of(scratch, "SOURCE_DATE_EPOCH=86400 caxton build quiz.yaml -o - | pdfinfo -isodates -"),
      "1970-01-02"));
}

TEST_CASE("whatever goes wrong, an earlier output stays whole") {
  const Scratch scratch;
  scratch.write("quiz.yaml", sound_quiz);
  scratch.write("bad.yaml", faulty_quiz);
  scratch.write("other/quiz.yaml", sound_quiz);
  scratch.write("out/quiz.pdf", "earlier");
  for (const auto& [command, status] :
       std::vector<std::pair<std::string, int>>{{"caxton build bad.yaml -o out/quiz.pdf", 1},
                                                {"caxton build quiz.yaml bad.yaml", 1},
                                                {"caxton build quiz.yaml other/quiz.yaml", 2},
                                                {"caxton build quiz.yaml --format svg -o out/quiz.pdf", 2},
                                                {"caxton build quiz.yaml --format svg -o -", 2},
                                                {"caxton build quiz.yaml --vary", 2},
                                                {"caxton build quiz.yaml --paper a44", 2},
                                                {"caxton build quiz.yaml -o quiz.yaml", 2},
                                                {"cp quiz.yaml in.pdf; caxton build in.pdf -o in.pdf", 2},
                                                {"ulimit -f 1; caxton build quiz.yaml", 2}}) {
    ABOUT(command);
    CHECK(run(scratch, command).status == status);
    CHECK(output_of(scratch, "ls -A out; cat out/quiz.pdf") == "quiz.pdf\nearlier");
  }
  CHECK(scratch.read("in.pdf") == sound_quiz);
  CHECK(run(scratch, "caxton build bad.yaml --force").status == 1);
  output_of(scratch, "qpdf --check out/bad.pdf");
}

TEST_CASE("--watch follows an include through an error and a rename") {
  const Scratch scratch;
  scratch.write("book.yaml", "content:\n- include: part.yaml\n");
  scratch.write("part.yaml", "- {moves: e4, caption: first}\n");
  const std::string printed = output_of(scratch, R"sh(
    touch log
    caxton build book.yaml --watch 2>>log >/dev/null &
    trap 'kill $!' EXIT
    await() { for _ in $(seq 600); do [ "$(grep -c Watching log)" -lt "$1" ] || return 0; sleep 0.05; done; return 1; }
    await 1; echo '- {moves: e5}' > new; mv new part.yaml
    await 2; grep -c illegal-move log; pdftotext out/book.pdf - | grep -o first
    echo '- {moves: e4, caption: second}' > new; mv new part.yaml
    await 3; pdftotext out/book.pdf - | grep -o second)sh");
  CHECK(printed == "1\nfirst\nsecond\n");
}

TEST_CASE("every starter and every sample builds without a warning, and fits the schema") {
  const Scratch scratch;
  output_of(scratch, "for kind in quiz lesson movie book; do caxton new $kind -o $kind.yaml; done; cp -r " +
                         project_path("exercises") + "/* .");
  output_of(scratch, "caxton build --strict *.yaml");
  CHECK(run(scratch, "caxton new -o quiz.yaml").status == 2);

  const std::string validate = "/usr/bin/python3 " + project_path("tests/cli/validate.py");
  output_of(scratch, "caxton schema -o document.json; " + validate + " document.json *.yaml");
  output_of(scratch, "caxton schema template -o template.json; " + validate + " template.json " +
                         project_path("templates") + "/*.yaml");
  for (const char* wrong : {"- {moves: e4, soluton: e5}", "- {moves: e4, view: up}",
                            "{exercises: [e4], style: {colums: 2}}", "content: [{txt: a}]"}) {
    scratch.write("wrong.txt", wrong);
    CHECK(run(scratch, validate + " document.json wrong.txt").status == 1);
    CHECK(run(scratch, "caxton check wrong.txt").status == 1);
  }
}

TEST_CASE("the manual page and the completion know the commands") {
  const Scratch scratch;
  CHECK(mentions(output_of(scratch, "caxton manual"), "\\-\\-versions N"));
  const auto offers = [&](const std::string& words, int place) {
    return output_of(scratch, "source <(caxton completion bash); COMP_WORDS=(caxton " + words +
                                  "); COMP_CWORD=" + std::to_string(place) +
                                  "; _caxton; echo ${COMPREPLY[*]}");
  };
  CHECK(offers("bu", 1) == "build\n");
  CHECK(offers("check --stri", 2) == "--strict\n");
  CHECK(offers("check --fail-on n", 3) == "note\n");
  CHECK(offers("build a.yaml --template cl", 4) == "classroom\n");
}

}  // namespace caxton::test
