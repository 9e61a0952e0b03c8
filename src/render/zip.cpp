#include "render/zip.hpp"

#include "render/packing.hpp"

namespace caxton {
namespace {

/// With its lowest byte first.
std::string zip_field(std::size_t value, int bytes) {
  std::string field;
  for (int index = 0; index < bytes; ++index) field += static_cast<char>(value >> (8 * index));
  return field;
}

}  // namespace

std::string zipped(std::span<const ZipEntry> entries) {
  constexpr std::size_t version = 20;
  constexpr std::size_t deflate_method = 8;
  constexpr std::size_t start_of_1980 = 0x21 << 16;
  Packer packer(6);
  std::string file;
  std::string directory;
  for (const auto& [path, bytes, is_deflated] : entries) {
    const std::string packed = is_deflated ? packer.deflate(bytes) : "";
    const std::string& data = is_deflated ? packed : bytes;
    const std::string header = zip_field(version, 2) + zip_field(0, 2) +
                               zip_field(is_deflated ? deflate_method : 0, 2) + zip_field(start_of_1980, 4) +
                               zip_field(crc_of(bytes), 4) + zip_field(data.size(), 4) +
                               zip_field(bytes.size(), 4) + zip_field(path.size(), 2) + zip_field(0, 2);
    // The zeros are the length of a comment, a disk's number, and attributes.
    directory.append("PK\1\2")
        .append(zip_field(version, 2))
        .append(header)
        .append(10, '\0')
        .append(zip_field(file.size(), 4))
        .append(path);
    file.append("PK\3\4").append(header).append(path).append(data);
  }
  const std::string end = "PK\5\6" + zip_field(0, 4) + zip_field(entries.size(), 2) +
                          zip_field(entries.size(), 2) + zip_field(directory.size(), 4) +
                          zip_field(file.size(), 4) + zip_field(0, 2);
  return file.append(directory).append(end);
}

}  // namespace caxton
