/// Emoji, which a page can do without.
#pragma once

#include <string>

namespace caxton {

class Typeface;

/// With the parts that emoji are built from: skin tones, flags' letters and keycaps. Chess pieces are none.
[[nodiscard]] bool is_emoji(char32_t character);
/// Takes out the emoji that no font has. The face's font set counts them as missing.
void drop_missing_emoji(std::string& text, Typeface& face);

}  // namespace caxton
