// `reach`, `safe squares`, `attackers`, `defenders`, `undefended`, `place` and `name`.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/lesson_reader.hpp"
#include "chess/teaching_moves.hpp"
#include "solve/lesson/lesson_answers.hpp"
#include "solve/lesson/lesson_moves.hpp"

namespace caxton {
namespace {

struct SquareSet {
  Bitboard squares;
  std::string member;         ///< What each of them is: "a square that the Knight on d4 can reach".
  std::optional<Role> mover;  ///< The piece that goes there. Without one, they are the squares of pieces.
};

/// By file, as people list them.
std::vector<Square> in_file_order(Bitboard squares) {
  std::vector<Square> list;
  for (int file = 0; file < 8; ++file) {
    for (const Square square : squares& Bitboard::file(File{file})) list.push_back(square);
  }
  return list;
}

std::string squares_listed(Bitboard squares) {
  std::vector<std::string> names;
  for (const Square square : in_file_order(squares)) names.push_back(name_of(square));
  return names.empty() ? "none" : listed(names, "and");
}

/// The side that is named; else the one that lacks a King; else the side to move.
Colour placing_side(const Claim& claim, const Position& position) {
  if (claim.colour) return *claim.colour;
  const Board& board = position.board();
  const Bitboard kings = board.pieces(Role::King);
  if (kings.count() == 1) return kings & board.pieces(Colour::White) ? Colour::Black : Colour::White;
  if (kings || claim.role != Role::King) return position.turn();
  const ByColour<int> material = material_of(board);
  return material[Colour::White] < material[Colour::Black] ? Colour::White : Colour::Black;
}

std::optional<SquareSet> placing_set(const QuestionInput& question, const Claim& claim,
                                     CheckedQuestion& checked, Diagnostics& diagnostics) {
  const Board& board = question.position.board();
  const Piece piece{placing_side(claim, question.position), claim.role.value_or(Role::Queen)};
  const std::string name = lower_case(name_of(piece.colour)) + " " + name_of(piece.role);
  checked.solver = piece.colour;
  if (piece.role == Role::King && board.pieces(piece.colour, Role::King)) {
    diagnostics.error(Code::BadValue, goal_span(question.item), "the " + name + " is on the board already",
                      "take it off, or place another piece");
    return std::nullopt;
  }
  const Bitboard squares = mating_squares(board, piece);
  if (squares || !solution_text(question.item).empty())
    return SquareSet{squares, "a square where a " + name + " makes it checkmate", piece.role};
  diagnostics.error(Code::GoalNotMet, goal_span(question.item),
                    "on no square does a " + name + " make it checkmate",
                    mating_squares(board, {~piece.colour, piece.role})
                        ? fmt::format("a {0} one does; write \"place a {0} {1} to mate\"",
                                      lower_case(name_of(~piece.colour)), lower_case(name_of(piece.role)))
                        : "check the position, or write `solution: none`");
  return std::nullopt;
}

std::optional<SquareSet> square_set_of(const QuestionInput& question, const Claim& claim,
                                       CheckedQuestion& checked, Diagnostics& diagnostics) {
  const Board& board = question.position.board();
  if (claim.kind == GoalKind::Place) return placing_set(question, claim, checked, diagnostics);
  if (claim.kind == GoalKind::Name)
    return SquareSet{claim.square.value_or(Square{}), "the square that is asked for"};
  if (claim.kind == GoalKind::Undefended) {
    SquareSet set{{},
                  "the square of an undefended " +
                      (claim.colour ? lower_case(name_of(*claim.colour)) + " " : "") + "piece"};
    for (const Colour side : both_colours) {
      if (claim.colour.value_or(side) == side) set.squares |= undefended_pieces(board, side);
    }
    return set;
  }
  const std::optional<Square> subject = find_subject(question, claim, checked, diagnostics);
  if (!subject) return std::nullopt;
  const std::string piece = piece_in_words(board, *subject);
  if (claim.kind == GoalKind::Reach) {
    return SquareSet{reach_of(question.position.setup(), *subject), "a square that " + piece + " can reach",
                     board.role_at(*subject)};
  }
  if (claim.kind == GoalKind::SafeSquares) {
    return SquareSet{safe_squares(question.position.setup(), *subject),
                     "a square to which " + piece + " can go safely", board.role_at(*subject)};
  }
  if (claim.kind == GoalKind::Defenders)
    return SquareSet{board.attackers(checked.solver, *subject), "the square of a piece that guards " + piece};
  checked.solver = ~checked.solver;
  return SquareSet{board.attackers(checked.solver, *subject), "the square of a piece that attacks " + piece};
}

std::optional<Fault> fault_in_set(const SquareList& list, TextRange all, const SquareSet& set,
                                  const Board& board, bool some_will_do) {
  if (list.number) {
    if (*list.number == set.squares.count()) return std::nullopt;
    return wrong_answer(all, fmt::format("the answer has {}: {}", counted(set.squares.count(), "square"),
                                         squares_listed(set.squares)));
  }
  Bitboard named;
  for (const auto& [square, role, where] : list.squares) {
    if (!set.squares.has(square))
      return wrong_answer(where, fmt::format("{} is not {}", name_of(square), set.member));
    const auto there = board.at(square);
    if (role && role != (set.mover ? set.mover : there ? std::optional(there->role) : std::nullopt))
      return wrong_answer(where, fmt::format("the square is right, but the piece is no {}", name_of(*role)));
    named |= square;
  }
  if (named == set.squares || (some_will_do && named)) return std::nullopt;
  return wrong_answer(all, "the solution leaves out " + squares_listed(set.squares - named));
}

}  // namespace

void check_square_set(const QuestionInput& question, const Claim& claim, bool compare,
                      CheckedQuestion& checked, Diagnostics& diagnostics) {
  const std::optional<SquareSet> set = square_set_of(question, claim, checked, diagnostics);
  if (!set) return;
  checked.squares = in_file_order(set->squares);
  expect_in_crop(question.item, *checked.squares, diagnostics);
  const Language language = question.item.move_language;
  if (claim.is_counted || is_count(solution_text(question.item).value, language))
    checked.count = set->squares.count();
  // Choices of one square each ask which of them belongs to the answer.
  const std::vector<SourceText>& choices = question.item.question().choices;
  const bool picks_one = !choices.empty() && std::ranges::all_of(choices, [&](const SourceText& choice) {
    const auto list = read_square_list(choice.value, language);
    return list && list->squares.size() == 1;
  });
  const auto test = [&](std::string_view text) -> std::optional<Fault> {
    const auto list = read_square_list(text, language);
    if (!list) return list.error();
    return fault_in_set(*list, {0, text.size()}, *set, question.position.board(), picks_one);
  };
  check_lesson_answer(question, test, compare, checked, diagnostics);
}

}  // namespace caxton
