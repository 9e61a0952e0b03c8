/// A UCI engine, asked so that its answers repeat: one thread, fixed nodes, and nothing remembered.
#pragma once

#include <functional>
#include <vector>

#include "chess/position.hpp"
#include "solve/uci/child_process.hpp"

namespace caxton {

/// From the side to move.
struct Analysis {
  int centipawns = 0;
  std::optional<int> mate;  ///< In moves; negative if the side to move is mated.
  std::vector<Move> line;   ///< Legal, and never empty.
  std::uint64_t nodes = 0;
};

/// The program that `--engine` means. For "none", and for "auto" where there is no Stockfish, nothing.
[[nodiscard]] std::optional<std::string> find_engine(const std::string& choice);

/// Starts at the first question, and again after a fault. For one thread at a time.
class Engine {
 public:
  /// `timeout` is how long it may take to start, and is added to the time that a search may take.
  explicit Engine(std::string path, std::chrono::milliseconds timeout = std::chrono::seconds(10))
      : path_(std::move(path)), timeout_(timeout) {}

  /// The position must have a move. If `only` lists moves, the others are left out. The error is a phrase
  /// to follow "the engine".
  Result<Analysis, std::string> analyse(const Position& position, std::uint64_t nodes,
                                        std::span<const Move> only = {});

  [[nodiscard]] const std::string& path() const { return path_; }
  /// With its version, once it has started.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  using Words = std::span<const std::string_view>;
  using Failure = std::optional<std::string>;

  Failure start();
  /// Hands each line to `on_line`, up to and with the one that starts with `last`.
  Failure read_until(std::string_view last, std::chrono::milliseconds allowed,
                     const std::function<void(Words)>& on_line);
  Result<Analysis, std::string> ask(const Position& position, std::uint64_t nodes,
                                    std::span<const Move> only);

  std::string path_;
  std::chrono::milliseconds timeout_;
  std::string name_;
  std::unique_ptr<ChildProcess> process_;
  int timeouts_ = 0;  ///< In a row.
};

}  // namespace caxton
