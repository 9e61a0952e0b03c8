/// The short texts of a diagram, as outlines: they are part of a picture, and a search should not find them.
#pragma once

#include "graphics/font_outlines.hpp"

namespace caxton {

/// Threads may share it. It opens no font until it is asked for a text.
class LabelOutlines {
 public:
  LabelOutlines(SourceText family, Diagnostics& diagnostics);
  ~LabelOutlines();

  /// Starts at the origin, on the baseline. A character that no font has is reported once, at `place`.
  Outline line(std::string_view text, bool bold, double size, Span place = {});
  /// With the middle of its ink across, and of a capital's height, at the origin.
  Path centred(std::string_view text, bool bold, double size, Span place = {});

 private:
  struct Fonts;
  std::unique_ptr<Fonts> fonts_;
};

}  // namespace caxton
