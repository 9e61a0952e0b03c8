// `mate in N`, and `mate` with N to be found.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/wording.hpp"
#include "check/provers/analyst.hpp"
#include "check/provers/mate_prover.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// For each of the three parts of a proof: the author's lines, no shorter mate, and no other key. Where the
/// first runs out, proof numbers get half as much again.
constexpr std::uint64_t mate_proof_nodes = 30'000'000;
/// For what only improves a message or the answer key.
constexpr std::uint64_t mate_aside_nodes = 2'000'000;
/// Up to this length a search is quicker than building a table.
constexpr int longest_searched_mate = 5;

class MateJudge : public Judge {
 public:
  explicit MateJudge(const Case& one)
      : inquiry_(one.inquiry),
        prover_(one.inquiry),
        analyst_(one.inquiry, one.solver),
        attacker_(one.solver),
        length_(one.claim.count) {
    if (length_ == 0) find_length(one.exercise);
    if (length_ > longest_searched_mate) prover_.use_tables();
    prover_.allow(mate_proof_nodes);
  }

  [[nodiscard]] std::string aim() const override {
    return length_ > 0 ? fmt::format("mate in {}", length_) : "force mate";
  }

  Opinion keeps(const Trail& trail) override {
    if (length_ == 0) return without_length(trail);
    const int left = moves_left(trail);
    const auto finding = mate_from(trail);
    Opinion opinion = opinion_of(trail, finding);
    if (!opinion.no()) return opinion;
    const std::string defender = name_of(~attacker_);
    opinion.reason = finding.move.is_null()
                         ? defender + " is stalemated"
                         : fmt::format("{} {} {}", defender, left > 0 ? "holds out with" : "can still play",
                                       numbered(trail.now, finding.move, inquiry_.style));
    return opinion;
  }

  Opinion find(const Trail& trail) override {
    if (length_ == 0) return without_length(trail);
    if (inquiry_.in_haste) prover_.allow(mate_proof_nodes);
    Opinion opinion = opinion_of(trail, mate_from(trail));
    if (opinion.no() && trail.moves.empty() && !inquiry_.in_haste) opinion.help = slower_mate(trail.now);
    return opinion;
  }

  Rivals rivals(const Trail& root, Move key) override {
    if (out_of_reach_) return {{}, false};
    prover_.allow(mate_proof_nodes);
    Rivals found;
    const MoveList others = legal_moves(root.now).where([&](Move move) { return move != key; });
    const std::vector<Answer> answers = prover_.which_mate(root.now, others, length_);
    for (std::size_t index = 0; index < others.size(); ++index) {
      if (answers[index] == Answer::Yes) found.moves.push_back(others[index]);
      found.complete = found.complete && answers[index] != Answer::Unknown;
    }
    if (!found.complete) inquiry_.rely_on_depth(2 * length_ - 1);
    return found;
  }

  void check_premise(const Trail& root, Outcome& outcome) override {
    outcome.goal.claims.front().count = length_;
    prover_.allow(outcome.verdict < Verdict::Proved ? mate_aside_nodes : mate_proof_nodes);
    const auto shorter = out_of_reach_ ? MateProver::Mate{} : prover_.quickest_mate(root.now, length_ - 1);
    if (shorter.answer == Answer::Yes) {
      const Line line = prover_.play_out(root.now, attacker_, shorter.moves);
      outcome.object({Severity::Error,
                      Code::ShorterMate,
                      {},
                      fmt::format("there is a mate in {}: {}", shorter.moves,
                                  numbered(root.now, moves_of(line), inquiry_.style)),
                      fmt::format("make the goal \"mate in {}\", or change the position", shorter.moves)});
    } else if (shorter.answer == Answer::Unknown) {
      out_of_reach_ = true;
      outcome.limit_to(Verdict::Supported);
      inquiry_.rely_on_depth(2 * length_ - 1);
    }
  }

  Line continuation(const Trail& trail) override {
    prover_.allow(5 * mate_aside_nodes);
    return prover_.play_out(trail.now, attacker_, moves_left(trail));
  }

 private:
  [[nodiscard]] int moves_left(const Trail& trail) const {
    return length_ - static_cast<int>(trail.moves.size() + 1) / 2;
  }

  /// Whether the mate is forced in the moves that are left. The plain search comes first, since what it
  /// learns serves the rest of the proof.
  SearchResult mate_from(const Trail& trail) {
    const int left = moves_left(trail);
    auto finding = trail.now.turn() == attacker_ ? prover_.mates_within(trail.now, left)
                                                 : prover_.is_mated_within(trail.now, left);
    if (finding.answer != Answer::Unknown || inquiry_.spent()) return finding;
    prover_.allow(mate_proof_nodes / 2);
    finding = prover_.persevere(trail.now, attacker_, left);
    prover_.allow(mate_aside_nodes);
    return finding;
  }

  /// Where the searches run out, an engine's mate is taken in its place.
  Opinion opinion_of(const Trail& trail, const SearchResult& finding) {
    Opinion opinion{.answer = finding.answer, .method = prover_.method(), .exact = true};
    if (!finding.move.is_null()) opinion.line = {finding.move};
    if (opinion.known()) return opinion;
    if (inquiry_.has_engine()) {
      const auto worth = analyst_.worth_along(trail, Care::Full);
      if (!worth) return analyst_.trouble();
      if (worth->mates() && worth->mate <= moves_left(trail)) return analyst_.support(trail.now, *worth);
    }
    return inquiry_.undecided(Method::MateSearch, "the search ran out of nodes");
  }

  /// A printed mate that is forced keeps its length, so that a quicker one is reported as that.
  void find_length(const Exercise& exercise) {
    const auto search = [&](int most, std::uint64_t nodes) {
      prover_.allow(nodes);
      const auto mate = prover_.quickest_mate(exercise.start, most);
      if (mate.answer == Answer::Yes) length_ = mate.moves;
      return mate.answer != Answer::Unknown;
    };
    if (const int printed = printed_mate_length(exercise); printed > 0) {
      if (printed > longest_searched_mate) prover_.use_tables();
      prover_.allow(mate_proof_nodes);
      const Position keyed = exercise.start.after(exercise.solution.plies.front().move);
      if (prover_.is_mated_within(keyed, printed - 1).answer == Answer::Yes) length_ = printed;
    }
    if (length_ == 0) search(longest_searched_mate, mate_aside_nodes);
    if (length_ > 0) return;
    prover_.use_tables();
    if (inquiry_.tablebase().covers(exercise.start) || !inquiry_.has_engine()) {
      no_mate_ = search(longest_mate, mate_proof_nodes / 2) && inquiry_.tablebase().covers(exercise.start);
      return;
    }
    const auto worth = analyst_.worth(exercise.start, Care::Full);
    if (!worth || worth->chances() < no_win_chances) return;
    const int most = worth->mates() ? std::min(worth->mate.value_or(0), longest_mate) : longest_mate;
    out_of_reach_ = !search(most, mate_proof_nodes / 2);
    if (out_of_reach_ && worth->mates()) length_ = most;
  }

  Opinion without_length(const Trail& trail) {
    if (no_mate_) return disproved(Method::EndgameTable, "there is no forced mate");
    if (inquiry_.has_engine()) {
      const auto worth = analyst_.worth(trail.now, Care::Full);
      if (!worth) return analyst_.trouble();
      if (worth->chances() < no_win_chances)
        return rejected(Method::Engine, analyst_.describe(trail.now, *worth));
    }
    return inquiry_.undecided(Method::MateSearch, "no forced mate was found");
  }

  std::string slower_mate(const Position& position) {
    prover_.allow(mate_aside_nodes);
    const int most =
        prover_.method() == Method::EndgameTable ? longest_mate : std::min(length_ + 2, longest_mate);
    const auto mate = prover_.quickest_mate(position, most);
    if (mate.answer != Answer::Yes) return {};
    return fmt::format("{} mates in {}", numbered(position, mate.first, inquiry_.style), mate.moves);
  }

  Inquiry& inquiry_;
  MateProver prover_;
  Analyst analyst_;
  Colour attacker_;
  int length_;  ///< 0 if it was to be found, and was not.
  bool no_mate_ = false;
  bool out_of_reach_ = false;  ///< Not even a shorter mate could be ruled out.
};

}  // namespace

JudgePointer mate_judge(const Case& one) { return std::make_unique<MateJudge>(one); }

}  // namespace caxton
