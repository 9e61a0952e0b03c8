/// A house style: paper, faces, sizes, board, grid, notation and stock phrases. The default of every
/// setting is in `templates/review.yaml`.
#pragma once

#include <map>

#include <array>
#include <cstdint>
#include "base/alignment.hpp"
#include "base/enum_array.hpp"
#include "base/keywords.hpp"
#include "base/length.hpp"
#include "document/board_style.hpp"
#include "notation/notation.hpp"

namespace caxton {

enum class AnswerPlacement : std::uint8_t { End, Separate, Inline, Footer, None };
inline constexpr auto answer_placement_words = std::to_array<Keyword<AnswerPlacement>>({
    {"end", AnswerPlacement::End},
    {"separate", AnswerPlacement::Separate},
    {"inline", AnswerPlacement::Inline},
    {"footer", AnswerPlacement::Footer},
    {"none", AnswerPlacement::None},
});

struct Paper {
  Points width = 0;
  Points height = 0;
  bool operator==(const Paper&) const = default;
};

/// "a4", "6x9in", "148 x 210 mm landscape"
[[nodiscard]] std::optional<Paper> parse_paper(std::string_view text);

/// Diagrams on a page.
struct Grid {
  int columns = 0;
  int rows = 0;
  bool operator==(const Grid&) const = default;
};

/// "3x4"
[[nodiscard]] std::optional<Grid> parse_grid(std::string_view text);

enum class FaceRole : std::uint8_t { Text, Heads, Figurines };

/// What a piece of text is, which decides how it is set.
enum class TypeRole : std::uint8_t {
  Title,
  Subtitle,
  Byline,
  Intro,
  Chapter,
  Heading,
  Subheading,
  Text,
  Box,
  Number,
  Stipulation,
  Caption,
  Source,
  Key,
  KeyNumber,
  Running,
  Note,
};

inline constexpr auto type_role_words = std::to_array<Keyword<TypeRole>>({
    {"title", TypeRole::Title},
    {"subtitle", TypeRole::Subtitle},
    {"byline", TypeRole::Byline},
    {"intro", TypeRole::Intro},
    {"chapter", TypeRole::Chapter},
    {"heading", TypeRole::Heading},
    {"subheading", TypeRole::Subheading},
    {"text", TypeRole::Text},
    {"box", TypeRole::Box},
    {"number", TypeRole::Number},
    {"stipulation", TypeRole::Stipulation},
    {"caption", TypeRole::Caption},
    {"source", TypeRole::Source},
    {"key", TypeRole::Key},
    {"key-number", TypeRole::KeyNumber},
    {"running", TypeRole::Running},
    {"note", TypeRole::Note},
});

struct TypeStyle {
  FaceRole face = FaceRole::Text;
  Points size = 10;
  double spacing = 1.2;  ///< From baseline to baseline, in sizes.
  double tracking = 0;   ///< Added between letters, in sizes.
  bool bold = false;
  bool italic = false;
  bool capitals = false;
  bool accent = false;  ///< In the accent colour.
  Alignment align = Alignment::Left;

  [[nodiscard]] Points leading() const { return size * spacing; }
};

struct Margins {
  Points top = 0;
  Points bottom = 0;
  Points left = 0;
  Points right = 0;
  bool mirrored = false;  ///< Left and right change places on even pages.
};

/// How a title is set off from its page.
enum class Masthead : std::uint8_t { Rules, Underline, Plain };
/// How an introduction or a chapter's first paragraph begins.
enum class Opening : std::uint8_t { Initial, Capitals, Plain };
enum class RunningPlace : std::uint8_t { Foot, Head, None };
enum class ExerciseLayout : std::uint8_t { Quiz, Problem, Cards, Slides };

/// Whether an exercise's moves go on from the number of its position, or count from 1.
enum class MoveNumbering : std::uint8_t { Game, FromOne };
inline constexpr auto move_numbering_words = std::to_array<Keyword<MoveNumbering>>(
    {{"game", MoveNumbering::Game}, {"from-1", MoveNumbering::FromOne}});

/// Whether answers show their final positions. A key with room to spare on its own page can.
enum class KeyDiagrams : std::uint8_t { None, All, WithRoom };

/// Where an exercise's source is printed. It can give the answer away.
enum class SourcePlace : std::uint8_t { Key, Diagram };

struct PageSettings {
  Masthead masthead = Masthead::Rules;
  RunningPlace running = RunningPlace::Foot;
  int first_number = 1;
  bool opens_right = false;       ///< Chapters and parts start on a right-hand page.
  bool numbers_chapters = false;  ///< Else they are numbered only if a text refers to one.
};

struct TextSettings {
  int columns = 1;
  Points gutter = 0;
  Points indent = 0;
  Points figure_size = 0;
  Opening opening = Opening::Plain;
  bool hyphenate = true;
};

struct ExerciseSettings {
  ExerciseLayout layout = ExerciseLayout::Quiz;
  SourcePlace source = SourcePlace::Key;
  int across = 1;
  int most_across = 1;
  int most_on_page = 1;
  Points smallest = 0;
  Points largest = 0;
  Points gutter = 0;
  bool lines = true;  ///< Answer lines under an exercise that does not say how many it has.
  Points line_height = 0;
  bool fills_page =
      false;  ///< Spare height gives each side's move a line of its own, and then parts the rows.
  bool qr_code = false;
  Points qr_size = 0;

  /// Each answer has a card's back or a slide to itself.
  [[nodiscard]] bool has_answer_faces() const { return layout >= ExerciseLayout::Cards; }
};

struct KeySettings {
  int columns = 1;
  KeyDiagrams diagrams = KeyDiagrams::None;
  Points diagram_size = 0;
  bool explain = false;
};

/// Stock phrases by name. Every language has the names of `locales/en.txt`.
using Phrases = std::map<std::string, std::string, std::less<>>;

struct Template {
  std::string summary;
  Paper paper;
  Margins margins;
  std::optional<Grid> grid;  ///< Absent where it is chosen to fit.
  /// Never `Notation::Descriptive` once it has been read: that stands for `descriptive_era`.
  Notation notation = Notation::Algebraic;
  Notation descriptive_era = Notation::Descriptive1945;
  MoveNumbering move_numbers = MoveNumbering::Game;
  AnswerPlacement answers = AnswerPlacement::End;
  std::vector<std::string> fields;  ///< For a document that names none.

  EnumArray<FaceRole, SourceText, 3> faces;
  EnumArray<TypeRole, TypeStyle, type_role_words.size()> type;
  Ink ink;
  Ink accent;

  BoardStyle board;
  PageSettings page;
  TextSettings text;
  ExerciseSettings exercises;
  KeySettings key;
  Phrases phrases;
};

}  // namespace caxton
