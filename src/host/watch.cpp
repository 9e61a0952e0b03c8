#include "host/watch.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <thread>

#include "base/strings.hpp"
#include "host/terminal.hpp"

namespace caxton {

void watch(World& world, const std::vector<std::string>& paths,
           const std::function<void(std::vector<std::string>&)>& job) {
  using namespace std::chrono_literals;
  const auto states_of = [&](const std::vector<std::string>& files) {
    std::map<std::string, FileStatus> states;
    for (const std::string& path : files) states[path] = world.status(path);
    return states;
  };
  // Asking the file system works alike on every system and on shared folders, which send no events.
  constexpr auto pause = 100ms;
  std::vector<std::string> files = paths;
  while (true) {
    const auto before = states_of(files);
    const auto started = std::chrono::system_clock::now();
    files = paths;
    job(files);
    auto seen = states_of(files);
    const bool saved_meanwhile = std::any_of(seen.begin(), seen.end(), [&](const auto& file) {
      const auto known = before.find(file.first);
      return known != before.end() ? known->second != file.second
                                   : file.second.size > 0 && file.second.changed > started;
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
