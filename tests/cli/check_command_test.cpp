#include <nlohmann/json.hpp>

#include "cli/quizzes.hpp"
#include "support/about.hpp"
#include "support/skipping.hpp"

namespace caxton::test {

TEST_CASE("the exit status tells bad input from a bad call") {
  const Scratch scratch;
  scratch.write("good.yaml", sound_quiz);
  scratch.write("bad.yaml", faulty_quiz);
  scratch.write("warns.yaml", "- moves: e4+\n");
  scratch.write("open.yaml", "- {moves: e4, goal: best move, solution: e5}\n");
  scratch.write("fork.yaml", "- {fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w, goal: win queen, solution: Ne7+}\n");
  for (const auto& [call, status] :
       std::vector<std::pair<std::string, int>>{{"check good.yaml", 0},
                                                {"check - < good.yaml", 0},
                                                {"check bad.yaml", 1},
                                                {"check bad.yaml --no-solve", 0},
                                                {"check bad.yaml --only rook,fool", 0},
                                                {"check bad.yaml --only nobody", 2},
                                                {"check warns.yaml", 0},
                                                {"check warns.yaml --strict", 1},
                                                {"check warns.yaml --fail-on error", 0},
                                                {"check warns.yaml --fail-on warning", 1},
                                                {"check warns.yaml --fail-on note", 1},
                                                {"check warns.yaml --fail-on error --strict", 1},
                                                {"check warns.yaml --fail-on advice", 2},
                                                {"check open.yaml --engine none", 1},
                                                {"check open.yaml --engine none --require legal", 0},
                                                {"build open.yaml --engine none", 1},
                                                {"check fork.yaml --engine none", 0},
                                                {"check fork.yaml --engine none --require proved", 1},
                                                {"check absent.yaml good.yaml", 2},
                                                {"check good.yaml --jobs 0", 2},
                                                {"check good.yaml --shard 3/2", 2},
                                                {"check good.yaml --report xml", 2},
                                                {"check good.yaml --stritc", 2},
                                                {"check", 2},
                                                {"chekc good.yaml", 2},
                                                {"", 2},
                                                {"check good.yaml > /dev/full", 2},
                                                {"--help", 0},
                                                {"--version", 0},
                                                {"build --help", 0}}) {
    ABOUT(call);
    CHECK(run(scratch, "caxton " + call).status == status);
  }
}

TEST_CASE("the JSON report has the documented fields, and is the same for any number of jobs") {
  const Scratch scratch;
  scratch.write("quiz.yaml", faulty_quiz);
  const std::string text = run(scratch, "caxton check quiz.yaml --report json --jobs 1").out;
  CHECK(text == run(scratch, "caxton check quiz.yaml --report json --jobs 5").out);
  const auto report = nlohmann::json::parse(text);
  CHECK(
      report["summary"].dump() ==
      R"({"failed":1,"items":3,"legal":0,"proved":2,"supported":0,"trusted":0,"unchecked":0,"unverified":0})");
  nlohmann::json item = report["items"][0];
  item.erase("nodes");
  CHECK(
      item.dump() ==
      R"({"fen":"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1","file":"quiz.yaml","given":[],"goal":"mate in 1","id":"rook",)"
      R"("keys":["a1a8"],"kind":"exercise","line":3,"method":"mate-search","solution":["a1a8"],"solver":"white","verdict":"proved"})");
  CHECK(report["diagnostics"][0]["item"] == "slip");
  CHECK(report["diagnostics"][0]["code"] == "goal-not-met");
}

TEST_CASE("a user's text stays text in every report") {
  const Scratch scratch;
  scratch.write("a,<b>.yaml", "- moves: e4\n  view: \"]]><&\\e[2J\\n::error::100%\"\n");
  scratch.write("noise.yaml", "\xFF\x01\x02");
  CHECK(nlohmann::json::parse(
            run(scratch, "caxton check a,* noise.yaml $'\\xff' --report json").out)["diagnostics"]
            .size() == 3);
  CHECK(output_of(scratch,
                  "{ caxton check . --report junit || :; } | xmllint --xpath 'count(//failure)' -") == "2\n");
  const std::string github = run(scratch, "caxton check a,* --report github").out;
  CHECK(github.starts_with("::error file=a%2C<b>.yaml,line=2,col=10,title=bad-value (exercise 1)::"));
  CHECK(std::count(github.begin(), github.end(), '\n') == 2);
  CHECK(mentions(github, "100%25"));
  CHECK_FALSE(mentions(run(scratch, "caxton check a,*").out, "\033"));
}

TEST_CASE("colour follows the terminal and NO_COLOR") {
  const Scratch scratch;
  scratch.write("quiz.yaml", faulty_quiz);
  const auto coloured = [&](const std::string& variables) {
    return mentions(run(scratch, variables + " script -qc 'caxton check quiz.yaml' /dev/null").out,
                    "\033[1;31m");
  };
  if (run(scratch, "script -qc true /dev/null").status != 0) {
    skip_because("there are no pseudo-terminals here, as in a bare chroot");
    return;
  }
  CHECK(coloured("TERM=xterm NO_COLOR="));
  CHECK_FALSE(coloured("TERM=xterm NO_COLOR=1"));
}

TEST_CASE("one long search shows its progress, on a terminal alone, and wipes it") {
  const Scratch scratch;
  if (run(scratch, "script -qc true /dev/null").status != 0) {
    skip_because("there are no pseudo-terminals here, as in a bare chroot");
    return;
  }
  scratch.write("slow", "#!/bin/sh\nsleep 2\n");
  scratch.write("quiz.yaml", "- {moves: e4 e5, goal: best move, solution: Nf3}");
  const std::string command = "chmod +x slow && caxton check quiz.yaml --engine ./slow";
  const std::string shown = run(scratch, "TERM=xterm script -qc '" + command + "' /dev/null").out;
  CHECK(mentions(shown, "\rChecking 1 s\033[K"));
  CHECK(mentions(shown, "\033[?7h\r\033[K"));
  CHECK_FALSE(mentions(run(scratch, command).err, "Checking"));
}

}  // namespace caxton::test
