/// What is known from outside about the languages of a PGN, EPD or CSV file.
#pragma once

#include <optional>

#include "notation/notation.hpp"

namespace caxton {

struct RecordLanguages {
  std::optional<Language> letters;       ///< From the command line: tried before English.
  Language authors = Language::English;  ///< The letters of the document that names the file: tried after it.
  std::optional<Language> text;          ///< Which to take of a text that comes in several languages.
};

}  // namespace caxton
