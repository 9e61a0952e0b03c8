// `win pawn`, `win queen` and the like, and gains by a named tactic; also `threat`, which is `win material`
// after a pass.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/prize.hpp"
#include "check/provers/gain_lines.hpp"
#include "check/provers/standing.hpp"
#include "check/themes/tactic.hpp"
#include "check/themes/themes.hpp"

namespace caxton {
namespace {

std::string material_task(const Goal& goal) {
  if (goal.kind() == GoalKind::Threat) return "mate or win material";
  if (goal.traits().means) return "win material with a " + name_of(goal);
  std::vector<std::string> prizes;
  for (const Claim& claim : goal.claims) {
    if (claim.kind == GoalKind::Material) prizes.push_back(prize_in_words(claim));
  }
  return (goal.has(GoalKind::Mate) ? "mate or win " : "win ") + listed(prizes, "or");
}

/// A move of a Pawn that leaves the piece on `square` a corner of three squares at most; or the null move.
Move pawn_move_that_shuts_in(const Position& position, Square square) {
  constexpr int corner = 3;
  const Piece piece{~position.turn(), position.board().role_at(square)};
  if (piece.role == Role::Pawn || piece.role == Role::King) return {};
  for (const Move move : legal_moves(position)) {
    if (move.role() != Role::Pawn || move.to() == square) continue;
    const Board board = position.after(move).board();
    const Bitboard guarded = attacks_of_pawns(~piece.colour, board.pieces(~piece.colour, Role::Pawn));
    const Bitboard walls = board.pieces(~piece.colour) | board.pieces(Role::Pawn);
    Bitboard room = square;
    for (int step = 0; step < corner; ++step) {
      for (const Square from : room) room |= attacks_of(piece, from, walls) - walls - guarded;
    }
    if (room.count() <= corner && guarded.has(move.to())) return move;
  }
  return {};
}

constexpr const char* other_means = "it gains in another way";

class MaterialJudge : public ProvingJudge {
 public:
  explicit MaterialJudge(const JudgeInput& input)
      : ProvingJudge(input),
        unsolved_(input.exercise.solution.plies.empty()),
        has_choices_(!input.exercise.choices.empty()),
        goal_(input.exercise.goal),
        counted_from_(input.exercise.before_exchange.value_or(input.exercise.start)),
        target_(target_of(counted_from_, input.solver, goal_.claims)),
        material_(input.context, target_),
        other_key_test_(input.claim.prize == Prize::Material ? OtherKeyTest::AsMuchAsKey
                                                             : OtherKeyTest::AnyGain) {}

  [[nodiscard]] std::string task() const override { return material_task(goal_); }

  SolverResult holds(const LineCursor& cursor) override {
    if (SolverResult mate = prover_.quick_mate_probe(cursor, target_.winner()); mate.yes()) return mate;
    const DeepeningResult deepened = material_.deepen(cursor.now);
    if (deepened.yes()) {
      if (is_choice(cursor) && !uses_means(cursor)) return rejected(Method::MaterialSearch, other_means);
      if (SolverResult thrown = thrown_away(cursor); thrown.no()) return thrown;
      if (SolverResult doubt = slow_loss(cursor); !doubt.yes()) return doubt;

      context_.rely_on_depth(deepened.depth);
      return supported(Method::MaterialSearch);
    }
    SolverResult result = confirm_by_engine(cursor, deepened);
    if (!result.no()) return result;
    result.reason = describe_shortfall(context_, cursor, target_, deepened);
    if (!deepened.move.is_null()) result.line = {deepened.move};
    return result;
  }

  SolverResult find(const LineCursor& cursor) override {
    if (SolverResult found = find_by_means(cursor); found.yes()) return found;
    if (SolverResult mate = prover_.quick_mate_probe(cursor, target_.winner()); mate.yes()) return mate;
    const DeepeningResult deepened = deepen(context_, cursor.now, target_, {.enough = trusted_depth + 1});
    if (deepened.yes()) return sound_gain(cursor, gain_shown(context_, cursor.now, target_, deepened));
    SolverResult result = confirm_by_engine(cursor, deepened);
    if (result.no())
      result.reason = fmt::format("there is a defence to every move, {} plies deep", deepened.depth);
    return result;
  }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    OtherKeys found = material_.other_keys(root, key, other_key_test_);
    std::erase_if(found.moves, [&](Move move) {
      return thrown_away(root.after(move)).no() || !uses_means(root.after(move));
    });
    return found;
  }

  /// Nothing refutes a move that gains by other means.
  Move refuting_reply(const LineCursor& cursor, const SolverResult& failure) override {
    return failure.reason == other_means ? Move{} : ProvingJudge::refuting_reply(cursor, failure);
  }

  /// Where any gain meets the goal, a question mark may only say that the move wins less.
  SolverResult try_holds(const LineCursor& cursor) override {
    return other_key_test_ == OtherKeyTest::AnyGain ? holds(cursor) : SolverResult{};
  }

  void check_start(const LineCursor& root, Judgement& judgement) override {
    if (!is_threat()) note_still_losing(context_, root, judgement);
  }

  /// The rest of the line that `find` gave, with the other ways to take the key piece.
  Line continuation(const LineCursor& cursor) override {
    if (cursor.moves.size() != 1 || found_.size() < 2 || found_.front() != cursor.moves.front()) return {};
    Line line = line_of(std::span(found_).subspan(1));
    line.plies.front().alternatives = other_captures(context_, cursor, target_, found_[1]);
    return line;
  }

  std::optional<Trade> trade(const LineCursor& end) override {
    const std::optional<LineCursor>& played = played_on(end);
    return played ? exact_trade(context_, end, *played, target_) : std::nullopt;
  }

  SolverResult ends_as_named(const LineCursor& end) override {
    if (is_threat() || end.moves.empty()) return {};
    if (!uses_means(end)) {
      SolverResult no = rejected(Method::MaterialSearch, other_means);
      no.help = "write the line out further, or write `goal: win material`";
      return no;
    }
    return wins_another_prize(context_, goal_.traits().means ? Goal{{{GoalKind::Material}}} : goal_, target_,
                              end, played_on(end));
  }

  /// The goal with the largest prize added that makes it true.
  std::string lesser_goal(const LineCursor& keyed) override {
    if (is_threat() || goal_.traits().means || thrown_away(keyed).no()) return {};
    for (const Prize prize : {Prize::Rook, Prize::Piece, Prize::Exchange, Prize::Pawn}) {
      const Claim added{GoalKind::Material, 0, prize};
      // A Rook that costs a minor piece is the Exchange, whatever else makes up three points.
      if (points_of(added) >= target_.points() ||
          (prize == Prize::Piece && goal_.claims.front().prize == Prize::Rook && wins_exchange(keyed)))
        continue;
      Goal wider = goal_;
      wider.claims.push_back(added);
      if (!deepen(context_, keyed.now, target_of(counted_from_, solver_, wider.claims), {side_question_nodes})
               .yes())
        continue;
      const bool alone =
          deepen(context_, keyed.now, target_of(counted_from_, solver_, {&added, 1}), {side_question_nodes})
              .yes();
      return name_of(alone && goal_.claims.front().prize != Prize::Queen ? Goal{{added}} : wider);
    }
    return {};
  }

 private:
  [[nodiscard]] bool is_threat() const { return goal_.kind() == GoalKind::Threat; }

  [[nodiscard]] bool is_choice(const LineCursor& cursor) const {
    return has_choices_ && cursor.moves.size() == 1 && cursor.ahead.empty();
  }

  /// Whether the line, played on to its gain, shows the tactic that the goal names, if it names one.
  bool uses_means(const LineCursor& cursor) {
    const std::optional<TacticKind> means = goal_.traits().means;
    if (!means) return true;
    if (const auto point = point_of(cursor.start, cursor.moves, solver_);
        point && point->kind == TacticKind::FreePiece && point->first != Role::Pawn)
      return false;
    if (tactic_in(cursor.start, cursor.moves, solver_, *means)) return true;
    const std::optional<LineCursor>& played = played_on(cursor);
    const std::vector<Move>& moves = played ? played->moves : cursor.moves;
    return tactic_in(cursor.start, moves, solver_, *means) ||
           (moves.size() > 1 && allows_tactic(cursor.start, moves, solver_, *means));
  }

  /// The greatest gain need not be made by the tactic, so the moves that look like it come first.
  SolverResult find_by_means(const LineCursor& cursor) {
    const std::optional<TacticKind> means = goal_.traits().means;
    constexpr std::uint64_t screening_nodes = 20'000;
    if (!means || !cursor.moves.empty()) return {};
    for (const Move move : captures_first(cursor.now)) {
      const LineCursor keyed = cursor.after(move);
      if (!allows_tactic(cursor.start, keyed.moves, solver_, *means) ||
          quick_search(keyed.now, target_, screening_nodes, trusted_depth).answer == Answer::No ||
          !holds(keyed).yes() || !uses_means(keyed))
        continue;
      found_ = played_on(keyed).value_or(keyed).moves;
      return supported(Method::MaterialSearch, found_);
    }
    return {};
  }

  /// Yes, unless the key's gain may be lost more slowly than the search sees: to a breakthrough, or to a
  /// trap.
  SolverResult slow_loss(const LineCursor& cursor) {
    SolverResult yes = supported(Method::MaterialSearch);
    if (cursor.moves.size() != 1) return yes;
    const Board& board = cursor.now.board();
    const bool takes_pawn = cursor.before.victim(cursor.moves[0]) == Role::Pawn;
    const bool is_pawn_race =
        !(board.diagonal_sliders() | board.orthogonal_sliders()) && board.pieces(~solver_, Role::Pawn);
    if ((is_pawn_race || (takes_pawn && !context_.has_engine())) && !material_.gain_lasts(cursor.now))
      return context_.undecided(Method::MaterialSearch, fleeting_gain);
    const Move trap = takes_pawn ? pawn_move_that_shuts_in(cursor.now, cursor.moves[0].to()) : Move{};
    if (trap.is_null()) return yes;
    const Position shut = cursor.now.after(trap);
    const auto evaluation = context_.has_engine() ? engine_.evaluate(shut, NodeBudget::Normal) : std::nullopt;
    if (evaluation && line_wins(shut, *evaluation)) return yes;
    return context_.undecided(Method::MaterialSearch,
                              numbered(cursor.now, trap, context_.style) + " may trap the piece");
  }

  bool wins_exchange(const LineCursor& keyed) {
    const auto played = best_play(context_, keyed, target_.with_points(1));
    return played && spoils_of(*played, target_).trade[Role::Rook] > 0;
  }

  /// The best play from the end of the main line. A line that repeats has none, since it has chosen the draw.
  const std::optional<LineCursor>& played_on(const LineCursor& end) {
    if (end.moves == played_from_) return played_;
    played_from_ = end.moves;
    const bool is_over =
        !has_legal_move(end.now) || final_repetition(end.start, end.moves) != Repetition::None;
    played_ = is_threat() || is_over ? std::nullopt : best_play(context_, end, target_);
    return played_;
  }

  SolverResult thrown_away(const LineCursor& cursor) {
    if (is_threat() || cursor.moves.empty()) return {};
    return throws_game_away(context_, cursor,
                            cursor.moves.size() == 1 ? NodeBudget::Normal : NodeBudget::Small);
  }

  /// The gain that was found, unless it loses the game. The engine's move is then tried in its place.
  SolverResult sound_gain(const LineCursor& cursor, SolverResult gain) {
    const SolverResult thrown = thrown_away(cursor.after(gain.move()));
    if (!thrown.no() && cursor.moves.empty() && unsolved_) found_ = gain.line;
    if (!thrown.no()) return gain;
    const auto best = context_.has_engine() ? engine_.evaluate(cursor.now, NodeBudget::Normal) : std::nullopt;
    if (best && holds(cursor.after(best->line.front())).yes())
      return supported(Method::MaterialSearch, {best->line.front()});
    return unknown(thrown.method,
                   fmt::format("{} wins material, but {}", numbered(cursor.now, gain.move(), context_.style),
                               thrown.reason),
                   "check the position, or write the solution out");
  }

  /// For a gain that the search does not see. It may lie past the horizon, so a No needs a search that went
  /// well beyond the author's line, and an engine that agrees.
  SolverResult confirm_by_engine(const LineCursor& cursor, const DeepeningResult& deepened) {
    const int printed = static_cast<int>(cursor.ahead.size());
    const int needed =
        context_.has_engine() ? std::clamp(printed + 1, trusted_depth, 8) : std::max(printed + 4, 9);
    const bool refuted = deepened.stable(needed) == Answer::No;
    SolverResult unsure = context_.undecided(
        Method::MaterialSearch, fmt::format("a search {} plies deep does not settle it", deepened.depth));
    SolverResult no = rejected(Method::MaterialSearch);
    if (is_dead(cursor.now)) return no;
    if (!context_.has_engine()) return refuted ? no : unsure;

    const bool defends = cursor.now.turn() != target_.winner();
    const auto evaluation = engine_.evaluate_along(cursor, NodeBudget::Normal);
    // The engine's defence need not be the one that saves most material, so the engine also scores the
    // search's, for as long as its line goes on to the gain.
    Position saved = defends && !deepened.move.is_null() ? cursor.now.after(deepened.move) : cursor.now;
    auto after_saving =
        saved.turn() == cursor.now.turn() ? evaluation : engine_.evaluate(saved, NodeBudget::Normal);
    constexpr int later_defences = 2;
    for (int turn = 0; turn < later_defences && saved.turn() == target_.winner() && after_saving &&
                       !after_saving->mate && !after_saving->line.empty() && line_wins(saved, *after_saving);
         ++turn) {
      const Position next = saved.after(after_saving->line.front());
      const DeepeningResult defence = deepen(context_, next, target_, {side_question_nodes});
      if (defence.answer != Answer::No || defence.move.is_null()) break;
      saved = next.after(defence.move);
      after_saving = engine_.evaluate(saved, NodeBudget::Normal);
    }
    if (!evaluation || !after_saving) return engine_.failure();
    if (!line_wins(saved, *after_saving)) {
      const int promised = 100 * (target_.baseline() + target_.points());
      if (refuted && after_saving->centipawns < std::max(promised, 0) + 400) return no;
    } else if (line_wins(cursor.now, *evaluation)) {
      return engine_.support(cursor.now, *evaluation);
    }
    unsure.reason += ", and " + engine_.describe(cursor.now, *evaluation);
    if (evaluation->chances() >= winning_chances)
      unsure.help = "if the point is a won game, write `goal: win`; or " + unsure.help;
    return unsure;
  }

  /// Whether the engine's line mates, or reaches the target within a few moves. The end of a line is
  /// unreliable, so its score must confirm the gain.
  bool line_wins(const Position& position, const Evaluation& evaluation) {
    constexpr std::size_t furthest = 14;
    if (evaluation.mate) return evaluation.mates();
    const Position end =
        position.after_line(std::span(evaluation.line).first(std::min(evaluation.line.size(), furthest)));
    const int balance = target_.baseline() + std::clamp(target_.gain(end), 1, target_.points());
    return evaluation.centipawns >= (balance > 0 ? 60 * balance : 100 * balance - 50) &&
           deepen(context_, end, target_, {.deepest = 2}).answer == Answer::Yes;
  }

  bool unsolved_;
  bool has_choices_;
  std::vector<Move> found_;
  std::vector<Move> played_from_;
  std::optional<LineCursor> played_;
  Goal goal_;
  Position counted_from_;
  MaterialTarget target_;
  MaterialProbe material_;
  OtherKeyTest other_key_test_;  ///< Where any gain meets the goal, another key must gain about as much as
                                 ///< the author's.
};

}  // namespace

JudgePointer material_judge(const JudgeInput& input) { return std::make_unique<MaterialJudge>(input); }

}  // namespace caxton
