// The prizes that keys and headings name, against a plain count of the pieces that Lichess's lines capture.
// CAXTON_PRIZE_ROWS sets how many rows without a mate are taken, and CAXTON_PRIZE_SKIP how many come before.
#include <doctest/doctest.h>

#include <array>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <numeric>
#include <utility>

#include "base/strings.hpp"
#include "support/process.hpp"

namespace caxton::test {
namespace {

/// Pawns, minor pieces, Rooks and Queens.
using Men = std::array<int, 4>;
constexpr Men men_values{1, 3, 5, 9};

int value_of(const Men& men) { return std::inner_product(men.begin(), men.end(), men_values.begin(), 0); }

std::size_t kind_of_letter(char letter) {
  constexpr std::array<std::size_t, 5> kinds{0, 1, 1, 2, 3};
  return kinds.at(std::string_view("pnbrq").find(to_lower(letter)));
}

/// A board of FEN letters that knows no rule but how pieces are taken off. It shares no code with Caxton.
class LetterBoard {
 public:
  explicit LetterBoard(std::string_view fen) {
    for (const char letter : fen.substr(0, fen.find(' '))) {
      if (letter >= '1' && letter <= '8') {
        squares_.append(static_cast<std::size_t>(letter - '0'), '.');
      } else if (letter != '/') {
        squares_ += letter;
      }
    }
  }

  /// Returns the letter of what is captured, or a dot.
  char play(std::string_view uci) {
    const std::size_t from = place(uci[0], uci[1]);
    const std::size_t to = place(uci[2], uci[3]);
    const char mover = std::exchange(squares_[from], '.');
    const char arriving = uci.size() < 5 ? mover : static_cast<char>(mover - to_lower(mover) + uci[4]);
    char taken = std::exchange(squares_[to], arriving);
    if (to_lower(mover) == 'p' && uci[0] != uci[2] && taken == '.')
      taken = std::exchange(squares_[place(uci[2], uci[1])], '.');
    if (to_lower(mover) == 'k' && std::abs(uci[0] - uci[2]) == 2)
      std::swap(squares_[place(uci[2] == 'g' ? 'h' : 'a', uci[1])], squares_[(from + to) / 2]);
    return taken;
  }

  [[nodiscard]] Men men(bool white) const {
    Men found{};
    for (const char letter : squares_) {
      if (letter != '.' && to_lower(letter) != 'k' && is_upper(letter) == white)
        ++found[kind_of_letter(letter)];
    }
    return found;
  }

  /// Whether a piece of this side stands in line with the square or a leap from it, pinned or not.
  [[nodiscard]] bool bears_on(std::string_view square, bool white) const {
    for (int files = -2; files <= 2; ++files) {
      for (int ranks = -2; ranks <= 2; ++ranks) {
        const int leap = files * files + ranks * ranks;
        if (leap != 1 && leap != 2 && leap != 5) continue;
        const auto [letter, steps] = first_met(square, files, ranks);
        const bool pawn_takes = leap == 2 && ranks == (white ? -1 : 1);
        std::string takers = leap == 1 ? "rq" : leap == 2 ? "bq" : "";
        if (steps == 1) takers += leap == 5 ? "n" : pawn_takes ? "kp" : "k";
        if (is_upper(letter) == white && takers.find(to_lower(letter)) != std::string::npos) return true;
      }
    }
    return false;
  }

 private:
  static std::size_t place(int file, int rank) {
    return static_cast<std::size_t>(8 * ('8' - rank) + file - 'a');
  }

  [[nodiscard]] std::pair<char, int> first_met(std::string_view square, int files, int ranks) const {
    for (int steps = 1;; ++steps) {
      const int file = square[0] + steps * files;
      const int rank = square[1] + steps * ranks;
      if (file < 'a' || file > 'h' || rank < '1' || rank > '8') return {'.', 0};
      if (squares_[place(file, rank)] != '.') return {squares_[place(file, rank)], steps};
    }
  }

  std::string squares_;
};

struct CountedPuzzle {
  std::string id;
  std::string fen;
  std::vector<std::string> moves;  ///< The defender's mistake, and then the solution.
  Men defenders{};                 ///< At the start.
  Men won{};                       ///< Net, in the solution.
  int given_up = 0;                ///< The value of what the mistake captures.
  bool promotes = false;           ///< Either side.
  bool ends_in_promotion = false;
  bool is_settled = false;  ///< No defender bears on the piece that moved last.

  [[nodiscard]] std::string item(std::size_t plies, const std::string& goal = {}) const {
    const auto solution = std::span(moves).subspan(1, std::min(plies, moves.size() - 1));
    return "- {fen: " + fen + ", given: " + moves[0] + ", solution: " + join(solution, " ") +
           (goal.empty() ? "" : ", goal: " + goal) + ", unique: false}\n";
  }
  /// Whether the count says beyond doubt what the line wins.
  [[nodiscard]] bool is_plain() const { return is_settled && !promotes && value_of(won) > given_up; }
};

CountedPuzzle counted_puzzle(std::span<const std::string_view> fields) {
  CountedPuzzle puzzle{std::string(fields[0]), std::string(fields[1])};
  for (const std::string_view move : split_words(fields[2])) puzzle.moves.emplace_back(move);
  const bool white_defends = puzzle.fen.find(" w ") != std::string::npos;
  LetterBoard board(puzzle.fen);
  puzzle.defenders = board.men(white_defends);
  for (std::size_t ply = 0; ply < puzzle.moves.size(); ++ply) {
    puzzle.promotes = puzzle.promotes || puzzle.moves[ply].size() == 5;
    const char taken = board.play(puzzle.moves[ply]);
    if (ply == 0 && puzzle.promotes) puzzle.defenders = board.men(white_defends);
    if (taken == '.') continue;
    if (ply == 0) {
      puzzle.given_up = men_values[kind_of_letter(taken)];
    } else {
      puzzle.won[kind_of_letter(taken)] += ply % 2 == 1 ? 1 : -1;
    }
  }
  puzzle.is_settled = !board.bears_on(puzzle.moves.back().substr(2, 2), white_defends);
  puzzle.ends_in_promotion = puzzle.is_settled && puzzle.moves.back().size() == 5;
  return puzzle;
}

std::vector<CountedPuzzle> counted_puzzles() {
  const auto setting = [](const char* name, int usual) {
    const char* text = std::getenv(name);
    return static_cast<std::size_t>(text == nullptr ? usual : parse_int(text).value());
  };
  const std::size_t wanted = setting("CAXTON_PRIZE_ROWS", 60);
  std::size_t skipped = setting("CAXTON_PRIZE_SKIP", 0);
  std::vector<CountedPuzzle> puzzles;
  for (const std::string& line : lines_of(shared_path("data/lichess/puzzles.csv"))) {
    const auto fields = split(line, ',');
    if (fields[0] == "PuzzleId" || fields[7].find("mate") != std::string_view::npos) continue;
    if (skipped > 0) {
      --skipped;
    } else if (puzzles.size() < wanted) {
      puzzles.push_back(counted_puzzle(fields));
    }
  }
  REQUIRE(!puzzles.empty());
  return puzzles;
}

/// For each puzzle, what its key says after "and wins "; or nothing.
std::vector<std::string> printed_prizes(const std::vector<CountedPuzzle>& puzzles, std::size_t plies) {
  std::string yaml = "notation: algebraic\nexercises:\n";
  for (const CountedPuzzle& puzzle : puzzles) yaml += puzzle.item(plies);
  const Scratch scratch;
  scratch.write("rows.yaml", yaml);
  const Outcome built =
      run(scratch, "caxton build rows.yaml --jobs 1 --no-cache --force --answers separate -o rows.html");
  const std::string key = scratch.read("rows-answers.html");
  constexpr std::string_view opening = " and wins ";
  std::vector<std::string> prizes;
  for (const std::string_view line : split(key, '\n')) {
    if (line.find("<p class=\"key\">") == std::string_view::npos) continue;
    const std::size_t at = line.find(opening);
    const std::string_view rest = at == std::string_view::npos ? "" : line.substr(at + opening.size());
    prizes.emplace_back(rest.substr(0, rest.find_first_of(".<")));
  }
  REQUIRE_MESSAGE(prizes.size() == puzzles.size(), built.err);
  return prizes;
}

/// What "the Queen for a Rook and a Pawn" wins, net.
Men men_named(const std::string& prize) {
  static const std::vector<std::pair<std::string_view, Men>> names{
      {"Pawn", {1, 0, 0, 0}},      {"Pawns", {2, 0, 0, 0}},  {"piece", {0, 1, 0, 0}},
      {"Knight", {0, 1, 0, 0}},    {"Bishop", {0, 1, 0, 0}}, {"Rook", {0, 0, 1, 0}},
      {"Exchange", {0, -1, 1, 0}}, {"Queen", {0, 0, 0, 1}}};
  Men men{};
  int sign = 1;
  for (const std::string_view word : split_words(prize)) {
    if (word == "for") sign = -1;
    for (const auto& [name, named] : names) {
      for (std::size_t kind = 0; kind < men.size() && word == name; ++kind) men[kind] += sign * named[kind];
    }
  }
  return men;
}

struct PrizeSurvey {
  std::size_t named = 0;     ///< Keys that name pieces.
  std::size_t plain = 0;     ///< Puzzles with a plain count.
  std::size_t compared = 0;  ///< Both.
  std::vector<std::string> absent, promotion, smaller, greater;

  [[nodiscard]] std::string summary() const {
    return std::to_string(named) + " keys name pieces, " + std::to_string(compared) + " of them in the " +
           std::to_string(plain) + " rows with a plain count. Absent: " + std::to_string(absent.size()) +
           ", a promotion: " + std::to_string(promotion.size()) +
           ", smaller: " + std::to_string(smaller.size()) + ", greater: " + std::to_string(greater.size());
  }
};

/// A key may leave out one Pawn beside a piece, and may count from before a capture that is taken back.
PrizeSurvey survey_keys(const std::vector<CountedPuzzle>& puzzles, std::size_t plies) {
  const std::vector<std::string> prizes = printed_prizes(puzzles, plies);
  PrizeSurvey survey;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const CountedPuzzle& puzzle = puzzles[index];
    const std::string said = puzzle.id + ": " + prizes[index];
    const Men men = men_named(prizes[index]);
    survey.plain += puzzle.is_plain() ? 1 : 0;
    const bool only_promotes = puzzle.ends_in_promotion && value_of(puzzle.won) < 1;
    if (!prizes[index].empty() && (men == Men{} ? only_promotes : puzzle.ends_in_promotion))
      survey.promotion.push_back(said);
    if (men == Men{}) continue;
    ++survey.named;
    if (!std::ranges::equal(men, puzzle.defenders, std::less_equal())) survey.absent.push_back(said);
    if (!puzzle.is_plain()) continue;
    ++survey.compared;
    const int unsaid = value_of(men) == men[0] ? 0 : 1;
    if (value_of(men) + unsaid < value_of(puzzle.won) - puzzle.given_up) survey.smaller.push_back(said);
    if (value_of(men) > value_of(puzzle.won) + 1) survey.greater.push_back(said);
  }
  return survey;
}

/// The goals of those of the items that pass.
std::vector<std::string> passing_goals(const std::string& items) {
  const Scratch scratch;
  scratch.write("rows.yaml", "exercises:\n" + items);
  const auto report =
      nlohmann::json::parse(run(scratch, "caxton check rows.yaml --jobs 1 --no-cache --report json").out);
  REQUIRE(!report.at("items").empty());
  std::vector<std::string> goals;
  for (const nlohmann::json& item : report.at("items")) {
    if (item.at("verdict") == "supported" || item.at("verdict") == "proved") goals.push_back(item.at("goal"));
  }
  return goals;
}

}  // namespace

TEST_CASE("the key to a whole Lichess line names what the line captures" * doctest::test_suite("corpus")) {
  const PrizeSurvey survey = survey_keys(counted_puzzles(), 99);
  MESSAGE(survey.summary());
  CHECK(join(survey.absent, "; ") == "");
  CHECK(join(survey.promotion, "; ") == "");
  CHECK(join(survey.smaller, "; ") == "");
  // A Lichess line may stop at a fork, which the key follows to its end.
  CHECK_MESSAGE(10 * survey.greater.size() <= survey.compared, join(survey.greater, "; "));
  CHECK(2 * survey.compared > survey.plain);
}

TEST_CASE("the key to the first move of a Lichess line names no absent piece" *
          doctest::test_suite("corpus")) {
  const PrizeSurvey survey = survey_keys(counted_puzzles(), 1);
  MESSAGE(survey.summary());
  CHECK(join(survey.absent, "; ") == "");
  // Lichess's defence need not be the one that saves most material, and its line may end with a piece
  // hanging.
  CHECK_MESSAGE(5 * survey.smaller.size() <= survey.compared, join(survey.smaller, "; "));
  CHECK(3 * survey.compared > survey.plain);
}

TEST_CASE("no heading names less than a Lichess line wins" * doctest::test_suite("corpus")) {
  const std::array<std::string, 4> goals{"win pawn", "win piece", "win rook", "win queen"};
  std::string absent;
  std::string smaller;
  for (const CountedPuzzle& puzzle : counted_puzzles()) {
    for (const std::size_t kind : {0, 2, 3}) {
      if (puzzle.defenders[kind] == 0 && !puzzle.promotes) absent += puzzle.item(99, goals[kind]);
    }
    if (puzzle.is_plain() && puzzle.given_up == 0 && puzzle.won[0] <= 0 && value_of(puzzle.won) >= 3)
      smaller += puzzle.item(99, goals[0]);
  }
  CHECK(passing_goals(absent).empty());
  CHECK(std::ranges::count(passing_goals(smaller), goals[0]) == 0);
}

}  // namespace caxton::test
