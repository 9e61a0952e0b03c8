/// The content tree: what is printed, in reading order, with no fonts and no lengths of the page. Moves are
/// in the output's notation and phrases in its language. A text or string that is empty is not printed.
#pragma once

#include <concepts>
#include <map>
#include <variant>

#include "base/length.hpp"
#include "base/tag.hpp"
#include "content/diagram.hpp"
#include "content/play.hpp"
#include "document/prose.hpp"
#include "document/template.hpp"

namespace caxton {

enum class Medium : std::uint8_t { Paper, Web, Ebook };

/// A run of text with one emphasis.
struct Inline {
  std::string text;
  Emphasis emphasis;
  bool is_move = false;  ///< Or a square: it is never broken, and never put in capitals.
  std::string link;      ///< The anchor or the web address that it leads to.
  std::string page_of;   ///< An anchor whose page number is printed in place of the text, if it is known.
  std::optional<NoteIndex> note;       ///< The footnote that it calls. Its text is that note's number.
  std::optional<Alignment> alignment;  ///< In the first of a paragraph: the author's, for all its lines.
  bool starts_paragraph = false;       ///< It is a `line_break` that stands for a blank line.
  std::optional<StepIndex> step;       ///< Of a move that its game's replay can show.
};

using Text = std::vector<Inline>;

[[nodiscard]] inline std::optional<Alignment> alignment_of(const Text& text) {
  return text.empty() ? std::nullopt : text.front().alignment;
}

inline constexpr Emphasis in_bold{true, false};
inline constexpr Emphasis in_italic{false, true};
/// The text of an `Inline` that ends a line: Unicode's line separator.
inline constexpr std::string_view line_break = "\u2028";

struct ParagraphNode {
  Tag tag{};
  Text text;
  std::string label;         ///< It hangs before the first line: a bullet, "3." or "b1)".
  int depth = 0;             ///< How many steps it is set in from the margin.
  bool continues = false;    ///< It goes on from before a diagram, and so has no indent.
  bool is_numbered = false;  ///< Its label counts the entries of a list.
  bool has_score = false;    ///< Moves of a game or of its variations, which no diagram may float past.
};

using Paragraphs = std::vector<ParagraphNode>;

struct FootnoteNode {
  Tag tag{};
  std::string number;
  Text text;
  Span origin;  ///< What to blame if it is too long.
};

struct ProseNode {
  Paragraphs paragraphs;
};

/// Text in a frame.
struct BoxNode {
  Paragraphs paragraphs;
};

struct QuoteNode {
  Paragraphs paragraphs;
  ParagraphNode source;
};

/// Lines as they were typed, with spaces for tabs.
struct CodeNode {
  Tag tag{};
  std::string text;
};

/// An entry is a paragraph with a label, and those without one that follow it.
struct ListNode {
  Paragraphs entries;
  int first_number = 1;  ///< Of the outermost list. One inside it counts from 1.
};

struct TableNode {
  Tag tag{};
  std::string anchor;
  std::string label;  ///< "Table 2"
  Text caption;
  std::vector<Alignment> alignments;  ///< One for each column.
  bool has_head = false;              ///< The first row names the columns.
  Paragraphs cells;                   ///< Row by row.
  Span origin;
  /// Its rows are read one by one from under a card, so none may stand beside an earlier one.
  bool is_uncovered = false;
};

struct ImageNode {
  Tag tag{};
  ImageFile file;
  std::string alt_text;
  std::optional<ImageWidth> width;
  std::string anchor;
  std::string label;  ///< "Figure 2"
  Text caption;
  bool floats = true;
  Tag caption_tag{};
};

/// A part has a page to itself, and a chapter starts one.
enum class HeadingLevel : std::uint8_t { Part, Chapter, Section, Subsection };

/// What a pupil fills in at the head of a sheet.
struct NameFields {
  std::vector<std::string> names;  ///< "Name", "Class".
  std::string version;             ///< "Version A"
  Tag tag{};
};

struct HeadingNode {
  Tag tag{};
  HeadingLevel level = HeadingLevel::Section;
  Text text;
  std::string plain;  ///< For a bookmark or a running head.
  std::string anchor;
  std::string label;   ///< Over it: "Chapter 3", "Game 2".
  std::string number;  ///< Before it in the contents: "3".
  Text byline;
  std::string running_title;  ///< In place of `plain`.
  NameFields fields;          ///< Where it opens a page with exercises.
  bool names_deck = false;    ///< It is printed on the cards that follow, and takes no sheet.
};

/// The outer width of a board's frame, where the author fixed it.
struct FixedSize {
  Points width = 0;
  Span span;
};

struct DiagramNode {
  Tag tag{};
  std::optional<Diagram> diagram;  ///< Absent in a failed item that has no position.
  std::string alt_text;
  std::optional<FixedSize> size;
  std::string stamp;         ///< "Failed", across the board of an item that failed its check.
  Span origin;               ///< What to blame if it is too large.
  bool is_needless = false;  ///< Its exercise is a question in words, and gets no room for a board.
};

/// A captioned diagram: a figure, half of an example, a position in a game, or a frame of a movie.
struct FigureNode {
  Tag tag{};
  DiagramNode board;
  std::string anchor;
  std::string label;  ///< "Diagram 3A", or the number of a frame.
  Text given;         ///< "First play 1...QxP."
  std::string goal;
  Text moves;  ///< Those that lead to it, or from it in a movie that says so.
  Text title;
  std::vector<Text> caption;
  Text source;
};

/// Figures that belong side by side. They need no text around them, so they can be moved as a float.
struct FigureGroup {
  std::vector<FigureNode> figures;
  bool is_example = false;  ///< Each pair shows a position before and after some moves.
  bool floats = true;
};

/// The lines on which a pupil writes.
struct AnswerLines {
  enum class Kind : std::uint8_t { Moves, Plain, YesOrNo };
  Kind kind = Kind::Moves;
  int count = 0;
  int first_number = 1;
  Colour first_mover = Colour::White;
  bool ends_with_white = false;    ///< The goal says so: a mate by White.
  std::vector<std::string> boxes;  ///< "Yes" and "No".
  std::string label;               ///< "A", for one of several parts.

  /// How many there are if each side's move has a line to itself.
  [[nodiscard]] int long_count() const {
    if (kind != Kind::Moves || count == 0) return count;
    return 2 * count - (first_mover == Colour::Black ? 1 : 0) - (ends_with_white ? 1 : 0);
  }
};

struct ChoiceNode {
  std::string label;  ///< "a)"
  Text text;
};

struct QuestionNode {
  std::string label;          ///< "11A", where it is one of several parts; "b)" for a twin.
  Text given;                 ///< The moves of this part alone.
  Text stipulation;           ///< "White mates in two"
  bool in_own_words = false;  ///< The stipulation is the author's `question`, which may be long.
  bool is_twin = false;       ///< The stipulation says how it differs from the diagram.
  std::vector<ChoiceNode> choices;
  Text hint;
  std::string points;  ///< "2 points"
  AnswerLines lines;
  std::shared_ptr<const Task> task;  ///< Only on the web.
};

struct AnswerNode {
  Tag tag{};
  std::string number;
  Text text;                 ///< With its main line in bold.
  bool is_laid_out = false;  ///< As a problem's, with a line for each defence.
  Text source;
  // Only in a key, on a card and on a slide:
  std::string anchor;
  std::string exercise_anchor;       ///< Empty if the exercise is in another file.
  std::optional<DiagramNode> board;  ///< One without marks may be left out for lack of room.
};

/// What may be printed of an exercise or of one of its questions.
enum class ExercisePart : std::uint8_t {
  Number,
  Composer,
  Board,
  PieceCount,
  Title,
  Caption,
  Source,
  Stars,
  Label,
  Given,
  Stipulation,
  Choices,
  Hint,
  Worth,  ///< Its points.
  Answer
};

/// Parts that run on in one paragraph.
struct ExerciseLine {
  std::vector<ExercisePart> parts;
  /// The question that it stands under. Without one, it speaks for the first.
  std::optional<std::size_t> question;
};

struct ExerciseNode {
  Tag tag{};
  DiagramNode board;
  std::string anchor;
  std::string number;
  Text given;
  std::vector<QuestionNode> questions;  ///< At least one.
  Text title;
  std::vector<Text> caption;
  bool brief_caption = false;
  bool is_problem = false;  ///< Its words are centred, and its head stands over the board.
  Text composer;
  Text source;  ///< Empty if it stands with the answer, which it might give away.

  std::string stars;                ///< "★★☆☆☆"
  std::string piece_count;          ///< "(5 + 3)"
  std::string address;              ///< Of the position on the web, for a QR code.
  std::string answer_anchor;        ///< Of its answer in a key of the same file.
  std::vector<AnswerNode> answers;  ///< One for each question, where they are `inline` or in the `footer`.
  std::vector<ExerciseLine> order;  ///< What is printed of all this, from the top down.
};

/// "Score ... / 12", and what each range of scores means.
struct ScoringNode {
  struct Band {
    std::string range;
    Text label;
  };
  Tag tag{};
  std::string label;
  int total = 0;
  std::vector<Band> bands;
};

struct ExerciseGroup {
  std::vector<ExerciseNode> exercises;
  std::optional<ScoringNode>
      scoring;  ///< After the document's last exercise, or alone after solitaire chess.
  Text deck;    ///< Printed small on each card.
};

struct BlankBoardsNode {
  std::vector<DiagramNode> boards;
  AnswerLines lines;
};

struct ScoreSheetNode {
  Tag tag{};
  std::vector<std::string> fields;  ///< "White", "Black", "Event", "Date", "Result"
  ByColour<std::string> sides;
  int moves = 0;
};

/// Moves of a game's main line, a move number to a row.
struct MoveTable {
  struct Row {
    int number = 0;
    ByColour<std::string> moves;  ///< One is empty before or after a note.
    ByColour<std::optional<StepIndex>> steps{};
  };
  Tag tag{};
  std::vector<Row> rows;
};

/// Moves of a game's main line, on a line of their own.
struct MainLine {
  Tag tag{};
  Text text;
};

/// "1–0", "Resigns"
struct GameResult {
  Tag tag{};
  std::string text;
};

struct Players {
  Tag tag{};
  std::optional<ByColour<std::string>> names;  ///< With their ratings.
  ByColour<std::string> sides;                 ///< "White" and "Black".
  Text occasion;
  std::string opening;    ///< "Philidor Defence (C41)"
  std::string annotator;  ///< "Notes by …"

  [[nodiscard]] std::string pairing() const {
    return names ? (*names)[Colour::White] + " – " + (*names)[Colour::Black] : "";
  }
};

using GamePart = std::variant<MoveTable, MainLine, ProseNode, FigureNode, GameResult>;

struct GameNode {
  HeadingNode heading;
  std::string anchor;
  Players players;
  Paragraphs caption;
  std::vector<GamePart> parts;
  bool floats = true;                    ///< Its diagrams.
  std::shared_ptr<const Replay> replay;  ///< Only on the web.
};

/// A game as a run of captioned diagrams.
struct MovieNode {
  HeadingNode heading;
  Paragraphs caption;
  std::optional<Players> players;
  std::vector<FigureNode> frames;
  std::shared_ptr<const Replay> replay;  ///< Only on the web.
};

struct KeyNode {
  struct Section {
    std::vector<HeadingNode> headings;  ///< Those that part its exercises from the ones before.
    std::vector<AnswerNode> answers;
  };
  HeadingNode heading;
  std::string subtitle;  ///< The document's name, in a key that is a file of its own.
  std::vector<Section> sections;
};

/// A list of `Content::outline`.
struct ContentsNode {
  HeadingNode heading;
};

struct IndexNode {
  struct Entry {
    Tag tag{};
    std::string name;
    std::vector<std::string> anchors;
  };
  struct Section {
    HeadingNode heading;
    std::vector<Entry> entries;
  };
  HeadingNode heading;
  std::vector<Section> sections;
  bool linked = true;  ///< Else its anchors are in another file.
};

struct PageBreak {};
struct BlankPage {};
/// The pages before it have roman numbers.
struct MainMatter {};

using BlockNode =
    std::variant<HeadingNode, ProseNode, BoxNode, QuoteNode, CodeNode, ListNode, TableNode, ImageNode,
                 FigureGroup, ExerciseGroup, GameNode, MovieNode, KeyNode, ContentsNode, IndexNode,
                 BlankBoardsNode, ScoreSheetNode, PageBreak, BlankPage, MainMatter>;

/// For a branch that several nodes share. A visit names each node, so that a new one cannot be forgotten.
template <class Node, class... Nodes>
concept OneOf = (std::same_as<Node, Nodes> || ...);

struct TitleNode {
  Tag tag{};
  bool own_page = false;  ///< In a book.
  bool has_half_title = false;
  Text title;
  Text subtitle;
  std::string byline;
  Text date;
  NameFields fields;
  Paragraphs intro;
  Text publisher;
  Paragraphs copyright;  ///< With the ISBN.
  Paragraphs dedication;
  ImageNode logo;
  ImageNode cover;
  Tag credits_tag{};        ///< Of the lines under the title.
  bool names_deck = false;  ///< As a heading does.
};

/// What running heads and feet may say.
struct RunningText {
  std::string title;
  std::string date_and_version;
  Text footer;
  bool blank_footer = false;   ///< The author asked for none, so the title does not stand in for it.
  std::string solutions_note;  ///< "Solutions on page {page}"
};

/// A heading that the contents and the bookmarks list.
struct OutlineEntry {
  HeadingNode heading;
  int depth = 0;  ///< 0 for the highest level that the document has.
  Tag tag{};      ///< Of its line in the contents.
};

struct Metadata {
  std::string title;
  std::string author;
  std::string subject;
  Language language = Language::English;
  std::string publisher;
  std::string ebook_isbn;
};

/// What one file prints.
struct Content {
  Metadata metadata;
  AnswerPlacement answers = AnswerPlacement::End;
  RunningText running;
  std::optional<TitleNode> title;
  std::vector<BlockNode> blocks;
  std::vector<OutlineEntry> outline;
  std::vector<FootnoteNode> footnotes;
  /// In a key for a screen that is a file of its own: the names of the main file's anchors, for `{page}`.
  std::map<std::string, std::string> names_elsewhere;
};

/// All that is printed of one document.
struct Publication {
  Content main;                ///< Holds no answer if they are `separate` or `none`.
  std::optional<Content> key;  ///< Where it is a file of its own.
  Sources sources;             ///< Only to report where a character that no font has was written.
};

/// A diagram as a picture of its own. Its texts are plain, with moves in the document's notation.
struct StandaloneFigure {
  std::string name;  ///< The item's id, with "-after", "-answer" or a frame's number if it has several.
  ItemIndex item{};
  Setup position;
  DiagramNode board;
  std::string alt_title;  ///< Gives away no more than the picture and the stipulation do.
  std::string title;
  std::string stipulation;
  std::string moves;  ///< Those that are printed under it.
  std::string caption;
  std::string source;
};

}  // namespace caxton
