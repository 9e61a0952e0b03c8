#include "cli/watch.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <map>
#include <thread>

#include "base/strings.hpp"
#include "cli/terminal.hpp"

namespace caxton {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// All zero for a file that is not there.
struct FileState {
  fs::file_time_type written{};
  std::uintmax_t size = 0;
  std::uintmax_t node = 0;
  bool operator==(const FileState&) const = default;
};

using FileStates = std::map<std::string, FileState>;

FileState state_of(const std::string& path) {
  struct stat status {};
  std::error_code ignored;
  if (::stat(path.c_str(), &status) != 0) return {};
  return {fs::last_write_time(path, ignored), static_cast<std::uintmax_t>(status.st_size), status.st_ino};
}

FileStates states_of(const std::vector<std::string>& paths) {
  FileStates states;
  for (const std::string& path : paths) states[path] = state_of(path);
  return states;
}

}  // namespace

void watch(const std::vector<std::string>& paths, const std::function<void(std::vector<std::string>&)>& job) {
  // Asking the file system works alike on every system and on shared folders, which send no events.
  constexpr auto pause = 100ms;
  std::vector<std::string> files = paths;
  while (true) {
    const FileStates before = states_of(files);
    const auto started = fs::file_time_type::clock::now();
    files = paths;
    job(files);
    FileStates seen = states_of(files);
    const bool saved_meanwhile = std::any_of(seen.begin(), seen.end(), [&](const auto& file) {
      const auto known = before.find(file.first);
      return known != before.end() ? known->second != file.second
                                   : file.second.size > 0 && file.second.written > started;
    });
    print(Stream::Err, "Watching " + counted(seen.size(), "file") + "; stop with Ctrl-C.\n");
    while (!saved_meanwhile && states_of(files) == seen) std::this_thread::sleep_for(pause);
    // A save may take several steps, so wait until it has stopped changing the files.
    do {
      seen = states_of(files);
      std::this_thread::sleep_for(pause / 2);
    } while (states_of(files) != seen);
  }
}

}  // namespace caxton
