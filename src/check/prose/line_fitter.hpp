/// Plays a quoted line from each position that it may start in, and keeps every reading that is legal.
#pragma once

#include "check/prose/mentions.hpp"
#include "check/prose/position_tree.hpp"

namespace caxton {

/// A position, as a text numbers it.
struct NumberedNode {
  NodeId node{};
  int shift = 0;  ///< The plies by which the text's numbers are ahead of the score's.
  bool operator==(const NumberedNode&) const = default;
};

struct LineStart {
  NumberedNode from;
  Move only{};  ///< If not null, the move that the line must start with.
  bool operator==(const LineStart&) const = default;
};

/// For each move of a quoted line, the positions after it in all readings.
using Readings = std::vector<std::vector<NumberedNode>>;

class LineFitter {
 public:
  /// The attempt that came furthest.
  struct Failure {
    std::size_t played = 0;  ///< The index of the move that did not fit.
    NodeId position{};
  };

  explicit LineFitter(PositionTree& tree) : tree_(tree) {}

  /// Starts on a new line. Each move of it adds to the number of positions that may be tried, which keeps
  /// the time linear.
  void start(std::span<const Mention> line);
  /// Empty if the line fits after none of `starts`. With `loose_captures`, `Nd5` may be a capture.
  [[nodiscard]] Readings fit(std::span<const LineStart> starts, bool loose_captures);
  /// The positions after each legal move from `from`, as far as the budget goes.
  [[nodiscard]] std::vector<NodeId> after_any_move(NodeId from);

  [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
  /// Some readings were not tried, so none can be trusted.
  [[nodiscard]] bool gave_up() const { return gave_up_; }

 private:
  struct Step {
    NumberedNode after;
    std::size_t before = 0;  ///< Its index among the steps of the move before.
    std::size_t start = 0;
    int doubts = 0;
  };
  using Steps = std::vector<Step>;

  void extend(const Step& step, std::size_t index, const Mention& mention, Move only, bool loose_captures,
              Steps& next);
  [[nodiscard]] Readings trace_back(const std::vector<Steps>& steps, std::size_t starts) const;
  bool spend(std::size_t positions);

  PositionTree& tree_;
  std::span<const Mention> line_;
  std::optional<Failure> failure_;
  std::size_t budget_ = 50'000;
  bool gave_up_ = false;
};

}  // namespace caxton
