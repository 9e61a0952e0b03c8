#include <utility>

#include "check/players.hpp"
#include "content/build/diagrams.hpp"
#include "content/build/items.hpp"

namespace caxton {
namespace {

Players players_of(ItemIndex index, ContentContext& context) {
  const Item& item = context.document.items[index];
  const Language language = context.document.language;
  Players players{.tag = context.next_tag(),
                  .sides = {{context.phrase("white-side"), context.phrase("black-side")}},
                  .occasion = context.text(occasion_of(item, context.checked.items[index], language))};
  if (const auto names = player_names(item, language); names.size() == 2)
    players.names = ByColour<std::string>{{names[0], names[1]}};
  return players;
}

/// Cuts a game's score into tables of moves, notes and diagrams.
class GameSplitter {
 public:
  GameSplitter(ItemIndex item, ContentContext& context)
      : index_(item),
        item_(context.document.items[item]),
        checked_(context.checked.items[item]),
        context_(context) {}

  std::vector<GamePart> split() && {
    if (checked_.game) add_score(*checked_.game);
    // The final position carries the stamp, or marks that no other diagram has shown.
    if (checked_.verdict == Verdict::Failed || (!has_diagram_ && !item_.marks.empty()))
      add_figure(question_diagram(index_, context_), {});
    return std::move(parts_);
  }

 private:
  void add_figure(std::optional<Diagram> diagram, std::vector<Text> caption) {
    parts_.emplace_back(FigureNode{.tag = context_.next_tag(),
                                   .board = diagram_node(index_, std::move(diagram), context_),
                                   .caption = std::move(caption)});
    has_diagram_ = true;
  }

  void add_diagram(const Position& position, const Ply& last, const Inline& last_written) {
    std::optional<Diagram> diagram = diagram_after(index_, last, position, context_);
    if (diagram && checked_.diagram && position.board() == checked_.diagram->board && !checked_.marks.empty())
      diagram->marks = checked_.marks;
    std::vector<Text> caption;
    if (!last_written.text.empty())
      caption.push_back(context_.phrase_with_moves("position-after", {last_written}));
    add_figure(std::move(diagram), std::move(caption));
  }

  void add_score(const Score& score) {
    using Kind = ScoreToken::Kind;
    Position position = score.start;
    if (position.board() != Position().board() && !has_kind(score.main.opening, Annotation::Kind::Diagram))
      add_diagram(position, {}, {});
    std::size_t ply = 0;
    for (const ScoreToken& token : score_tokens(score, context_.move_style)) {
      const bool main_move = token.kind == Kind::Move && token.depth == 0;
      const bool in_table = item_.layout == GameLayout::Columns && token.depth == 0 &&
                            (main_move || token.kind == Kind::Closing);
      if (token.kind == Kind::Diagram) {
        finish_rows();
        diagrams_.push_back(token);
      } else if (!in_table) {
        finish_rows();
        // A bracket stays with the moves that it closes, ahead of their diagram.
        if (!diagrams_.empty() && token.kind != Kind::CloseVariation) finish_notes();
        notes_.push_back(token);
      } else if (main_move) {
        finish_notes();
        add_to_rows(position, token.prefix + token.text.substr(token.number_size));
      } else {
        finish_rows();
        finish_notes();
        parts_.emplace_back(GameResult{context_.next_tag(), token.text});
      }
      if (main_move) position = position.after(score.main.plies[ply++].move);
    }
    finish_rows();
    finish_notes();
  }

  void add_to_rows(const Position& position, std::string move) {
    if (rows_.empty() || position.turn() == Colour::White) rows_.push_back({position.move_number()});
    rows_.back().moves[position.turn()] = std::move(move);
  }

  void finish_rows() {
    if (!rows_.empty()) parts_.emplace_back(MoveTable{context_.next_tag(), std::exchange(rows_, {})});
  }

  void finish_notes() {
    ProseNode prose;
    bool starts_paragraph = true;
    for (Inline& part : context_.moves(notes_, &checked_)) {
      if (part.text == line_break) {
        starts_paragraph = true;
        continue;
      }
      if (std::exchange(starts_paragraph, false)) prose.paragraphs.push_back({context_.next_tag()});
      prose.paragraphs.back().text.push_back(std::move(part));
    }
    if (!prose.paragraphs.empty()) parts_.emplace_back(std::move(prose));
    for (const ScoreToken& token : diagrams_)
      add_diagram(*token.position, token.ply != nullptr ? *token.ply : Ply{},
                  {token.text, {token.depth == 0}, true});
    notes_.clear();
    diagrams_.clear();
  }

  ItemIndex index_{};
  const Item& item_;
  const CheckedItem& checked_;
  ContentContext& context_;
  std::vector<GamePart> parts_;
  bool has_diagram_ = false;
  std::vector<MoveTable::Row> rows_;  ///< Not yet in `parts_`.
  std::vector<ScoreToken> notes_;     ///< The same. In a running game they hold the main line too.
  std::vector<ScoreToken> diagrams_;  ///< They follow `notes_`.
};

}  // namespace

GameNode game_node(ItemIndex item, std::string anchor, ContentContext& context) {
  const CheckedItem& checked = context.checked.items[item];
  return {context.heading(checked.title, HeadingLevel::Subsection, std::move(anchor)), item_anchor(item),
          players_of(item, context), context.paragraphs(checked.caption),
          GameSplitter(item, context).split()};
}

MovieNode movie_node(ItemIndex item, std::string anchor, ContentContext& context) {
  const CheckedItem& checked = context.checked.items[item];
  MovieNode movie{context.heading(checked.title, HeadingLevel::Section, std::move(anchor)),
                  context.paragraphs(checked.caption)};
  if (!checked.source.empty()) movie.players = players_of(item, context);
  for (const CheckedFrame& frame : checked.frames) {
    std::optional<Diagram> diagram =
        diagram_after(item, last_ply(frame.moves), final_position(frame.moves), context);
    if (&frame == &checked.frames.back() && diagram && !checked.marks.empty()) diagram->marks = checked.marks;
    movie.frames.push_back({.tag = context.next_tag(),
                            .board = diagram_node(item, std::move(diagram), context),
                            .label = std::to_string(movie.frames.size() + 1),
                            .moves = context.moves(frame.moves, &checked),
                            .caption = context.caption(frame.caption)});
  }
  if (movie.frames.empty())
    movie.frames.push_back(
        {context.next_tag(), diagram_node(item, question_diagram(item, context), context)});
  movie.frames.front().anchor = item_anchor(item);
  return movie;
}

}  // namespace caxton
