#include "layout/blocks/answer_key.hpp"

#include "layout/blocks/answers.hpp"
#include "layout/blocks/heads.hpp"

namespace caxton {
namespace {

/// In sizes of the key's type.
constexpr double narrowest_key_column = 14;
constexpr double after_key_number = 0.8;
constexpr std::size_t most_lines_in_whole_answer = 7;
/// Shares of the template's size that are tried for a key of one page, if it has no more answers than this.
constexpr std::array key_diagram_shares{1.7, 1.5, 1.35, 1.2, 1.1, 1.0, 0.94, 0.88, 0.82};
constexpr std::size_t most_answers_on_page = 24;

struct KeyEntry {
  const Prose* head = nullptr;  ///< Of the section that it opens.
  std::size_t item = 0;
  std::optional<Paragraph> text;  ///< Kept only in a short key, which is set several times.
};

struct KeyShape {
  Columns columns;
  Points diagram_width = 0;
  bool all_diagrams = false;  ///< Else only those that have marks.
};

std::optional<Diagram> key_diagram(std::size_t item, bool wanted, const Edition& edition) {
  const CheckedItem& checked = edition.checked.items[item];
  if (!checked.diagram || (checked.question.answer_marks.empty() && !wanted)) return std::nullopt;
  return answer_diagram_of(edition.document.items[item], checked, edition.style.board);
}

class KeySetter {
 public:
  KeySetter(std::span<const KeySection> sections, const Edition& edition)
      : edition_(edition), type_(edition.type), size_(type_[TypeRole::Key].size) {
    for (const KeySection& section : sections) {
      for (const std::size_t item : section.exercises) {
        number_width_ = std::max(number_width_, Paragraph({number_of(item)}).natural_width());
        entries_.push_back({item == section.exercises.front() ? section.head : nullptr, item});
      }
    }
    if (entries_.size() > most_answers_on_page) return;
    for (KeyEntry& entry : entries_) entry = with_text(entry);
  }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// With as many columns as have room for an answer beside its diagram; but a few answers make one row.
  [[nodiscard]] KeyShape with_diagrams(double share) const {
    const Points width = share * edition_.style.key.diagram_size;
    const Columns usual = key_columns(edition_);
    if (usual.count > 1 && entries_.size() == static_cast<std::size_t>(usual.count))
      return {usual, std::min(width, usual.width), true};
    return {Columns::across(edition_.body.width, usual.count, usual.gutter, width + room_beside()), width,
            true};
  }

  /// A trial has the heights that are forecast, and nothing in them.
  [[nodiscard]] Galley galley(const KeyShape& shape, bool trial) const {
    const Points leading = type_[TypeRole::Key].leading();
    Galley galley;
    galley.reserve(entries_.size());
    for (const KeyEntry& entry : entries_) {
      if (entry.head != nullptr)
        append(galley, set_head(*entry.head, TypeRole::Subheading, shape.columns.width, edition_));
      append(galley, entry.text ? set_entry(entry, shape, trial) : set_entry(with_text(entry), shape, trial),
             (galley.empty() || shape.all_diagrams ? 1 : 0.55) * leading, 0.6 * leading);
    }
    return galley;
  }

 private:
  [[nodiscard]] KeyEntry with_text(const KeyEntry& entry) const {
    return {entry.head, entry.item, Paragraph(answer_text(entry.item, TypeRole::Key, edition_))};
  }

  [[nodiscard]] Points room_beside() const { return (narrowest_key_column + 1) * size_; }

  [[nodiscard]] StyledText number_of(std::size_t item) const {
    StyledText number = type_.text(std::to_string(edition_.document.items[item].number), TypeRole::KeyNumber);
    if (edition_.answers == AnswerPlacement::End) number.link = item_anchor(item);
    return number;
  }

  [[nodiscard]] Measure measure_in(Points width) const {
    Measure measure = type_.measure(TypeRole::Key, width);
    measure.indent = std::min(number_width_ + after_key_number * size_, width / 3);
    measure.indented_lines = SIZE_MAX;
    return measure;
  }

  [[nodiscard]] Points first_baseline() const {
    return type_.ascent(TypeRole::Key, type_[TypeRole::KeyNumber].size);
  }

  [[nodiscard]] Points forecast(const KeyEntry& entry, Points width) const {
    return type_.forecast(*entry.text, TypeRole::Key, measure_in(width)) + first_baseline() -
           type_.ascent(TypeRole::Key);
  }

  [[nodiscard]] Galley numbered_lines(const KeyEntry& entry, Points width, bool trial) const {
    if (trial) return galley_of({forecast(entry, width)});
    const Measure measure = measure_in(width);
    Galley lines = type_.lines(*entry.text, TypeRole::Key, measure);
    if (lines.empty()) lines.push_back({type_[TypeRole::Key].leading()});
    const Points number_end = std::max(measure.indent - after_key_number * size_, measure.indent / 2);
    Slab first{0, 0, 0, lines.front().keep};
    first.mark(Marker::Kind::Anchor, answer_anchor(entry.item));
    put_text(first, {number_of(entry.item)}, {number_end, first_baseline()}, number_end, Alignment::Right);
    first.place(std::move(lines.front()), {0, first_baseline() - type_.ascent(TypeRole::Key)});
    lines.front() = std::move(first);
    if (lines.size() <= most_lines_in_whole_answer) lines = kept(std::move(lines));
    lines.back().keep = false;
    return lines;
  }

  [[nodiscard]] Slab diagram_slab(const Diagram& diagram, Points width, bool trial) const {
    // A tall crop is held to about the height of a whole board.
    width *= std::min(1.0, std::min(1.15 * width, 0.6 * edition_.body.height) /
                               edition_.painter.measure(diagram, width).height);
    Slab slab{edition_.painter.measure(diagram, width).height, 0.4 * size_};
    if (!trial) slab.items.emplace_back(edition_.painter.paint(diagram, width).drawing);
    return slab;
  }

  /// Its diagram stands beside it where there is room. Else it stands over it if all answers have one, and
  /// under it if not.
  [[nodiscard]] Galley set_entry(const KeyEntry& entry, const KeyShape& shape, bool trial) const {
    const Points width = shape.columns.width;
    const auto diagram = key_diagram(entry.item, shape.all_diagrams, edition_);
    if (!diagram) return numbered_lines(entry, width, trial);
    const Points left = shape.diagram_width + size_;
    if (shape.diagram_width + room_beside() <= width &&
        forecast(entry, width - left) < 0.5 * edition_.body.height) {
      Slab both = diagram_slab(*diagram, shape.diagram_width, trial);
      both.place(stacked(numbered_lines(entry, width - left, trial)), {left, 0});
      return galley_of(std::move(both));
    }
    Galley lines = numbered_lines(entry, width, trial);
    if (shape.all_diagrams) {
      Galley both = kept(galley_of(diagram_slab(*diagram, std::min(shape.diagram_width, width), trial)));
      append(both, std::move(lines), 0.6 * size_);
      return both;
    }
    const Points indent = measure_in(width).indent;
    lines.back().keep = true;
    append(lines, moved_right(
                      galley_of(diagram_slab(*diagram, std::min(shape.diagram_width, width - indent), trial)),
                      indent));
    return lines;
  }

  const Edition& edition_;
  Typography& type_;
  Points size_;
  Points number_width_ = 0;
  std::vector<KeyEntry> entries_;
};

}  // namespace

Columns key_columns(const Edition& edition) {
  return Columns::across(edition.body.width, edition.style.key.columns, edition.style.text.gutter,
                         narrowest_key_column * edition.type[TypeRole::Key].size);
}

void pour_key(std::span<const KeySection> sections, bool ends_page, PageFlow& flow, const Edition& edition) {
  const KeySetter key(sections, edition);
  const KeySettings& settings = edition.style.key;
  if (ends_page && settings.diagrams != KeyDiagrams::None && key.size() <= most_answers_on_page) {
    for (const double share : key_diagram_shares) {
      const KeyShape shape = key.with_diagrams(share);
      if (!flow.fits(key.galley(shape, true), shape.columns)) continue;
      Galley galley = key.galley(shape, false);
      if (flow.fits(galley, shape.columns)) return flow.pour(std::move(galley), shape.columns);
    }
  }
  const KeyShape shape = settings.diagrams == KeyDiagrams::All
                             ? key.with_diagrams(1)
                             : KeyShape{key_columns(edition), settings.diagram_size};
  flow.pour(key.galley(shape, false), shape.columns);
}

}  // namespace caxton
