/// Reads a whole YAML file: unpacked, held to its size limit, and decoded.
#pragma once

#include "base/io/decoding.hpp"
#include "base/result.hpp"
#include "formats/input_file.hpp"
#include "locale/locale.hpp"

namespace caxton {

/// What Windows saves this language in.
[[nodiscard]] inline Encoding code_page_of(Language language) {
  return locale_of(language).alphabet == Alphabet::Cyrillic ? Encoding::Windows1251 : Encoding::Windows1252;
}

/// `hint`, with the code page of any `language` or `input-language` in YAML that is not yet decoded.
[[nodiscard]] EncodingHint with_stated_language(EncodingHint hint, std::string_view yaml);

/// A doubt about the encoding goes to `diagnostics`.
Result<Source, Fault> read_source(InputFile file, const std::string& name, EncodingHint hint,
                                  Diagnostics& diagnostics);

}  // namespace caxton
