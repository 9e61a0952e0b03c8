/// Reads a text's markup, and checks the moves, squares and references in it.
#pragma once

#include <functional>

#include "check/item_index.hpp"
#include "check/prose/quotation_reader.hpp"

namespace caxton {

/// Reads texts that speak of the same positions.
class TextChecker {
 public:
  /// Is called only if the text quotes a move, so that most items never have their positions gathered.
  using SubjectFinder = std::function<Subject()>;

  TextChecker(const ItemIndex& index, Language move_language, Diagnostics& diagnostics)
      : index_(index), move_language_(move_language), diagnostics_(diagnostics) {}

  /// Off where the positions are not all known, so that one fault does not set off a string of others.
  bool reports_moves = true;

  [[nodiscard]] PositionTree& tree() { return quotations().tree; }
  /// The next text does not go on from the last one.
  void start_note();
  Prose read(const SourceText& text, const SubjectFinder& subject) {
    return read(text.value, text, 0, move_language_, subject);
  }
  /// For a remark, which lines up with what stands at `offset` in `written`.
  Prose read(std::string_view text, const SourceText& written, std::size_t offset, Language move_language,
             const SubjectFinder& subject);

 private:
  struct Quotations {
    explicit Quotations(MoveStyle style) : reader(tree, style) {}
    PositionTree tree;
    QuotationReader reader;
  };
  /// The last place that was looked up in a source, from which the next is found in linear time.
  struct SourceCursor {
    const SourceText* text = nullptr;
    std::size_t offset = 0;
    std::uint32_t start = 0;
  };

  Quotations& quotations();
  std::optional<Run> reference(std::string_view text, TextRange rest, std::vector<Fault>& faults) const;
  Span span_of(const SourceText& written, TextRange part);

  const ItemIndex& index_;
  Language move_language_;
  Diagnostics& diagnostics_;
  std::optional<Quotations> quotations_;
  SourceCursor cursor_;
};

}  // namespace caxton
