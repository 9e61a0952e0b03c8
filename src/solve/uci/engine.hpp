/// A UCI engine, asked so that its answers repeat: one thread, and fixed nodes.
#pragma once

#include <functional>
#include <vector>

#include "base/world.hpp"
#include "chess/position.hpp"

namespace caxton {

/// From the side to move.
struct Analysis {
  int centipawns = 0;       ///< On the scale of Stockfish 15.1 and later.
  std::optional<int> mate;  ///< In moves; negative if the side to move is mated.
  std::vector<Move> line;   ///< Legal, and never empty.
  std::uint64_t nodes = 0;
};

/// A game that the engine is to go on with. It sees repetitions, and a draw when the clock reaches 100.
struct EngineGame {
  Position start;
  std::span<const Move> moves;
  int halfmove_clock = 0;  ///< At the start, in place of the position's own.
};

/// The program that `--engine` means. For "none", and for "auto" where there is no Stockfish, nothing.
[[nodiscard]] std::optional<std::string> find_engine(World& world, const std::string& choice);

/// Starts at the first question, and again after a fault. For one thread at a time.
class Engine {
 public:
  /// `timeout` is how long it may take to start, and is added to the time that a search may take.
  Engine(World& world, std::string path, std::chrono::milliseconds timeout = std::chrono::seconds(10))
      : world_(world), path_(std::move(path)), timeout_(timeout) {}

  /// The position must have a move. If `only` lists moves, the engine is told to leave out the others. The
  /// error is a phrase to follow "the engine".
  Result<Analysis, std::string> analyse(const Position& position, std::uint64_t nodes,
                                        std::span<const Move> only = {}) {
    return analyse(EngineGame{position}, nodes, only);
  }
  Result<Analysis, std::string> analyse(const EngineGame& game, std::uint64_t nodes,
                                        std::span<const Move> only = {});

  /// An answer depends on the questions before it, back to the last call of this.
  void clear_hash() { clears_hash_ = true; }
  /// Before the first question.
  void use_syzygy(std::string folders) { syzygy_ = std::move(folders); }

  [[nodiscard]] const std::string& path() const { return path_; }
  /// With its version, once it has started.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  using Words = std::span<const std::string_view>;
  using Failure = std::optional<std::string>;

  /// What ends a search: `go nodes`, which may be repeated once, or our `stop` for an engine that does not
  /// know that.
  enum class Limit : std::uint8_t { Nodes, NodesAgain, Stop };

  Failure start();
  /// Hands each line to `on_line`, up to and with the one that starts with `last`.
  Failure read_until(std::string_view last, std::chrono::milliseconds allowed,
                     const std::function<void(Words)>& on_line);
  Result<Analysis, std::string> ask(const EngineGame& game, std::uint64_t nodes, std::span<const Move> only,
                                    Limit limit);
  Result<Analysis, std::string> after_forced_move(const EngineGame& game, Move move, std::uint64_t nodes);

  World& world_;
  std::string path_;
  std::chrono::milliseconds timeout_;
  std::string name_;
  std::unique_ptr<Process> process_;
  std::string syzygy_;
  double scale_ = 1;  ///< Multiplies its centipawns.
  bool clears_hash_ = true;
  bool knows_chess960_ = false;
  bool plays_chess960_ = false;
  int timeouts_ = 0;  ///< In a row.
};

}  // namespace caxton
