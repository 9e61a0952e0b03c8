// Writes random side lines of real games into notes, and reads them back from the printed page.
#include <fmt/format.h>

#include <regex>

#include "base/strings.hpp"
#include "notation/read/reader.hpp"
#include "notation/write/writer.hpp"
#include "quizzes.hpp"
#include "support/positions.hpp"

namespace caxton {
namespace {

constexpr std::array famous_games{
    // Morphy - Duke of Brunswick and Count Isouard, Paris 1858
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 "
    "Rxd7 "
    "Rxd7 Rd1 Qe6 Bxd7+ Nxd7",
    // Anderssen - Dufresne, Berlin 1852
    "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 exd4 O-O d3 Qb3 Qf6 e5 Qg6 Re1 Nge7 Ba3 b5 Qxb5 Rb8 Qa4 Bb6 "
    "Nbd2 "
    "Bb7 Ne4 Qf5 Bxd3 Qh5 Nf6+ gxf6 exf6 Rg8 Rad1 Qxf3 Rxe7+ Nxe7",
    // Rotlewi - Rubinstein, Lodz 1907
    "d4 d5 Nf3 e6 e3 c5 c4 Nc6 Nc3 Nf6 dxc5 Bxc5 a3 a6 b4 Bd6 Bb2 O-O Qd2 Qe7 Bd3 dxc4 Bxc4 b5 Bd3 Rd8 Qe2 "
    "Bb7 "
    "O-O Ne5 Nxe5 Bxe5 f4 Bc7 e4 Rac8 e5 Bb6+ Kh1 Ng4 Be4 Qh4 g3 Rxc3 gxh4 Rd2",
    // Lasker - Bauer, Amsterdam 1889
    "f4 d5 e3 Nf6 b3 e6 Bb2 Be7 Bd3 b6 Nc3 Bb7 Nf3 Nbd7 O-O O-O Ne2 c5 Ng3 Qc7 Ne5 Nxe5 Bxe5 Qc6 Qe2 a6 Nh5 "
    "Nxh5 Bxh7+ Kxh7 Qxh5+ Kg8 Bxg7 Kxg7 Qg4+ Kh7 Rf3 e5 Rh3+ Qh6 Rxh6+ Kxh6 Qd7 Bf6 Qxb7 Kg7",
};

struct Punctuation {
  std::string_view white_number;  ///< What follows the figure.
  std::string_view black_number;
  std::string_view before_reply;
  std::string_view before_number;
  bool spaced_moves = false;  ///< "P x P", "Kt - B 3"
};

constexpr std::array punctuations{
    Punctuation{" ", "...", " ", " "},         Punctuation{". ", "...", " ", " "},
    Punctuation{".", "…", " ", " "},           Punctuation{" ", " . . . ", ", ", "; "},
    Punctuation{" ", "...", ", ", "; ", true}, Punctuation{". ", "... ", ", ", ", "},
};

/// A note as it is typed, and its moves in English algebraic.
struct SideNote {
  std::string text;
  std::vector<std::string> moves;
};

class NoteWriter {
 public:
  NoteWriter(MoveStyle style, Punctuation punctuation, std::mt19937& random)
      : style_(style), punctuation_(punctuation), random_(random) {}

  /// A note to the move that leads from `before` to `after`.
  SideNote write(const Position& before, const Position& after) {
    note_ = {};
    const bool replaces = pick(2) == 0;
    note_.text = replaces ? one_of({"Safer is ", "Better was ", "If instead ", "Not "})
                          : one_of({"If ", "After ", "Now "});
    std::vector<Position> line{replaces ? before : after};
    add_moves(line, 1 + pick(5));
    const std::size_t fork = pick(line.size() - 1);
    std::vector<Position> branch{line[fork]};
    switch (pick(4)) {
      case 0:
        note_.text += " (or ";
        add_moves(branch, 1 + pick(3));
        note_.text += ") ";
        add_moves(line, 1 + pick(3));
        break;
      case 1:
        note_.text += one_of({", but if instead ", ", and if "});
        add_moves(branch, 1 + pick(4));
        break;
      case 2:
        note_.text += one_of({", then ", " and then ", ", there follows "});
        add_moves(line, 1 + pick(3));
        break;
      default: break;
    }
    note_.text += one_of({".", " is unclear.", ", with chances."});
    return note_;
  }

 private:
  std::size_t pick(std::size_t count) { return random_() % count; }
  std::string one_of(const std::vector<std::string>& choices) { return choices[pick(choices.size())]; }

  void add_moves(std::vector<Position>& line, std::size_t count) {
    for (std::size_t played = 0; played < count && has_legal_move(line.back()); ++played) {
      const Position position = line.back();
      const bool white = position.turn() == Colour::White;
      if (played > 0) note_.text += white ? punctuation_.before_number : punctuation_.before_reply;
      if (white || played == 0)
        note_.text += fmt::format("{}{}", position.move_number(),
                                  white ? punctuation_.white_number : punctuation_.black_number);
      const Move move = test::random_move(position, random_);
      note_.text += typed(position, move);
      note_.moves.push_back(write_move(position, move, {}));
      line.push_back(position.after(move));
    }
  }

  [[nodiscard]] std::string typed(const Position& position, Move move) const {
    std::string text = replace_all(write_move(position, move, style_), "–", "-");
    if (!punctuation_.spaced_moves || !is_descriptive(style_.notation) || text.starts_with("O-O"))
      return text;
    return replace_all(replace_all(text, "-", " - "), "x", " x ");
  }

  MoveStyle style_;
  Punctuation punctuation_;
  std::mt19937& random_;
  SideNote note_;
};

struct AnnotatedGames {
  std::string yaml = "notation: algebraic\nlanguage: en\ncontent:\n";
  std::vector<SideNote> notes;
};

/// Each move of each game has a note between the signs < and >.
void add_annotated_games(AnnotatedGames& games, NoteWriter writer) {
  for (const std::string_view moves : famous_games) {
    games.yaml += "- game:\n    moves: >\n";
    Position position;
    for (const Ply& ply : read_score(moves, position).score.main.plies) {
      games.notes.push_back(writer.write(position, position.after(ply.move)));
      games.yaml +=
          fmt::format("      {} {{< {} >}}\n", write_move(position, ply.move, {}), games.notes.back().text);
      position = position.after(ply.move);
    }
  }
}

/// The words of a printed note that are moves in English algebraic.
std::vector<std::string> algebraic_moves_in(const std::string& text) {
  static const std::regex move(
      R"((?:^|[ .(])((?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?)(?=$|[ ,;.)]))");
  std::vector<std::string> moves;
  for (std::sregex_iterator found(text.begin(), text.end(), move), end; found != end; ++found)
    moves.push_back((*found)[1]);
  return moves;
}

bool is_subsequence(const std::vector<std::string>& part, const std::vector<std::string>& whole) {
  auto next = whole.begin();
  return std::ranges::all_of(part, [&](const std::string& move) {
    next = std::find(next, whole.end(), move);
    return next != whole.end() && (++next, true);
  });
}

std::string printed_text(const std::string& yaml) {
  const test::Scratch scratch;
  scratch.write("games.yaml", yaml);
  std::string text = test::output_of(
      scratch,
      "caxton build games.yaml --engine none --template classroom -o games.pdf >/dev/null 2>&1; "
      "pdftotext -raw games.pdf -");
  for (const auto& [from, to] :
       {std::pair{"\n", " "}, {"\f", " "}, {"–", "-"}, {"\u00a0", " "}, {"×", "x"}, {"…", "..."}})
    text = replace_all(text, from, to);
  return text;
}

TEST_CASE("side lines in notes are printed as the moves that were meant, in each notation and punctuation") {
  std::mt19937 random(1948);
  for (const Notation notation : {Notation::Descriptive1945, Notation::Descriptive1948, Notation::Algebraic,
                                  Notation::Long, Notation::Figurine}) {
    AnnotatedGames games;
    for (const Punctuation& punctuation : punctuations)
      add_annotated_games(games, NoteWriter({notation}, punctuation, random));
    const std::string page = printed_text(games.yaml);
    std::size_t quoted = 0;
    std::size_t converted = 0;
    std::size_t at = 0;
    for (const SideNote& note : games.notes) {
      at = page.find('<', at + 1);
      REQUIRE(at != std::string::npos);
      const std::string printed = page.substr(at, page.find('>', at) - at);
      const std::vector<std::string> moves = algebraic_moves_in(printed);
      INFO(note.text, "\n", printed, "\n", join(note.moves, " "));
      CHECK(is_subsequence(moves, note.moves));
      quoted += note.moves.size();
      converted += moves.size();
    }
    CHECK(converted * 100 >= quoted * 99);
  }
}

}  // namespace
}  // namespace caxton
