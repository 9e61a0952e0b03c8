#include "document/goal_words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace caxton {
namespace {

/// Each row is a stem, then the words that mean the same. The words of the first row mean nothing.
constexpr auto goal_synonyms = std::to_array<std::string_view>({
    "_ a an the and to in of by on from for with it this there what does do how find list give gives deliver "
    "delivers force forces forced legal possible position at least his her their against side",
    "mate mates mating mated checkmate checkmates checkmated",
    "win wins winning gain gains",
    "draw draws drawing",
    "lose loses",
    "move moves",
    "play plays",
    "check checks",
    "capture captures",
    "stalemate stalemates stalemated",
    "pawn pawns",
    "piece pieces knight bishop minor",
    "rook rooks",
    "points point",
    "defend defends defence defense parry parries stop stops prevent prevents meet",
    "threat threats threaten threatens threatened threatening",
    "all every",
    "can may",
    "castle castles castling",
    "short kingside",
    "long queenside",
    "1 one",
    "2 two",
    "3 three",
    "4 four",
    "5 five",
    "6 six",
    "7 seven",
    "8 eight",
    "9 nine",
    "10 ten",
    "11 eleven",
    "12 twelve",
});

/// Signs and compounds, and the words for them.
constexpr auto goal_spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\u00A0", " "},
    {"\u2019", "'"},
    {"\u2013", " "},
    {"\u2014", " "},
    {"o-o-o", "long"},
    {"o-o", "short"},
    {"-", " "},
    {"_", " "},
    {"#", " mate "},
    {"+", " win "},
    {"=", " draw "},
    {"check mate", "mate"},
    {"king side", "short"},
    {"queen side", "long"},
    {"king's side", "short"},
    {"queen's side", "long"},
    {"minor piece", "piece"},
    {"what's", "is"},
    {"next move", "1"},
    {"no goal", "none"},
});

bool row_has(std::string_view row, std::string_view word) {
  for (std::size_t at = row.find(word); at != std::string_view::npos; at = row.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || row[at - 1] == ' ') && (end == row.size() || row[end] == ' ')) return true;
  }
  return false;
}

std::vector<std::string> stems_of(std::string_view text) {
  std::string plain = lower_case(text);
  for (const auto& [from, to] : goal_spellings) {
    if (plain.find(from) != std::string::npos) plain = replace_all(std::move(plain), from, to);
  }
  std::vector<std::string> stems;
  for (std::string_view word : split_words(plain, ",.;:!?()")) {
    const auto* row = std::ranges::find_if(goal_synonyms, [&](auto words) { return row_has(words, word); });
    if (row == goal_synonyms.begin()) continue;
    if (row != goal_synonyms.end()) word = row->substr(0, row->find(' '));
    // "M2" and "mateIn2"
    const std::size_t digits = word.find_first_of("0123456789");
    if (digits != std::string_view::npos && digits > 0 && row_has("m mate matein", word.substr(0, digits))) {
      stems.emplace_back("mate");
      word.remove_prefix(digits);
    }
    stems.emplace_back(word);
  }
  return stems;
}

std::optional<Colour> side_named(std::string_view word) {
  if (word.ends_with("'s")) word.remove_suffix(2);
  if (word == "white") return Colour::White;
  if (word == "black") return Colour::Black;
  return std::nullopt;
}

}  // namespace

GoalWords goal_words(std::string_view text) {
  const std::vector<std::string> stems = stems_of(text);
  GoalWords words;
  words.alternatives.emplace_back();
  for (std::size_t index = 0; index < stems.size(); ++index) {
    const std::string& stem = stems[index];
    const auto side = side_named(stem);
    const bool moves = index + 1 < stems.size() && (stems[index + 1] == "play" || stems[index + 1] == "move");
    auto& alternative = words.alternatives.back();
    if (side && moves && !words.on_move) {
      words.on_move = side;
      ++index;
    } else if (side) {
      // In "White mates Black" the second side is only the object.
      const bool object = !alternative.empty() && words.on_move && !stem.ends_with("'s");
      if (words.subject || object) continue;
      words.subject = side;
      words.possessive = stem.ends_with("'s");
    } else if (stem == "or") {
      words.alternatives.emplace_back();
    } else if (stem != "play" && !(stem == "can" && std::ranges::count(stems, "castle") == 0)) {
      alternative.push_back(stem);
    }
  }
  return words;
}

}  // namespace caxton
