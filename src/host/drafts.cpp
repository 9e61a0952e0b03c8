// Each file is written beside its target, and renamed when all are complete. `g_file_replace` would write a
// new file in place, and would wait for the disk on each old one.
#include <fmt/format.h>
#include <glib/gstdio.h>

#include <atomic>
#include <csignal>
#include <cstdio>

#include "base/files.hpp"
#include "host/gio.hpp"
#include "host/machine.hpp"
#include "host/progress_bar.hpp"

namespace caxton {
namespace {

std::atomic<int> open_writes = 0;
std::atomic<int> waiting_signal = 0;

[[noreturn]] void end_by(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);  // The first process of a container is not ended by its own signal.
}

/// A second signal does not wait.
void on_signal(int signal) {
  if (waiting_signal.exchange(signal) != 0 || open_writes == 0) end_by(signal);
}

/// False as soon as `write` is.
bool write_parts(const FileToWrite& file, const std::function<bool(std::string_view)>& write) {
  if (file.all) return file.all->empty() || write(*file.all);
  for (std::string_view part = file.parts(); !part.empty(); part = file.parts()) {
    if (!write(part)) return false;
  }
  return true;
}

/// Standard output, a device or a pipe cannot be replaced. A folder fails here, before anything is renamed.
std::optional<FileError> write_in_place(const FileToWrite& file) {
  const bool is_standard = file.path == standard_stream;
  const Handle<std::FILE, std::fclose> opened(is_standard ? nullptr : g_fopen(file.path.c_str(), "wb"));
  wipe_progress();
  std::FILE* to = is_standard ? stdout : opened.get();
  const auto write = [&](std::string_view part) {
    return std::fwrite(part.data(), 1, part.size(), to) == part.size() && std::fflush(to) == 0;
  };
  if (to != nullptr && write_parts(file, write)) return std::nullopt;
  return last_error(is_standard ? "standard output" : file.path);
}

/// The file that a link leads to is replaced, and not the link.
std::filesystem::path through_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links && is_symlink(path, ignored); ++links)
    path = path.parent_path() / read_symlink(path, ignored);
  return path;
}

void set_label(GFile* file, const std::string& label) {
  if (!label.empty())
    g_file_set_attribute_string(file, label_attribute, label.c_str(), G_FILE_QUERY_INFO_NONE, nullptr,
                                nullptr);
}

/// Those that are not put in place are removed.
class Drafts {
 public:
  Drafts() = default;
  Drafts(const Drafts&) = delete;
  Drafts& operator=(const Drafts&) = delete;
  ~Drafts() {
    for (const Draft& draft : drafts_) g_file_delete(draft.file.get(), nullptr, nullptr);
    if (is_open_ && --open_writes == 0 && waiting_signal != 0) end_by(waiting_signal);
  }

  std::optional<FileError> add(const FileToWrite& file, bool replaces) {
    if (!std::exchange(is_open_, true)) ++open_writes;
    const std::filesystem::path target = through_links(file.path);
    const std::filesystem::path folder = target.parent_path();
    if (!target.has_filename()) return FileError{file.path, "this names a folder; name a file in it"};
    std::error_code failure;
    if (!replaces && !folder.empty() && std::exchange(last_folder_, folder) != folder)
      create_directories(folder, failure);
    if (failure) return FileError{file.path, failure.message()};

    auto draft = local_file(folder / fmt::format(".caxton-{:08x}{:08x}", g_random_int(), g_random_int()));
    GError* error = nullptr;
    const Object<GFileOutputStream> opened(g_file_create(draft.get(), G_FILE_CREATE_NONE, nullptr, &error));
    if (!opened) return FileError{file.path, reason_of(error)};
    set_label(draft.get(), file.label);
    if (replaces)
      std::filesystem::permissions(g_file_peek_path(draft.get()), status(target, failure).permissions(),
                                   failure);
    drafts_.push_back({std::move(draft), local_file(target), file.path});
    GOutputStream* stream = G_OUTPUT_STREAM(opened.get());
    const auto write = [&](std::string_view part) {
      return g_output_stream_write_all(stream, part.data(), part.size(), nullptr, nullptr, &error) != 0;
    };
    if (write_parts(file, write) && g_output_stream_close(stream, nullptr, &error) != 0) return std::nullopt;
    return FileError{file.path, reason_of(error)};
  }

  std::optional<FileError> put_in_place() {
    if (waiting_signal != 0) return std::nullopt;
    for (GError* error = nullptr; !drafts_.empty(); drafts_.pop_back()) {
      const Draft& draft = drafts_.back();
      if (g_file_move(draft.file.get(), draft.target.get(), G_FILE_COPY_OVERWRITE, nullptr, nullptr, nullptr,
                      &error) == 0)
        return FileError{draft.path, reason_of(error)};
    }
    return std::nullopt;
  }

 private:
  struct Draft {
    Object<GFile> file;
    Object<GFile> target;
    std::string path;
  };

  std::vector<Draft> drafts_;
  std::filesystem::path last_folder_;
  bool is_open_ = false;
};

/// A file that would not change only gets a new date, which is several times quicker.
bool renew(World& world, const FileToWrite& file) {
  const auto bytes = read_file(world, file.path, file.all.value_or("").size());
  if (!bytes || *bytes != file.all) return false;
  if (!file.label.empty()) set_label(local_file(file.path).get(), file.label);
  std::error_code error;
  std::filesystem::last_write_time(file.path, std::filesystem::file_time_type::clock::now(), error);
  return !error;
}

}  // namespace

void remove_drafts_on_signal() {
#ifdef _WIN32
  std::signal(SIGINT, on_signal);
#else
  std::signal(SIGXFSZ, SIG_IGN);  // Past a limit on the size of files, a write then fails like any other.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action {};
    if (::sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
      continue;  // As under nohup.
    action.sa_handler = on_signal;
    action.sa_flags = SA_NODEFER;  // Without SA_RESTART, so that a wait for a pipe ends.
    ::sigaction(signal, &action, nullptr);
  }
#endif
}

bool Machine::is_cancelled() { return waiting_signal != 0; }

std::optional<FileError> Machine::write(std::span<const FileToWrite> files) {
  Drafts drafts;
  for (const FileToWrite& file : files) {
    const FileStatus old = status(file.path);
    if (old.is_file() && file.all && file.all->size() == old.size && renew(*this, file)) continue;
    const bool is_replaced =
        file.path != standard_stream && (old.is_file() || old.kind == FileStatus::Kind::Missing);
    if (auto error = is_replaced ? drafts.add(file, old.is_file()) : write_in_place(file)) return error;
  }
  return drafts.put_in_place();
}

}  // namespace caxton
