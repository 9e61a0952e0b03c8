#include "formats/records/meaning/interpreter.hpp"

#include "formats/records/meaning/kind.hpp"
#include "formats/records/meaning/leaks.hpp"
#include "formats/records/meaning/play.hpp"
#include "formats/records/meaning/solver.hpp"
#include "formats/records/meaning/task.hpp"
#include "notation/write/writer.hpp"

namespace caxton {
namespace {

Language settle_letters(Record& record, MoveLetters& letters, Diagnostics& diagnostics) {
  if (record.has("input-language"))
    return find_keyword(language_words, record.text("input-language").value).value_or(Language::English);
  SourceText moves;
  for (const std::string_view key : {"moves", "given", "solution"}) {
    if (record.has(key)) moves = moves.empty() ? record.text(key) : joined({moves, record.text(key)});
  }
  if (moves.empty() || record.clues.english) return Language::English;
  const auto read = [&](Language language) -> std::optional<std::string> {
    const auto play = play_record(record, language);
    if (!play) return std::nullopt;
    std::string text = write_score(play->solution, {});
    for (const Score& score : play->history) text += write_score(score, {});
    return text;
  };
  const Language language = letters.choose(moves, read, record, diagnostics);
  if (language != Language::English)
    record.set("input-language", std::string(keyword_for(language_words, language)), moves);
  return language;
}

/// Words may say who moves where the FEN does not.
void settle_turn(Record& record) {
  const SourceText text = record.text("fen");
  if (split_words(text.value).size() != 1 || record.has("to-move") || record.has("moves")) return;
  const RecordTask task = task_of(record, std::nullopt);
  if (task.mover) record.set("to-move", lower_case(name_of(*task.mover)), task.cause);
}

/// What the words said of the loser, they say of the winner once the loser's move is given.
RecordTask task_after_lead(const Record& record, Colour solver) {
  RecordTask task = task_of(record, solver);
  if (task.goal && task.goal->kind() == GoalKind::Lose && task.mover == ~solver)
    task = {Goal{{{GoalKind::Win}}}, solver, task.cause};
  return task;
}

void interpret_exercise(Record& record, Language language) {
  auto play = play_record(record, language);
  std::optional<Colour> turn;
  if (play) turn = play->solution.start.turn();
  RecordTask task = task_of(record, turn);
  if (const auto goal = goal_of_record(record)) task = {goal, goal->mover ? goal->mover : task.mover};
  if (!play) return set_task(record, task, turn);

  if (!task.goal && !task.mover && is_played_game(record.clues, play->solution)) return make_game(record);
  if (settle_solver(record, play->solution, task, language)) {
    play = play_record(record, language);
    if (play) turn = play->solution.start.turn();
    task = task_after_lead(record, play ? play->solution.start.turn() : Colour::White);
  }
  set_task(record, task, turn);
  if (!goal_text_of(record).empty() && task.goal && task.goal->kind() != GoalKind::None &&
      !task.goal->traits().is_played_from_diagram())
    play = play_record(record, language);
  if (!play) return;
  if (record.clues.lesson) {
    mark_wrong_tries(record, play->solution);
    play = play_record(record, language);
  }
  if (play) move_leaks_to_answer(record, play->solution, language);
}

}  // namespace

void interpret(Record& record, MoveLetters& letters, Diagnostics& diagnostics) {
  sort_out_words(record);
  const bool exercise = record.kind == ItemKind::Exercise && !record.clues.moves_only;
  if (!record.clues.settled && !(exercise && make_figure_if_kingless(record, diagnostics))) {
    if (exercise) settle_turn(record);
    const Language language = settle_letters(record, letters, diagnostics);
    if (exercise) interpret_exercise(record, language);
  }
  for (const SourceText& comment : record.clues.comments) record.append("caption", comment);
  const bool solves = record.kind == ItemKind::Exercise;
  if (solves && goal_text_of(record).empty()) record.set("goal", record.clues.default_goal);
}

}  // namespace caxton
