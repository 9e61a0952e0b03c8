/// Repairs what editors do to YAML, such as tabs and no-break spaces in the indentation, before it is parsed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace caxton {

/// The text for the parser, and the way from its offsets back to those of the source.
class RepairedYaml {
 public:
  RepairedYaml(std::string_view source, std::size_t tab_width);

  [[nodiscard]] std::string_view text() const { return shifts_.empty() ? source_ : repaired_; }
  [[nodiscard]] std::size_t source_offset(std::size_t offset) const;

  /// A value or a message of the parser, with its question marks back.
  [[nodiscard]] static std::string restored(std::string text);

 private:
  void repair_line(std::size_t at, std::size_t tab_width);
  void repair_surrogates(std::size_t at, std::size_t end);
  void hide_question_marks();
  void replace(std::size_t at, std::size_t bytes, std::string_view with);

  /// From here on the two texts run in step.
  struct Shift {
    std::size_t repaired;
    std::size_t source;
  };
  std::string_view source_;
  std::string repaired_;
  std::vector<Shift> shifts_;
};

/// The widths that the file's tabs may stand for, likeliest first. Only one, if no line is indented by tabs.
[[nodiscard]] std::vector<std::size_t> likely_tab_widths(std::string_view source);

}  // namespace caxton
