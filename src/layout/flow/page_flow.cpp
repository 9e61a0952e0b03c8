#include "layout/flow/page_flow.hpp"

#include <fmt/format.h>

#include <cassert>
#include <utility>

namespace caxton {
namespace {

/// Columns that go on overleaf do not start in less room than this.
constexpr Points least_column_height = 44;
/// Shares of the page's height: of headings that wait, of boxes that are kept together, and of a large box.
constexpr double tallest_held = 0.45;
constexpr double tallest_kept = 0.7;
constexpr double large_box = 0.3;
constexpr Points balancing_precision = 0.5;

/// Where each column ends if each takes all that fits. Only columns that take something are listed.
std::vector<std::size_t> column_ends(std::span<const VBox> boxes, int columns, Points height) {
  std::vector<std::size_t> ends;
  std::size_t first = 0;
  while (first < boxes.size() && ends.size() < static_cast<std::size_t>(columns)) {
    std::size_t end = first;
    Points used = -boxes[first].space;
    for (std::size_t next = first; next < boxes.size(); ++next) {
      used += boxes[next].space + boxes[next].height;
      if (used > height + length_tolerance) break;
      if (!boxes[next].keep_with_next || next + 1 == boxes.size()) end = next + 1;
    }
    if (end == first) break;
    ends.push_back(end);
    first = end;
  }
  return ends;
}

std::size_t boxes_taken(std::span<const VBox> boxes, int columns, Points height) {
  const auto ends = column_ends(boxes, columns, height);
  return ends.empty() ? 0 : ends.back();
}

/// Column balancing: bisects for the least height at which the columns take all of `boxes`, as they do at
/// `height`, and gives their ends.
std::vector<std::size_t> balanced_column_ends(std::span<const VBox> boxes, int columns, Points height) {
  for (Points too_low = 0; columns > 1 && height - too_low > balancing_precision;) {
    const Points middle = (too_low + height) / 2;
    (boxes_taken(boxes, columns, middle) == boxes.size() ? height : too_low) = middle;
  }
  return column_ends(boxes, columns, height);
}

/// Makes a figure a little smaller wherever that keeps it from leaving a hole at the foot of a column.
void shrink_figures(std::span<VBox> boxes, int columns, Points height) {
  for (int column = 0; column < columns && !boxes.empty(); ++column) {
    std::size_t next = boxes_taken(boxes, 1, height);
    while (next + 1 < boxes.size() && boxes[next].keep_with_next) ++next;
    if (next < boxes.size() && boxes[next].shrink) {
      if (auto smaller = boxes[next].shrink(height_of(boxes.first(next + 1)) - height)) {
        boxes[next].height = smaller->height;
        boxes[next].items = std::move(smaller->items);
        boxes[next].shrink = nullptr;
      }
    }
    boxes = boxes.subspan(boxes_taken(boxes, 1, height));
  }
}

Points stretch_of(std::span<const VBox> column) {
  Points stretch = 0;
  for (const VBox& box : column.subspan(1)) stretch += box.stretch;
  return stretch;
}

}  // namespace

Columns Columns::across(Points total, int wanted, Points gutter, Points narrowest) {
  assert(wanted >= 1);
  const auto width = [&] { return (total - gutter * (wanted - 1)) / wanted; };
  while (wanted > 1 && width() < narrowest) --wanted;
  return {wanted, width(), gutter};
}

Points PageFlow::top_for(Points space) const {
  Points top = pages_.back().height;
  if (!held_.empty()) top += (top > 0 ? held_.front().space : 0) + height_of(held_);
  return top > 0 ? top + space : 0;
}

Points PageFlow::room(Points space) const { return body_.height - top_for(space); }

Points PageFlow::room_on_new_page(Points space) const {
  return body_.height - (held_.empty() ? 0 : height_of(held_) + space);
}

bool PageFlow::fits(const Galley& galley, const Columns& columns) const {
  return galley.empty() || boxes_taken(galley, columns.count, room(galley.front().space)) == galley.size();
}

void PageFlow::hold(Galley headings) {
  append(held_, std::move(headings));
  if (height_of(held_) > tallest_held * body_.height) add(std::exchange(held_, {}));
}

void PageFlow::place_held() {
  for (VBox& box : std::exchange(held_, {})) pages_.back().stack(std::move(box));
}

void PageFlow::make_breakable(Galley& galley) {
  // The last line of a list never goes on by itself.
  if (galley.size() > 1 && galley.back().height < least_column_height)
    galley[galley.size() - 2].keep_with_next = true;
  Points together = 0;
  for (std::size_t index = 0; index < galley.size(); ++index) {
    VBox& box = galley[index];
    if (box.height > body_.height + length_tolerance) {
      diagnostics_.warning(Code::Overflow, box.origin,
                           fmt::format("this is too tall for the page, and is set at {:.0f}% of its size",
                                       100 * body_.height / box.height),
                           "shorten it, or choose larger paper or smaller type");
      box = shrunk_to(std::move(box), body_.width, body_.height);
    }
    const bool follows = index > 0 && galley[index - 1].keep_with_next;
    together = box.height + (follows ? together + box.space : 0);
    // One large box may fill the page with its headings, but a long run is cut well before that.
    if (follows && together > (box.height > large_box * body_.height ? 1 : tallest_kept) * body_.height) {
      galley[index - 1].keep_with_next = false;
      together = box.height;
    }
  }
}

void PageFlow::add(Galley galley, const Columns& columns) {
  make_breakable(galley);
  for (std::span<VBox> rest = galley; !rest.empty();) {
    const Points height = room(rest.front().space);
    std::size_t taken = boxes_taken(rest, columns.count, height);
    if (taken < rest.size()) {
      shrink_figures(rest, columns.count, height);
      taken = boxes_taken(rest, columns.count, height);
    }
    if (taken == 0 || (taken < rest.size() && height < least_column_height && !page_is_empty())) {
      if (page_is_empty()) place_held();
      turn_page();
      continue;
    }
    place_columns(rest, balanced_column_ends(rest.first(taken), columns.count, height), columns,
                  taken < rest.size());
    rest = rest.subspan(taken);
    if (!rest.empty()) turn_page();
  }
}

void PageFlow::place_columns(std::span<VBox> boxes, std::span<const std::size_t> ends, const Columns& columns,
                             bool fills_page) {
  assert(!ends.empty() && ends.size() <= static_cast<std::size_t>(columns.count));
  const Points top = top_for(boxes.front().space);
  place_held();
  const auto column_at = [&](std::size_t index) {
    const std::size_t first = index == 0 ? 0 : ends[index - 1];
    return boxes.subspan(first, ends[index] - first);
  };
  Points tallest = 0;
  Points reach = body_.height;  // That all columns can stretch to.
  for (std::size_t index = 0; index < ends.size(); ++index) {
    tallest = std::max(tallest, height_of(column_at(index)));
    reach = std::min(reach, height_of(column_at(index)) + stretch_of(column_at(index)));
  }
  // One figure by itself stands in the middle of the page.
  const bool lone_figure = boxes.size() == 1 && boxes.front().height > 2 * least_column_height;
  const Points left = lone_figure ? (body_.width - columns.width) / 2 : 0;
  const Points level = fills_page && reach >= body_.height - top ? body_.height - top : tallest;
  for (std::size_t index = 0; index < ends.size(); ++index) {
    const std::span<VBox> column = column_at(index);
    const Points slack = level - height_of(column);
    const Points stretch = stretch_of(column);
    const double share = slack > 0 && slack <= stretch ? slack / stretch : 0;
    Points y = top;
    for (VBox& box : column) {
      if (&box != column.data()) y += box.space + share * box.stretch;
      const Point at{left + columns.left_of(index), y};
      y += box.height;
      pages_.back().place(std::move(box), at);
    }
  }
}

void PageFlow::put_at_foot(VBox box) {
  const Points top = body_.height - box.height;
  pages_.back().place(std::move(box), {0, top});
}

void PageFlow::turn_page() {
  if (!page_is_empty()) pages_.emplace_back();
}

void PageFlow::end_page() {
  add(std::exchange(held_, {}));
  turn_page();
}

Galley PageFlow::finish() && {
  end_page();
  if (pages_.size() > 1) pages_.pop_back();
  return std::move(pages_);
}

}  // namespace caxton
