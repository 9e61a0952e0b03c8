#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "chess/fen.hpp"
#include "compose/class_set.hpp"
#include "generate/generate.hpp"
#include "support/about.hpp"
#include "support/documents.hpp"
#include "support/machine.hpp"
#include "support/memory_world.hpp"
#include "write/yaml_writer.hpp"

namespace caxton::test {
namespace {

/// The verdict, then the answer's squares, or else the code of the first fault.
std::string lesson_result(const std::string& keys) {
  const CheckedFile file = checked_yaml("- {" + keys + "}");
  std::string text(keyword_for(verdict_words, file.summaries.at(0).verdict));
  if (!file.diagnostics.all().empty())
    return text + " " + std::string(name_of(file.diagnostics.all()[0].code));
  for (const Square square : file.summaries[0].squares.value_or(std::vector<Square>{}))
    text += " " + name_of(square);
  return text;
}

TEST_CASE("a beginner's answer is proved or refuted") {
  for (const auto& [keys, result] : FaultRows{
           {"white: Na1, goal: reach of a1, solution: c2 b3", "proved b3 c2"},
           {"white: Na1, goal: reach of a1, solution: 'Nb3, Nc2'", "proved b3 c2"},
           {"white: Na1, goal: reach of a1, solution: 2", "proved b3 c2"},
           {"white: Na1, goal: reach of a1, solution: b3", "failed goal-not-met"},
           {"white: Na1, goal: reach of a1, answer: b3 c2 c3", "failed goal-not-met"},
           {"white: Na1, question: 'Where can the Knight go?', answer: b3", "failed goal-not-met"},
           {"white: Na1, goal: 'Where can the Rook on a1 go?'", "failed bad-value"},
           {"white: Na1, goal: reach of a1, choices: [a2, b3, c3]", "proved b3 c2"},
           {"white: Ke1 Ne2, black: Re8, goal: reach of e2, solution: none", "proved"},
           {"white: Ke1 Ne2, black: Re8 Pd4, goal: attackers of d4", "proved e2"},
           {"white: Ke1 Ne2 Pd4, black: Re8, goal: defenders of d4", "proved e2"},
           {"black: Ke8 Pd7 Na1, goal: undefended black", "proved a1"},
           {"white: Ra1, goal: route from a1 to h8, solution: a1-a8-h8", "proved a8 h8"},
           {"white: Ra1, goal: route from a1 to h8, solution: a2 h2 h8", "failed goal-not-met"},
           {"white: Ra1, black: Bf3, goal: route from a1 to h8, solution: a8 h8", "failed goal-not-met"},
           {"white: Ra1, goal: route from a1 to h8, unique: true", "failed second-solution"},
           {"white: Ba1, goal: route from a1 to a2", "failed goal-not-met"},
           {"white: Ra1, black: Pa4 Pd4, goal: capture all with a1, solution: Rxa4 Rxd4", "proved a4 d4"},
           {"white: Ra1, black: Pa4 Pd4, goal: capture all with a1, solution: a4", "failed goal-not-met"},
           {"white: Kf6, black: Kh8, goal: place a queen to mate", "proved g7"},
           {"white: Kb6 Rh8, goal: place the black king to mate", "proved a8 b8"},
           {"white: Kf6, black: Kh8, goal: place a knight to mate", "failed goal-not-met"},
           {"goal: name of e4, solution: e4", "proved e4"},
           {"goal: name of e4, solution: d4", "failed goal-not-met"},
           {"white: Ra1, black: Nb8, goal: count material, solution: White by 2", "proved"},
           {"white: Ra1, black: Nb8, goal: count material, solution: '-2'", "failed goal-not-met"},
           {"white: Ra8, black: Kg8 Pf7 Pg7 Bc5, goal: escape check, solution: Kh7 Bf8", "proved"},
           {"white: Ra8, black: Kg8 Pf7 Pg7 Bc5, goal: escape check, solution: Kh7", "failed goal-not-met"},
           {"white: Ra7, black: Kg8, goal: escape check", "failed goal-not-met"},
           {"white: Nb1, legal: false, solution: Nc3 Nd5", "legal"},
           {"white: Nb1, legal: false, solution: Nc4", "failed illegal-move"},
           {"white: Ra1 Rb7, black: Kg8, legal: false, goal: mate in 1, solution: Ra8", "proved"},
           {"white: Ra1 Rb7, black: Kg8, legal: false, goal: mate in 2", "failed illegal-position"},
           {"question: 'Who jumps?', choices: [Rook, Knight], solution: b", "unchecked"},
           {"question: 'Who jumps?', choices: [Rook, {right: Knight}]", "unchecked"},
           {"question: 'Who jumps?', choices: [Rook, Knight]", "failed bad-value"},
           {"question: 'Who jumps?', goal: mate in 1", "failed bad-value"},
           {"moves: e4, choices: [Nf6, Nf9], solution: Nf6", "failed unreadable-move"},
           {"moves: f3 e5 g4, goal: mate in 1, question: Black mates in two.", "failed wrong-text"},
           {"moves: e4, solution: e5, parts: [count material]", "failed bad-value"},
       }) {
    ABOUT(keys);
    CHECK(lesson_result(keys) == result);
  }
}

TEST_CASE("goals are read as teachers say them, and no other question is taken for one") {
  for (const auto& [words, name] : FaultRows{
           {"Where can the Knight on d4 move?", "reach of d4"},
           {"moves of Nd4", "reach of d4"},
           {"Which pieces attack e5?", "attackers of e5"},
           {"Who protects the pawn on e5?", "defenders of e5"},
           {"Which black men are not defended?", "undefended black"},
           {"shortest way from a1 to h8", "route from a1 to h8"},
           {"take all the black pawns with the rook", "capture all with the white rook"},
           {"Put a Rook so that it is checkmate", "place a rook to mate"},
           {"Get out of check", "escape check"},
           {"Who is ahead?", "count material"},
           {"Matt in 1", "mate in 1"},
           {"Wohin kann der Springer auf d4 ziehen?", "reach of d4"},
           {"Quelles pièces attaquent la tour en e5 ?", "attackers of e5"},
           {"Какие чёрные фигуры не защищены?", "undefended black"},
           {"What does the Knight on d4 attack?", ""},
           {"squares attacked by d4", ""},
           {"Where can the Knight on d4 not go?", ""},
           {"reach of d4 in two moves", ""},
           {"Find all the pieces that the Rook can capture", ""},
       }) {
    ABOUT(words);
    const auto goal = parse_goal(words);
    CHECK((goal ? name_of(*goal) : "") == name);
    if (goal) CHECK(name_of(*parse_goal(name)) == name);
  }
  CHECK(parse_goal("atackers of e5").error().help == "did you mean \"attackers of e5\"?");
}

TEST_CASE("parts stay together in every version, and the right choice moves with its words") {
  const CheckedFile file = checked_yaml(R"(exercises:
  - {white: Na1, goal: reach of a1}
  - {id: two, moves: f3 e5 g4, parts: [mate in 1, count material, undefended white]}
  - {legal: false, white: Nh1, question: 'Who is it?', choices: [Rook, Knight, Bishop], solution: b}
  - {legal: false, white: Nh2, question: 'Who is it?', choices: [Rook, Knight, Neither], solution: b}
  - {legal: false, white: Nh3, question: 'Who is it?', choices: [Rook, Knight], solution: b, answer: 'Not (a).'}
)");
  REQUIRE(faults_of(file.diagnostics).empty());
  std::set<std::ptrdiff_t> right_places;
  for (const CheckedFile& version : class_set(machine(), file, {.versions = 8}, {.engine = "none"})) {
    const std::vector<Item>& items = version.document.items;
    const auto first = std::ranges::find(items, "two-A", &Item::id);
    REQUIRE(items.end() - first >= 3);
    CHECK(first[1].id + first[2].id == "two-Btwo-C");
    CHECK(first[2].printed_number() == std::to_string(first->number) + "C");
    CHECK(items.back().number == 5);
    for (std::size_t index = 0; index < items.size(); ++index) {
      const std::vector<Choice>& choices = version.checked.items[index].question.choices;
      const auto right = std::ranges::find(choices, true, &Choice::right);
      if (choices.empty()) continue;
      CHECK(right->text == "Knight");
      items[index].id == "3" ? void(right_places.insert(right - choices.begin()))
                             : [&] { CHECK(right == choices.begin() + 1); }();
    }
  }
  CHECK(right_places.size() > 1);
}

std::string generated_yaml(const GenerateOptions& options) {
  MemoryWorld world;
  return yaml_list(Generator(world).make(options), 0);
}

TEST_CASE("generated exercises are different, proved, and the same for one seed") {
  for (const std::string& kind : generated_kinds()) {
    for (int level = 1; level <= 3; ++level) {
      ABOUT(fmt::format("{} at level {}", kind, level));
      const GenerateOptions options{kind, kind == "mate in 2" ? 1U : 4U, 7, level};
      const std::string yaml = generated_yaml(options);
      const CheckedFile file = checked_yaml(yaml);
      CHECK(faults_of(file.diagnostics).empty());
      std::set<std::string> boards;
      for (const ItemSummary& item : file.summaries) {
        CHECK(item.verdict ==
              (traits_of(item.goal).aim == GoalAim::Gain || traits_of(item.goal).aim == GoalAim::Safety
                   ? Verdict::Supported
                   : Verdict::Proved));
        boards.insert(to_fen(item.diagram.value_or(Setup{})) + name_of(item.goal.value_or(Goal{})));
        if (traits_of(item.goal).answer == AnswerShape::AnyMove ||
            traits_of(item.goal).answer == AnswerShape::Line)
          CHECK(item.keys.size() == 1);
      }
      CHECK(boards.size() == options.count);
      if (level == 1) CHECK(generated_yaml(options) == yaml);
    }
  }
  const CheckedFile knights = checked_yaml(generated_yaml({"reach", 3, 1, 2, 5, {Role::Knight}}));
  for (const ItemSummary& item : knights.summaries) {
    const Board board = item.diagram.value_or(Setup{}).board;
    CHECK(board.occupied().count() == 5);
    CHECK(board.pieces(Colour::White, Role::Knight));
  }
  MemoryWorld world;
  CHECK(Generator(world).make({"reach", 70, 1, 1, 1, {Role::Rook}}).size() == 64);
}

}  // namespace
}  // namespace caxton::test
