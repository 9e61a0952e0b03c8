#include "layout/blocks/answer_lines.hpp"

#include "layout/blocks/stipulation.hpp"

namespace caxton {
namespace {

constexpr int most_mate_lines = 8;
/// In a shorter run than this, the longest solution would say too much about each.
constexpr std::size_t exercises_that_hide_one = 4;
constexpr int usual_open_lines = 3;

int numbered_moves(const Score& solution) {
  const auto plies = static_cast<int>(solution.main.plies.size());
  return (plies + (solution.start.turn() == Colour::White ? 1 : 2)) / 2;
}

/// A count of 0 is left for the run to settle.
AnswerLines lines_by_goal(const Item& item, const CheckedItem& checked) {
  using Kind = AnswerLines::Kind;
  const Goal* goal = stated_goal(item, checked);
  const Claim claim = goal != nullptr && goal->claims.size() == 1 ? goal->claims.front() : Claim{};
  if (is_question(claim.kind)) return {Kind::YesOrNo, 1};
  if (is_list(claim.kind)) return {Kind::Plain, claim.kind == GoalKind::AllMoves ? 3 : 2};
  const auto& solution = checked.question.solution;
  if (!solution && goal == nullptr) return {Kind::Plain, 2};
  if (claim.kind == GoalKind::BestMove || claim.kind == GoalKind::Defend || claim.kind == GoalKind::Threat ||
      claim.kind == GoalKind::Notation)
    return {Kind::Plain, 1};

  AnswerLines lines{Kind::Moves, 0, solution ? solution->start.move_number() : 1,
                    solution ? solution->start.turn() : checked.question.solver};
  if (claim.kind == GoalKind::Mate) {
    lines.count = std::min(claim.count, most_mate_lines);
    lines.ends_with_white =
        lines.first_mover == Colour::White && claim.count > 0 && lines.count == claim.count;
  }
  return lines;
}

Slab yes_or_no_boxes(Points width, Points pitch, Typography& type) {
  const Points size = type[TypeRole::Caption].size;
  Slab slab{pitch};
  const Points baseline = pitch - 0.25 * size;
  Points left = 0;
  for (const char* word : {"yes", "no"}) {
    slab.frame({left, baseline - 0.85 * size, left + size, baseline + 0.15 * size}, 0.07 * size, type.ink());
    left += 2.8 * size + put_text(slab, {type.text(type.phrase(word), TypeRole::Caption)},
                                  {left + 1.4 * size, baseline}, width / 2 - 2.1 * size);
  }
  return slab;
}

}  // namespace

std::vector<AnswerLines> answer_lines_for(ItemRange exercises, const Edition& edition) {
  std::vector<AnswerLines> all;
  std::size_t open_ended = 0;
  int longest = 0;
  for (std::size_t index = exercises.first; index < exercises.end; ++index) {
    const CheckedItem& checked = edition.checked.items[index];
    all.push_back(lines_by_goal(edition.document.items[index], checked));
    if (all.back().count != 0 || !checked.question.solution) continue;
    ++open_ended;
    longest = std::max(longest, numbered_moves(*checked.question.solution));
  }
  const ExerciseSettings& settings = edition.style.exercises;
  for (std::size_t index = exercises.first; index < exercises.end; ++index) {
    const Item& item = edition.document.items[index];
    AnswerLines& lines = all[index - exercises.first];
    if (lines.count == 0)
      lines.count = open_ended < exercises_that_hide_one ? usual_open_lines : std::clamp(longest, 2, 4);
    if (item.question.lines && *item.question.lines != lines.count) {
      lines.count = *item.question.lines;
      lines.ends_with_white = false;
      if (lines.kind == AnswerLines::Kind::YesOrNo) lines.kind = AnswerLines::Kind::Plain;
    }
    const bool usual =
        settings.lines && settings.layout == ExerciseLayout::Quiz && item.question.choices.empty();
    if (edition.answers == AnswerPlacement::Inline || (!item.question.lines && !usual)) lines.count = 0;
  }
  return all;
}

Slab set_answer_lines(const AnswerLines& lines, Points width, Points pitch, Typography& type) {
  if (lines.count == 0) return {};
  if (lines.kind == AnswerLines::Kind::YesOrNo) return yes_or_no_boxes(width, pitch, type);
  const Points size = type[TypeRole::Caption].size;
  const Points step = 0.28 * size;
  const auto number = [&](int row) {
    return RichText{type.text(std::to_string(lines.first_number + row), TypeRole::Caption, in_bold)};
  };
  const Points number_width = std::min(Paragraph(number(lines.count - 1)).natural_width(), width / 4);
  const Points white_left = number_width + 0.3 * size;
  const Points middle = (white_left + width) / 2;
  const Points right = width - 0.15 * step;

  Slab slab{lines.count * pitch};
  for (int row = 0; row < lines.count; ++row) {
    const Points y = (row + 1) * pitch - 0.15 * size;
    if (lines.kind == AnswerLines::Kind::Plain) {
      slab.dots(0, right, y, step, type.ink());
      continue;
    }
    put_text(slab, number(row), {number_width, y}, number_width + 0.1, Alignment::Right);
    if (row > 0 || lines.first_mover == Colour::White) {
      slab.dots(white_left, middle - 0.45 * size, y, step, type.ink());
    } else {
      put_text(slab, {type.text("…", TypeRole::Caption, in_bold)}, {(white_left + middle) / 2, y},
               middle - white_left, Alignment::Centre);
    }
    if (row + 1 < lines.count || !lines.ends_with_white)
      slab.dots(middle + 0.45 * size, right, y, step, type.ink());
  }
  return slab;
}

}  // namespace caxton
