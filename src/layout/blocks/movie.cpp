#include "layout/blocks/movie.hpp"

#include "check/players.hpp"

namespace caxton {
namespace {

Slab players_plate(std::size_t item, Size size, const Edition& edition) {
  Typography& type = edition.type;
  const Points padding = std::min(0.7 * edition.line(), size.width / 10);
  const Points width = size.width - 2 * padding;
  const auto centred = [&](RichText text, TypeRole role) {
    return type.lines(Paragraph(std::move(text)), role, type.measure(role, width, Alignment::Centre));
  };
  const std::vector<std::string> names =
      player_names(edition.document.items[item], edition.document.language);
  const TypeRole name_role =
      width > 14 * type[TypeRole::Heading].size ? TypeRole::Heading : TypeRole::Subheading;
  Galley lines;
  if (names.size() == 2 && size.height == 0) {
    lines = centred({type.text(names[0] + " – " + names[1], TypeRole::Subheading)}, TypeRole::Subheading);
  } else if (names.size() == 2) {
    for (const Colour side : both_colours) {
      const bool white = side == Colour::White;
      append(
          lines,
          centred({type.text(type.phrase(white ? "white-side" : "black-side"), TypeRole::Caption, in_italic)},
                  TypeRole::Caption),
          white ? 0 : 0.5 * edition.line());
      append(lines, centred({type.text(names[white ? 0 : 1], name_role)}, name_role), 0.1 * edition.line());
    }
  }
  const Prose occasion =
      occasion_of(edition.document.items[item], edition.checked.items[item], edition.document.language);
  append(lines, centred(type.prose(occasion, TypeRole::Text, in_italic), TypeRole::Text),
         (size.height == 0 ? 0.1 : 0.8) * edition.line());

  Slab text = stacked(std::move(lines));
  Slab plate{std::max(size.height, text.height + 2 * padding), 0.8 * edition.line(), 0, true};
  const Points top = (plate.height - text.height) / 2;
  plate.place(std::move(text), {padding, top});
  const Rect area{0, 0, size.width, plate.height};
  plate.frame(area, 1.6, type.accent());
  plate.frame(area.grown(-2.8), 0.45, type.accent());
  return plate;
}

}  // namespace

GridMatter movie_matter(std::size_t item, const Edition& edition) {
  const CheckedItem& checked = edition.checked.items[item];
  Typography& type = edition.type;
  GridMatter matter;
  for (const CheckedFrame& frame : checked.frames) {
    const Ply last = frame.moves.main.plies.empty() ? Ply{} : frame.moves.main.plies.back();
    Cell& cell = matter.cells.emplace_back(cell_at(item, final_position(frame.moves), last, edition));
    if (&frame == &checked.frames.back() && cell.diagram && !checked.marks.empty())
      cell.diagram->marks = checked.marks;
    RichText head{type.text(std::to_string(matter.cells.size()) + "\u00A0", TypeRole::Number)};
    // The frame's number must not be read as part of the move's.
    head += StyledText{"\u00A0", type.style(TypeRole::Caption)};
    head.back().style.size *= 2.3;
    head += type.moves(frame.moves, TypeRole::Caption, in_bold, &checked);
    add_caption(cell, std::move(head), frame.caption, type);
  }
  if (matter.cells.empty()) matter.cells.push_back(cell_for(item, edition));
  matter.cells.front().markers = {{Marker::Kind::Anchor, item_anchor(item)}};
  if (!checked.source.empty())
    matter.plate = [item, &edition](Size size) { return players_plate(item, size, edition); };
  return matter;
}

}  // namespace caxton
