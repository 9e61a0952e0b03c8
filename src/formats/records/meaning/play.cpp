#include "formats/records/meaning/play.hpp"

#include "chess/fen.hpp"
#include "notation/read/reader.hpp"

namespace caxton {
namespace {

/// Where the FEN does not say who moves, another key may.
Colour unstated_turn(const Record& record) {
  const SourceText first = record.text(record.has("moves")   ? "moves"
                                       : record.has("given") ? "given"
                                                             : "solution");
  if (numbered_side(first.value) == Colour::Black) return Colour::Black;
  if (record.has("moves")) return Colour::White;
  if (record.has("to-move"))
    return lower_case(record.text("to-move").value).starts_with('b') ? Colour::Black : Colour::White;
  const auto goal = goal_of_record(record);
  return goal && !record.has("given") ? goal->mover.value_or(Colour::White) : Colour::White;
}

/// A list of moves, as a first move and its alternatives.
bool read_listed_moves(std::string_view text, const ReadOptions& options, Score& score) {
  const MoveSetReading reading = read_move_set(text, score.start, options);
  for (const Ply& ply : reading.plies) {
    if (score.main.plies.empty()) {
      score.main.plies.push_back({ply.move});
    } else {
      score.main.plies[0].alternatives.push_back({.plies = {{ply.move}}});
    }
  }
  return std::ranges::count(reading.faults, Severity::Error, &Fault::severity) == 0;
}

}  // namespace

SourceText goal_text_of(const Record& record) {
  return record.text(record.has("task") ? "task" : record.has("stipulation") ? "stipulation" : "goal");
}

std::optional<Goal> goal_of_record(const Record& record) {
  const SourceText text = goal_text_of(record);
  if (text.empty()) return std::nullopt;
  const auto goal = parse_goal(text.value);
  return goal ? std::optional(*goal) : std::nullopt;
}

std::optional<RecordPlay> play_record(const Record& record, Language language) {
  const auto fen = parse_fen(record.has("fen") ? record.text("fen").value : std::string(start_fen));
  if (!fen || record.has("after")) return std::nullopt;
  Setup setup = fen->setup;
  if (!fen->turn_field) setup.turn = unstated_turn(record);
  const auto start = Position::from(setup);
  if (!start) return std::nullopt;

  RecordPlay play{{*start}};
  for (const std::string_view key : {"moves", "given"}) {
    if (!record.has(key)) continue;
    ScoreReading reading = read_score(record.text(key).value, play.solution.start, {language, play.history});
    if (reading.failed()) return std::nullopt;
    play.solution.start = final_position(reading.score);
    play.history.push_back(std::move(reading.score));
  }
  const auto goal = goal_of_record(record);
  const GoalKind kind = goal ? goal->kind() : GoalKind::None;
  if (kind == GoalKind::Threat) {
    if (play.solution.start.in_check()) return std::nullopt;
    play.solution.start = play.solution.start.after(Move{});
  }
  if (!record.has("solution") || traits_of(kind).answer == AnswerShape::YesOrNo) return play;
  const std::string text = record.text("solution").value;
  if (traits_of(kind).answer == AnswerShape::MoveSet)
    return read_listed_moves(text, {language, play.history}, play.solution) ? std::optional(play)
                                                                            : std::nullopt;
  ScoreReading reading = read_score(text, play.solution.start, {language, play.history});
  if (reading.failed()) return std::nullopt;
  play.solution = std::move(reading.score);
  return play;
}

}  // namespace caxton
