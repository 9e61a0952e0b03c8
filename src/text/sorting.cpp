#include "text/sorting.hpp"

#include <glib.h>

#include "base/unicode.hpp"

namespace caxton {

std::string sorting_form(std::string_view name) {
  std::string form;
  for (std::size_t next = 0; next < name.size();) {
    gunichar letter = g_unichar_tolower(next_character(name, next));
    if (letter == U'-' || letter == U'_') letter = U' ';
    gunichar bare = letter;
    // In other scripts a letter with a mark, such as й, is a letter in its own right.
    if (g_unichar_get_script(letter) == G_UNICODE_SCRIPT_LATIN)
      g_unichar_fully_decompose(letter, FALSE, &bare, 1);
    form += to_utf8(bare);
  }
  return form;
}

}  // namespace caxton
