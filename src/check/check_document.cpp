#include "check/check_document.hpp"

#include <fmt/format.h>

#include <atomic>

#include "base/files.hpp"
#include "base/parallel.hpp"
#include "check/check_item.hpp"
#include "check/prose/between_items.hpp"
#include "check/words/sheet_notes.hpp"

namespace caxton {
namespace {

/// Turns the warning about an unverified claim into an error, or adds one.
Diagnostics with_required_verdict(Verdict required, const Item& item, const CheckedItem& checked,
                                  Diagnostics found) {
  const bool falls_short = checked.verdict < required && checked.verdict != Verdict::Failed &&
                           checked.verdict != Verdict::Legal && checked.verdict != Verdict::Unchecked &&
                           required > Verdict::Legal;
  if (!falls_short) return found;
  Diagnostics held;
  for (Diagnostic diagnostic : found.all()) {
    if (diagnostic.code == Code::Unverified && diagnostic.severity == Severity::Warning) {
      diagnostic.severity = Severity::Error;
      diagnostic.help += diagnostic.help.empty() ? "" : ". ";
      diagnostic.help += "To pass it unproved, answer for it with `trusted: REASON`, or use --require legal";
    }
    held.add(std::move(diagnostic));
  }
  if (held.has_errors()) return held;
  held.error(Code::Unverified, item.question().goal.empty() ? item.span : item.question().goal.span(),
             fmt::format("the claim is {}, not {}", keyword_for(verdict_words, checked.verdict),
                         keyword_for(verdict_words, required)),
             "try a higher --effort, or ask for less with --require");
  return held;
}

struct ItemTask {
  std::size_t document;
  std::size_t item;
  Diagnostics found;
};

}  // namespace

void check_documents(World& world, std::span<CheckedFile> documents, const CheckOptions& options,
                     Verdict required, Keep keep) {
  std::vector<ItemTask> tasks;
  std::vector<ItemLookup> indexes;
  std::vector<BorderItems> borders;
  for (CheckedFile& file : documents) {
    for (std::size_t item = 0; item < file.document.items.size(); ++item)
      tasks.push_back({indexes.size(), item});
    indexes.emplace_back(file.document);
    borders.push_back(border_items(file.document));
    file.checked.items.assign(keep == Keep::Everything ? file.document.items.size() : 0, {});
    file.summaries.resize(file.document.items.size());
  }
  const CheckOptions shared = with_tablebase(world, options);
  std::vector<std::optional<Solvers>> solvers(std::max(1U, options.jobs));
  std::atomic<std::size_t> done = 0;
  world.progress(Stage::Checking, 0, tasks.size());
  parallel_for(tasks.size(), options.jobs, [&](std::size_t index, unsigned worker) {
    stop_if_cancelled(world);
    ItemTask& task = tasks[index];
    CheckedFile& file = documents[task.document];
    Item& item = file.document.items[task.item];
    if (!solvers[worker]) solvers[worker].emplace(world, shared);
    CheckedItem checked = check_item(item, indexes[task.document], *solvers[worker], task.found);
    task.found = with_required_verdict(required, item, checked, std::move(task.found));
    checked.is_refused = task.found.has_errors() || checked.verdict == Verdict::Failed;
    file.summaries[task.item] = summary_of(checked);
    if (const auto border = borders[task.document].find(task.item); border != borders[task.document].end())
      border->second = checked;
    if (keep == Keep::Everything) file.checked.items[task.item] = std::move(checked);
    world.progress(Stage::Checking, ++done, tasks.size());
  });

  for (const ItemTask& task : tasks) {
    const Item& item = documents[task.document].document.items[task.item];
    documents[task.document].diagnostics.append(task.found, item.id, name_of(item.kind()));
  }
  if (!solvers.front()) solvers.front().emplace(world, shared);
  for (std::size_t index = 0; index < documents.size(); ++index) {
    CheckedFile& file = documents[index];
    note_repeats(file);
    report_shared_numbers(file);
    check_running_text(file.document, indexes[index], borders[index], file.checked, *solvers.front(),
                       file.diagnostics);
  }
}

}  // namespace caxton
