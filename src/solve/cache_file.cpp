#include "solve/cache_file.hpp"

#include <fmt/format.h>

#include <cstring>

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

std::optional<std::string> load_cache_file(World& world, const std::string& name, std::string_view label,
                                           std::size_t most) {
  std::optional<std::string> bytes = world.cached(name, most + trailer_size);
  if (!bytes || bytes->size() < trailer_size) return std::nullopt;
  const std::string_view stored = std::string_view(*bytes).substr(0, bytes->size() - trailer_size);
  if (!bytes->ends_with(trailer_of(label, stored))) return std::nullopt;
  bytes->resize(stored.size());
  return bytes;
}

void store_cache_file(World& world, const std::string& name, std::string_view label, std::string bytes) {
  if (world.has_cache()) world.cache(name, bytes += trailer_of(label, bytes));
}

}  // namespace caxton
