#include "check/prose/start_search.hpp"

namespace caxton {

/// A numbered move belongs first to the line being quoted, then to the game or solution at that number, and
/// then to an earlier line of the same note.
bool StartSearch::search_numbered(int ply) {
  const Starts game = in_game(ply, false, 0);
  const bool same_sentence = first_.context.separation < Separation::Sentence;
  Starts one_earlier = in_quoted_line(ply - 1, true);
  const bool quoting = !one_earlier.empty();
  for (const TextAnchor& anchor : place_.subject.anchors) {
    for (const int shift : anchor.item->shifts) {
      if (!anchor.distant && ply_at({anchor.node, shift}) == ply - 1 && !(quoting && same_sentence))
        one_earlier.push_back({{anchor.node, shift}});
    }
  }
  if (first_.has(Cue::Game) && !place_.pinned && fits(game)) return true;
  if (first_.has_any({Cue::Threat, Cue::Follow}) && fits(after_pass(one_earlier))) return true;
  if (search_quoted_line(ply, game)) return true;
  // After "if 3...d6, then", a move that fits only the game is a fault and not a change of subject.
  const bool leaves_line = first_.has(Cue::Reply) && same_sentence && !in_quoted_line(ply, true).empty();
  if (!leaves_line) {
    const bool may_pass = quoting && same_sentence && !first_.has_any({Cue::Game, Cue::Reply});
    if (fits(may_pass ? game + after_pass(one_earlier) : game) || fits(in_any_numbering(ply, false)))
      return true;
    if (first_.has_any({Cue::Threat, Cue::Parried, Cue::Prevent}) &&
        fits(after_pass(in_any_numbering(ply - 1, false))))
      return true;
    if (fits(in_notes(ply, true, false)) || fits(after_pass(one_earlier)) || fits(in_variations(ply)) ||
        (quoting && fits(after_any_move(in_quoted_line(ply - 1, true)), Kind::Loose)) ||
        (first_.has(Cue::Played) && fits(before_diagram())) || fits(in_any_numbering(ply, true)) ||
        fits(at_any_number(ply)))
      return true;
  }
  const auto anywhere = [&](int at) {
    return in_any_numbering(at, false) + in_any_numbering(at, true) + in_variations(at) +
           in_notes(at, false, false);
  };
  return fits(anywhere(ply), Kind::Elsewhere) || fits(after_pass(anywhere(ply - 1)), Kind::Elsewhere);
}

/// Where a sentence or a paragraph has ended, the text may also have gone back to the game or to a line that
/// it left.
bool StartSearch::search_quoted_line(int ply, const Starts& game) {
  const MoveContext& context = first_.context;
  const Starts onward = in_quoted_line(ply, true);
  const Starts own = onward.empty() ? in_quoted_line(ply, false) : onward;
  if (own.empty()) return false;
  if (place_.pinned || first_.has(Cue::Line)) return fits(own);
  const bool new_sentence = context.separation >= Separation::Sentence;
  const bool new_paragraph =
      context.separation == Separation::Paragraph && !first_.has_any({Cue::Then, Cue::Reply});
  const bool branches = context.conditional || first_.has_any({Cue::Or, Cue::Not, Cue::Replaced});
  const bool may_resume = new_paragraph ||
                          (new_sentence && (context.words == 0 || !place_.line_is_numbered)) ||
                          (onward.empty() && !branches);
  const bool compares = first_.has(Cue::Instead) && !context.conditional;
  const bool may_return = new_paragraph || (new_sentence && (compares || !place_.line_is_numbered)) ||
                          (new_sentence && onward.empty() && (!branches || first_.has(Cue::Now)));
  return fits(own + (may_resume ? in_notes(ply, true, true) : Starts()) + (may_return ? game : Starts()));
}

StartSearch::Starts StartSearch::in_quoted_line(int ply, bool at_end) const {
  Starts starts;
  for (const NumberedNode end : place_.line) {
    if (at_end && ply_at(end) != ply) continue;
    if (const auto node = tree_.ancestor_at(end.node, ply - end.shift))
      starts.push_back({{*node, end.shift}});
  }
  return starts;
}

/// `numbering` is an index into the items' `shifts`.
StartSearch::Starts StartSearch::in_game(int ply, bool distant, std::size_t numbering) const {
  Starts starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    if (anchor.distant != distant || numbering >= anchor.item->shifts.size()) continue;
    const int shift = anchor.item->shifts[numbering];
    if (shift != 0 && ply - shift < tree_[anchor.item->shown].ply) continue;
    if (const auto node = tree_.ancestor_at(anchor.line_end, ply - shift)) starts.push_back({{*node, shift}});
  }
  return starts;
}

StartSearch::Starts StartSearch::in_any_numbering(int ply, bool distant) const {
  Starts starts;
  std::size_t numberings = 0;
  for (const TextAnchor& anchor : place_.subject.anchors)
    numberings = std::max(numberings, anchor.item->shifts.size());
  for (std::size_t numbering = 0; numbering < numberings; ++numbering)
    starts = starts + in_game(ply, distant, numbering);
  return starts;
}

/// The other lines of the scores. Where there are many, those written just before the anchor's are taken.
StartSearch::Starts StartSearch::in_variations(int ply) const {
  constexpr std::size_t most = 32;
  Starts starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    if (anchor.distant) continue;
    for (const int shift : anchor.item->shifts) {
      if (shift != 0 && ply - shift < tree_[anchor.item->shown].ply) continue;
      std::span<const NodeId> nodes = tree_.written_at(ply - shift);
      const auto before =
          static_cast<std::size_t>(std::lower_bound(nodes.begin(), nodes.end(), anchor.node) - nodes.begin());
      nodes = nodes.subspan(before - std::min(before, most));
      for (const NodeId node : nodes.first(std::min(nodes.size(), 2 * most))) {
        if (tree_.ancestor_at(node, tree_[anchor.item->start].ply) == anchor.item->start)
          starts.push_back({{node, shift}});
      }
    }
  }
  return starts;
}

StartSearch::Starts StartSearch::in_notes(int ply, bool this_note, bool ends_only) const {
  Starts starts;
  for (const QuotedNodes::Entry& entry : quoted_.at(ply)) {
    if ((!this_note || entry.note == place_.note) && (!ends_only || entry.ends_line))
      starts.push_back({entry.at});
  }
  return starts;
}

/// Books give a diagram with no move number, and go on with the game's own: "23 RxP".
StartSearch::Starts StartSearch::at_any_number(int ply) {
  Starts starts;
  if (place_.line_is_numbered && first_.context.separation != Separation::Paragraph) return starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    if (!anchor.item->any_number || anchor.distant || ply < 6) continue;
    const bool on_move = (tree_[anchor.node].ply - ply) % 2 == 0;
    if (const auto node = on_move ? anchor.node : tree_.after_pass(anchor.node))
      starts.push_back({{*node, ply - tree_[*node].ply}});
  }
  return starts;
}

}  // namespace caxton
