#include "formats/yaml/syntax/short_cut.hpp"

#include "base/limits.hpp"
#include "base/strings.hpp"

namespace caxton {
namespace {

/// Each `take` returns false where the text is not simple. One that takes a block ends at the first sign of
/// the next line that has any.
class SimpleYaml {
 public:
  SimpleYaml(std::string_view text, YAML::EventHandler& events) : text_(text), events_(events) {}

  bool take_document() {
    find_content();
    if (done() || column_ != 0) return false;
    events_.OnDocumentStart(mark());
    if (!(at_dash() ? take_list() : take_map()) || !done()) return false;
    events_.OnDocumentEnd();
    return true;
  }

 private:
  using Column = std::size_t;
  static constexpr std::size_t longest_key = 100;

  [[nodiscard]] bool done() const { return at_ >= text_.size(); }
  [[nodiscard]] char sign_at(std::size_t offset) const {
    return offset < text_.size() ? text_[offset] : '\n';
  }
  [[nodiscard]] char sign() const { return sign_at(at_); }
  [[nodiscard]] std::size_t line_end() const { return std::min(text_.find('\n', at_), text_.size()); }
  [[nodiscard]] std::string_view rest_of_line() const { return text_.substr(at_, line_end() - at_); }
  [[nodiscard]] bool at_dash() const { return sign() == '-' && sign_at(at_ + 1) == ' '; }
  [[nodiscard]] YAML::Mark mark() const {
    YAML::Mark mark;
    mark.pos = static_cast<int>(at_);
    return mark;
  }

  void skip_spaces() {
    while (sign() == ' ') ++at_;
  }

  /// From the start of a line, past blank lines and comments.
  void find_content() {
    for (; !done(); at_ = line_end() + 1) {
      const std::size_t start = at_;
      skip_spaces();
      column_ = at_ - start;
      if (sign() != '\n' && sign() != '#') return;
    }
  }

  /// Nothing but a comment may be left on the line.
  bool take_line_end() {
    skip_spaces();
    if (sign() != '\n' && (sign() != '#' || text_[at_ - 1] != ' ')) return false;
    at_ = line_end() + 1;
    find_content();
    return true;
  }

  /// With its quotes, if it has any. 0 if no key stands here.
  [[nodiscard]] std::size_t key_size() const {
    const bool quoted = sign() == '"';
    std::size_t end = at_ + (quoted ? 1 : 0);
    if (!is_alphanumeric(sign_at(end))) return 0;
    while (is_alphanumeric(sign_at(end)) || sign_at(end) == '-' || sign_at(end) == '_') ++end;
    if (quoted && sign_at(end++) != '"') return 0;
    return sign_at(end) == ':' && is_space(sign_at(end + 1)) && end - at_ <= longest_key ? end - at_ : 0;
  }

  bool give_plain(const YAML::Mark& start) {
    if (value_ == "~" || value_ == "null" || value_ == "Null" || value_ == "NULL") return false;
    events_.OnScalar(start, plain_tag_, YAML::NullAnchor, value_);
    return true;
  }

  bool take_key() {
    const std::size_t colon = at_ + key_size();
    value_ = text_.substr(at_, colon - at_);
    if (value_.empty() || !(sign() == '"' ? take_quoted() : give_plain(mark()))) return false;
    at_ = colon + 1;
    skip_spaces();
    return true;
  }

  bool take_map() {
    const Column own = column_;
    if (++depth_ > limits::nesting) return false;
    events_.OnMapStart(mark(), plain_tag_, YAML::NullAnchor, YAML::EmitterStyle::Block);
    while (!done() && column_ == own) {
      if (!take_key()) return false;
      if (sign() != '\n' && sign() != '#') {
        if (!take_value(own)) return false;
        continue;
      }
      if (!take_line_end() || done() || column_ < own + (at_dash() ? 0 : 1)) return false;
      if (!(at_dash() ? take_list() : take_map())) return false;
    }
    events_.OnMapEnd();
    --depth_;
    return done() || column_ < own;
  }

  bool take_list() {
    const Column own = column_;
    if (++depth_ > limits::nesting) return false;
    events_.OnSequenceStart(mark(), plain_tag_, YAML::NullAnchor, YAML::EmitterStyle::Block);
    while (!done() && column_ == own && at_dash()) {
      const std::size_t dash = at_++;
      skip_spaces();
      column_ += at_ - dash;
      if (!(key_size() > 0 ? take_map() : take_value(own))) return false;
    }
    events_.OnSequenceEnd();
    --depth_;
    return done() || column_ <= own;
  }

  /// One that starts on this line, in a map or a list at the column `parent`.
  bool take_value(Column parent) {
    switch (sign()) {
      case '[':
      case '{': return take_brackets() && take_line_end();
      case '"':
      case '\'': return take_quoted() && take_line_end();
      case '>':
      case '|': return take_text_block(parent);
      default: return take_plain_lines(parent);
    }
  }

  [[nodiscard]] bool starts_plain() const {
    return std::string_view("-?:,[]{}#&*!|>'\"%@`\n").find(sign()) == std::string_view::npos ||
           (sign() == '-' && is_digit(sign_at(at_ + 1)));
  }

  /// Adds `words` to the value, without the spaces at their end.
  void take_words(std::string_view words) {
    words = words.substr(0, words.find_last_not_of(' ') + 1);
    value_ += words;
    at_ += words.size();
  }

  bool take_plain_lines(Column parent) {
    const YAML::Mark start = mark();
    if (!starts_plain()) return false;
    for (value_.clear();; value_ += ' ') {
      const std::string_view line = rest_of_line();
      const std::size_t next_line = at_ + line.size() + 1;
      std::size_t end = line.find('#');
      while (end != std::string_view::npos && line[end - 1] != ' ') end = line.find('#', end + 1);
      const std::string_view words = line.substr(0, end);
      for (std::size_t colon = 0; (colon = words.find(':', colon)) != std::string_view::npos;) {
        if (is_space(sign_at(at_ + ++colon))) return false;
      }
      take_words(words);
      if (!take_line_end()) return false;
      if (done() || column_ <= parent) return give_plain(start);
      if (end != std::string_view::npos || at_ != next_line + column_) return false;
    }
  }

  bool take_quoted() {
    const YAML::Mark start = mark();
    const char quote = text_[at_++];
    for (value_.clear(); sign() != quote || (quote == '\'' && sign_at(at_ + 1) == quote);
         value_ += text_[at_++]) {
      if (sign() == '\n' || (sign() == '\\' && quote == '"')) return false;
      if (sign() == quote) ++at_;
    }
    ++at_;
    events_.OnScalar(start, quoted_tag_, YAML::NullAnchor, value_);
    return true;
  }

  bool take_brackets() {
    const bool is_map = sign() == '{';
    const char closing = is_map ? '}' : ']';
    if (++depth_ > limits::nesting) return false;
    is_map ? events_.OnMapStart(mark(), plain_tag_, YAML::NullAnchor, YAML::EmitterStyle::Flow)
           : events_.OnSequenceStart(mark(), plain_tag_, YAML::NullAnchor, YAML::EmitterStyle::Flow);
    ++at_;
    skip_spaces();
    for (bool first = true; sign() != closing; first = false) {
      if (!first && text_.substr(at_++, 1) != ",") return false;
      skip_spaces();
      if ((is_map && !take_key()) || !take_bracketed_value()) return false;
      skip_spaces();
    }
    ++at_;
    is_map ? events_.OnMapEnd() : events_.OnSequenceEnd();
    --depth_;
    return true;
  }

  /// A plain text stops at any sign that could mean something. Only a comma or a closing bracket is then
  /// right.
  bool take_bracketed_value() {
    if (sign() == '[' || sign() == '{') return take_brackets();
    if (sign() == '"' || sign() == '\'') return take_quoted();
    const YAML::Mark start = mark();
    if (!starts_plain()) return false;
    value_.clear();
    take_words(text_.substr(at_, text_.find_first_of(",[]{}?:#\n", at_) - at_));
    return give_plain(start);
  }

  /// All its lines must be indented alike, unless it is literal.
  bool take_text_block(Column parent) {
    const YAML::Mark start = mark();
    const bool folded = text_[at_++] == '>';
    const bool stripped = sign() == '-';
    at_ += stripped ? 1 : 0;
    if (sign() != '\n' || ++at_ >= text_.size()) return false;
    const Column own = rest_of_line().find_first_not_of(' ');
    if (own == std::string_view::npos || own <= parent) return false;
    value_.clear();
    for (std::size_t blank_lines = 0; !done(); at_ = line_end() + 1) {
      const std::string_view line = rest_of_line();
      const Column indent = line.find_first_not_of(' ');
      if (line.empty()) {
        ++blank_lines;
        continue;
      }
      if (indent < own) break;
      if (indent == std::string_view::npos || (folded && indent > own) || line_end() == text_.size())
        return false;
      if (!value_.empty() && folded && blank_lines == 0) value_ += ' ';
      if (!value_.empty()) value_.append(blank_lines + (folded ? 0 : 1), '\n');
      value_ += line.substr(own);
      blank_lines = 0;
    }
    if (!stripped) value_ += '\n';
    events_.OnScalar(start, quoted_tag_, YAML::NullAnchor, value_);
    find_content();
    return true;
  }

  std::string_view text_;
  YAML::EventHandler& events_;
  const std::string plain_tag_ = "?";
  const std::string quoted_tag_ = "!";
  std::size_t at_ = 0;
  Column column_ = 0;  ///< Of the key or dash that comes next.
  std::size_t depth_ = 0;
  std::string value_;
};

}  // namespace

bool parse_simple_yaml(std::string_view text, YAML::EventHandler& events) {
  return text.find('\t') == std::string_view::npos && SimpleYaml(text, events).take_document();
}

}  // namespace caxton
