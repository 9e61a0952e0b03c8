/// Text from a record is never markup: a name may have stars, and a comment an `@`.
#pragma once

#include "read/records/record.hpp"

namespace caxton {

/// The text as it must be typed in a document to be printed as it is.
[[nodiscard]] std::string with_markup_escaped(std::string_view text);
/// The same for the comments among some moves.
[[nodiscard]] SourceText with_comments_escaped(SourceText moves);
/// Escapes all the texts of a record but those of Caxton's own tags and exports, which are as they were
/// typed.
void escape_texts(Record& record);

}  // namespace caxton
