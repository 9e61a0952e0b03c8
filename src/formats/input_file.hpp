/// The bytes of an input file, unpacked as they are read if it is compressed with gzip or zstd.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>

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

class Unpacker;

class InputFile {
 public:
  /// `path` may be `-`. `head` comes before the bytes that are still to be read from it.
  InputFile(const std::string& path, std::string head);
  /// Bytes that are in memory.
  explicit InputFile(std::string bytes);

  /// Appends the next bytes, about 64 KB of them, and says whether there were any.
  bool read_more(std::string& bytes);
  /// Reading stops soon after `most`, so a longer result means that the file is too large.
  [[nodiscard]] std::string read_up_to(std::size_t most);

  /// Why the bytes ended before the file did.
  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
  [[nodiscard]] bool is_compressed() const { return unpacker_ != nullptr; }
  /// Of the file as it is stored.
  [[nodiscard]] std::size_t bytes_read() const { return bytes_read_; }

 private:
  void start();
  bool read_stored();
  void fail_to_read();

  std::string name_ = "the input";
  std::shared_ptr<std::FILE> file_;  // Null once all of it is read.
  std::shared_ptr<Unpacker> unpacker_;
  std::string stored_;
  std::size_t taken_ = 0;  // Of `stored_`.
  std::size_t bytes_read_ = 0;
  std::optional<Fault> fault_;
  bool started_ = false;  // The first unpacked bytes have been looked at.
};

/// "games.pgn" for "games.pgn.gz" and "games.pgn.zst".
[[nodiscard]] std::string_view without_compression_ending(std::string_view path);
/// "games" for "club/games.pgn.gz".
[[nodiscard]] std::string input_stem(std::string_view path);

}  // namespace caxton
