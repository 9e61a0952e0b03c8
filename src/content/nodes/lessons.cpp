#include "content/nodes/lessons.hpp"

#include <algorithm>
#include <utility>

#include "content/nodes/stipulation.hpp"
#include "solve/lesson/lesson_answers.hpp"
#include "solve/lesson/lesson_moves.hpp"

namespace caxton {
namespace {

/// A descriptive name counts from White's side, since nobody is to play.
std::string square_name(std::optional<Square> square, MoveStyle style) {
  return square ? write_square(*square, Colour::White, style) : "";
}

Board asked_board(const CheckedItem& checked) {
  return checked.asked_position().value_or(Position()).board();
}

Text linked_squares(std::span<const Square> squares, std::string_view link, const ContentContext& context) {
  if (squares.empty()) return {{context.phrase("no-squares"), in_bold}};
  Text list;
  for (const Square square : squares) {
    if (!list.empty()) list.push_back({std::string(link)});
    list.push_back({square_name(square, context.move_style), in_bold, true});
  }
  return list;
}

/// A sentence for each of the `phrases` that has keys. `way_of` gives the place of a key's phrase, which may
/// be empty.
template <class WayOf>
std::vector<Text> keys_by_way(const CheckedItem& checked, std::span<const std::string_view> phrases,
                              WayOf way_of, const ContentContext& context) {
  const Position position = checked.asked_position().value_or(Position());
  const CheckedQuestion& question = checked.question;
  const auto chosen = std::ranges::find(question.choices, true, &Choice::right);
  // Of choices only one is right.
  const bool is_chosen =
      chosen != question.choices.end() && traits_of(question.goal).answer == AnswerShape::AnyMove;
  std::vector<Text> sentences;
  for (std::size_t way = 0; way < phrases.size(); ++way) {
    Text moves;
    for (const Move move : question.keys) {
      if (static_cast<std::size_t>(way_of(position, move)) != way || (is_chosen && move != chosen->move))
        continue;
      if (!moves.empty()) moves.push_back({", "});
      moves.push_back({write_move(position, move, context.move_style), in_bold, true});
    }
    if (!moves.empty())
      sentences.push_back(phrases[way].empty() ? moves : context.phrase_with_moves(phrases[way], moves));
  }
  return sentences;
}

std::vector<Text> move_sentences(const Claim& claim, const CheckedItem& checked,
                                 const ContentContext& context) {
  using Phrases = std::vector<std::string_view>;
  if (claim.kind == GoalKind::Save && claim.square) {
    const auto way_of = [&](const Position& position, Move move) {
      return rescue_by(position, move, *claim.square).value_or(Rescue::Leaving);
    };
    return keys_by_way(checked, Phrases{"save-take", "save-move", "save-guard", "escape-block", ""}, way_of,
                       context);
  }
  if (claim.kind != GoalKind::EscapeCheck)
    return keys_by_way(
        checked, Phrases(1), [](const Position&, Move) { return 0; }, context);
  if (checked.question.keys.empty() && checked.asked_position().value_or(Position()).in_check())
    return {{{context.phrase("no-escape"), in_bold}}};
  return keys_by_way(checked, Phrases{"escape-capture", "escape-block", "escape-run"}, escape_of, context);
}

/// For so many points of White's lead.
std::string lead_in_words(int lead, const ContentContext& context) {
  assert(lead != 0);
  return with_capital(context.phrase("count-lead", std::abs(lead),
                                     {{"side", context.side_name(lead > 0 ? Colour::White : Colour::Black)},
                                      {"n", std::to_string(std::abs(lead))}}));
}

Text count_sentence(const ByColour<int>& material, const ContentContext& context) {
  const auto [less, more] = std::minmax(material[Colour::White], material[Colour::Black]);
  const int lead = material[Colour::White] - material[Colour::Black];
  return {{lead == 0 ? with_capital(context.phrase("count-level")) : lead_in_words(lead, context), in_bold},
          {" " +
           context.phrase("count-totals", {{"more", std::to_string(more)}, {"less", std::to_string(less)}})}};
}

}  // namespace

const Claim* lesson_of(const CheckedItem& checked) {
  return traits_of(checked.question.goal).is_lesson ? &checked.question.goal->claims.front() : nullptr;
}

std::string lesson_stipulation(const Claim& claim, const CheckedItem& checked,
                               const ContentContext& context) {
  const Board board = asked_board(checked);
  const std::optional<Piece> subject = claim.square ? board.at(*claim.square) : std::nullopt;
  const Role role = subject ? subject->role : claim.role.value_or(Role::Pawn);
  const Colour solver = checked.question.solver;
  std::string name(claim.traits().phrase);
  if (claim.traits().subject == GoalSubject::Side && claim.colour)
    name += "-" + lower_case(name_of(*claim.colour));
  if (claim.kind == GoalKind::Place && victim_of_placing(board, {solver, role}) == solver) name += "-mated";
  if (claim.is_safe || (claim.kind == GoalKind::Route && board.pieces(~solver))) name += "-safe";
  if (claim.is_counted) name += "-count";
  std::string words = with_capital(context.phrase(
      name, {{"side", context.side_name(solver)},
             {"piece", context.piece_word("subjects", role)},
             {"object", context.piece_word("objects", role)},
             {"placed", context.piece_word(solver == Colour::White ? "white-pieces" : "black-pieces", role)},
             {"square", square_name(claim.square, context.move_style)},
             {"target", square_name(claim.target, context.move_style)}}));
  if (claim.kind != GoalKind::GiveCheck || (!claim.role && !claim.square)) return words;
  words += " " + context.piece_word("with-pieces", role);
  return claim.square ? words + " (" + square_name(claim.square, context.move_style) + ")" : words;
}

void add_task_marks(const Item& item, const CheckedItem& checked, std::vector<Mark>& marks) {
  const Claim* claim = lesson_of(checked);
  if (claim == nullptr || !claim->square) return;
  const auto add = [&](MarkKind kind, Square square) {
    const auto is_there = [&](const Mark& mark) {
      return mark.kind >= MarkKind::Circle && mark.kind <= MarkKind::Box && mark.square_set().has(square);
    };
    if (std::ranges::none_of(marks, is_there)) marks.push_back({kind, {square}});
  };
  const bool is_square = claim->traits().subject == GoalSubject::Square;
  if (is_square && item.part != 0) {
    marks.push_back({.kind = MarkKind::Label, .squares = {*claim->square}, .text = {item.part}});
  } else if (is_square) {
    add(MarkKind::Star, *claim->square);
  } else if (item.part == 0 && !checked.given && asked_board(checked).occupied().several()) {
    add(MarkKind::Box, *claim->square);
  }
  if (claim->target) add(MarkKind::Star, *claim->target);
}

std::vector<Mark> lesson_answer_marks(const Claim& claim, const CheckedItem& checked, MoveStyle style) {
  const CheckedQuestion& found = checked.question;
  std::vector<Mark> marks;
  for (const Move move : found.keys) marks.push_back({MarkKind::Arrow, {move.arrow_from(), move.arrow_to()}});
  if (!found.squares || found.squares->empty()) return marks;
  const std::vector<Square>& squares = *found.squares;
  Mark mark{claim.traits().mark, squares};
  if (mark.kind == MarkKind::Ghost) mark.ghost = {found.solver, claim.role.value_or(Role::Queen)};
  if (mark.kind == MarkKind::Label) mark.text = square_name(squares[0], style);
  if (mark.kind != MarkKind::Arrow) return {mark};
  Square from = claim.square.value_or(Square{});
  for (const Square to : squares) marks.push_back({MarkKind::Arrow, {std::exchange(from, to), to}});
  return marks;
}

std::vector<Text> lesson_answer(const Claim& claim, const CheckedItem& checked,
                                const ContentContext& context) {
  const CheckedQuestion& found = checked.question;
  if (claim.traits().lists_moves()) return move_sentences(claim, checked, context);
  if (found.material) return {count_sentence(*found.material, context)};
  if (!found.squares) return {};
  std::vector<Square> squares = *found.squares;
  const auto moves = static_cast<int>(squares.size());
  const bool is_route = claim.square && claim.target;
  if (is_route) squares.insert(squares.begin(), *claim.square);
  std::vector<Text> sentences{linked_squares(squares, is_route ? "–" : ", ", context)};
  if (is_route) sentences[0].push_back({" (" + context.counted("route-moves", moves) + ")"});
  if (found.has_other_ways) sentences.push_back({{context.phrase("other-ways")}});
  return sentences;
}

}  // namespace caxton
