#include <set>

#include "base/unicode.hpp"
#include "cli/checking.hpp"
#include "cli/commands/commands.hpp"
#include "cli/drawing.hpp"
#include "cli/output_names.hpp"
#include "cli/outputs.hpp"
#include "cli/reports/report.hpp"
#include "cli/watch.hpp"
#include "compose/class_set.hpp"
#include "content/build/publication.hpp"
#include "layout/typeset.hpp"

namespace caxton {
namespace {

/// Turns checked documents into files, which it holds until all are made.
class Press {
 public:
  explicit Press(const Arguments& arguments)
      : arguments_(arguments),
        names_(arguments),
        options_(draw_options(arguments, names_.format())),
        versions_(arguments.whole_number("--versions", 1, 26)),
        seed_(arguments.whole_number("--seed", 0, std::numeric_limits<int>::max())) {
    if (!versions_ && (seed_ || arguments.has("--vary")))
      throw UsageError{"--seed and --vary go with --versions N"};
    if (names_.is_stream() && arguments.text("--report", "text") != "text") {
      throw UsageError{"the pages and the report cannot both go to standard output"};
    }
  }

  void add(Examined& examined) {
    if (!examined.document.style || examined.document.blocks.empty()) return;
    if (!versions_) return add_edition(examined, "", examined.diagnostics);
    const ClassSetOptions set{static_cast<std::size_t>(*versions_),
                              static_cast<std::uint64_t>(seed_.value_or(1)), arguments_.has("--vary")};
    for (const Examined& version : class_set(examined, set, check_options(arguments_))) {
      add_edition(version, "-" + version.document.version_letter, examined.diagnostics);
    }
  }

  void write(std::span<const std::string> inputs) const {
    std::set<std::string_view> paths;
    for (const OutputFile& file : files_) {
      if (paths.insert(file.path).second) continue;
      throw UsageError{names_.is_stream()
                           ? "standard output can take one file, and this makes " +
                                 std::to_string(files_.size())
                           : "two inputs would both be written to " + file.path + "; build them one by one"};
    }
    write_outputs(files_, inputs);
  }

  /// "Wrote out/quiz.pdf (2 pages)", a line for each run of pages.
  [[nodiscard]] const std::string& account() const { return account_; }
  [[nodiscard]] bool takes_standard_output() const { return names_.is_stream(); }

 private:
  void add_edition(const Examined& edition, const std::string& suffix, Diagnostics& diagnostics) {
    const Typeset set =
        typeset(publication_of(edition.document, edition.checked), *edition.document.style, diagnostics);
    if (diagnostics.has_errors() && !arguments_.has("--force")) return;
    add_pages(set.pages, edition.name, suffix, diagnostics);
    if (set.answers) add_pages(*set.answers, edition.name, suffix + "-answers", diagnostics);
  }

  void add_pages(const Pages& pages, const std::string& input, const std::string& suffix,
                 Diagnostics& diagnostics) {
    auto drawn = draw(pages, options_);
    if (!drawn)
      return diagnostics.file_error(drawn.error().code, input, drawn.error().message, drawn.error().help);
    const std::vector<std::string> paths = names_.paths(input, suffix, drawn->size());
    if (paths.empty()) return;
    for (std::size_t index = 0; index < paths.size(); ++index)
      files_.push_back({paths[index], std::move((*drawn)[index])});
    if (names_.is_stream()) return;
    account_ += "Wrote " + printable(paths.front() + (paths.size() > 1 ? " to " + paths.back() : "")) + " (" +
                counted(pages.pages.size(), "page") + ")\n";
  }

  const Arguments& arguments_;
  OutputNames names_;
  DrawOptions options_;
  std::optional<int> versions_;
  std::optional<int> seed_;
  std::vector<OutputFile> files_;
  std::string account_;
};

ExitStatus build_once(const Arguments& arguments, std::vector<std::string>& inputs) {
  Press press(arguments);
  LoadedDocuments loaded = load_and_check(arguments.all("FILE"), arguments);
  inputs.insert(inputs.end(), loaded.inputs.begin(), loaded.inputs.end());
  const bool force = arguments.has("--force");
  for (Examined& examined : loaded.documents) {
    if (force || !examined.diagnostics.has_errors()) press.add(examined);
  }
  print_report(loaded.documents, arguments, Stream::Err);
  const ExitStatus status = status_of(loaded.documents, arguments);
  if (status != ExitStatus::Success && !force) {
    print(Stream::Err, "Nothing was written.\n");
    return status;
  }
  press.write(inputs);
  print(arguments.text("--report", "text") == "text" ? Stream::Out : Stream::Err, press.account());
  return status;
}

ExitStatus run_build(const Arguments& arguments) {
  std::vector<std::string> inputs = arguments.all("FILE");
  if (!arguments.has("--watch")) return build_once(arguments, inputs);
  if (Press(arguments).takes_standard_output() ||
      std::find(inputs.begin(), inputs.end(), standard_stream) != inputs.end()) {
    throw UsageError{"--watch needs files, not standard input or output"};
  }
  bool first = true;
  watch(inputs, [&](std::vector<std::string>& files) {
    try {
      build_once(arguments, files);
    } catch (const FileError& error) {
      print(Stream::Err, "error: " + printable(error.path + ": " + error.reason) + "\n");
    } catch (const UsageError& error) {
      if (first) throw;
      print(Stream::Err, "error: " + printable(error.message) + "\n");
    }
    first = false;
  });
}

}  // namespace

Command build_command() {
  const std::vector<Parameter> parameters{
      {"FILE", "", "A YAML, PGN, EPD or CSV file, or - for standard input.", Arity::AtLeastOne},
      {"-o,--output", "PATH",
       "A file if it has a known extension, else a folder; out/ by default, - for standard output."},
      {"--format", "FORMAT", "By default that of -o, or else PDF.", Arity::Optional, words_of(format_words)},
      {"--paper", "SIZE", "letter, a4, a5, 6x9in or 148x210mm, and optionally landscape."},
      {"--grid", "CxR", "Diagrams on a page, columns by rows."},
      {"--answers", "PLACE", "Where the answer key goes.", Arity::Optional, words_of(answer_placement_words)},
      {"--versions", "N", "Write N lettered versions, each with its exercises in another order."},
      {"--seed", "S", "Chooses the orders of the versions."},
      {"--vary", "", "Also mirror the versions' exercises or swap their colours, where that is safe.",
       Arity::Flag},
      {"--watch", "", "Build again whenever a file changes.", Arity::Flag},
      {"--force", "", "Write a proof copy in spite of errors, with the failed items stamped.", Arity::Flag}};
  return {"build",
          "Check documents, then set them as pages with an answer key.",
          together({parameters, style_parameters(), draw_parameters(), checking_parameters()}),
          {"caxton build quiz.yaml", "caxton build quiz.yaml --template classroom --paper a4 -o week-3.pdf",
           "caxton build quiz.yaml --versions 3 --vary --answers separate",
           "caxton build book.yaml --print --bleed 3mm"},
          run_build};
}

}  // namespace caxton
