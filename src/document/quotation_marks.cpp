#include "document/quotation_marks.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "locale/locale.hpp"

namespace caxton {
namespace {

constexpr std::string_view apostrophe = "’";

bool ends_with_any(std::string_view text, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return text.ends_with(ending); });
}

bool ends_with_space(std::string_view printed) { return ends_with_any(printed, {" ", "\u00A0"}); }

bool starts_word(std::string_view text, std::size_t offset) {
  return offset < text.size() && (is_digit(text[offset]) || is_alphabetic(next_character(text, offset)));
}

/// Whether a quote between `printed` and `offset` stands at the start of something.
bool can_open(std::string_view printed, std::string_view text, std::size_t offset) {
  if (offset >= text.size() || is_space(text[offset])) return false;
  if (printed.empty() || ends_with_space(printed) ||
      ends_with_any(printed, {"(", "[", "¿", "¡", "«", "„", "‚"}))
    return true;
  // Either side of a quotation can follow these: `l'"aile"`, and `"wait—"`.
  const std::size_t word = std::min(text.find_first_not_of("*`@'\"", offset), text.size());
  return ends_with_any(printed, {"—", "–", "-", "/", ":", "“", "‘", "’"}) && starts_word(text, word);
}

}  // namespace

QuotationMarks::Mark QuotationMarks::at(std::size_t offset, std::string_view printed) {
  return text_[offset] == '"' ? double_quote(offset, printed) : single_quote(offset, printed);
}

QuotationMarks::Mark QuotationMarks::double_quote(std::size_t offset, std::string_view printed) {
  const Locale& marks = locale_of(language_);
  const bool spaced = marks.quotes.open.ends_with("\u00A0");
  const bool stands_alone = (printed.empty() || ends_with_space(printed)) && is_space(character(offset + 1));
  if (can_open(printed, text_, offset + 1) || (spaced && stands_alone && open_doubles_ == 0)) {
    if (open_doubles_++ % 2 == 1) return {marks.inner_quotes.open};
    return {marks.quotes.open, false, spaced};
  }
  // Inches or seconds.
  if (open_doubles_ == 0 && !printed.empty() && is_digit(printed.back())) return {"”"};
  open_doubles_ = std::max(open_doubles_ - 1, 0);
  if (open_doubles_ % 2 == 1) return {marks.inner_quotes.close};
  return {marks.quotes.close, spaced};
}

QuotationMarks::Mark QuotationMarks::single_quote(std::size_t offset, std::string_view printed) {
  const QuotationPair& inner = locale_of(language_).inner_quotes;
  if (single_closes_at_ != 0 && offset == single_closes_at_) return {inner.close};
  const bool short_year = is_digit(character(offset + 1)) && is_digit(character(offset + 2));
  if (offset < single_closes_at_ || short_year || !can_open(printed, text_, offset + 1)) return {apostrophe};
  single_closes_at_ = closing_single_quote(offset);
  return {single_closes_at_ != 0 ? inner.open : apostrophe};
}

/// 0 if another quote opens first or none closes, as after the apostrophes of "'tis" and "'s avonds".
std::size_t QuotationMarks::closing_single_quote(std::size_t opening) const {
  constexpr std::size_t longest_quotation = 2000;
  const std::string_view near = text_.substr(0, opening + longest_quotation);
  std::size_t possible = 0;
  for (std::size_t at = near.find('\'', opening + 2); at != std::string_view::npos;
       at = near.find('\'', at + 1)) {
    const char before = text_[at - 1];
    if (before == '\\') continue;
    if (is_space(before) || before == '(') {
      if (!is_digit(character(at + 1))) break;
    } else if (!starts_word(text_, at + 1)) {
      if (locale_of(language_).text("writing", "before-apostrophe").find(before) == std::string_view::npos)
        return at;
      if (possible == 0) possible = at;
    }
  }
  return possible;
}

}  // namespace caxton
