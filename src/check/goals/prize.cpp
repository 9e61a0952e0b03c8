#include "check/goals/prize.hpp"

#include <fmt/format.h>

namespace caxton {
namespace {

bool holds_prize(const Board& board, Colour owner, const Claim& claim) {
  Spoils all;
  for (const Role role : all_roles) all.trade[role] = board.pieces(owner, role).count();
  return all.have_kind_of(claim) || (claim.prize == Prize::Piece && all.include(claim));
}

/// Whether the defender has the prize at some point of the line.
bool prize_is_on_board(Position position, std::span<const Move> line, Colour owner, const Claim& claim) {
  for (const Move move : line) {
    if (holds_prize(position.board(), owner, claim)) return true;
    position = position.after(move);
  }
  return holds_prize(position.board(), owner, claim);
}

/// Whether a Queen is to be won, and a Pawn is near enough to become one.
bool may_queen(const Board& board, Colour owner, const Claim& claim) {
  return claim.prize == Prize::Queen && std::ranges::any_of(std::array{Rank6, Rank7}, [&](Rank rank) {
           return bool(board.pieces(owner, Role::Pawn) & Bitboard::rank(relative_rank(owner, rank)));
         });
}

std::string what_is_lacking(const Claim& claim) {
  constexpr EnumArray<Prize, std::string_view, 7> lacks{
      {"only the King", "no Pawn", "no Rook", "no piece", "no Rook", "no Queen", "less than that"}};
  return std::string(lacks[claim.prize]);
}

bool meets_a_claim(const Spoils& spoils, const Goal& goal) {
  return std::ranges::any_of(goal.claims, [&](const Claim& claim) {
    return claim.kind == GoalKind::Material && spoils.include(claim);
  });
}

/// The chief prize of the spoils, if the goal names pieces, and only lesser ones.
std::optional<Claim> prize_beyond(const Goal& goal, const Spoils& spoils) {
  if (spoils.points() < 1) return std::nullopt;
  const Claim won = spoils.greatest_prize();
  bool is_beyond = false;
  for (const Claim& claim : goal.claims) {
    if (claim.kind != GoalKind::Material) continue;
    is_beyond =
        claim.prize != Prize::Material && claim.prize != Prize::Amount && points_of(claim) < points_of(won);
    if (!is_beyond) break;
  }
  return is_beyond ? std::optional(won) : std::nullopt;
}

/// Whether the printed moves themselves win a prize of the goal. A first move that takes a Pawn may be only
/// the start of more.
bool shows_its_prize(const LineCursor& printed, const Goal& goal, const MaterialTarget& target) {
  const Spoils spoils = spoils_of(after_recaptures(printed), target);
  const bool may_go_on = printed.moves.size() < 3 && goal.claims.front().prize == Prize::Pawn;
  return !may_go_on && spoils.points() > 0 && meets_a_claim(spoils, goal);
}

/// Whether the line mates, and leaves the defender no choice on the way.
bool mates_without_choice(const LineCursor& printed) {
  Position position = printed.start;
  for (const Move move : printed.moves) {
    if (position.turn() != printed.start.turn() && count_legal_moves(position) > 1) return false;
    position = position.after(move);
  }
  return is_checkmate(position);
}

/// For where the best defence is not known: whether each one loses clearly more than the prize. Any material
/// is a prize, so there it must lose about what the promotion in `shown` is worth.
bool no_defence_loses_less(SolveContext& context, const LineCursor& keyed, const LineCursor& shown,
                           const MaterialTarget& target, bool names_a_piece) {
  constexpr int nearly_a_promotion = 7;
  if (!names_a_piece && !spoils_of(shown, target).winner_promotes) return false;
  const int points = names_a_piece ? target.points() + 2 : nearly_a_promotion;
  return deepen(context, keyed.now, target.with_points(points), {side_question_nodes}).yes();
}

SolverResult with_advice(SolverResult result, std::string help) {
  result.help = std::move(help);
  return result;
}

SolverResult other_prize(const SolveContext& context, const LineCursor& played,
                         const MaterialTarget& target) {
  const Spoils spoils = spoils_of(played, target);
  const std::string opening = fmt::format("after {} {}", numbered(played.start, played.moves, context.style),
                                          name_of(target.winner()));
  if (spoils.points() < 1 || spoils.winner_promotes) {
    return with_advice(rejected(Method::MaterialSearch, opening + " gains by a promotion"),
                       "if the point is a won game, write `goal: win`");
  }
  const Claim won = spoils.greatest_prize();
  const std::string words = won.prize == Prize::Material ? "other material" : prize_in_words(won);
  return with_advice(rejected(Method::MaterialSearch, fmt::format("{} wins {}", opening, words)),
                     fmt::format("name what is won: `goal: {}`", name_of(Goal{{won}})));
}

}  // namespace

std::optional<std::string> absent_prize(const Position& start, std::span<const Move> line, Colour winner,
                                        const Claim& claim, bool line_is_whole) {
  if (claim.kind != GoalKind::Material || prize_is_on_board(start, line, ~winner, claim) ||
      (!line_is_whole && may_queen(start.after_line(line).board(), ~winner, claim)))
    return std::nullopt;
  return fmt::format("{} has {}", name_of(~winner), what_is_lacking(claim));
}

Result<Goal, SolutionFault> without_absent_prizes(const Exercise& exercise, Colour solver) {
  const std::vector<Move> line = moves_of(exercise.solution);
  const auto absence = [&](const Claim& claim) {
    return absent_prize(exercise.start, line, solver, claim, line.size() > 1);
  };
  Goal goal = exercise.goal;
  std::erase_if(goal.claims, absence);
  if (!goal.claims.empty()) return goal;
  const Claim& claim = exercise.goal.claims.front();
  return SolutionFault{Severity::Error,
                       Code::GoalNotMet,
                       {},
                       fmt::format("{} cannot win {}: {}", name_of(solver), prize_in_words(claim),
                                   absence(claim).value_or("")),
                       "check the position and the goal; if the point is a won game, write `goal: win`"};
}

std::optional<Claim> greater_prize(const Exercise& exercise, const Judgement& judgement) {
  if (!judgement.goal.has(GoalKind::Material)) return std::nullopt;
  LineCursor printed(exercise.start);
  for (const Line* line : {&exercise.solution, &judgement.continuation}) {
    for (const Ply& ply : line->plies) printed = printed.after(ply.move);
  }
  if (printed.moves.empty()) return std::nullopt;
  const Spoils spoils =
      judgement.trade ? Spoils{*judgement.trade}
                      : spoils_of(exercise.before_exchange.value_or(exercise.start).board(), exercise.start,
                                  after_recaptures(printed).moves, exercise.start.turn());
  return prize_beyond(judgement.goal, spoils);
}

SolverResult wins_another_prize(SolveContext& context, const Goal& goal, const MaterialTarget& target,
                                const LineCursor& printed, const std::optional<LineCursor>& played) {
  assert(!printed.moves.empty() && !goal.claims.empty());
  if (shows_its_prize(printed, goal, target)) return {};
  if (final_repetition(printed.start, printed.moves) != Repetition::None && !target.won(printed.now)) {
    return with_advice(disproved(Method::Rules, "the line only repeats the position"),
                       "play on to the gain, or write `goal: perpetual check` or `goal: draw`");
  }
  if (played && meets_a_claim(spoils_of(*played, target), goal)) return {};
  const LineCursor& shown = played ? *played : printed;
  const Colour loser = ~target.winner();
  if (goal.claims.size() == 1 && !prize_is_on_board(shown.start, shown.moves, loser, goal.claims.front())) {
    return with_advice(rejected(Method::MaterialSearch, fmt::format("{} has {}", name_of(loser),
                                                                    what_is_lacking(goal.claims.front()))),
                       "play on to the capture; if the point is a won game, write `goal: win`");
  }
  const bool names_a_piece = goal.claims.front().prize != Prize::Material;
  if (mates_without_choice(printed)) {
    if (goal.has(GoalKind::Mate) || !names_a_piece || meets_a_claim(spoils_of(printed, target), goal))
      return {};
    return with_advice(disproved(Method::Rules, "the line mates instead"), "write `goal: mate`");
  }
  // The printed defence may be a poor one, which loses more than the prize.
  const LineCursor keyed = LineCursor(printed.start).after(printed.moves.front());
  const auto defended = printed.moves.size() == 1 ? played : best_play(context, keyed, target);
  if (defended)
    return meets_a_claim(spoils_of(*defended, target), goal) ? SolverResult{}
                                                             : other_prize(context, *defended, target);
  // The heading will name that prize too.
  if (const Spoils seen = spoils_of(after_recaptures(printed), target);
      !seen.winner_promotes && prize_beyond(goal, seen))
    return {};
  const bool is_decided = target.won(shown.now) && has_legal_move(shown.now);
  return is_decided && no_defence_loses_less(context, keyed, shown, target, names_a_piece)
             ? other_prize(context, shown, target)
             : SolverResult{};
}

std::optional<Position> position_before_exchange(const Score& given) {
  const std::vector<Move> moves = moves_of(given.main);
  if (moves.empty() || cheapest_capture(final_position(given), moves.back().to()).is_null())
    return std::nullopt;
  std::optional<Position> before;
  Position position = given.start;
  for (const Move move : moves) {
    if (move.to() != moves.back().to() || points_won_by(position, move) == 0) {
      before.reset();
    } else if (!before) {
      before = position;
    }
    position = position.after(move);
  }
  const Colour solver = position.turn();
  return before && material_balance(*before, solver) > material_balance(position, solver) ? before
                                                                                          : std::nullopt;
}

}  // namespace caxton
