#include "base/source.hpp"

#include <algorithm>
#include <cassert>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace caxton {
namespace {

constexpr std::size_t counted_block_bytes = 1024;

/// Walks a value and its source side by side. White space is skipped on both, since folding changes it;
/// every other character of the value has one spelling in the source.
class Aligner {
 public:
  explicit Aligner(const SourceText& text) : text_(text), raw_(text.source->text()), raw_at_(text.start) {}

  /// The source offset just past the value's characters before `offset`.
  std::size_t advance_to(std::size_t offset) {
    while (value_at_ < std::min(offset, text_.value.size())) {
      const char32_t character = next_character(text_.value, value_at_);
      if (character == U'\u00A0' || (character < 0x80 && is_space(static_cast<char>(character)))) continue;
      seek(character);
      // A record's text is given backslashes that its source lacks, to keep it from being read as markup.
      if (character == '\\' && !raw_.substr(std::min(raw_at_, raw_.size())).starts_with('\\')) continue;
      skip_spelling_of(character);
    }
    return raw_at_;
  }

  /// The source offset of the value's next character.
  std::size_t advance_to_next() {
    std::size_t next = text_.value.find_first_not_of(" \t\n", value_at_);
    if (next != std::string::npos) seek(next_character(text_.value, next));
    return raw_at_;
  }

 private:
  /// Between joined texts stand commas, quotes, dashes and comments, which the value lacks.
  void seek(char32_t character) {
    skip_space();
    if (text_.quoting != Quoting::Joined) return;
    const std::string spelling = to_utf8(character);
    for (std::size_t at = raw_at_; at < raw_.size(); ++at) {
      if (raw_.substr(at).starts_with(spelling)) {
        raw_at_ = at;
        return;
      }
      if (is_alphanumeric(raw_[at])) return;
      if (raw_[at] == '#') at = std::min(raw_.find('\n', at), raw_.size());
    }
  }

  void skip_space() {
    while (const std::size_t bytes = space_here()) raw_at_ += bytes;
  }

  /// The length of the white space or its escape that stands next in the source, or 0.
  [[nodiscard]] std::size_t space_here() const {
    if (raw_at_ >= raw_.size()) return 0;
    if (is_space(raw_[raw_at_])) return 1;
    if (raw_escapes_hard_space()) return 6;
    const bool escapes_space =
        escape() != 0 && std::string_view("nrt_ \t\n").find(escape()) != std::string_view::npos;
    return escapes_space || raw_.substr(raw_at_).starts_with("\u00A0") ? 2 : 0;
  }

  /// The letter after a backslash, where one stands here.
  [[nodiscard]] char escape() const {
    const bool escaped =
        text_.quoting == Quoting::Double && raw_at_ + 1 < raw_.size() && raw_[raw_at_] == '\\';
    return escaped ? raw_[raw_at_ + 1] : '\0';
  }

  [[nodiscard]] bool raw_escapes_hard_space() const {
    return escape() == 'u' && lower_case(raw_.substr(raw_at_ + 2, 4)) == "00a0";
  }

  void skip_spelling_of(char32_t character) {
    if (const char letter = escape()) {
      raw_at_ += letter == 'x' ? 4 : letter == 'u' ? (character > 0xFFFF ? 12 : 6) : letter == 'U' ? 10 : 2;
    } else if (text_.quoting == Quoting::Single && character == '\'') {
      raw_at_ += 2;
    } else if (raw_at_ < raw_.size()) {
      next_character(raw_, raw_at_);
    }
    raw_at_ = std::min(raw_at_, raw_.size());
  }

  const SourceText& text_;
  std::string_view raw_;
  std::size_t raw_at_;
  std::size_t value_at_ = 0;
};

}  // namespace

Source::Source(std::string name, std::string text, int first_line)
    : name_(std::move(name)), text_(std::move(text)), line_starts_{0}, first_line_(first_line) {
  std::size_t longest_line = 0;
  for (std::size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
    longest_line = std::max(longest_line, at - line_starts_.back());
    line_starts_.push_back(static_cast<std::uint32_t>(at + 1));
  }
  if (std::max(longest_line, text_.size() - line_starts_.back()) <= counted_block_bytes) return;
  std::size_t characters = 0;
  for (std::size_t at = 0; at <= text_.size(); at += counted_block_bytes) {
    characters_before_block_.push_back(static_cast<std::uint32_t>(characters));
    characters += count_characters(std::string_view(text_).substr(at, counted_block_bytes));
  }
}

Source::Source(const Source& origin, std::string text, std::vector<Shift> shifts)
    : Source(origin.name(), std::move(text)) {
  assert(!shifts.empty());
  origin_ = &origin;
  shifts_ = std::move(shifts);
}

/// `range` is within one line.
std::size_t Source::characters_in(TextRange range) const {
  if (range.end - range.begin <= counted_block_bytes) return count_characters(range.of(text_));
  const auto characters_before = [&](std::size_t offset) {
    const std::size_t block = offset / counted_block_bytes;
    return characters_before_block_[block] +
           count_characters(TextRange{block * counted_block_bytes, offset}.of(text_));
  };
  return characters_before(range.end) - characters_before(range.begin);
}

std::size_t Source::lines_up_to(std::size_t offset) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

std::size_t Source::in_origin(std::size_t offset) const {
  const auto next = std::ranges::upper_bound(shifts_, offset, {}, &Shift::own);
  const Shift shift = next == shifts_.begin() ? *next : *(next - 1);
  const std::string_view text = origin_->text();
  std::size_t at = std::min(shift.origin + offset - std::min<std::size_t>(shift.own, offset), text.size());
  // Signs that the origin lacks may lead into the middle of a character.
  while (at > 0 && at < text.size() && count_characters(text.substr(at, 1)) == 0) --at;
  return at;
}

int Source::line_at(std::size_t offset) const {
  return origin_ != nullptr ? origin_->line_at(in_origin(offset))
                            : static_cast<int>(lines_up_to(offset)) + (first_line_ - 1);
}

TextRange Source::line_around(std::size_t offset) const {
  const std::size_t line = lines_up_to(offset);
  return {line_starts_[line - 1], line < line_starts_.size() ? line_starts_[line] - 1 : text_.size()};
}

TextRange Source::in_origin(TextRange range) const {
  const std::size_t first = in_origin(range.begin);
  std::size_t last = range.begin < range.end ? in_origin(range.end - 1) : first;
  if (range.begin < range.end && last < origin_->text().size()) next_character(origin_->text(), last);
  return {first, std::max(first, last)};
}

std::string_view Source::as_written(TextRange range) const {
  if (origin_ != nullptr) return origin_->as_written(in_origin(range));
  return range.begin < std::min(range.end, text_.size()) ? range.of(text_) : std::string_view();
}

Place Source::place(TextRange range) const {
  if (origin_ != nullptr) return origin_->place(in_origin(range));
  constexpr std::size_t context = 70;  // Characters kept on each side within a long line.
  const std::size_t begin = std::min(range.begin, text_.size());
  const TextRange line = line_around(begin);
  std::string_view before = TextRange{line.begin, begin}.of(text_);
  const std::string_view rest = TextRange{begin, line.end}.of(text_);
  const std::size_t column = characters_in({line.begin, begin});

  Place place{name_, line_at(begin), static_cast<int>(column) + 1, {}, {}};
  if (column > context) {
    place.excerpt = "…";
    std::size_t start = before.size();
    for (std::size_t kept = 0; kept < context;) kept += count_characters(before.substr(--start, 1));
    before.remove_prefix(start);
  }
  place.excerpt += before;
  const std::size_t shown = offset_of_character(rest, context);
  place.marked = {place.excerpt.size(),
                  place.excerpt.size() + std::min(shown, std::max(range.end, begin) - begin)};
  place.is_cut = range.end > begin + shown;
  place.excerpt += rest.substr(0, shown);
  if (shown < rest.size()) place.excerpt += "…";
  return place;
}

Span SourceText::span(TextRange part) const {
  if (source == nullptr) return {};
  if (value.empty()) return {source, {start, start}};
  Aligner aligner(*this);
  std::size_t begin = aligner.advance_to(part.begin);
  if (part.begin < part.end) begin = aligner.advance_to_next();
  return {source, {begin, std::max(begin, aligner.advance_to(part.end))}};
}

SourceText SourceText::part(TextRange range) const {
  return {std::string(range.of(value)), source, static_cast<std::uint32_t>(span(range).range.begin), quoting};
}

SourceText joined(const std::vector<SourceText>& texts) {
  if (texts.empty()) return {};
  SourceText whole = texts.front();
  if (texts.size() > 1) whole.quoting = Quoting::Joined;
  for (std::size_t index = 1; index < texts.size(); ++index) whole.value += "\n" + texts[index].value;
  return whole;
}

}  // namespace caxton
