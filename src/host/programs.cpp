// Finds other programs, and runs one to its end.

#include <algorithm>
#include <csignal>

#include "host/gio.hpp"
#include "host/machine.hpp"

namespace caxton {

namespace {

/// While it lives, a write to a program that has ended fails, and does not end Caxton.
struct ClosedPipesIgnored {
#ifdef SIGPIPE
  void (*before)(int) = std::signal(SIGPIPE, SIG_IGN);
  ~ClosedPipesIgnored() { std::signal(SIGPIPE, before); }
#endif
};

}  // namespace

/// An archive's own engine comes first, so that it gives the same verdicts everywhere. Some systems put
/// engines among the games, which are not on every user's PATH.
std::optional<std::string> Machine::find_program(const std::string& name) {
  std::vector<std::filesystem::path> places{name};
  if (const auto archive = archive_folder()) places.insert(places.begin(), *archive / "libexec" / name);
  for (const std::filesystem::path& data : data_folders())
    places.push_back((data / "../games" / name).lexically_normal());
  for (const std::filesystem::path& place : places) {
    if (const Handle<gchar, g_free> path(g_find_program_in_path(place.string().c_str())); path)
      return path.get();
  }
  return std::nullopt;
}

Result<std::string, FileError> Machine::run(const std::vector<std::string>& command, std::string_view input) {
  std::vector<const char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), &std::string::c_str);
  const auto flags =
      static_cast<GSubprocessFlags>(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  GError* error = nullptr;
  GBytes* written = nullptr;
  const Object<GSubprocess> process(g_subprocess_newv(words.data(), flags, &error));
  const Handle<GBytes, g_bytes_unref> given(g_bytes_new_static(input.data(), input.size()));
  [[maybe_unused]] const ClosedPipesIgnored ignored;
  if (!process ||
      g_subprocess_communicate(process.get(), given.get(), nullptr, &written, nullptr, &error) == FALSE)
    return FileError{command.front(), reason_of(error)};
  const Handle<GBytes, g_bytes_unref> bytes(written);
  if (g_subprocess_get_successful(process.get()) == FALSE)
    return FileError{command.front(), "it ended with an error"};
  const auto* data = static_cast<const char*>(g_bytes_get_data(written, nullptr));
  return std::string(data, data + g_bytes_get_size(written));
}

}  // namespace caxton
