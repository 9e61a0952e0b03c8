/// The options that several commands take.
#pragma once

#include "app/figures.hpp"
#include "app/make.hpp"
#include "cli/command_line.hpp"

namespace caxton {

inline constexpr int largest_int = std::numeric_limits<int>::max();

void add_encoding_option(CommandLine& line, std::string& encoding);
void add_jobs_option(CommandLine& line, unsigned& jobs);
void add_force_option(CommandLine& line, bool& force);
/// `-o` and `--force`.
void add_target_options(CommandLine& line, DocumentTarget& target,
                        const char* help = "Where to write; standard output by default.");
/// `--engine`, `--syzygy`, `--effort` and `--no-cache`. It gives `options` all cores, too.
void add_solver_options(CommandLine& line, CheckOptions& options);
void add_one_document(CommandLine& line, LoadOptions& options, const char* help);
/// `--input-language`, `--root` and `--encoding`.
void add_reading_options(CommandLine& line, DocumentOverrides& overrides);
/// The solver's, those for reading, and all others that say what to check and what fails.
void add_checking_options(CommandLine& line, LoadOptions& options, ReportOptions& report);
void add_report_option(CommandLine& line, ReportOptions& report);
/// `--template` and `--notation`.
void add_style_options(CommandLine& line, DocumentOverrides& overrides);
/// `--dpi`, `--print` and `--bleed`. It reads `SOURCE_DATE_EPOCH`, too.
void add_print_options(CommandLine& line, PrintOptions& options);
/// `--format`, `--size`, `--view`, `--coordinates`, and those for print.
void add_figure_options(CommandLine& line, FigureOptions& options);

}  // namespace caxton
