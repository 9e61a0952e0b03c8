#include "read/yaml/syntax/repair.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/strings.hpp"

namespace caxton {
namespace {

constexpr std::string_view hard_space = "\u00A0";
constexpr std::string_view order_mark = "\uFEFF";
/// Stands for `?`. UTF-8 never has this byte, and no escape gives it.
constexpr char hidden_question_mark = '\xC0';

bool starts_with_gap(std::string_view text) {
  return text.starts_with(' ') || text.starts_with('\t') || text.starts_with(hard_space);
}

/// The number of a `\uXXXX` escape at the start of `text`, or 0.
unsigned escaped_unit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() >= 6 && text.starts_with("\\u"))
    std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
  return unit;
}

}  // namespace

RepairedYaml::RepairedYaml(std::string_view source, std::size_t tab_width) : source_(source) {
  const std::string_view content = trimmed(source);
  const bool fenced = content.starts_with("```");
  const bool is_json = content.starts_with('{') || content.starts_with('[') || content.starts_with("//") ||
                       content.starts_with("```json");
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t end = std::min(source.find('\n', at), source.size());
    const std::string_view line = source.substr(at, end - at);
    const bool is_fence = fenced && line.starts_with("```");  // Copied along with an example.
    if (is_fence || (is_json && trimmed(line).starts_with("//"))) {
      replace(at, line.size(), "");
    } else {
      repair_line(at, tab_width);
      if (is_json) repair_surrogates(at, end);
    }
    at = end + 1;
  }
  if (!shifts_.empty()) replace(source.size(), 0, "");
  hide_question_marks();
}

/// YAML allows `?` in unquoted text inside { } and [ ], but the parser refuses it. So it is shown only those
/// that start an explicit key. One byte stands for another, so no offset moves.
void RepairedYaml::hide_question_marks() {
  const auto has = [&](char sign) { return source_.find(sign) != std::string_view::npos; };
  if (!has('?') || (!has('[') && !has('{'))) return;
  if (shifts_.empty()) replace(source_.size(), 0, "");
  for (std::size_t at = repaired_.find('?'); at != std::string::npos; at = repaired_.find('?', at + 1)) {
    const std::size_t last = at == 0 ? std::string::npos : repaired_.find_last_not_of(" -", at - 1);
    const char before = last == std::string::npos ? '\n' : repaired_[last];
    const bool starts_key = (at + 1 == repaired_.size() || is_space(repaired_[at + 1])) &&
                            std::string_view("\n[{,").find(before) != std::string_view::npos;
    if (!starts_key) repaired_[at] = hidden_question_mark;
  }
}

std::string RepairedYaml::restored(std::string text) {
  std::ranges::replace(text, hidden_question_mark, '?');
  return text;
}

void RepairedYaml::repair_line(std::size_t at, std::size_t tab_width) {
  for (std::size_t column = 0; at < source_.size();) {
    const std::string_view rest = source_.substr(at);
    std::size_t bytes = 1;
    std::size_t columns = 1;
    if (rest.starts_with('\t')) {
      columns = tab_width - column % tab_width;
      replace(at, bytes, std::string(columns, ' '));
    } else if (rest.starts_with(hard_space)) {
      replace(at, bytes = hard_space.size(), " ");
    } else if (rest.starts_with(order_mark)) {
      columns = 0;
      replace(at, bytes = order_mark.size(), "");
    } else if (!rest.starts_with(' ') && !(rest.starts_with('-') && starts_with_gap(rest.substr(1)))) {
      break;
    }
    at += bytes;
    column += columns;
  }
  while (at < source_.size() && (is_alphanumeric(source_[at]) || source_[at] == '-' || source_[at] == '_'))
    ++at;
  if (source_.substr(at).starts_with(":\u00A0")) replace(at + 1, hard_space.size(), " ");
}

/// JSON writes a character past U+FFFF as two escapes, which the parser refuses.
void RepairedYaml::repair_surrogates(std::size_t at, std::size_t end) {
  for (; at < end; ++at) {
    if (source_[at] != '\\') continue;
    const unsigned high = escaped_unit(source_.substr(at));
    const unsigned low = high >> 10 == 0x36 ? escaped_unit(source_.substr(at + 6)) : 0;
    if (low >> 10 == 0x37)
      replace(at, 12, fmt::format("\\U{:08X}", 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF))));
    ++at;
  }
}

void RepairedYaml::replace(std::size_t at, std::size_t bytes, std::string_view with) {
  const std::size_t copied = shifts_.empty() ? 0 : shifts_.back().source;
  repaired_.append(source_.substr(copied, at - copied)).append(with);
  shifts_.push_back({repaired_.size(), at + bytes});
}

std::size_t RepairedYaml::source_offset(std::size_t offset) const {
  const auto next = std::upper_bound(shifts_.begin(), shifts_.end(), offset,
                                     [](std::size_t at, const Shift& shift) { return at < shift.repaired; });
  if (next != shifts_.begin()) offset = offset - (next - 1)->repaired + (next - 1)->source;
  return std::min(offset, next == shifts_.end() ? source_.size() : next->source);
}

std::vector<std::size_t> likely_tab_widths(std::string_view source) {
  if (source.find('\t') == std::string_view::npos) return {2};
  // Where tabs alone indent, a width of two puts a key under the one that follows "- ".
  if (source.find("\n ") == std::string_view::npos) return {2, 4, 8};
  return {4, 8, 2};
}

}  // namespace caxton
