#include "check/play/play_tree.hpp"

#include <doctest/doctest.h>

#include "check/play/playable.hpp"
#include "check/provers/engine_probe.hpp"

#include "support/about.hpp"
#include "support/documents.hpp"
#include "support/folders.hpp"
#include "support/positions.hpp"
#include "support/skipping.hpp"

namespace caxton::test {
namespace {

CheckedFile playable(CheckedFile file, const CheckOptions& options) {
  add_play_trees(machine(), file, options);
  return file;
}

std::vector<PlayNode> tree_of(const std::string& item, const CheckOptions& options = {.engine = "none"}) {
  return playable(checked_yaml("- {" + item + "}", options), options).checked.items.at(0).question.play;
}

/// "way", "solves", "also", "unsettled", or the flaw and its reply.
std::string sort_of(const PlayNode& node, std::string_view uci) {
  const Move move = legal_move_from_uci(node.position, uci).value();
  if (const auto way = std::ranges::find(node.ways, move, &PlayNode::Way::move); way != node.ways.end())
    return way->next ? "way" : "solves";
  const auto miss = std::ranges::find(node.misses, move, &PlayNode::Miss::move);
  if (miss == node.misses.end()) return std::ranges::count(node.also, move) > 0 ? "also" : "unsettled";
  return std::string(keyword_for(flaw_words, miss->flaw)) +
         (miss->reply.is_null() ? "" : " " + to_uci(miss->reply));
}

bool mates_by_force(const Position& position, Move move, int moves) {
  const Position after = position.after(move);
  if (!has_legal_move(after)) return after.in_check();
  return moves > 1 && std::ranges::all_of(legal_moves(after), [&](Move reply) {
           const Position next = after.after(reply);
           return std::ranges::any_of(legal_moves(next),
                                      [&](Move again) { return mates_by_force(next, again, moves - 1); });
         });
}

void check_mates(const std::vector<PlayNode>& tree, std::size_t index, int moves) {
  const PlayNode& node = tree[index];
  for (const Move move : legal_moves(node.position))
    CHECK(sort_of(node, to_uci(move)).starts_with("why") != mates_by_force(node.position, move, moves));
  for (const PlayNode::Way& way : node.ways) {
    CHECK(mates_by_force(node.position, way.move, moves));
    CHECK(way.next.has_value() != is_checkmate(node.position.after(way.move)));
    if (!way.next) continue;
    CHECK(tree[*way.next].position.key() == node.position.after(way.move).after(way.reply).key());
    check_mates(tree, *way.next, moves - 1);
  }
}

std::optional<Position> random_ending(std::string_view pieces, std::mt19937& random) {
  std::string squares(64, '1');
  for (const char piece : pieces) squares[8 + random() % 48] = piece;
  for (std::size_t slash = 56; slash > 0; slash -= 8) squares.insert(slash, "/");
  std::string fen;
  for (const char sign : squares) {
    sign == '1' && !fen.empty() && is_digit(fen.back()) ? void(++fen.back()) : fen.push_back(sign);
  }
  const auto position = Position::from(parse_fen(fen + " w - - 0 1")->setup);
  return position && has_legal_move(*position) ? std::optional(*position) : std::nullopt;
}

}  // namespace

TEST_CASE("in a mate, just the moves that do not mate in time are misses, and only mate solves") {
  for (const std::string fen :
       {"k7/8/8/2K5/8/8/8/1R6 w", "7k/8/8/8/8/8/R7/1R4K1 w", "6k1/8/8/5K2/8/8/8/Q7 w"}) {
    const CheckedFile file =
        playable(checked_yaml("- {fen: " + fen + ", goal: mate, unique: false}"), {.engine = "none"});
    const CheckedQuestion& question = file.checked.items.at(0).question;
    REQUIRE(question.play.size() > 1);
    check_mates(question.play, 0, question.goal.value().claims.front().count);
  }
}

TEST_CASE("in a table ending, just the moves that spoil the result are misses") {
  std::mt19937 random(28);
  const CheckOptions options = with_tablebase(machine(), {.engine = "none"});
  std::size_t others = 0;
  for (int round = 0; round < 60; ++round) {
    const auto start = random_ending(round % 3 == 0 ? "KkP" : round % 3 == 1 ? "Kkp" : "KkR", random);
    if (!start || options.tablebase->wdl(*start) == Wdl::Loss) continue;
    const Wdl result = options.tablebase->wdl(*start);
    const std::string fen = to_fen(start->setup());
    ABOUT(fen);
    for (const PlayNode& node : tree_of(
             "fen: " + fen + ", unique: false, goal: " + (result == Wdl::Win ? "win" : "draw"), options)) {
      others += node.also.size();
      for (const Move move : legal_moves(node.position)) {
        const std::string sort = sort_of(node, to_uci(move));
        CHECK(sort != "unsettled");
        CHECK(sort.starts_with("why") == (options.tablebase->probe_move(node.position, move).wdl < result));
      }
    }
  }
  CHECK(others > 100);
}

TEST_CASE("each kind of move at a turn is told apart") {
  const auto ending =
      tree_of("fen: 8/5k2/8/8/5PK1/8/8/8 w, goal: win, solution: 1. Kf5 Ke7 2. Kg6 Kf8 3. Kf6");
  CHECK(sort_of(ending.at(0), "f4f5").starts_with("why-draw "));
  CHECK(sort_of(ending.at(1), "f5g6") == "way");
  CHECK(sort_of(ending.at(1), "f5e5") == "also");
  const auto mate = tree_of("fen: 7k/8/5K2/8/8/8/8/6Q1 w, goal: mate in 1");
  CHECK(sort_of(mate.at(0), "g1g6") == "why-stalemate");
  CHECK(sort_of(mate.at(0), "g1h1") == "why-no-mate h8g8");
  const auto fork =
      tree_of("fen: 4k3/1r5p/8/8/4N3/8/7P/4K3 w, goal: win a rook, solution: 1. Nd6+ Kd7 2. Nxb7");
  CHECK(sort_of(fork.at(0), "e4f6").starts_with("why-no-gain"));
  CHECK(sort_of(fork.at(1), "d6b7") == "solves");
  const auto help = tree_of("fen: 7k/8/5K2/8/8/8/8/6R1 b, goal: h#2, unique: false");
  CHECK_FALSE(help.at(1).misses.empty());
}

TEST_CASE("a second key solves only where the solution has one move") {
  CHECK(
      sort_of(tree_of("fen: 8/8/8/8/8/k7/7P/K7 w, goal: win, unique: false, solution: 1. h4 Kb4 2. h5").at(0),
              "h2h3") != "solves");
  CHECK(sort_of(tree_of("fen: 8/7P/8/8/8/k7/8/K7 w, goal: win, unique: false, solution: h8=Q").at(0),
                "h7h8r") == "solves");
}

TEST_CASE("no move is a miss where nothing was checked, or where the goal is not told") {
  CHECK(tree_of("fen: 8/5k2/8/8/5PK1/8/8/8 w, goal: none, solution: Kf5").at(0).misses.empty());
  CHECK(sort_of(tree_of("fen: 7k/8/5K2/8/8/8/8/6Q1 w, solution: Qg7#").at(0), "g1g2") == "unsettled");
  const std::string rook = "fen: 7k/8/5K2/8/8/8/8/R7 w, unique: false, goal: mate in 2, ";
  CHECK(sort_of(tree_of(rook + "question: White to play and win.").at(0), "a1b1") == "unsettled");
  CHECK(sort_of(tree_of("fen: 6k1/5ppp/8/8/8/8/8/R2R2K1 w, goal: none, solution: Ra8#").at(0), "d1d8") ==
        "solves");
}

TEST_CASE("a key that is written with its threat is played on to the mate") {
  const auto tree =
      tree_of("fen: 7k/8/5K2/8/8/8/8/R7 w, unique: false, goal: mate in 2, solution: 1.Kg6! (2.Ra8#)");
  CHECK(sort_of(tree.at(0), "f6g6") == "way");
}

TEST_CASE("a try's reply is shown only where no search has refuted it") {
  const auto tree = tree_of("fen: 3r2k1/5ppp/8/8/8/7n/5PPP/R6K w, solution: 1. gxh3 (1. Ra7? h6)");
  CHECK(sort_of(tree.at(0), "a1a7") == "why-mated d8d1");
}

TEST_CASE("a sacrifice that only a deep search sees through is no miss") {
  if (skips_without("stockfish")) return;
  const auto tree = tree_of(
      "fen: 1rb1r1k1/p1p2ppp/5n2/2pP4/5P2/2QB4/qNP3PP/2KRB2R b - -, goal: win, unique: false, solution: Bg4",
      {});
  CHECK(sort_of(tree.at(0), "e8e4") == "unsettled");
  CHECK(sort_of(tree.at(0), "a2b2").starts_with("why-no-win "));
}

TEST_CASE("in `lose` the pupil plays the winner") {
  const auto tree = tree_of("fen: 4k3/8/4K3/4P3/8/8/8/8 b, goal: lose, solution: 1...Kd8 2. Kf7 Kd7 3. e6+");
  CHECK(tree.at(0).position.turn() == Colour::White);
  CHECK(sort_of(tree.at(0), "e6f7") == "way");
}

TEST_CASE("on Lichess rows, a far larger search finds no miss that wins, and no accepted move that loses" *
          doctest::test_suite("corpus")) {
  if (skips_without("stockfish")) return;
  const std::vector<std::string> rows = lines_of(shared_path("data/lichess/puzzles.csv"));
  std::mt19937 random(28);
  std::string csv = rows.front() + "\n";
  for (int count = 0; count < 8;) {
    const std::string& row = rows[1 + random() % (rows.size() - 1)];
    if (row.find("mate") == std::string::npos && row.find("equality") == std::string::npos && ++count > 0)
      csv += row + "\n";
  }
  const Scratch scratch;
  const CheckOptions options{.jobs = 2};
  const CheckedFile file =
      playable(checked_yaml(read_document(machine(), scratch.write("rows.csv", csv)), options), options);
  Solvers solvers(machine(), options);
  REQUIRE(solvers.engine() != nullptr);
  std::size_t misses = 0;
  for (const CheckedItem& item : file.checked.items) {
    for (const PlayNode& node : item.question.play) {
      ABOUT(to_fen(node.position.setup()));
      SolveContext context(solvers, {});
      EngineProbe engine(context, node.position.turn());
      const MoveList others = legal_moves(node.position).where([&](Move move) {
        return std::ranges::count(node.misses, move, &PlayNode::Miss::move) == 0;
      });
      misses += node.misses.size();
      if (!node.misses.empty())
        CHECK(engine.evaluate(node.position, NodeBudget::Large, {others.begin(), others.end()})
                  .value()
                  .chances() < winning_chances);
      for (const Move move : node.also)
        CHECK(engine.evaluate(node.position.after(move), NodeBudget::Normal).value().chances() >=
              winning_chances);
    }
  }
  CHECK(misses > 200);
}

}  // namespace caxton::test
