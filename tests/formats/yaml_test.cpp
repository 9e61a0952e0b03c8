#include <doctest/doctest.h>

#include "base/limits.hpp"
#include "support/about.hpp"
#include "support/documents.hpp"

namespace caxton {

TEST_CASE("each YAML trap is reported where it is") {
  for (const auto& [yaml, faults] :
       test::FaultRows{{"- moves: e4\n  goal: #2\n", "lost-text 2:9"},
                       {"- moves: e4\n  title: No. #12\n", "lost-text? 2:14"},
                       {"- moves: e4  # the best\n", ""},
                       {"- moves: e4\n  title: &c. and more\n", "lost-text? 2:10"},
                       {"- moves: e4\n  caption: Hint: left\n", "syntax 2:16"},
                       {"- moves: e4\n  caption: Look here:\n", "syntax 2:21"},
                       {"- moves: e4\n  caption: ! is good\n", "syntax 2:12"},
                       {"- moves: e4\n  caption: **Bold** start\n", "syntax 2:12"},
                       {"- moves: e4\n  caption: @e4 is weak\n", "syntax 2:12"},
                       {"- moves: e4\n  caption: {ref 1} again\n", "syntax 2:12"},
                       {"- moves: e4\n  caption: \"Go\" he said\n", "syntax 2:17"},
                       {"- moves: e4\n  caption: \"open\n- moves: d4\n", "syntax 2:12"},
                       {"- moves: e4\n  caption: \"open\n- moves: d4\n  caption: \"shut\"\n", "syntax 2:12"},
                       {"- moves: e4\n  caption: \"C:\\chess\"\n", "syntax 2:15"},
                       {"- moves: e4\n  goal:none\n  title: a\n", "syntax 2:8"},
                       {"- moves: e4\n title: a\n", "syntax 2:2"},
                       {"content:\n  - figure:\n\tid: a\n      moves: e4\n", "syntax 3:1"},
                       {"exercises:\n  – moves: e4\n    title: a\n", "syntax 2:3"},
                       {"- moves: e4\n  Moves: d4\n", "duplicate-key 2:3"},
                       {"- moves: e4\n---\n- moves: d4\n", "syntax 2:1"},
                       {"---\n- moves: e4\n---\n", ""},
                       {"- moves: e4\x04\n", "syntax 1:12"},
                       {",", "syntax 1:1"},
                       {"", "bad-value 1:1"},
                       {"- &a [*a]\n", "limit 1:7"},
                       {std::string(70, '[') + std::string(70, ']'), "limit 1:65"},
                       {std::string(20'000, '['), "limit 1:10001"},
                       {"title: " + std::string(1'100'000, 'a'), "limit 1:8"}}) {
    ABOUT(yaml.substr(0, 80));
    CHECK(test::faults_of(test::checked_yaml(yaml).diagnostics) == faults);
  }
}

TEST_CASE("a list that is too long is refused at its first entry past the limit") {
  std::string flow = "[";
  std::string block;
  for (std::size_t entry = 0; entry < limits::items + 10; ++entry) {
    flow += "1,";
    block += "- 1\n";
  }
  // The syntax error at the end is never reached.
  CHECK(test::faults_of(test::checked_yaml(flow + "}").diagnostics) == "limit 1:500003");
  CHECK(test::faults_of(test::checked_yaml(block + "}").diagnostics) == "limit 250001:3");
}

TEST_CASE("aliases cannot expand without end") {
  std::string yaml = "x-0: &a0 [a, a, a, a, a, a, a, a]\n";
  for (int level = 1; level < 12; ++level) {
    const std::string alias = "*a" + std::to_string(level - 1);
    yaml += "x-" + std::to_string(level) + ": &a" + std::to_string(level) + " [" +
            join(std::vector(8, alias), ", ") + "]\n";
  }
  CHECK(test::faults_of(test::checked_yaml(yaml).diagnostics).starts_with("limit"));
}

TEST_CASE("a caret finds its move in every kind of scalar") {
  for (const auto& [yaml, faults] :
       test::FaultRows{{"- moves: e4 e5 Ke3\n", "illegal-move 1:16"},
                       {"- moves: 'e4 {it''s é} e5 Ke3'\n", "illegal-move 1:27"},
                       {"- moves: \"e4 {\\\"\\u00e9\\\"}\\te5 Ke3\"\n", "illegal-move 1:31"},
                       {"- moves: e4\n    e5\n    Ke3\n", "illegal-move 3:5"},
                       {"- moves: |  # a note\n    e4 e5\n\n     Ke3\n", "illegal-move 4:6"},
                       {"- moves: >-\n    e4\n    e5 Ke3\n", "illegal-move 3:8"},
                       {"- moves: [e4, \"e5\", Ke3]\n", "illegal-move 1:21"},
                       {"- moves:\n  - e4  # King's Pawn\n  - e5\n  - Ke3\n", "illegal-move 4:5"},
                       {"- moves: “e4 e5 Ke3”\n", "illegal-move 1:17"},
                       {"exercises:\n\t- id: a\n\t\tmoves: e4 e5 Ke3\n", "illegal-move 3:16"},
                       {"- {title: é, moves: &m e4 e5 Ke3}\n- moves: *m\n", "illegal-move 1:30"}}) {
    ABOUT(yaml);
    CHECK(test::faults_of(test::checked_yaml(yaml).diagnostics) == faults);
  }
}

TEST_CASE("the same item reads alike however it was typed") {
  for (const char* yaml :
       {"exercises:\n  - moves: e4\n    to-move: black\n    title: 007\n",
        "EXERCISES:\n\t- Moves: e4\n\t  To Move: Black\n\t  TITLE: '007'\n",
        "exercises:\n  - moves: e4\n\tto_move: black\n\ttitle: 007\n",
        "exercises:\n\u00A0\u00A0-\u00A0moves:\u00A0e4\n\u00A0 \u00A0 to-move: black\n    title: 007",
        "```yaml\n- {moves: e4, title: 007, points: 2.0, view: , id: null}\n```\n",
        "// By hand\n[{\"moves\": \"e4\", \"title\": \"007\"}]",
        "x-shared: &s {title: 007, to-move: white}\nexercises:\n- {<<: *s, moves: e4, to-move: b}\n",
        R"({"exercises": [{"moves": "e4", "title": "007", "caption": null, "x-a": "\ud83d\ude00"}]})"}) {
    INFO(std::string(yaml));
    const CheckedFile result = test::checked_yaml(yaml);
    CHECK(test::faults_of(result.diagnostics).empty());
    REQUIRE(result.checked.items.size() == 1);
    CHECK(plain_text(result.checked.items[0].title) == "007");
    CHECK(result.checked.items[0].question.solver == Colour::Black);
  }
}

TEST_CASE("a blank line starts a paragraph in every kind of scalar") {
  for (const std::string style : {"|", ">", ""}) {
    const CheckedFile result =
        test::checked_yaml("- moves: e4\n  caption: " + style + "\n    one\n    two\n\n    three\n");
    CHECK(result.checked.items.at(0).caption.paragraphs.size() == 2);
  }
}

}  // namespace caxton
