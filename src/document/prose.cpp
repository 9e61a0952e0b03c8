#include "document/prose.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "document/quotation_marks.hpp"

namespace caxton {
namespace {

constexpr std::string_view markup_signs = "\\*`@{}\"'-.";

/// Reads one paragraph.
class MarkupReader {
 public:
  MarkupReader(std::string_view text, TextRange range, Language language, const ProseHook& hook)
      : text_(text.substr(0, range.end)),
        begin_(range.begin),
        at_(range.begin),
        hook_(hook),
        quotes_(text_, language) {}

  ProseParagraph read() {
    while (at_ < text_.size()) {
      if (!escape() && !emphasis() && !hooked() && !space() && !punctuation()) {
        const std::size_t start = at_;
        next_character(text_, at_);
        while (is_letter(text_[start]) &&
               (is_letter(at(at_)) || (!hook_ && at(at_) == ' ' && is_letter(at(at_ + 1)))))
          ++at_;
        append(text_.substr(start, at_ - start), start);
      }
    }
    return std::move(runs_);
  }

 private:
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
  [[nodiscard]] char before(std::size_t offset) const { return offset > begin_ ? text_[offset - 1] : ' '; }
  [[nodiscard]] char at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : ' '; }

  /// `shown` stands for what lies from `start` to the reader's place.
  void append(std::string_view shown, std::size_t start) {
    if (runs_.empty() || runs_.back().emphasis != emphasis_ || runs_.back().meaning.index() != 0) {
      runs_.push_back({"", emphasis_, {start, start}});
    }
    runs_.back().text += shown;
    runs_.back().where.end = at_;
  }

  bool take(std::size_t bytes, std::string_view shown) {
    at_ += bytes;
    append(shown, at_ - bytes);
    return true;
  }

  bool escape() {
    return text_[at_] == '\\' && markup_signs.find(at(at_ + 1)) != std::string_view::npos &&
           take(2, rest().substr(1, 1));
  }

  bool space() {
    if (!is_space(text_[at_])) return false;
    return take(std::min(rest().find_first_not_of(" \t\r\n"), rest().size()), " ");
  }

  bool hooked() {
    if (!hook_) return false;
    std::optional<Run> run = hook_({at_, text_.size()});
    if (!run) return false;
    at_ = run->where.end;
    run->emphasis = emphasis_;
    if (!run->text.empty()) runs_.push_back(std::move(*run));
    return true;
  }

  [[nodiscard]] std::size_t stars_at(std::size_t offset) const {
    return std::min(text_.find_first_not_of('*', offset), text_.size()) - offset;
  }

  /// Whether the stars at `offset` are in a product, such as 2*3, (a+b)*4 or x*y.
  [[nodiscard]] bool multiplies(std::size_t offset, bool may_close) const {
    const char left = before(offset);
    const char right = at(offset + stars_at(offset));
    if (may_close) return (is_digit(left) || left == ')') && (is_digit(right) || right == '(');
    if (!is_alphanumeric(right) && right != '(') return false;
    if (is_digit(left) || left == ')') return true;
    const char earlier = offset > begin_ ? before(offset - 1) : ' ';
    return is_letter(left) && (is_digit(right) || is_space(earlier) || earlier == '*' || earlier == '(');
  }

  /// Whether `count` stars, one or two, are closed after `offset`.
  bool closed_after(std::size_t offset, std::size_t count) {
    if (never_closed_[count - 1]) return false;
    while ((offset = text_.find('*', offset)) != std::string_view::npos) {
      const std::size_t stars = stars_at(offset);
      if (!is_space(before(offset)) && before(offset) != '\\' && (stars == count || stars == 3) &&
          !multiplies(offset, true))
        return true;
      offset += stars;
    }
    never_closed_[count - 1] = true;
    return false;
  }

  /// Stars that open or close nothing, as in "2 * 3", stay text.
  bool emphasis() {
    const std::size_t stars = stars_at(at_);
    if (stars == 0) return false;
    const auto fits = [&](bool is_on, std::size_t count) {
      if (multiplies(at_, is_on)) return false;
      return is_on ? !is_space(before(at_)) : !is_space(at(at_ + stars)) && closed_after(at_ + stars, count);
    };
    const bool bold = stars >= 2;
    const bool italic = stars != 2;
    if (stars > 3 || (bold && !fits(emphasis_.bold, 2)) || (italic && !fits(emphasis_.italic, 1))) {
      return take(stars, rest().substr(0, stars));
    }
    emphasis_ = {emphasis_.bold != bold, emphasis_.italic != italic};
    at_ += stars;
    return true;
  }

  bool quote() {
    const std::string_view printed = runs_.empty() ? "" : std::string_view(runs_.back().text);
    const QuotationMarks::Mark mark = quotes_.at(at_, printed);
    if (mark.replaces_space_before && printed.ends_with(' ')) runs_.back().text.pop_back();
    const std::size_t end = mark.replaces_space_after ? rest().find_first_not_of(" \t\r\n", 1) : 1;
    return take(std::min(end, rest().size()), mark.text);
  }

  bool punctuation() {
    switch (text_[at_]) {
      case '"':
      case '\'': return quote();
      case '-':
        if (rest().starts_with("---")) return take(3, "—");
        if (rest().starts_with("--"))
          return take(2, is_alphanumeric(before(at_)) && is_letter(at(at_ + 2)) ? "—" : "–");
        return is_space(before(at_)) && is_space(at(at_ + 1)) && take(1, "–");
      default: return false;
    }
  }

  std::string_view text_;  // Up to the end of the paragraph.
  std::size_t begin_;
  std::size_t at_;
  const ProseHook& hook_;
  QuotationMarks quotes_;
  Emphasis emphasis_;
  std::array<bool, 2> never_closed_{};
  ProseParagraph runs_;
};

}  // namespace

std::vector<TextRange> paragraphs_of(std::string_view text) {
  std::vector<TextRange> paragraphs;
  if (text.empty()) return paragraphs;
  bool after_blank = true;
  for (const std::string_view line : split(text, '\n')) {
    const TextRange content = range_of(trimmed(line), text);
    const bool blank = content.begin == content.end;
    if (!blank && after_blank) paragraphs.push_back(content);
    if (!blank) paragraphs.back().end = content.end;
    after_blank = blank;
  }
  return paragraphs;
}

Prose parse_prose(std::string_view text, Language language, const ProseHook& hook) {
  Prose prose;
  for (const TextRange paragraph : paragraphs_of(text))
    prose.paragraphs.push_back(MarkupReader(text, paragraph, language, hook).read());
  return prose;
}

std::string plain_text(const Prose& prose) {
  std::string text;
  for (const ProseParagraph& paragraph : prose.paragraphs) {
    if (!text.empty()) text += ' ';
    for (const Run& run : paragraph) text += run.text;
  }
  return text;
}

}  // namespace caxton
