#include <doctest/doctest.h>

#include "support/about.hpp"
#include "support/documents.hpp"
#include "support/folders.hpp"
#include "support/machine.hpp"

namespace caxton {
namespace {

std::string ids_of(const Document& document) {
  std::vector<std::string> ids;
  for (const Item& item : document.items) ids.push_back(item.id);
  return join(ids, " ");
}

}  // namespace

TEST_CASE("a wrong key or value is reported, never ignored") {
  for (const auto& [yaml, faults] : test::FaultRows{
           {"format: 2\nwhatever: 1\n", "bad-value 1:9"},
           {"titel: a\nexercises: [e4]\n", "unknown-key 1:1"},
           {"title: a\n", "bad-value 1:1"},
           {"exercises:\n  moves: e4\n", "bad-value 1:1"},
           {"- moves: e4\n  view: blck\n  difficulty: 6\n  unique: maybe\n",
            "bad-value 2:9, bad-value 3:15, bad-value 4:11"},
           {"- moves: e4\n  size: 45\n", "bad-value 2:9"},
           {"- moves: e4\n  id: ../up\n", "bad-value 2:7"},
           {"- {moves: e4, id: a}\n- {moves: e4, id: a}\n", "duplicate-id 2:19"},
           {"- {moves: e4, id: 2}\n- moves: e4\n", "duplicate-id 2:3"},
           {"- moves: e4\n  goal: none\n  task: none\n", "duplicate-key 3:3"},
           {"- moves: e4\n- goal: mate in 1\n", "bad-value 2:3"},
           {"- fen: k7/8/8/8/8/8/8/K7\n  white: Ka1\n  black: Ka8\n", "bad-value 1:3"},
           {"- moves: e4\n  game-number: 2\n", "bad-value 2:3"},
           {"- fen: k7/8/8/8/8/8/8/K7\n  after: 2\n", "bad-value 2:10"},
           {"content:\n- figure: {moves: e4, hint: a}\n", "unknown-key? 2:23"},
           {"content:\n- text: a\n  box: b\n", "bad-value 3:3"},
           {"content:\n- txt: a\n", "unknown-key 2:3"},
           {"defaults: {goal: fly}\nexercises: [e4, d4]\n", "bad-value 1:18"},
           {"defaults: {id: a}\nexercises: [e4]\n", "bad-value 1:12"},
           {"scoring: {2: Good, 0-1: Poor}\nexercises: [e4, d4]\n", ""},
           {"scoring: ['2-3: Good', '0: Poor']\nexercises: [e4, d4]\n", "bad-value? 1:12, bad-value? 1:25"},
           {"scoring:\n- 1+: Good\n- 0-1: Poor\nexercises: [e4, d4]\n", "bad-value? 3:3"}}) {
    ABOUT(yaml);
    CHECK(test::faults_of(test::checked_yaml(yaml).diagnostics) == faults);
  }
}

TEST_CASE("a fault that the parser finds in an item names that item, and fails only it") {
  const CheckedFile result = test::checked_yaml("- moves: e4\n- moves: e4\n  moves: d4\n- moves: c4\n");
  CHECK(result.diagnostics.all().at(0).item == "2");
  CHECK(result.checked.items.at(1).verdict == Verdict::Failed);
  CHECK(result.checked.items.at(2).verdict == Verdict::Legal);
}

TEST_CASE("items are numbered by kind, and a default goal is asked only of exercises") {
  const CheckedFile result = test::checked_yaml(R"(
start-number: 7
content:
  - exercises: [f3 e5 g4]
  - figure: e4
  - game: {moves: d4, white: Morphy, black: Allies, year: 1858}
  - example: {moves: e4, solution: e5, goal: none}
  - exercises: [{moves: c4, goal: none, view: white}]
defaults: {goal: mate in 1, view: black}
)");
  CHECK(test::faults_of(result.diagnostics).empty());
  CHECK(ids_of(result.document) == "7 figure-1 game-1 figure-2 8");
  CHECK(result.checked.items[0].verdict == Verdict::Proved);
  CHECK(result.document.items[1].view == View::Black);
  CHECK(result.document.items[4].view == View::White);
  CHECK(plain_text(result.checked.items[2].source) == "Morphy – Allies, 1858");
}

TEST_CASE("includes bring in every kind of file, and can neither loop nor leave the root") {
  const test::Scratch scratch;
  scratch.write("secret.yaml", "- e4\n");
  scratch.write(
      "book/part/a.yaml",
      "title: Part\ncontent:\n- include: b.epd\n- figure: {pgn: g.pgn, game-number: 2, after: 1...}\n");
  scratch.write("book/part/b.epd", "k7/8/8/8/8/8/8/K7 w - - id \"bare\";\n");
  scratch.write("book/part/g.pgn", "1. e4 *\n\n[Event \"2\"]\n\n1. d4 d5 2. c4 *\n");
  scratch.write("book/loop.yaml", "content:\n- include: main.yaml\n");
  std::filesystem::create_symlink("../secret.yaml", scratch.path("book/link.yaml"));
  const auto including = [&](const std::string& name, const DocumentOverrides& overrides = {}) {
    return test::checked_yaml(read_document(
        test::machine(), scratch.write("book/main.yaml", "content:\n- include: " + name + "\n"), overrides));
  };

  const CheckedFile whole = including("part/a.yaml");
  CHECK(test::faults_of(whole.diagnostics).empty());
  CHECK(ids_of(whole.document) == "bare figure-1");
  CHECK(whole.checked.items.at(1).last_move == Move(Role::Pawn, *parse_square("d7"), *parse_square("d5")));
  CHECK(plain_text(whole.checked.blocks.at(0).at(0)) == "Part");

  CHECK(test::faults_of(including("loop.yaml").diagnostics) == "limit 2:12");
  CHECK(test::faults_of(including("absent.yaml").diagnostics) == "file 2:12");
  for (const std::string& name :
       {std::string("../secret.yaml"), std::string("link.yaml"), scratch.path("secret.yaml")}) {
    CHECK(test::faults_of(including(name).diagnostics) == "bad-value 2:12");
    CHECK(including(name, {.root = scratch.path()}).document.items.size() == 1);
  }
}

TEST_CASE("includes cannot multiply without end") {
  const test::Scratch scratch;
  for (int level = 0; level < 30; ++level) {
    const std::string next = "- include: " + std::to_string(level + 1) + ".yaml\n";
    scratch.write(std::to_string(level) + ".yaml",
                  join(std::vector<std::string>{"content:\n", next, next}, ""));
  }
  scratch.write("30.yaml", "content: [page-break]\n");
  CHECK(test::faults_of(read_document(test::machine(), scratch.path("0.yaml")).diagnostics)
            .starts_with("limit"));
}

}  // namespace caxton
