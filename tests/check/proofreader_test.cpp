// The sentences and their labels are model-written.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "support/about.hpp"
#include "support/documents.hpp"

namespace caxton::test {
namespace {

struct Sentences {
  std::vector<std::string> errors;
  std::vector<std::string> warnings;
  std::vector<std::string> silent;
};

/// Each sentence takes the place of TEXT in the block.
void check_sentences(const std::string& block, const Sentences& sentences) {
  const auto said_of = [&](const std::string& sentence) {
    std::string said;
    const CheckedFile file =
        checked_yaml("notation: algebraic\ncontent:\n- " + replace_all(block, "TEXT", sentence));
    for (const Diagnostic& found : file.diagnostics.all()) {
      if (found.code != Code::DoubtfulMove && found.code != Code::Leak)
        said = fmt::format("{} {}", name_of(found.severity), name_of(found.code));
    }
    return said;
  };
  for (const auto& [list, expected] : {std::pair{&sentences.errors, "error wrong-text"},
                                       {&sentences.warnings, "warning wrong-text"},
                                       {&sentences.silent, ""}}) {
    for (const std::string& sentence : *list) {
      ABOUT(sentence);
      CHECK(said_of(sentence) == std::string(expected));
    }
  }
}

std::string figure_of(std::string_view fen) {
  return fmt::format("figure: {{fen: {}, caption: \"TEXT\"}}", fen);
}

TEST_CASE("a figure's caption is held to check, mate and stalemate") {
  check_sentences(
      figure_of("7k/5Q2/6K1/8/8/p7/8/8 b"),
      {{"Black is stalemated.", "Stalemate!", "Black is checkmated in broad daylight.", "It's stalemate.",
        "Black is in check.", "The black King is now in check.", "Black has been checkmated.",
        "This is checkmate.", "Black has no legal moves.", "A sad end: Black is completely stalemated.",
        "Why is Black stalemated?", "Black is not in check, so it is stalemate.", "Schwarz ist patt.",
        "Les Noirs sont mat.", "Чёрным мат.", "Despite the Pawn, Black is stalemated.", "White is in check.",
        "Black to play and mate in two."},
       {},
       {"Black is not in check.",
        "It is not stalemate.",
        "Without the Pawn it would be stalemate.",
        "Is it stalemate?",
        "Stalemate is a draw.",
        "If the Pawn is taken, it is stalemate.",
        "Remove the Pawn. Black is stalemated.",
        "Black hopes for stalemate.",
        "White must avoid stalemate.",
        "With the Pawn back on a2, Black is stalemated.",
        "One careless move and Black is stalemated.",
        "Left alone, Black is mated.",
        "Black is almost stalemated.",
        "True or false? Black is in check.",
        "Check, checkmate and stalemate are the words to learn.",
        "Black has only one legal move.",
        "White mates in one.",
        "The Queen goes to g7, and it is checkmate.",
        "Check whether Black can move.",
        "Castling is illegal while the King is in check.",
        "Check: an attack on the King.",
        "Black is mated in a few moves.",
        "Black is mated in all lines.",
        "In the game Black was stalemated."}});
  check_sentences(
      figure_of("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w"),
      {{"White mates in one.", "White to play and mate in three.", "Mate in one!",
        "White has a neat mate in one.", "How does White mate in one?", "Find the elegant mate in one.",
        "Black mates in two.", "1. Re7# ends it.", "Re8 is mate."},
       {},
       {"White mates in two.", "White has a forced mate in two moves.", "Back-rank mate",
        "A classic back-rank mate.", "White threatens mate in one.", "Black to move mates in no way.",
        "Can White mate in one?", "White gives checkmate.", "1. Re8+ Rxe8 2. Rxe8 is mate.",
        "After 1. Re8+ Black is in check.", "White gives up a Rook and mates next move."}});
}

TEST_CASE("a figure's caption is held to its pieces") {
  check_sentences(figure_of("4k3/pp3ppp/2n5/1B6/8/8/PPP2PPP/4K3 w"),
                  {{},
                   {"The Knight on f6 is pinned.",
                    "The f6-knight is pinned.",
                    "White's Bishop is on c4.",
                    "The Bishop on b5 pins the Rook.",
                    "The Bishop pins the Knight to the Queen.",
                    "Black has a Knight on d7.",
                    "The white Knight on c6 is strong.",
                    "The Pawn on b7 defends the Knight on d6.",
                    "The Bishop is pinned.",
                    "Black is a piece up.",
                    "White is two Pawns ahead.",
                    "White is a Pawn down.",
                    "Material is level.",
                    "Why is Black a Pawn up?",
                    "White's Bishop occupies c4.",
                    "White has four Pawns against three.",
                    "Black has an extra Pawn.",
                    "White is up the Exchange.",
                    "White has the bishop pair.",
                    "White still has both Rooks.",
                    "Each side has one Knight.",
                    "The Knights are off the board.",
                    "White has three legal moves.",
                    "Black's Pawns on a7 and b6 are safe.",
                    "Black has six Pawns.",
                    "The Knight forks King and Bishop.",
                    "The Knight at KB3 is pinned.",
                    "Der Springer auf f6 ist gefesselt.",
                    "Where can the Knight on e5 go?",
                    "Black is ahead in material."},
                   {"The Knight on c6 is pinned to the King.",
                    "The Knight at B3 is pinned.",
                    "The Bishop on b5 pins the Knight on c6.",
                    "White is a Pawn up.",
                    "Black is a Pawn down.",
                    "White has an extra Pawn.",
                    "Black has five Pawns.",
                    "White has no Knight.",
                    "A Knight on d4 would be strong.",
                    "Black wants the Knight on d4.",
                    "The Knight belongs on e5.",
                    "White puts the King on d2 and the Pawn on c3.",
                    "With the Knight on f6 there is no pin.",
                    "The Knight on d4 will be strong.",
                    "White has three Pawns on the Queen's side.",
                    "White has two Pawns, on a2 and b2, to push.",
                    "The Knight belongs on d5, and the Bishop on g5.",
                    "A player who is a piece up should trade.",
                    "White was a piece up.",
                    "The Bishop on b3 is a typical sight.",
                    "Black is a Pawn up on the other wing.",
                    "The Queens are off the board.",
                    "The Knight on b8 has come to c6.",
                    "Black's Bishop's Pawn is at home."}});
}

TEST_CASE("a remark is held to the position at its move") {
  check_sentences(
      "game: \"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Bxf7+ {TEXT} Ke7 5. Bb3\"",
      {{"Checkmate!", "And that is mate.", "White mates in one.", "White delivers checkmate.",
        "Double check.", "Black is stalemated.", "White is in check.", "Better was 4. Qxe5#."},
       {"The Bishop forks King and Rook.", "Black is a Pawn up.", "The Queen on h4 guards it.",
        "The only move for the Knight on d4.\\nWhite is a piece up."},
       {"Check!", "White gives check.", "White is a Pawn up.", "Better was 4. Qxf7#.", "4. Qxf7 is mate.",
        "White missed mate in one.", "Black has only one legal move.", "The Bishop takes the Pawn on f7.",
        "Ke7 is the only legal move.", "Not mate.", "What is the threat? Mate in one.",
        "White threatens to take on e5. That is checkmate.", "White hoped that it was mate."}});
  check_sentences(
      "game: \"1. f3 e5 2. g3 (2. g4 Qh4# TEXT) d5\"",
      {{"1-0", "=", "+-", "and White wins", "{A draw.}"}, {}, {"0-1", "-+", "{Mate.}", "and wins"}});
}

TEST_CASE("running text is held only to a diagram that it names or a line that it quotes") {
  check_sentences(
      "figure: {id: a, fen: 7k/5Q2/6K1/8/8/p7/8/8 b}\n- figure: e4\n- figure: d4\n- text: \"TEXT\"",
      {{"In Diagram {ref a} Black is stalemated.", "In Diagram 1, Black is in check."},
       {},
       {"Black is stalemated.", "In Diagram 7 Black is stalemated.",
        "Black is in check, unlike in Diagram 1."}});
}

TEST_CASE("a question agrees with its goal, and an answer's Yes or No with the board") {
  check_sentences(
      "exercises: [{fen: 7k/5Q2/6K1/8/8/8/8/8 b, TEXT}]",
      {{"goal: is checkmate, question: 'Is it stalemate?'",
        "goal: is stalemate, question: 'Is White stalemated?'",
        "goal: is stalemate, answer: 'No, the King can move.'", "question: 'Ist Schwarz patt?', answer: Nein",
        "goal: reach of f7, question: 'Where can the King on g6 go?'",
        "goal: attackers of h8, question: 'Who guards f7?'"},
       {},
       {"goal: is stalemate, question: 'Is Black stalemated?', answer: 'Yes: he has no move.'",
        "goal: is check, answer: No piece attacks him.", "goal: is stalemate, answer: No legal move is left.",
        "goal: reach of f7, question: 'Where can the Queen go?'",
        "goal: is checkmate, question: 'Has White won?'",
        "goal: is stalemate, answer: No Black piece can move.",
        "goal: is stalemate, question: 'Can Black move?', answer: 'No, he cannot.'",
        "question: 'What if the Queen stood on g7?', answer: Black is checkmated.",
        "question: 'Which word ends a won game?', answer: Checkmate.",
        "question: Name the marked square, marks: [star e4]"}});
  check_sentences("exercises: [{fen: r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w, TEXT}]",
                  {{"question: 'Can White mate in one?', answer: 'Yes, on e8.'",
                    "question: 'Can White mate in two?', answer: 'No.'",
                    "goal: mate in 2, question: 'Can you mate in one?'",
                    "goal: mate in 2, question: White to play and win a Pawn.",
                    "goal: mate in 2, question: White to play and stalemate Black.",
                    "goal: mate in 2, question: 'Find all White''s checks'",
                    "goal: mate in 2, hint: 'There is a lovely mate in three.'",
                    "goal: mate in 2, answer: 'White is stalemated.'"},
                   {},
                   {"question: 'Can White mate in one?', answer: 'No, but in two.'",
                    "goal: mate in 2, question: 'White to play and win'",
                    "goal: mate in 2, question: 'What is the best move?'",
                    "goal: mate in 2, answer: 'Black is checkmated.'", "goal: mate in 2, title: Checkmate",
                    "goal: mate in 2, hint: 'Check!'"}});
}

TEST_CASE("words tell a Knight from a Bishop, though a goal does not") {
  check_sentences("exercises: [{fen: 6k1/p4ppp/2b5/3N4/8/7P/1P3PP1/6K1 w, TEXT}]",
                  {{"question: 'How does White win the Knight?'", "caption: White to play and win a Knight.",
                    "goal: win piece, question: 'How does White win a Pawn?'",
                    "goal: win material, caption: White wins five Pawns."},
                   {},
                   {"question: 'How does White win the Bishop?'", "caption: White wins a piece."}});
}

TEST_CASE("an alternative whose prize is not on the board leaves the goal") {
  const ItemSummary summary =
      checked_yaml("- {fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w, goal: mate or win the queen}").summaries.at(0);
  CHECK(summary.verdict == Verdict::Proved);
  CHECK(name_of(summary.goal.value()) == "mate in 1");
}

TEST_CASE("a question that matches no goal is the author's, and only his moves are checked") {
  for (const auto& [keys, result] : FaultRows{
           {"white: Nd4, black: d7, question: 'Where can the knight go quietly?', answer: b3 b5",
            "unchecked"},
           {"white: Nd4, black: d7, question: 'Where can the knight go quietly?', solution: b3 b5",
            "unchecked"},
           {"white: Kh1 Ra1, black: Ke8, question: 'Which white pieces attack a5?', answer: a1", "unchecked"},
           {"fen: 4k3/8/8/8/8/8/8/R6K w, question: 'Is Black in check?', answer: 'No.'", "unchecked"},
           {"white: Kh1 Ra1, black: Ke8, question: Frighten him., solution: Ra8+", "unchecked"},
           {"white: Kh1 Ra1, black: Ke8, question: Frighten him., solution: 'Ra8+, Re1+'", "unchecked"},
           {"white: Kh1 Ra1, black: Ke8, question: Frighten him., solution: Rb8+", "failed"},
           {"white: Kh1 Ra1, black: Ke8, question: Frighten him., answer: Rb8+", "failed"},
           {"white: Kh1 Ra1, black: Ke8, question: Give check., solution: 1. Ra8+ Kd7 2. Ra7+", "unchecked"},
           {"white: Ra1, black: Nb5 Nc5, question: Attack the knight., solution: Rb1", "unchecked"},
           {"white: Nd4, black: Rd8, question: Find the fork., solution: Nc6", "unchecked"},
           {"white: Kh1 Ra1, black: Ke8, question: Give check., solution: Ra8+", "proved"},
           {"white: Kh1 a2, black: Ke8 a7, question: Give a line., solution: a4 a5 a6", "failed"},
           {"white: Kh1 Ra1, black: Ke8, question: Frighten him., solution: Ra9", "failed"},
           {"white: Kh1 Ra1, black: Ke8, question: Hide., solution: Castles", "failed"},
           {"white: Kh1 Ra1, black: Ke8, question: 'How many?', solution: three.", "unchecked"},
           {"white: Ra1, black: Ke8, question: Frighten him., solution: Rb8+", "failed"},
           {"white: Kh1 Ra1 Rb7, black: Ke8, question: White to move., solution: Ra8#", "proved"}}) {
    ABOUT(keys);
    const ItemSummary summary = checked_yaml("- {" + keys + "}").summaries.at(0);
    CHECK(std::string(keyword_for(verdict_words, summary.verdict)) == result);
    CHECK((result == "proved" || (summary.keys.empty() && !summary.goal && !summary.squares)));
  }
}

TEST_CASE("a result in a text is held to a mate on the board") {
  check_sentences(
      figure_of("4R1k1/5ppp/8/8/8/8/r4PPP/6K1 b"),
      {{"0-1", "The end. 0–1.", "1/2-1/2", "A fine victory for Black.", "This is no checkmate.",
        "Black has no moves, so it's stalemate."},
       {},
       {"1-0", "The match stood at 0-1.", "A fine victory for White.", "There is no check on e1."}});
  check_sentences(figure_of("6k1/5ppp/8/8/8/8/5PPP/4r1K1 w"), {{"1-0", "1/2-1/2"}, {}, {"0-1"}});
  check_sentences(figure_of("6k1/5ppp/8/8/8/8/r4PPP/4R1K1 w"),
                  {{"1. Re8# 0-1", "Black is in check and has to deal with it at once.",
                    "Why is this position checkmate?"},
                   {},
                   {"0-1", "1. Re8# 1-0", "1. h3 0-1"}});
}

TEST_CASE("a stalemate is shown with its side to move, unless the text speaks of the other") {
  check_sentences(figure_of("7k/5Q2/6K1/8/8/8/8/8 b"),
                  {{"This is not stalemate.", "There is no stalemate."},
                   {},
                   {"This is not stalemate with White to move.", "White to move. This is not stalemate."}});
}

TEST_CASE("what is said of a move is checked though the reader is warned off it") {
  check_sentences("exercises: [{fen: 7k/8/6K1/8/8/8/8/5Q2 w, solution: Qf8#, answer: \"TEXT\"}]",
                  {{"Careful: 1. Qf6+ is stalemate.", "Not Qf5, which is stalemate."},
                   {},
                   {"Not 1. Qf7, which is stalemate.", "He thinks that 1. Qf5 is stalemate."}});
}

TEST_CASE("a check that is only kept in mind is no statement") {
  check_sentences("game: {moves: \"1. e4 e5 2. Nf3 Nc6 3. Bc4 {TEXT} Nf6 4. d3 d6\"}",
                  {{"White develops with check.", "A nasty check."},
                   {},
                   {"White keeps the option of capturing on f7 with check.", "White wins a Pawn with check.",
                    "The Bishop eyes a capture with check.", "The Knight is now welcome on g5."}});
}

TEST_CASE("a denial hides a refutation, but not a conclusion") {
  check_sentences(
      figure_of("7k/5Q2/6K1/8/8/p7/8/8 b"),
      {{"The King cannot move, so it is stalemate.", "The King has nowhere to go: stalemate.",
        "A tragic stalemate with a whole Queen more.", "Black, to move, is stalemated on his back rank."},
       {},
       {"White cannot take, because it is stalemate.", "Theme: stalemate.",
        "If the King cannot move, so it is stalemate.", "A sudden stalemate in the corner is common."}});
}

TEST_CASE("a check is held to the piece that gives it") {
  check_sentences("game: {moves: \"1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4 4. Qe2 Nf6 5. Nc6+ {TEXT} Qe7\"}",
                  {{"The Bishop gives check.", "The Rook comes in with check."},
                   {},
                   {"The Queen gives check.", "The Knight jumps away with a nasty check."}});
  check_sentences(
      "game: {moves: \"1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. Nxf7 Kxf7 7. Qf3+ Kg8 "
      "{TEXT}\"}",
      {{}, {}, {"Now the Knight drops off with check."}});
}

TEST_CASE("what a clause only mentions is checked too") {
  check_sentences(
      figure_of("4k3/pp3ppp/2n5/1B6/8/8/PPP2PPP/4K3 w"),
      {{"Black, who is in check, looks glum.", "Steinitz has the white King in check."},
       {"Everything turns on the black Knight at f6.", "Can Black use the pinned Bishop?",
        "White relies on his two Bishops.", "Nobody is guarding the Pawn on b6.",
        "Torre is the Exchange ahead.", "White's King, stuck on h1, looks on."},
       {"Everything turns on the black Knight at c6.", "Can White use the pinned Knight?",
        "Nobody is a piece up.", "White likes the Knight on d5.", "White posts the white King on d3.",
        "White dreams of the black Knight on a5.", "The Bishop keeps Black in check."}});
}

TEST_CASE("a hint that speaks of the present is about the diagram, and an answer's end about its gain") {
  check_sentences("exercises: [{fen: 2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w, solution: Ne7+ Kf8 Nxc8, TEXT}]",
                  {{"hint: Black is already in check.", "hint: Do not forget that your King is in check."},
                   {"answer: Black ends up a Queen ahead."},
                   {"hint: Black is in check.", "hint: Jump in. Black is already in check.",
                    "answer: White ends up a piece ahead.", "hint: White ends up a Queen ahead."}});
}

TEST_CASE("a mate on the board rules out other assessments") {
  check_sentences(
      "game: \"1. f3 e5 2. g4 Qh4# {TEXT}\"",
      {{"White is clearly better.", "The position is equal.", "+-", "The result is 1-0.",
        "The last moves of the game, ½-½."},
       {},
       {"Black is clearly better.", "-+", "White is better developed.", "White is winning on material."}});
  check_sentences("game: \"1. f3 e5 2. g3 {TEXT} d5\"",
                  {{"Not 2. g4 Qh4# +-."}, {}, {"Not 2. g4 Qh4# -+.", "Black is clearly better."}});
}

TEST_CASE("a mate mark is not held against a move that is supposed or reported") {
  check_sentences(
      "exercises: [{fen: 2r3k1/pp3ppp/2q5/8/8/1Q6/PP3PPP/2R3K1 b, goal: mate in 2, answer: \"TEXT\"}]",
      {{"1...Qxc1# ends it."},
       {},
       {"If the Queen were not on b3, 1...Qxc1# would end it.", "Some pupils wrote Qxc1#."}});
}

TEST_CASE("each side and piece of a clause is given its own part") {
  check_sentences("exercises: [{fen: 2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w, solution: Ne7+ Kf8 Nxc8, TEXT}]",
                  {{"hint: 'Your King is in check, so look before you move.'"},
                   {"hint: You are seven points up.", "hint: Your Queen on c8 is strong.",
                    "hint: You have a Rook against the Queen."},
                   {"hint: Your Knight gives check.", "hint: You are seven points down.",
                    "hint: You have a Knight against the Queen.",
                    "hint: White already gives check with his first move."}});
  check_sentences(figure_of("4k3/8/8/8/8/8/8/4RK2 b"),
                  {{"Black has White in check."}, {}, {"White has the black King in check."}});
  check_sentences(figure_of("6rk/6pp/8/6N1/8/8/8/6K1 w"),
                  {{"The white King has no legal moves.", "Black has no legal moves."},
                   {},
                   {"The black King has no legal moves.", "The King is stalemated, so a check will do.",
                    "The Rook is stuck and therefore has no legal moves.", "There is not yet a mate in two.",
                    "The only legal move for the h-pawn is forward."}});
  check_sentences(figure_of("4R1k1/5ppp/8/8/8/8/rr3PPP/6K1 b"),
                  {{},
                   {"White has a material advantage."},
                   {"Black has a material advantage, but he is mated.", "Match score: 0-1."}});
  check_sentences("game: {fen: k7/4P3/8/8/8/8/8/4K3 w, moves: \"1. e8=Q+ {TEXT}\"}",
                  {{}, {}, {"The Pawn promotes with check.", "The Pawn gives check."}});
}

TEST_CASE("a line in words, another opening and a summary are not held to the board") {
  check_sentences("game: \"1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 {TEXT} g6\"",
                  {{},
                   {},
                   {"White takes on e5, Black takes back, and White is a Pawn up.",
                    "In the Fried Liver White attacks but the black King is on e6.",
                    "Black swaps off his good Bishop on f3."}});
  check_sentences(
      "game: \"1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# {TEXT}\"",
      {{}, {}, {"Black wins the Queen, White wins the game.", "Black is better at tennis."}});
  check_sentences(
      "exercises: [{fen: 8/8/8/4k3/8/8/4P3/4K3 b, goal: draw, unique: false, solution: Ke4, answer: "
      "\"TEXT\"}]",
      {{"Black is in check."},
       {},
       {"White pushes the Pawn, and in the end it is stalemate.",
        "The Pawn reaches the seventh rank with check.",
        "A retreat loses, because White wins the opposition."}});
}

TEST_CASE("a question states a prize over choices, and agrees with the goal as written") {
  const auto verdict = [](const std::string& keys) {
    return checked_yaml("- {fen: 4k3/p4ppp/r7/3N4/8/8/P4PPP/6K1 w, " + keys + "}").summaries.at(0).verdict;
  };
  CHECK(verdict("question: 'How does White win a Rook?', choices: [Nc7+, Nf6+], solution: b") ==
        Verdict::Failed);
  CHECK(verdict("question: 'How does White win a Rook?', choices: [Nc7+, Nf6+]") == Verdict::Supported);
  CHECK(verdict("question: 'How does White win a Rook?', choices: [A fork, A pin], solution: a") ==
        Verdict::Unchecked);
  CHECK(verdict("goal: win piece, question: White wins a piece., solution: Nc7+") == Verdict::Supported);
}

}  // namespace
}  // namespace caxton::test
