#include "layout/flow/slab.hpp"

#include <cmath>

namespace caxton {

void Slab::place(Slab other, Point at, double scale) {
  if (other.items.size() == 1 && scale == 1) {
    move_by(items.emplace_back(std::move(other.items.front())), at);
  } else if (!other.items.empty()) {
    Group group = grouped(std::move(other.items), at);
    group.scale = scale;
    items.emplace_back(std::move(group));
  }
  for (Marker& marker : other.markers) mark(marker.kind, std::move(marker.name), at + marker.at * scale);
  height = std::max(height, at.y + other.height * scale);
  if (origin.source == nullptr) origin = other.origin;
}

void Slab::stack(Slab other, Points left) {
  const Points top = height > 0 ? height + other.space : 0;
  place(std::move(other), {left, top});
}

void Slab::fill(Rect area, Ink ink) {
  Shape shape{{}, ink};
  shape.path.rectangle(area);
  items.emplace_back(std::move(shape));
}

void Slab::frame(Rect area, Points thickness, Ink ink) {
  Shape shape{{}, std::nullopt, Stroke{ink, thickness}};
  shape.path.rectangle(area.grown(-thickness / 2));
  items.emplace_back(std::move(shape));
}

void Slab::dots(Points left, Points right, Points y, Points step, Ink ink) {
  const Points first = std::ceil(left / step + 0.2) * step;
  if (first >= right) return;
  Shape shape{{}, std::nullopt, Stroke{ink, 0.3 * step, true, {0.01, step - 0.01}}};
  shape.path.move_to({first, y}).line_to({right, y});
  items.emplace_back(std::move(shape));
}

Points height_of(std::span<const Slab> slabs) {
  Points height = slabs.empty() ? 0 : -slabs.front().space;
  for (const Slab& slab : slabs) height += slab.space + slab.height;
  return height;
}

Slab stacked(Galley slabs) {
  if (slabs.empty()) return {};
  Slab whole{0, slabs.front().space, slabs.front().stretch, slabs.back().keep};
  whole.items.reserve(slabs.size());
  for (Slab& slab : slabs) whole.stack(std::move(slab));
  return whole;
}

Slab rule(Points width, Points thickness, Ink ink, Points space) {
  Slab slab{thickness, space};
  slab.fill({0, 0, width, thickness}, ink);
  return slab;
}

Slab upside_down(Slab slab, Points width) {
  Group turned = grouped(std::move(slab.items), {width, slab.height});
  turned.upside_down = true;
  slab.items = {turned};
  return slab;
}

Slab shrunk_to(Slab slab, Points width, Points height) {
  if (slab.height <= height) return slab;
  const double scale = height / slab.height;
  Slab shrunk{0, slab.space, slab.stretch, slab.keep};
  shrunk.place(std::move(slab), {width * (1 - scale) / 2, 0}, scale);
  shrunk.height = height;
  return shrunk;
}

void append(Galley& galley, Galley more, Points space, Points stretch) {
  if (more.empty()) return;
  more.front().space = std::max(more.front().space, space);
  more.front().stretch = std::max(more.front().stretch, stretch);
  if (galley.capacity() == 0) {
    galley = std::move(more);
  } else {
    galley.insert(galley.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
  }
}

Galley kept(Galley galley) {
  for (Slab& slab : galley) slab.keep = true;
  return galley;
}

Galley moved_right(Galley galley, Points by) {
  for (Slab& slab : galley) {
    Slab moved{0, slab.space, slab.stretch, slab.keep};
    moved.place(std::move(slab), {by, 0});
    slab = std::move(moved);
  }
  return galley;
}

Galley galley_of(Slab slab) {
  Galley galley;
  galley.push_back(std::move(slab));
  return galley;
}

}  // namespace caxton
