#include "read/csv/lichess.hpp"

#include <algorithm>

#include "base/keywords.hpp"

namespace caxton {
namespace {

/// The tags that Caxton has another name for. Those with none say how long a puzzle is, who played the game
/// or what the goal is.
constexpr auto lichess_names = std::to_array<Keyword<std::string_view>>({
    {"backrankmate", "back rank"},
    {"capturingdefender", "remove the guard"},
    {"underpromotion", "underpromotion"},
    {"xrayattack", "x-ray attack"},
    {"advantage", ""},
    {"crushing", ""},
    {"equality", ""},
    {"mate", ""},
    {"onemove", ""},
    {"short", ""},
    {"long", ""},
    {"verylong", ""},
    {"master", ""},
    {"mastervsmaster", ""},
    {"supergm", ""},
});

/// "discoveredAttack" as "discovered attack".
std::string theme_of_tag(std::string_view tag) {
  if (const auto name = find_keyword(lichess_names, tag)) return std::string(*name);
  if (lower_case(tag).starts_with("matein")) return {};
  std::string words;
  for (std::size_t i = 0; i < tag.size(); ++i) {
    if (i > 0 && is_upper(tag[i]) && is_lower(tag[i - 1])) words += ' ';
    words += to_lower(tag[i]);
  }
  return words;
}

/// `word` is in lower case. This runs for each of millions of rows, so it makes no copy.
bool has_tag(std::string_view tags, std::string_view word) {
  for (std::size_t begin = 0; begin < tags.size(); ++begin) {
    std::size_t end = begin;
    while (end < tags.size() && is_alphanumeric(tags[end])) ++end;
    const auto same = [](char a, char b) { return to_lower(a) == b; };
    if (std::equal(tags.begin() + begin, tags.begin() + end, word.begin(), word.end(), same)) return true;
    begin = end;
  }
  return false;
}

/// 0 if the tags name no mate.
int mate_of_tags(std::string_view tags, std::size_t solution_plies) {
  constexpr int longest_exact = 4;  // `mateIn5` is for five moves or more.
  for (int moves = 1; moves <= longest_exact; ++moves) {
    if (has_tag(tags, "matein" + std::to_string(moves))) return moves;
  }
  return has_tag(tags, "mate") || has_tag(tags, "matein5") ? static_cast<int>(solution_plies + 1) / 2 : 0;
}

WrittenGoal goal_of_tags(const SourceText& tags) {
  if (has_tag(tags.value, "crushing") || has_tag(tags.value, "advantage"))
    return written_goal({{{GoalKind::Win}}}, tags);
  return has_tag(tags.value, "equality") ? written_goal({{{GoalKind::BestMove}}}, tags) : WrittenGoal{};
}

}  // namespace

void set_lichess_keys(Record& record, const SourceText& moves, const SourceText& themes,
                      std::optional<int> rating) {
  const std::vector<std::string_view> plies = split_words(moves.value, ",");
  const std::size_t second = range_of(plies[1], moves.value).begin;
  Item& item = record.item;
  Question& question = record.asked();
  item.moves = moves.part(range_of(plies[0], moves.value));
  const int mate = mate_of_tags(themes.value, plies.size() - 1);
  if (question.goal.empty())
    question.goal = mate > 0 ? written_goal({{{GoalKind::Mate, mate}}}, themes) : goal_of_tags(themes);
  question.solution = moves.part({second, moves.value.size()});
  // Lichess accepts any move that mates at once.
  if (mate == 1) question.unique = false;

  for (const std::string_view tag : split_words(themes.value, ",")) {
    SourceText name = piece_of(themes, tag);
    name.value = theme_of_tag(tag);
    if (!name.empty()) item.themes.push_back(std::move(name));
  }
  constexpr int one_star_from = 600;
  constexpr int star_step = 400;
  if (rating && !item.difficulty)
    item.difficulty = std::clamp((std::max(*rating, 0) - one_star_from) / star_step + 1, 1, 5);
}

bool has_lichess_theme(std::string_view tags, std::string_view theme) {
  if (has_tag(tags, theme)) return true;
  return (theme == "backrank" && has_tag(tags, "backrankmate")) ||
         (theme == "xray" && has_tag(tags, "skewer")) ||
         (theme == "removetheguard" && has_tag(tags, "capturingdefender"));
}

}  // namespace caxton
