/// Checks whole documents, with their items spread over threads.
#pragma once

#include <deque>
#include <functional>
#include <span>

#include "check/check_options.hpp"
#include "check/item_summary.hpp"

namespace caxton {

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

using CheckProgress = std::function<void(std::size_t done, std::size_t total)>;

/// The result is the same for any number of jobs. A claim with a verdict below `required` is an error.
void check_documents(std::span<CheckedFile> documents, const CheckOptions& options, Verdict required,
                     Keep keep = Keep::Everything, const CheckProgress& progress = {});

}  // namespace caxton
