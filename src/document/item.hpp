/// One exercise, figure, example, game or movie, as its author wrote it. Nothing in it has been checked.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "base/length.hpp"
#include "base/source.hpp"
#include "chess/setup.hpp"
#include "document/figure_options.hpp"
#include "document/question.hpp"
#include "notation/notation.hpp"

namespace caxton {

struct LeadIn;

enum class ItemKind : std::uint8_t { Exercise, Figure, Example, Game, Movie };
inline constexpr std::array all_item_kinds{ItemKind::Exercise, ItemKind::Figure, ItemKind::Example,
                                           ItemKind::Game, ItemKind::Movie};

constexpr std::string_view name_of(ItemKind kind) {
  constexpr std::array<std::string_view, all_item_kinds.size()> names{"exercise", "figure", "example", "game",
                                                                      "movie"};
  return names[static_cast<std::size_t>(kind)];
}

/// It is a whole score, and not one position.
constexpr bool is_played_through(ItemKind kind) { return kind == ItemKind::Game || kind == ItemKind::Movie; }

/// A value, and where it was written.
template <class Value>
struct Written {
  Value value;
  Span span;
};

/// Pieces listed by side, or drawn as eight rows.
struct PieceLists {
  ByColour<SourceText> lists;
  SourceText rows;
};

inline constexpr int most_frames = 200;

/// A few moves of a movie, and the caption of their diagram.
struct Frame {
  SourceText moves;
  SourceText caption;
  std::vector<WrittenMark> marks;
};

enum class GameLayout : std::uint8_t { Columns, Running, InParagraphs };
inline constexpr auto game_layout_words =
    std::to_array<Keyword<GameLayout>>({{"columns", GameLayout::Columns},
                                        {"running", GameLayout::Running},
                                        {"paragraphs", GameLayout::InParagraphs}});

/// A game has the diagrams that its remarks ask for. `Numbered` gives them numbers, and `Auto` adds more too.
enum class GameDiagrams : std::uint8_t { Marked, Numbered, Auto };
inline constexpr auto game_diagram_words = std::to_array<Keyword<GameDiagrams>>(
    {{"marked", GameDiagrams::Marked}, {"numbered", GameDiagrams::Numbered}, {"auto", GameDiagrams::Auto}});

/// Whether a movie's frame shows the position before its moves or after them.
enum class FrameMoment : std::uint8_t { After, Before };
inline constexpr auto frame_moment_words =
    std::to_array<Keyword<FrameMoment>>({{"after", FrameMoment::After}, {"before", FrameMoment::Before}});

enum class GameFact : std::uint8_t { WhiteElo, BlackElo, Event, Opening, Eco, Annotator };
/// Without the hyphen, each is the name of its PGN tag too.
inline constexpr auto game_fact_words =
    std::to_array<Keyword<GameFact>>({{"white-elo", GameFact::WhiteElo},
                                      {"black-elo", GameFact::BlackElo},
                                      {"event", GameFact::Event},
                                      {"opening", GameFact::Opening},
                                      {"eco", GameFact::Eco},
                                      {"annotator", GameFact::Annotator}});

/// A game set as guess-the-move.
struct Solitaire {
  std::optional<Colour> side;        ///< Whose moves are guessed. By default the winner's, or else White's.
  std::optional<Written<int>> from;  ///< The number of the first move to guess.
};

struct GameSettings {
  std::optional<GameLayout> layout;  ///< Else it depends on whether the game has variations.
  GameDiagrams diagrams = GameDiagrams::Marked;
  std::optional<Solitaire> solitaire;
};

struct MovieSettings {
  FrameMoment frame_moment = FrameMoment::After;
  bool lists_moves = true;         ///< Under each frame.
  std::optional<int> frame_count;  ///< How many frames to pick, where none are listed.
  std::vector<Frame> frames;
};

/// One alternative for each `ItemKind`, in its order. A figure can make a claim too, so it has a question.
using ItemDetails = std::variant<Question, Question, Question, GameSettings, MovieSettings>;
[[nodiscard]] ItemDetails details_for(ItemKind kind);

/// A text that is empty was not given.
struct Item {
  ItemDetails details;
  std::string id;
  int number = 0;  ///< Each kind is counted by itself, but examples count as figures.
  /// 'A' for the first of several questions on one board, and 'a' for the first of a problem's twins. Each is
  /// an item, and they share their number.
  char part = 0;
  Span span;             ///< Its first key.
  bool damaged = false;  ///< An error was reported while reading it, so it fails whatever else holds.

  SourceText fen;
  Variant variant = Variant::Standard;
  std::optional<PieceLists> pieces;
  SourceText change;     ///< What a twin makes of that board.
  SourceText continues;  ///< The id of the item that a game starts in, until that has become its `fen`.
  std::shared_ptr<const LeadIn> lead_in;  ///< The moves before that position.
  SourceText moves;
  SourceText after;  ///< The move of `moves` to stop after: "12" or "12...".
  std::optional<Written<Colour>> to_move;
  Language move_language = Language::English;
  /// The piece letters of its file, where its moves could be read only in English. Its texts use them.
  std::optional<Language> file_letters;
  bool legal = true;

  SourceText given;  ///< The question is about the position after these moves.

  SourceText title;
  SourceText caption;
  SourceText after_caption;
  SourceText source;
  SourceText composer;
  SourceText award;
  SourceText players;
  SourceText place;
  SourceText year;
  SourceText label;                      ///< In place of its number: "IIa".
  std::map<GameFact, SourceText> facts;  ///< For the head of a game or a movie, and for the index.
  std::vector<SourceText> themes;
  std::optional<int> difficulty;
  std::optional<int> rating;  ///< A puzzle's. It is not printed.

  std::optional<View> view;
  std::optional<Coordinates> coordinates;
  std::vector<WrittenMark> marks;
  std::optional<Crop> crop;
  std::optional<Written<Points>> size;

  bool has_private_source = false;  ///< It may name pupils, and so stands only with the answer.
  bool floats = true;

  /// The PGN game that some of its moves are from, if they are in English.
  const Source* english_game = nullptr;

  [[nodiscard]] ItemKind kind() const { return static_cast<ItemKind>(details.index()); }
  /// Its details, or blank ones if its kind has others.
  template <class Part>
  [[nodiscard]] const Part& get() const;
  /// Its kind must have these details.
  template <class Part>
  [[nodiscard]] Part& edit();
  [[nodiscard]] const Question& question() const { return get<Question>(); }
  [[nodiscard]] const GameSettings& game() const { return get<GameSettings>(); }
  [[nodiscard]] const MovieSettings& movie() const { return get<MovieSettings>(); }

  [[nodiscard]] bool has_board() const {
    return !fen.empty() || pieces || !moves.empty() || !movie().frames.empty();
  }
  [[nodiscard]] bool is_first_part() const { return to_upper(part) == 'A'; }
  [[nodiscard]] bool is_later_part() const { return to_upper(part) > 'A'; }
  [[nodiscard]] bool is_twin() const { return is_lower(part); }
  /// "11", "11A"
  /// The `label` of a figure or an example, if that is a number.
  [[nodiscard]] std::optional<int> label_number() const;
  [[nodiscard]] std::string printed_number() const {
    return part == 0 ? std::to_string(number) : std::to_string(number) + part;
  }
  /// The id that names all the parts of its exercise.
  [[nodiscard]] std::string_view whole_id() const {
    const std::size_t suffix = part == 0 ? 0 : id.size() > 2 && id[id.size() - 2] == '-' ? 2 : 1;
    return std::string_view(id).substr(0, id.size() - suffix);
  }

  [[nodiscard]] SourceText fact(GameFact name) const {
    const auto found = facts.find(name);
    return found == facts.end() ? SourceText{} : found->second;
  }
  /// Whose piece letters one of its texts uses.
  [[nodiscard]] Language language_of(const SourceText& text) const {
    return english_game != nullptr && text.source == english_game ? Language::English : move_language;
  }
};

}  // namespace caxton
