/// Finds the positions that a quoted line may start in, and how certain they are. They are tried in groups.
/// The first group in which the line fits decides, and the line has a reading for each of its positions.
#pragma once

#include "check/prose/subject.hpp"

namespace caxton {

/// What is known of where a quoted line is played, from least to most.
enum class Certainty : std::uint8_t {
  Nowhere,
  Elsewhere,  ///< It fits only where the text is unlikely to mean.
  Unsure,     ///< It fits, but may be meant for the other side.
  Side,       ///< Only its side is known. That fixes a square, but not the victim of `PxP`.
  Near,       ///< It is one of a few known positions, so a check is marked only where the author did.
  Exact,
};

/// The position that a text has reached.
struct ReadingPlace {
  const Subject& subject;
  std::span<const NumberedNode> line;  ///< The end of the last line that was placed, in each of its readings.
  Certainty certainty = Certainty::Exact;  ///< Of the move before. `Nowhere` if `line` is not its own.
  /// The end of the last line that has numbers or is certain, where `line` is neither.
  std::span<const NumberedNode> last_certain_line;
  /// The ends of uncertain moves that a numbered one may go on from.
  std::vector<LineStart> uncertain_ends;
  /// Those of the move before, if it has no number and is in this paragraph.
  std::vector<NodeId> unnumbered_ends;
  /// The end of the numbered line that a heading or an item has interrupted.
  std::span<const NumberedNode> earlier_line;
  const Mention* before = nullptr;
  bool line_is_numbered = false;
  bool has_lost_line = false;     ///< An earlier line of the paragraph was not placed for certain.
  bool may_be_elsewhere = false;  ///< Its sentence names an opening or another game.
  int note = 0;

  int passage_note = 0;     ///< The first note since the last item.
  bool pinned = false;      ///< `{line …}` has set the place.
  NodeId retold{};          ///< In a frame, the position after the moves that its caption has told.
  bool told_twice = false;  ///< The same words are a move again later in the text.
};

struct LinePlacement {
  Certainty certainty = Certainty::Nowhere;
  Readings readings;

  [[nodiscard]] std::span<const NumberedNode> first_move() const {
    return readings.empty() ? std::span<const NumberedNode>() : readings.front();
  }
};

class StartSearch {
 public:
  StartSearch(PositionTree& tree, LineFitter& fitter, const QuotedNodes& quoted, const ReadingPlace& place,
              const Mention& first)
      : tree_(tree),
        fitter_(fitter),
        quoted_(quoted),
        place_(place),
        first_(first),
        context_(first.context) {}

  /// For the line that `fitter` was started on.
  [[nodiscard]] LinePlacement run() &&;

 private:
  using Starts = std::vector<LineStart>;

  bool fits(Starts starts, Certainty certainty = Certainty::Exact);
  bool fits_beside(const Starts& starts, const Starts& rivals, Certainty certainty);
  [[nodiscard]] int ply_at(NumberedNode at) const { return tree_[at.node].ply + at.shift; }
  [[nodiscard]] Colour turn_at(NodeId node) const { return tree_[node].scene.position.turn(); }
  [[nodiscard]] Starts before_move(const Starts& starts) const;
  [[nodiscard]] Starts after_pass(const Starts& starts);
  [[nodiscard]] Starts after_any_move(const Starts& starts);
  [[nodiscard]] Starts before_diagram();

  // For a move with a number.
  bool search_numbered(int ply);
  bool search_earlier_lines(int ply, Certainty certainty);
  bool search_earlier_diagrams(int ply, Certainty certainty);
  [[nodiscard]] Starts interrupted_after(const Starts& starts) const;
  [[nodiscard]] bool starts_among(const Starts& starts) const;
  [[nodiscard]] bool is_shown(NodeId node) const;
  [[nodiscard]] bool starts_in_diagram() const;
  [[nodiscard]] bool ends_in_diagram() const;
  [[nodiscard]] Starts start_of_any_game(int ply) const;
  bool search_quoted_line(int ply, const Starts& game, Certainty in_game);
  [[nodiscard]] Certainty certainty_of_line() const;
  [[nodiscard]] Starts in_quoted_line(int ply, bool at_end) const;
  void add_from_line(const ItemNodes& item, NumberedNode end, int ply, Starts& starts) const;
  [[nodiscard]] Starts in_game(int ply, bool distant, std::size_t numbering) const;
  [[nodiscard]] Starts in_any_numbering(int ply, bool distant) const;
  [[nodiscard]] Starts in_variations(int ply) const;
  [[nodiscard]] Starts in_notes(int ply, int first_note, bool ends_only) const;
  [[nodiscard]] Starts at_any_number(int ply);
  [[nodiscard]] Starts in_earlier_items(int ply) const;

  // For a move without one: unnumbered_search.cpp.
  bool search_unnumbered();
  bool search_after_previous();
  bool search_in_frame();
  bool search_at_anchor();
  bool search_for_side(Colour side);
  bool search_for_either_side();
  [[nodiscard]] bool is_only_for_one_side() const;
  [[nodiscard]] bool lacks_position() const;
  [[nodiscard]] Starts line_ends() const;
  [[nodiscard]] Starts last_certain_ends() const;
  [[nodiscard]] Starts anchors(bool distant = false) const;
  [[nodiscard]] Starts around(const Starts& starts);
  [[nodiscard]] Starts of_side(Starts starts, Colour side) const;
  void add_retold(NodeId node, Starts& starts) const;
  [[nodiscard]] Starts retold(int plies_back, int plies_ahead) const;

  PositionTree& tree_;
  LineFitter& fitter_;
  const QuotedNodes& quoted_;
  const ReadingPlace& place_;
  const Mention& first_;
  const MoveContext& context_;
  bool loose_captures_ = false;
  LinePlacement found_;
};

inline std::vector<LineStart> operator+(std::vector<LineStart> starts, const std::vector<LineStart>& more) {
  starts.insert(starts.end(), more.begin(), more.end());
  return starts;
}

}  // namespace caxton
