// `stalemate` and `perpetual check`.
#include <fmt/format.h>

#include "check/goals/draw_prover.hpp"
#include "check/goals/goals.hpp"
#include "check/goals/wording.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

constexpr std::uint64_t forced_draw_nodes = 2'000'000;
constexpr std::uint64_t draw_aside_nodes = 100'000;

DrawKinds draws_claimed(const Goal& goal) {
  const auto has = [&](GoalKind kind) { return std::ranges::count(goal.claims, kind, &Claim::kind) > 0; };
  return {has(GoalKind::Stalemate), has(GoalKind::PerpetualCheck)};
}

class ForcedDrawJudge : public Judge {
 public:
  explicit ForcedDrawJudge(const Case& one)
      : inquiry_(one.inquiry),
        kinds_(draws_claimed(one.exercise.goal)),
        prover_(one.inquiry, one.solver, kinds_),
        any_draw_(one.inquiry, one.solver, {true, true}),
        win_(win_judge(one)),
        draw_(draw_judge(one)),
        solver_(one.solver),
        moves_(std::max(3, static_cast<int>(one.exercise.solution.plies.size() + 1) / 2)) {}

  [[nodiscard]] std::string aim() const override {
    if (!kinds_.perpetual) return "force stalemate";
    return kinds_.stalemate ? "force stalemate or perpetual check" : "force perpetual check";
  }

  Opinion keeps(const Trail& trail) override {
    if (is_checkmate(trail.now) && trail.moves.size() == 1)
      return {Answer::No, Method::Rules, true, {}, "it is checkmate"};
    Opinion forced = prover_.prove(trail.now, moves_left(trail), forced_draw_nodes);
    return forced.yes() ? forced : against_each_defence(trail);
  }

  Opinion find(const Trail& trail) override {
    Opinion found = prover_.prove(trail.now, moves_left(trail), forced_draw_nodes);
    if (found.yes()) return found;
    // The first move of a perpetual check may be a quiet one.
    for (const Move move : kinds_.perpetual ? legal_moves(trail.now) : MoveList()) {
      found = prover_.prove(trail.now.after(move), 0, draw_aside_nodes);
      found.line = {move};
      if (found.yes()) return found;
    }
    if (trail.moves.empty()) {
      if (Opinion drawn = draw_->find(trail); drawn.no()) return drawn;
    }
    return inquiry_.undecided(Method::DrawSearch, "the search finds no way");
  }

  Rivals rivals(const Trail& root, Move key) override {
    Rivals found;
    for (const Move move : legal_moves(root.now)) {
      const Position next = root.now.after(move);
      if (move != key && prover_.prove(next, moves_ - 1, draw_aside_nodes).yes()) found.moves.push_back(move);
    }
    return found;
  }

 private:
  [[nodiscard]] int moves_left(const Trail& trail) const {
    return std::max(1, moves_ - static_cast<int>(trail.moves.size() + 1) / 2);
  }

  /// The goal itself, after a reply: by search, or by the author's next move.
  Opinion reached_after(const Trail& next) {
    Opinion opinion = prover_.prove(next.now, moves_left(next), forced_draw_nodes / 4);
    if (opinion.yes() || next.ahead.empty()) return opinion;
    Opinion authors = keeps(next.after(next.ahead.front()));
    return authors.no() ? opinion : authors;
  }

  /// A side line may also be one that loses, or that is drawn by force in another way.
  Opinion against_each_defence(const Trail& trail) {
    Opinion all{Answer::Yes, Method::DrawSearch, true};
    std::vector<std::pair<Trail, Opinion>> escapes;
    const MoveList replies = legal_moves(trail.now);
    if (replies.empty())
      return {trail.now.in_check() ? Answer::Yes : Answer::No, Method::Rules, true, {}, "it is stalemate"};
    for (const Move reply : replies) {
      Trail next = trail.after(reply);
      Opinion reached = reached_after(next);
      all.exact = all.exact && reached.yes() && reached.exact;
      if (!reached.yes()) escapes.emplace_back(std::move(next), std::move(reached));
    }
    const bool never = escapes.size() == replies.size();
    for (const auto& [next, reached] : escapes) {
      const std::string escape = fmt::format("{} avoids it with {}", name_of(~solver_),
                                             numbered(trail.now, next.moves.back(), inquiry_.style));
      if (!never) {
        Opinion other = any_draw_.prove(next.now, 2, draw_aside_nodes);
        if (!other.yes()) other = win_->find(next);
        all.method = std::max(all.method, other.yes() ? other.method : all.method);
        if (other.yes()) continue;
      }
      // The end of the checks is certain; that no stalemate comes later is not, unless the game is lost.
      const bool certain =
          reached.no() && (!kinds_.stalemate || (never && trail.ahead.empty() && !lasts(trail)));
      if (certain || draw_->find(next).no()) return {Answer::No, Method::DrawSearch, false, {}, escape};
      Opinion unsure = inquiry_.undecided(Method::DrawSearch, escape + ", as far as the search sees");
      unsure.help = "if any draw will do, write `goal: draw`; or " + unsure.help;
      return unsure;
    }
    return all;
  }

  /// Whether the solver has no more than a draw, so that a stalemate may yet be his way to it.
  bool lasts(const Trail& trail) { return !win_->keeps(trail).yes(); }

  Inquiry& inquiry_;
  DrawKinds kinds_;
  DrawProver prover_;
  DrawProver any_draw_;
  JudgePointer win_;
  JudgePointer draw_;
  Colour solver_;
  int moves_;  ///< How far a stalemate is looked for, from the start.
};

}  // namespace

JudgePointer forced_draw_judge(const Case& one) { return std::make_unique<ForcedDrawJudge>(one); }

}  // namespace caxton
