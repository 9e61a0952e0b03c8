#include "document/goal.hpp"

#include <fmt/format.h>

#include <array>

namespace caxton {
namespace {

constexpr std::array goal_table{
    GoalTraits{GoalKind::None, "none"},
#define GOAL_ROW(goal, words, key, count, shape, ...) \
  GoalTraits{.kind = GoalKind::goal,                  \
             .name = words,                           \
             .phrase = key,                           \
             .lines = count,                          \
             .answer = AnswerShape::shape,            \
             __VA_ARGS__},
#define PLAYED_GOAL(kind, judge, name, phrase, lines, point, ...) \
  GOAL_ROW(kind, name, phrase, lines, Line, .aim = GoalAim::point, __VA_ARGS__)
#define RULES_GOAL(kind, check, name, phrase, lines, answer, ...) \
  GOAL_ROW(kind, name, phrase, lines, answer, __VA_ARGS__)
#define LESSON_GOAL(kind, check, name, phrase, lines, answer, ...) \
  GOAL_ROW(kind, name, phrase, lines, answer, .is_lesson = true, __VA_ARGS__)
#include "document/goals.def"
#undef GOAL_ROW
};

std::string name_of(const Claim& claim) {
  const GoalTraits& traits = claim.traits();
  std::string name =
      (claim.is_counted ? "how many: " : "") + std::string(claim.is_safe ? "give safe check" : traits.name);
  const std::string link = traits.link.empty() ? "" : " " + std::string(traits.link);
  const std::string colour = claim.colour ? " " + lower_case(name_of(*claim.colour)) : "";
  const std::string role = claim.role ? " " + lower_case(name_of(*claim.role)) : "";
  if (claim.wing) return name + (*claim.wing == Wing::King ? " short" : " long");
  if (counts_moves(claim.kind) && claim.count > 0)
    return fmt::format("{}{} {}", name, name.ends_with(" in") ? "" : " in", claim.count);
  if (claim.kind == GoalKind::Material)
    return "win " + (claim.prize == Prize::Amount ? counted(claim.count, "point")
                                                  : std::string(keyword_for(prize_names, claim.prize)));
  if (traits.subject == GoalSubject::Side) return name + colour;
  if (traits.subject == GoalSubject::NewPiece)
    return fmt::format("{} a{}{} {}", name, colour, role, traits.link);
  if (claim.square) name += (claim.target ? " from" : link) + " " + name_of(*claim.square);
  if (!claim.square && claim.role) name += link + " the" + colour + role;
  return claim.target ? name + " to " + name_of(*claim.target) : name;
}

}  // namespace

std::span<const GoalTraits> all_goals() { return goal_table; }

const GoalTraits& traits_of(GoalKind kind) { return goal_table[static_cast<std::size_t>(kind)]; }

const GoalTraits& traits_of(const std::optional<Goal>& goal) {
  return goal ? goal->traits() : goal_table.front();
}

bool Goal::is_problem() const { return claims.size() == 1 && counts_moves(kind()); }

bool claims_something(const std::optional<Goal>& goal) { return traits_of(goal).kind != GoalKind::None; }

Bitboard pieces_named(const Claim& claim, const Board& board) {
  Bitboard fitting = claim.square ? board.occupied() & *claim.square : board.occupied();
  if (claim.role) fitting &= board.pieces(*claim.role);
  if (claim.colour) fitting &= board.pieces(*claim.colour);
  return fitting;
}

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
