/// Decodes a file's bytes into UTF-8, and finds their encoding.
#pragma once

#include <optional>

#include "base/diagnostic.hpp"
#include "base/io/code_page_guess.hpp"

namespace caxton {

enum class Encoding : std::uint8_t { Utf8, Windows1250, Windows1251, Windows1252 };

/// Also takes "cp1251", "1251", "utf8" and "latin1".
[[nodiscard]] std::optional<Encoding> encoding_named(std::string_view name);

/// What is known of a file besides its bytes. It matters only for lines that are not UTF-8 or UTF-16.
struct EncodingHint {
  std::optional<Encoding> given;        ///< By `--encoding`, which settles it.
  std::optional<Encoding> of_language;  ///< Decides unless the bytes clearly say otherwise.
};

/// Decodes one file, whole or in parts. Each line that is UTF-8 is taken as that, so that files pasted
/// together survive.
class TextDecoder {
 public:
  explicit TextDecoder(EncodingHint hint = {}) : hint_(hint) {}

  /// Whole lines, from line `first_line` on, as UTF-8 with `\n` line ends and no byte-order mark.
  [[nodiscard]] std::string decode(std::string_view bytes, int first_line = 1);
  /// Reports a guess that was not clear, or bytes that the given encoding lacks: once for a file.
  void report(const std::string& file, Diagnostics& diagnostics);

 private:
  std::string decode_lines(std::string_view bytes, int first_line);
  [[nodiscard]] Encoding guess(const CodePageEvidence& line) const;
  [[nodiscard]] std::optional<Encoding> alternative_to(Encoding guessed) const;
  void note_doubt(std::string_view line, int number, Encoding guessed);

  EncodingHint hint_;
  CodePageEvidence evidence_;  ///< Of the file so far.
  std::optional<Diagnostic> doubt_;
  bool reported_ = false;
};

}  // namespace caxton
