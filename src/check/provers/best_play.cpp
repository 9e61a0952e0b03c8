#include "check/provers/best_play.hpp"

#include "check/provers/engine_probe.hpp"
#include "check/provers/gain_lines.hpp"

namespace caxton {
namespace {

constexpr int first_play_depth = 4;
constexpr int last_play_depth = 8;

/// The least gain that would be called by another name. A Pawn beside a piece is not.
int next_greater_gain(int gain) { return gain + (gain < role_points[Role::Knight] ? 1 : 2); }

std::optional<LineCursor> play_to_depth(SolveContext& context, const LineCursor& cursor,
                                        const MaterialTarget& target, int gain, int depth) {
  const MaterialTarget exactly = target.with_points(gain);
  LineCursor end = exactly.gain(cursor.now) == gain ? cursor : play_for(context, cursor, exactly, depth);
  // Beside a Rook or more, a Pawn may come and go with the depth.
  const MaterialTarget lasting = target.with_points(gain < role_points[Role::Rook] ? gain : gain - 1);
  if (exactly.gain(end.now) != gain || !target.won(end.now) ||
      !deepen(context, cursor.now, lasting, {side_question_nodes}).yes())
    return std::nullopt;
  return end;
}

/// Whether the engine's line mates, or gains `points` and keeps them for a move.
bool engine_expects(SolveContext& context, const Position& from, const MaterialTarget& target, int points) {
  constexpr std::size_t furthest = 10;
  const auto evaluation = EngineProbe(context, target.winner()).evaluate(from, NodeBudget::Small);
  if (!evaluation || evaluation->mate) return true;
  Position position = from;
  int moves_kept = 0;
  for (const Move move : std::span(evaluation->line).first(std::min(evaluation->line.size(), furthest))) {
    position = position.after(move);
    if (position.turn() != target.winner()) continue;
    moves_kept = target.gain(position) >= points ? moves_kept + 1 : 0;
    if (moves_kept == 2) return true;
  }
  return moves_kept > 0;
}

/// Whether both win the same pieces, and not only Pawns.
bool differ_only_in_pawns(Trade one, Trade other) {
  one[Role::Pawn] = other[Role::Pawn] = 0;
  return one.values == other.values && one.values != Trade{}.values;
}

/// Whether the printed moves have taken all there is, and that is more than a Pawn.
bool is_complete(const LineCursor& printed, const MaterialTarget& target, int gain) {
  return gain > 1 && printed.moves.size() > 1 && target.gain(after_recaptures(printed).now) == gain;
}

/// Whether the gain is counted from before a capture that the line never takes back. The line alone then wins
/// one thing, and with that capture another.
bool leaves_exchange_open(const LineCursor& played, const MaterialTarget& target) {
  if (target.gain(played.start) == 0) return false;
  const Colour loser = ~target.winner();
  Bitboard capturer;
  for (const Role role : all_roles)
    capturer |= played.start.board().pieces(loser, role) - target.start().pieces(loser, role);
  return std::ranges::none_of(played.moves, [&](Move move) { return capturer.has(move.to()); });
}

}  // namespace

LineCursor after_recaptures(LineCursor cursor) {
  assert(!cursor.moves.empty());
  const Square square = cursor.moves.back().to();
  while (exchange_gain(cursor.now, square) > 0) cursor = cursor.after(cheapest_capture(cursor.now, square));
  return cursor;
}

std::optional<LineCursor> best_play(SolveContext& context, const LineCursor& cursor,
                                    const MaterialTarget& target) {
  assert(!cursor.moves.empty());
  for (int depth = first_play_depth; depth <= last_play_depth;) {
    const auto gain = forced_gain(context, cursor.now, target.with_points(0), depth);
    if (!gain || *gain == mate_gain) return std::nullopt;
    if (!is_complete(cursor, target, *gain)) {
      const MaterialTarget more = target.with_points(next_greater_gain(std::max(*gain, 0)));
      const DeepeningResult deeper =
          deepen(context, cursor.now, more, {side_question_nodes, last_play_depth});
      if (deeper.answer == Answer::Yes) {
        depth = std::max(depth + 1, deeper.since);
        continue;
      }
    }
    return *gain < 1 ? std::nullopt : play_to_depth(context, cursor, target, *gain, depth);
  }
  return std::nullopt;
}

std::optional<Trade> exact_trade(SolveContext& context, const LineCursor& printed, const LineCursor& played,
                                 const MaterialTarget& target) {
  const Spoils spoils = spoils_of(played, target);
  if (spoils.winner_promotes || spoils.loser_promotes || leaves_exchange_open(played, target))
    return std::nullopt;
  const int gain = target.gain(played.now);
  // The reader counts what he sees taken, and is not shown the play that follows.
  const Spoils seen = spoils_of(after_recaptures(printed), target);
  const bool is_seen = seen.points() > 0 && differ_only_in_pawns(seen.trade, spoils.trade);
  if (!is_seen && gain < seen.points()) return std::nullopt;
  // Pawns that are given up past the printed moves depend on how far the search sees.
  if (!is_seen && spoils.trade[Role::Pawn] < std::min(seen.trade[Role::Pawn], 0)) return std::nullopt;
  // A Pawn is often only the first thing to fall, and the search does not see far enough to tell.
  if (spoils.points() == spoils.trade[Role::Pawn] && seen.points() < gain) return std::nullopt;
  // After the loss of a Rook or more the rest falls by itself, and is no part of the prize.
  const bool may_be_more = gain < role_points[Role::Rook] &&
                           (printed.moves.size() == 1 || (!is_seen && !is_complete(printed, target, gain)));
  if (may_be_more && context.has_engine() && engine_expects(context, printed.now, target, gain + 2))
    return std::nullopt;
  return is_seen ? seen.trade : spoils.trade;
}

std::optional<Trade> trade_of_win(SolveContext& context, const LineCursor& printed, MaterialTarget target) {
  constexpr std::uint64_t nodes = 30'000;
  constexpr int plies = 5;
  constexpr int clear_gain = 2;
  if (printed.moves.empty() || !has_legal_move(printed.now)) return std::nullopt;
  if (leaves_exchange_open(printed, target)) target = {printed.start, target.winner(), 1};
  const auto forces = [&](int points) {
    return quick_search(printed.now, target.with_points(points), nodes, plies).answer == Answer::Yes;
  };
  const LineCursor settled = after_recaptures(printed);
  const Spoils seen = spoils_of(settled, target);
  if (seen.winner_promotes || seen.loser_promotes) return std::nullopt;
  const int gain = target.gain(settled.now);
  const bool only_pawns =
      std::ranges::all_of(all_roles, [&](Role role) { return role == Role::Pawn || seen.trade[role] <= 0; });
  const bool is_slight = only_pawns && is_ending(printed.start);
  if (is_slight && !forces(role_points[Role::Knight])) return std::nullopt;

  if (gain > 0 && !is_slight && (!only_pawns || !forces(gain + clear_gain)) &&
      deepen(context, printed.now, target.with_points(gain), {side_question_nodes}).yes())
    return seen.trade;
  const std::optional<LineCursor> played =
      forces(only_pawns ? clear_gain : 1) ? best_play(context, printed, target) : std::nullopt;
  if (!played) return std::nullopt;
  // The prize that is seen to fall may cost a piece more than the line shows.
  const Spoils kept = spoils_of(*played, target);
  const bool has_same_prize = !only_pawns && !kept.winner_promotes && !kept.loser_promotes &&
                              kept.have_kind_of(seen.greatest_prize());
  const std::optional<Trade> exact = exact_trade(context, printed, *played, target);
  return !exact && has_same_prize ? kept.trade : exact;
}

}  // namespace caxton
