// `mate in N`, and `mate` with N to be found.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// For each of the three parts of a proof: the author's lines, no shorter mate, and no other key. If the
/// first runs out, a proof-number search gets half as many nodes again.
constexpr std::uint64_t mate_proof_nodes = 30'000'000;
/// For searches that only improve a message or the answer key.
constexpr std::uint64_t mate_message_nodes = 2'000'000;

class MateJudge : public ProvingJudge {
 public:
  explicit MateJudge(const JudgeInput& input) : ProvingJudge(input), length_(input.claim.count) {
    if (length_ == 0) find_length(input.exercise);
    if (length_ > longest_searched_mate) prover_.use_tables();
    prover_.allow(mate_proof_nodes);
  }

  [[nodiscard]] std::string task() const override {
    return length_ > 0 ? fmt::format("mate in {}", length_) : "force mate";
  }

  SolverResult holds(const LineCursor& cursor) override {
    if (length_ == 0) return without_length(cursor);
    const int left = moves_left(cursor);
    const auto searched = mate_from(cursor);
    SolverResult result = or_by_engine(cursor, searched);
    if (!result.no()) return result;
    const std::string defender = name_of(~solver_);
    result.reason = searched.move().is_null()
                        ? defender + " is stalemated"
                        : fmt::format("{} {} {}", defender, left > 0 ? "holds out with" : "can still play",
                                      numbered(cursor.now, searched.move(), context_.style));
    return result;
  }

  SolverResult find(const LineCursor& cursor) override {
    if (length_ == 0) return without_length(cursor);
    if (context_.reduced_budgets) prover_.allow(mate_proof_nodes);
    SolverResult result = or_by_engine(cursor, mate_from(cursor));
    if (result.no() && cursor.moves.empty() && !context_.reduced_budgets)
      result.help = slower_mate(cursor.now);
    return result;
  }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    if (out_of_reach_) return {{}, false};
    prover_.allow(mate_proof_nodes);
    OtherKeys found;
    const MoveList others = legal_moves(root.now).where([&](Move move) { return move != key; });
    const std::vector<Answer> answers = prover_.which_mate(root.now, others, length_);
    for (std::size_t index = 0; index < others.size(); ++index) {
      if (answers[index] == Answer::Yes) found.moves.push_back(others[index]);
      found.complete = found.complete && answers[index] != Answer::Unknown;
    }
    if (!found.complete) context_.rely_on_depth(2 * length_ - 1);
    return found;
  }

  void check_start(const LineCursor& root, Judgement& judgement) override {
    judgement.goal.claims.front().count = length_;
    prover_.allow(judgement.verdict < Verdict::Proved ? mate_message_nodes : mate_proof_nodes);
    const auto shorter = out_of_reach_ ? MateProver::Mate{} : prover_.quickest_mate(root.now, length_ - 1);
    if (shorter.answer == Answer::Yes) {
      const Line line = prover_.play_out(root.now, solver_, shorter.moves);
      judgement.add_fault(
          shorter_mate({GoalKind::Mate, shorter.moves}, numbered(root.now, moves_of(line), context_.style)));
    } else if (shorter.answer == Answer::Unknown) {
      out_of_reach_ = true;
      judgement.limit_to(Verdict::Supported);
      context_.rely_on_depth(2 * length_ - 1);
    }
  }

  /// The plainest reply that escapes a slower mate too, if one does: a pupil who plays on must not succeed.
  Move refuting_reply(const LineCursor& cursor, const SolverResult& failure) override {
    constexpr int further_moves = 2;
    std::vector<Move> replies = captures_first(cursor.now);
    std::stable_partition(replies.begin(), replies.end(),
                          [&](Move reply) { return reply.to() == cursor.moves.back().to(); });
    prover_.allow(mate_message_nodes);
    for (int more = further_moves; more > 0 && length_ > 0; --more) {
      for (const Move reply : replies) {
        if (prover_.mates_within(cursor.now.after(reply), std::min(moves_left(cursor) + more, longest_mate))
                .no())
          return reply;
      }
    }
    return ProvingJudge::refuting_reply(cursor, failure);
  }

  Line continuation(const LineCursor& cursor) override {
    prover_.allow(5 * mate_message_nodes);
    return prover_.play_out(cursor.now, solver_, moves_left(cursor));
  }

 private:
  [[nodiscard]] int moves_left(const LineCursor& cursor) const { return length_ - cursor.moves_made(); }

  /// Whether the mate is forced in the moves that are left. The plain search comes first, since what it
  /// learns serves the rest of the proof.
  SolverResult mate_from(const LineCursor& cursor) {
    const int left = moves_left(cursor);
    auto searched = cursor.now.turn() == solver_ ? prover_.mates_within(cursor.now, left)
                                                 : prover_.is_mated_within(cursor.now, left);
    if (searched.answer != Answer::Unknown || context_.spent()) return searched;
    prover_.allow(mate_proof_nodes / 2);
    searched = prover_.proof_number_search(cursor.now, solver_, left);
    prover_.allow(mate_message_nodes);
    return searched;
  }

  /// Where the searches run out, an engine's mate is taken in its place.
  SolverResult or_by_engine(const LineCursor& cursor, const SolverResult& searched) {
    SolverResult result{searched.answer, prover_.method(), true, searched.line};
    if (result.known()) return result;
    if (context_.has_engine()) {
      const auto evaluation = engine_.evaluate_along(cursor, NodeBudget::Normal);
      if (!evaluation) return engine_.failure();
      if (evaluation->mates() && evaluation->mate <= moves_left(cursor))
        return engine_.support(cursor.now, *evaluation);
    }
    return context_.undecided(Method::MateSearch, "the search ran out of nodes");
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
    if (length_ == 0) search(longest_searched_mate, mate_message_nodes);
    if (length_ > 0) return;
    prover_.use_tables();
    if (context_.tablebase().covers(exercise.start) || !context_.has_engine()) {
      no_mate_ = search(longest_mate, mate_proof_nodes / 2) && context_.tablebase().covers(exercise.start);
      return;
    }
    const auto evaluation = engine_.evaluate(exercise.start, NodeBudget::Normal);
    if (!evaluation || evaluation->chances() < no_win_chances) return;
    const int most =
        evaluation->mates() ? std::min(evaluation->mate.value_or(0), longest_mate) : longest_mate;
    out_of_reach_ = !search(most, mate_proof_nodes / 2);
    if (out_of_reach_ && evaluation->mates()) length_ = most;
  }

  SolverResult without_length(const LineCursor& cursor) {
    if (no_mate_) return disproved(Method::EndgameTable, "there is no forced mate");
    if (context_.has_engine()) {
      const auto evaluation = engine_.evaluate(cursor.now, NodeBudget::Normal);
      if (!evaluation) return engine_.failure();
      if (evaluation->chances() < no_win_chances)
        return rejected(Method::Engine, engine_.describe(cursor.now, *evaluation));
    }
    return context_.undecided(Method::MateSearch, "no forced mate was found");
  }

  std::string slower_mate(const Position& position) {
    prover_.allow(mate_message_nodes);
    const int most =
        prover_.method() == Method::EndgameTable ? longest_mate : std::min(length_ + 2, longest_mate);
    const auto mate = prover_.quickest_mate(position, most);
    if (mate.answer != Answer::Yes) return {};
    return fmt::format("{} mates in {}", numbered(position, mate.first, context_.style), mate.moves);
  }

  int length_;  ///< 0 if it was to be found, and was not.
  bool no_mate_ = false;
  bool out_of_reach_ = false;  ///< Not even a shorter mate could be ruled out.
};

}  // namespace

JudgePointer mate_judge(const JudgeInput& input) { return std::make_unique<MateJudge>(input); }

}  // namespace caxton
