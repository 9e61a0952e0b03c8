#include "check/prose/start_search.hpp"

#include <tuple>

#include "chess/attacks.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// The squares from which `man` could have come to `to`.
Bitboard origins_of(Piece man, Square to, const Board& board, bool captured) {
  if (man.role != Role::Pawn) return attacks_of(man, to, board.occupied()) - board.occupied();
  return (captured ? pawn_attacks(~man.colour, to) : Bitboard::file(file_of(to))) - board.occupied();
}

/// The positions before `position`, with their moves, in which a move as `pattern` says may have been played.
std::vector<std::pair<Position, Move>> retractions(const Position& position, const MovePattern& pattern) {
  std::vector<std::pair<Position, Move>> found;
  if (pattern.kind != MovePattern::Kind::Ordinary || !pattern.mover.role || pattern.promotion) return found;
  const Piece man{~position.turn(), *pattern.mover.role};
  const bool captured = pattern.capture == Capture::Yes;
  const Board& board = position.board();
  for (const Square to : board.men(man.colour, man.role) & on_board(pattern.target, pattern, man.colour)) {
    for (const Square from : origins_of(man, to, board, captured)) {
      // An algebraic capture does not name its victim, so it is tried with two.
      for (const Role victim :
           {pattern.victim.role.value_or(Role::Pawn), pattern.victim.role.value_or(Role::Knight)}) {
        Setup setup{board, man.colour};
        setup.board.clear(to);
        setup.board.put(man, from);
        if (captured) setup.board.put({~man.colour, victim}, to);
        const Move move(man.role, from, to);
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

}  // namespace caxton
