#include "base/io/drafts.hpp"

#include <fcntl.h>
#include <semaphore.h>
#include <sys/file.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <set>
#include <thread>

#include "base/strings.hpp"

namespace caxton {
namespace {

namespace fs = std::filesystem;

/// A draft is called `.caxton-PID-SERIAL`.
constexpr std::string_view draft_prefix = ".caxton-";

struct DraftRegister {
  std::mutex mutex;  ///< Held while a draft is made, renamed or removed.
  std::set<const Drafts*> live;
  std::set<fs::path> swept_folders;
  unsigned serial = 0;
  sem_t signalled{};
  std::atomic<int> signal = 0;
};

/// Never destroyed, since the thread that waits for a signal outlives `main`.
DraftRegister& draft_register() {
  static auto* const all = new DraftRegister;
  return *all;
}

/// The lock on the register. After a signal it is left to the thread that removes the drafts.
std::unique_lock<std::mutex> lock_drafts() {
  while (draft_register().signal != 0) ::pause();
  return std::unique_lock(draft_register().mutex);
}

void pass_on_signal(int signal) {
  draft_register().signal = signal;
  ::sem_post(&draft_register().signalled);
}

bool is_stale_draft(const fs::path& path) {
  const std::string name = path.filename();
  if (!name.starts_with(draft_prefix)) return false;
  const std::vector<std::string_view> numbers =
      split(std::string_view(name).substr(draft_prefix.size()), '-');
  const int writer = parse_int(numbers.front()).value_or(0);
  struct stat status {};
  return numbers.size() == 2 && writer > 0 && parse_int(numbers.back()) &&
         ::lstat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && status.st_uid == ::geteuid() &&
         (writer == ::getpid() || (::kill(writer, 0) != 0 && errno == ESRCH));
}

void remove_stale_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    if (is_stale_draft(at->path())) ::unlink(at->path().c_str());
  }
}

}  // namespace

FileError last_error(const std::string& path) { return {path, std::generic_category().message(errno)}; }

bool fill_and_close(int descriptor, const Drafts::Contents& contents) {
  if (descriptor < 0) return false;
  const bool written = contents(descriptor);
  return ::close(descriptor) == 0 && written;
}

Drafts::Drafts() {
  static std::once_flag started;
  std::call_once(started, remove_all_on_signal);
  const auto lock = lock_drafts();
  draft_register().live.insert(this);
}

Drafts::~Drafts() {
  const auto lock = lock_drafts();
  draft_register().live.erase(this);
  for (const Draft& draft : drafts_) ::unlink(draft.path.c_str());
  for (const auto& folder : folders_) {
    if (folder.second >= 0) ::close(folder.second);
  }
}

/// A handler may not take a lock, so it wakes a thread, which cleans up and raises the signal again.
void Drafts::remove_all_on_signal() {
  DraftRegister& all = draft_register();
  ::sem_init(&all.signalled, 0, 0);
  try {
    std::thread([&all] {
      while (::sem_wait(&all.signalled) != 0) continue;
      const std::lock_guard lock(all.mutex);
      for (const Drafts* drafts : all.live) {
        for (const Draft& draft : drafts->drafts_) ::unlink(draft.path.c_str());
      }
      std::signal(all.signal, SIG_DFL);
      std::raise(all.signal);
      ::_exit(128 + all.signal);  // The first process of a container is not ended by its own signal.
    }).detach();
  } catch (const std::system_error&) {
    return;  // Without the thread, the next run removes the drafts.
  }
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action {};
    if (::sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
      continue;  // As under nohup.
    action.sa_handler = pass_on_signal;
    action.sa_flags = SA_RESTART;
    ::sigaction(signal, &action, nullptr);
  }
}

/// A run holds a shared lock on each folder that it writes to, and removes stale drafts from one only if it
/// can lock it alone. The process id in a draft's name would not protect a run in another container.
void Drafts::enter(const fs::path& folder) {
  if (folders_.contains(folder)) return;
  const fs::path named = folder.empty() ? "." : folder;
  const int descriptor = folders_[folder] = ::open(named.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  const auto lock = lock_drafts();
  if (draft_register().swept_folders.insert(folder).second && ::flock(descriptor, LOCK_EX | LOCK_NB) == 0)
    remove_stale_drafts(named);
  // Another run's clean-up is short, but some other program may hold the folder's lock for good.
  constexpr int most_tries = 20;
  for (int tries = 0;
       tries < most_tries && ::flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

int Drafts::create(const fs::path& target) {
  const auto lock = lock_drafts();
  while (true) {
    const fs::path path = target.parent_path() / (std::string(draft_prefix) + std::to_string(::getpid()) +
                                                  "-" + std::to_string(draft_register().serial++));
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
    if (descriptor >= 0) drafts_.push_back({path, target});
    if (descriptor >= 0 || errno != EEXIST) return descriptor;
  }
}

std::optional<FileError> Drafts::add(const std::string& path, bool is_link, const struct stat* old,
                                     const Contents& contents) {
  std::error_code error;
  // A link is written through, as by any other program, and not replaced.
  const fs::path target = is_link ? fs::weakly_canonical(fs::absolute(path, error), error) : fs::path(path);
  const fs::path folder = target.parent_path();
  if (!error && !folders_.contains(folder) && !folder.empty()) fs::create_directories(folder, error);
  if (error) return FileError{path, error.message()};
  enter(folder);
  const auto fill = [&](int to) {
    if (old != nullptr) ::fchmod(to, old->st_mode);
    return contents(to);
  };
  if (!fill_and_close(create(target), fill)) return last_error(path);
  return std::nullopt;
}

void Drafts::add_unchanged(const std::string& path) {
  enter(fs::path(path).parent_path());
  unchanged_.push_back(path);
}

std::optional<FileError> Drafts::put_in_place() {
  const auto lock = lock_drafts();
  for (const std::string& path : unchanged_) {
    if (::utimensat(AT_FDCWD, path.c_str(), nullptr, 0) != 0) return last_error(path);
  }
  for (; !drafts_.empty(); drafts_.pop_back()) {
    const Draft& draft = drafts_.back();
    if (::rename(draft.path.c_str(), draft.target.c_str()) != 0) return last_error(draft.target);
  }
  return std::nullopt;
}

}  // namespace caxton
