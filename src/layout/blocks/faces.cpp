#include "layout/blocks/faces.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "layout/blocks/cells.hpp"
#include "layout/grid/grid_plan.hpp"

namespace caxton {
namespace {

/// From this ratio of width to height, the words stand beside the board.
constexpr double side_by_side_ratio = 1.3;
constexpr double smallest_board_share = 0.4;
constexpr double board_step = 0.985;
/// Words that must shrink below this share of their size are reported.
constexpr double smallest_words = 0.7;

/// The words of a cell in this size, made smaller if they would not fit.
VBox fitted_words(const Cell& cell, Size size, const LayoutContext& context) {
  constexpr double step = 0.94;
  constexpr double least = 0.2;
  for (double scale = 1;; scale *= step) {
    Row row({&cell, 1}, {{1, size.width / scale}, 0, size.width}, context);
    VBox words = row.take_apart(context.style.exercises.line_height).second;
    if (words.height * scale > size.height && scale > least) continue;
    scale = std::min(scale, size.height / std::max(words.height, 1.0));
    if (scale < smallest_words) {
      context.diagnostics.warning(
          Code::Overflow, cell.board->origin,
          fmt::format(
              "this has too many words for one card or slide, and they are set at {:.0f}% of their size",
              100 * scale),
          "shorten them, or choose a grid of fewer cards");
    }
    VBox box;
    box.place(std::move(words), {}, scale);
    return box;
  }
}

/// A row holds a diagram to a share of the page, which a face may exceed.
LayoutContext context_of_face(Size size, LayoutContext context) {
  context.body.height = 2 * size.height;
  return context;
}

bool has_words_beside(const Cell& cell, Size size) {
  return size.width > side_by_side_ratio * size.height && !cell.board->is_needless;
}

RowShape face_shape(const Cell& cell, Size size, Points board) {
  return {{1, has_words_beside(cell, size) ? board : size.width}, 0, board};
}

/// The widest board that leaves room for the words of each cell. A few with many words do not count.
Points common_board_width(std::span<const Cell> cells, Size size, const LayoutContext& usual) {
  constexpr double odd_one_out = 0.8;
  const LayoutContext context = context_of_face(size, usual);
  std::vector<Points> widths;
  for (const Cell& cell : cells) {
    const bool beside = has_words_beside(cell, size);
    const Points widest = beside ? std::min(size.height * 1.2, size.width * 0.62) : size.width;
    Points width = widest;
    for (; width > smallest_board_share * widest; width *= board_step) {
      const RowHeights row = estimate_row({&cell, 1}, face_shape(cell, size, width), context);
      if ((beside ? row.diagram : row.total(context.style.exercises.line_height) + row_gap(context) / 2) <=
          size.height)
        break;
    }
    if (!cell.board->is_needless) widths.push_back(width);
  }
  std::ranges::sort(widths);
  return widths.empty() ? size.width
                        : *std::ranges::lower_bound(widths, odd_one_out * widths[widths.size() / 2]);
}

VBox set_face(const Cell& cell, Size size, Points widest_board, const LayoutContext& usual) {
  const LayoutContext context = context_of_face(size, usual);
  const Points gap = row_gap(context);
  const bool beside = has_words_beside(cell, size);
  const Points width = std::min(widest_board, common_board_width({&cell, 1}, size, context));
  VBox board = Row({&cell, 1}, face_shape(cell, size, width), context).take_apart(0).first;
  // A board of a fixed size must still leave room for the words under it.
  constexpr double tallest_board = 0.88;
  board = shrunk_to(std::move(board), width, beside ? size.height : tallest_board * (size.height - gap / 2));
  const Point words_at =
      beside ? Point{width + 1.5 * gap, 0} : Point{0, board.height > 0 ? board.height + gap / 2 : 0};
  VBox words = fitted_words(cell, {size.width - words_at.x, size.height - words_at.y}, context);
  // Words with no board over them stand a little above the middle.
  const Points sinkage = words_at.y == 0 ? 0.4 * (size.height - words.height) : 0;
  VBox face;
  face.place(std::move(board), {});
  face.place(std::move(words), words_at + Point{0, sinkage});
  return face;
}

/// It has no head or foot, and so may reach the bottom margin.
void add_bare_page(VBox page, PageFlow& flow, const LayoutContext& context) {
  flow.end_page();
  page.height = context.body.height;
  page.mark(Marker::Kind::Unnumbered, "");
  flow.add(galley_of(std::move(page)));
  flow.end_page();
}

Size bare_page_size(const LayoutContext& context) {
  const Template& style = context.style;
  const Points head = style.page.running == RunningPlace::Head ? style.paper.height - context.body.height : 0;
  return {context.body.width, std::max(context.body.height,
                                       style.paper.height - style.margins.top - style.margins.bottom - head)};
}

/// The cards of one sheet, in the middle of the paper so that fronts and backs meet.
class CardSheet {
 public:
  CardSheet(const Text& deck, bool is_back, bool is_left_page, const LayoutContext& context)
      : deck_(deck), is_back_(is_back), context_(context), grid_(grid_of(context)) {
    const Template& style = context.style;
    const Margins& margins = style.margins;
    const Points edge = std::max(margins.left, margins.right);
    card_ = {(style.paper.width - 2 * edge) / grid_.columns, bare_page_size(context).height / grid_.rows};
    left_ = edge - (margins.mirrored && is_left_page ? margins.right : margins.left);
    add_cut_marks();
  }

  [[nodiscard]] static Grid grid_of(const LayoutContext& context) {
    const ExerciseSettings& settings = context.style.exercises;
    return context.style.grid.value_or(
        Grid{settings.across, std::max(1, settings.most_on_page / settings.across)});
  }

  void add(std::span<const Cell> cells) {
    const Points padding = std::min(context_.style.exercises.gutter, card_.width / 8);
    const Points width = card_.width - 2 * padding;
    const VBox foot = deck_.empty() || is_back_ ? VBox{} : deck_foot(width);
    const Size inner{width, card_.height - 2 * padding - foot.height};
    const Points board = common_board_width(cells, inner, context_);
    for (int place = 0; place < std::ssize(cells); ++place) {
      const int column = is_back_ ? grid_.columns - 1 - place % grid_.columns : place % grid_.columns;
      const int row = place / grid_.columns;
      VBox face = set_face(cells[place], inner, board, context_);
      face.place(foot, {0, inner.height});
      sheet.place(std::move(face), {left_ + column * card_.width + padding, row * card_.height + padding});
    }
  }

  VBox sheet;

 private:
  [[nodiscard]] VBox deck_foot(Points width) const {
    constexpr double tallest_share = 0.2;
    Typography& type = context_.type;
    const Paragraph words(type.styled(deck_, TypeRole::Running));
    return shrunk_to(stacked(type.lines(words, TypeRole::Running,
                                        type.measure(TypeRole::Running, width, Alignment::Right))),
                     width, tallest_share * card_.height);
  }

  /// A tick outside each end of a cut, and a small cross where two cuts meet.
  void add_cut_marks() {
    constexpr Points thickness = 0.3;
    constexpr Points arm = 4;
    constexpr Points tick = 12;
    const Ink ink = context_.type.ink();
    for (int row = 0; row <= grid_.rows; ++row) {
      for (int column = 0; column <= grid_.columns; ++column) {
        const Point at{left_ + column * card_.width, row * card_.height};
        sheet.fill({at.x - (column == 0 ? tick : arm), at.y - thickness / 2,
                    at.x + (column == grid_.columns ? tick : arm), at.y + thickness / 2},
                   ink);
        sheet.fill({at.x - thickness / 2, at.y - (row == 0 ? tick : arm), at.x + thickness / 2,
                    at.y + (row == grid_.rows ? tick : arm)},
                   ink);
      }
    }
  }

  const Text& deck_;
  bool is_back_;
  const LayoutContext& context_;
  Grid grid_;
  Size card_;
  Points left_ = 0;
};

}  // namespace

void set_slides(std::span<const Cell> cells, PageFlow& flow, const LayoutContext& context) {
  for (const Cell& cell : cells)
    add_bare_page(set_face(cell, bare_page_size(context), context.body.width, context), flow, context);
}

void set_slides(const ExerciseGroup& group, PageFlow& flow, const LayoutContext& context) {
  for (const ExerciseNode& exercise : group.exercises) {
    std::vector<Cell> cells = exercise_cells({&exercise, 1}, context);
    if (!exercise.answers.empty()) {
      // With the same room round it, the board does not move from one slide to the next.
      cells.push_back(answer_cell(exercise, context));
      make_run(cells, context);
    }
    set_slides(cells, flow, context);
  }
}

void set_cards(const ExerciseGroup& group, PageFlow& flow, const LayoutContext& context) {
  assert(!group.exercises.empty());
  const Grid grid = CardSheet::grid_of(context);
  const auto on_sheet = static_cast<std::size_t>(grid.columns) * static_cast<std::size_t>(grid.rows);
  const bool has_backs = !group.exercises.front().answers.empty();
  flow.end_page();
  if (has_backs && flow.pages().size() % 2 == 0) flow.add_blank_page();
  for (std::span rest(group.exercises); !rest.empty(); rest = rest.subspan(std::min(on_sheet, rest.size()))) {
    const auto exercises = rest.first(std::min(on_sheet, rest.size()));
    CardSheet fronts(group.deck, false, flow.page_is_left(), context);
    fronts.add(exercise_cells(exercises, context));
    add_bare_page(std::move(fronts.sheet), flow, context);
    if (!has_backs) continue;
    CardSheet backs(group.deck, true, flow.page_is_left(), context);
    std::vector<Cell> answers;
    for (const ExerciseNode& exercise : exercises) answers.push_back(answer_cell(exercise, context));
    backs.add(answers);
    add_bare_page(std::move(backs.sheet), flow, context);
  }
}

}  // namespace caxton
