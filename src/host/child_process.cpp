#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <csignal>
#include <future>
#include <thread>

#include "base/strings.hpp"
#include "host/gio.hpp"
#include "host/machine.hpp"

namespace caxton {
namespace {

/// In a group of its own, the program can be ended with all that it starts. If Caxton is killed, the
/// program's input ends, at which an engine quits; Linux also kills it.
void tie_to_parent(gpointer /*data*/) {
  ::setpgid(0, 0);
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

/// It talks through a socket, since a write to a closed pipe would end Caxton.
class ChildProcess : public Process {
 public:
  ~ChildProcess() override {
    if (group_ > 0) ::kill(-group_, SIGKILL);
    if (parent_.joinable()) parent_.join();
    if (socket_ >= 0) ::close(socket_);
  }

  /// Says why it could not be started, or nothing.
  std::string start(const std::string& path) {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return last_error(path).reason;
    socket_ = ends[0];
    std::promise<std::string> started;
    std::future<std::string> failure = started.get_future();
    // Linux kills the program when the thread that started it ends, so that thread waits for it.
    parent_ = std::thread([this, path, theirs = ends[1], started = std::move(started)]() mutable {
      Object<GSubprocessLauncher> launcher(g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE));
      g_subprocess_launcher_take_stdin_fd(launcher.get(), theirs);
      g_subprocess_launcher_take_stdout_fd(launcher.get(), ::dup(theirs));
      g_subprocess_launcher_set_child_setup(launcher.get(), tie_to_parent, nullptr, nullptr);
      GError* error = nullptr;
      const Object<GSubprocess> process(
          g_subprocess_launcher_spawn(launcher.get(), &error, path.c_str(), nullptr));
      launcher.reset();
      const char* id = process ? g_subprocess_get_identifier(process.get()) : nullptr;
      group_ = id != nullptr ? parse_int(id).value_or(0) : 0;
      started.set_value(process ? "" : reason_of(error));
      if (process) g_subprocess_wait(process.get(), nullptr, nullptr);
    });
    return failure.get();
  }

  void send(std::string_view text) override {
    while (!text.empty()) {
      const ssize_t sent = ::send(socket_, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
      if (sent < 0 && errno != EINTR) return;
      if (sent > 0) text.remove_prefix(static_cast<std::size_t>(sent));
    }
  }

  Result<std::string, ReadFailure> read_line(std::chrono::steady_clock::time_point deadline) override {
    constexpr std::size_t longest_line = 1 << 16;
    std::size_t end = 0;
    while ((end = unread_.find('\n')) == std::string::npos) {
      if (unread_.size() > longest_line) return ReadFailure::LineTooLong;
      const auto left =
          std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
      if (left.count() <= 0) return ReadFailure::TimedOut;
      pollfd waiting{socket_, POLLIN, 0};
      if (::poll(&waiting, 1, static_cast<int>(std::min<std::int64_t>(left.count(), 60'000))) <= 0) continue;
      std::array<char, 4096> buffer;
      const ssize_t count = ::read(socket_, buffer.data(), buffer.size());
      if (count == 0 || (count < 0 && errno != EINTR)) return ReadFailure::Ended;
      if (count > 0) unread_.append(buffer.data(), static_cast<std::size_t>(count));
    }
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    return line;
  }

 private:
  std::thread parent_;
  pid_t group_ = 0;
  int socket_ = -1;
  std::string unread_;
};

}  // namespace

/// Debian puts engines among the games, which are not on every user's PATH.
std::optional<std::string> Machine::find_program(const std::string& name) {
  for (const std::string& place : {name, "/usr/games/" + name, "/usr/local/games/" + name}) {
    if (const Handle<gchar, g_free> path(g_find_program_in_path(place.c_str())); path) return path.get();
  }
  return std::nullopt;
}

Result<std::unique_ptr<Process>, std::string> Machine::start(const std::string& path) {
  auto child = std::make_unique<ChildProcess>();
  if (std::string failure = child->start(path); !failure.empty()) return failure;
  return std::unique_ptr<Process>(std::move(child));
}

}  // namespace caxton
