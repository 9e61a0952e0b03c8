/// Checks whole documents, with their items spread over threads.
#pragma once

#include <functional>
#include <span>

#include "check/check_options.hpp"
#include "check/checked.hpp"

namespace caxton {

/// A document on its way through the checks.
struct Examined {
  std::string name;  ///< Of its file.
  Document document;
  Diagnostics diagnostics;
  Checked checked;
};

using CheckProgress = std::function<void(std::size_t done, std::size_t total)>;

/// The result is the same for any number of jobs. A claim with a verdict below `required` is an error.
void check_documents(std::span<Examined> documents, const CheckOptions& options, Verdict required,
                     const CheckProgress& progress = {});

}  // namespace caxton
