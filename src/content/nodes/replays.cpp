#include "content/nodes/replays.hpp"

#include "content/nodes/diagrams.hpp"

namespace caxton {
namespace {

class ReplayWriter {
 public:
  ReplayWriter(Replay& replay, const Position& start, ContentContext& context)
      : replay_(replay), context_(context) {
    note({start, {}});
  }

  /// Gives the step after which the line ends.
  std::optional<StepIndex> add_line(const Line& line, Position position, std::optional<StepIndex> before) {
    for (const Ply& ply : line.plies) {
      const StepIndex step = add_step({position, before}, ply.move);
      context_.steps[&ply] = step;
      for (const Line& other : ply.alternatives) {
        if (!other.implied) add_line(other, position, before);
      }
      position = position.after(ply.move);
      before = step;
    }
    return before;
  }

  /// A footnote stands away from the board, so its moves are left out.
  void add_quoted_moves(const Prose& prose) {
    for (const ProseParagraph& paragraph : prose.paragraphs) {
      for (const Run& run : paragraph) {
        const auto* quoted = std::get_if<QuotedMove>(&run.meaning);
        if (quoted != nullptr && quoted->line && !run.in_note) add_quoted(*quoted->line);
      }
    }
  }

 private:
  struct Place {
    Position position;
    std::optional<StepIndex> step;
  };

  void note(const Place& place) {
    places_.emplace(std::pair(place.position.key(), ply_of(place.position)), place);
  }

  StepIndex add_step(const Place& from, Move move) {
    const auto step = static_cast<StepIndex>(replay_.steps.size());
    replay_.steps.push_back({shown_move(from.position, move, context_.move_style), from.step});
    following_.emplace(std::pair(from.step, replay_.steps.back().move.squares), step);
    note({from.position.after(move), step});
    return step;
  }

  void add_quoted(const QuotedLine& line) {
    const auto start = places_.find({line.from, line.ply});
    if (start == places_.end()) return;
    Place place = start->second;
    for (const Move move : line.moves) {
      const auto known = following_.find({place.step, move.is_null() ? "" : to_uci(move)});
      const StepIndex step = known != following_.end() ? known->second : add_step(place, move);
      place = {place.position.after(move), step};
      context_.steps[&line] = step;
    }
  }

  Replay& replay_;
  ContentContext& context_;
  std::map<std::pair<PositionKey, int>, Place> places_;  ///< By the position and its ply.
  std::map<std::pair<std::optional<StepIndex>, std::string>, StepIndex> following_;
};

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
  ReplayWriter writer(replay, game->start, context);
  if (checked.frames.empty()) writer.add_line(game->main, game->start, {});
  std::optional<StepIndex> before;
  for (const CheckedFrame& frame : checked.frames) {
    const auto after = writer.add_line(frame.moves.main, frame.moves.start, before);
    const bool shows_end = context.document.items[item].movie().frame_moment == FrameMoment::After;
    replay.frames.push_back({shows_end ? after : before, static_cast<StepIndex>(replay.steps.size())});
    before = after;
  }
  replay.first_quoted = static_cast<StepIndex>(replay.steps.size());
  for (const auto& remark : checked.remarks) writer.add_quoted_moves(remark.second);
  for (const CheckedFrame& frame : checked.frames) writer.add_quoted_moves(frame.caption);
  return std::make_shared<const Replay>(std::move(replay));
}

}  // namespace caxton
