/// The plan of the year that `new course` writes. Its words are in locales/texts.
#pragma once

#include <array>
#include <string_view>

namespace caxton {

struct CourseWeek {
  std::string_view name;
  std::string_view kind;  ///< Of `generate`.
  int level;
  std::string_view roles;  ///< Their letters; empty for the usual ones.
  /// The keys of a figure. Its moves have no piece letters, so that every language reads them.
  std::string_view example;
  int variant = -1;  ///< Negative for all of them.
};

/// A test follows each of so many weeks, and the last.
inline constexpr std::size_t weeks_to_a_test = 6;

// clang-format off
inline constexpr auto course_weeks = std::to_array<CourseWeek>({
    {"board", "name", 1, "", "fen: 8/8/8/8/8/8/8/8, legal: false, marks: [file e, rank 4, star e4]"},
    {"rook", "reach", 1, "R", "fen: 8/8/3P4/8/3R2p1/8/8/8, legal: false, marks: [reach d4]"},
    {"bishop", "reach", 1, "B", "fen: 8/8/5p2/8/3B4/8/1P6/8, legal: false, marks: [reach d4]"},
    {"queen", "capture all", 1, "Q", "fen: 1r4n1/8/8/3p4/8/8/8/3Q4, goal: capture all with d1, solution: d5 g8 b8, marks: [arrow d1 d5, arrow d5 g8, arrow g8 b8]"},
    {"knight", "reach", 1, "N", "fen: 8/8/4p3/3P4/3NP3/8/8/8, legal: false, marks: [reach d4]"},
    {"pawn", "reach", 1, "KP", "fen: 8/8/8/8/8/3n4/4P3/8, legal: false, marks: [reach e2]"},
    {"route", "route", 1, "", "fen: 8/8/8/8/P7/8/8/R7, goal: route from a1 to h8, solution: h1 h8, marks: [arrow a1 h1, arrow h1 h8]"},
    {"captures", "capture all", 2, "RBN", "fen: 8/6p1/8/8/1p1p2p1/8/8/3R4, goal: capture all with d1, solution: d4 b4 g4 g7, marks: [arrow d1 d4, circle g7]"},
    {"attack", "attack", 1, "", "fen: 8/p7/5n2/8/8/8/8/1R6, goal: attack f6, solution: b1f1, marks: [arrow b1 f1, cross b6]"},
    {"safe", "safe squares", 1, "", "fen: 8/8/8/8/1p6/8/8/1N6, goal: safe squares of b1, solution: d2, marks: [dot d2, cross a3 c3]"},
    {"points", "count material", 1, "", "fen: 2b3n1/8/8/8/8/8/PP6/3R4, goal: count material, solution: +1"},
    {"free", "win material", 1, "", "fen: 6k1/3n1pp1/7p/p7/1b1R4/7P/5PP1/6K1 w, goal: win material, solution: d4d7, marks: [arrow d4 d7]", 0},
    {"protect", "protect", 1, "", "fen: 3r4/8/8/8/3N4/8/2P5/8, goal: protect d4, solution: c2c3, marks: [arrow c2 c3]"},
    {"loose", "undefended", 2, "", "fen: 1r6/1p6/2n5/8/6b1/8/8/8, goal: undefended black, solution: g4, marks: [circle g4]"},
    {"save", "save", 1, "", "fen: 3r4/8/8/8/3N3B/8/2P5/8, goal: save d4, solution: h4d8, marks: [arrow h4 d8, arrow c2 c3]"},
    {"exchange", "win material", 1, "", "fen: r5k1/5pp1/5r1p/8/8/7P/1B3PP1/3R2K1 w, goal: win material, solution: b2f6 g7f6, marks: [arrow b2 f6]", 1},
    {"check", "give check", 1, "", "fen: 4k3/1b6/8/8/8/8/8/R7, goal: give safe check, solution: a1e1, marks: [arrow a1 e1, cross a8]"},
    {"escape", "escape check", 2, "", "fen: 4r2k/8/8/1B6/8/8/8/4K3 w, goal: escape check, marks: [arrow b5 e8, arrow b5 e2, dot d1 d2 f1 f2]"},
    {"mate", "is checkmate", 1, "", "fen: 3R2k1/5ppp/8/8/8/8/8/6K1 b, goal: is checkmate, solution: true, marks: [arrow d8 g8]"},
    {"place", "place", 1, "", "fen: 7k/8/5K2/8/8/8/8/8, goal: place a queen to mate, solution: g7, marks: [star g7]"},
    {"queen-mate", "mate in 1", 1, "Q", "fen: r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w, goal: mate in 1, solution: h5f7, marks: [arrow h5 f7]"},
    {"piece-mate", "mate in 1", 1, "RRBN", "fen: 4k3/8/4K3/8/8/8/8/7R w, goal: mate in 1, solution: h1h8, marks: [arrow h1 h8, cross d7 e7 f7]"},
    {"stalemate", "is stalemate", 1, "", "fen: 7k/8/6Q1/8/8/8/8/2K5 b, goal: is stalemate, solution: true, marks: [cross g8 g7 h7]"},
    {"castle", "can castle", 1, "", "fen: 4k3/8/8/8/2b5/8/8/R3K2R w KQ, goal: can castle short, solution: false, marks: [arrow c4 f1]"},
    {"knight-fork", "fork", 1, "N", "fen: 6k1/5pp1/2q4p/3N4/8/7P/5PP1/6K1 w, goal: fork, solution: d5e7 g8f8 e7c6, marks: [arrow d5 e7, circle c6 g8]"},
    {"fork", "fork", 1, "QQRBP", "fen: 6k1/5pp1/7p/r7/8/7P/5PP1/3Q2K1 w, goal: fork, solution: d1d8 g8h7 d8a5, marks: [arrow d1 d8, circle a5 g8]"},
    {"pin", "pin", 1, "", "fen: 4k3/pp3ppp/8/4q3/8/8/PP1B1PPP/3R2K1 w, goal: pin, solution: d1e1 e5e1 d2e1, marks: [arrow d1 e1, circle e5 e8]"},
    {"skewer", "skewer", 1, "", "fen: 8/3k3r/8/8/8/6P1/5PK1/R7 w, goal: skewer, solution: a1a7 d7c6 a7h7, marks: [arrow a1 a7, circle d7 h7]"},
    {"discovery", "discovered attack", 1, "", "fen: 6k1/5ppp/3q4/8/8/3B3P/5PP1/3R2K1 w, goal: discovered attack, solution: d3h7 g8h7 d1d6, marks: [arrow d3 h7, circle d6]"},
    {"defend", "defend", 1, "", "fen: r5k1/5ppp/3b4/8/7q/8/1B3PPP/2Q2RK1 w, goal: defend, unique: false, solution: g2g3, marks: [arrow g2 g3, circle h2]"},
    {"game-mate", "mate in 1", 3, "", "fen: 6rk/5pp1/7p/8/8/8/1B1Q1PPP/6K1 w, goal: mate in 1, solution: d2h6, marks: [arrow d2 h6, line b2 h8]"},
    {"two-moves", "mate in 2", 1, "", "fen: 2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w, goal: mate in 2, solution: d2d8 c8d8 d1d8, marks: [arrow d2 d8]"},
});
// clang-format on

}  // namespace caxton
