/// All that Caxton asks of the system it runs on. `host` has the machine's, and the tests have one in memory.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/result.hpp"

namespace caxton {

struct Font;
struct FontFile;
struct FontStyle;
class SvgDrawing;

/// The path that stands for standard input or output.
inline constexpr std::string_view standard_stream = "-";

struct FileError {
  std::string path;
  std::string reason;
};

/// Of what a path leads to, through any links.
struct FileStatus {
  enum class Kind : std::uint8_t { Missing, File, Folder, Other };

  Kind kind = Kind::Missing;
  std::uint64_t size = 0;
  std::chrono::sys_time<std::chrono::microseconds> changed;
  std::string identity;  ///< The same for all names of one file.

  [[nodiscard]] bool is_file() const { return kind == Kind::File; }
  [[nodiscard]] bool is_folder() const { return kind == Kind::Folder; }
  bool operator==(const FileStatus&) const = default;
};

/// Fills its buffer with a file's next bytes, and gives their count. That is less only at the end.
using FileReader = std::function<Result<std::size_t, FileError>(std::span<char>)>;
/// Gives a file's next bytes, which last until the next call, and none at the end.
using FileParts = std::function<std::string_view()>;

struct FileToWrite {
  std::string path;
  FileParts parts;
  std::string label;                    ///< Kept beside the file, where the file system can.
  std::optional<std::string_view> all;  ///< Its bytes, in place of `parts`.
};

/// Another program, with line-based input and output. It ends with this object.
class Process {
 public:
  enum class ReadFailure : std::uint8_t { Ended, TimedOut, LineTooLong };

  virtual ~Process() = default;
  /// Never blocks. If the program is not listening, that shows when its answer is read.
  virtual void send(std::string_view text) = 0;
  virtual Result<std::string, ReadFailure> read_line(std::chrono::steady_clock::time_point deadline) = 0;
};

enum class Stage : std::uint8_t { Reading, Checking, Searching, Generating, Sorting, Setting, Drawing };

/// Any thread may call these functions.
class World {
 public:
  virtual ~World() = default;

  [[nodiscard]] virtual Result<FileReader, FileError> open(const std::string& path) = 0;
  [[nodiscard]] virtual FileStatus status(const std::string& path) = 0;
  /// Absolute, and with no link or dot in it, whether or not the file is there. Empty if links form a loop.
  [[nodiscard]] virtual std::string real_path(const std::string& path) = 0;
  /// The names in it, in order.
  [[nodiscard]] virtual Result<std::vector<std::string>, FileError> list(const std::string& folder) = 0;
  /// Makes folders as needed. No file is replaced before all are complete.
  [[nodiscard]] virtual std::optional<FileError> write(std::span<const FileToWrite> files) = 0;
  /// The one that it was written with, or an empty one.
  [[nodiscard]] virtual std::string label(const std::string& path) = 0;
  [[nodiscard]] virtual std::optional<FileError> remove(const std::string& path) = 0;

  /// The nearest style of that family, or null if it is not installed. A font lasts as long as the world.
  [[nodiscard]] virtual const Font* font(std::string_view family, const FontStyle& style) = 0;
  /// Any outline font that has the character in black and white, or null.
  [[nodiscard]] virtual const Font* fallback_font(char32_t character, const FontStyle& style) = 0;
  /// That of the family's regular style, or null. It may cost less than the font.
  [[nodiscard]] virtual std::shared_ptr<const FontFile> font_file(std::string_view family) = 0;
  /// The text in a drawing needs the system's fonts.
  [[nodiscard]] virtual Result<std::shared_ptr<SvgDrawing>, Fault> open_svg(std::string_view svg) = 0;
  /// For a name such as "de_DE", in the format of libhyphen. Empty if there are none.
  [[nodiscard]] virtual std::string hyphenation_patterns(const std::string& language) = 0;

  [[nodiscard]] virtual bool has_cache() = 0;
  /// Nothing if it is missing, or longer than `most`.
  [[nodiscard]] virtual std::optional<std::string> cached(const std::string& name, std::size_t most) = 0;
  /// A failure is ignored.
  virtual void cache(const std::string& name, std::string_view bytes) = 0;

  /// The path of an installed program.
  [[nodiscard]] virtual std::optional<std::string> find_program(const std::string& name) = 0;
  /// The error says why it could not be started.
  [[nodiscard]] virtual Result<std::unique_ptr<Process>, std::string> start(const std::string& path) = 0;
  /// Runs a program on `input`, and gives all that it writes.
  [[nodiscard]] virtual Result<std::string, FileError> run(const std::vector<std::string>& command,
                                                           std::string_view input) = 0;

  /// Told when a stage starts, and after each of its steps. `total` is 0 where it is not known.
  virtual void progress(Stage stage, std::size_t done, std::size_t total) = 0;
  /// Asked before each block of a file is read, each item is checked and each game is searched.
  [[nodiscard]] virtual bool is_cancelled() = 0;
};

}  // namespace caxton
