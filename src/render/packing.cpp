#include "render/packing.hpp"

#include <libdeflate.h>

namespace caxton {
namespace {

/// The room is not cleared, so only the part that is written takes memory.
template <auto Bound, auto Compress>
std::string packed_by(libdeflate_compressor* compressor, std::string_view bytes) {
  const std::size_t most = Bound(compressor, bytes.size());
  const auto room = std::make_unique_for_overwrite<char[]>(most);  // NOLINT(modernize-avoid-c-arrays)
  return {room.get(), Compress(compressor, bytes.data(), bytes.size(), room.get(), most)};
}

}  // namespace

std::uint32_t crc_of(std::string_view bytes) { return libdeflate_crc32(0, bytes.data(), bytes.size()); }

Packer::Packer(int level) : compressor_(libdeflate_alloc_compressor(level), libdeflate_free_compressor) {
  if (!compressor_) throw std::bad_alloc();
}

std::string Packer::zlib(std::string_view bytes) {
  return packed_by<libdeflate_zlib_compress_bound, libdeflate_zlib_compress>(compressor_.get(), bytes);
}

std::string Packer::deflate(std::string_view bytes) {
  return packed_by<libdeflate_deflate_compress_bound, libdeflate_deflate_compress>(compressor_.get(), bytes);
}

}  // namespace caxton
