/// The short texts of a diagram, as outlines: they are part of a picture, and a search should not find them.
#pragma once

#include <mutex>

#include "graphics/font_outlines.hpp"
#include "text/typeface.hpp"

namespace caxton {

/// Threads may share it. It opens no font until it is asked for a text.
class LabelOutlines {
 public:
  LabelOutlines(World& world, SourceText family, Diagnostics& diagnostics)
      : world_(world), family_(std::move(family)), diagnostics_(diagnostics) {}

  /// Starts at the origin, on the baseline. A character that no font has is reported once, at `place`.
  Outline line(std::string_view text, bool bold, double size, Span place = {});
  /// With the middle of its ink across, and of a capital's height, at the origin.
  Path centred(std::string_view text, bool bold, double size, Span place = {});

 private:
  Typeface& face(bool bold);
  void trace(const std::vector<DisplayItem>& items, Point origin, Path& path);
  void report_missing(Span place);

  World& world_;
  SourceText family_;
  Diagnostics& diagnostics_;
  std::mutex mutex_;
  FontSet fonts_{world_, "Noto Sans Symbols 2"};
  bool family_looked_for_ = false;
  std::map<const FontFile*, Result<FontOutlines, Fault>> outlines_;
  std::set<char32_t> reported_;
};

}  // namespace caxton
