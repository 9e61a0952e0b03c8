#include "read/records/meaning/play.hpp"

#include "chess/fen.hpp"
#include "notation/read/reader.hpp"

namespace caxton {
namespace {

/// Where the FEN does not say who moves, another key may.
Colour unstated_turn(const Record& record) {
  const Item& item = record.item;
  const SourceText& first = !item.moves.empty()   ? item.moves
                            : !item.given.empty() ? item.given
                                                  : item.question().solution;
  if (numbered_side(first.value) == Colour::Black) return Colour::Black;
  if (!record.item.moves.empty()) return Colour::White;
  if (item.to_move) return item.to_move->value;
  const auto goal = record.item.question().goal.known();
  return goal && record.item.given.empty() ? goal->mover.value_or(Colour::White) : Colour::White;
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

std::optional<RecordPlay> play_record(const Record& record, Language language) {
  const auto fen = parse_fen(record.item.fen.empty() ? start_fen : std::string_view(record.item.fen.value),
                             record.item.variant);
  if (!fen || !record.item.after.empty()) return std::nullopt;
  Setup setup = fen->setup;
  if (!fen->turn_field) setup.turn = unstated_turn(record);
  const auto start = record.item.legal ? Position::from(setup) : Position::teaching(setup);
  if (!start) return std::nullopt;

  RecordPlay play{{*start}};
  for (const SourceText* moves : {&record.item.moves, &record.item.given}) {
    if (moves->empty()) continue;
    ScoreReading reading = read_score(moves->value, play.solution.start, {language, play.history});
    if (reading.failed()) return std::nullopt;
    play.solution.start = final_position(reading.score);
    play.history.push_back(std::move(reading.score));
  }
  const GoalTraits& traits = traits_of(record.item.question().goal.known());
  if (traits.player == GoalPlayer::AfterPass) {
    if (play.solution.start.in_check()) return std::nullopt;
    play.solution.start = play.solution.start.after(Move{});
  }
  if (record.item.question().solution.empty() || traits.answer == AnswerShape::YesOrNo) return play;
  const std::string& text = record.item.question().solution.value;
  if (traits.lists_moves())
    return read_listed_moves(text, {language, play.history}, play.solution) ? std::optional(play)
                                                                            : std::nullopt;
  ScoreReading reading = read_solution_score(text, play.solution.start, {language, play.history});
  if (reading.failed()) return std::nullopt;
  play.solution = std::move(reading.score);
  return play;
}

}  // namespace caxton
