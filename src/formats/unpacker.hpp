/// Streaming decompression of gzip and zstd.
#pragma once

#include <memory>
#include <optional>

#include "base/diagnostic.hpp"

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

/// By a file's first bytes. Null if it is neither.
[[nodiscard]] std::unique_ptr<Unpacker> unpacker_for(std::string_view start);

}  // namespace caxton
