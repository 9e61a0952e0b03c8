#include "content/nodes/replays.hpp"

#include "content/nodes/diagrams.hpp"

namespace caxton {
namespace {

/// Gives the step after which the line ends.
std::optional<StepIndex> add_steps(const Line& line, Position position, std::optional<StepIndex> before,
                                   Replay& replay, ContentContext& context) {
  for (const Ply& ply : line.plies) {
    const auto step = static_cast<StepIndex>(replay.steps.size());
    context.steps[&ply] = step;
    replay.steps.push_back({shown_move(position, ply.move, context.move_style), before});
    for (const Line& other : ply.alternatives) {
      if (!other.implied) add_steps(other, position, before, replay, context);
    }
    position = position.after(ply.move);
    before = step;
  }
  return before;
}

}  // namespace

ShownMove shown_move(const Position& position, Move move, MoveStyle style) {
  if (move.is_null()) return {"", write_number(position, style) + "–", position.board()};
  return {to_uci(move), write_number(position, style) + write_move(position, move, style),
          position.after(move).board()};
}

std::shared_ptr<const Replay> replay_of(ItemIndex item, ContentContext& context) {
  const CheckedItem& checked = context.checked.items[item];
  const Score* game = checked.printed_game();
  if (context.medium != Medium::Web || game == nullptr || game->main.plies.empty()) return nullptr;
  const std::optional<Diagram> last = question_diagram(item, context);
  if (!last) return nullptr;
  Replay replay{{game->start.board(), last->bottom, last->coordinates}};
  if (checked.frames.empty()) add_steps(game->main, game->start, {}, replay, context);
  std::optional<StepIndex> before;
  for (const CheckedFrame& frame : checked.frames) {
    const auto after = add_steps(frame.moves.main, frame.moves.start, before, replay, context);
    const bool shows_end = context.document.items[item].movie().frame_moment == FrameMoment::After;
    replay.frames.push_back({shows_end ? after : before, static_cast<StepIndex>(replay.steps.size())});
    before = after;
  }
  return std::make_shared<const Replay>(std::move(replay));
}

}  // namespace caxton
