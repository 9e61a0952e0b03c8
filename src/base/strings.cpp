#include "base/strings.hpp"

#include <glib.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/unicode.hpp"

namespace caxton {
namespace {

constexpr std::string_view no_break_space = "\u00A0";

/// The bytes of the white space that `text` starts with: none, or one character's.
std::size_t leading_space(std::string_view text) {
  if (!text.empty() && is_space(text.front())) return 1;
  return text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = to_lower(c);
  return lowered;
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = to_upper(text[0]);
  return text;
}

std::string_view trimmed(std::string_view text) {
  while (const std::size_t bytes = leading_space(text)) text.remove_prefix(bytes);
  while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space))) {
    text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
  }
  return text;
}

bool is_web_address(std::string_view text) {
  return text.starts_with("https://") || text.starts_with("http://") || text.starts_with("mailto:");
}

bool is_one_of(std::string_view word, std::string_view words) {
  return std::ranges::count(split_words(words), word) > 0;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  words.reserve(std::min<std::size_t>(text.size() / 2, 8));
  std::size_t begin = 0;
  for (std::size_t at = 0; at <= text.size();) {
    const bool ends = at == text.size() || std::ranges::find(separators, text[at]) != separators.end();
    const std::size_t gap = ends ? 1 : leading_space(text.substr(at));
    if (gap > 0 && at > begin) words.push_back(text.substr(begin, at - begin));
    at += std::max<std::size_t>(gap, 1);
    if (gap > 0) begin = at;
  }
  return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string with_commas(std::vector<std::string> parts) {
  std::erase(parts, "");
  return join(parts, ", ");
}

std::string listed(std::span<const std::string> parts, std::string_view conjunction) {
  if (parts.size() < 2) return join(parts, "");
  return join(parts.first(parts.size() - 1), ", ") + " " + std::string(conjunction) + " " + parts.back();
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  std::size_t at = text.find(from);
  if (at == std::string::npos) return text;
  std::string replaced;
  std::size_t copied = 0;
  for (; at != std::string::npos; at = text.find(from, copied)) {
    replaced.append(text, copied, at - copied).append(to);
    copied = at + from.size();
  }
  return replaced.append(text, copied);
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 48;
  const std::size_t kept = offset_of_character(text, longest);
  return "\"" + replace_all(std::string(text.substr(0, kept)), "\n", " ") +
         (kept < text.size() ? "…\"" : "\"");
}

std::optional<int> parse_int(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<double> parse_decimal(std::string_view text) {
  if (text.empty() || text.find_first_not_of("-.0123456789") != std::string_view::npos) return std::nullopt;
  // libc++ has `from_chars` only for whole numbers.
  const std::string digits(text);
  char* end = nullptr;
  const double value = g_ascii_strtod(digits.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string keyword_form(std::string_view text) {
  std::string form;
  for (bool parted = false; !text.empty();) {
    const std::size_t gap = text.front() == '-' || text.front() == '_' ? 1 : leading_space(text);
    if (gap == 0 && parted && !form.empty()) form += '-';
    if (gap == 0) form += to_lower(text.front());
    parted = gap > 0;
    text.remove_prefix(parted ? gap : 1);
  }
  return form;
}

}  // namespace caxton
