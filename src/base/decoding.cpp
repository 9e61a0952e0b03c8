#include "base/decoding.hpp"

#include <glib.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "base/handle.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace caxton {
namespace {

constexpr std::string_view replacement_character = "\uFFFD";

std::shared_ptr<_GIConv> converter_from(const std::string& encoding) {
  GIConv converter = g_iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return nullptr;
  return {converter, g_iconv_close};
}

/// Takes all but half a last character off `bytes`. A unit that the encoding lacks becomes U+FFFD.
std::string convert(GIConv converter, std::string_view& bytes, std::size_t unit = 1) {
  std::string text;
  std::array<char, 4096> buffer;
  for (int error = 0; !bytes.empty() && error != EINVAL;) {
    char* in = const_cast<char*>(bytes.data());
    char* out = buffer.data();
    gsize in_left = bytes.size();
    gsize out_left = buffer.size();
    error = g_iconv(converter, &in, &in_left, &out, &out_left) == static_cast<gsize>(-1) ? errno : 0;
    text.append(buffer.data(), out);
    if (error == EILSEQ) text += replacement_character;
    bytes = bytes.substr(std::min(bytes.size() - in_left + (error == EILSEQ ? unit : 0), bytes.size()));
  }
  return text;
}

/// A letter that could still take an accent is held back until more follows, so a line end is added.
std::string convert_line(GIConv converter, std::string_view line) {
  const std::string ended = std::string(line) + "\n";
  std::string_view rest = ended;
  std::string text = convert(converter, rest);
  if (text.ends_with('\n')) text.pop_back();
  return rest.empty() ? text : text.append(replacement_character);
}

/// PGN's own encoding is Latin-1, and uchardet takes a lone "Muñoz" in it for Maltese or Sami.
std::string guess_encoding(std::string_view bytes) {
  const Handle<uchardet, uchardet_delete> detector(uchardet_new());
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  const std::string name = lower_case(uchardet_get_charset(detector.get()));
  constexpr std::array western{"", "iso-8859-1", "iso-8859-3", "iso-8859-4", "iso-8859-10", "iso-8859-15"};
  return std::ranges::count(western, name) > 0 || !is_encoding(name) ? "windows-1252" : name;
}

/// A NUL is UTF-8 too, though GLib refuses it.
bool is_utf8_line(std::string_view line) { return std::ranges::all_of(split(line, '\0'), is_utf8); }

}  // namespace

bool is_encoding(const std::string& name) { return !name.empty() && converter_from(name); }

void TextDecoder::add(std::string_view bytes) {
  if (!std::exchange(started_, true)) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
      wide_ = converter_from(bytes.starts_with('\xFF') ? "UTF-16LE" : "UTF-16BE");
    }
    if (const auto given = encoding_.empty() ? nullptr : converter_from(encoding_);
        given && convert_line(given.get(), "a") != "a")
      wide_ = converter_from(encoding_);
  }
  if (!wide_) {
    waiting_ += bytes;
    return;
  }
  std::string_view rest = unconverted_ += bytes;
  waiting_ += convert(wide_.get(), rest, 2);
  unconverted_ = std::string(rest);
}

/// A final CR does not count, as LF may follow.
std::string TextDecoder::take_lines(int first_line) {
  const std::string_view bytes =
      std::string_view(waiting_).substr(0, waiting_.size() - (waiting_.ends_with('\r') ? 1 : 0));
  return take(bytes.find_last_of("\r\n") + 1, first_line);
}

std::string TextDecoder::take_all(int first_line) { return take(waiting_.size(), first_line); }

std::string TextDecoder::take(std::size_t count, int first_line) {
  std::string text = std::exchange(waiting_, waiting_.substr(count));
  text.resize(count);
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (text.find('\r') != std::string::npos)
    text = replace_all(replace_all(std::move(text), "\r\n", "\n"), "\r", "\n");
  if (is_ascii(text) || is_utf8(text)) return text;

  // Databases are joined from files of all kinds, and uchardet would take their UTF-8 for a code page.
  std::vector<std::string> lines;
  std::vector<std::size_t> others;
  std::string other_bytes;
  for (const std::string_view line : split(text, '\n')) {
    lines.emplace_back(line);
    if (is_utf8_line(line)) continue;
    others.push_back(lines.size() - 1);
    other_bytes.append(line).append("\n");
  }
  if (others.empty()) return text;
  guessed_ = guessed_ || encoding_.empty();
  if (encoding_.empty()) encoding_ = guess_encoding(other_bytes);
  const auto converter = converter_from(encoding_);
  for (const std::size_t index : others) {
    const std::string line = convert_line(converter.get(), lines[index]);
    const std::size_t lacking = line.find(replacement_character);
    if (!remark_ && (guessed_ || lacking != std::string::npos)) {
      std::size_t end = guessed_ ? std::ranges::mismatch(line, lines[index]).in1 - line.begin() : lacking;
      while (end > 0 && (line[end] & 0xC0) == 0x80) --end;
      const std::size_t begin = end;
      if (end < line.size()) static_cast<void>(next_character(line, end));
      remark_ = {guessed_ ? Severity::Note : Severity::Error,
                 Code::Encoding,
                 Source("", line, first_line + static_cast<int>(index)).place({begin, end}),
                 "",
                 guessed_ ? "this is not UTF-8, and is read as " + encoding_ : "this is not " + encoding_,
                 guessed_ ? "if that is wrong, name the file's encoding with --encoding, or save it as UTF-8"
                          : "leave out --encoding, or name the file's own, such as windows-1252"};
    }
    lines[index] = line;
  }
  return join(lines, "\n");
}

void TextDecoder::report(const std::string& file, Diagnostics& diagnostics) {
  if (!remark_ || std::exchange(reported_, true)) return;
  remark_->place.file = file;
  diagnostics.add(*remark_);
}

std::string decode_text(std::string_view bytes) {
  TextDecoder decoder;
  decoder.add(bytes);
  return decoder.take_all();
}

}  // namespace caxton
