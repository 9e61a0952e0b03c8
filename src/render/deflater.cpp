#include "render/deflater.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <utility>

namespace caxton {

Deflater::Deflater(int level) : stream_(std::make_unique<z_stream>()) {
  if (deflateInit(stream_.get(), level) != Z_OK) throw std::bad_alloc();
}

Deflater::~Deflater() { deflateEnd(stream_.get()); }

void Deflater::add(std::string_view bytes) { run(bytes, Z_NO_FLUSH); }

std::string Deflater::finish() {
  run({}, Z_FINISH);
  return std::exchange(packed_, {});
}

void Deflater::run(std::string_view bytes, int flush) {
  stream_->next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream_->avail_in = static_cast<uInt>(bytes.size());
  std::array<char, 1 << 14> buffer;
  do {
    stream_->next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream_->avail_out = buffer.size();
    deflate(stream_.get(), flush);
    packed_.append(buffer.data(), buffer.size() - stream_->avail_out);
  } while (stream_->avail_out == 0);
}

std::uint32_t crc_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace caxton
