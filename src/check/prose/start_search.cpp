#include "check/prose/start_search.hpp"

#include <tuple>

#include "chess/attacks.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// So many moves in a row hardly fit a position by chance.
constexpr std::size_t telling_plies = 4;
/// A lower number beside a diagram is more likely counted from that diagram.
constexpr int least_game_ply = 6;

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

}  // namespace

LinePlacement StartSearch::run() && {
  for (const bool loose_captures : {false, true}) {
    loose_captures_ = loose_captures;
    if (first_.ply ? search_numbered(*first_.ply) : search_unnumbered()) break;
    if (!first_.ply && first_.use == Mention::Use::Plain) break;
  }
  if (place_.may_be_elsewhere && !place_.pinned)
    found_.certainty = std::min(found_.certainty, Certainty::Side);
  if (found_.certainty == Certainty::Side && first_.ply &&
      place_.subject.kind == Subject::Kind::RunningText && ends_in_diagram())
    found_.certainty = Certainty::Near;
  if (first_.is_misplaced) found_.certainty = std::min(found_.certainty, Certainty::Unsure);
  if (place_.subject.names_unknown_diagram && !place_.pinned)
    found_.certainty =
        std::min(found_.certainty, first_.ply || context_.side ? Certainty::Side : Certainty::Unsure);
  return std::move(found_);
}

/// True if the search is over.
bool StartSearch::fits(Starts starts, Certainty certainty) {
  if (!starts.empty() && !place_.uncertain_ends.empty()) {
    starts = starts + place_.uncertain_ends;
    certainty = std::min(certainty, Certainty::Near);
  }
  const auto key = [](const LineStart& start) {
    return std::tuple(start.from.node, start.from.shift, start.only.from(), start.only.to(),
                      start.only.becomes());
  };
  std::sort(starts.begin(), starts.end(),
            [&](const LineStart& a, const LineStart& b) { return key(a) < key(b); });
  starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
  Readings readings = fitter_.fit(starts, loose_captures_);
  if (fitter_.gave_up()) {
    found_ = {};
    return true;
  }
  if (readings.empty()) return false;
  found_ = {certainty, std::move(readings)};
  // A number that happens to suit a move of an earlier paragraph does not bear that move out.
  if (context_.separation == Separation::Paragraph && starts_among(place_.uncertain_ends))
    found_.certainty = std::min(certainty, Certainty::Side);
  return true;
}

/// Where the line fits `rivals` too, it has all those readings.
bool StartSearch::fits_beside(const Starts& starts, const Starts& rivals, Certainty certainty) {
  return fits(starts, certainty) && fits(starts + rivals, certainty);
}

StartSearch::Starts StartSearch::before_move(const Starts& starts) const {
  Starts earlier;
  for (const LineStart& start : starts) {
    if (const auto parent = tree_[start.from.node].parent) earlier.push_back({{*parent, start.from.shift}});
  }
  return earlier;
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

/// For the move that led to a diagram, or to the start of a game, which is given without its moves.
StartSearch::Starts StartSearch::before_diagram() {
  Starts starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    const PositionTree::Node& shown = tree_[first_.ply ? anchor.item->start : anchor.item->shown];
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
  const Starts quoted_before = in_quoted_line(ply - 1, true);
  Starts one_earlier = quoted_before;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    for (const int shift : anchor.item->shifts) {
      if (!anchor.distant && ply_at({anchor.node, shift}) == ply - 1 &&
          (quoted_before.empty() || !context_.in_sentence()))
        one_earlier.push_back({{anchor.node, shift}});
    }
  }
  // After a line that was not placed, a later number may go on from it.
  const bool goes_past = std::ranges::none_of(place_.subject.anchors, [&](const TextAnchor& anchor) {
    return ply <= tree_[anchor.node].ply + anchor.item->shifts.front();
  });
  const Certainty usual = place_.has_lost_line && goes_past ? Certainty::Side : Certainty::Exact;
  const Certainty after_line = quoted_before.empty() ? usual : certainty_of_line();
  if (context_.link == Link::Game && !place_.pinned && fits(game)) return true;
  if (context_.is({Link::Threat, Link::Follow}) &&
      fits(after_pass(one_earlier), std::min(after_line, Certainty::Near)))
    return true;
  if (search_quoted_line(ply, game, usual)) return true;
  // After "if 3...d6, then", a move that fits only the game is a fault and not a change of subject.
  const bool leaves_line =
      context_.link == Link::Reply && context_.in_sentence() && !in_quoted_line(ply, true).empty();
  if (!leaves_line) {
    const bool may_pass = context_.in_sentence() && !context_.is({Link::Game, Link::Reply});
    const Starts passed = may_pass ? after_pass(quoted_before) : Starts();
    if (fits_beside(game, passed + start_of_any_game(ply), usual) ||
        fits(in_any_numbering(ply, false), usual) || fits(in_notes(ply, place_.note, false), usual))
      return true;
    // A number with only a semicolon or a comma before it is as likely to be a slip as to skip a move.
    const bool may_skip = context_.separation >= Separation::Words;
    if ((may_skip && fits(after_pass(one_earlier) + interrupted_after(one_earlier),
                          std::min(after_line, Certainty::Near))) ||
        (context_.is({Link::Threat, Link::Parried, Link::Prevent}) &&
         fits(after_pass(in_any_numbering(ply - 1, false)), std::min(usual, Certainty::Near))))
      return true;
    if (fits(in_variations(ply), std::min(usual, Certainty::Near)) ||
        (may_skip && fits(after_any_move(quoted_before), Certainty::Side)) ||
        (context_.link == Link::Played && fits(before_diagram())) || search_earlier_lines(ply, usual) ||
        fits(in_any_numbering(ply, true), ply == 0 ? Certainty::Exact : Certainty::Side) ||
        (ply >= least_game_ply && fits(at_any_number(ply), usual)) || search_earlier_diagrams(ply, usual))
      return true;
  }
  if (fits(place_.uncertain_ends)) return true;
  const auto anywhere = [&](int at) {
    return in_any_numbering(at, false) + in_any_numbering(at, true) + in_variations(at) +
           in_notes(at, 0, false);
  };
  return fits(anywhere(ply), Certainty::Elsewhere) ||
         fits(after_pass(anywhere(ply - 1)), Certainty::Elsewhere);
}

/// The ends of the line that an item or a heading has interrupted, where it is one move on from `starts`.
StartSearch::Starts StartSearch::interrupted_after(const Starts& starts) const {
  Starts ends;
  for (const NumberedNode end : place_.earlier_line) {
    if (std::ranges::any_of(before_move({{end}}),
                            [&](const LineStart& start) { return std::ranges::count(starts, start) > 0; }))
      ends.push_back({end});
  }
  return ends;
}

/// In running text a line may branch from any earlier one of its chapter. A few moves fit too many positions,
/// so they need more to show which is meant.
bool StartSearch::search_earlier_lines(int ply, Certainty certainty) {
  if (place_.subject.kind != Subject::Kind::RunningText || ply == 0) return false;
  const Starts quoted = in_notes(ply, 0, false);
  Starts shown = quoted;
  std::erase_if(shown, [&](const LineStart& start) { return !is_shown(start.from.node); });
  // A line that a diagram has just interrupted goes on, whatever others had that number.
  const bool is_interrupted = std::ranges::any_of(
      shown, [&](const LineStart& start) { return std::ranges::count(place_.earlier_line, start.from) > 0; });
  if (is_interrupted && fits_beside(shown, at_any_number(ply), std::min(certainty, Certainty::Near)))
    return true;
  if (!fits_beside(quoted, in_any_numbering(ply, true) + at_any_number(ply),
                   std::min(certainty, Certainty::Near)))
    return false;
  if (fitter_.gave_up() || found_.readings.size() >= telling_plies || starts_in_diagram() ||
      ends_in_diagram())
    return true;
  Starts at_hand = in_notes(ply, place_.passage_note, false);
  for (const NumberedNode end : place_.earlier_line) at_hand.push_back({end});
  if (found_.readings.size() > 1 && !place_.subject.is_sole_topic && starts_among(at_hand)) return true;
  // Where the text has a position of its own for that number, a short line is as likely a misprint.
  if (!in_quoted_line(ply, true).empty() || !in_any_numbering(ply, false).empty() ||
      (found_.readings.size() == 1 && !in_quoted_line(ply, false).empty()))
    found_ = {};
  found_.certainty = std::min(found_.certainty, Certainty::Side);
  return !found_.readings.empty();
}

/// Or it may start at an earlier item, or at a diagram of the opening that has no moves to give it a number.
bool StartSearch::search_earlier_diagrams(int ply, Certainty certainty) {
  if (place_.subject.kind != Subject::Kind::RunningText ||
      !fits(in_earlier_items(ply) + at_any_number(ply), std::min(certainty, Certainty::Near)))
    return false;
  if (found_.readings.size() < telling_plies) found_ = {};
  return !found_.readings.empty() || fitter_.gave_up();
}

/// Whether each reading that was found starts at one of them.
bool StartSearch::starts_among(const Starts& starts) const {
  return std::ranges::all_of(found_.readings.front(), [&](NumberedNode after) {
    return std::ranges::any_of(
        starts, [&](const LineStart& start) { return start.from.node == tree_[after.node].parent; });
  });
}

/// Whether a diagram at hand has that position.
bool StartSearch::is_shown(NodeId node) const {
  return std::ranges::any_of(place_.subject.anchors, [&](const TextAnchor& anchor) {
    return tree_[anchor.item->shown].scene.position.board() == tree_[node].scene.position.board();
  });
}

bool StartSearch::starts_in_diagram() const {
  return std::ranges::all_of(found_.readings.front(),
                             [&](NumberedNode at) { return is_shown(tree_[at.node].parent.value()); });
}

bool StartSearch::ends_in_diagram() const {
  return std::ranges::all_of(found_.readings.back(), [&](NumberedNode at) { return is_shown(at.node); });
}

/// Beside a diagram with most of its pieces, a first move may as well be that of a game.
StartSearch::Starts StartSearch::start_of_any_game(int ply) const {
  constexpr int pieces_in_opening = 26;
  Starts starts;
  const auto is_of_opening = [&](const TextAnchor& anchor) {
    return !anchor.distant && anchor.item->any_number &&
           tree_[anchor.node].scene.position.board().occupied().count() >= pieces_in_opening;
  };
  if (ply > 0 || std::ranges::none_of(place_.subject.anchors, is_of_opening)) return starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    if (tree_[anchor.item->start].scene.position.board() == Position().board())
      starts.push_back({{anchor.item->start}});
  }
  return starts;
}

StartSearch::Starts StartSearch::in_earlier_items(int ply) const {
  Starts starts;
  for (const ItemNodes* item : place_.subject.earlier) {
    for (const int shift : item->shifts) add_from_line(*item, {item->end, shift}, ply, starts);
  }
  return starts;
}

/// Where a sentence has ended, the text may also have gone back to the game or to a line that it left.
bool StartSearch::search_quoted_line(int ply, const Starts& game, Certainty in_game) {
  const Starts onward = in_quoted_line(ply, true);
  const Starts own = onward.empty() ? in_quoted_line(ply, false) : onward;
  if (own.empty()) return false;
  const bool is_game =
      std::ranges::all_of(own, [&](const LineStart& start) { return std::ranges::count(game, start) > 0; });
  const Certainty certainty = is_game ? in_game : certainty_of_line();
  const bool branches =
      context_.conditional || context_.is({Link::Or, Link::Replaced}) || context_.words == 0;
  // A move that was only spoken of in passing leaves the numbered line open.
  Starts left_open;
  for (const NumberedNode end : place_.last_certain_line) {
    if (ply_at(end) == ply && context_.words > 0 && !context_.is_direct) left_open.push_back({end});
  }
  // Words that are not understood may lead back to the game: "2...d5 was better, for 3. PxP now wins".
  const bool may_return =
      context_.words > 0 && !context_.is_direct && !place_.pinned && context_.link != Link::Line;
  for (const LineStart& start : may_return ? game : Starts()) {
    if (std::ranges::count(place_.subject.anchors, start.from.node, &TextAnchor::node) > 0)
      left_open.push_back(start);
  }
  if (place_.pinned || context_.link == Link::Line ||
      (context_.in_sentence() && (!onward.empty() || branches)))
    return fits_beside(own, left_open, certainty);
  const bool may_resume = context_.separation == Separation::Paragraph || !place_.line_is_numbered ||
                          onward.empty() || context_.words == 0;
  return fits_beside(own, game + (may_resume ? in_notes(ply, place_.note, true) : Starts()), certainty);
}

/// A number that goes on from an unnumbered move bears that move out.
Certainty StartSearch::certainty_of_line() const {
  const bool bears_out = place_.before != nullptr && !place_.before->ply &&
                         place_.certainty >= Certainty::Unsure && !place_.before->is_misplaced;
  return std::max(place_.certainty, bears_out ? Certainty::Near : Certainty::Side);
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

/// Adds the position with that number on the way to `end`. A shifted numbering starts at the item's diagram.
void StartSearch::add_from_line(const ItemNodes& item, NumberedNode end, int ply, Starts& starts) const {
  if (end.shift != 0 && ply - end.shift < tree_[item.shown].ply) return;
  if (const auto node = tree_.ancestor_at(end.node, ply - end.shift)) starts.push_back({{*node, end.shift}});
}

/// `numbering` is an index into the items' `shifts`.
StartSearch::Starts StartSearch::in_game(int ply, bool distant, std::size_t numbering) const {
  Starts starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    if (anchor.distant != distant || numbering >= anchor.item->shifts.size()) continue;
    add_from_line(*anchor.item, {anchor.line_end, anchor.item->shifts[numbering]}, ply, starts);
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

StartSearch::Starts StartSearch::in_notes(int ply, int first_note, bool ends_only) const {
  Starts starts;
  for (const QuotedNodes::Entry& entry : quoted_.at(ply)) {
    if (entry.note >= first_note && (!ends_only || entry.ends_line)) starts.push_back({entry.at});
  }
  return starts;
}

/// Books give a diagram with no move number, and go on with the game's own: "23 RxP".
StartSearch::Starts StartSearch::at_any_number(int ply) {
  Starts starts;
  if (place_.line_is_numbered && first_.context.separation != Separation::Paragraph) return starts;
  for (const TextAnchor& anchor : place_.subject.anchors) {
    if (!anchor.item->any_number || anchor.distant || ply == 0) continue;
    const bool on_move = (tree_[anchor.node].ply - ply) % 2 == 0;
    if (const auto node = on_move ? anchor.node : tree_.after_pass(anchor.node))
      starts.push_back({{*node, ply - tree_[*node].ply}});
    // The numbers may as well start after moves that were played from it without any.
    for (const NodeId end : place_.unnumbered_ends) {
      if ((tree_[end].ply - ply) % 2 == 0 && tree_.ancestor_at(end, tree_[anchor.node].ply) == anchor.node)
        starts.push_back({{end, ply - tree_[end].ply}});
    }
  }
  return starts;
}

}  // namespace caxton
