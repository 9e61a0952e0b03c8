#include "find/finding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/cache/text_cache.hpp"
#include "check/provers/chances.hpp"
#include "check/provers/gain_lines.hpp"
#include "check/provers/spoils.hpp"
#include "chess/fen.hpp"
#include "document/claims/goal_reader.hpp"
#include "find/exercise_maker.hpp"
#include "find/oversights.hpp"
#include "find/screen.hpp"

namespace caxton {
namespace {

constexpr std::uint64_t screening_nodes = 3'000;
constexpr std::uint64_t trial_nodes = 6'000;
constexpr std::uint64_t proof_nodes = 30'000;
constexpr std::uint64_t second_proof_nodes = 90'000;
constexpr std::uint64_t long_line_nodes = 180'000;
constexpr std::uint64_t mate_nodes = 4'000;
constexpr std::uint64_t unaided_mate_nodes = 20'000;     ///< With no engine.
constexpr std::uint64_t announced_mate_nodes = 400'000;  ///< For a mate that the engine has seen.
/// In moves: the longest mate that is looked for at every turn, and the longest that is set.
constexpr int longest_screened_mate = 3;
constexpr int longest_mate_set = 6;
constexpr std::size_t shortest_combination = 3;  ///< In plies.
constexpr int least_gain = 2;                    ///< In points.

/// In winning chances: what a key must reach, and the most that the next best move may.
constexpr double least_for_key = 0.25;
constexpr double most_for_others = 0.45;
constexpr double most_beside_mate = 0.7;
constexpr double least_lead = 0.32;

struct EngineLine {
  double chances = 0;
  std::optional<int> mate;
  std::vector<Move> line;
};

bool is_mate(const Finding& finding) { return finding.goal.kind() == GoalKind::Mate; }

/// Whether the defender answers the first move by taking a piece, and the solver then takes one elsewhere.
bool has_second_capture(const Position& start, std::span<const Move> line) {
  if (line.size() < shortest_combination || line[2].to() == line[1].to()) return false;
  const auto takes_piece = [&](std::size_t ply) {
    return start.after_line(line.first(ply)).victim(line[ply]).value_or(Role::Pawn) != Role::Pawn;
  };
  return takes_piece(1) && takes_piece(2);
}

class GameFinder {
 public:
  GameFinder(const PlayedGame& game, Solvers& solvers)
      : moves_(game.moves), solvers_(solvers), engine_(solvers.engine()) {}

  std::vector<Finding> find(ByColour<bool> sides, FindKind kind, int level) {
    score_positions();
    std::vector<Finding> found;
    ByColour<std::optional<Finding>> last;
    for (std::size_t ply = 0; ply < moves_.size() && failure.empty(); ++ply) {
      const Position& position = moves_[ply].before;
      std::optional<Finding>& previous = last[position.turn()];
      if (!sides[position.turn()] || count_legal_moves(position) < 2) continue;
      if (auto missed =
              level == 1 && kind == FindKind::Attack ? oversight_at(moves_[ply], solvers_) : std::nullopt) {
        missed->ply = ply;
        // A piece that is left hanging from move to move makes one exercise.
        const bool repeats = previous && previous->ply + 2 == ply && !is_mate(*missed) &&
                             previous->solution[0].to() == missed->solution[0].to() &&
                             moves_[ply - 2].move.to() != missed->solution[0].to();
        if (!repeats) found.push_back(*missed);
        previous = std::move(missed);
        continue;
      }
      const bool goes_on = kind == FindKind::Attack && previous && is_played_on(*previous, ply);
      // Where the defender let a gain turn into a mate, the mate is the better exercise.
      if (goes_on && (is_mate(*previous) || quick_mate(position, longest_screened_mate, mate_nodes) == 0))
        continue;
      std::optional<Finding> finding = kind == FindKind::Attack ? attack_at(ply) : defence_at(ply);
      if (!finding || (finding->solution.size() + 1) / 2 > most_moves_by_level.at(level - 1)) continue;
      finding->ply = ply;
      const bool repeats = goes_on || (previous && is_same_idea(*previous, *finding));
      const bool replaces = repeats && is_mate(*finding) && !is_mate(*previous) && (level > 1 || goes_on);
      if (replaces)
        std::erase_if(found, [&](const Finding& earlier) { return earlier.ply == previous->ply; });
      if (!goes_on || replaces) previous = finding;
      if (!repeats || replaces) found.push_back(std::move(*finding));
    }
    return found;
  }

  std::string failure;

 private:
  [[nodiscard]] std::uint64_t scaled(std::uint64_t nodes) const {
    return static_cast<std::uint64_t>(
        std::clamp(static_cast<double>(nodes) * solvers_.options().effort, 1e3, 1e15));
  }

  /// For the side to move. With `except`, of its other moves, of which there must be one.
  EngineLine ask(const Position& position, std::uint64_t nodes, Move except = {}) {
    assert(engine_ != nullptr);
    if (!has_legal_move(position)) return {position.in_check() ? -1.0 : 0.0};
    const MoveList only =
        legal_moves(position).where([&](Move move) { return !except.is_null() && move != except; });
    auto analysis =
        failure.empty() ? engine_->analyse(position, scaled(nodes), {only.begin(), only.end()}) : failure;
    if (!analysis) {
      failure = analysis.error();
      return {0, {}, {Move{}}};
    }
    const double chances = analysis->mate ? (*analysis->mate > 0 ? 1 : -1) : chances_of(analysis->centipawns);
    return {chances, analysis->mate, std::move(analysis->line)};
  }

  /// Each position's chances: the file's, or else those of a very small search. It goes backwards, so that
  /// the engine's hash knows what the game went on to show.
  void score_positions() {
    constexpr int first_screened_move = 3;
    chances_.assign(moves_.size(), 0);
    if (engine_ != nullptr) engine_->clear_hash();
    for (std::size_t ply = moves_.size(); ply-- > 0;) {
      const PlayedMove& played = moves_[ply];
      if (played.score) {
        chances_[ply] = chances_of(*played.score);
      } else if (engine_ != nullptr && played.before.move_number() >= first_screened_move) {
        chances_[ply] = ask(played.before, screening_nodes).chances;
      }
    }
  }

  /// How much the move before this position gave away.
  [[nodiscard]] double swing_at(std::size_t ply) const {
    return ply == 0 ? chances_[0] : chances_[ply] + chances_[ply - 1];
  }

  /// In the middle of an exchange, the position before it. Else the position itself.
  [[nodiscard]] const Position& baseline_at(std::size_t ply) const {
    const Position& position = moves_[ply].before;
    if (ply == 0 || cheapest_capture(position, moves_[ply - 1].move.to()).is_null()) return position;
    std::size_t first = ply;
    while (first > 0 && is_recapture(first, moves_[ply - 1].move)) --first;
    const Position& before = moves_[first].before;
    return material_balance(before, position.turn()) > material_balance(position, position.turn()) ? before
                                                                                                   : position;
  }

  [[nodiscard]] bool is_recapture(std::size_t ply, Move key) const {
    return ply > 0 && moves_[ply - 1].before.victim(moves_[ply - 1].move) &&
           key.to() == moves_[ply - 1].move.to();
  }

  [[nodiscard]] bool only_takes_back(std::size_t ply, const EngineLine& best) const {
    return is_recapture(ply, best.line.front()) && !best.mate &&
           !has_second_capture(moves_[ply].before, best.line);
  }

  /// Whether the game is still in the combination that the player began as the finding does.
  [[nodiscard]] bool is_played_on(const Finding& finding, std::size_t ply) const {
    assert(finding.ply < ply && !finding.solution.empty());
    if (moves_[finding.ply].move != finding.solution[0]) return false;
    // A new mistake by the defender begins another.
    const std::size_t reply = ply - 1 - finding.ply;
    const bool follows = reply < finding.solution.size() && moves_[ply - 1].move == finding.solution[reply];
    if (!follows && !is_mate(finding) && swing_at(ply) > clear_margin) return false;
    for (std::size_t own = finding.ply + finding.solution.size() - 1; own < ply; own += 2) {
      if (!moves_[own + 1].before.in_check()) return false;
    }
    return true;
  }

  /// A chance that was missed is often still there a few moves later.
  [[nodiscard]] static bool is_same_idea(const Finding& earlier, const Finding& later) {
    constexpr std::size_t remembered_plies = 8;
    const auto is_shared = [&](Move move) {
      return move.role() == later.solution[0].role() && move.to() == later.solution[0].to();
    };
    const bool both_mate = is_mate(earlier) && is_mate(later);
    return later.ply <= earlier.ply + remembered_plies &&
           (std::ranges::any_of(earlier.solution, is_shared) || (both_mate && later.ply == earlier.ply + 2));
  }

  [[nodiscard]] static bool is_clearly_best(const EngineLine& best, const EngineLine& next, double slack) {
    if (best.mate > 0) return next.chances < most_beside_mate + slack;
    return best.chances >= least_for_key - slack && next.chances < most_for_others + slack &&
           best.chances - next.chances >= least_lead - slack;
  }

  std::optional<Finding> first_that_passes(const Position& position, std::span<const Move> line) {
    for (const Claim& goal : goals_for_gain(position, line, engine_ != nullptr)) {
      if (auto finding = checked_finding(position, goal, line, solvers_)) return finding;
    }
    return std::nullopt;
  }

  std::optional<Finding> attack_at(std::size_t ply) {
    constexpr double already_won = 0.75;
    constexpr double hopeless = -0.45;
    constexpr double slight_edge = 0.08;
    constexpr double clear_edge = 0.2;
    constexpr double least_swing = 0.17;
    const Position& position = moves_[ply].before;
    if (engine_ == nullptr) return attack_by_own_search(ply);
    const bool is_pointed_out = !moves_[ply].better.is_null() || (ply > 0 && moves_[ply - 1].is_marked_bad);
    const bool was_won = ply > 1 && -chances_[ply - 1] > already_won && chances_[ply - 2] > already_won;
    const bool swings = chances_[ply] > slight_edge && swing_at(ply) > least_swing;
    if (!is_pointed_out && (was_won || !swings) &&
        quick_mate(position, longest_screened_mate, mate_nodes) == 0 &&
        (was_won || chances_[ply] < hopeless || quick_gain(position, baseline_at(ply)).is_null()))
      return std::nullopt;
    // After a clear mistake, the key may be too deep for the small search to be trusted with a No.
    const bool is_promising = !was_won && chances_[ply] > clear_edge && swing_at(ply) > clear_margin;
    if (!is_promising) {
      constexpr double slack = 0.15;
      const EngineLine likely = ask(position, trial_nodes);
      const Move key = likely.line.front();
      if (likely.chances < least_for_key - slack || only_takes_back(ply, likely) ||
          !is_clearly_best(likely, ask(position, trial_nodes, key), slack))
        return std::nullopt;
    }
    const std::optional<EngineLine> confirmed = clear_key(ply);
    return confirmed ? exercise_at(ply, *confirmed) : std::nullopt;
  }

  /// The best move, if it wins and no other comes near. A narrow lead is searched again, more deeply, and so
  /// is a small edge after a blunder.
  std::optional<EngineLine> clear_key(std::size_t ply) {
    constexpr double narrow = 0.08;
    constexpr double blunder = 0.6;
    const Position& position = moves_[ply].before;
    for (const std::uint64_t nodes : {proof_nodes, second_proof_nodes}) {
      EngineLine best = ask(position, nodes);
      const Move key = best.line.front();
      const bool is_bare =
          only_takes_back(ply, best) &&
          line_to_the_gain(position, baseline_at(ply), best.line).size() < shortest_combination;
      const bool is_last = nodes > proof_nodes;
      if (is_bare || best.chances < (is_last || swing_at(ply) < blunder ? least_for_key : 0))
        return std::nullopt;
      if (best.chances < least_for_key) continue;
      const EngineLine next = ask(position, nodes, key);
      if (is_clearly_best(best, next, 0) && (is_last || best.chances - next.chances >= least_lead + narrow))
        return best;
      if (!is_clearly_best(best, next, narrow)) break;
    }
    return std::nullopt;
  }

  std::optional<Finding> exercise_at(std::size_t ply, const EngineLine& best) {
    const Position& position = moves_[ply].before;
    std::vector<Move> line = line_to_the_gain(position, baseline_at(ply), best.line);
    if (line.size() < shortest_combination && is_recapture(ply, best.line.front()) &&
        has_second_capture(position, best.line))
      line = {best.line.begin(), best.line.begin() + shortest_combination};
    if (best.mate > 0 && *best.mate <= longest_mate_set) {
      const int moves = quick_mate(position, *best.mate, announced_mate_nodes);
      if (moves > 0)
        return checked_finding(position, {GoalKind::Mate, moves}, std::span(best.line).first(1), solvers_);
    }
    // The late moves of a long line may not stand up to the checker.
    if (!line.empty()) {
      std::optional<Finding> finding = first_that_passes(position, line);
      if (finding || line.size() <= shortest_combination) return finding;
      const std::vector<Move> deeper =
          line_to_the_gain(position, baseline_at(ply), ask(position, long_line_nodes).line);
      return deeper.empty() || deeper == line || deeper[0] != line[0] ? std::nullopt
                                                                      : first_that_passes(position, deeper);
    }
    // With no more than a Pawn to show, only a fresh mistake makes an exercise.
    if (swing_at(ply) - chances_[ply] + best.chances < clear_margin) return std::nullopt;
    line = line_to_the_gain(position, baseline_at(ply), best.line, 1);
    if (line.size() < shortest_combination && !is_ending(position)) line = forcing_start(position, best.line);
    if (line.size() > 1) return checked_finding(position, {GoalKind::Win}, line, solvers_);
    // The point of an ending may be far off, and the checker finds the play to it.
    if (!is_ending(position)) return std::nullopt;
    std::optional<Finding> finding = checked_finding(position, {GoalKind::Win}, {}, solvers_);
    if (!finding || finding->solution[0] != best.line[0] || finding->solution.size() == 1)
      return std::nullopt;
    line = line_to_the_gain(position, baseline_at(ply), finding->solution);
    return line.empty() || line == finding->solution ? finding : first_that_passes(position, line);
  }

  std::optional<Finding> attack_by_own_search(std::size_t ply) {
    constexpr int far_ahead = 5;
    const Position& position = moves_[ply].before;
    const int balance = material_balance(baseline_at(ply), position.turn());
    if (balance >= far_ahead) return std::nullopt;
    if (const int moves = quick_mate(position, longest_screened_mate + 1, unaided_mate_nodes); moves > 0)
      return checked_finding(position, {GoalKind::Mate, moves}, {}, solvers_);
    const Move key = quick_gain(position, baseline_at(ply));
    if (key.is_null() || is_recapture(ply, key)) return std::nullopt;
    SolveContext context(solvers_, {});
    const MaterialTarget target(baseline_at(ply), position.turn(), std::max(least_gain, 1 - balance));
    const DeepeningResult deepened = deepen(context, position, target, {side_question_nodes});
    if (!deepened.yes() || is_recapture(ply, deepened.move)) return std::nullopt;
    const std::vector<Move> line =
        line_to_the_gain(position, baseline_at(ply), gain_shown(context, position, target, deepened).line);
    return line.empty() ? std::nullopt : first_that_passes(position, line);
  }

  /// The position before a move that lost a game which could be held.
  std::optional<Finding> defence_at(std::size_t ply) {
    constexpr int longest_allowed_mate = 2;
    constexpr double least_mistake = 0.25;
    constexpr double least_edge_given = 0.15;
    constexpr double least_for_defence = -0.25;
    const auto& [position, played, score, is_marked_bad, better] = moves_[ply];
    if (played.is_null()) return std::nullopt;
    const Position& next = moves_[ply + 1].before;
    if (!has_legal_move(next)) return std::nullopt;
    const bool is_mated = quick_mate(next, longest_allowed_mate, mate_nodes) > 0;
    std::optional<Finding> finding;
    if (engine_ == nullptr) {
      const Move refutation = quick_gain(next, position);
      if (is_mated || !refutation.is_null())
        finding = checked_finding(position, {GoalKind::Defend}, {}, solvers_);
      SolveContext context(solvers_, {});
      const DeepeningResult loss =
          finding ? deepen(context, next, {position, next.turn(), least_gain}) : DeepeningResult{};
      if (!finding || !loss.yes() || finding->solution[0] == played) return std::nullopt;
      finding->refutation = loss.move;
      return finding;
    }
    if (!is_marked_bad && !is_mated &&
        (swing_at(ply + 1) < least_mistake || chances_[ply + 1] < least_edge_given))
      return std::nullopt;
    const EngineLine refutation = ask(next, proof_nodes);
    if (refutation.chances < least_for_key ||
        (!refutation.mate && line_to_the_gain(next, position, refutation.line).empty()))
      return std::nullopt;
    const EngineLine best = ask(position, proof_nodes, played);
    if (best.chances < least_for_defence || best.chances + refutation.chances < least_lead + small_margin ||
        best.chances > most_for_others)
      return std::nullopt;
    const std::span key = std::span(best.line).first(1);
    finding = checked_finding(position, {GoalKind::Defend}, key, solvers_);
    if (!finding) finding = checked_finding(position, {GoalKind::BestMove}, key, solvers_, played);
    if (finding) finding->refutation = refutation.line.front();
    return finding;
  }

  const std::vector<PlayedMove>& moves_;
  Solvers& solvers_;
  Engine* engine_;
  std::vector<double> chances_;  ///< For the side to move.
};

std::string uci_line(std::span<const Move> line) {
  std::string text;
  for (const Move move : line) text += to_uci(move) + " ";
  return text;
}

std::vector<Finding> read_findings(std::string_view text, const PlayedGame& game) {
  std::vector<Finding> findings;
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> fields = split(line, '|');
    if (fields.size() != 7) continue;
    const auto goal = parse_goal(fields[1]);
    if (!goal) continue;
    Finding& finding =
        findings.emplace_back(Finding{static_cast<std::size_t>(parse_int(fields[0]).value_or(0)),
                                      *goal,
                                      {},
                                      std::string(fields[3]),
                                      parse_int(fields[4]).value_or(1)});
    finding.has_other_keys = fields[6] == "true";
    const PlayedMove& played = game.moves.at(finding.ply);
    for (const std::string_view word : split_words(fields[2]))
      finding.solution.push_back(
          legal_move_from_uci(played.before.after_line(finding.solution), word).value_or(Move{}));
    if (!played.move.is_null())
      finding.refutation = legal_move_from_uci(played.before.after(played.move), fields[5]).value_or(Move{});
  }
  return findings;
}

}  // namespace

std::string in_words(const Goal& goal) {
  const Claim& claim = goal.claims.front();
  return claim.prize == Prize::Material ? name_of(goal) : "win " + lower_case(prize_in_words(claim));
}

std::optional<std::vector<Finding>> find_in_game(const PlayedGame& game, ByColour<bool> sides, FindKind kind,
                                                 int level, Solvers& solvers, std::string& failure) {
  if (game.moves.empty()) return std::vector<Finding>{};
  std::string key = fmt::format("{} {} {} {} {}", level, sides[Colour::White], sides[Colour::Black],
                                kind == FindKind::Attack, to_fen(game.moves[0].before.setup()));
  for (const PlayedMove& played : game.moves)
    key += fmt::format(" {}{}{}{}", to_uci(played.move), played.is_marked_bad ? "?" : "",
                       played.better.is_null() ? "" : "(", played.score ? std::to_string(*played.score) : "");
  const auto text = cached_text("found", std::move(key), solvers, [&]() -> std::optional<std::string> {
    GameFinder finder(game, solvers);
    std::string lines;
    for (const Finding& finding : finder.find(sides, kind, level)) {
      lines += fmt::format("{}|{}|{}|{}|{}|{}|{}\n", finding.ply, name_of(finding.goal),
                           uci_line(finding.solution), finding.theme, finding.difficulty,
                           to_uci(finding.refutation), finding.has_other_keys);
    }
    failure = finder.failure;
    return failure.empty() ? std::optional(lines) : std::nullopt;
  });
  return text ? std::optional(read_findings(*text, game)) : std::nullopt;
}

}  // namespace caxton
