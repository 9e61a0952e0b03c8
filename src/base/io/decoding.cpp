#include "base/io/decoding.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <array>
#include <cerrno>

#include "base/unicode.hpp"

namespace caxton {
namespace {

constexpr auto encoding_words = std::to_array<Keyword<Encoding>>({{"utf-8", Encoding::Utf8},
                                                                  {"windows-1250", Encoding::Windows1250},
                                                                  {"windows-1251", Encoding::Windows1251},
                                                                  {"windows-1252", Encoding::Windows1252}});

/// The lead in evidence that makes a guess clear, and that overrules the language.
constexpr std::size_t clear_lead = 3;

/// Converts what can be converted, and puts U+FFFD for each unit of `unit_bytes` that cannot.
std::string convert(std::string_view bytes, const char* encoding, std::size_t unit_bytes) {
  std::string text;
  GIConv converter = g_iconv_open("UTF-8", encoding);
  std::array<char, 4096> buffer{};
  char* in = const_cast<char*>(bytes.data());
  gsize in_left = bytes.size();
  while (in_left > 0) {
    char* out = buffer.data();
    gsize out_left = buffer.size();
    const bool stuck =
        g_iconv(converter, &in, &in_left, &out, &out_left) == static_cast<gsize>(-1) && errno != E2BIG;
    text.append(buffer.data(), out);
    if (!stuck) continue;
    text += "\uFFFD";
    const std::size_t skipped = std::min<std::size_t>(unit_bytes, in_left);
    in += skipped;
    in_left -= skipped;
  }
  g_iconv_close(converter);
  return text;
}

std::string convert(std::string_view bytes, Encoding encoding) {
  return convert(bytes, std::string(keyword_for(encoding_words, encoding)).c_str(), 1);
}

std::string with_plain_line_ends(std::string text) {
  return replace_all(replace_all(std::move(text), "\r\n", "\n"), "\r", "\n");
}

/// The first line of `text`, with its line end. It is taken off.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  text.remove_prefix(line.size());
  return line;
}

/// `range` is in the bytes of `line`.
Place place_in_line(std::string_view line, int number, TextRange range, Encoding encoding) {
  return Source("", convert(line, encoding), number)
      .place({convert(line.substr(0, range.begin), encoding).size(),
              convert(line.substr(0, range.end), encoding).size()});
}

Diagnostic not_utf8(std::string_view line, int number) {
  const char* stop = nullptr;
  g_utf8_validate_len(line.data(), line.size(), &stop);
  const auto at = static_cast<std::size_t>(stop - line.data());
  return {Severity::Error,
          Code::Encoding,
          place_in_line(line, number, {at, at + 1}, Encoding::Utf8),
          "",
          "this is not UTF-8",
          "leave out --encoding, or name the file's own, such as windows-1252"};
}

/// A NUL is UTF-8 too, though GLib refuses it.
bool is_utf8_line(std::string_view line) {
  const char* stop = nullptr;
  while (g_utf8_validate_len(line.data(), line.size(), &stop) == 0) {
    if (*stop != '\0') return false;
    line.remove_prefix(static_cast<std::size_t>(stop - line.data()) + 1);
  }
  return true;
}

}  // namespace

std::optional<Encoding> encoding_named(std::string_view name) {
  const std::string form = replace_all(keyword_form(name), "-", "");
  if (form == "utf8") return Encoding::Utf8;
  if (form == "latin1" || form == "iso88591") return Encoding::Windows1252;
  for (const std::string_view prefix : {"windows", "win", "cp", ""}) {
    if (form.starts_with(prefix))
      return find_keyword(encoding_words, "windows-" + form.substr(prefix.size()));
  }
  return std::nullopt;
}

std::string decode_text(std::string_view bytes) { return TextDecoder().decode(bytes); }

std::string TextDecoder::decode(std::string_view bytes, int first_line) {
  if (bytes.starts_with("\xFF\xFE")) return with_plain_line_ends(convert(bytes.substr(2), "UTF-16LE", 2));
  if (bytes.starts_with("\xFE\xFF")) return with_plain_line_ends(convert(bytes.substr(2), "UTF-16BE", 2));
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
    return with_plain_line_ends(convert(bytes, bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE", 2));
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  std::string text = with_plain_line_ends(std::string(bytes));
  if (is_utf8(text)) return text;
  return decode_lines(text, first_line);
}

std::string TextDecoder::decode_lines(std::string_view bytes, int first_line) {
  for (std::string_view rest = bytes; !hint_.given && !rest.empty();) {
    if (const std::string_view line = take_line(rest); !is_utf8_line(line))
      evidence_ += code_page_evidence(line);
  }
  std::string text;
  for (int number = first_line; !bytes.empty(); ++number) {
    const std::string_view line = take_line(bytes);
    if (is_utf8_line(line)) {
      text += line;
      continue;
    }
    const Encoding encoding = hint_.given ? *hint_.given : guess(code_page_evidence(line));
    text += convert(line, encoding);
    if (doubt_) continue;
    if (encoding == Encoding::Utf8) doubt_ = not_utf8(line, number);
    if (!hint_.given) note_doubt(line, number, encoding);
  }
  return text;
}

/// A line that is plainly in the other alphabet keeps it, as in a database that was joined from several.
Encoding TextDecoder::guess(const CodePageEvidence& line) const {
  if (line.cyrillic > clear_lead && line.latin == 0) return Encoding::Windows1251;
  const bool russian = hint_.of_language == Encoding::Windows1251;
  const bool western = hint_.of_language == Encoding::Windows1252;
  const std::size_t lead = western ? clear_lead : 1;
  const bool latin_line = line.latin > 0 && line.cyrillic == 0 &&
                          (line.central > 0 || line.western > 0 || line.latin > clear_lead);
  if (!latin_line &&
      (russian ? evidence_.cyrillic >= evidence_.latin : evidence_.cyrillic >= evidence_.latin + lead))
    return Encoding::Windows1251;
  return evidence_.central >= evidence_.western + lead ? Encoding::Windows1250 : Encoding::Windows1252;
}

/// The encoding that the file may be in instead, unless the guess is clear.
std::optional<Encoding> TextDecoder::alternative_to(Encoding guessed) const {
  const auto is_clear = [&](std::size_t in_favour, std::size_t against) {
    if (against == 0)
      return hint_.of_language == guessed || in_favour >= (guessed == Encoding::Windows1252 ? 1 : clear_lead);
    return in_favour >= 2 * against + clear_lead;
  };
  const auto& [cyrillic, latin, central, western] = evidence_;
  if (guessed == Encoding::Windows1251)
    return is_clear(cyrillic, latin) ? std::nullopt : std::optional(Encoding::Windows1252);
  if (cyrillic > 0 && !is_clear(latin, cyrillic)) return Encoding::Windows1251;
  if (guessed == Encoding::Windows1250)
    return is_clear(central, western) ? std::nullopt : std::optional(Encoding::Windows1252);
  return is_clear(western, central) ? std::nullopt : std::optional(Encoding::Windows1250);
}

/// Keeps the first word that the alternative encoding would read differently.
void TextDecoder::note_doubt(std::string_view line, int number, Encoding guessed) {
  const auto alternative = alternative_to(guessed);
  if (!alternative) return;
  for (auto range = next_high_word(line, 0); range; range = next_high_word(line, range->end)) {
    const std::string word = convert(range->of(line), guessed);
    const std::string other = convert(range->of(line), *alternative);
    // Signs such as £ and ³ stand alone or beside digits.
    const bool is_sign =
        range->end - range->begin == 1 || (range->end < line.size() && is_digit(line[range->end]));
    if (word == other || (is_sign && *alternative == Encoding::Windows1250)) continue;
    doubt_ = {Severity::Note,
              Code::Encoding,
              place_in_line(line, number, *range, guessed),
              "",
              fmt::format("the file's encoding is not clear; read as {}, this word is {}",
                          keyword_for(encoding_words, guessed), in_quotes(word)),
              fmt::format("if it should be {}, add --encoding {}; or save the file as UTF-8",
                          in_quotes(other), keyword_for(encoding_words, *alternative))};
    return;
  }
}

void TextDecoder::report(const std::string& file, Diagnostics& diagnostics) {
  if (!doubt_ || reported_) return;
  reported_ = true;
  doubt_->place.file = file;
  diagnostics.add(*doubt_);
}

}  // namespace caxton
