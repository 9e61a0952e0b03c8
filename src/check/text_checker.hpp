/// Reads one text, and checks the moves, squares and references in it.
#pragma once

#include <functional>

#include "check/item_index.hpp"
#include "check/quotation.hpp"

namespace caxton {

/// Reads texts that speak of the same positions. Those are gathered only if a text quotes a move.
class TextChecker {
 public:
  TextChecker(const ItemIndex& index, Language language, std::function<void(QuotablePositions&)> gather,
              Diagnostics& diagnostics)
      : index_(index), language_(language), gather_(std::move(gather)), diagnostics_(diagnostics) {}

  /// Off where the positions are not all known, so that one fault does not set off a string of others.
  bool warns_of_moves = true;

  Prose read(const SourceText& text);
  [[nodiscard]] Language printed_language() const { return index_.language(); }

 private:
  Run moves(const SourceText& text, TextRange whole, TextRange written,
            const std::optional<MoveStretch>& first);
  // Each gives the run that `rest` starts with, if it is one.
  std::optional<Run> backticks(const SourceText& text, TextRange rest);
  static std::optional<Run> square(const SourceText& text, TextRange rest);
  std::optional<Run> reference(const SourceText& text, TextRange rest);

  const ItemIndex& index_;
  Language language_;
  std::function<void(QuotablePositions&)> gather_;
  Diagnostics& diagnostics_;
  std::optional<QuotablePositions> positions_;
  int quotations_ = 0;
};

}  // namespace caxton
