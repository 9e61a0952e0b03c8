#include "solve/cache_file.hpp"

#include <fmt/format.h>

#include <cstring>
#include <filesystem>

#include "base/io/files.hpp"

namespace caxton {
namespace {

constexpr std::size_t trailer_size = 16;

std::string trailer_of(std::string_view label, std::string_view bytes) {
  return fmt::format("{:016x}", checksum(label) ^ checksum(bytes));
}

}  // namespace

std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t sum = bytes.size();
  const auto add = [&](std::uint64_t word) {
    sum = (sum ^ word) * 0x9E3779B97F4A7C15ULL;
    sum ^= sum >> 29;
  };
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data(), 8);
    add(word);
  }
  for (const char byte : bytes) add(static_cast<unsigned char>(byte));
  add(1);
  return sum;
}

std::optional<std::string> load_cache_file(const std::string& path, std::string_view label,
                                           std::size_t most) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error || size < trailer_size || size > most + trailer_size) return std::nullopt;
  auto bytes = read_file(path, size);
  if (!bytes || bytes->size() != size) return std::nullopt;
  const std::string_view whole = *bytes;
  if (!whole.ends_with(trailer_of(label, whole.substr(0, size - trailer_size)))) return std::nullopt;
  bytes->resize(size - trailer_size);
  return std::move(*bytes);
}

std::string store_cache_file(const std::string& path, std::string_view label, std::string bytes) {
  std::error_code error;
  // Anything but a file in its place, such as a pipe, could block the writer.
  if (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error)) return bytes;
  const std::size_t size = bytes.size();
  bytes += trailer_of(label, bytes);
  OutputFile file{path, std::move(bytes)};
  static_cast<void>(write_files({&file, 1}));
  file.bytes.resize(size);
  return std::move(file.bytes);
}

}  // namespace caxton
