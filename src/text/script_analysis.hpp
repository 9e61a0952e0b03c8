/// Line breaks, direction and changes of script in text beyond Latin, Greek and Cyrillic. Pango finds
/// them, and is loaded only for such text.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace caxton {

/// What is known of the character that starts at one byte of a text.
struct CharacterFacts {
  std::uint8_t level = 0;  ///< Of Unicode's bidirectional algorithm: odd from right to left.
  bool may_start_line = false;
  bool starts_script = false;
};

struct ScriptAnalysis {
  std::vector<CharacterFacts> bytes;
  bool right_to_left = false;  ///< The paragraph as a whole.
};

[[nodiscard]] bool needs_script_analysis(std::string_view text);
/// Throws the `Fault` if Pango is not installed.
[[nodiscard]] ScriptAnalysis analyse_scripts(std::string_view paragraph);

}  // namespace caxton
