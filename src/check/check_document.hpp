/// Checks whole documents, with their items spread over threads.
#pragma once

#include <deque>
#include <span>

#include "check/check_options.hpp"
#include "check/checked.hpp"

namespace caxton {

struct ItemSummary {
  Verdict verdict = Verdict::Legal;
  Method method = Method::Rules;
  Colour solver = Colour::White;
  std::optional<bool> yes;
  int depth = 0;
  std::uint64_t nodes = 0;
  std::string engine;
  std::optional<Setup> diagram;
  std::optional<Goal> goal;
  std::vector<Move> given;
  std::vector<Move> solution;  ///< Its main line.
  std::vector<Move> keys;
  std::optional<std::vector<Square>> squares;
  std::optional<ByColour<int>> material;
};

[[nodiscard]] inline ItemSummary summary_of(const CheckedItem& item) {
  const auto main_line = [](const std::optional<Score>& score) {
    return score ? moves_of(score->main) : std::vector<Move>{};
  };
  const CheckedQuestion& question = item.question;
  return {item.verdict,
          question.method,
          question.solver,
          question.yes,
          question.effort.depth,
          question.effort.nodes,
          question.effort.engine,
          item.diagram,
          question.goal,
          main_line(item.given),
          main_line(question.solution),
          question.keys,
          question.squares,
          question.material};
}

/// A document on its way through the checks.
struct CheckedFile {
  std::string name;  ///< Of its file.
  Document document;
  Diagnostics diagnostics;
  Checked checked;  ///< Without its items, unless `Keep::Everything` was asked for.
  std::deque<ItemSummary> summaries;
};

/// Pages need everything; a report needs only the summaries.
enum class Keep : bool { Everything, Summaries };

/// The result is the same for any number of jobs. A claim with a verdict below `required` is an error.
void check_documents(World& world, std::span<CheckedFile> documents, const CheckOptions& options,
                     Verdict required, Keep keep = Keep::Everything);

}  // namespace caxton
