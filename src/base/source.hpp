/// Input files, and the way from a byte of a value back to its line and column.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace caxton {

/// Bytes `begin` up to `end` of some text.
struct TextRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
  bool operator==(const TextRange&) const = default;
};

/// The range that `part`, a view into `whole`, takes in it.
[[nodiscard]] inline TextRange range_of(std::string_view part, std::string_view whole) {
  const auto begin = static_cast<std::size_t>(part.data() - whole.data());
  return {begin, begin + part.size()};
}

/// A place as a person finds it. It owns its text, so it outlives the source.
struct Place {
  std::string file;
  int line = 1;
  int column = 1;       ///< In characters.
  std::string excerpt;  ///< The line, or the part of a long one around the place.
  TextRange marked;     ///< Within the excerpt.
  bool is_cut = false;  ///< What is marked goes on past the excerpt.
};

/// One decoded input file.
class Source {
 public:
  /// `text` may be a part of the file, from the start of line `first_line`.
  Source(std::string name, std::string text, int first_line = 1);

  /// From here on, a text runs in step with the one that it was made from.
  struct Shift {
    std::uint32_t own;
    std::uint32_t origin;
  };
  /// A text that was made from `origin`, which must outlive it. Its lines and places are those of `origin`.
  Source(const Source& origin, std::string text, std::vector<Shift> shifts);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] int line_at(std::size_t offset) const;
  /// The line that holds `offset`, without its line end.
  [[nodiscard]] TextRange line_around(std::size_t offset) const;
  [[nodiscard]] Place place(TextRange range) const;
  /// What the file has at that place.
  [[nodiscard]] std::string_view as_written(TextRange range) const;

  bool is_record = false;  ///< Of a PGN, EPD or CSV file, whose texts have no markup.

 private:
  [[nodiscard]] std::size_t characters_in(TextRange range) const;
  [[nodiscard]] std::size_t lines_up_to(std::size_t offset) const;
  [[nodiscard]] std::size_t in_origin(std::size_t offset) const;
  [[nodiscard]] TextRange in_origin(TextRange range) const;

  std::string name_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_;
  /// The characters before each block of bytes, so that a column in a long line is found at once. Empty if no
  /// line is long.
  std::vector<std::uint32_t> characters_before_block_;
  int first_line_;
  const Source* origin_ = nullptr;
  std::vector<Shift> shifts_;
};

/// A stretch of a source, which must outlive it. Without a source it points nowhere.
struct Span {
  const Source* source = nullptr;
  TextRange range;
};

/// How a value is written in its source, which decides how the two line up.
enum class Quoting : std::uint8_t { Plain, Single, Double, Literal, Folded, Joined };

/// A value that remembers where it was written, through quotes, escapes and folded lines.
struct SourceText {
  std::string value;
  const Source* source = nullptr;
  std::uint32_t start = 0;  ///< Of the value's first character, past any quote or block header.
  Quoting quoting = Quoting::Plain;

  [[nodiscard]] bool empty() const { return value.empty(); }
  /// Where a part of the value stands in the source.
  [[nodiscard]] Span span(TextRange part) const;
  [[nodiscard]] Span span() const { return span({0, value.size()}); }
  /// A part of the value, which still knows its place.
  [[nodiscard]] SourceText part(TextRange range) const;
};

/// Texts that follow each other in one source, such as those of a list, as one text with a line for each.
[[nodiscard]] SourceText joined(const std::vector<SourceText>& texts);

using Sources = std::vector<std::shared_ptr<const Source>>;

}  // namespace caxton
