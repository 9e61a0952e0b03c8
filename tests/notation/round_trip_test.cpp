#include <doctest/doctest.h>

#include "notation/read/reader.hpp"
#include "notation/write/writer.hpp"
#include "support/positions.hpp"

namespace caxton {
namespace {

std::vector<MoveStyle> every_style() {
  std::vector<MoveStyle> styles;
  for (const auto& notation : notation_words) {
    for (const auto& language : language_words) styles.push_back({notation.value, language.value});
  }
  return styles;
}

/// PGN is English whatever the document's language is.
ReadOptions options_for(MoveStyle style) {
  return {style.notation == Notation::Pgn ? Language::English : style.language};
}

std::vector<Move> random_game(Position position, std::mt19937& random, std::size_t plies) {
  std::vector<Move> moves;
  while (moves.size() < plies && has_legal_move(position)) {
    moves.push_back(test::random_move(position, random));
    position = position.after(moves.back());
  }
  return moves;
}

const std::array round_trip_starts{
    start_fen,
    std::string_view("r3k2r/1P1p2P1/1n3n2/2P1p1P1/1p1P1p2/2N2N2/1p2P1p1/R3K2R w KQkq - 0 1"),
    std::string_view("1n2k1n1/1q4q1/2r2r2/b2nn2b/2BNNB2/2R2R2/1Q4Q1/1N2K1N1 w - - 0 1"),
};

TEST_CASE("each move that is written reads back by itself, in every notation and language") {
  std::mt19937 random(1948);
  const std::vector<MoveStyle> styles = every_style();
  std::vector<std::string> misread;
  for (std::size_t game = 0; game < 2 * styles.size(); ++game) {
    const MoveStyle style = styles[game % styles.size()];
    Position position = test::position_of(round_trip_starts[random() % round_trip_starts.size()]);
    for (const Move played : random_game(position, random, 60)) {
      for (const Move move : legal_moves(position)) {
        const std::string text = write_move(position, move, style);
        const ScoreReading reading = read_score(text, position, options_for(style));
        if (reading.faults.empty() && moves_of(reading.score.main) == std::vector{move}) continue;
        misread.push_back(text + " for " + to_uci(move) + " in " + to_fen(position.setup()));
      }
      position = position.after(played);
    }
  }
  misread.resize(std::min<std::size_t>(misread.size(), 10));
  CHECK(join(misread, "\n") == "");
}

TEST_CASE("each beginning of a written game reads back, so no move needs the ones after it") {
  std::mt19937 random(1933);
  for (const MoveStyle style : every_style()) {
    const Position start = test::position_of(round_trip_starts[random() % round_trip_starts.size()]);
    const std::vector<Move> game = random_game(start, random, 120);
    std::string text;
    std::vector<Move> so_far;
    for (const ScoreToken& token : score_tokens({start, line_of(game)}, style)) {
      text += token.text + " ";
      so_far.push_back(game[so_far.size()]);
      const ScoreReading reading = read_score(text, start, options_for(style));
      if (!reading.faults.empty() || moves_of(reading.score.main) != so_far) FAIL(text);
    }
    CHECK(so_far == game);
  }
}

}  // namespace
}  // namespace caxton
