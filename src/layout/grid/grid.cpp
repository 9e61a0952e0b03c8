#include "layout/grid/grid.hpp"

#include <utility>

#include "layout/grid/grid_plan.hpp"

namespace caxton {
namespace {

/// How often a plan is tightened, where the text took more room than was forecast.
constexpr int most_tightenings = 3;
/// In a longer run, one page more is not worth setting it all again.
constexpr std::size_t most_cells_set_again = 60;
/// How far spare height may grow an answer line, and the gap between rows.
constexpr double tallest_line_share = 1.6;
constexpr double widest_gap_share = 5;

class GridSetter {
 public:
  GridSetter(GridMatter matter, bool ends_page, PageFlow& flow, const Edition& edition)
      : matter_(std::move(matter)),
        ends_page_(ends_page),
        flow_(flow),
        edition_(edition),
        gap_(row_gap(edition)) {}

  void set() {
    plan_ = plan_grid(matter_.cells, room(), edition_);
    if (matter_.plate && plan_.plate_columns == 0) {
      flow_.hold(galley_of(std::exchange(matter_.plate, nullptr)({edition_.body.width, 0})));
      plan_ = plan_grid(matter_.cells, room(), edition_);
    }
    set_rows_to_fit();
    if (ends_page_ && !edition_.style.grid) even_out(pages_, heights_, edition_);
    const Points pitch = line_pitch();
    for (const GridPage& page : pages_) {
      if (&page != pages_.data()) flow_.turn_page();
      if (page.spare >= 0) {
        pour_page(page, pitch);
      } else if (page.end > page.first) {
        pour_split_row(page.first);
      }
      release(page);
    }
  }

 private:
  [[nodiscard]] GridRoom room() const {
    return {flow_.room(gap_),
            flow_.room_on_new_page(gap_),
            matter_.tail.height + matter_.tail.space,
            !flow_.page_is_empty(),
            !ends_page_,
            static_cast<bool>(matter_.plate)};
  }

  void set_rows(const GridPlan& plan) {
    rows_.clear();
    heights_.clear();
    for (const auto cells : plan.rows_of(matter_.cells))
      heights_.push_back(rows_.emplace_back(cells, plan.shape, edition_).heights());
    pages_ = paginate(heights_, plan.most_rows, room(), edition_);
  }

  void set_rows_to_fit() {
    set_rows(plan_);
    if (matter_.cells.size() > most_cells_set_again) return;
    std::vector<RowHeights> forecast;
    for (const auto cells : plan_.rows_of(matter_.cells))
      forecast.push_back(forecast_row(cells, plan_.shape, edition_));
    const std::size_t planned = paginate(forecast, plan_.most_rows, room(), edition_).size();
    if (pages_.size() <= planned) return;
    for (int step = 1; step <= most_tightenings; ++step) {
      const GridPlan tighter = tightened(plan_, 0.025 * step * plan_.shape.diagram_width);
      set_rows(tighter);
      if (pages_.size() > planned) continue;
      plan_ = tighter;
      return;
    }
    set_rows(plan_);
  }

  /// The memory of a page's cells serves the next pages.
  void release(const GridPage& page) {
    const auto across = static_cast<std::size_t>(plan_.shape.columns.count);
    if (page.end == 0) return;
    const std::size_t end = std::min(page.end * across - plan_.plate_columns, matter_.cells.size());
    for (; released_ < end; ++released_) matter_.cells[released_] = {};
  }

  [[nodiscard]] int lines_on(const GridPage& page) const {
    int lines = 0;
    for (std::size_t row = page.first; row < page.end; ++row) lines += heights_[row].lines;
    return lines;
  }

  /// The same on every page, and as tall as the fullest allows.
  [[nodiscard]] Points line_pitch() const {
    const Points least = edition_.style.exercises.line_height;
    Points pitch = least * (ends_page_ || pages_.size() > 1 ? tallest_line_share : 1.2);
    for (const GridPage& page : pages_) {
      if (const int lines = lines_on(page); lines > 0)
        pitch = std::min(pitch, least + 0.7 * std::max(page.spare, 0.0) / lines);
    }
    return pitch;
  }

  Slab take_row(std::size_t row, Points pitch) {
    const RowShape& shape = plan_.shape;
    if (row == 0 && matter_.plate) {
      Slab slab = rows_[row].take_slab(pitch, static_cast<double>(plan_.plate_columns));
      const Size size{shape.columns.left_of(plan_.plate_columns) - shape.columns.gutter,
                      heights_[row].diagram};
      Slab whole;
      whole.place(shrunk_to(matter_.plate(size), size.width, slab.height), {shape.left, 0});
      whole.place(std::move(slab), {});
      return whole;
    }
    // A short row stands in the middle if it is the only one, or the odd one after pairs.
    const auto across = static_cast<std::size_t>(shape.columns.count);
    const bool centred = row + 1 == rows_.size() && (row == 0 || across == 2) && !matter_.plate;
    const auto empty = static_cast<double>(centred ? rows_.size() * across - matter_.cells.size() : 0);
    return rows_[row].take_slab(pitch, empty / 2);
  }

  void pour_page(const GridPage& page, Points pitch) {
    if (page.end == page.first) return;
    const bool last = page.end == rows_.size();
    const Points spare = page.spare - lines_on(page) * (pitch - edition_.style.exercises.line_height);
    const Points share = spare / static_cast<double>(page.end - page.first);
    const Points added =
        std::clamp(share - 0.01, 0.0, (last && !ends_page_ ? 0.6 : widest_gap_share - 1) * gap_);
    Galley galley;
    Galley footnotes;
    // A page that can hold no more rows has its spare height above them as well as below.
    const Points unused = spare - added * static_cast<double>(page.end - page.first) - gap_;
    const bool has_room =
        page.end - page.first < plan_.most_rows && spare > heights_[page.first].total(pitch);
    const bool full = !last || (ends_page_ && !has_room);
    if (page.first > 0 && full && unused > 0) galley.push_back({0.4 * unused});
    for (std::size_t row = page.first; row < page.end; ++row) {
      galley.push_back(take_row(row, pitch));
      galley.back().space = gap_ + (row == page.first ? std::min(added, 0.6 * gap_) : added);
      if (heights_[row].footnote > 0) footnotes.push_back(rows_[row].take_footnote());
    }
    if (last && matter_.tail.height > 0) galley.push_back(std::move(matter_.tail));
    flow_.pour(std::move(galley));
    if (footnotes.empty()) return;
    footnotes.push_back(rule(edition_.body.width, 0.4, edition_.type.ink()));
    Slab turned = upside_down(stacked(std::move(footnotes)), edition_.body.width);
    if (last && !ends_page_) {
      turned.space = gap_ - 1;
      flow_.pour(galley_of(std::move(turned)));
    } else {
      flow_.put_at_foot(std::move(turned));
    }
  }

  /// A row that no page can hold: its cells flow one after the other, as wide as the page allows.
  void pour_split_row(std::size_t row) {
    const Points width = edition_.body.width;
    if (row == 0 && matter_.plate) flow_.hold(galley_of(matter_.plate({width, 0})));
    const RowShape whole{{1, width}, 0, std::min(plan_.shape.diagram_width, edition_.body.height / 2)};
    const auto cells = plan_.rows_of(matter_.cells)[row];
    for (const Cell& cell : cells) {
      Row alone({&cell, 1}, whole, edition_);
      Galley galley;
      append(galley, alone.take_galley(0, edition_.style.exercises.line_height), 2 * gap_);
      if (alone.heights().footnote > 0) append(galley, galley_of(upside_down(alone.take_footnote(), width)));
      flow_.pour(std::move(galley));
    }
    if (row + 1 == rows_.size() && matter_.tail.height > 0) flow_.pour(galley_of(std::move(matter_.tail)));
  }

  GridMatter matter_;
  bool ends_page_;
  PageFlow& flow_;
  const Edition& edition_;
  Points gap_;
  GridPlan plan_;
  std::vector<Row> rows_;
  std::vector<RowHeights> heights_;
  std::vector<GridPage> pages_;
  std::size_t released_ = 0;
};

}  // namespace

void set_grid(GridMatter matter, bool ends_page, PageFlow& flow, const Edition& edition) {
  if (!matter.cells.empty()) GridSetter(std::move(matter), ends_page, flow, edition).set();
}

}  // namespace caxton
