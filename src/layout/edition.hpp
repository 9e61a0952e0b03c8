/// Everything that setting one document needs.
#pragma once

#include "diagram/diagram.hpp"
#include "layout/typography.hpp"

namespace caxton {

struct Edition {
  const Document& document;
  const Checked& checked;
  const Template& style;
  Typography& type;
  const DiagramPainter& painter;
  Diagnostics& diagnostics;
  AnswerPlacement answers = AnswerPlacement::End;
  Size body;  ///< Of a page, within its margins and its running head and foot.

  /// Else they stand by their diagrams.
  [[nodiscard]] bool sources_follow_answers() const {
    return style.exercises.source == SourcePlace::Key && style.exercises.layout == ExerciseLayout::Quiz &&
           answers != AnswerPlacement::None;
  }
  /// The unit of the spaces between blocks: one line of running text.
  [[nodiscard]] Points line() const { return type[TypeRole::Text].leading(); }
};

}  // namespace caxton
