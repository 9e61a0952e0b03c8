#include "cli/shared_options.hpp"

#include <charconv>

#include "base/decoding.hpp"
#include "base/parallel.hpp"
#include "host/machine.hpp"

namespace caxton {
namespace {

/// "2/4"
Shard shard_of(const std::string& text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const int index = parse_int(parts.front()).value_or(0);
  const int count = parse_int(parts.back()).value_or(0);
  if (parts.size() != 2 || index < 1 || index > count)
    throw usage_error("--shard takes I/N with I from 1 to N, such as 2/4, not " + in_quotes(text));
  return {index - 1, count};
}

std::optional<std::int64_t> source_date() {
  constexpr std::int64_t end_of_9999 = 253'402'300'799;
  const std::string text = environment("SOURCE_DATE_EPOCH");
  if (text.empty()) return std::nullopt;
  std::int64_t seconds = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
  if (error == std::errc() && end == text.data() + text.size() && seconds >= 0 && seconds <= end_of_9999)
    return seconds;
  throw usage_error("SOURCE_DATE_EPOCH must be a number of seconds since 1970, not " + in_quotes(text));
}

}  // namespace

void add_encoding_option(CommandLine& line, std::string& encoding) {
  const auto take = [&encoding](const std::string& name) {
    if (!is_encoding(name))
      throw usage_error("--encoding takes a name that `iconv -l` lists, such as windows-1251, not " +
                        in_quotes(name));
    encoding = name;
  };
  line.values({"--encoding", "NAME"}, take,
              "How to read text that is not UTF-8, such as windows-1251; guessed by default.");
}

void add_jobs_option(CommandLine& line, unsigned& jobs) {
  line.whole_number({"-j,--jobs", "N"}, jobs, 1, 1024, "The number of threads; all cores by default.");
}

void add_force_option(CommandLine& line, bool& force) {
  line.add_flag("--force", force, "Replace a file that has other content.");
}

void add_target_options(CommandLine& line, DocumentTarget& target, const char* help) {
  line.text({"-o,--output", "PATH"}, target.path, help);
  add_force_option(line, target.force);
}

void add_solver_options(CommandLine& line, CheckOptions& options) {
  options.jobs = available_cores();
  options.syzygy = environment("CAXTON_SYZYGY");
  line.text({"--engine", "ENGINE"}, options.engine,
            "The UCI engine for claims that Caxton cannot settle itself: auto (Stockfish, the default), none "
            "or a path.");
  line.text({"--syzygy", "DIR"}, options.syzygy,
            "A folder of Syzygy endgame tables; $CAXTON_SYZYGY by default.");
  line.number({"--effort", "N"}, options.effort, 0.0001, 1'000'000, "Multiply the node budgets by N.");
  line.add_flag_callback(
      "--no-cache", [&options] { options.cache_results = false; }, "Neither read nor store results.");
}

void add_one_document(CommandLine& line, LoadOptions& options, const char* help) {
  line.values(
          "FILE", [&options](const std::string& path) { options.paths = {path}; }, help)
      ->required();
}

void add_reading_options(CommandLine& line, DocumentOverrides& overrides) {
  line.choice({"--input-language", "CODE"}, overrides.move_language, language_words,
              "Whose piece letters the moves use, in place of the document's.");
  line.text({"--root", "DIR"}, overrides.root,
            "The folder that a document may take files from; its own by default.");
  add_encoding_option(line, overrides.encoding);
}

void add_checking_options(CommandLine& line, LoadOptions& options, ReportOptions& report) {
  constexpr auto passing_verdicts = std::span(verdict_words).first<4>();
  const auto keep_ids = [&options](const std::string& list) {
    if (!options.only) options.only.emplace();
    for (const std::string_view id : split_words(list, ",")) options.only->emplace(id);
  };
  line.choice({"--fail-on", "SEVERITY"}, report.fail_on, severity_words,
              "The lowest severity that fails; error by default.");
  line.add_flag_callback(
      "--strict", [&report] { report.fail_on = std::min(report.fail_on, Severity::Warning); },
      "The same as --fail-on warning.");
  line.choice({"--require", "VERDICT"}, options.required, passing_verdicts,
              "The lowest verdict that passes for an item with a goal.");
  line.add_flag_callback(
      "--no-solve", [&options] { options.check.solve = false; },
      "Check only that positions and moves are legal.");
  line.values({"--only", "ID"}, keep_ids, "Take only this item; repeat it, or part several ids with commas.");
  line.values(
      {"--shard", "I/N"}, [&options](const std::string& text) { options.shard = shard_of(text); },
      "Take only the Ith of N equal shares of the items.");
  add_jobs_option(line, options.check.jobs);
  add_reading_options(line, options.overrides);
  add_solver_options(line, options.check);
}

void add_report_option(CommandLine& line, ReportOptions& report) {
  line.choice({"--report", "KIND"}, report.kind, report_words, "The form of the report.");
}

void add_style_options(CommandLine& line, DocumentOverrides& overrides) {
  line.text({"--template", "NAME"}, overrides.template_name,
            "A built-in template or a path, in place of the document's.");
  line.word(
      {"--notation", "NOTATION"}, words_of(printed_notation_words),
      [&overrides](std::size_t index) { overrides.notation = printed_notation_words[index].word; },
      "How moves are printed.");
}

void add_print_options(CommandLine& line, PrintOptions& options) {
  line.number({"--dpi", "N"}, options.dpi, 1, 1'000'000, "The resolution of a PNG; 300 by default.");
  line.add_flag("--print", options.print,
                "For a print shop: grey-scale only, with a trim box and without links.");
  line.length({"--bleed", "LENGTH"}, options.bleed, 0, inch, "of up to 1in, such as 3mm",
              "With --print, the margin to be trimmed off: 3mm.");
  line.final_callback([&options] { options.created = source_date(); });
}

void add_figure_options(CommandLine& line, FigureOptions& options) {
  line.choice({"--format", "FORMAT"}, options.format, paper_format_words, "SVG by default.");
  line.length({"--size", "LENGTH"}, options.size, 10 * millimetre, 2000 * millimetre,
              "from 10mm to 2000mm, such as 45mm", "The outer width of the board: 45mm.");
  line.choice({"--view", "SIDE"}, options.view, view_words, "Who is at the bottom.");
  line.choice({"--coordinates", "KIND"}, options.coordinates, coordinates_words,
              "How files and ranks are named.");
  add_print_options(line, options.print);
}

}  // namespace caxton
