// Notes recall, plan and prevent, so that a move is legal at a note does not show whose it is. Words must say
// so, or the other side must have no way to mean it.
#include "check/prose/start_search.hpp"

#include "chess/attacks.hpp"

namespace caxton {
namespace {

/// How far a note may look back to a move of the game, and ahead.
constexpr int recalled_plies = 120;
constexpr int foreseen_plies = 6;
/// How far it may look back to a move that could have been played.
constexpr int regretted_plies = 8;

/// From that square, or by leaving a line.
bool could_check(Piece piece, Square to, const Position& position) {
  const Square king = position.king(~piece.colour);
  return attacks_of(piece, to, Bitboard()).has(king) ||
         (position.board().slider_blockers(king, piece.colour) &
          position.board().pieces(piece.colour, piece.role));
}

/// Whether `side` could plan such a move. A descriptive name stands for another square for each side, so any
/// plan counts; an algebraic one is taken to be at most two moves away.
bool could_plan(const MovePattern& pattern, const Position& position, Colour side) {
  if (pattern.kind == MovePattern::Kind::Castling)
    return std::ranges::any_of(both_wings, [&](Wing wing) { return position.may_castle(side, wing); });
  if (!pattern.mover.role) return true;
  const Board& board = position.board();
  const Role role = *pattern.mover.role;
  const bool takes = pattern.capture == Capture::Yes;
  if (pattern.descriptive && takes)
    return board.pieces(side, role) && (!pattern.victim.role || board.pieces(~side, *pattern.victim.role));
  for (const Square to : on_board(pattern.target, pattern, side)) {
    if (pattern.mark == CheckMark::Check && !pattern.promotion && role != Role::King &&
        !could_check({side, role}, to, position))
      continue;
    for (const Square from : board.pieces(side, role) & on_board(pattern.mover.squares, pattern, side)) {
      const auto reach = [&](Square square) { return attacks_of({side, role}, square, board.occupied()); };
      const bool is_behind =
          side == Colour::White ? rank_of(from) < rank_of(to) : rank_of(from) > rank_of(to);
      if (role == Role::Pawn ? is_behind && (takes || file_of(from) == file_of(to))
          : pattern.descriptive
              ? role != Role::Bishop || Bitboard::dark().has(from) == Bitboard::dark().has(to)
          : takes ? !board.pieces(side).has(to) && reach(from).has(to)
                  : from != to && (reach(from).has(to) || (reach(from) & reach(to)) - board.pieces(side)))
        return true;
    }
  }
  return false;
}

}  // namespace

bool StartSearch::search_unnumbered() {
  if (context_.link == Link::Played && fits(before_diagram(), Certainty::Near)) return true;
  if (place_.pinned) {
    const Starts ends = line_ends();
    const bool passes =
        context_.link == Link::Threat || (context_.side && of_side(ends, *context_.side).empty());
    return fits(passes ? after_pass(ends) : ends);
  }
  if (search_in_frame() || search_after_previous()) return true;
  const bool is_found =
      context_.side ? search_for_side(*context_.side) : search_at_anchor() || search_for_either_side();
  if (lacks_position()) {
    const bool is_fixed = context_.side && first_.pattern().target.count() == 1;
    found_.certainty = std::min(found_.certainty, is_fixed ? Certainty::Side : Certainty::Unsure);
  }
  return is_found;
}

/// Between diagrams a book also speaks of openings and of plans in general, so the positions at hand show
/// nothing until the paragraph names one or quotes a line.
bool StartSearch::lacks_position() const {
  const bool follows_line =
      context_.previous && context_.separation < Separation::Paragraph && place_.certainty >= Certainty::Near;
  return place_.subject.kind == Subject::Kind::RunningText && !place_.subject.is_sole_topic && !follows_line;
}

/// A frame's caption tells its moves in their order.
bool StartSearch::search_in_frame() {
  const bool tells = context_.side
                         ? context_.is({Link::None, Link::Plays, Link::Played, Link::Named, Link::After})
                         : context_.is({Link::None, Link::After, Link::And, Link::Then, Link::Reply,
                                        Link::Follow, Link::Now}) &&
                               (!context_.hedged || (first_.pattern().capture != Capture::Yes &&
                                                     !place_.told_twice && !context_.supposed));
  const bool in_side_line = context_.in_sentence() && place_.certainty > Certainty::Unsure &&
                            !place_.line.empty() && place_.line.front().node != place_.retold;
  if (place_.subject.kind != Subject::Kind::Frame || !tells ||
      (in_side_line && (!context_.side || context_.conditional)))
    return false;
  Starts starts;
  const NodeId end = place_.subject.anchors.back().node;
  for (int ply = tree_[place_.retold].ply + 1; ply <= tree_[end].ply; ++ply)
    add_retold(tree_.ancestor_at(end, ply).value(), starts);
  if (context_.side) starts = of_side(starts, *context_.side);
  const bool in_order =
      place_.told_twice || (!starts.empty() && starts[0].from.node == place_.retold && !place_.line.empty());
  if (in_order && !starts.empty()) starts.resize(1);
  return fits(starts);
}

/// The words tie it to the move before it in its sentence.
bool StartSearch::search_after_previous() {
  if (!context_.in_sentence() || place_.certainty < Certainty::Unsure || context_.side) return false;
  const Starts ends = line_ends();
  const Certainty near = std::min(place_.certainty, Certainty::Near);
  if (context_.link == Link::Because && !context_.supposed)
    return fits(ends + after_pass(before_move(ends)), near);
  if (!context_.is_direct) return false;
  if (context_.link == Link::Reply) return fits(ends, place_.certainty);
  if (context_.is({Link::Or, Link::Replaced})) return fits(before_move(ends), place_.certainty);
  if (context_.link == Link::Threat && fits(after_pass(ends), near)) return true;
  if (!context_.is({Link::Threat, Link::Follow, Link::And})) return false;

  // "PxP and PxP" may be a capture and the recapture, and "after P-K4 and P-K4" a move and the reply.
  const bool takes = first_.pattern().capture == Capture::Yes;
  const bool is_plan =
      context_.link != Link::And ||
      (!place_.before->continues && !place_.before->numbered() &&
       place_.before->context.is({Link::Threat, Link::Follow, Link::And, Link::Plays, Link::Named,
                                  Link::Instead, Link::Because, Link::Prevent, Link::Parried}));
  const bool may_reply = !is_plan || (takes && place_.before->pattern().capture == Capture::Yes);
  const Starts replies = may_reply ? ends : Starts();
  // Two threats may be one after the other, or side by side.
  const Starts again =
      after_pass(ends) + (context_.link == Link::And && is_plan ? before_move(ends) : Starts());
  return (!takes && fits_beside(again, replies, near)) ||
         fits_beside(again + after_any_move(ends), replies, takes ? near : std::min(near, Certainty::Side));
}

/// The words tie it to the move that a remark follows, or it is for the side to move in a diagram.
bool StartSearch::search_at_anchor() {
  const Subject::Kind kind = place_.subject.kind;
  const Starts here = anchors();
  if (context_.in_sentence() || context_.supposed || here.size() != 1) return false;
  Starts meant;
  if (kind == Subject::Kind::Caption) {
    if (!context_.previous &&
        !context_.is({Link::Threat, Link::Parried, Link::Prevent, Link::Because, Link::Played}))
      meant = here;
  } else if (kind == Subject::Kind::Remark) {
    if (context_.is({Link::Instead, Link::OtherWay, Link::Replaced})) meant = before_move(here);
    if (context_.is({Link::Now, Link::If})) meant = here;
    if (context_.link == Link::Threat) meant = after_pass(here);
    if (context_.is({Link::Parried, Link::Prevent})) meant = here + after_pass(before_move(here));
  }
  if (meant.empty()) return false;
  const bool is_stated =
      kind == Subject::Kind::Remark && (context_.opens_text || (context_.is_past && !context_.previous)) &&
      (context_.is_direct || context_.words == 0) && !context_.is({Link::If, Link::OtherWay, Link::Replaced});
  const bool is_exact =
      !context_.previous && !context_.is({Link::Prevent, Link::Parried}) && (is_stated || !context_.hedged);
  const Starts rivals =
      is_stated ? (context_.link == Link::Now ? retold(1, 0) : Starts())
      : kind == Subject::Kind::Caption
          ? after_pass(here) + retold(recalled_plies, foreseen_plies)
          : of_side(around(here), ~turn_at(meant.front().from.node)) + around(last_certain_ends());
  return fits_beside(meant, rivals, is_exact ? Certainty::Exact : Certainty::Near);
}

bool StartSearch::search_for_side(Colour side) {
  const bool may_recall = context_.is({Link::None, Link::Named, Link::Played});
  const Starts in_line = of_side(around(last_certain_ends()), side);
  const Starts at_anchor = of_side(
      around(anchors()) + retold(may_recall ? recalled_plies : 0, may_recall ? foreseen_plies : 2), side);
  const bool is_vague = context_.supposed || context_.is({Link::Named, Link::Played}) || place_.has_lost_line;
  const Certainty certainty = is_vague ? Certainty::Side : Certainty::Near;
  const bool replaces_own = context_.link == Link::Instead && place_.subject.kind == Subject::Kind::Remark &&
                            !context_.in_sentence() && !context_.conditional;
  if (replaces_own && fits_beside(of_side(before_move(anchors()), side), in_line, Certainty::Near))
    return true;
  if (context_.link == Link::Played && fits(of_side(retold(2, 0), side))) return true;
  if (context_.in_sentence()
          ? fits_beside(in_line,
                        context_.conditional && place_.certainty >= Certainty::Near ? Starts() : at_anchor,
                        std::clamp(place_.certainty, Certainty::Side, certainty)) ||
                fits(at_anchor, Certainty::Side)
          : fits(in_line + at_anchor, certainty))
    return true;
  // It may come after one or two moves that the text only describes: "if the King goes back, then R-R8".
  const Starts places = last_certain_ends() + anchors();
  const bool names_square = first_.pattern().target.count() == 1;
  return fits(after_any_move(of_side(places, ~side)), Certainty::Side) ||
         (first_.pattern().capture != Capture::Yes &&
          fits(after_any_move(after_any_move(of_side(places, side))), Certainty::Side)) ||
         fits(of_side(around(anchors(true)), side), names_square ? Certainty::Side : Certainty::Unsure);
}

bool StartSearch::search_for_either_side() {
  const Starts places = last_certain_ends() + anchors();
  if (fits(around(places) + retold(recalled_plies, foreseen_plies), Certainty::Unsure)) {
    if (!fitter_.gave_up() && is_only_for_one_side())
      found_.certainty = context_.supposed || place_.has_lost_line ? Certainty::Side : Certainty::Near;
    return true;
  }
  if (fits(after_any_move(places), Certainty::Unsure) || fits(around(anchors(true)), Certainty::Unsure))
    return true;
  if (first_.use == Mention::Use::Plain) return false;
  Starts anywhere;
  for (const NodeId node : tree_.last_written()) anywhere.push_back({{node}});
  return fits(anywhere + after_pass(anywhere), Certainty::Unsure);
}

/// Whether the chess shows whose the readings that were found are.
bool StartSearch::is_only_for_one_side() const {
  const std::vector<NumberedNode>& readings = found_.readings.front();
  const Colour other = turn_at(readings.front().node);
  if (std::ranges::any_of(readings, [&](NumberedNode at) { return turn_at(at.node) != other; })) return false;
  if (place_.subject.kind == Subject::Kind::RunningText && !place_.subject.is_named &&
      !context_.in_sentence() && found_.readings.size() == 1)
    return false;
  // A move with its reply rarely fits by chance, and nor does a move of the item's own solution.
  const bool is_own = place_.subject.kind == Subject::Kind::Caption &&
                      std::ranges::all_of(readings, [&](NumberedNode at) { return tree_[at.node].written; });
  return found_.readings.size() > 1 || is_own ||
         std::ranges::none_of(last_certain_ends() + anchors(), [&](const LineStart& start) {
           NodeId earlier = start.from.node;
           for (int back = 0; back < regretted_plies; ++back)
             earlier = tree_[earlier].parent.value_or(earlier);
           return could_plan(first_.pattern(), tree_[start.from.node].scene.position, other) ||
                  could_plan(first_.pattern(), tree_[earlier].scene.position, other);
         });
}

StartSearch::Starts StartSearch::line_ends() const {
  Starts starts;
  for (const NumberedNode end : place_.line) starts.push_back({end});
  return starts;
}

StartSearch::Starts StartSearch::last_certain_ends() const {
  Starts starts = line_ends();
  for (const NumberedNode end : place_.last_certain_line) starts.push_back({end});
  return starts;
}

StartSearch::Starts StartSearch::anchors(bool distant) const {
  Starts starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    if (anchor.distant == distant) starts.push_back({{anchor.node, anchor.item->shifts.front()}});
  }
  if (place_.subject.kind == Subject::Kind::Frame && !distant) starts.push_back({{place_.retold}});
  return starts;
}

/// A move may follow the last one, replace it, or be threatened after it or before it.
StartSearch::Starts StartSearch::around(const Starts& starts) {
  const Starts both = starts + before_move(starts);
  return both + after_pass(both);
}

StartSearch::Starts StartSearch::of_side(Starts starts, Colour side) const {
  std::erase_if(starts, [&](const LineStart& start) { return turn_at(start.from.node) != side; });
  return starts;
}

/// Adds the move that led to `node`, if it is the one that is quoted.
void StartSearch::add_retold(NodeId node, Starts& starts) const {
  const PositionTree::Node& after = tree_[node];
  if (!after.parent || after.move.is_null()) return;
  const auto names_it = [&](const Spelling& spelling) {
    return fit_of(spelling.pattern, tree_[*after.parent].scene, after.move) != Fit::None;
  };
  if (std::any_of(first_.move.spellings.begin(), first_.move.spellings.end(), names_it))
    starts.push_back({{*after.parent}, after.move});
}

/// The moves of the game around the text that fit the words. For a caption, also those of all the item's
/// lines.
StartSearch::Starts StartSearch::retold(int plies_back, int plies_ahead) const {
  Starts starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    if (anchor.distant) continue;
    const int ply = tree_[anchor.node].ply;
    std::optional<NodeId> node =
        tree_.ancestor_at(anchor.line_end, std::min(ply + plies_ahead, tree_[anchor.line_end].ply));
    for (; node && tree_[*node].ply > ply - plies_back; node = tree_[*node].parent) add_retold(*node, starts);
  }
  if (place_.subject.kind != Subject::Kind::Caption || plies_ahead == 0) return starts;
  for (const NodeId node : tree_.last_written()) {
    if (tree_[node].ply > tree_[place_.subject.anchors.front().item->shown].ply) add_retold(node, starts);
  }
  return starts;
}

}  // namespace caxton
