#include "layout/blocks/game.hpp"

#include "check/players.hpp"
#include "layout/blocks/column_figures.hpp"
#include "layout/blocks/running_text.hpp"

namespace caxton {
namespace {

/// In sizes of the text's type: one column of move numbers with White's and Black's moves.
constexpr double narrowest_score = 11.5;
constexpr double widest_score = 13;
/// A stretch of moves is set in four columns from this many rows, and so many are kept together.
constexpr std::size_t rows_for_four_columns = 6;
constexpr std::size_t rows_in_a_table = 24;

/// A move number with White's and Black's moves. One that is empty stands before or after a note.
struct ScoreRow {
  int number = 0;
  ByColour<std::string> moves;
};

/// Cuts the text where a remark starts a new paragraph.
std::vector<RichText> paragraphs_of(RichText text) {
  std::vector<RichText> paragraphs(1);
  for (StyledText& part : text) {
    if (part.text == line_separator) {
      paragraphs.emplace_back();
    } else {
      paragraphs.back() += std::move(part);
    }
  }
  return paragraphs;
}

class GameSetter {
 public:
  GameSetter(std::size_t item, Points width, const Edition& edition)
      : index_(item),
        item_(edition.document.items[item]),
        checked_(edition.checked.items[item]),
        width_(width),
        edition_(edition),
        type_(edition.type) {}

  Galley set() && {
    add_heads();
    if (checked_.game) add_score(*checked_.game);
    if (checked_.verdict == Verdict::Failed || (!has_diagram_ && !item_.marks.empty())) {
      Cell cell = cell_for(index_, edition_);
      cell.markers.clear();
      add_cell(cell);
    }
    if (galley_.empty()) galley_.push_back({1});
    galley_.front().mark(Marker::Kind::Anchor, item_anchor(index_));
    galley_.back().keep = false;
    return std::move(galley_);
  }

 private:
  void add(Galley galley) {
    append(galley_, std::move(galley), space_, space_ / 2);
    space_ = 0.4 * edition_.line();
  }

  Galley centred(RichText text, TypeRole role) {
    return kept(
        type_.lines(Paragraph(std::move(text)), role, type_.measure(role, width_, Alignment::Centre)));
  }

  void add_heads() {
    Galley heads = centred(type_.prose(checked_.title, TypeRole::Subheading), TypeRole::Subheading);
    if (const auto names = player_names(item_, type_.language()); names.size() == 2)
      append(heads,
             centred({type_.text(names[0] + " – " + names[1], TypeRole::Text, in_bold)}, TypeRole::Text),
             0.2 * edition_.line());
    append(heads,
           centred(type_.prose(occasion_of(item_, checked_, type_.language()), TypeRole::Text, in_italic),
                   TypeRole::Text));
    add(std::move(heads));
    add(set_prose(checked_.caption, TypeRole::Text, TextPlace::Starts, width_, edition_));
  }

  void add_cell(const Cell& cell) {
    // A diagram stays with the move that it shows.
    if (!galley_.empty()) galley_.back().keep = true;
    add(set_in_column({&cell, 1}, width_, edition_));
    space_ = 0.8 * edition_.line();
    has_diagram_ = true;
  }

  void add_diagram(const Position& position, const Ply& last, const std::string& last_written,
                   bool main_line = true) {
    Cell cell = cell_at(index_, position, last, edition_);
    if (cell.diagram && checked_.diagram && position.board() == checked_.diagram->board &&
        !checked_.marks.empty())
      cell.diagram->marks = checked_.marks;
    if (!last_written.empty())
      add_text(cell.below,
               type_.phrase_with_moves("position-after",
                                       {type_.move(last_written, TypeRole::Caption, {main_line})},
                                       TypeRole::Caption),
               0, Alignment::Centre);
    add_cell(cell);
  }

  void add_score(const Score& score) {
    using Kind = ScoreToken::Kind;
    Position position = score.start;
    if (position.board() != Position().board() && !has_kind(score.main.opening, Annotation::Kind::Diagram))
      add_diagram(position, {}, "");
    std::size_t ply = 0;
    for (const ScoreToken& token : score_tokens(score, type_.move_style())) {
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
        if (!galley_.empty()) galley_.back().keep = true;
        add(centred({type_.text(token.text, TypeRole::Text, in_bold)}, TypeRole::Text));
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

  void finish_notes() {
    Galley galley;
    for (RichText& paragraph : paragraphs_of(type_.moves(notes_, TypeRole::Text, in_bold, &checked_)))
      append(galley,
             set_paragraph(std::move(paragraph), TypeRole::Text,
                           galley.empty() ? TextPlace::Starts : TextPlace::Continues, width_, edition_));
    if (!galley.empty()) add(std::move(galley));
    for (const ScoreToken& token : diagrams_)
      add_diagram(*token.position, token.ply != nullptr ? *token.ply : Ply{}, token.text, token.depth == 0);
    notes_.clear();
    diagrams_.clear();
  }

  Slab set_row(const ScoreRow& row, Points width) {
    const Points size = type_[TypeRole::Text].size;
    const Points baseline = type_.ascent(TypeRole::Text);
    const Points number_width = std::min(1.5 * size, width / 6);
    const Points move_width = (width - number_width) / 2;
    const auto bold = [&](const std::string& text) {
      return RichText{type_.move(text, TypeRole::Text, in_bold)};
    };
    Slab slab{edition_.line()};
    put_text(slab, bold(std::to_string(row.number)), {number_width, baseline}, number_width,
             Alignment::Right);
    const std::string& white = row.moves[Colour::White];
    put_text(slab, bold(white.empty() ? "…" : white), {number_width + 0.55 * size, baseline},
             move_width - 0.45 * size);
    put_text(slab, bold(row.moves[Colour::Black]), {number_width + move_width + 0.45 * size, baseline},
             move_width - 0.45 * size);
    return slab;
  }

  void finish_rows() {
    if (rows_.empty()) return;
    const Points size = type_[TypeRole::Text].size;
    const bool four = rows_.size() >= rows_for_four_columns && width_ >= 2 * narrowest_score * size;
    const Points each = std::min(widest_score * size, four ? width_ / 2 : width_);
    const Points left = (width_ - (four ? 2 : 1) * each) / 2;
    Galley galley;
    for (std::span<const ScoreRow> rest = rows_; !rest.empty();) {
      const auto table =
          rest.first(!four                                                   ? 1
                     : rest.size() < rows_in_a_table + rows_for_four_columns ? rest.size()
                                                                             : rows_in_a_table);
      const std::size_t half = four ? (table.size() + 1) / 2 : 1;
      Slab& slab = galley.emplace_back(Slab{0, four && !galley.empty() ? 0.5 * edition_.line() : 0});
      for (std::size_t row = 0; row < table.size(); ++row)
        slab.place(set_row(table[row], each),
                   {left + (row < half ? 0 : each), static_cast<Points>(row % half) * edition_.line()});
      rest = rest.subspan(table.size());
      slab.keep = !four && !rest.empty() && (galley.size() == 1 || rest.size() == 1);
    }
    add(std::move(galley));
    rows_.clear();
  }

  std::size_t index_;
  const Item& item_;
  const CheckedItem& checked_;
  Points width_;
  const Edition& edition_;
  Typography& type_;
  Galley galley_;
  Points space_ = 0;  ///< Above what comes next.
  bool has_diagram_ = false;
  std::vector<ScoreRow> rows_;        ///< Not yet set.
  std::vector<ScoreToken> notes_;     ///< The same. In a running game they hold the main line too.
  std::vector<ScoreToken> diagrams_;  ///< They follow `notes_`.
};

}  // namespace

Galley set_game(std::size_t item, Points width, const Edition& edition) {
  return GameSetter(item, width, edition).set();
}

}  // namespace caxton
