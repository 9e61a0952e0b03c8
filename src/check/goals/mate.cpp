// `mate in N`, and `mate` with N to be found.
#include <fmt/format.h>

#include "check/goals/examine.hpp"
#include "check/goals/goals.hpp"
#include "check/goals/mate_prover.hpp"
#include "check/goals/wording.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// For each of the three parts of a proof: the author's lines, no shorter mate, and no other key.
constexpr std::uint64_t mate_proof_nodes = 200'000'000;
/// For what only improves a message or the answer key.
constexpr std::uint64_t mate_aside_nodes = 5'000'000;

class MateJudge : public Judge {
 public:
  MateJudge(Inquiry& inquiry, MateProver& prover, Colour attacker, int length)
      : inquiry_(inquiry), prover_(prover), attacker_(attacker), length_(length) {
    prover_.allow(mate_proof_nodes);
  }

  [[nodiscard]] std::string aim() const override { return fmt::format("mate in {}", length_); }

  Opinion keeps(const Trail& trail) override {
    const int left = moves_left(trail);
    const auto finding = prover_.is_mated_within(trail.now, left);
    Opinion opinion = opinion_of(finding);
    if (!opinion.no()) return opinion;
    refuted_ = true;
    const std::string defender = name_of(~attacker_);
    if (finding.move.is_null()) {
      opinion.reason = defender + " is stalemated";
    } else {
      opinion.reason = fmt::format("{} {} {}", defender, left > 0 ? "holds out with" : "can still play",
                                   numbered(trail.now, finding.move, inquiry_.style));
    }
    return opinion;
  }

  Opinion find(const Trail& trail) override {
    if (refuted_) prover_.allow(mate_aside_nodes);
    Opinion opinion = opinion_of(prover_.mates_within(trail.now, moves_left(trail)));
    if (opinion.no() && trail.moves.empty()) opinion.help = slower_mate(trail.now);
    return opinion;
  }

  Rivals rivals(const Trail& root, Move key) override {
    if (out_of_reach_) return {{}, false};
    prover_.allow(mate_proof_nodes);
    Rivals found;
    for (const Move move : legal_moves(root.now)) {
      if (move == key) continue;
      const Answer answer = prover_.is_mated_within(root.now.after(move), length_ - 1).answer;
      if (answer == Answer::Yes) found.moves.push_back(move);
      found.complete = found.complete && answer != Answer::Unknown;
    }
    return found;
  }

  void check_premise(const Trail& root, Outcome& outcome) override {
    prover_.allow(outcome.verdict < Verdict::Supported ? mate_aside_nodes : mate_proof_nodes);
    const auto shorter = prover_.quickest_mate(root.now, length_ - 1);
    if (shorter.answer == Answer::Yes) {
      const Line line = prover_.play_out(root.now, attacker_, shorter.moves);
      object(outcome, {Severity::Error,
                       Code::ShorterMate,
                       {},
                       fmt::format("there is a mate in {}: {}", shorter.moves,
                                   numbered(root.now, moves_of(line), inquiry_.style)),
                       fmt::format("make the goal \"mate in {}\", or change the position", shorter.moves)});
    } else if (shorter.answer == Answer::Unknown) {
      out_of_reach_ = true;
      outcome.verdict = std::min(outcome.verdict, Verdict::Supported);
    }
  }

  Line continuation(const Trail& trail) override {
    prover_.allow(4 * mate_aside_nodes);
    return prover_.play_out(trail.now, attacker_, moves_left(trail));
  }

 private:
  [[nodiscard]] int moves_left(const Trail& trail) const {
    return length_ - static_cast<int>(trail.moves.size() + 1) / 2;
  }

  [[nodiscard]] Opinion opinion_of(const MateProver::Finding& finding) const {
    Opinion opinion{finding.answer, prover_.method(), true};
    if (!finding.move.is_null()) opinion.line = {finding.move};
    if (!opinion.known()) {
      opinion.reason = "the search ran out of nodes";
      opinion.help = more_effort_help;
    }
    return opinion;
  }

  std::string slower_mate(const Position& position) {
    prover_.allow(mate_aside_nodes);
    const auto mate = prover_.quickest_mate(position, std::min(length_ + 2, longest_mate));
    if (mate.answer != Answer::Yes) return {};
    return fmt::format("{} mates in {}", numbered(position, mate.first, inquiry_.style), mate.moves);
  }

  Inquiry& inquiry_;
  MateProver& prover_;
  Colour attacker_;
  int length_;
  bool refuted_ = false;
  bool out_of_reach_ = false;  ///< Not even a shorter mate could be ruled out.
};

/// The moves that the main line takes to mate, or 0 if it does not.
int printed_length(const Exercise& exercise) {
  const std::size_t plies = exercise.solution.plies.size();
  const bool mates = plies % 2 == 1 && is_checkmate(final_position({exercise.start, exercise.solution}));
  return mates ? std::min(static_cast<int>(plies + 1) / 2, longest_mate) : 0;
}

/// The length that a bare `mate` claims, or 0 if no mate is found. A printed mate that is forced keeps its
/// length, so that a quicker one is reported as that.
int find_length(const Exercise& exercise, MateProver& prover) {
  const int printed = printed_length(exercise);
  if (printed > 0) {
    prover.allow(mate_proof_nodes);
    const Position after_key = exercise.start.after(exercise.solution.plies.front().move);
    if (prover.is_mated_within(after_key, printed - 1).answer == Answer::Yes) return printed;
  }
  prover.allow(mate_proof_nodes / 4);
  const auto mate = prover.quickest_mate(exercise.start, longest_mate);
  return mate.answer == Answer::Yes ? mate.moves : 0;
}

}  // namespace

Outcome settle_mate(const Exercise& exercise, Inquiry& inquiry) {
  MateProver prover(inquiry);
  const int claimed = exercise.goal.claims.front().count;
  const int length = claimed > 0 ? claimed : find_length(exercise, prover);
  if (length == 0) {
    Outcome outcome{.method = prover.method(), .goal = exercise.goal};
    object(outcome, {Severity::Warning,
                     Code::Unverified,
                     {},
                     "no forced mate was found",
                     "say how many moves it takes, or " + std::string(more_effort_help)});
    return outcome;
  }
  MateJudge judge(inquiry, prover, exercise.start.turn(), length);
  Outcome outcome = examine(exercise, judge, exercise.start.turn());
  outcome.goal.claims.front().count = length;
  if (outcome.verdict == Verdict::Supported) inquiry.effort.depth = 2 * length - 1;
  return outcome;
}

}  // namespace caxton
