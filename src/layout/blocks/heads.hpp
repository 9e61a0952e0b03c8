/// Titles and heads.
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

}  // namespace caxton
