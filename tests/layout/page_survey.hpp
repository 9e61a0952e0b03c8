/// Sets a YAML text, and lists what stands where on its pages.
#pragma once

#include <doctest/doctest.h>

#include "check/check_document.hpp"
#include "layout/typeset.hpp"
#include "read/document_reader.hpp"

namespace caxton::test {

struct PlacedText {
  Rect area;  ///< A little less than its ink.
  std::string text;
  Points size = 0;
  bool upside_down = false;
  Tag tag = Tag::None;
};

struct PageSurvey {
  Size size;
  std::vector<PlacedText> texts;
  std::vector<Rect> boards;
  std::vector<std::string> anchors;
  std::vector<Link> links;
  int dotted_lines = 0;
  std::string text;  ///< All of it, with a space between lines and with divided words joined.

  [[nodiscard]] bool has(std::string_view words) const { return text.find(words) != std::string::npos; }
  /// The first run that has the words. There must be one.
  [[nodiscard]] const PlacedText& run_with(std::string_view words) const;
};

struct Survey {
  Typeset set;
  std::vector<PageSurvey> pages;
  std::vector<PageSurvey> key_pages;  ///< Of a separate key.
  std::vector<Diagnostic> diagnostics;

  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool has(std::string_view words) const { return text().find(words) != std::string::npos; }
  /// From 1; 0 if no page has the words.
  [[nodiscard]] int page_with(std::string_view words) const;
};

[[nodiscard]] Survey survey(const std::string& yaml, const std::string& version_letter = "");

/// Nothing overlaps or leaves its page, and every link and bookmark leads somewhere.
void check_pages_are_sound(const Survey& survey);

[[nodiscard]] std::string filler_text(int sentences);

/// So many mates in one as a YAML list, each with `keys` ("caption: Look") if any are given.
[[nodiscard]] std::string back_rank_mates(int count, const std::string& keys = "");

}  // namespace caxton::test
