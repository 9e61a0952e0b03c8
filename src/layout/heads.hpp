/// Titles and heads, and what a worksheet has round its exercises.
#pragma once

#include "layout/edition.hpp"

namespace caxton {

/// A title in the template's masthead style, made smaller if that lets it fit on a line. `under` stands
/// within its rules.
[[nodiscard]] Galley set_title(const Prose& title, TypeRole role, Galley under, const Edition& edition);
/// A heading or a subheading, kept with what follows.
[[nodiscard]] Galley set_head(const Prose& head, TypeRole role, Points width, const Edition& edition);

/// The document's title, subtitle and byline, with its name fields and its version.
[[nodiscard]] Galley set_masthead(const Edition& edition);
/// The same on a page of their own, for a book.
[[nodiscard]] Slab set_title_page(const Edition& edition);

/// Name fields and the version's letter. Empty if there are none.
[[nodiscard]] Galley set_fields(const Edition& edition);
/// "Version A", or nothing.
[[nodiscard]] std::string version_label(const Document& document, const Typography& type);
/// The scoring bands, with a blank for the score.
[[nodiscard]] Slab set_scoring(const Edition& edition);

/// Text that Caxton supplies, in which no sign is markup.
[[nodiscard]] Prose literal_prose(std::string text);

}  // namespace caxton
