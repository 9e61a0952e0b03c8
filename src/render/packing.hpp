/// Checksums and compression, by libdeflate, which is twice as quick as zlib.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct libdeflate_compressor;

namespace caxton {

[[nodiscard]] std::uint32_t crc_of(std::string_view bytes);

class Packer {
 public:
  /// From 1, the quickest, to 12.
  explicit Packer(int level);

  /// With zlib's header and checksum, as PDF and PNG have it.
  [[nodiscard]] std::string zlib(std::string_view bytes);
  /// Bare, as a ZIP file has it.
  [[nodiscard]] std::string deflate(std::string_view bytes);

 private:
  std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor_;
};

}  // namespace caxton
