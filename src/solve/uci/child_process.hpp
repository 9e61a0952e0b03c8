/// Another program, with line-based input and output, that cannot outlive this one.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <memory>
#include <string>

#include "base/result.hpp"

namespace caxton {

/// The program runs in a process group of its own beside a small shell, which waits on a socket that only
/// we hold. However we end, even by SIGKILL, the socket closes and the shell kills the group.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;
  enum class ReadFailure : std::uint8_t { Ended, TimedOut, LineTooLong };

  /// The error says why it could not be started.
  static Result<std::unique_ptr<ChildProcess>, std::string> start(const std::string& path);

  ChildProcess() = default;
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Never blocks. If the program is not listening, that shows when its answer is read.
  void send(std::string_view text) const;
  Result<std::string, ReadFailure> read_line(Deadline deadline);

 private:
  pid_t guard_ = 0;
  pid_t program_ = 0;
  int guard_socket_ = -1;
  int socket_ = -1;
  std::string unread_;
};

}  // namespace caxton
