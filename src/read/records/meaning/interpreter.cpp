#include "read/records/meaning/interpreter.hpp"

#include <algorithm>
#include <utility>
#include "chess/fen.hpp"
#include "chess/movegen.hpp"
#include "document/claims/stated_claim.hpp"
#include "document/key_leak.hpp"
#include "notation/notation.hpp"
#include "notation/read/syntax/parser.hpp"
#include "notation/score.hpp"
#include "notation/write/writer.hpp"
#include "read/records/meaning/play.hpp"
#include "read/records/meaning/solver.hpp"
#include "read/records/meaning/task.hpp"
#include "read/records/record.hpp"

namespace caxton {
namespace {

/// The solution's first moves, tries aside. Where Caxton is to find the solution, any move may be the key;
/// but an arrow must show a mate, and a Pawn's move looks too much like a square.
std::vector<Move> possible_keys(const Score& solution, bool for_arrows) {
  std::vector<Move> keys;
  if (solution.main.plies.empty()) {
    for (const Move move : legal_moves(solution.start)) {
      if (for_arrows ? is_checkmate(solution.start.after(move))
                     : move.role() != Role::Pawn || move.kind() == MoveKind::Promotion)
        keys.push_back(move);
    }
    return keys;
  }
  keys.push_back(solution.main.plies[0].move);
  for (const Line& line : solution.main.plies[0].alternatives) {
    if (!line.plies[0].assessment.starts_with('?')) keys.push_back(line.plies[0].move);
  }
  return keys;
}

/// With the key's arrow go those of the moves after it.
void move_arrows(Record& record, const Score& solution) {
  std::vector<WrittenMark>& marks = record.item.marks;
  if (marks.empty()) return;
  std::vector<Move> moves = possible_keys(solution, true);
  const auto shows_any = [&](const WrittenMark& written) {
    const auto mark = written.known();
    return mark && std::ranges::any_of(moves, [&](Move move) { return mark_shows_move(*mark, move); });
  };
  if (std::ranges::none_of(marks, shows_any)) return;
  for (const Ply& ply : solution.main.plies) moves.push_back(ply.move);
  std::vector<WrittenMark> moved;
  std::ranges::copy_if(marks, std::back_inserter(moved), shows_any);
  std::erase_if(marks, shows_any);
  add_new_marks(record.asked().answer_marks, std::move(moved));
}

/// Moves each comment, title and arrow that shows the key to the answer. `solution` may have no moves.
void move_leaks_to_answer(Record& record, const Score& solution, Language language) {
  const auto goal = record.item.question().goal.known();
  // The choices name the key anyway, and a quiz on notation must show its move.
  if (!record.item.question().choices.empty() ||
      (goal && goal->traits().answer != AnswerShape::Line && !goal->traits().lists_moves()))
    return;
  if (solution.main.plies.empty() && !goal) return;
  move_arrows(record, solution);

  const std::vector<Move> keys = possible_keys(solution, false);
  const auto leaks = [&](const SourceText& text) {
    return !text.empty() && find_key_in_text(text.value, solution.start, keys, language).has_value();
  };
  Item& item = record.item;
  SourceText answer;
  for (SourceText* text : {&item.title, &item.players, &item.place, &item.source, &record.asked().hint}) {
    if (leaks(*text)) append_text(answer, std::exchange(*text, {}));
  }
  for (SourceText& comment : record.clues.comments) {
    if (leaks(comment)) append_text(answer, std::exchange(comment, {}));
  }
  append_text(answer, record.asked().answer);
  record.asked().answer = std::move(answer);
}

/// The Pawns that are off their second rank, and the pieces that are off their first.
int developed_pieces(const Board& board) {
  int count = 0;
  for (const Colour side : {Colour::White, Colour::Black}) {
    for (const Square square : board.pieces(side))
      count +=
          rank_of(square) != relative_rank(side, board.role_at(square) == Role::Pawn ? Rank2 : Rank1) ? 1 : 0;
  }
  return count;
}

/// Whether at least half of the first player's moves check or capture, as in a combination.
bool is_forcing_line(const Score& score) {
  int balance = 0;
  Position position = score.start;
  for (const Ply& ply : score.main.plies) {
    const Position next = position.after(ply.move);
    if (position.turn() == score.start.turn() && !ply.move.is_null())
      balance += next.in_check() || position.victim(ply.move) ? 1 : -1;
    position = next;
  }
  return balance >= 0;
}

enum class GameSigns : std::uint8_t { None, Some, Plain };

/// Whether moves from a set position, for which no task is stated, are a game and not a solution. With `Some`
/// they are one unless they solve something.
GameSigns signs_of_game(const Clues& clues, const Score& score) {
  const std::vector<Ply>& plies = score.main.plies;
  if (clues.movetext.empty() || clues.lesson || clues.question_offset || plies.empty())
    return GameSigns::None;
  const int pieces = score.start.board().occupied().count();
  const int developed = developed_pieces(score.start.board());
  constexpr int army = 16;
  if ((pieces > army && developed == 0) || (clues.has_clock && clues.has_result && plies.size() > 1))
    return GameSigns::Plain;
  // An author marks a key or a blunder, and a pass shows a threat.
  if (!plies[0].assessment.empty() || plies[0].move.is_null() || score.start.is_teaching())
    return GameSigns::None;

  constexpr std::size_t short_game = 6;
  constexpr std::size_t longest_combination = 19;
  constexpr std::size_t longest_solution = 59;
  const bool was_played =
      !clues.names[Colour::White].empty() && !clues.names[Colour::Black].empty() && clues.has_result;
  if (plies.size() > (was_played      ? longest_combination
                      : pieces > army ? 2 * longest_combination
                                      : longest_solution))
    return GameSigns::Plain;
  const bool is_long = plies.size() >= (pieces > army ? short_game : 2 * short_game);
  constexpr int moves_given_at_odds = 4;
  constexpr int nearly_all_pieces = 26;
  const bool opening = pieces > army && developed <= moves_given_at_odds;
  const bool is_like_a_game =
      is_forcing_line(score)
          ? was_played && opening
          : was_played || opening || (pieces >= nearly_all_pieces && plies.size() > short_game + 1);
  return is_long && is_like_a_game ? GameSigns::Some : GameSigns::None;
}

void make_game(Record& record) {
  const SourceText moves =
      record.clues.movetext.empty() ? record.item.question().solution : record.clues.movetext;
  if (!record.clues.movetext.empty()) record.clues.comments.clear();
  record.become(ItemKind::Game);
  record.item.moves = moves;
}

/// Makes a figure, or a question on a teaching board, of a board that lacks a King, unless it is more likely
/// a faulty exercise. Says whether it has no moves to read.
bool settle_if_kingless(Record& record, Diagnostics& diagnostics) {
  const SourceText text = record.item.fen;
  const Question& question = record.item.question();
  if (record.named.find("legal") != nullptr || !question.goal.empty()) return false;
  const auto fen = parse_fen(text.value);
  if (!fen) return false;
  const Bitboard kings = fen->setup.board.pieces(Role::King);
  const bool chapter = !record.clues.movetext.empty();
  const SourceText moves = question.solution;
  const bool has_words = !(question.text.empty() && question.hint.empty() && question.answer.empty() &&
                           question.choices.empty());
  if (kings.count() > 1) return false;
  const bool has_moves = !parse_score(moves.value, Language::English, false).main.moves.empty();
  if (kings && (has_moves || !(chapter || has_words))) return false;

  record.item.legal = false;
  if (has_moves && (!chapter || play_record(record, Language::English))) return false;
  if (has_moves) {
    diagnostics.note(
        Code::LostText, moves.span(),
        "these moves cannot be played on this board, which has no Kings, so it is a figure without them",
        "correct the moves, or show them as arrows");
  } else if (has_words) {
    return true;
  } else if (kings && fen->setup.board.pieces(Colour::White) && fen->setup.board.pieces(Colour::Black)) {
    diagnostics.note(Code::IllegalPosition, text.span(),
                     "this board has only one King, so it is set as a figure",
                     "add the other King if it is meant as an exercise");
  }
  record.become(ItemKind::Figure);
  return true;
}

Language settle_letters(Record& record, MoveLetters& letters, Diagnostics& diagnostics) {
  Item& item = record.item;
  if (record.named.find("input-language") != nullptr) return item.move_language;
  SourceText moves;
  for (const SourceText& text : {item.moves, item.given, item.question().solution}) {
    if (!text.empty()) moves = moves.empty() ? text : joined({moves, text});
  }
  if (moves.empty() || record.clues.english) return Language::English;
  const auto read = [&](Language language) -> std::optional<std::string> {
    const auto play = play_record(record, language);
    if (!play) return std::nullopt;
    std::string text = write_score(play->solution, {});
    for (const Score& score : play->history) text += write_score(score, {});
    return text;
  };
  item.move_language = letters.choose(moves, read, record, diagnostics);
  if (letters.stated() != item.move_language) item.file_letters = letters.stated();
  return item.move_language;
}

/// Words may say who moves where the FEN does not.
void settle_turn(Record& record) {
  const SourceText text = record.item.fen;
  if (const auto fen = parse_fen(text.value);
      !fen || fen->turn_field || record.item.to_move || !record.item.moves.empty())
    return;
  const RecordTask task = task_of(record, std::nullopt);
  if (task.mover) record.item.to_move = {*task.mover, task.cause.span()};
}

/// What the words said of the loser, they say of the winner once the loser's move is given.
RecordTask task_after_lead(const Record& record, Colour solver) {
  RecordTask task = task_of(record, solver);
  if (task.goal && task.goal->kind() == GoalKind::Lose && task.mover == ~solver)
    task = {Goal{{{GoalKind::Win}}}, solver, task.cause};
  return task;
}

void make_exercise(Record& record, const Score& moves, RecordTask task, Language language) {
  std::optional<RecordPlay> play = RecordPlay{moves};
  std::optional<Colour> turn = moves.start.turn();
  if (settle_solver(record, moves, task, language)) {
    play = play_record(record, language);
    if (play) turn = play->solution.start.turn();
    task = task_after_lead(record, play ? play->solution.start.turn() : Colour::White);
  }
  set_task(record, task, turn);
  if (!record.item.question().goal.empty() && task.goal && task.goal->kind() != GoalKind::None &&
      !task.goal->traits().is_played_from_diagram())
    play = play_record(record, language);
  if (!play) return;
  // In a selfmate or a helpmate it is no failure to be mated.
  if (!traits_of(task.goal).starter && mark_wrong_tries(record, play->solution))
    play = play_record(record, language);
  if (play) move_leaks_to_answer(record, play->solution, language);
}

void add_readings(Record& record, const Score& moves, const RecordTask& task, Language language) {
  std::vector<Record> readings(moves.main.plies.size() % 2 == 0 ? 2 : 1, record);
  if (readings.size() == 2) readings.back().clues.opponent_starts = true;
  for (Record& reading : readings) make_exercise(reading, moves, task, language);
  record.readings = std::move(readings);
}

void interpret_exercise(Record& record, Language language) {
  const auto play = play_record(record, language);
  std::optional<Colour> turn;
  if (play) turn = play->solution.start.turn();
  RecordTask task = task_of(record, turn);
  if (const auto goal = record.item.question().goal.known())
    task = {goal, goal->mover ? goal->mover : task.mover};
  if (!play) return set_task(record, task, turn);

  const std::vector<Ply>& plies = play->solution.main.plies;
  // A `Color` column may name the solver, who moves second.
  if (const auto& side = record.item.to_move;
      side && side->value == ~*turn && !task.mover && plies.size() % 2 == 0)
    task.mover = side->value;
  const bool has_task = task.goal || task.mover || !record.item.question().goal.empty();
  const GameSigns signs = has_task ? GameSigns::None : signs_of_game(record.clues, play->solution);
  const bool is_lone_blunder = !has_task && plies.size() == 1 && plies[0].assessment == "??" &&
                               plies[0].alternatives.empty() && record.item.moves.empty() &&
                               record.item.given.empty() && record.item.question().answer.empty() &&
                               record.item.question().hint.empty();
  if (signs == GameSigns::Plain || is_lone_blunder) return make_game(record);
  if ((signs == GameSigns::Some || plies.size() % 2 == 0) && leaves_solver_open(record, play->solution, task))
    add_readings(record, play->solution, task, language);
  if (signs == GameSigns::Some &&
      !(plies.size() % 2 == 0 && record.readings.empty() && is_checkmate(final_position(play->solution))))
    return make_game(record);
  make_exercise(record, play->solution, task, language);
}

/// A stipulation that states no goal becomes one, and is then reported as unknown. One with a star keeps it.
void keep_stipulation(Record& record) {
  const SourceText& stipulation = record.clues.stipulation;
  if (stipulation.empty() || !record.item.question().goal.empty()) return;
  const std::string& words = stipulation.value;
  if (words.find('*') != std::string::npos || words.find("∗") != std::string::npos ||
      (!parse_goal(words) && !stated_task(words).goal && !side_named_alone(words)))
    record.asked().goal = stipulation;
}

void finish_words(Record& record) {
  for (const SourceText& comment : record.clues.comments) append_text(record.item.caption, comment);
  const bool solves = record.item.kind() == ItemKind::Exercise;
  if (solves && record.item.question().goal.empty()) record.asked().goal = record.clues.default_goal;
}

}  // namespace

void interpret(Record& record, MoveLetters& letters, Diagnostics& diagnostics) {
  sort_out_words(record);
  const bool exercise = record.item.kind() == ItemKind::Exercise && !record.clues.moves_only;
  if (exercise) keep_stipulation(record);
  if (!record.clues.settled && !(exercise && settle_if_kingless(record, diagnostics))) {
    if (exercise) settle_turn(record);
    const Language language = settle_letters(record, letters, diagnostics);
    if (exercise) interpret_exercise(record, language);
  }
  finish_words(record);
  for (Record& reading : record.readings) finish_words(reading);
}

}  // namespace caxton
