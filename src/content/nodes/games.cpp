#include <utility>

#include "check/continued_games.hpp"
#include "check/players.hpp"
#include "content/nodes/diagrams.hpp"
#include "content/nodes/game_passages.hpp"
#include "content/nodes/items.hpp"
#include "content/nodes/replays.hpp"
#include "notation/write/writer.hpp"

namespace caxton {
namespace {

Players players_of(ItemIndex index, ContentContext& context) {
  const Item& item = context.document.items[index];
  const Language language = context.document.language;
  const std::string annotator = context.plain(item.fact(GameFact::Annotator));
  Players players{.tag = context.next_tag(),
                  .sides = {{context.phrase("white-side"), context.phrase("black-side")}},
                  .occasion = context.text(occasion_of(item, language)),
                  .opening = context.opening_of(item),
                  .annotator = annotator.empty() ? "" : context.phrase("notes-by", {{"author", annotator}})};
  if (const auto names = names_in_reading_order(item, language); names.size() == 2) {
    const auto rated = [&](const std::string& name, GameFact fact) {
      const std::string rating = context.plain(item.fact(fact));
      return rating.empty() ? name : name + "\u00A0(" + rating + ")";
    };
    players.names =
        ByColour<std::string>{{rated(names[0], GameFact::WhiteElo), rated(names[1], GameFact::BlackElo)}};
  }
  return players;
}

HeadingNode game_heading(ItemIndex item, HeadingLevel level, std::string anchor, ContentContext& context) {
  HeadingNode heading = context.heading(context.checked.items[item].title, level, std::move(anchor));
  if (const Label label = context.labels->of_item(item); label.is_printed)
    heading.label = context.numbered("game", label.number);
  return heading;
}

/// Turns a game's passages into tables or lines of moves, notes and diagrams.
class GamePartWriter {
 public:
  GamePartWriter(ItemIndex item, ContentContext& context)
      : index_(item),
        item_(context.document.items[item]),
        checked_(context.checked.items[item]),
        context_(context),
        next_number_(context.labels->first_diagram(item)) {}

  std::vector<GamePart> write(const std::optional<Board>& last_shown) && {
    if (const Score* score = checked_.printed_game()) add_score(*score, last_shown);
    // The final position carries the stamp, or marks that no other diagram has shown.
    if (checked_.verdict == Verdict::Failed || (!has_diagram_ && !item_.marks.empty()))
      add_figure(question_diagram(index_, context_));
    return std::move(parts_);
  }

 private:
  void add_score(const Score& score, const std::optional<Board>& last_shown) {
    const GameLayout layout = layout_of(item_, score);
    const Board& start = score.start.board();
    if (start != Position().board() && start != last_shown &&
        !has_kind(score.main.opening, Annotation::Kind::Diagram))
      add_start(score.start);
    ply_ = ply_of(score.start);
    for (const GamePassage& passage : game_passages(score, layout, context_.move_style)) {
      if (passage.kind == GamePassage::Kind::Diagram) {
        add_diagram(passage.tokens.front());
      } else if (passage.kind == GamePassage::Kind::Note) {
        add_note(passage);
      } else if (layout == GameLayout::Columns) {
        add_table(passage.tokens);
      } else {
        parts_.emplace_back(MainLine{context_.next_tag(), context_.moves(passage.tokens, &checked_)});
      }
    }
  }

  [[nodiscard]] std::optional<Diagram> diagram_of(const Position& position, const Ply& last) const {
    std::optional<Diagram> diagram = diagram_after(index_, last, position, context_);
    if (diagram && checked_.diagram && position.board() == checked_.diagram->board && !checked_.marks.empty())
      diagram->marks = checked_.marks;
    return diagram;
  }

  FigureNode& add_figure(std::optional<Diagram> diagram) {
    has_diagram_ = true;
    return std::get<FigureNode>(parts_.emplace_back(
        FigureNode{.tag = context_.next_tag(), .board = diagram_node(index_, std::move(diagram), context_)}));
  }

  void add_start(const Position& start) {
    FigureNode& figure = add_figure(diagram_of(start, {}));
    if (!item_.lead_in || item_.lead_in->moves.empty()) return;
    const Position& before = item_.lead_in->positions.end()[-2].position;
    const std::string move = write_number(before, context_.move_style) +
                             write_move(before, item_.lead_in->moves.back(), context_.move_style);
    figure.moves = context_.phrase_with_moves("position-after", {{move, {true}, true}});
  }

  /// It names the move that leads to it, since it may stand in the next column.
  void add_diagram(const ScoreToken& token) {
    FigureNode& figure = add_figure(diagram_of(*token.position, token.ply != nullptr ? *token.ply : Ply{}));
    if (next_number_) {
      const std::string number = std::to_string((*next_number_)++);
      figure.label = context_.numbered("diagram", number);
      figure.anchor = game_diagram_anchor(number);
    }
    if (!token.text.empty()) {
      figure.moves = context_.phrase_with_moves(token.depth == 0 ? "position-after" : "analysis-after",
                                                {{token.text, {token.depth == 0}, true}});
    }
    if (!token.named.caption.empty())
      figure.caption = context_.caption(context_.remark(token.named.caption, token.where, &checked_));
  }

  void add_table(std::span<const ScoreToken> tokens) {
    std::vector<MoveTable::Row> rows;
    const auto end_table = [&] {
      if (!rows.empty()) parts_.emplace_back(MoveTable{context_.next_tag(), std::exchange(rows, {})});
    };
    for (const ScoreToken& token : tokens) {
      if (token.kind != ScoreToken::Kind::Move) {
        end_table();
        parts_.emplace_back(GameResult{context_.next_tag(), context_.with_true_signs(token.text)});
        continue;
      }
      const Colour mover = ply_ % 2 == 0 ? Colour::White : Colour::Black;
      if (rows.empty() || mover == Colour::White) rows.push_back({ply_ / 2 + 1});
      rows.back().moves[mover] =
          token.prefix + context_.with_true_signs(token.text.substr(token.number_size));
      rows.back().steps[mover] = context_.step_of(token.ply);
      ++ply_;
    }
    end_table();
  }

  void add_note(const GamePassage& passage) {
    if (parts_.empty() || !std::holds_alternative<ProseNode>(parts_.back())) parts_.emplace_back(ProseNode{});
    Paragraphs& paragraphs = std::get<ProseNode>(parts_.back()).paragraphs;
    const bool has_moves = std::ranges::count(passage.tokens, ScoreToken::Kind::Move, &ScoreToken::kind) > 0;
    paragraphs.push_back(
        {context_.next_tag(), {}, passage.label, passage.depth, passage.continues, false, has_moves});
    for (Inline& part : context_.moves(passage.tokens, &checked_)) {
      if (part.starts_paragraph) {
        paragraphs.push_back({.tag = context_.next_tag(), .depth = passage.depth, .has_score = has_moves});
      } else {
        paragraphs.back().text.push_back(std::move(part));
      }
    }
  }

  ItemIndex index_{};
  const Item& item_;
  const CheckedItem& checked_;
  ContentContext& context_;
  std::optional<int> next_number_;
  int ply_ = 0;  ///< Of the next move in a table.
  std::vector<GamePart> parts_;
  bool has_diagram_ = false;
};

/// What a frame says where its moves are not listed: the remarks among them.
Text remarks_only(const Score& moves, const CheckedItem& checked, const ContentContext& context) {
  std::vector<ScoreToken> tokens = score_tokens(moves, context.move_style);
  std::erase_if(tokens, [](const ScoreToken& token) {
    return token.depth == 0 && token.kind == ScoreToken::Kind::Move;
  });
  return context.moves(tokens, &checked);
}

}  // namespace

GameNode game_head(ItemIndex item, std::string anchor, ContentContext& context) {
  return {game_heading(item, HeadingLevel::Subsection, std::move(anchor), context),
          item_anchor(item),
          players_of(item, context),
          context.paragraphs(context.checked.items[item].caption),
          {},
          context.document.items[item].floats};
}

GameNode game_node(ItemIndex item, std::string anchor, const std::optional<Board>& last_shown,
                   ContentContext& context) {
  GameNode game = game_head(item, std::move(anchor), context);
  game.replay = replay_of(item, context);
  game.parts = GamePartWriter(item, context).write(last_shown);
  context.steps.clear();
  return game;
}

MovieNode movie_node(ItemIndex item, std::string anchor, ContentContext& context) {
  const Item& written = context.document.items[item];
  const CheckedItem& checked = context.checked.items[item];
  MovieNode movie{game_heading(item, HeadingLevel::Section, std::move(anchor), context),
                  context.paragraphs(checked.caption)};
  if (!checked.source.empty() || !written.facts.empty()) movie.players = players_of(item, context);
  movie.replay = replay_of(item, context);
  for (std::size_t index = 0; index < checked.frames.size(); ++index) {
    const CheckedFrame& frame = checked.frames[index];
    movie.frames.push_back(
        {.tag = context.next_tag(),
         .board = diagram_node(item, frame_diagram(item, index, context), context),
         .label = std::to_string(index + 1),
         .moves = written.movie().lists_moves ? context.moves(frame.moves, &checked) : Text{},
         .caption = context.caption(frame.caption)});
    if (Text remarks = written.movie().lists_moves ? Text{} : remarks_only(frame.moves, checked, context);
        !remarks.empty())
      movie.frames.back().caption.push_back(std::move(remarks));
  }
  if (movie.frames.empty())
    movie.frames.push_back(
        {context.next_tag(), diagram_node(item, question_diagram(item, context), context)});
  movie.frames.front().anchor = item_anchor(item);
  context.steps.clear();
  return movie;
}

}  // namespace caxton
