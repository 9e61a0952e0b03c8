#include "support/folders.hpp"

#include <unistd.h>

#include <fstream>
#include <sstream>

namespace caxton::test {

namespace fs = std::filesystem;

std::string project_path(std::string_view relative) { return fs::path(CAXTON_PROJECT) / relative; }
std::string shared_path(std::string_view relative) {
  return fs::path(CAXTON_PROJECT).parent_path() / "shared" / relative;
}
std::string build_path(std::string_view relative) { return fs::path(CAXTON_BUILD) / relative; }

std::string contents_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> lines_of(const std::string& path) {
  std::istringstream text(contents_of(path));
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);) {
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "caxton-test-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  folder_ = fs::canonical(name);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view relative, std::string_view bytes) const {
  const fs::path file = folder_ / relative;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace caxton::test
