/// Breaks galleys into columns and pages: first fit, and then the columns of each page are balanced.
#pragma once

#include "base/diagnostic.hpp"
#include "layout/flow/vbox.hpp"

namespace caxton {

/// Equal columns across some width.
struct Columns {
  int count = 1;
  Points width = 0;  ///< Of each.
  Points gutter = 0;

  /// As many of `wanted` as leave each at least `narrowest` wide.
  static Columns across(Points total, int wanted, Points gutter, Points narrowest = 0);
  [[nodiscard]] Points left_of(std::size_t column) const {
    return static_cast<Points>(column) * (width + gutter);
  }
};

class PageFlow {
 public:
  /// `body` is the part of a page between its margins and its running head and foot.
  PageFlow(Size body, Diagnostics& diagnostics) : body_(body), diagnostics_(diagnostics), pages_(1) {}

  [[nodiscard]] Size body() const { return body_; }
  [[nodiscard]] bool page_is_empty() const { return pages_.back().height == 0; }
  /// The height that is free on this page, and on a new one, for what has `space` above it.
  [[nodiscard]] Points room(Points space) const;
  [[nodiscard]] Points room_on_new_page(Points space) const;

  /// Whether all of it would go on this page.
  [[nodiscard]] bool fits(const Galley& galley, const Columns& columns) const;

  /// Headings as wide as the page. They wait, and go on the page where the next galley starts.
  void hold(Galley headings);
  /// Fills as many pages as it takes, with the columns of each as level as they can be. A box that is
  /// taller than a page is scaled down, and reported as `overflow`.
  void add(Galley galley, const Columns& columns);
  void add(Galley galley) { add(std::move(galley), {1, body_.width}); }
  /// At the bottom of this page, where the caller has left room for it.
  void put_at_foot(VBox box);
  /// Goes on to a new page, unless this one is empty. Held headings go along.
  void turn_page();
  /// The same, but held headings stay behind.
  void end_page();

  /// So far. Each is one box.
  [[nodiscard]] const Galley& pages() const { return pages_; }
  [[nodiscard]] Galley finish() &&;

 private:
  [[nodiscard]] Points top_for(Points space) const;
  void place_held();
  void make_breakable(Galley& galley);
  void place_columns(std::span<VBox> boxes, std::span<const std::size_t> ends, const Columns& columns,
                     bool fills_page);

  Size body_;
  Diagnostics& diagnostics_;
  Galley pages_;
  Galley held_;
};

}  // namespace caxton
