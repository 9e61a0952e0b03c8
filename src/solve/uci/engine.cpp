#include "solve/uci/engine.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <filesystem>
#include <utility>

#include "base/unicode.hpp"
#include "chess/fen.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

constexpr std::string_view too_slow = "did not answer in time";
constexpr std::string_view too_short = "stopped far short of its nodes";
/// A search that ends at this depth has run out of things to search.
constexpr int exhaustive_depth = 30;

std::optional<int> number_after(std::span<const std::string_view> words, std::string_view label) {
  const auto found = std::ranges::find(words, label);
  return words.end() - found >= 2 ? parse_int(found[1]) : std::nullopt;
}

/// An `info` line, if it has a score and a line that starts with a legal move.
std::optional<Analysis> read_info(std::span<const std::string_view> words, Position position) {
  if (number_after(words, "multipv").value_or(1) != 1) return std::nullopt;
  const auto centipawns = number_after(words, "cp");
  Analysis analysis{centipawns.value_or(0), number_after(words, "mate")};
  const auto within = [](int value, int most) { return value >= -most && value <= most; };
  if (analysis.mate ? *analysis.mate == 0 || !within(*analysis.mate, 1000)
                    : !centipawns || !within(*centipawns, 100'000))
    return std::nullopt;
  for (auto word = std::ranges::find(words, "pv"); words.end() - word >= 2; ++word) {
    const auto move = legal_move_from_uci(position, word[1]);
    if (!move) break;
    analysis.line.push_back(*move);
    position = position.after(*move);
  }
  return analysis.line.empty() ? std::nullopt : std::optional(std::move(analysis));
}

/// What the `info` lines of one search have said.
struct SearchProgress {
  std::optional<Analysis> latest;
  std::optional<int> nodes;
  int depth = 0;
  std::optional<Analysis>
      last_bound;  ///< If no score has come after it. The clock does not decide the last line.

  /// Whether the line had a score. A bound is none: it is the edge of a window, and the clock decides which
  /// bounds are printed.
  bool read(std::span<const std::string_view> words, const Position& position) {
    if (words.size() < 2 || words[1] == "string") return false;
    if (const auto count = number_after(words, "nodes")) nodes = std::max(*count, 0);
    depth = std::max(depth, number_after(words, "depth").value_or(0));
    std::optional<Analysis> info = read_info(words, position);
    if (!info) return false;
    last_bound.reset();
    if (std::ranges::any_of(words, [](std::string_view word) { return word.ends_with("bound"); })) {
      last_bound = std::move(info);
      return false;
    }
    // A search that is stopped midway gives a fresh score with only the start of its line.
    if (latest && info->line.size() < latest->line.size() &&
        std::equal(info->line.begin(), info->line.end(), latest->line.begin()))
      info->line = latest->line;
    latest = std::move(info);
    return true;
  }

  /// Whether the search was cut off just as its score swung away from about level.
  [[nodiscard]] bool is_swinging() const {
    constexpr int swing = 150;
    if (!latest || !last_bound || latest->mate) return false;
    return std::abs(latest->centipawns) < swing &&
           (last_bound->mate || std::abs(last_bound->centipawns - latest->centipawns) >= swing);
  }

  [[nodiscard]] std::uint64_t searched() const { return static_cast<std::uint64_t>(nodes.value_or(0)); }
  [[nodiscard]] bool is_short_of(std::uint64_t wanted) const {
    return nodes && searched() < wanted / 10 && depth < exhaustive_depth && !(latest && latest->mate);
  }
};

std::string position_command(const EngineGame& game) {
  Setup setup = game.start.setup();
  setup.halfmove_clock = game.halfmove_clock;
  setup.move_number = 1;
  std::string command = "position fen " + to_fen(setup) + (game.moves.empty() ? "" : " moves");
  for (const Move move : game.moves) command += " " + to_uci(move);
  return command + "\n";
}

std::string go_command(std::optional<std::uint64_t> nodes, std::span<const Move> only) {
  std::string command =
      nodes ? fmt::format("go nodes {}", *nodes) : fmt::format("go depth {}", 2 * exhaustive_depth);
  if (!only.empty()) command += " searchmoves";
  for (const Move move : only) command += " " + to_uci(move);
  return command + "\n";
}

/// Stockfish 15.1 changed its unit from 208 to 361 of its internal points. Other engines count about 100 for
/// a Pawn, which is near enough to the new unit.
double score_scale(std::string_view name) {
  const auto words = split_words(name);
  if (words.size() < 2 || words[0] != "Stockfish") return 1;
  const auto parts = split(words[1], '.');
  const auto major = parse_int(parts.front());
  return major && (*major < 15 || (*major == 15 && parts.size() == 1)) ? 208.0 / 361 : 1;
}

}  // namespace

std::optional<std::string> find_engine(World& world, const std::string& choice) {
  if (choice == "none") return std::nullopt;
  if (choice == "auto") return world.find_program("stockfish");
  return !std::filesystem::path(choice).has_parent_path() ? world.find_program(choice).value_or(choice)
                                                          : choice;
}

Engine::Failure Engine::read_until(std::string_view last, std::chrono::milliseconds allowed,
                                   const std::function<void(Words)>& on_line) {
  // The clock is read between lines too, so a flood of them ends like a silence.
  const auto deadline = std::chrono::steady_clock::now() + allowed;
  for (;;) {
    const auto line = process_->read_line(deadline);
    if (!line) {
      if (line.error() == Process::ReadFailure::Ended) return "stopped without an answer";
      if (line.error() == Process::ReadFailure::LineTooLong) return "does not speak UCI";
      ++timeouts_;
      return std::string(too_slow);
    }
    const auto words = split_words(*line);
    if (words.empty()) continue;
    on_line(words);
    if (words.front() == last) return std::nullopt;
  }
}

Engine::Failure Engine::start() {
  auto started = world_.start(path_);
  if (!started) return "could not be started (" + started.error() + ")";
  process_ = std::move(*started);
  process_->send("uci\n");
  name_ = std::filesystem::path(path_).filename().string();
  auto failure = read_until("uciok", timeout_, [&](Words words) {
    knows_chess960_ = knows_chess960_ || std::ranges::count(words, "UCI_Chess960") > 0;
    if (words.size() < 3 || words[0] != "id" || words[1] != "name") return;
    const auto name = words.subspan(2, std::min<std::size_t>(words.size() - 2, 6));
    name_ = printable(fmt::format("{}", fmt::join(name, " ")).substr(0, 80));
  });
  if (failure) return failure;
  scale_ = score_scale(name_);
  clears_hash_ = true;
  plays_chess960_ = false;
  process_->send("setoption name Threads value 1\nsetoption name Hash value 8\n");
  if (!syzygy_.empty())
    process_->send("setoption name SyzygyPath value " + syzygy_ +
                   "\nsetoption name Syzygy50MoveRule value false\n");
  return std::nullopt;
}

Result<Analysis, std::string> Engine::ask(const EngineGame& game, std::uint64_t nodes,
                                          std::span<const Move> only, Limit limit) {
  if (auto failure = process_ ? std::nullopt : start()) return *failure;
  // Once no side may castle, it is ordinary chess.
  const bool is_chess960 = game.start.is_chess960() && game.start.has_castling_rights();
  if (is_chess960 && !knows_chess960_) return std::string("does not play Chess960");
  if (std::exchange(plays_chess960_, is_chess960) != is_chess960)
    process_->send(fmt::format("setoption name UCI_Chess960 value {}\n", is_chess960));
  if (std::exchange(clears_hash_, false)) {
    process_->send("ucinewgame\nisready\n");
    if (auto failure = read_until("readyok", timeout_, [](Words) {})) return *failure;
  }
  const Position position = game.start.after_line(game.moves);
  process_->send(position_command(game) +
                 go_command(limit != Limit::Stop ? std::optional(nodes) : std::nullopt, only));
  SearchProgress progress;
  std::optional<Move> best;
  bool stopped = false;
  // A tenth of a millisecond for each node is many times what a busy machine needs.
  const auto allowed =
      timeout_ + std::chrono::milliseconds(std::min<std::uint64_t>(nodes / 10, 1'000'000'000));
  auto failure = read_until("bestmove", allowed, [&](Words words) {
    if (words[0] == "bestmove" && words.size() > 1) best = legal_move_from_uci(position, words[1]);
    // What it finds after `stop` is sent depends on timing, so that is neither read nor left in its hash.
    if (stopped || words[0] != "info" || !progress.read(words, position)) return;
    stopped = progress.searched() >= (limit != Limit::Stop ? 2 * nodes : nodes);
    if (stopped) process_->send("stop\n");
  });
  clears_hash_ = stopped;
  if (failure) return *failure;
  if (!best) return std::string("gave a move that is not legal");
  if (!progress.latest) return std::string("gave no score");
  if (progress.is_short_of(nodes)) return std::string(too_short);
  Analysis analysis = std::move(*progress.latest);
  analysis.nodes = progress.searched();

  analysis.centipawns = static_cast<int>(std::lround(scale_ * analysis.centipawns));
  // A verdict rests on a large search, so it gets the nodes to finish what it has found.
  constexpr std::uint64_t large_search = 100'000;
  if (limit != Limit::Nodes || nodes < large_search || !progress.is_swinging()) return analysis;
  auto again = ask(game, nodes, only, Limit::NodesAgain);
  if (again) again->nodes += analysis.nodes;
  return again;
}

Result<Analysis, std::string> Engine::after_forced_move(const EngineGame& game, Move move,
                                                        std::uint64_t nodes) {
  constexpr std::size_t longest_game = 200;
  std::vector<Move> moves(game.moves.begin(), game.moves.end());
  moves.push_back(move);
  const Position next = game.start.after_line(moves);
  if (!has_legal_move(next)) return Analysis{0, next.in_check() ? std::optional(1) : std::nullopt, {move}};
  if (moves.size() > longest_game) return std::string(too_short);
  auto analysis = analyse(EngineGame{game.start, moves, game.halfmove_clock}, nodes);
  if (!analysis) return analysis;
  Analysis before = std::move(*analysis);
  before.centipawns = -before.centipawns;
  if (before.mate) before.mate = *before.mate > 0 ? -*before.mate : 1 - *before.mate;
  before.line.insert(before.line.begin(), move);
  return before;
}

Result<Analysis, std::string> Engine::analyse(const EngineGame& game, std::uint64_t nodes,
                                              std::span<const Move> only) {
  // An engine that hangs is not waited for again and again through a whole book.
  if (timeouts_ >= 2) return std::string(too_slow);
  auto analysis = ask(game, nodes, only, Limit::Nodes);
  if (!analysis && analysis.error() == too_short) {
    // Some engines play a forced move without a search, and some do not know `go nodes`.
    const MoveList moves = legal_moves(game.start.after_line(game.moves));
    analysis =
        moves.size() == 1 ? after_forced_move(game, moves[0], nodes) : ask(game, nodes, only, Limit::Stop);
  }
  if (analysis) {
    timeouts_ = 0;
  } else {
    process_.reset();
  }
  return analysis;
}

}  // namespace caxton
