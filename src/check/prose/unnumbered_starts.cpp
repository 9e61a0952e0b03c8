#include "check/prose/start_search.hpp"

namespace caxton {
namespace {

/// These say that the move is not the one that was played.
constexpr Cues not_played{Cue::Threat, Cue::Parried, Cue::Prevent, Cue::Instead, Cue::Not};

bool allows(std::optional<Colour> side, Colour turn) { return !side || side == turn; }

}  // namespace

bool StartSearch::search_unnumbered() {
  const MoveContext& context = first_.context;
  const std::vector<Neighbour> places = neighbours(false);
  if (first_.has(Cue::Played) && fits(before_diagram(), Kind::Loose)) return true;
  // The subject of "White plays P-K4 to support P-Q4" is likely to move again, but it is not said to.
  const bool same_subject = !context.side &&
                            !first_.has_any({Cue::Reply, Cue::Unsure, Cue::Prevent, Cue::Or, Cue::Then}) &&
                            (context.separation == Separation::Words ||
                             (context.separation < Separation::Words && !context.conditional));
  const bool goes_on = same_subject && context.subject;
  // "After N-KB3" in a frame's caption is the frame's next move, unless a side line has been started.
  const bool in_frame = place_.subject.kind == Subject::Kind::Frame &&
                        (place_.line.empty() || place_.line.front().node == place_.retold);
  const bool retells = !first_.has_any(not_played) && (!context.conditional || in_frame);
  if (retells && fits(next_retold(places, context.side), Kind::Retold)) return true;
  if (goes_on && search_near(places, context.subject)) return true;
  if (search_near(places, context.side) || fits(any_retold(context.side), Kind::Retold)) return true;

  // The move may come after one or two that the text only describes: "if the King goes back, then R-R8".
  Starts replies;
  Starts own_turns;
  for (const Neighbour& place : places) {
    const std::optional<Colour> mover = mover_near(place, goes_on ? context.subject : context.side);
    const bool can_pass = !tree_[place.at.node].scene.position.in_check();
    if (!mover || first_.has(Cue::Instead) || (first_.has(Cue::Threat) && can_pass)) continue;
    (mover == turn_at(place.at.node) ? own_turns : replies).push_back({place.at});
  }
  const bool quiet = first_.move.spellings.front().pattern.capture != Capture::Yes;
  if (fits(after_any_move(replies), Kind::Loose) ||
      (quiet && fits(after_any_move(after_any_move(own_turns)), Kind::Loose)) ||
      search_near(neighbours(true), context.side))
    return true;
  if (first_.use == Mention::Use::Plain) return false;

  constexpr std::size_t most = 200;
  Starts anywhere;
  for (const NodeId node : std::span(tree_.written()).last(std::min(most, tree_.written().size())))
    anywhere.push_back({{node}});
  anywhere = anywhere + after_pass(anywhere);
  Starts named = anywhere;
  std::erase_if(named,
                [&](const LineStart& start) { return !allows(context.side, turn_at(start.from.node)); });
  return fits(named, Kind::Loose) || fits(anywhere, Kind::Elsewhere);
}

bool StartSearch::search_near(std::span<const Neighbour> places, std::optional<Colour> side) {
  const bool exact = first_.use != Mention::Use::Plain || first_.has_any({Cue::Threat, Cue::Or}) ||
                     (first_.has(Cue::Reply) && first_.context.words == 0);
  for (const bool widely : {false, true}) {
    Starts starts;
    for (const Neighbour& place : places) add_near(place, side, widely, starts);
    if (fits(std::move(starts), exact && !widely ? Kind::Exact : Kind::Loose)) return true;
  }
  return false;
}

/// The end of the line being quoted, and the anchors unless the words tie the move to that line.
std::vector<StartSearch::Neighbour> StartSearch::neighbours(bool distant) const {
  const MoveContext& context = first_.context;
  const Subject::Kind kind = place_.subject.kind;
  const bool new_paragraph = context.separation == Separation::Paragraph;
  const bool linked = first_.has_any({Cue::Reply, Cue::Follow, Cue::Or, Cue::Then, Cue::Line});
  const bool quoting = !place_.line.empty() && !distant && (place_.pinned || !first_.has(Cue::Game)) &&
                       (!new_paragraph || linked || place_.pinned || kind == Subject::Kind::RunningText);
  std::vector<Neighbour> places;
  if (quoting) {
    for (const NumberedNode end : place_.line) places.push_back({end, true});
    const bool same_clause =
        context.separation < Separation::Sentence && (!context.side || context.conditional);
    if (place_.pinned || linked || same_clause ||
        (kind == Subject::Kind::RunningText && place_.line_is_numbered))
      return places;
  }
  for (const TextAnchor& anchor : place_.subject.anchors) {
    if (anchor.distant != distant) continue;
    const bool frame_start = kind == Subject::Kind::Frame && &anchor == place_.subject.anchors.data();
    const NodeId node = frame_start ? place_.retold : anchor.node;
    places.push_back(
        {{node, anchor.item->shifts.front()}, kind == Subject::Kind::Remark && tree_[node].parent});
  }
  return places;
}

/// Who moves, by the side that is named or else by how the move is linked to the last one.
std::optional<Colour> StartSearch::mover_near(const Neighbour& place, std::optional<Colour> side) const {
  if (side || !place.after_move) return side;
  const Colour turn = turn_at(place.at.node);
  if (first_.has_any({Cue::Prevent, Cue::Parried})) return turn;
  if (first_.has_any({Cue::Threat, Cue::Follow, Cue::Or})) return ~turn;
  if (first_.has(Cue::Reply)) return turn;
  const bool other_move =
      first_.has_any({Cue::Instead, Cue::Replaced}) || first_.context.last_word.has(Cue::Not);
  if (other_move && !first_.has_any({Cue::Now, Cue::Then})) return ~turn;
  return std::nullopt;
}

/// A move may follow the last one, replace it, or be threatened after it or before it.
void StartSearch::add_near(const Neighbour& place, std::optional<Colour> side, bool widely, Starts& starts) {
  const std::optional<Colour> mover = mover_near(place, side);
  const NodeId node = place.at.node;
  const std::optional<NodeId> parent = tree_[node].parent;
  const auto add = [&](std::optional<NodeId> start) {
    if (start) starts.push_back({{*start, place.at.shift}});
  };
  const bool again = first_.has_any({Cue::Threat, Cue::Follow});
  if (allows(mover, turn_at(node))) {
    add(node);
    if (parent && (widely || first_.has_any({Cue::Threat, Cue::Parried, Cue::Prevent})))
      add(tree_.after_pass(*parent));
    if (parent && widely) add(tree_[*parent].parent);
  }
  if (!allows(mover, ~turn_at(node))) return;
  const bool replaces = first_.has_any({Cue::Instead, Cue::Replaced, Cue::Or, Cue::Played}) ||
                        (first_.context.conditional && !mover);
  if (!again || (widely && !place.after_move)) add(parent);
  if (widely ? !first_.has_any({Cue::Instead, Cue::Or}) || !place.after_move : again || !replaces)
    add(tree_.after_pass(node));
}

/// Adds the move that led to `node`, if it is the one that is quoted.
void StartSearch::add_retold(NodeId node, std::optional<Colour> side, Starts& starts) const {
  const PositionTree::Node& after = tree_[node];
  if (!after.parent || after.move.is_null() || !allows(side, turn_at(*after.parent))) return;
  const auto names_it = [&](const Spelling& spelling) {
    return fit_of(spelling.pattern, tree_[*after.parent].scene, after.move) != Fit::None;
  };
  if (std::any_of(first_.move.spellings.begin(), first_.move.spellings.end(), names_it))
    starts.push_back({{*after.parent}, after.move});
}

/// The moves that the text is likeliest to tell: a frame's in their order, and else those next to its place.
StartSearch::Starts StartSearch::next_retold(std::span<const Neighbour> places,
                                             std::optional<Colour> side) const {
  Starts starts;
  const Subject& subject = place_.subject;
  if (subject.kind == Subject::Kind::Frame) {
    const NodeId end = subject.anchors.back().node;
    for (int ply = tree_[place_.retold].ply + 1; ply <= tree_[end].ply; ++ply)
      add_retold(tree_.ancestor_at(end, ply).value(), side, starts);
    const bool in_order = place_.told_twice ||
                          (!starts.empty() && starts[0].from.node == place_.retold && !place_.line.empty());
    if (in_order && !starts.empty()) starts.resize(1);
    if (first_.context.conditional)
      std::erase_if(starts, [&](const LineStart& start) { return start.from.node != place_.retold; });
    return starts;
  }
  const bool remark = subject.kind == Subject::Kind::Remark;
  for (const TextAnchor& anchor : subject.anchors) {
    for (const Neighbour& place : places) {
      const int ply = tree_[place.at.node].ply;
      if (anchor.distant || tree_.ancestor_at(anchor.line_end, ply) != place.at.node) continue;
      const std::optional<Colour> mover = mover_near(place, side);
      const bool at_anchor =
          place.at.node == anchor.node && (remark ? place_.line.empty() : !place.after_move);
      const bool looks_back = at_anchor && !first_.has_any({Cue::Now, Cue::Reply, Cue::Follow, Cue::Then});
      const int last = remark || first_.has(Cue::Played) ? ply : ply + 1;
      for (int told = !looks_back ? ply + 1 : remark ? ply : ply - 1; told <= last; ++told) {
        if (const auto node = tree_.ancestor_at(anchor.line_end, told)) add_retold(*node, mover, starts);
      }
    }
  }
  return starts;
}

/// Any move of the game near a remark or a frame, or of all the item's scores for another text.
StartSearch::Starts StartSearch::any_retold(std::optional<Colour> side) const {
  constexpr int nearby_plies = 6;
  constexpr std::size_t most = 200;
  Starts starts;
  const Subject& subject = place_.subject;
  if (subject.kind == Subject::Kind::Caption) {
    for (const NodeId node : std::span(tree_.written()).last(std::min(most, tree_.written().size())))
      add_retold(node, side, starts);
    return starts;
  }
  if (first_.has_any({Cue::Instead, Cue::Reply, Cue::Or})) return starts;
  for (const TextAnchor& anchor : subject.anchors) {
    for (int ply = tree_[anchor.node].ply - nearby_plies;
         !anchor.distant && ply <= tree_[anchor.node].ply + nearby_plies; ++ply) {
      if (const auto node = tree_.ancestor_at(anchor.line_end, ply)) add_retold(*node, side, starts);
    }
  }
  return starts;
}

}  // namespace caxton
