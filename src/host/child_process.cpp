// An engine as a child process, on POSIX systems.
#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "host/gio.hpp"
#include "host/machine.hpp"

namespace caxton {
namespace {

/// Runs in the child before the program does. It leaves a copy of itself in a new process group, to wait on a
/// pipe that only Caxton holds. However Caxton ends, the pipe closes, and the program is killed with all that
/// it started.
void leave_guard(gpointer pipe) {
  constexpr int most_descriptors = 4096;
  ::setpgid(0, 0);
  if (::fork() != 0) return;
  std::signal(SIGHUP, SIG_IGN);
  ::dup2(*static_cast<int*>(pipe), STDIN_FILENO);
  for (int descriptor = STDOUT_FILENO; descriptor < most_descriptors; ++descriptor) ::close(descriptor);
  for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) continue;
  ::kill(0, SIGKILL);
}

/// It talks through a socket, since a write to a closed pipe would end Caxton.
class ChildProcess : public Process {
 public:
  ~ChildProcess() override {
    for (const int descriptor : {guard_[0], guard_[1], socket_}) ::close(descriptor);
    if (!process_) return;
    g_subprocess_force_exit(process_.get());
    g_subprocess_wait(process_.get(), nullptr, nullptr);
  }

  /// Says why it could not be started, or nothing.
  std::string start(const std::string& path) {
    std::array<int, 2> ends{};
    if (::pipe(guard_.data()) != 0 || ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
      return last_error(path).reason;
    // Where Caxton has no standard input, the pipe gets that number, which the child's own would replace.
    ::close(std::exchange(guard_[0], ::fcntl(guard_[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
    socket_ = ends[0];
    const Object<GSubprocessLauncher> launcher(g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE));
    g_subprocess_launcher_take_stdin_fd(launcher.get(), ends[1]);
    g_subprocess_launcher_take_stdout_fd(launcher.get(), ::dup(ends[1]));
    g_subprocess_launcher_set_child_setup(launcher.get(), leave_guard, guard_.data(), nullptr);
    GError* error = nullptr;
    process_.reset(g_subprocess_launcher_spawn(launcher.get(), &error, path.c_str(), nullptr));
    return process_ ? "" : reason_of(error);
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
  Object<GSubprocess> process_;
  std::array<int, 2> guard_{-1, -1};
  int socket_ = -1;
  std::string unread_;
};

}  // namespace

Result<std::unique_ptr<Process>, std::string> Machine::start(const std::string& path) {
  auto child = std::make_unique<ChildProcess>();
  if (std::string failure = child->start(path.find('/') == std::string::npos ? "./" + path : path);
      !failure.empty())
    return failure;
  return std::unique_ptr<Process>(std::move(child));
}

}  // namespace caxton

#endif
