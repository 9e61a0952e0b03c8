#include "check/prose/start_search.hpp"

#include <tuple>

#include "chess/attacks.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// The squares from which `piece` could have come to `to`.
Bitboard origins_of(Piece piece, Square to, const Board& board, bool captured) {
  if (piece.role != Role::Pawn) return attacks_of(piece, to, board.occupied()) - board.occupied();
  return (captured ? pawn_attacks(~piece.colour, to) : Bitboard::file(file_of(to))) - board.occupied();
}

/// The positions before `position`, with their moves, in which a move as `pattern` says may have been played.
std::vector<std::pair<Position, Move>> retractions(const Position& position, const MovePattern& pattern) {
  std::vector<std::pair<Position, Move>> found;
  if (pattern.kind != MovePattern::Kind::Ordinary || !pattern.mover.role || pattern.promotion) return found;
  const Piece piece{~position.turn(), *pattern.mover.role};
  const bool captured = pattern.capture == Capture::Yes;
  const Board& board = position.board();
  for (const Square to :
       board.pieces(piece.colour, piece.role) & on_board(pattern.target, pattern, piece.colour)) {
    for (const Square from : origins_of(piece, to, board, captured)) {
      // An algebraic capture does not name its victim, so it is tried with two.
      for (const Role victim :
           {pattern.victim.role.value_or(Role::Pawn), pattern.victim.role.value_or(Role::Knight)}) {
        Setup setup{board, piece.colour};
        setup.board.clear(to);
        setup.board.put(piece, from);
        if (captured) setup.board.put({~piece.colour, victim}, to);
        const Move move(piece.role, from, to);
        if (const auto before = Position::from(setup); before && is_legal(*before, move))
          found.emplace_back(*before, move);
        if (!captured || pattern.victim.role) break;
      }
    }
  }
  return found;
}

/// These say that the move is not the one that was played.
constexpr Cues not_played{Cue::Threat, Cue::Parried, Cue::Prevent, Cue::Instead, Cue::Not};

bool allows(std::optional<Colour> side, Colour turn) { return !side || side == turn; }

}  // namespace

LinePlacement StartSearch::run() && {
  std::optional<int> ply = first_.ply;
  const MoveContext& context = first_.context;
  if (!ply && context.number && context.side && *context.number > 0 && *context.number < 1000)
    ply = 2 * (*context.number - 1) + (context.side == Colour::Black ? 1 : 0);
  for (const bool loose_captures : {false, true}) {
    loose_captures_ = loose_captures;
    if (ply && search_numbered(*ply)) break;
    if (!first_.ply && search_unnumbered()) break;
    if (!first_.ply && first_.use == Mention::Use::Plain) break;
  }
  return std::move(found_);
}

/// True if the search is over.
bool StartSearch::fits(Starts starts, Kind kind) {
  const auto key = [](const LineStart& start) {
    return std::tuple(start.from.node, start.from.shift, start.only.from(), start.only.to(),
                      start.only.becomes());
  };
  std::sort(starts.begin(), starts.end(),
            [&](const LineStart& a, const LineStart& b) { return key(a) < key(b); });
  starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
  Readings readings = fitter_.fit(starts, loose_captures_);
  if (fitter_.gave_up()) return true;
  if (readings.empty()) return false;
  found_ = {kind, std::move(readings)};
  return true;
}

StartSearch::Starts StartSearch::after_pass(const Starts& starts) {
  Starts passed;
  for (const LineStart& start : starts) {
    if (const auto node = tree_.after_pass(start.from.node)) passed.push_back({{*node, start.from.shift}});
  }
  return passed;
}

StartSearch::Starts StartSearch::after_any_move(const Starts& starts) {
  Starts later;
  for (const LineStart& start : starts) {
    for (const NodeId node : fitter_.after_any_move(start.from.node))
      later.push_back({{node, start.from.shift}});
  }
  return later;
}

/// For the move that led to a diagram which is given without its moves.
StartSearch::Starts StartSearch::before_diagram() {
  Starts starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    const PositionTree::Node& shown = tree_[anchor.item->shown];
    if (shown.parent || anchor.distant || first_.context.side == shown.scene.position.turn()) continue;
    const int shift = first_.ply ? *first_.ply + 1 - shown.ply : 0;
    if (shift != 0 && shown.ply > 1) continue;
    for (const auto& [before, move] :
         retractions(shown.scene.position, first_.move.spellings.front().pattern))
      starts.push_back({{tree_.add_root(before, shown.ply - 1), shift}, move});
  }
  return starts;
}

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
