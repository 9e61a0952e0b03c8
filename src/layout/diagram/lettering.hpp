/// The short texts of a diagram, as outlines: they are part of a picture, and a search should not find them.
#pragma once

#include <array>
#include <deque>
#include <mutex>
#include <set>

#include "display/font_outlines.hpp"

namespace caxton {

/// Threads may share it. It opens no font until it is asked for a text.
class Lettering {
 public:
  Lettering(SourceText family, Diagnostics& diagnostics)
      : family_(std::move(family)), diagnostics_(diagnostics) {}

  /// Starts at the origin, on the baseline. A character that no font has is reported once, at `place`.
  Outline line(std::string_view text, bool bold, double size, Span place = {});
  /// With the middle of its ink across, and of a capital's height, at the origin.
  Path centred(std::string_view text, bool bold, double size, Span place = {});

 private:
  FontOutlines* open(const FontFile& file);
  FontOutlines* font_with(char32_t character, bool bold);

  SourceText family_;
  Diagnostics& diagnostics_;
  std::mutex mutex_;
  std::deque<std::pair<FontFile, FontOutlines>> fonts_;
  std::array<std::optional<FontOutlines*>, 2> own_fonts_;  ///< Upright and bold, once looked for.
  std::set<char32_t> missing_;
};

}  // namespace caxton
