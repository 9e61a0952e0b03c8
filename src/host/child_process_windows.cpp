// An engine as a child process, on Windows. It ends when its input closes.
#ifdef _WIN32

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "host/gio.hpp"
#include "host/machine.hpp"

namespace caxton {
namespace {

/// A pipe cannot be read with a time limit here, so a thread reads it.
class ChildProcess : public Process {
 public:
  explicit ChildProcess(GSubprocess* process) : process_(process), reader_([this] { read_all(); }) {}
  ~ChildProcess() override {
    g_subprocess_force_exit(process_.get());
    reader_.join();
  }

  void send(std::string_view text) override {
    g_output_stream_write_all(g_subprocess_get_stdin_pipe(process_.get()), text.data(), text.size(), nullptr,
                              nullptr, nullptr);
  }

  Result<std::string, ReadFailure> read_line(std::chrono::steady_clock::time_point deadline) override {
    std::unique_lock lock(mutex_);
    if (std::chrono::steady_clock::now() > deadline ||
        !changed_.wait_until(lock, deadline, [&] { return has_ended_ || !lines_.empty(); }))
      return ReadFailure::TimedOut;
    if (lines_.empty()) return ReadFailure::Ended;
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
  }

 private:
  void read_all() {
    const Object<GDataInputStream> stream(
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(process_.get())));
    for (bool goes_on = true; goes_on; changed_.notify_one()) {
      const Handle<char, g_free> line(g_data_input_stream_read_line(stream.get(), nullptr, nullptr, nullptr));
      const std::lock_guard lock(mutex_);
      goes_on = line != nullptr;
      has_ended_ = !goes_on;
      if (goes_on) lines_.emplace_back(g_strchomp(line.get()));
    }
  }

  Object<GSubprocess> process_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::string> lines_;
  bool has_ended_ = false;
  std::thread reader_;
};

}  // namespace

Result<std::unique_ptr<Process>, std::string> Machine::start(const std::string& path) {
  const auto flags = static_cast<GSubprocessFlags>(
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  GError* error = nullptr;
  GSubprocess* process = g_subprocess_new(flags, &error, path.c_str(), nullptr);
  if (process == nullptr) return reason_of(error);
  return std::unique_ptr<Process>(std::make_unique<ChildProcess>(process));
}

}  // namespace caxton

#endif
