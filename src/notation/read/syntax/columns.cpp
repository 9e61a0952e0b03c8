#include "notation/read/syntax/columns.hpp"

#include <algorithm>

namespace caxton {
namespace {

/// A number of the main line, and all the lexemes up to the next.
struct NumberedRun {
  int number = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

std::vector<NumberedRun> numbered_runs(const std::vector<Lexeme>& lexemes) {
  std::vector<NumberedRun> runs;
  int depth = 0;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    const Lexeme& lexeme = lexemes[i];
    if (lexeme.kind == Lexeme::Kind::Open) ++depth;
    if (lexeme.kind == Lexeme::Kind::Close) --depth;
    const std::optional<int> number = lexeme.number.value;
    if (depth == 0 && number && (runs.empty() || runs.back().number != *number))
      runs.push_back({*number, runs.empty() ? 0 : i, i});
    if (!runs.empty()) runs.back().end = i + 1;
  }
  return runs;
}

bool read_across(const std::vector<NumberedRun>& runs) {
  const int count = static_cast<int>(runs.size());
  if (count < 3) return false;
  const int rows = runs[1].number - runs[0].number;
  if (rows < 2 || rows >= count) return false;
  auto run = runs.begin();
  for (int row = 0; row < rows; ++row) {
    for (int index = row; index < count; index += rows) {
      if ((run++)->number != runs[0].number + index) return false;
    }
  }
  return true;
}

}  // namespace

void untangle_columns(std::vector<Lexeme>& lexemes) {
  std::vector<NumberedRun> runs = numbered_runs(lexemes);
  if (!read_across(runs)) return;
  std::sort(runs.begin(), runs.end(), [](const auto& a, const auto& b) { return a.number < b.number; });
  std::vector<Lexeme> ordered;
  ordered.reserve(lexemes.size());
  for (const NumberedRun& run : runs) {
    for (std::size_t i = run.begin; i < run.end; ++i) ordered.push_back(std::move(lexemes[i]));
  }
  lexemes = std::move(ordered);
}

}  // namespace caxton
