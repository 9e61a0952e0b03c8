/// Puts one claim to `check_question`, without a document around it.
#pragma once

#include <deque>

#include "check/check_question.hpp"
#include "support/machine.hpp"
#include "support/positions.hpp"

namespace caxton::test {

struct Asked {
  std::string fen;
  std::string goal;
  std::string solution;
  std::vector<std::string> choices;
  std::vector<std::string> themes;
  std::optional<bool> unique;
  std::string trusted;
};

struct CheckResult {
  CheckedQuestion question;
  std::vector<Diagnostic> diagnostics;

  /// The verdict and the codes: "failed goal-not-met".
  [[nodiscard]] std::string summary() const {
    std::string text(keyword_for(verdict_words, question.verdict));
    for (const Diagnostic& diagnostic : diagnostics) text += " " + std::string(name_of(diagnostic.code));
    return text;
  }
  /// Every message with its help, a line each.
  [[nodiscard]] std::string said() const {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
      text += diagnostic.message + "; " + diagnostic.help + "\n";
    return text;
  }
  /// The text that the first diagnostic points at.
  [[nodiscard]] std::string marked() const {
    const Place& place = diagnostics.at(0).place;
    return std::string(place.marked.of(place.excerpt));
  }
  /// In UCI, sorted.
  [[nodiscard]] std::string keys() const {
    std::vector<std::string> names;
    for (const Move move : question.keys) names.push_back(to_uci(move));
    std::ranges::sort(names);
    return join(names, " ");
  }
};

inline CheckResult check_asked(const Asked& asked, Solvers& solvers) {
  std::deque<Source> sources;
  const auto written = [&](const std::string& text) {
    return SourceText{text, &sources.emplace_back("test.yaml", text)};
  };
  Item item;
  auto& own = item.edit<Question>();
  own = {.goal = written(asked.goal),
         .solution = written(asked.solution),
         .unique = asked.unique,
         .trusted = written(asked.trusted)};
  for (const std::string& choice : asked.choices) own.choices.push_back(written(choice));
  for (const std::string& theme : asked.themes) item.themes.push_back(written(theme));
  QuestionInput question{item, position_of(asked.fen)};
  if (!asked.goal.empty()) question.goal = *parse_goal(asked.goal);
  Diagnostics diagnostics;
  CheckedQuestion checked = check_question(question, solvers, diagnostics);
  return {std::move(checked), diagnostics.all()};
}

inline CheckResult check_asked(const Asked& asked, const CheckOptions& options = {.engine = "none"},
                               World& world = machine()) {
  Solvers solvers(world, options);
  return check_asked(asked, solvers);
}

}  // namespace caxton::test
