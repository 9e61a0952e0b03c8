#include <doctest/doctest.h>

#include "support/folders.hpp"
#include "support/machine.hpp"

namespace caxton::test {
namespace {

std::optional<FileError> write_bytes(const std::string& path, std::string_view bytes,
                                     std::string label = {}) {
  const FileToWrite file{.path = path, .label = std::move(label), .all = bytes};
  return machine().write({&file, 1});
}

}  // namespace

TEST_CASE("if one file cannot be written, none is replaced and no draft is left") {
  const Scratch scratch;
  scratch.write("old.pdf", "old");
  scratch.write("blocked", "a file where a folder is needed");
  const std::vector<FileToWrite> files{{.path = scratch.path("old.pdf"), .all = "new"},
                                       {.path = scratch.path("blocked/b.pdf"), .all = "new"}};
  CHECK(machine().write(files).value().reason == "Not a directory");
  CHECK(scratch.read("old.pdf") == "old");
  CHECK(*machine().list(scratch.path()) == std::vector<std::string>{"blocked", "old.pdf"});
}

TEST_CASE("a file that is written again is as new, whether or not its bytes change") {
  const Scratch scratch;
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(24);
  for (const char* bytes : {"old", "new", "older"}) {
    const std::string path = scratch.write("figure.svg", "old");
    std::filesystem::last_write_time(path, long_ago);
    CHECK_FALSE(write_bytes(path, bytes));
    CHECK(scratch.read("figure.svg") == bytes);
    CHECK(std::filesystem::last_write_time(path) > long_ago + std::chrono::hours(23));
  }
}

TEST_CASE("a file that is replaced keeps its permissions, and a link to it stays one") {
  const Scratch scratch;
  const auto own = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  std::filesystem::permissions(scratch.write("keys/key.pdf", "old"), own);
  std::filesystem::create_symlink("keys/key.pdf", scratch.path("link.pdf"));
  CHECK_FALSE(write_bytes(scratch.path("link.pdf"), "new"));
  CHECK(scratch.read("keys/key.pdf") == "new");
  CHECK(std::filesystem::is_symlink(scratch.path("link.pdf")));
  CHECK(std::filesystem::status(scratch.path("keys/key.pdf")).permissions() == own);
}

TEST_CASE("a path is followed as the system follows it") {
  const Scratch scratch;
  scratch.write("a/b/c", "");
  std::filesystem::create_directory_symlink("a/b", scratch.path("link"));
  std::filesystem::create_symlink("nowhere", scratch.path("broken"));
  CHECK_FALSE(write_bytes(scratch.path("link/../d"), "text"));
  CHECK(scratch.read("a/d") == "text");
  CHECK(machine().status(scratch.path("link/../d")) == machine().status(scratch.path("a/d")));
  CHECK(machine().status(scratch.path("link")).is_folder());
  CHECK(machine().status(scratch.path("broken")) == FileStatus{});
}

}  // namespace caxton::test
