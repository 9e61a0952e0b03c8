#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/version.hpp"
#include "cli/commands/commands.hpp"
#include "cli/help.hpp"
#include "cli/terminal.hpp"

namespace caxton {
namespace {

std::string roff(std::string_view text) {
  return "\\&" + replace_all(replace_all(std::string(text), "\\", "\\e"), "-", "\\-");
}

std::string manual_entry(const Command& command) {
  std::string entry = fmt::format(".SS \"{}\"\n{}\n", roff(usage_of(command)), roff(command.summary));
  for (const Parameter& parameter : command.parameters) {
    entry += fmt::format(".TP\n.B \"{}\"\n{}\n", roff(label_of(parameter)), roff(description_of(parameter)));
  }
  entry += ".PP\n.nf\n.RS\n";
  for (const std::string& example : command.examples) entry += roff(example) + "\n";
  return entry + ".RE\n.fi\n";
}

std::string manual_page() {
  std::string page = fmt::format(
      ".TH CAXTON 1 \"\" \"Caxton {}\" \"User Commands\"\n.SH NAME\ncaxton \\- {}\n.SH SYNOPSIS\n.B "
      "caxton\n.I COMMAND\n...\n"
      ".SH DESCRIPTION\nCaxton reads chess exercises from YAML, PGN, EPD or CSV, checks that they are legal "
      "and that\n"
      "their solutions work, and sets them as pages or figures in PDF, SVG, PNG or EPS.\n.SH COMMANDS\n",
      version(), program_summary);
  for (const Command& command : all_commands()) page += command.hidden ? "" : manual_entry(command);
  return page + fmt::format(
                    ".SH \"EXIT STATUS\"\n{}\n.SH ENVIRONMENT\n"
                    ".TP\n.B CAXTON_SYZYGY\nA folder of Syzygy tables, as for \\-\\-syzygy.\n"
                    ".TP\n.B CAXTON_CACHE\nThe folder for results and endgame tables; by default caxton in "
                    "XDG_CACHE_HOME or ~/.cache.\n"
                    ".TP\n.B NO_COLOR\nTurns colour off.\n"
                    ".TP\n.B SOURCE_DATE_EPOCH\nThe date to record in a file, which otherwise bears none.\n"
                    ".SH \"SEE ALSO\"\nThe manual, installed in share/doc/caxton.\n",
                    roff(exit_statuses));
}

}  // namespace

Command manual_command() {
  return {"manual",
          "Print the manual page, in roff.",
          {},
          {"caxton manual | man -l -"},
          [](const Arguments&) {
            print(Stream::Out, manual_page());
            return ExitStatus::Success;
          },
          true};
}

}  // namespace caxton
