/// Chooses the positions that a quoted line may start in. They are tried in groups, the likeliest first. The
/// first group in which the line fits decides, and the positions of one group are equally likely.
#pragma once

#include "check/prose/subject.hpp"

namespace caxton {

/// The position that a text has reached.
struct ReadingPlace {
  const Subject& subject;
  std::span<const NumberedNode> line;  ///< The end of the line being quoted, in each of its readings.
  bool line_is_numbered = false;
  int note = 0;
  bool pinned = false;      ///< `{line …}` has set the place.
  NodeId retold{};          ///< In a frame, the position after the moves that its caption has told.
  bool told_twice = false;  ///< The same words are a move again later in the text.
};

struct LinePlacement {
  enum class Kind : std::uint8_t {
    Nowhere,
    Retold,     ///< It is a move of the score.
    Exact,      ///< The position is known.
    Loose,      ///< The position is known only roughly, so a check is marked only where the author did.
    Elsewhere,  ///< It fits only where the text is unlikely to mean.
  };
  Kind kind = Kind::Nowhere;
  Readings readings;
};

class StartSearch {
 public:
  StartSearch(PositionTree& tree, LineFitter& fitter, const QuotedNodes& quoted, const ReadingPlace& place,
              const Mention& first)
      : tree_(tree), fitter_(fitter), quoted_(quoted), place_(place), first_(first) {}

  /// For the line that `fitter` was started on.
  [[nodiscard]] LinePlacement run() &&;

 private:
  using Kind = LinePlacement::Kind;
  using Starts = std::vector<LineStart>;
  /// A position that an unnumbered move is quoted near.
  struct Neighbour {
    NumberedNode at;
    bool after_move = false;  ///< The text stands after the move that led there.
  };

  bool fits(Starts starts, Kind kind = Kind::Exact);
  [[nodiscard]] int ply_at(NumberedNode at) const { return tree_[at.node].ply + at.shift; }
  [[nodiscard]] Colour turn_at(NodeId node) const { return tree_[node].scene.position.turn(); }
  [[nodiscard]] Starts after_pass(const Starts& starts);
  [[nodiscard]] Starts after_any_move(const Starts& starts);
  [[nodiscard]] Starts before_diagram();

  // For a move with a number.
  bool search_numbered(int ply);
  bool search_quoted_line(int ply, const Starts& game);
  [[nodiscard]] Starts in_quoted_line(int ply, bool at_end) const;
  [[nodiscard]] Starts in_game(int ply, bool distant, std::size_t numbering) const;
  [[nodiscard]] Starts in_any_numbering(int ply, bool distant) const;
  [[nodiscard]] Starts in_variations(int ply) const;
  [[nodiscard]] Starts in_notes(int ply, bool this_note, bool ends_only) const;
  [[nodiscard]] Starts at_any_number(int ply);

  // For a move without one.
  bool search_unnumbered();
  bool search_near(std::span<const Neighbour> places, std::optional<Colour> side);
  [[nodiscard]] std::vector<Neighbour> neighbours(bool distant) const;
  [[nodiscard]] std::optional<Colour> mover_near(const Neighbour& place, std::optional<Colour> side) const;
  void add_near(const Neighbour& place, std::optional<Colour> side, bool widely, Starts& starts);
  void add_retold(NodeId node, std::optional<Colour> side, Starts& starts) const;
  [[nodiscard]] Starts next_retold(std::span<const Neighbour> places, std::optional<Colour> side) const;
  [[nodiscard]] Starts any_retold(std::optional<Colour> side) const;

  PositionTree& tree_;
  LineFitter& fitter_;
  const QuotedNodes& quoted_;
  const ReadingPlace& place_;
  const Mention& first_;
  bool loose_captures_ = false;
  LinePlacement found_;
};

inline std::vector<LineStart> operator+(std::vector<LineStart> starts, const std::vector<LineStart>& more) {
  starts.insert(starts.end(), more.begin(), more.end());
  return starts;
}

}  // namespace caxton
