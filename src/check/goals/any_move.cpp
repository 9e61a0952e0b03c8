// `attack`, `protect`, `save`, `free piece` and `give check`, which any one of the right moves answers.
#include "check/goals/any_move.hpp"

#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/lesson_reader.hpp"
#include "check/goals/move_list.hpp"
#include "solve/lesson/lesson_moves.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

std::optional<RightMoves> checks_for(const QuestionInput& question, const Claim& claim,
                                     CheckedQuestion& checked, Diagnostics& diagnostics) {
  const Position& position = question.position;
  const Board& board = position.board();
  const Colour mover = position.turn();
  const Bitboard movers = pieces_named(claim, board) & board.pieces(mover);
  const std::string piece = claim.role ? name_of(*claim.role) : "piece";
  const std::string place = claim.square ? " on " + name_of(*claim.square) : "";
  if (!movers || board.pieces(~mover, Role::King).count() != 1) {
    diagnostics.error(
        Code::BadValue, goal_span(question.item),
        movers ? fmt::format("{} is to give check, but {} has no one King", name_of(mover), name_of(~mover))
               : fmt::format("{} is to move, and has no {}{}", name_of(mover), piece, place),
        "check the position and who is to move");
    return std::nullopt;
  }
  if (claim.square) checked.goal.value().claims.front().role = board.role_at(*claim.square);
  return RightMoves{checking_moves(position, movers, claim.is_safe),
                    fmt::format("a {}check{}", claim.is_safe ? "safe " : "",
                                claim.role || claim.square ? " with the " + piece + place : "")};
}

std::optional<RightMoves> moves_for_piece(const QuestionInput& question, const Claim& claim,
                                          CheckedQuestion& checked, Diagnostics& diagnostics) {
  const Position& position = question.position;
  const std::optional<Square> subject = find_subject(question, claim, checked, diagnostics);
  if (!subject) return std::nullopt;
  const Span where = goal_span(question.item);
  const std::string piece = piece_in_words(position.board(), *subject);
  const bool attacks = claim.kind == GoalKind::Attack;
  if ((std::exchange(checked.solver, position.turn()) == position.turn()) == attacks) {
    diagnostics.error(Code::WrongSide, where,
                      fmt::format("{} is to move, and {} is {}", name_of(position.turn()), piece,
                                  attacks ? "his own" : "not his"),
                      "check the square and who is to move");
    return std::nullopt;
  }
  if (attacks) return RightMoves{attacking_moves(position, *subject), "a safe attack on " + piece};
  if (position.board().role_at(*subject) == Role::King) {
    diagnostics.error(Code::BadValue, where, "a King is never taken, so it is neither protected nor saved",
                      "write `goal: escape check`");
    return std::nullopt;
  }
  const bool protects = claim.kind == GoalKind::Protect;
  if (protects ? static_cast<bool>(position.board().attackers(position.turn(), *subject))
               : !is_en_prise(position, *subject)) {
    diagnostics.warning(Code::BadValue, where,
                        piece + (protects ? " is guarded already" : " is in no danger"),
                        "check the square and the position");
  }
  return protects ? RightMoves{protecting_moves(position, *subject), "a move that guards " + piece}
                  : RightMoves{saving_moves(position, *subject), "a move that saves " + piece};
}

}  // namespace

Move punishment_of(const Position& position, Move move, const Claim& claim) {
  const Position after = position.after(move);
  const bool helps = claim.traits().subject == GoalSubject::OwnPiece && claim.square;
  for (const Square square : {helps ? *claim.square : move.to(), move.to()}) {
    const bool must_be_safe =
        claim.kind == GoalKind::Attack || claim.kind == GoalKind::FreePiece || claim.is_safe;
    if (must_be_safe || exchange_gain(after, square) > 0) return cheapest_capture(after, square);
  }
  return {};
}

void check_any_move(const QuestionInput& question, const Claim& claim, bool compare, CheckedQuestion& checked,
                    Diagnostics& diagnostics) {
  const Position& position = question.position;
  if (Position::teaching({position.board(), ~position.turn()}).in_check()) {
    return diagnostics.error(
        Code::IllegalPosition, goal_span(question.item),
        fmt::format("{} is to move, but {} is in check", name_of(position.turn()), name_of(~position.turn())),
        "check the position and who is to move");
  }
  std::optional<RightMoves> right =
      claim.kind == GoalKind::FreePiece
          ? RightMoves{free_captures(position), "a capture of an unguarded piece"}
      : claim.kind == GoalKind::GiveCheck ? checks_for(question, claim, checked, diagnostics)
                                          : moves_for_piece(question, claim, checked, diagnostics);
  if (!right) return;
  if (right->moves.empty()) {
    return diagnostics.error(Code::GoalNotMet, goal_span(question.item),
                             fmt::format("{} has no{}", name_of(position.turn()), right->member.substr(1)),
                             "check the position and who is to move");
  }
  if (const SourceText& text = solution_text(question.item); text.value.find('{') != std::string::npos)
    diagnostics.error(Code::BadValue, text.span(), "this solution can have no remark",
                      "put the words in `answer`");
  right->one_will_do = true;
  check_move_list(question, *right, compare, checked, diagnostics);
  for (const Choice& choice : checked.choices) {
    if (choice.right || choice.move.is_null()) continue;
    if (const Move reply = punishment_of(position, choice.move, checked.goal.value().claims.front());
        !reply.is_null())
      checked.refutations.push_back({0, {choice.move, reply}});
  }
  if (compare && question.item.question().unique == true && right->moves.size() > 1 &&
      checked.choices.empty()) {
    diagnostics.error(Code::SecondSolution, goal_span(question.item),
                      "more than one move is right: " +
                          some_moves(position, checked.keys, author_style(question, question.descriptive)),
                      "change the position, or take out `unique`");
  }
}

}  // namespace caxton
