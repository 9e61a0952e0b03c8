#include "layout/blocks/game.hpp"

#include "base/overloaded.hpp"
#include "layout/blocks/cells.hpp"
#include "layout/blocks/column_figures.hpp"
#include "layout/blocks/running_text.hpp"

namespace caxton {
namespace {

// In sizes of the text's type. A score is one column of move numbers with White's and Black's moves.
constexpr double narrowest_score = 11.5;
constexpr double widest_score = 13;
constexpr double move_number_width = 1.5;
constexpr double before_white_move = 0.55;
constexpr double before_black_move = 0.45;
// In lines of running text.
constexpr double above_players = 0.2;
constexpr double between_game_parts = 0.4;
constexpr double below_game_diagram = 0.8;
constexpr double between_move_tables = 0.5;
/// Moves are set in two scores side by side from this many rows, and so many rows are kept together.
constexpr std::size_t rows_for_two_scores = 6;
constexpr std::size_t rows_in_a_table = 24;

class GameSetter {
 public:
  GameSetter(Points width, const LayoutContext& context)
      : width_(width), context_(context), type_(context.type) {}

  Galley set(const GameNode& game) && {
    add_heads(game);
    for (const GamePart& part : game.parts) {
      std::visit(Overloaded{[&](const MoveTable& table) { add(tagged(set_table(table.rows), table.tag)); },
                            [&](const ProseNode& notes) { add_prose(notes.paragraphs); },
                            [&](const FigureNode& figure) { add_figure(figure); },
                            [&](const GameResult& result) { add_result(result); }},
                 part);
    }
    if (galley_.empty()) galley_.push_back({1});
    galley_.front().mark(Marker::Kind::Anchor, game.anchor);
    galley_.front().mark(Marker::Kind::Anchor, game.heading.anchor);
    galley_.back().keep_with_next = false;
    return std::move(galley_);
  }

 private:
  void add(Galley galley) {
    append(galley_, std::move(galley), space_, space_ / 2);
    space_ = between_game_parts * context_.line();
  }

  void add_to_last_move(Galley galley) {
    if (!galley_.empty()) galley_.back().keep_with_next = true;
    add(std::move(galley));
  }

  Galley centred(const Text& text, TypeRole role, Emphasis emphasis, Tag tag) {
    return tagged(kept_together(type_.centred_lines(type_.styled(text, role, emphasis), role, width_)), tag);
  }

  void add_heads(const GameNode& game) {
    const Players& players = game.players;
    Galley heads = centred(game.heading.text, TypeRole::Subheading, {}, game.heading.tag);
    append(heads, centred({{players.pairing()}}, TypeRole::Text, in_bold, players.tag),
           above_players * context_.line());
    append(heads, centred(players.occasion, TypeRole::Text, in_italic, players.tag));
    add(std::move(heads));
    add_prose(game.caption);
  }

  void add_prose(const Paragraphs& paragraphs) {
    add(set_prose(paragraphs, TypeRole::Text, TextPlace::Starts, width_, context_));
  }

  void add_figure(const FigureNode& figure) {
    const Cell cell = position_cell(figure, context_);
    add_to_last_move(set_in_column({&cell, 1}, width_, context_));
    space_ = below_game_diagram * context_.line();
  }

  void add_result(const GameResult& result) {
    add_to_last_move(centred({{result.text}}, TypeRole::Text, in_bold, result.tag));
  }

  VBox set_row(const MoveTable::Row& row, Points width) {
    const Points size = type_[TypeRole::Text].size;
    const Points baseline = type_.ascent(TypeRole::Text);
    const Points number_width = std::min(move_number_width * size, width / 6);
    const Points move_width = (width - number_width) / 2;
    const Points room = move_width - before_black_move * size;
    const auto bold = [&](const std::string& text) {
      return RichText{type_.move(text, TypeRole::Text, in_bold)};
    };
    VBox box{context_.line()};
    put_text(box, bold(std::to_string(row.number)), {number_width, baseline}, number_width, Alignment::Right);
    const std::string& white = row.moves[Colour::White];
    put_text(box, bold(white.empty() ? "…" : white), {number_width + before_white_move * size, baseline},
             room);
    put_text(box, bold(row.moves[Colour::Black]),
             {number_width + move_width + before_black_move * size, baseline}, room);
    return box;
  }

  /// One score can be cut between any rows but its first and last two; two side by side only between tables.
  Galley set_table(std::span<const MoveTable::Row> rest) {
    const Points size = type_[TypeRole::Text].size;
    const bool two = rest.size() >= rows_for_two_scores && width_ >= 2 * narrowest_score * size;
    const Points each = std::min(widest_score * size, two ? width_ / 2 : width_);
    const Points left = (width_ - (two ? 2 : 1) * each) / 2;
    Galley galley;
    while (!rest.empty()) {
      const std::size_t in_table =
          rest.size() < rows_in_a_table + rows_for_two_scores ? rest.size() : rows_in_a_table;
      const auto table = rest.first(two ? in_table : 1);
      const std::size_t half = (table.size() + 1) / 2;
      VBox& box =
          galley.emplace_back(VBox{0, two && !galley.empty() ? between_move_tables * context_.line() : 0});
      for (std::size_t row = 0; row < table.size(); ++row)
        box.place(set_row(table[row], each),
                  {left + (row < half ? 0 : each), static_cast<Points>(row % half) * context_.line()});
      rest = rest.subspan(table.size());
      box.keep_with_next = !two && !rest.empty() && (galley.size() == 1 || rest.size() == 1);
    }
    return galley;
  }

  Points width_;
  const LayoutContext& context_;
  Typography& type_;
  Galley galley_;
  Points space_ = 0;  ///< Above what comes next.
};

}  // namespace

Galley set_game(const GameNode& game, Points width, const LayoutContext& context) {
  return GameSetter(width, context).set(game);
}

}  // namespace caxton
