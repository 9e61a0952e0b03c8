#include "layout/blocks/worksheet.hpp"
#include "layout/flow/column.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace caxton {
namespace {

// Here and in the functions, a plain number is in sizes of its type.
constexpr double writing_dot_step = 0.28;
constexpr double before_writing_line = 0.3;

VBox tick_boxes(std::span<const std::string> words, Points width, Points pitch, Typography& type) {
  constexpr double baseline_rise = 0.25;
  constexpr double box_depth = 0.15;
  constexpr double box_rule = 0.07;
  constexpr double word_indent = 1.4;
  constexpr double beside_word = 2.1;
  const Points size = type[TypeRole::Caption].size;
  VBox box{pitch};
  const Points baseline = pitch - baseline_rise * size;
  Points left = 0;
  for (const std::string& word : words) {
    box.frame({left, baseline - (1 - box_depth) * size, left + size, baseline + box_depth * size},
              box_rule * size, type.ink());
    left += 2 * word_indent * size + put_text(box, {type.text(word, TypeRole::Caption)},
                                              {left + word_indent * size, baseline},
                                              width / 2 - beside_word * size);
  }
  return box;
}

/// With `first_row`, the first field is the pupil's name, and gets twice the room.
VBox field_row(std::span<const std::string> names, bool first_row, Points width, Typography& type) {
  constexpr double row_ascent = 1.35;
  constexpr double row_descent = 0.3;
  constexpr double between_rows = 0.6;
  constexpr double widest_label = 0.7;  // A share of the field.
  constexpr Points last_inset = 0.5;
  const Points size = type[TypeRole::Stipulation].size;
  const Points baseline = row_ascent * size;
  const Points unit = width / static_cast<Points>(names.size() + (first_row ? 1 : 0));
  VBox row{baseline + row_descent * size, between_rows * size};
  Points left = 0;
  for (const std::string& name : names) {
    const Points right = left + unit * (first_row && left == 0 ? 2 : 1);
    const Points label = put_text(row, {type.text(name, TypeRole::Stipulation)}, {left, baseline},
                                  widest_label * (right - left));
    row.dots(left + label + before_writing_line * size, right - (&name == &names.back() ? last_inset : size),
             baseline, writing_dot_step * type[TypeRole::Caption].size, type.ink());
    left = right;
  }
  return row;
}

VBox long_move_lines(const AnswerLines& lines, Points width, Points pitch, Typography& type) {
  constexpr double line_rise = 0.15;
  const Points size = type[TypeRole::Caption].size;
  VBox box{lines.long_count() * pitch};
  for (int row = 0; row < lines.long_count(); ++row) {
    const int ply = row + (lines.first_mover == Colour::Black ? 1 : 0);
    const std::string number = std::to_string(lines.first_number + ply / 2) + (ply % 2 == 1 ? "…" : "");
    const Points y = (row + 1) * pitch - line_rise * size;
    const Points taken = put_text(box, {type.text(number, TypeRole::Caption, in_bold)}, {0, y}, width / 3);
    box.dots(taken + before_writing_line * size, width - line_rise * size, y, writing_dot_step * size,
             type.ink());
  }
  return box;
}

VBox labelled_lines(AnswerLines lines, Points width, Points pitch, Typography& type, bool are_long) {
  constexpr double label_width = 1.3;
  constexpr double label_rise = 0.15;
  const Points size = type[TypeRole::Caption].size;
  VBox box;
  put_text(box, {type.text(std::exchange(lines.label, {}), TypeRole::Stipulation)},
           {0, pitch - label_rise * size}, label_width * size);
  box.place(set_answer_lines(lines, width - label_width * size, pitch, type, are_long),
            {label_width * size, 0});
  return box;
}

/// The heads of the columns, over `rows` moves in each.
VBox score_sheet_columns(const ScoreSheetNode& sheet, int first_move, int rows, Points pitch,
                         const Columns& columns, Typography& type) {
  constexpr double head_height = 2.2;
  constexpr double number_room = 1.5;
  const Points size = type[TypeRole::Stipulation].size;
  VBox box;
  for (int column = 0; column < columns.count && first_move <= sheet.moves; ++column, first_move += rows) {
    const Points left = columns.left_of(static_cast<std::size_t>(column));
    const Points half = (columns.width - number_room * size) / 2;
    for (const Colour side : both_colours) {
      put_text(box, {type.text(sheet.sides[side], TypeRole::Stipulation)},
               {left + number_room * size + (side == Colour::White ? 0.5 : 1.5) * half, head_height * size},
               half, Alignment::Centre);
    }
    const AnswerLines lines{AnswerLines::Kind::Moves, std::min(rows, sheet.moves + 1 - first_move),
                            first_move};
    box.place(set_answer_lines(lines, columns.width, pitch, type), {left, head_height * size});
  }
  return box;
}

}  // namespace

VBox set_answer_lines(const AnswerLines& lines, Points width, Points pitch, Typography& type, bool are_long) {
  constexpr double line_rise = 0.15;
  constexpr double around_middle = 0.45;
  constexpr double end_inset = 0.15;  // In steps.
  constexpr Points number_slack = 0.1;
  if (lines.count == 0) return {};
  if (!lines.label.empty()) return labelled_lines(lines, width, pitch, type, are_long);
  if (are_long && lines.kind == AnswerLines::Kind::Moves) return long_move_lines(lines, width, pitch, type);
  if (lines.kind == AnswerLines::Kind::YesOrNo) return tick_boxes(lines.boxes, width, pitch, type);
  const Points size = type[TypeRole::Caption].size;
  const Points step = writing_dot_step * size;
  const auto number = [&](int row) {
    return RichText{type.text(std::to_string(lines.first_number + row), TypeRole::Caption, in_bold)};
  };
  const Points number_width = std::min(Paragraph(number(lines.count - 1)).natural_width(), width / 4);
  const Points white_left = number_width + before_writing_line * size;
  const Points middle = (white_left + width) / 2;
  const Points right = width - end_inset * step;

  VBox box{lines.count * pitch};
  for (int row = 0; row < lines.count; ++row) {
    const Points y = (row + 1) * pitch - line_rise * size;
    if (lines.kind == AnswerLines::Kind::Plain) {
      box.dots(0, right, y, step, type.ink());
      continue;
    }
    put_text(box, number(row), {number_width, y}, number_width + number_slack, Alignment::Right);
    if (row > 0 || lines.first_mover == Colour::White) {
      box.dots(white_left, middle - around_middle * size, y, step, type.ink());
    } else {
      put_text(box, {type.text("…", TypeRole::Caption, in_bold)}, {(white_left + middle) / 2, y},
               middle - white_left, Alignment::Centre);
    }
    if (row + 1 < lines.count || !lines.ends_with_white)
      box.dots(middle + around_middle * size, right, y, step, type.ink());
  }
  return box;
}

Galley set_fields(const NameFields& fields, const LayoutContext& context) {
  constexpr double badge_height = 1.65;
  constexpr double badge_baseline = 1.2;
  constexpr double badge_rule = 0.1;
  constexpr double narrowest_field = 9;
  constexpr double lowest_page_for_rows = 45;
  constexpr int most_in_a_row = 4;
  Typography& type = context.type;
  const auto& [names, version, tag] = fields;
  if (names.empty() && version.empty()) return {};
  const Points size = type[TypeRole::Stipulation].size;
  VBox badge{badge_height * size};
  Points width = context.body.width;
  if (!version.empty()) {
    const Points label = put_text(badge, {type.text(version, TypeRole::Stipulation)},
                                  {width - size / 2, badge_baseline * size}, width / 3, Alignment::Right);
    badge.frame({width - label - size, 0, width, badge.height}, badge_rule * size, type.accent());
    width -= label + 2 * size;
  }
  const auto in_a_row = static_cast<std::size_t>(
      std::clamp(static_cast<int>(width / (narrowest_field * size)) - 1,
                 context.body.height < lowest_page_for_rows * size ? 2 : 1, most_in_a_row));
  Galley galley;
  for (std::size_t first = 0; first < names.size(); first += in_a_row)
    galley.push_back(field_row(std::span(names).subspan(first, std::min(in_a_row, names.size() - first)),
                               first == 0, width, type));
  if (galley.empty()) galley.emplace_back();
  galley.front().place(std::move(badge), {});
  return tagged(kept_together(std::move(galley)), tag);
}

Galley set_score_sheet(const ScoreSheetNode& sheet, Points room, const LayoutContext& context) {
  constexpr double narrowest_column = 13;
  constexpr double heads_and_slack = 3.5;
  constexpr double tallest_line = 1.7;  // A share of the template's.
  constexpr int most_in_two_columns = 60;
  assert(sheet.fields.size() > 2);
  Typography& type = context.type;
  const Points size = type[TypeRole::Stipulation].size;
  const Points width = context.body.width;
  const std::span fields(sheet.fields);
  Galley galley{field_row(fields.first(2), false, width, type),
                field_row(fields.subspan(2), false, width, type)};
  galley = kept_together(std::move(galley));
  const Columns columns = Columns::across(width, sheet.moves > most_in_two_columns ? 3 : 2, 2 * size,
                                          narrowest_column * type[TypeRole::Caption].size);
  const Points least = std::max(context.style.exercises.line_height, 1.6 * type[TypeRole::Caption].size);
  const Points taken = height_of(galley) + heads_and_slack * size;
  const int needed = (sheet.moves + columns.count - 1) / columns.count;
  const Points height = (room - taken >= needed * least ? room : context.body.height) - taken;
  const int rows = std::clamp(static_cast<int>(height / least), 1, needed);
  const Points pitch = std::clamp(height / rows, least, tallest_line * least);
  for (int first = 1; first <= sheet.moves; first += rows * columns.count)
    galley.push_back(score_sheet_columns(sheet, first, rows, pitch, columns, type));
  return tagged(std::move(galley), sheet.tag);
}

VBox set_scoring(const ScoringNode& scoring, const LayoutContext& context) {
  constexpr double between_bands = 7;  // In spaces.
  constexpr double padding_in_sizes = 0.4;
  constexpr double space_in_paddings = 2.5;
  constexpr Points frame_rule = 0.6;
  constexpr std::size_t shortest_broken_label = 30;
  Typography& type = context.type;
  RichText text{type.text(scoring.label + "\u00A0", TypeRole::Stipulation),
                type.move(fmt::format("……… / {}", scoring.total), TypeRole::Caption)};
  for (const ScoringNode::Band& band : scoring.bands) {
    text += type.wide_space(between_bands);
    text += type.move(band.range + " ", TypeRole::Caption, in_bold);
    for (StyledText& part : type.styled(band.label, TypeRole::Caption, in_italic)) {
      part.whole = part.text.size() < shortest_broken_label;
      text += std::move(part);
    }
  }
  const Points padding = padding_in_sizes * type[TypeRole::Caption].size;
  VBox lines = stacked(tagged(
      type.centred_lines(std::move(text), TypeRole::Caption, context.body.width - 2 * padding), scoring.tag));
  VBox box{lines.height + 2 * padding, space_in_paddings * padding};
  box.place(std::move(lines), {padding, padding});
  box.frame({0, 0, context.body.width, box.height}, frame_rule, type.accent());
  return box;
}

}  // namespace caxton
