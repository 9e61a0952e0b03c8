/// Reads a goal from a whole sentence, in any language that Caxton prints.
#pragma once

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "document/goal.hpp"
#include "words/phrase_match.hpp"

namespace caxton {

/// A text, its words, and the language that they were matched in.
struct MatchedText {
  std::string_view text;
  ProseWords words;
  Language language = Language::English;
};

/// What the words of a goal say, before it is settled whose move it is.
struct GoalWords {
  std::vector<Claim> claims;    ///< Alternatives. None if they only say who is to move.
  std::optional<Colour> mover;  ///< "Black to play"
  std::optional<Colour> side;   ///< Who mates, wins or draws.
  bool is_topic = false;        ///< "Stalemate", "Winning a piece"
  bool is_stated = false;       ///< A verb says that it is reached.
  bool is_open = false;         ///< "Can White win?"
  /// Where the words name more than the prize does: a Knight, which is "a piece", or two Rooks, which are
  /// points.
  std::optional<Role> prize_role;
  int prize_count = 1;

  /// Makes `side` the one that gains, so "Black loses" is a win for White. False unless prose may claim all
  /// this.
  [[nodiscard]] bool settle_outcome();
};

/// Nothing if the slots contradict each other, or name no square.
[[nodiscard]] std::optional<GoalWords> goal_words(const PhraseMatch& match, const MatchedText& from);
/// The same, if all of the words but their punctuation match the rule in some language.
[[nodiscard]] std::optional<GoalWords> goal_words(std::string_view rule, std::string_view text,
                                                  ProseWords words);
/// For all of a text, as a goal or as a question.
[[nodiscard]] std::optional<GoalWords> goal_words(std::string_view text);

/// Whether prose may claim it: a mate, a gain, a win, a draw or a loss, with no number out of range.
[[nodiscard]] bool is_outcome(const Claim& claim);

/// The length of a mate, or 0 if the words give none.
[[nodiscard]] int moves_in_words(const PhraseMatch& match);
/// The claim of one match of the rule `spoils`: "two Pawns".
[[nodiscard]] Claim prize_claim(const PhraseMatch& match);

/// A square as a word names it: "e4", "KB3", or with its piece's letter, "Nd4".
struct NamedSquare {
  Bitboard squares;  ///< Two for a descriptive name with no wing.
  std::optional<Role> role;
};
/// Descriptive ranks count from the edge of `side`.
[[nodiscard]] NamedSquare named_square(const PhraseMatch::Filled& slot, const MatchedText& from, Colour side);

/// The goal, unless a number is out of range or its claims cannot be joined. A fault quotes `text`.
Result<Goal, Fault> valid_goal(const Goal& goal, std::string_view text);
/// Reads a goal as people say it: "mate in 2", "#2", "Black to play and win a piece".
Result<Goal, Fault> parse_goal(std::string_view text);

}  // namespace caxton
