#include "formats/unpacker.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>

#include "base/handle.hpp"

namespace caxton {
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

}  // namespace

std::unique_ptr<Unpacker> unpacker_for(std::string_view start) {
  if (start.starts_with("\x1F\x8B")) return std::make_unique<GzipUnpacker>();
  // Files that were packed in parallel open with a skippable frame.
  const bool skippable =
      start.size() >= 4 && (start[0] & 0xF0) == 0x50 && start.substr(1).starts_with("*M\x18");
  if (skippable || start.starts_with("\x28\xB5\x2F\xFD")) return std::make_unique<ZstdUnpacker>();
  return nullptr;
}

}  // namespace caxton
