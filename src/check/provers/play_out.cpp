#include "check/provers/play_out.hpp"

#include "check/provers/fortress.hpp"
#include "check/provers/table_probe.hpp"
#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

constexpr int draw_clock = 100;
/// The plies that the attacker has for each capture or Pawn move, at the first try and at the second.
constexpr std::size_t short_patience = 24;
constexpr std::size_t long_patience = 60;
/// Behind so many pairs of blocked Pawns, a capture or a Pawn move may lead nowhere.
constexpr int wall = 4;
constexpr std::size_t longest_game = 90;
/// No game goes on once the engine has spent so much on the exercise.
constexpr std::uint64_t most_nodes = 3'000'000;
/// A score has grown if it stays this far above the first one for two plies, and is at least `grown_score`.
constexpr int growth = 120;
constexpr int grown_score = 400;
/// A score has fallen away if it stays below this, and below half the first one, for six plies.
constexpr int level_score = 70;

/// A bare King against a Rook, a Queen or two minor pieces that can mate, with none of them about to be
/// taken.
bool is_basic_mate(const Position& position, Colour attacker) {
  const Board& board = position.board();
  if (position.turn() != attacker || board.pieces(~attacker).several()) return false;
  const Bitboard bishops = board.pieces(Role::Bishop);
  const bool both_colours = (bishops & Bitboard::dark()) && (bishops - Bitboard::dark());
  return board.orthogonal_sliders() || both_colours || (bishops && board.pieces(Role::Knight));
}

class PlayOut {
 public:
  PlayOut(SolveContext& context, Colour attacker, int centipawns)
      : context_(context), engine_(context, attacker), attacker_(attacker), first_score_(centipawns) {}

  /// The attacker has `patience` plies for each capture or Pawn move.
  SolverResult play(Position position, std::size_t patience, NodeBudget budget) {
    SolverResult result = supported(Method::Engine);
    Position since = position;
    std::size_t quiet = 0;
    const int first_balance = material_balance(position, attacker_);
    int grown = 0;
    int fallen = 0;
    bool slipped = false;  // The score fell as the clock ran, so a later gain may be the defender's mistake.
    std::optional<Position> in_tables;
    for (; result.line.size() < longest_game; position = position.after(result.line.back())) {
      if (context_.engine_nodes > context_.nodes(most_nodes)) return unknown(Method::Engine, {}, {});
      if (quiet == 0) since = position;
      if (!in_tables && context_.tablebase().covers(position)) in_tables = position;
      const auto evaluation = engine_.evaluate_game(
          {since, std::span(result.line).last(quiet), draw_clock - static_cast<int>(patience)}, budget);
      if (!evaluation) return engine_.failure();
      const int score = evaluation->centipawns;
      // An engine scores a Rook's Pawn higher with each step, though it may never queen.
      const bool is_rated_fairly = !has_only_wrong_pawns(position.board(), attacker_);
      grown = is_rated_fairly && score >= std::max(first_score_ + growth, grown_score) ? grown + 1 : 0;
      fallen = score < std::min(first_score_ / 2, level_score) ? fallen + 1 : 0;
      slipped = slipped || (quiet + 20 >= patience && 2 * score < first_score_);
      const bool gained = position.turn() == attacker_ && is_rated_fairly &&
                          material_balance(position, attacker_) > first_balance &&
                          score >= std::max(first_score_, grown_score) &&
                          blocked_pawns(position.board()) < wall;

      if (evaluation->mates() || grown == 2 || gained || is_basic_mate(position, attacker_))
        return slipped ? unknown(Method::Engine, {}, {}) : result;
      if (evaluation->line.empty() || fallen == 6 || quiet >= patience) break;
      result.line.push_back(evaluation->line.front());
      quiet = resets_clock(position, result.line.back()) ? 0 : quiet + 1;
    }
    // A table is asked only now, since it may have to be built.
    if (in_tables && value_for(context_, *in_tables, attacker_) == Wdl::Win) return result;
    return result.line.size() < longest_game ? rejected(Method::Engine) : unknown(Method::Engine, {}, {});
  }

  /// Whether a large score stands even if the attacker must capture or move a Pawn within a few moves.
  bool is_about_to_advance(const Position& position) {
    constexpr int patience = 10;
    constexpr int large_score = 450;
    if (first_score_ < large_score || has_only_wrong_pawns(position.board(), attacker_) ||
        blocked_pawns(position.board()) >= 2)
      return false;
    const auto evaluation = engine_.evaluate_game({position, {}, draw_clock - patience}, NodeBudget::Screen);
    if (!evaluation || evaluation->centipawns < large_score) return false;
    Position at = position;
    return std::ranges::any_of(evaluation->line, [&](Move move) {
      const bool advances = at.turn() == attacker_ && resets_clock(at, move);
      at = at.after(move);
      return advances;
    });
  }

 private:
  SolveContext& context_;
  EngineProbe engine_;
  Colour attacker_;
  int first_score_;
};

}  // namespace

SolverResult play_out(SolveContext& context, const Position& position, Colour attacker, int centipawns) {
  PlayOut game(context, attacker, centipawns);
  if (game.is_about_to_advance(position)) return supported(Method::Engine);
  SolverResult result = game.play(position, short_patience, NodeBudget::Screen);
  if (!result.yes()) result = game.play(position, long_patience, NodeBudget::Game);
  // A Pawn ending is won by long marches of the King, which the engine finds only through transpositions. The
  // clock keeps those apart in its hash.
  if (result.yes() || !is_pawn_ending(position.board())) return result;
  return game.play(position, draw_clock, NodeBudget::Small);
}

bool converts_against_better_defence(SolveContext& context, const Position& position, Colour attacker,
                                     int centipawns) {
  return PlayOut(context, attacker, centipawns).play(position, short_patience, NodeBudget::Small).yes();
}

}  // namespace caxton
