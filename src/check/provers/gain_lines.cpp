#include "check/provers/gain_lines.hpp"

#include <fmt/format.h>

#include "check/goals/judge.hpp"
#include "check/provers/mate_prover.hpp"
#include "check/provers/spoils.hpp"

namespace caxton {
namespace {

/// The defence that holds at the greatest depth, or else the one that gives up least. Null once the target is
/// reached and there is nothing to take back.
Move longest_resistance(SolveContext& context, const Position& position, const MaterialTarget& target,
                        Move last) {
  constexpr int depth = 3;
  const DeepeningResult deepened = deepen(context, position, target, {side_question_nodes});
  if (deepened.since > 1) return search_to_depth(context, position, target, deepened.since - 1).move;
  const MaterialTarget more = target.with_points(
      forced_gain(context, position, target.with_points(0), depth).value_or(mate_gain) + 1);
  const Move taking = cheapest_capture(position, last.to());
  if (!taking.is_null() &&
      search_to_depth(context, position.after(taking), more, depth - 1).answer == Answer::No)
    return taking;
  // A reader would ask why he cannot take back elsewhere, so the line shows it.
  for (const Move capture : captures_first(position)) {
    const Position taken = position.after(capture);
    if (target.won(position) && !target.won(taken) &&
        points_won_by(position, capture) > exchange_gain(taken, capture.to()) &&
        search_to_depth(context, taken, more, depth - 1).answer == Answer::No)
      return capture;
  }
  if (target.won(position) || !has_legal_move(position)) return {};
  const Move move = search_to_depth(context, position, more, depth).move;
  return move.is_null() ? captures_first(position).front() : move;
}

/// The move that reaches the target soonest.
Move quickest_way(SolveContext& context, const Position& position, const MaterialTarget& target) {
  const DeepeningResult deepened = deepen(context, position, target, {side_question_nodes});
  return deepened.yes() ? deepened.move : Move{};
}

/// By its prize where nothing else has changed hands, and else by its points.
std::string name_of_gain(const Spoils& spoils, int gain) {
  using enum Role;
  const Trade& trade = spoils.trade;
  const int pieces = std::abs(trade[Pawn]) + std::abs(trade[Knight] + trade[Bishop]) + std::abs(trade[Rook]) +
                     std::abs(trade[Queen]);
  const Claim won = spoils.greatest_prize();
  const bool is_all = won.prize != Prize::Material && pieces == (won.prize == Prize::Exchange ? 2 : 1);
  return is_all && gain == points_of(won) ? prize_in_words(won) : counted(gain, "point");
}

std::string describe_escape(SolveContext& context, const LineCursor& cursor, Colour defender, Move defence) {
  const SolverResult mate = MateProver(context).quick_mate_probe(cursor, defender);
  if (mate.yes())
    return fmt::format("{} mates with {}", name_of(defender), numbered(cursor.now, mate.line, context.style));
  return fmt::format(
      "{} {} for {}", numbered(cursor.now, defence, context.style),
      is_dead(cursor.now.after(defence)) ? "leaves no way to mate, and draws" : "forces a draw or better",
      name_of(defender));
}

}  // namespace

SolverResult gain_shown(SolveContext& context, const Position& position, const MaterialTarget& target,
                        const DeepeningResult& deepened) {
  constexpr std::size_t longest_line = 11;
  assert(deepened.answer == Answer::Yes);
  context.rely_on_depth(deepened.depth);
  // Where any gain meets the goal, the line takes the most that it can: not a Pawn while a Rook hangs.
  MaterialTarget aim = target;
  std::vector<Move> line{deepened.move};
  const int most = target.points() > 1
                       ? 0
                       : forced_gain(context, position, target, std::max(deepened.since, 2)).value_or(0);
  if (most > 1 && most < mate_gain) {
    if (const Move greedy = quickest_way(context, position, target.with_points(most)); !greedy.is_null()) {
      aim = target.with_points(most);
      line = {greedy};
    }
  }
  for (Position at = position.after(line.front()); line.size() < longest_line;) {
    const Move reply = longest_resistance(context, at, aim, line.back());
    if (reply.is_null()) break;
    const bool paid = aim.won(at.after(reply));
    const Move next = paid ? Move{} : quickest_way(context, at.after(reply), aim);
    if (paid || !next.is_null()) line.push_back(reply);
    if (next.is_null()) break;
    line.push_back(next);
    at = at.after(reply).after(next);
  }
  return supported(Method::MaterialSearch, std::move(line));
}

std::vector<Line> other_captures(SolveContext& context, const LineCursor& keyed, const MaterialTarget& target,
                                 Move defence) {
  assert(!keyed.moves.empty());
  std::vector<Line> lines;
  for (const Move capture : legal_captures(keyed.now)) {
    if (capture == defence || capture.to() != keyed.moves.back().to() || capture.underpromotes()) continue;
    const Position taken = keyed.now.after(capture);
    const DeepeningResult deepened = deepen(context, taken, target, {side_question_nodes});
    if (!deepened.yes()) continue;
    std::vector<Move> moves = gain_shown(context, taken, target, deepened).line;
    moves.insert(moves.begin(), capture);
    lines.push_back(line_of(moves));
  }
  return lines;
}

LineCursor play_for(SolveContext& context, LineCursor cursor, const MaterialTarget& target, int depth) {
  assert(!cursor.moves.empty());
  for (int ply = 0; ply < depth + 2; ++ply) {
    const MaterialTarget aim =
        target.or_points(target.points() + (cursor.now.turn() == target.winner() ? 0 : 1));
    const Move move = search_to_depth(context, cursor.now, aim, std::max(depth - ply, 4)).move;
    if (move.is_null()) break;
    const bool forced =
        cursor.now.in_check() || (cursor.now.victim(move) && move.to() == cursor.moves.back().to());
    if (ply > 0 && target.gain(cursor.now) == target.points() && !forced) break;
    cursor = cursor.after(move);
  }
  return cursor;
}

std::string describe_shortfall(SolveContext& context, const LineCursor& cursor, const MaterialTarget& target,
                               const DeepeningResult& deepened) {
  const Colour side = target.winner();
  if (deepened.move.is_null())
    return is_stalemate(cursor.now) ? "it is stalemate" : "neither side can mate any more";
  const int depth = std::max(deepened.since, trusted_depth);
  const auto gain = forced_gain(context, cursor.now, target, depth);
  if (!gain || *gain >= target.points())
    return fmt::format("{} defends with {}", name_of(~side),
                       numbered(cursor.now, deepened.move, context.style));
  if (*gain == -mate_gain) return describe_escape(context, cursor, ~side, deepened.move);

  // The solver may give up material only to avoid a draw, so a loss is measured by a search of its own.
  const MaterialTarget theirs = target.for_other_side();
  const int loss = *gain < 0 ? forced_gain(context, cursor.now, theirs, depth).value_or(0) : 0;
  const MaterialTarget real = loss > 0 ? theirs.with_points(loss) : target.or_points(std::max(*gain, 0));
  LineCursor end = play_for(context, cursor, real, depth);
  if (real.gain(end.now) != real.points() || end.moves.size() == cursor.moves.size())
    end =
        cursor.after(end.moves.size() > cursor.moves.size() ? end.moves[cursor.moves.size()] : deepened.move);
  const std::string name =
      name_of_gain(spoils_between(target.start(), end.now.board(), real.winner()), real.points());
  const std::string result = loss == mate_gain ? "is mated"
                             : loss > 0        ? "loses " + name
                             : *gain > 0       ? "wins only " + name
                                               : "wins nothing";
  return fmt::format("after {} {} {}",
                     numbered(cursor.now, std::span(end.moves).subspan(cursor.moves.size()), context.style),
                     name_of(side), result);
}

}  // namespace caxton
