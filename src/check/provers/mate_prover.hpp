/// Exact answers about one side's mates, and the lines that show them.
#pragma once

#include "check/provers/solve_context.hpp"
#include "solve/mate/mate_search.hpp"

namespace caxton {

/// Up to this length a search is quicker than building a table.
inline constexpr int longest_searched_mate = 5;

class MateProver {
 public:
  explicit MateProver(SolveContext& context) : context_(context) {}

  /// The questions that follow may spend this many nodes between them, at an effort of 1.
  void allow(std::uint64_t nodes) { budget_.renew(context_.nodes(nodes)); }
  /// From now on, a position that an endgame table covers is looked up.
  void use_tables() { tables_ = true; }
  /// Of the last answer.
  [[nodiscard]] Method method() const { return method_; }

  /// As in `MateSearch`.
  SolverResult mates_within(const Position& position, int moves);
  SolverResult is_mated_within(const Position& position, int moves);
  std::vector<Answer> which_mate(const Position& position, const MoveList& attacks, int moves);

  /// For a question that those leave open, whoever is to move: a search by proof numbers.
  SolverResult proof_number_search(const Position& position, Colour attacker, int moves);

  struct Mate {
    Answer answer = Answer::Unknown;
    int moves = 0;  ///< The attacker's. Without Yes, how many are known to be too few.
    Move first{};   ///< If the attacker is to move.
  };
  /// The quickest mate by `attacker`; by the side to move; and against it.
  Mate quickest_by(Colour attacker, const Position& position, int most);
  Mate quickest_mate(const Position& position, int most) {
    return quickest_by(position.turn(), position, most);
  }
  Mate quickest_defeat(const Position& position, int most) {
    return quickest_by(~position.turn(), position, most);
  }

  /// A small search for a mate by `attacker`, whoever is to move. It searches deeper where the author's line
  /// ends in one. The answer is Yes or Unknown.
  SolverResult quick_mate_probe(const LineCursor& cursor, Colour attacker);
  /// The same for a mate against `solver`, which refutes the claim. The answer is No or Unknown.
  SolverResult quick_defeat_probe(const LineCursor& cursor, Colour solver);

  /// The play to a mate that is known to take at most `moves`: the longest defence at each turn. Where
  /// the defender moves first, other defences that need another answer are its variations.
  Line play_out(const Position& position, Colour attacker, int moves);

 private:
  struct Defence {
    Move move{};
    Mate mate;
  };
  std::vector<Defence> defences_longest_first(const Position& position, int moves);
  void extend(Line& line, Position position, Colour attacker, int moves);
  void add_variations(Line& line, const Position& position, int moves);

  /// What the tables say, if they are in use and cover the position.
  std::optional<ProbeResult> probe(const Position& position);

  SolveContext& context_;
  bool tables_ = false;
  Method method_ = Method::MateSearch;
  Budget budget_{0};
  MateSearch search_{budget_, context_.solvers.options().jobs};
};

}  // namespace caxton
