#include "solve/uci/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <vector>

extern char** environ;  // macOS declares it in no header.

namespace caxton {
namespace {

/// Starts a program in `group`, or in a new one for 0, with a socket for its input and output. The other
/// end goes to `ours`. Returns an error number.
int spawn_with_socket(std::vector<std::string> words, pid_t group, pid_t& process, int& ours) {
  // No other thread may start a program before the new descriptors are marked not to be inherited.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return errno;
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
  ours = ends[0];

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
  const int error = ::posix_spawn(&process, arguments[0], &actions, &attributes, arguments.data(), environ);
  if (error != 0) process = 0;
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  ::close(ends[1]);
  return error;
}

}  // namespace

Result<std::unique_ptr<ChildProcess>, std::string> ChildProcess::start(const std::string& path) {
  auto child = std::make_unique<ChildProcess>();
  // A group that is orphaned with a stopped member is sent SIGHUP, which the guard must survive.
  int error = spawn_with_socket({"/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"}, 0,
                                child->guard_, child->guard_socket_);
  if (error == 0) error = spawn_with_socket({path}, child->guard_, child->program_, child->socket_);
  if (error != 0) return std::generic_category().message(error);
  return child;
}

ChildProcess::~ChildProcess() {
  if (guard_ != 0) ::kill(-guard_, SIGKILL);
  if (program_ != 0) ::kill(program_, SIGKILL);
  for (const int descriptor : {guard_socket_, socket_}) {
    if (descriptor >= 0) ::close(descriptor);
  }
  for (const pid_t process : {program_, guard_}) {
    while (process != 0 && ::waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
  }
}

void ChildProcess::send(std::string_view text) const {
  while (!text.empty()) {
    const ssize_t sent = ::send(socket_, text.data(), text.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return;
    if (sent > 0) text.remove_prefix(static_cast<std::size_t>(sent));
  }
}

Result<std::string, ChildProcess::ReadFailure> ChildProcess::read_line(Deadline deadline) {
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
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) return ReadFailure::Ended;
    if (count > 0) unread_.append(buffer.data(), static_cast<std::size_t>(count));
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace caxton
