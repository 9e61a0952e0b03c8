/// The positions that texts may speak of: those of the items' scores, and those that quoted moves lead to.
#pragma once

#include <deque>
#include <map>

#include "notation/read/matcher.hpp"
#include "notation/score.hpp"

namespace caxton {

enum class NodeId : std::uint32_t {};

class PositionTree {
 public:
  struct Node {
    TrackedPosition scene;
    int ply = 0;
    Move move{};  ///< That led to it; null at a root and after a pass.
    std::optional<NodeId> parent;
    NodeId jump{};  ///< An ancestor, chosen so that any other is found in logarithmic time.
    std::vector<NodeId> children;
    bool written = false;  ///< It is in a score, and not only quoted.
  };

  [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }

  NodeId add_root(const Position& position, int ply, const PieceOrigins* origins = nullptr);
  /// Adds the line and its variations as written, and gives its end.
  NodeId add_line(NodeId from, const Line& line);
  /// The position after `move`, which is added if it is new.
  NodeId child(NodeId from, Move move);
  /// The position with the other side to move, unless a King is in check.
  std::optional<NodeId> after_pass(NodeId from);
  /// The position with that ply on the way to `id`, which may be `id` itself.
  [[nodiscard]] std::optional<NodeId> ancestor_at(NodeId id, int ply) const;

  /// Only the latest, so that a search of them takes a bounded time in a long game.
  [[nodiscard]] std::span<const NodeId> last_written() const {
    constexpr std::size_t most = 200;
    return std::span(written_).last(std::min(most, written_.size()));
  }
  [[nodiscard]] std::span<const NodeId> written_at(int ply) const;

 private:
  Node& at(NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }
  void mark_written(NodeId id);

  std::deque<Node> nodes_;
  std::vector<NodeId> written_;
  std::map<int, std::vector<NodeId>> written_by_ply_;
};

}  // namespace caxton
