#include "read/records/text_lines.hpp"

#include <algorithm>
#include <utility>

namespace caxton {

bool TextLines::decode_more() {
  text_.clear();
  bool has_more = true;
  for (std::string bytes;
       text_.empty() && decoder_.waiting() <= longest && (has_more = file_.read_more(bytes)); bytes.clear()) {
    decoder_.add(bytes);
    text_ = decoder_.take_lines(number_ + 1);
  }
  const bool is_cut = text_.empty() && has_more;
  // Half a line could pass for a whole one.
  if (text_.empty() && !file_.fault()) text_ = decoder_.take_all(number_ + 1);
  offset_ = std::exchange(skipping_, is_cut) ? std::min(text_.find('\n'), text_.size() - 1) + 1 : 0;
  return !text_.empty();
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
