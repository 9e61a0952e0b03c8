/// Titles and headings.
#pragma once

#include "layout/context.hpp"

namespace caxton {

/// A title in the template's masthead style, made smaller if that lets it fit on a line. `under` stands
/// within its rules.
[[nodiscard]] Galley set_title(const Text& title, TypeRole role, Galley under, const LayoutContext& context);
/// Of a section or a subsection, kept with what follows.
[[nodiscard]] Galley set_heading(const HeadingNode& heading, Points width, const LayoutContext& context);

/// The document's title, subtitle and byline, with its name fields and its version.
[[nodiscard]] Galley set_masthead(const TitleNode& title, const LayoutContext& context);
/// The same on a page of their own, for a book.
[[nodiscard]] VBox set_title_page(const TitleNode& title, const LayoutContext& context);

}  // namespace caxton
