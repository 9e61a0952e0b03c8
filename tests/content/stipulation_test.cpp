#include "content/nodes/stipulation.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>

#include "support/about.hpp"
#include "support/documents.hpp"

namespace caxton::test {
namespace {

struct Task {
  Goal goal;
  Setup board;
};

class TaskMaker {
 public:
  /// A claim of this kind, with all that its stipulation can say chosen by chance, on a board that suits it.
  Task make(const GoalTraits& traits) {
    Task task{{{claim_of(traits.kind)}}, {{}, pick(2) == 0 ? Colour::White : Colour::Black}};
    Claim& claim = task.goal.claims.front();
    while (traits.is_joinable() && pick(3) == 0) {
      const GoalTraits& other = all_goals()[static_cast<std::size_t>(pick(std::ssize(all_goals())))];
      const Claim added = claim_of(other.kind);
      const auto clashes = [&](const Claim& known) {
        return known.kind == added.kind && (added.kind != GoalKind::Material || known.prize == added.prize);
      };
      if (other.is_joinable() && std::ranges::none_of(task.goal.claims, clashes))
        task.goal.claims.push_back(added);
    }
    if (task.goal.claims.size() > 1) return task;
    const Colour turn = task.board.turn;
    if (pick(2) == 0) task.board.board.put({~turn, Role::King}, Square{});
    if (claim.square) {
      const bool is_enemy = traits.kind == GoalKind::AllCaptures && pick(2) == 0;
      task.board.board.put({is_enemy ? ~turn : turn, claim.role.value_or(Role::Rook)}, *claim.square);
    }
    if (traits.kind == GoalKind::Place) claim.colour = turn;
    return task;
  }

 private:
  int pick(std::ptrdiff_t count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
  Square square() { return static_cast<Square>(1 + pick(63)); }

  Claim claim_of(GoalKind kind) {
    using enum GoalKind;
    Claim claim{kind};
    const GoalTraits& traits = traits_of(kind);
    if (counts_moves(kind)) claim.count = kind == Mate ? pick(25) : 1 + pick(24);
    if (kind == Material) claim.prize = static_cast<Prize>(pick(7));
    if (claim.prize == Prize::Amount) claim.count = 1 + pick(25);
    if (kind == CanCastle && pick(3) > 0) claim.wing = pick(2) == 0 ? Wing::King : Wing::Queen;
    if (kind == Undefended && pick(3) > 0) claim.colour = pick(2) == 0 ? Colour::White : Colour::Black;
    if (traits.answer == AnswerShape::MoveSet && !traits.is_lesson && pick(2) == 0) claim.square = square();
    if (traits.is_countable && !claim.square) claim.is_counted = pick(2) == 0;
    if (kind == GiveCheck) claim.is_safe = pick(2) == 0;
    if (kind == GiveCheck && pick(3) == 0) claim.role = static_cast<Role>(pick(6));
    if ((traits.answer == AnswerShape::Squares && kind != Undefended && kind != Name) ||
        traits.names_piece() || (kind == GiveCheck && pick(3) == 0)) {
      claim.role = static_cast<Role>(pick(6));
      if (kind != Place) claim.square = square();
    }
    if (kind == Route) claim.target = square();
    return claim;
  }

  std::mt19937 random_{1946};
};

void check_read_back(const Task& task, const ContentContext& context) {
  Item item;
  item.edit<Question>().goal = {SourceText{name_of(task.goal)}, task.goal};
  CheckedItem checked{.question = {.goal = task.goal, .solver = task.board.turn}, .diagram = task.board};
  const std::string printed = stipulation(item, checked, context);
  ABOUT(name_of(task.goal) + ": " + printed);
  const auto read = parse_goal(printed);
  CHECK(static_cast<bool>(read));
  if (!read) return;
  CHECK(name_of(*read) == name_of(task.goal));
  CHECK(read->mover.value_or(task.board.turn) == task.board.turn);
  CHECK(read->claims.front().role.value_or(task.goal.claims.front().role.value_or(Role::Rook)) ==
        task.goal.claims.front().role.value_or(Role::Rook));
  const auto named = parse_goal(name_of(task.goal));
  CHECK((named && name_of(*named) == name_of(task.goal)));
}

TEST_CASE("every stipulation that is printed reads back as its goal, in every language and notation") {
  constexpr int rounds = 12;
  TaskMaker maker;
  for (const auto& [code, language] : language_words) {
    for (const std::string_view notation : {"algebraic", "descriptive-1945", "descriptive-1948"}) {
      const CheckedFile file =
          checked_yaml(fmt::format("language: {}\nnotation: {}\nexercises: [e4]", code, notation));
      const ContentContext context{file.document, file.checked};
      for (const GoalTraits& traits : all_goals().subspan(1)) {
        for (int round = 0; round < rounds; ++round) check_read_back(maker.make(traits), context);
      }
      for (const Colour side : both_colours) {
        const auto words =
            goal_words(context.phrase(side == Colour::White ? "white-to-play" : "black-to-play"));
        CHECK((words && words->claims.empty() && words->mover == side));
      }
    }
  }
}

}  // namespace
}  // namespace caxton::test
