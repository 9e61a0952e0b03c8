/// Turns a paragraph's typewriter quotes into the quotation marks and apostrophes of its language.
#pragma once

#include <string_view>

#include "notation/notation.hpp"

namespace caxton {

/// Is asked about each `"` and `'` of one paragraph, from left to right.
class QuotationMarks {
 public:
  QuotationMarks(std::string_view paragraph, Language language) : text_(paragraph), language_(language) {}

  struct Mark {
    std::string_view text;
    /// The mark brings its own space, so one that is typed on its inner side is dropped.
    bool replaces_space_before = false;
    bool replaces_space_after = false;
  };

  /// The mark for the quote at `offset`. `printed` is the text before it, without markup.
  Mark at(std::size_t offset, std::string_view printed);

 private:
  Mark double_quote(std::size_t offset, std::string_view printed);
  Mark single_quote(std::size_t offset, std::string_view printed);
  [[nodiscard]] std::size_t closing_single_quote(std::size_t opening) const;
  [[nodiscard]] char character(std::size_t offset) const {
    return offset < text_.size() ? text_[offset] : ' ';
  }

  std::string_view text_;
  Language language_;
  int open_doubles_ = 0;
  std::size_t single_closes_at_ = 0;  ///< 0 when none is open.
};

}  // namespace caxton
