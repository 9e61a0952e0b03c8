/// Asks the engine about a position, and gives its score as one side's winning chances.
#pragma once

#include "check/provers/chances.hpp"
#include "check/provers/solve_context.hpp"

namespace caxton {

/// A position is searched with a small budget, and again with a larger one before an item is backed, failed
/// or left unverified.
enum class NodeBudget : std::uint8_t { Screen, Short, Game, Small, Medium, Normal, Large };

struct Evaluation {
  int centipawns = 0;       ///< Huge for a mate.
  std::optional<int> mate;  ///< In moves; negative if it is against the side.
  std::vector<Move> line;
  NodeBudget budget = NodeBudget::Screen;

  [[nodiscard]] double chances() const { return chances_of(centipawns); }
  [[nodiscard]] bool mates() const { return mate && centipawns > 0; }
  /// Whether the side is so far ahead that a small search may be believed.
  [[nodiscard]] bool is_overwhelming() const {
    constexpr double overwhelming_chances = 0.7;
    return chances() >= overwhelming_chances;
  }
  /// Whether the author's line goes on with this one's first move, and has an answer to it.
  [[nodiscard]] bool is_answered_in(const LineCursor& cursor) const {
    return cursor.ahead.size() >= 2 && !line.empty() && line.front() == cursor.ahead.front();
  }
};

/// The normal budget, or the large one for a Pawn ending, which is won by long marches of the King.
[[nodiscard]] NodeBudget full_budget(const Position& position);

/// Each answer is absent if the engine has failed; `failure` then says how.
class EngineProbe {
 public:
  EngineProbe(SolveContext& context, Colour side) : context_(context), side_(side) {}

  /// With the moves of `except` left out, which must leave one. Absent too if the engine does not know how.
  std::optional<Evaluation> evaluate(const Position& position, NodeBudget budget,
                                     std::span<const Move> except = {});
  /// For the last position of a game in play. The answer is not kept.
  std::optional<Evaluation> evaluate_game(const EngineGame& game, NodeBudget budget);
  /// Searches the positions after the solver's later moves, the last one first. What the engine finds there
  /// stays in its hash, so it then sees the point of the line from the cursor.
  void study_line(const LineCursor& cursor, NodeBudget budget);
  /// Whether a search with the large budget may still be made for this exercise.
  [[nodiscard]] bool can_afford_large() const;
  /// Where the engine's defence is the author's, the author's answer to it is searched too, so a combination
  /// is not failed for being deeper than the search. That is skipped once the chances are `enough`.
  std::optional<Evaluation> evaluate_along(const LineCursor& cursor, NodeBudget budget, double enough = 1);

  /// `evaluate_along`, for a claim that a small search agrees with. Every move of a long line may need it, so
  /// it does not use up what is allowed for large searches and play-outs.
  std::optional<Evaluation> confirm(const LineCursor& cursor, NodeBudget budget, double enough);

  /// The first moves besides `key` that are within `small_margin` of it and have at least these chances.
  OtherKeys other_keys(const LineCursor& root, Move key, double least);

  /// Whether a move is a piece or more worse than another, though both are too far ahead for their chances to
  /// differ. The positions are those after them.
  bool is_clearly_poorer(const Position& position, const Evaluation& evaluation, const Position& other,
                         const Evaluation& others);

  /// Yes, and as much of the line as is worth printing.
  SolverResult support(const Position& position, const Evaluation& evaluation);
  /// "after 1...Kg8 2. Qh5 the engine gives White +0.3"
  [[nodiscard]] std::string describe(const Position& position, const Evaluation& evaluation) const;
  [[nodiscard]] SolverResult failure() const;

 private:
  std::optional<Analysis> ask(const EngineGame& game, NodeBudget budget, std::span<const Move> except);
  [[nodiscard]] std::optional<Evaluation> by_rules(const Position& position) const;
  [[nodiscard]] Evaluation for_side(const Position& position, const Analysis& analysis,
                                    NodeBudget budget) const;

  /// Whether the position after a move other than the key is about as good, and has at least these chances.
  bool is_about_as_good(const Position& position, const LineCursor& keyed, double least);

  SolveContext& context_;
  Colour side_;
};

}  // namespace caxton
