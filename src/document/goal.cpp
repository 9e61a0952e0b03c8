#include "document/goal.hpp"

#include <fmt/format.h>

#include <array>

namespace caxton {
namespace {

constexpr std::array goal_table{
    GoalTraits{GoalKind::None, "none"},
#define PLAYED_GOAL(kind, judge, name, phrase, lines, player, result, closing)                 \
  GoalTraits{GoalKind::kind,     name,   phrase, lines, AnswerShape::Line, GoalPlayer::player, \
             GoalResult::result, closing},
#define RULES_GOAL(kind, check, name, phrase, lines, answer) \
  GoalTraits{GoalKind::kind, name, phrase, lines, AnswerShape::answer},
#define LESSON_GOAL(kind, check, name, stipulation, count, shape) \
  GoalTraits{GoalKind::kind, name, stipulation, count, AnswerShape::shape, {}, {}, {}, true},
#include "document/goals.def"
};

std::string name_of(const Claim& claim) {
  std::string name(traits_of(claim.kind).name);
  const std::string colour = claim.colour ? " " + lower_case(name_of(*claim.colour)) : "";
  const std::string role = claim.role ? " " + lower_case(name_of(*claim.role)) : "";
  const auto of_piece = [&](std::string_view link) {
    if (claim.square) return fmt::format("{} {} {}", name, link, name_of(*claim.square));
    return claim.role ? fmt::format("{} {} the{}{}", name, link, colour, role) : name;
  };
  if (claim.wing) return name + (*claim.wing == Wing::King ? " short" : " long");
  if (counts_moves(claim.kind) && claim.count > 0) return fmt::format("{} in {}", name, claim.count);
  switch (claim.kind) {
    case GoalKind::Material:
      return "win " + (claim.prize == Prize::Amount ? counted(claim.count, "point")
                                                    : std::string(keyword_for(prize_names, claim.prize)));
    case GoalKind::Undefended: return name + colour;
    case GoalKind::Place: return fmt::format("place a{}{} to mate", colour, role);
    case GoalKind::Route:
      return of_piece(claim.square ? "from" : "of") + " to " + name_of(claim.target.value_or(Square{}));
    case GoalKind::CaptureAll: return of_piece("with");
    default: return of_piece("of");
  }
}

}  // namespace

std::span<const GoalTraits> all_goals() { return goal_table; }

const GoalTraits& traits_of(GoalKind kind) { return goal_table[static_cast<std::size_t>(kind)]; }

std::string name_of(const Goal& goal) {
  std::vector<std::string> names;
  names.reserve(goal.claims.size());
  for (const Claim& claim : goal.claims) names.push_back(name_of(claim));
  return join(names, " or ");
}

int points_of(const Claim& claim) {
  constexpr EnumArray<Prize, int, 6> points{{1, 1, 2, 3, 5, 9}};
  return claim.prize == Prize::Amount ? claim.count : points[claim.prize];
}

}  // namespace caxton
