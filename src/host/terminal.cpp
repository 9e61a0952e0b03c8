#include "host/terminal.hpp"

#include <unistd.h>
#ifdef _WIN32
#include <conio.h>
#include <fcntl.h>
#else
#include <termios.h>
#endif

#include <cstdio>

#include "base/fatal_error.hpp"
#include "host/gio.hpp"
#include "host/machine.hpp"
#include "host/progress_bar.hpp"

namespace caxton {
namespace {

bool is_terminal(Stream stream) {
  return ::isatty(stream == Stream::Out ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

}  // namespace

#ifdef _WIN32
std::vector<std::string> start_console(int /*argc*/, char** /*argv*/) {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO}) ::_setmode(stream, _O_BINARY);
  const Handle<gchar*, g_strfreev> words(g_win32_get_command_line());
  return {words.get() + 1, words.get() + g_strv_length(words.get())};
}
#else
std::vector<std::string> start_console(int argc, char** argv) { return {argv + 1, argv + argc}; }
#endif

void print(Stream stream, std::string_view text) {
  wipe_progress();
  std::FILE* file = stream == Stream::Out ? stdout : stderr;
  const bool written = text.empty() || (std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                                        std::fflush(file) == 0);
  if (!written && stream == Stream::Out) throw fatal_file_error("standard output", last_error("").reason);
}

bool wants_colour(Stream stream) {
  return is_terminal(stream) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

bool reads_terminal() { return ::isatty(STDIN_FILENO) != 0; }

std::optional<char> read_key() {
  char key = 0;
  if (!reads_terminal()) return ::read(STDIN_FILENO, &key, 1) == 1 ? std::optional(key) : std::nullopt;
#ifdef _WIN32
  key = static_cast<char>(::_getch());
  return key == '\3' ? std::nullopt : std::optional(key);  // Ctrl-C
#else
  termios usual{};
  ::tcgetattr(STDIN_FILENO, &usual);
  // Ctrl-C comes as a key, since its signal would leave the terminal without an echo.
  termios direct = usual;
  direct.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  direct.c_cc[VMIN] = 1;
  direct.c_cc[VTIME] = 0;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &direct);
  const bool has_key = ::read(STDIN_FILENO, &key, 1) == 1;
  // The further bytes of an arrow or a function key are no choices.
  if (key == '\033') ::tcflush(STDIN_FILENO, TCIFLUSH);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
  const bool ends = static_cast<cc_t>(key) == usual.c_cc[VINTR] || static_cast<cc_t>(key) == usual.c_cc[VEOF];
  return has_key && !ends ? std::optional(key) : std::nullopt;
#endif
}

std::string read_line() {
  constexpr std::size_t longest = 4'096;
  std::string line;
  for (char byte = 0; line.size() < longest && ::read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';)
    line += byte;
  return line;
}

void Machine::progress(Stage stage, std::size_t done, std::size_t total) {
  static const bool is_watched = is_terminal(Stream::Err) && environment("TERM") != "dumb";
  if (is_watched) show_progress(stage, done, total);
}

}  // namespace caxton
