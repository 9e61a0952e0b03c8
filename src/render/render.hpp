/// Turns a display list into the bytes of files.
#pragma once

#include <array>
#include <functional>

#include "base/diagnostic.hpp"
#include "base/keywords.hpp"
#include "base/result.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

enum class Format : std::uint8_t { Pdf, Svg, Png, Eps };

/// Also the files' extensions.
inline constexpr auto format_words = std::to_array<Keyword<Format>>(
    {{"pdf", Format::Pdf}, {"svg", Format::Svg}, {"png", Format::Png}, {"eps", Format::Eps}});

/// By its extension.
[[nodiscard]] std::optional<Format> format_of_path(std::string_view path);

struct DrawOptions {
  Format format = Format::Pdf;
  double dpi = 300;
  bool print = false;  ///< For a print shop: grey only, with page boxes and without links.
  Points bleed = 0;
  bool bleeds_at_spine = true;
  Points thinnest_rule = thinnest_line;  ///< In print, thinner rules outside diagrams are thickened to it.
  std::optional<std::int64_t> created;   ///< Seconds since 1970. Without it a file bears no date.
  unsigned jobs = 1;
  /// Told how many of how many pages are drawn, by a format in which that takes long. It may be empty.
  std::function<void(std::size_t, std::size_t)> on_page;
  bool few_shades =
      false;  ///< A PNG has 16 levels of each colour, as electronic paper does, and is about half the size.
};

/// One file for PDF; in the other formats, one for each page.
Result<std::vector<std::string>, Fault> draw(const Pages& pages, const DrawOptions& options);

}  // namespace caxton
