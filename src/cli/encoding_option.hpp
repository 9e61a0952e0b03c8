/// `--encoding`, for every command that reads a file.
#pragma once

#include "cli/command.hpp"
#include "formats/source_file.hpp"

namespace caxton {

[[nodiscard]] inline Parameter encoding_parameter() {
  return {
      "--encoding", "NAME",
      "How to read text that is not UTF-8: windows-1250, windows-1251 or windows-1252; guessed by default."};
}

/// From `--encoding` and `--input-language`.
[[nodiscard]] inline EncodingHint encoding_hint(const Arguments& arguments) {
  EncodingHint hint{encoding_named(arguments.text("--encoding"))};
  if (arguments.has("--encoding") && !hint.given) {
    throw UsageError{"--encoding takes utf-8, windows-1250, windows-1251 or windows-1252, not " +
                     in_quotes(arguments.text("--encoding"))};
  }
  if (const auto language = find_keyword(language_words, arguments.text("--input-language")))
    hint.of_language = code_page_of(*language);
  return hint;
}

}  // namespace caxton
