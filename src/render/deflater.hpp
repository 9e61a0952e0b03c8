/// Compression in zlib's format, part by part, for a picture that is too large to hold.
#pragma once

#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace caxton {

class Deflater {
 public:
  /// `level` is from 1, the quickest, to 9.
  explicit Deflater(int level);
  Deflater(const Deflater&) = delete;
  Deflater& operator=(const Deflater&) = delete;
  ~Deflater();

  void add(std::string_view bytes);
  /// Ends the stream and returns it.
  [[nodiscard]] std::string finish();

 private:
  void run(std::string_view bytes, int flush);

  std::unique_ptr<z_stream_s> stream_;
  std::string packed_;
};

[[nodiscard]] std::uint32_t crc_of(std::string_view bytes);

}  // namespace caxton
