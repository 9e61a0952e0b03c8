#include "check/provers/gain_lines.hpp"

#include <fmt/format.h>

#include "check/goals/wording.hpp"
#include "check/provers/mate_prover.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// The defence that holds at the greatest depth, or else the one that gives up least. Null once all is paid
/// and there is nothing to take back.
Move longest_resistance(Inquiry& inquiry, const Position& position, const MaterialTarget& spoils, Move last) {
  constexpr int depth = 3;
  const Sounding sounding = sound(inquiry, position, spoils, {side_question_nodes});
  if (sounding.since > 1) return sound_at(inquiry, position, spoils, sounding.since - 1).move;
  const MaterialTarget more =
      spoils.with_points(forced_gain(inquiry, position, spoils, depth).value_or(boundless_gain) + 1);
  const Move taking = cheapest_capture(position, last.to());
  if (!taking.is_null() && sound_at(inquiry, position.after(taking), more, depth - 1).answer == Answer::No)
    return taking;
  if (spoils.won(position) || !has_legal_move(position)) return {};
  const Move move = sound_at(inquiry, position, more, depth).move;
  return move.is_null() ? captures_first(position).front() : move;
}

/// The move that takes the spoils soonest, and keeps them.
Move quickest_way(Inquiry& inquiry, const Position& position, const MaterialTarget& spoils) {
  const Sounding sounding = sound(inquiry, position, spoils, {side_question_nodes});
  return sounding.yes() ? sounding.move : Move{};
}

/// "a piece", "the Exchange", "4 points"
std::string name_of_gain(const Position& start, const Position& end, Colour side, int gain) {
  const auto more = [&](Role role) {
    const auto lead = [&](const Board& board) {
      return board.pieces(side, role).count() - board.pieces(~side, role).count();
    };
    return lead(end.board()) - lead(start.board());
  };
  const std::array change{more(Role::Pawn), more(Role::Knight) + more(Role::Bishop), more(Role::Rook),
                          more(Role::Queen)};
  if (gain == 1 && change == std::array{1, 0, 0, 0}) return "a Pawn";
  if (gain == 2 && change == std::array{0, -1, 1, 0}) return "the Exchange";
  if (gain == 3 && change == std::array{0, 1, 0, 0}) return "a piece";
  if (gain == 5 && change == std::array{0, 0, 1, 0}) return "a Rook";
  if (gain == 9 && change == std::array{0, 0, 0, 1}) return "the Queen";
  return counted(gain, "point");
}

/// Both sides play for a gain of just these spoils, until it is on the board.
Trail play_for(Inquiry& inquiry, Trail trail, const MaterialTarget& spoils, int depth) {
  for (int ply = 0; ply < depth; ++ply) {
    const MaterialTarget aim =
        spoils.with_points(spoils.points() + (trail.now.turn() == spoils.winner() ? 0 : 1));
    const Move move = sound_at(inquiry, trail.now, aim, std::max(depth - ply, 4)).move;
    if (move.is_null()) break;
    const bool forced =
        trail.now.in_check() || (trail.now.victim(move) && move.to() == trail.moves.back().to());
    if (ply > 0 && spoils.gain(trail.now) == spoils.points() && !forced) break;
    trail = trail.after(move);
  }
  return trail;
}

std::string describe_escape(Inquiry& inquiry, const Trail& trail, Colour defender, Move defence) {
  const Opinion mate = MateProver(inquiry).glance(trail, defender);
  if (mate.yes())
    return fmt::format("{} mates with {}", name_of(defender), numbered(trail.now, mate.line, inquiry.style));
  return fmt::format(
      "{} {} for {}", numbered(trail.now, defence, inquiry.style),
      is_dead(trail.now.after(defence)) ? "leaves no way to mate, and draws" : "forces a draw or better",
      name_of(defender));
}

}  // namespace

Opinion gain_shown(Inquiry& inquiry, const Position& position, const MaterialTarget& spoils,
                   const Sounding& sounding) {
  constexpr std::size_t longest_line = 11;
  inquiry.rely_on_depth(sounding.depth);
  // Where any gain will do, the line goes for all that is at hand, and not for a Pawn with a Rook hanging.
  MaterialTarget aim = spoils;
  std::vector<Move> line{sounding.move};
  const int most = spoils.points() > 1
                       ? 0
                       : forced_gain(inquiry, position, spoils, std::max(sounding.since, 2)).value_or(0);
  if (most > 1 && most < boundless_gain) {
    if (const Move greedy = quickest_way(inquiry, position, spoils.with_points(most)); !greedy.is_null()) {
      aim = spoils.with_points(most);
      line = {greedy};
    }
  }
  for (Position at = position.after(line.front()); line.size() < longest_line;) {
    const Move reply = longest_resistance(inquiry, at, aim, line.back());
    if (reply.is_null()) break;
    const bool paid = aim.won(at.after(reply));
    const Move next = paid ? Move{} : quickest_way(inquiry, at.after(reply), aim);
    if (paid || !next.is_null()) line.push_back(reply);
    if (next.is_null()) break;
    line.push_back(next);
    at = at.after(reply).after(next);
  }
  return supported(Method::MaterialSearch, std::move(line));
}

std::string describe_shortfall(Inquiry& inquiry, const Trail& trail, const MaterialTarget& spoils,
                               const Sounding& sounding) {
  const Colour side = spoils.winner();
  if (sounding.move.is_null())
    return is_stalemate(trail.now) ? "it is stalemate" : "neither side can mate any more";
  const int depth = std::max(sounding.since, trusted_depth);
  const auto gain = forced_gain(inquiry, trail.now, spoils, depth);
  if (!gain || *gain >= spoils.points())
    return fmt::format("{} defends with {}", name_of(~side),
                       numbered(trail.now, sounding.move, inquiry.style));
  if (*gain == -boundless_gain) return describe_escape(inquiry, trail, ~side, sounding.move);

  // The solver may be a little down only because he steers clear of a draw, so a loss is measured by itself.
  const MaterialTarget theirs(trail.start, ~side, 0);
  const int loss = *gain < 0 ? forced_gain(inquiry, trail.now, theirs, depth).value_or(0) : 0;
  const MaterialTarget real = loss > 0 ? theirs.with_points(loss) : spoils.with_points(std::max(*gain, 0));
  Trail end = play_for(inquiry, trail, real, depth);
  if (real.gain(end.now) != real.points() || end.moves.size() == trail.moves.size())
    end = trail.after(end.moves.size() > trail.moves.size() ? end.moves[trail.moves.size()] : sounding.move);
  const std::string name = name_of_gain(trail.start, end.now, real.winner(), real.points());
  const std::string result = loss == boundless_gain ? "is mated"
                             : loss > 0             ? "loses " + name
                             : *gain > 0            ? "wins only " + name
                                                    : "wins nothing";
  return fmt::format("after {} {} {}",
                     numbered(trail.now, std::span(end.moves).subspan(trail.moves.size()), inquiry.style),
                     name_of(side), result);
}

}  // namespace caxton
