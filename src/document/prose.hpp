/// Text with its markup read: paragraphs of runs, with typographic quotes and dashes.
#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "base/alignment.hpp"
#include "notation/notation.hpp"
#include "notation/score.hpp"

namespace caxton {

struct Emphasis {
  bool bold = false;
  bool italic = false;
  bool operator==(const Emphasis&) const = default;
};

/// Where a quoted move is played.
struct QuotedLine {
  std::shared_ptr<const QuotedLine>
      before;  ///< The quoted move that it follows. Null if it follows one of a score.
  Position from;
  bool after_pass = false;  ///< It is a threat.
  Move move{};
};

/// The run's text is a move that was checked, in the document's notation.
struct QuotedMove {
  std::shared_ptr<const QuotedLine> line;  ///< Null unless the text leaves no doubt where it is played.
};

/// An item's place in `Document::items`. It converts to a number, but a number does not convert to it.
enum ItemIndex : std::size_t {};
constexpr ItemIndex& operator++(ItemIndex& item) { return item = ItemIndex{item + 1}; }

/// `{ref ID}` or `{page ID}`. The run's text stands in for it where the thing itself is left out.
struct Reference {
  std::string id;
  bool to_page = false;
};

/// `{note …}`: the run has no text, and the note is the runs `in_note` that follow.
struct NoteCall {};

/// The run has no text, and ends the words of a `{link …}`. Paper gives the address here.
struct LinkEnd {};

struct Run {
  std::string text;
  Emphasis emphasis;
  TextRange where;  ///< In the text that it was read from.
  /// A run that has no meaning is printed as its text.
  std::variant<std::monostate, QuotedMove, Square, Reference, NoteCall, LinkEnd> meaning;
  bool in_note = false;
  std::optional<Alignment> alignment;  ///< Of its paragraph, if that is `{centre …}` or `{right …}`.
  std::string address;                 ///< On the web, where it leads to.
};

using ProseParagraph = std::vector<Run>;

struct Prose {
  std::vector<ProseParagraph> paragraphs;
  [[nodiscard]] bool empty() const { return paragraphs.empty(); }
};

/// Is shown the rest of the paragraph at each word, digit and sign, and may answer with a run that starts
/// there.
using ProseHook = std::function<std::optional<Run>(TextRange rest)>;

/// The stretches between blank lines, without white space at either end.
[[nodiscard]] std::vector<TextRange> paragraphs_of(std::string_view text);

/// Reads markup; a blank line starts a paragraph. Moves and references need checking, so they stay as
/// they are typed unless the hook claims them. Quotation marks are those of `language`.
[[nodiscard]] Prose parse_prose(std::string_view text, Language language, const ProseHook& hook = {});
/// Text that Caxton supplies, in which no sign is markup.
[[nodiscard]] inline Prose literal_prose(std::string text) { return {{{Run{std::move(text)}}}}; }

/// The text with each `{note …}` in round brackets, and with spaces for the markup of alignment and line
/// breaks, so that its sentences can be read. Offsets carry over.
[[nodiscard]] std::string with_plain_brackets(std::string_view text);
/// For a place that has no foot: each note in brackets, where it is called.
[[nodiscard]] Prose with_notes_in_brackets(Prose prose);

/// Without emphasis or notes, and on one line, for a bookmark or a file's metadata.
[[nodiscard]] std::string plain_text(const Prose& prose);
[[nodiscard]] inline std::string plain_text(const SourceText& text, Language language) {
  return plain_text(parse_prose(text.value, language));
}

}  // namespace caxton
