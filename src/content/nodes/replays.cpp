#include "content/nodes/replays.hpp"

#include "content/nodes/diagrams.hpp"

namespace caxton {
namespace {

class ReplayWriter {
 public:
  ReplayWriter(Replay& replay, const Position& start, ContentContext& context)
      : replay_(replay), context_(context) {
    places_[{start.key(), ply_of(start)}];
  }

  /// Gives the step after which the line ends.
  std::optional<StepIndex> add_line(const Line& line, Position position, std::optional<StepIndex> before) {
    for (const Ply& ply : line.plies) {
      const StepIndex step = add_step({position, before}, ply.move);
      context_.steps[&ply] = step;
      const Position after = position.after(ply.move);
      places_.emplace(std::pair(after.key(), ply_of(after)), step);
      for (const Line& other : ply.alternatives) {
        if (!other.implied) add_line(other, position, before);
      }
      position = after;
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

  StepIndex add_step(const Place& from, Move move) {
    const auto step = static_cast<StepIndex>(replay_.steps.size());
    replay_.steps.push_back({shown_move(from.position, move, context_.move_style), from.step});
    return step;
  }

  /// It has a step of its own even if the score has that move, so that the keys go on with its sentence.
  void add_quoted(const QuotedLine& line) {
    Place place{line.from, context_.step_of(line.before.get())};
    if (!place.step) {
      const auto written = places_.find({line.from.key(), ply_of(line.from)});
      if (written == places_.end()) return;
      place.step = written->second;
    }
    if (line.after_pass) place = {line.from.after(Move{}), add_step(place, Move{})};
    context_.steps[&line] = add_step(place, line.move);
  }

  Replay& replay_;
  ContentContext& context_;
  /// The step after which each position of the score stands at each ply.
  std::map<std::pair<PositionKey, int>, std::optional<StepIndex>> places_;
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
