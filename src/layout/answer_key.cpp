#include "layout/answer_key.hpp"

#include "layout/answers.hpp"
#include "layout/heads.hpp"

namespace caxton {
namespace {

/// In sizes of the key's type.
constexpr double narrowest_key_column = 14;
constexpr double after_key_number = 0.8;
constexpr std::size_t most_lines_in_whole_answer = 7;
/// Shares of the template's size that are tried for a key of one page, if it has no more answers than this.
constexpr std::array key_diagram_shares{1.5, 1.35, 1.2, 1.1, 1.0, 0.94, 0.88, 0.82};
constexpr std::size_t most_answers_on_page = 30;

struct KeyEntry {
  Galley text;
  std::optional<Diagram> diagram;
  bool has_marks = false;  ///< So its diagram is shown, whatever the template says.
};

/// The final position, with the answer's marks.
std::optional<Diagram> key_diagram(std::size_t item, const Edition& edition) {
  const CheckedItem& checked = edition.checked.items[item];
  const auto& solution = checked.settlement.solution;
  const bool has_line = solution && !solution->main.plies.empty();
  if (!checked.diagram || (checked.answer_marks.empty() && !has_line)) return std::nullopt;
  Diagram diagram = diagram_of(edition.document.items[item], checked, edition.style.board);
  diagram.marks = checked.answer_marks;
  diagram.turn.reset();
  if (has_line) {
    const Setup last = final_position(*solution).setup();
    diagram.board = last.board;
    diagram.castling = last.castling;
    diagram.en_passant = last.en_passant;
    diagram.last_move = solution->main.plies.back().move;
  }
  return diagram;
}

class KeySetter {
 public:
  KeySetter(std::span<const KeySection> sections, Points width, const Edition& edition)
      : edition_(edition), type_(edition.type), width_(width), size_(type_[TypeRole::Key].size) {
    for (const KeySection& section : sections) {
      for (const std::size_t item : section.exercises)
        indent_ = std::max(indent_, Paragraph({number_of(item)}).natural_width());
    }
    indent_ = std::min(indent_ + after_key_number * size_, width / 3);
    for (const KeySection& section : sections) {
      if (section.head != nullptr && !section.exercises.empty())
        entries_.push_back({set_head(*section.head, TypeRole::Subheading, width, edition)});
      for (const std::size_t item : section.exercises)
        entries_.push_back({answer_lines(item), key_diagram(item, edition),
                            !edition.checked.items[item].answer_marks.empty()});
    }
  }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// A trial has only the room for its diagrams.
  [[nodiscard]] Galley galley(bool all_diagrams, double share, bool trial) const {
    const Points leading = type_[TypeRole::Key].leading();
    const Points width =
        std::min({share * edition_.style.key.diagram_size, width_ - indent_, 0.55 * edition_.body.height});
    Galley galley;
    for (const KeyEntry& entry : entries_) {
      Galley slabs = entry.text;
      if (entry.diagram && (all_diagrams || entry.has_marks)) {
        slabs.back().keep = true;
        slabs.push_back(diagram_slab(*entry.diagram, width, trial));
      }
      append(galley, std::move(slabs), (galley.empty() || all_diagrams ? 1 : 0.55) * leading,
             (all_diagrams ? 2 : 0.6) * leading);
    }
    return galley;
  }

 private:
  [[nodiscard]] StyledText number_of(std::size_t item) const {
    StyledText number = type_.text(std::to_string(edition_.document.items[item].number), TypeRole::KeyNumber);
    if (edition_.answers == AnswerPlacement::End) number.link = item_anchor(item);
    return number;
  }

  [[nodiscard]] Galley answer_lines(std::size_t item) const {
    Measure measure = type_.measure(TypeRole::Key, width_);
    measure.indent = indent_;
    measure.indented_lines = SIZE_MAX;
    Galley lines = type_.lines(Paragraph(answer_text(item, TypeRole::Key, edition_)), TypeRole::Key, measure);
    if (lines.empty()) lines.push_back({type_[TypeRole::Key].leading()});

    const Points baseline = type_.ascent(TypeRole::Key, type_[TypeRole::KeyNumber].size);
    const Points number_end = std::max(indent_ - after_key_number * size_, indent_ / 2);
    Slab first{0, 0, 0, lines.front().keep};
    first.mark(Marker::Kind::Anchor, answer_anchor(item));
    put_text(first, {number_of(item)}, {number_end, baseline}, number_end, Alignment::Right);
    first.place(std::move(lines.front()), {0, baseline - type_.ascent(TypeRole::Key)});
    lines.front() = std::move(first);
    if (lines.size() <= most_lines_in_whole_answer) lines = kept(std::move(lines));
    lines.back().keep = false;
    return lines;
  }

  [[nodiscard]] Slab diagram_slab(const Diagram& diagram, Points width, bool trial) const {
    // A tall crop is held to the height of a whole board.
    width *= std::min(1.0, 1.15 * width / edition_.painter.measure(diagram, width).height);
    Slab slab{edition_.painter.measure(diagram, width).height, 0.4 * size_};
    if (!trial) slab.place({0, 0, 0, false, {edition_.painter.paint(diagram, width).drawing}}, {indent_, 0});
    return slab;
  }

  const Edition& edition_;
  Typography& type_;
  Points width_;
  Points size_;
  Points indent_ = 0;
  std::vector<KeyEntry> entries_;
};

}  // namespace

Columns key_columns(const Edition& edition) {
  return Columns::across(edition.body.width, edition.style.key.columns, edition.style.text.gutter,
                         narrowest_key_column * edition.type[TypeRole::Key].size);
}

void pour_key(std::span<const KeySection> sections, bool ends_page, PageFlow& flow, const Edition& edition) {
  const Columns columns = key_columns(edition);
  const KeySetter key(sections, columns.width, edition);
  const KeyDiagrams diagrams = edition.style.key.diagrams;
  if (ends_page && diagrams != KeyDiagrams::None && key.size() <= most_answers_on_page) {
    for (const double share : key_diagram_shares) {
      if (flow.fits(key.galley(true, share, true), columns))
        return flow.pour(key.galley(true, share, false), columns);
    }
  }
  flow.pour(key.galley(diagrams == KeyDiagrams::All, 1, false), columns);
}

}  // namespace caxton
