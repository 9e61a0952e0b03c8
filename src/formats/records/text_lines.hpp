/// The lines of a file of any size, unpacked and decoded as they are read.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "base/io/decoding.hpp"
#include "base/io/files.hpp"
#include "formats/input_file.hpp"

namespace caxton {

class TextLines {
 public:
  /// A line is cut off when it is longer than this, which no record may be.
  static constexpr std::size_t longest = std::size_t{4} << 20;

  /// `path` may be `-`. `head` comes before the bytes that are still to be read from it.
  TextLines(const std::string& path, std::string head, EncodingHint hint = {});
  /// `taken` is what `file` has given already.
  TextLines(InputFile file, std::string taken, EncodingHint hint);
  /// The lines of bytes that are in memory.
  explicit TextLines(std::string bytes);

  /// Without its line end, and valid until the next call.
  [[nodiscard]] std::optional<std::string_view> next();
  /// Makes `tail`, a view of the end of the last line, the next line. It has the same number.
  void resume(std::string_view tail);
  /// Makes `line` the next again. Lines are put back last first.
  void put_back(std::string line);
  /// Of the last line that was given.
  [[nodiscard]] int number() const { return number_; }
  /// The start of the text, before any line is taken.
  [[nodiscard]] std::string_view preview();

  [[nodiscard]] const InputFile& file() const { return file_; }
  /// Reports a doubt about the encoding of the lines so far, once.
  void report_encoding(const std::string& name, Diagnostics& diagnostics) {
    decoder_.report(name, diagnostics);
  }

 private:
  bool read_more();
  void start();
  bool decode_more();
  [[nodiscard]] std::size_t last_line_end() const;

  InputFile file_;
  TextDecoder decoder_;
  std::string raw_;   // Read, but not yet decoded.
  std::string mark_;  // The byte-order mark of UTF-16, if that is the encoding.
  std::string text_;
  std::size_t offset_ = 0;
  std::deque<std::string> put_back_;
  std::string again_;
  std::optional<std::string_view> tail_;
  int number_ = 0;
  bool ended_ = false;     // All of the file is read.
  bool skipping_ = false;  // The rest of a line that was cut off.
};

}  // namespace caxton
