#include "formats/input_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <utility>

#include "base/io/files.hpp"
#include "formats/unpacker.hpp"

namespace caxton {
namespace {

constexpr std::size_t input_block_bytes = std::size_t{1} << 16;

/// zip, bzip2, xz, 7z and rar.
bool is_other_archive(std::string_view bytes) {
  constexpr std::array signatures{"PK\x03\x04", "\3757zXZ", "7z\xBC\xAF", "Rar!\x1A"};
  // The fourth byte of bzip2 is its block size.
  if (bytes.size() > 4 && bytes.starts_with("BZh") && bytes.substr(4).starts_with("1AY&SY")) return true;
  return std::ranges::any_of(signatures, [&](const char* start) { return bytes.starts_with(start); });
}

bool is_tar(std::string_view bytes) {
  constexpr std::size_t signature_at = 257;
  return bytes.size() > signature_at && bytes[signature_at - 1] == '\0' &&
         bytes.substr(signature_at).starts_with("ustar");
}

Fault other_archive() {
  return {Code::Syntax,
          {},
          "the file is an archive or a spreadsheet's own format, and not text",
          "unpack it or save it as CSV; only single files in .gz and .zst are read directly"};
}

}  // namespace

InputFile::InputFile(const std::string& path, std::string head)
    : name_(in_quotes(shown_name(path))), stored_(std::move(head)) {
  if (path == standard_stream) {
    file_.reset(stdin, [](std::FILE*) {});
  } else if (std::FILE* file = std::fopen(path.c_str(), "rbe")) {
    file_.reset(file, std::fclose);
  } else {
    fail_to_read();
  }
  read_stored();
  start();
}

InputFile::InputFile(std::string bytes) : stored_(std::move(bytes)) { start(); }

void InputFile::start() {
  unpacker_ = unpacker_for(stored_);
  if (is_other_archive(stored_) || is_tar(stored_)) fault_ = other_archive();
}

void InputFile::fail_to_read() {
  fault_ = {Code::File,
            {},
            "cannot read " + name_ + ": " + std::generic_category().message(errno),
            "check the file's name and its permissions"};
}

bool InputFile::read_stored() {
  if (!file_) return false;
  stored_.erase(0, std::exchange(taken_, 0));
  const std::size_t size = stored_.size();
  stored_.resize(size + input_block_bytes);
  const std::size_t count = std::fread(&stored_[size], 1, input_block_bytes, file_.get());
  stored_.resize(size + count);
  bytes_read_ += count;
  if (std::ferror(file_.get()) != 0) fail_to_read();
  if (count < input_block_bytes) file_.reset();
  return count > 0;
}

bool InputFile::read_more(std::string& bytes) {
  const std::size_t size = bytes.size();
  while (!fault_ && bytes.size() - size < input_block_bytes) {
    const bool at_end = taken_ == stored_.size() && !read_stored();
    std::string_view input = std::string_view(stored_).substr(taken_);
    if (unpacker_) {
      const std::size_t before = bytes.size();
      if (auto fault = unpacker_->unpack(input, bytes)) fault_ = std::move(fault);
      taken_ = stored_.size() - input.size();
      if (!at_end || bytes.size() > before) continue;
      if (!fault_ && !unpacker_->is_complete())
        fault_ = {Code::Syntax, {}, "the compressed file is cut short", "download or copy it again"};
    } else {
      bytes += input;
      taken_ = stored_.size();
    }
    if (at_end) break;
  }
  if (const std::string_view added = std::string_view(bytes).substr(size);
      unpacker_ && !std::exchange(started_, true) &&
      (is_tar(added) || is_other_archive(added) || unpacker_for(added))) {
    fault_ = other_archive();
    bytes.resize(size);
  }
  return bytes.size() > size;
}

std::string InputFile::read_up_to(std::size_t most) {
  std::string bytes;
  while (bytes.size() <= most && read_more(bytes)) continue;
  return bytes;
}

std::string_view without_compression_ending(std::string_view path) {
  const std::size_t dot = std::min(path.rfind('.'), path.size());
  const std::string ending = lower_case(path.substr(dot));
  return ending == ".gz" || ending == ".zst" ? path.substr(0, dot) : path;
}

std::string input_stem(std::string_view path) {
  return std::filesystem::path(without_compression_ending(path)).stem();
}

}  // namespace caxton
