// `stalemate` and `perpetual check`.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/wording.hpp"
#include "check/provers/draw_prover.hpp"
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
        any_draw_(one.inquiry, one.solver, any_draw),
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
      return disproved(Method::Rules, "it is checkmate");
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
    if (Opinion drawn = draw_->find(trail); drawn.no()) return drawn;
    return inquiry_.undecided(Method::DrawSearch, "the search finds no way");
  }

  /// A stalemate that takes longer than the key's is no rival.
  Rivals rivals(const Trail& root, Move key) override {
    int moves = 0;
    while (moves + 1 < moves_ && !prover_.prove(root.now.after(key), moves, draw_aside_nodes).yes()) ++moves;
    return rivals_where(root.now, key, [&](Move move) {
      return prover_.prove(root.now.after(move), moves, draw_aside_nodes).yes();
    });
  }

 private:
  /// A defence after which the goal is not shown.
  struct Escape {
    Trail trail;
    bool refuted = false;  ///< The search was finished.
  };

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

  Opinion against_each_defence(const Trail& trail) {
    const std::vector<Move> replies = captures_first(trail.now);
    if (replies.empty())
      return trail.now.in_check() ? proved(Method::Rules) : disproved(Method::Rules, "it is stalemate");
    Opinion all = proved(Method::DrawSearch);
    std::vector<Escape> escapes;
    for (const Move reply : replies) {
      Trail next = trail.after(reply);
      const Opinion reached = reached_after(next);
      all.exact = all.exact && reached.yes() && reached.exact;
      if (!reached.yes()) escapes.push_back({std::move(next), reached.no()});
    }
    if (escapes.empty()) return all;
    // A solver who wins in every line has no need of a draw, and is not excused by his win.
    const bool winning = win_->keeps(trail).yes();
    const bool excusable = !winning && escapes.size() < replies.size();
    for (const Escape& escape : escapes) {
      if (excusable && is_no_better(escape.trail)) continue;
      const std::string reason = fmt::format("{} avoids it with {}", name_of(~solver_),
                                             numbered(trail.now, escape.trail.moves.back(), inquiry_.style));
      // The end of the checks is certain. That no stalemate comes later is not, while the game is a draw.
      if ((escape.refuted && (!kinds_.stalemate || winning)) || draw_->find(escape.trail).no())
        return rejected(Method::DrawSearch, reason);
      if (!all.yes()) continue;
      all = inquiry_.undecided(Method::DrawSearch, reason + ", as far as the search sees");
      all.help = "if any draw will do, write `goal: draw`; or " + all.help;
    }
    return all;
  }

  /// A side line may also be one that loses, or that is drawn by force in another way.
  bool is_no_better(const Trail& escape) {
    return any_draw_.prove(escape.now, 2, draw_aside_nodes).yes() || win_->find(escape).yes();
  }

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
