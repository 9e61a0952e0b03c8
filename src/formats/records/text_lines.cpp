#include "formats/records/text_lines.hpp"

#include <algorithm>
#include <utility>

namespace caxton {
namespace {

bool needs_no_decoding(std::string_view bytes) {
  unsigned char all = 0;
  for (const char byte : bytes) all |= static_cast<unsigned char>(byte);
  return all < 0x80 && bytes.find('\r') == std::string_view::npos;
}

}  // namespace

TextLines::TextLines(InputFile file, std::string taken, EncodingHint hint)
    : file_(std::move(file)), decoder_(hint), raw_(std::move(taken)) {
  start();
}

TextLines::TextLines(const std::string& path, std::string head, EncodingHint hint)
    : TextLines(InputFile(path, std::move(head)), {}, hint) {}

TextLines::TextLines(std::string bytes) : TextLines(InputFile(std::move(bytes)), {}, {}) {}

bool TextLines::read_more() {
  ended_ = ended_ || !file_.read_more(raw_);
  return !ended_;
}

void TextLines::start() {
  read_more();
  if (raw_.starts_with("\xFF\xFE") || raw_.starts_with("\xFE\xFF")) {
    mark_ = raw_.substr(0, 2);
    raw_.erase(0, 2);
  } else if (raw_.size() >= 2 && (raw_[0] == 0) != (raw_[1] == 0)) {
    mark_ = raw_[0] == 0 ? "\xFE\xFF" : "\xFF\xFE";
  }
}

/// Just past the last line end of the undecoded bytes, or 0. A final CR does not count, as LF may follow.
std::size_t TextLines::last_line_end() const {
  const std::size_t unit = mark_.empty() ? 1 : 2;
  const std::size_t low = mark_ == "\xFE\xFF" ? 1 : 0;
  const std::size_t whole = raw_.size() - raw_.size() % unit;
  for (std::size_t end = whole; end > 0; end -= unit) {
    const char sign = raw_[end - unit + low];
    if ((sign == '\n' || (sign == '\r' && end != whole)) && (unit == 1 || raw_[end - 1 - low] == 0))
      return end;
  }
  return 0;
}

/// Decodes whole lines, so that no character is parted.
bool TextLines::decode_more() {
  std::size_t end = last_line_end();
  while (end == 0 && raw_.size() <= 2 * longest && read_more()) end = last_line_end();
  const bool cut = end == 0 && !ended_;
  if (end == 0 && file_.fault()) raw_.clear();  // Half a line could pass for a whole one.
  if (end == 0) end = cut ? raw_.size() & ~std::size_t{1} : raw_.size();
  const std::string_view bytes(raw_.data(), end);
  if (mark_.empty() && needs_no_decoding(bytes)) {
    text_ = bytes;
  } else {
    text_ = decoder_.decode(mark_ + std::string(bytes), number_ + 1);
  }
  raw_.erase(0, end);
  offset_ = skipping_ ? std::min(text_.find('\n'), text_.size() - 1) + 1 : 0;
  skipping_ = cut;
  return end > 0;
}

std::string_view TextLines::preview() {
  if (text_.empty()) decode_more();
  return text_;
}

std::optional<std::string_view> TextLines::next() {
  if (tail_) return std::exchange(tail_, std::nullopt);
  if (!put_back_.empty()) {
    again_ = std::move(put_back_.front());
    put_back_.pop_front();
    ++number_;
    return again_;
  }
  while (offset_ >= text_.size()) {
    if (!decode_more()) return std::nullopt;
  }
  const std::size_t end = std::min(text_.find('\n', offset_), text_.size());
  std::string_view line(text_.data() + offset_, end - offset_);
  offset_ = end + 1;
  ++number_;
  // Files that were joined keep their marks, and DOS ended a file with Ctrl-Z.
  if (line.starts_with("\uFEFF")) line.remove_prefix(3);
  if (line.ends_with('\x1A')) line.remove_suffix(1);
  return line;
}

void TextLines::resume(std::string_view tail) { tail_ = tail; }

void TextLines::put_back(std::string line) {
  put_back_.push_front(std::move(line));
  --number_;
}

}  // namespace caxton
