#include "read/input_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>
#include "base/decoding.hpp"
#include "base/files.hpp"
#include "base/handle.hpp"
#include "base/limits.hpp"

namespace caxton {

/// Reads any number of members or frames, one after the other.
class Unpacker {
 public:
  Unpacker() = default;
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  virtual ~Unpacker() = default;

  /// Takes bytes off the front of `input`, and appends at most 64 KB to `output`.
  [[nodiscard]] virtual std::optional<Fault> unpack(std::string_view& input, std::string& output) = 0;
  /// Whether the input may end here.
  [[nodiscard]] bool is_complete() const { return complete_; }

 protected:
  bool complete_ = false;
};

namespace {

using UnpackedBlock = std::array<char, std::size_t{1} << 16>;

Fault damaged_archive(const char* reason) {
  return {Code::Syntax,
          {},
          "the compressed file is damaged (" + lower_case(reason != nullptr ? reason : "bad data") + ")",
          "download or copy it again"};
}

class GzipUnpacker : public Unpacker {
 public:
  GzipUnpacker() {
    constexpr int gzip_header = 16;
    if (inflateInit2(&stream_, MAX_WBITS + gzip_header) != Z_OK) throw std::bad_alloc();
  }
  ~GzipUnpacker() override { inflateEnd(&stream_); }

  std::optional<Fault> unpack(std::string_view& input, std::string& output) override {
    // Like gzip, accept zeros that pad the last member.
    if (complete_) input.remove_prefix(std::min(input.find_first_not_of('\0'), input.size()));
    if (complete_ && input.empty()) return std::nullopt;
    UnpackedBlock block;
    const auto offered = static_cast<uInt>(std::min(input.size(), block.size()));
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = offered;
    stream_.next_out = reinterpret_cast<Bytef*>(block.data());
    stream_.avail_out = block.size();
    const int status = inflate(&stream_, Z_NO_FLUSH);
    input.remove_prefix(offered - stream_.avail_in);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
      return damaged_archive(stream_.msg);
    output.append(block.data(), block.size() - stream_.avail_out);
    complete_ = status == Z_STREAM_END;
    if (complete_) inflateReset(&stream_);
    return std::nullopt;
  }

 private:
  z_stream stream_{};
};

class ZstdUnpacker : public Unpacker {
 public:
  ZstdUnpacker() {
    if (!context_) throw std::bad_alloc();
    // zstd refuses a window above 128 MB unless it is asked, and Lichess has packed files with longer ones.
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax,
                           ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }

  std::optional<Fault> unpack(std::string_view& input, std::string& output) override {
    if (complete_ && input.empty()) return std::nullopt;
    UnpackedBlock block;
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{block.data(), block.size(), 0};
    const std::size_t status = ZSTD_decompressStream(context_.get(), &out, &in);
    if (ZSTD_getErrorCode(status) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    if (ZSTD_isError(status) != 0) return damaged_archive(ZSTD_getErrorName(status));
    input.remove_prefix(in.pos);
    output.append(block.data(), out.pos);
    complete_ = status == 0;
    return std::nullopt;
  }

 private:
  Handle<ZSTD_DCtx, ZSTD_freeDCtx> context_{ZSTD_createDCtx()};
};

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
          "the file is an archive or an office program's own format, and not text",
          "unpack it, save a spreadsheet as CSV, or turn a Word file into Markdown with Pandoc; only single "
          "files in .gz and .zst are read directly"};
}

/// By a file's first bytes. Null if it is not compressed.
std::unique_ptr<Unpacker> unpacker_for(std::string_view start) {
  if (start.starts_with("\x1F\x8B")) return std::make_unique<GzipUnpacker>();
  // Files that were packed in parallel open with a skippable frame.
  const bool skippable =
      start.size() >= 4 && (start[0] & 0xF0) == 0x50 && start.substr(1).starts_with("*M\x18");
  if (skippable || start.starts_with("\x28\xB5\x2F\xFD")) return std::make_unique<ZstdUnpacker>();
  return nullptr;
}

}  // namespace

InputFile::InputFile(World& world, const std::string& path)
    : world_(&world), name_(shown_name(path)), size_(world.status(path).size) {
  if (auto reader = world.open(path)) {
    reader_ = std::move(*reader);
  } else {
    fail_to_read(reader.error());
  }
  read_stored();
  start();
}

InputFile::InputFile(std::string bytes) : stored_(std::move(bytes)) { start(); }

InputFile::InputFile(const Source& part)
    : name_(part.name()), stored_(part.text()), lines_before_(part.line_at(0) - 1) {}

void InputFile::start() {
  unpacker_ = unpacker_for(stored_);
  if (is_other_archive(stored_) || is_tar(stored_)) fault_ = other_archive();
}

void InputFile::fail_to_read(const FileError& error) {
  fault_ = {Code::File,
            {},
            "cannot read " + in_quotes(name_) + ": " + error.reason,
            "check the file's name and its permissions"};
}

bool InputFile::read_stored() {
  if (!reader_) return false;
  stored_.erase(0, std::exchange(taken_, 0));
  const std::size_t size = stored_.size();
  stored_.resize(size + input_block_bytes);
  stop_if_cancelled(*world_);
  const auto read = reader_(std::span(stored_).subspan(size));
  // A wait for a pipe ends in an error when the work is cancelled.
  stop_if_cancelled(*world_);
  if (!read) fail_to_read(read.error());
  const std::size_t count = read ? *read : 0;
  stored_.resize(size + count);
  bytes_read_ += count;
  if (count < input_block_bytes) reader_ = nullptr;
  return count > 0;
}

bool InputFile::read_more(std::string& bytes) {
  if (peeked_.empty()) return unpack_more(bytes);
  bytes += std::exchange(peeked_, {});
  return true;
}

bool InputFile::unpack_more(std::string& bytes) {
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

std::string_view InputFile::peek(std::size_t most) {
  while (peeked_.size() <= most && unpack_more(peeked_)) continue;
  return peeked_;
}

Result<Source, Fault> InputFile::whole(const std::string& encoding, Diagnostics& diagnostics) && {
  const bool is_too_large = peek(limits::yaml_bytes).size() > limits::yaml_bytes;
  if (fault_) return *fault_;
  if (is_too_large)
    return Fault{
        Code::Limit, {}, "a YAML or Markdown file may have at most 64 MB", "split it into smaller files"};
  TextDecoder decoder(encoding);
  decoder.add(std::exchange(peeked_, {}));
  Source source(name_, decoder.take_all());
  decoder.report(name_, diagnostics);
  return source;
}

std::string_view without_compression_ending(std::string_view path) {
  const std::size_t dot = std::min(path.rfind('.'), path.size());
  const std::string ending = lower_case(path.substr(dot));
  return ending == ".gz" || ending == ".zst" ? path.substr(0, dot) : path;
}

std::string input_stem(std::string_view path) {
  return std::filesystem::path(without_compression_ending(path)).stem().string();
}

}  // namespace caxton
