// `is check`, `is checkmate`, `is stalemate` and `can castle`.
#include <fmt/format.h>

#include "base/unicode.hpp"
#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "check/goals/question_reader.hpp"
#include "chess/movegen.hpp"
#include "locale/locale.hpp"

namespace caxton {
namespace {

std::optional<bool> read_yes_or_no(std::string_view text) {
  const auto words = split_words(text, ".!");
  if (words.size() != 1) return std::nullopt;
  for (const bool yes : {true, false}) {
    if (std::ranges::count(list_in_all_languages("input", yes ? "yes" : "no"), in_small_letters(words[0])) >
        0)
      return yes;
  }
  return std::nullopt;
}

struct YesOrNo {
  bool yes = false;
  std::string because;
};

YesOrNo castling_fact(const Position& position, std::optional<Wing> wing, MoveStyle style) {
  const std::string side = name_of(position.turn());
  for (const Move move : legal_moves(position)) {
    if (move.kind() == MoveKind::Castling && wing.value_or(move.castling_wing()) == move.castling_wing())
      return {true, side + " can play " + numbered(position, move, style)};
  }
  const auto has_right = [&](Wing each) {
    return wing.value_or(each) == each && position.may_castle(position.turn(), each);
  };
  if (std::ranges::none_of(both_wings, has_right)) return {false, side + " has lost the right"};
  if (position.in_check()) return {false, side + " is in check"};
  return {false, "a piece is in the way, or the King would cross or land on an attacked square"};
}

YesOrNo fact_for(const Claim& claim, const Position& position, MoveStyle style) {
  if (claim.kind == GoalKind::CanCastle) return castling_fact(position, claim.wing, style);
  const std::string side = name_of(position.turn());
  const bool check = position.in_check();
  const std::string state = side + (check ? " is in check" : " is not in check");
  if (claim.kind == GoalKind::IsCheck) return {check, state};
  if (check != (claim.kind == GoalKind::IsCheckmate)) return {false, state};
  const MoveList moves = legal_moves(position);
  if (moves.empty()) return {true, state + " and has no move"};
  return {false, side + " can play " + numbered(position, moves[0], style)};
}

}  // namespace

void check_yes_or_no(const QuestionInput& question, const Claim& claim, bool compare,
                     CheckedQuestion& checked, Diagnostics& diagnostics) {
  const YesOrNo fact = fact_for(claim, question.position, author_style(question, question.descriptive));
  const char* const answer = fact.yes ? "yes" : "no";
  checked.yes = fact.yes;
  for (const SourceText& text : question.item.question().choices)
    checked.choices.push_back({text.value, Move{}, read_yes_or_no(text.value) == fact.yes});
  if (compare) expect_one_right(question.item, checked.choices, in_quotes(answer), diagnostics);

  const SourceText& text = solution_text(question.item);
  if (text.empty()) return;
  const auto given = read_yes_or_no(text.value);
  if (!given) {
    diagnostics.error(Code::BadValue, text.span(), "the solution to this goal is \"yes\" or \"no\"",
                      "the reason belongs in `answer`");
  } else if (!compare) {
    checked.yes = given;
  } else if (*given != fact.yes) {
    diagnostics.error(Code::GoalNotMet, text.span(),
                      fmt::format("the answer is {}: {}", answer, fact.because),
                      "correct the solution or the position");
  }
}

}  // namespace caxton
