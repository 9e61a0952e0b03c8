#include "layout/flow/page_flow.hpp"

#include <fmt/format.h>

#include <utility>

namespace caxton {
namespace {

constexpr Points flow_tolerance = 0.01;
/// Columns that go on overleaf do not start in less room than this.
constexpr Points least_column_height = 44;
/// Shares of the page's height: of heads that wait, and of slabs that are kept together.
constexpr double tallest_held = 0.45;
constexpr double tallest_kept = 0.7;

/// Where each column ends if each takes all that fits. Only columns that take something are listed.
std::vector<std::size_t> column_ends(std::span<const Slab> slabs, int columns, Points height) {
  std::vector<std::size_t> ends;
  std::size_t first = 0;
  while (first < slabs.size() && ends.size() < static_cast<std::size_t>(columns)) {
    std::size_t end = first;
    Points used = -slabs[first].space;
    for (std::size_t next = first; next < slabs.size(); ++next) {
      used += slabs[next].space + slabs[next].height;
      if (used > height + flow_tolerance) break;
      if (!slabs[next].keep || next + 1 == slabs.size()) end = next + 1;
    }
    if (end == first) break;
    ends.push_back(end);
    first = end;
  }
  return ends;
}

std::size_t slabs_taken(std::span<const Slab> slabs, int columns, Points height) {
  const auto ends = column_ends(slabs, columns, height);
  return ends.empty() ? 0 : ends.back();
}

/// Where the columns end at the least height at which they take all of `slabs`, as they do at `height`.
std::vector<std::size_t> level_column_ends(std::span<const Slab> slabs, int columns, Points height) {
  for (Points too_low = 0; columns > 1 && height - too_low > 0.5;) {
    const Points middle = (too_low + height) / 2;
    (slabs_taken(slabs, columns, middle) == slabs.size() ? height : too_low) = middle;
  }
  return column_ends(slabs, columns, height);
}

/// Makes a figure a little smaller wherever that keeps it from leaving a hole at the foot of a column.
void squeeze_figures(std::span<Slab> slabs, int columns, Points height) {
  for (int column = 0; column < columns && !slabs.empty(); ++column) {
    std::size_t next = slabs_taken(slabs, 1, height);
    while (next + 1 < slabs.size() && slabs[next].keep) ++next;
    if (next < slabs.size() && slabs[next].lowered) {
      if (auto lower = slabs[next].lowered(height_of(slabs.first(next + 1)) - height)) {
        slabs[next].height = lower->height;
        slabs[next].items = std::move(lower->items);
        slabs[next].lowered = nullptr;
      }
    }
    slabs = slabs.subspan(slabs_taken(slabs, 1, height));
  }
}

Points stretch_of(std::span<const Slab> column) {
  Points stretch = 0;
  for (const Slab& slab : column.subspan(1)) stretch += slab.stretch;
  return stretch;
}

}  // namespace

Columns Columns::across(Points total, int wanted, Points gutter, Points narrowest) {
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
  return galley.empty() || slabs_taken(galley, columns.count, room(galley.front().space)) == galley.size();
}

void PageFlow::hold(Galley heads) {
  append(held_, std::move(heads));
  if (height_of(held_) > tallest_held * body_.height) pour(std::exchange(held_, {}));
}

void PageFlow::place_held() {
  for (Slab& slab : std::exchange(held_, {})) pages_.back().stack(std::move(slab));
}

void PageFlow::make_pourable(Galley& galley) {
  // The last line of a list never goes on by itself.
  if (galley.size() > 1 && galley.back().height < least_column_height) galley[galley.size() - 2].keep = true;
  Points together = 0;
  for (std::size_t index = 0; index < galley.size(); ++index) {
    Slab& slab = galley[index];
    if (slab.height > body_.height + flow_tolerance) {
      diagnostics_.warning(Code::Overflow, slab.origin,
                           fmt::format("this is too tall for the page, and is set at {:.0f}% of its size",
                                       100 * body_.height / slab.height),
                           "shorten it, or choose larger paper or smaller type");
      slab = shrunk_to(std::move(slab), body_.width, body_.height);
    }
    const bool follows = index > 0 && galley[index - 1].keep;
    together = slab.height + (follows ? together + slab.space : 0);
    // One large slab may fill the page with its heads, but a long run is cut well before that.
    if (follows && together > (slab.height > 0.3 * body_.height ? 1 : tallest_kept) * body_.height) {
      galley[index - 1].keep = false;
      together = slab.height;
    }
  }
}

void PageFlow::pour(Galley galley, const Columns& columns) {
  make_pourable(galley);
  for (std::span<Slab> rest = galley; !rest.empty();) {
    const Points height = room(rest.front().space);
    std::size_t taken = slabs_taken(rest, columns.count, height);
    if (taken < rest.size()) {
      squeeze_figures(rest, columns.count, height);
      taken = slabs_taken(rest, columns.count, height);
    }
    if (taken == 0 || (taken < rest.size() && height < least_column_height && !page_is_empty())) {
      if (page_is_empty()) place_held();
      turn_page();
      continue;
    }
    place_columns(rest, level_column_ends(rest.first(taken), columns.count, height), columns,
                  taken < rest.size());
    rest = rest.subspan(taken);
    if (!rest.empty()) turn_page();
  }
}

void PageFlow::place_columns(std::span<Slab> slabs, std::span<const std::size_t> ends, const Columns& columns,
                             bool fills_page) {
  const Points top = top_for(slabs.front().space);
  place_held();
  const auto column_at = [&](std::size_t index) {
    const std::size_t first = index == 0 ? 0 : ends[index - 1];
    return slabs.subspan(first, ends[index] - first);
  };
  Points tallest = 0;
  Points reach = body_.height;  // That all columns can stretch to.
  for (std::size_t index = 0; index < ends.size(); ++index) {
    tallest = std::max(tallest, height_of(column_at(index)));
    reach = std::min(reach, height_of(column_at(index)) + stretch_of(column_at(index)));
  }
  // One figure by itself stands in the middle of the page.
  const bool lone_figure = slabs.size() == 1 && slabs.front().height > 2 * least_column_height;
  const Points left = lone_figure ? (body_.width - columns.width) / 2 : 0;
  const Points level = fills_page && reach >= body_.height - top ? body_.height - top : tallest;
  for (std::size_t index = 0; index < ends.size(); ++index) {
    const std::span<Slab> column = column_at(index);
    const Points slack = level - height_of(column);
    const Points stretch = stretch_of(column);
    const double share = slack > 0 && slack <= stretch ? slack / stretch : 0;
    Points y = top;
    for (Slab& slab : column) {
      if (&slab != column.data()) y += slab.space + share * slab.stretch;
      const Point at{left + columns.left_of(index), y};
      y += slab.height;
      pages_.back().place(std::move(slab), at);
    }
  }
}

void PageFlow::put_at_foot(Slab slab) {
  const Points top = body_.height - slab.height;
  pages_.back().place(std::move(slab), {0, top});
}

void PageFlow::turn_page() {
  if (!page_is_empty()) pages_.emplace_back();
}

void PageFlow::end_page() {
  pour(std::exchange(held_, {}));
  turn_page();
}

Galley PageFlow::finish() && {
  end_page();
  if (pages_.size() > 1) pages_.pop_back();
  return std::move(pages_);
}

}  // namespace caxton
