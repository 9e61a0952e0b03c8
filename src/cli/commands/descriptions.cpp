// The commands that describe the others: to a shell, and as a manual page.
#include <fmt/format.h>

#include "app/make.hpp"
#include "base/version.hpp"
#include "cli/commands/commands.hpp"

namespace caxton {
namespace {

/// Gives `describe` each command that help lists, and joins what it says.
std::string of_each_command(
    World& world, const std::function<std::string(std::string_view, const CommandLine&)>& describe) {
  std::string all;
  for (const Command& command : all_commands) {
    if (!command.summary.empty()) all += describe(command.name, *described(command, world));
  }
  return all;
}

/// The words to offer as an option's value.
std::string offers_for(const CommandLine& line, const CLI::Option* option,
                       const std::vector<std::string>& templates) {
  return join(option->check_lname("template") ? templates : line.choices_of(option), " ");
}

std::string bash_completion(World& world, const std::vector<std::string>& templates) {
  std::string names;
  const std::string cases = of_each_command(world, [&](std::string_view name, const CommandLine& line) {
    names.append(name).append(" ");
    std::string rows;
    std::vector<std::string> flags;
    std::string operands;
    for (const CLI::Option* option : line.get_options()) {
      const std::string offers = offers_for(line, option, templates);
      if (option->get_positional()) {
        operands += offers;
        continue;
      }
      flags.push_back(option->get_name());
      if (!offers.empty()) rows += fmt::format("    {}:{}:*) words='{}' ;;\n", name, flags.back(), offers);
    }
    rows += fmt::format("    {}:*:-*) words='{}' ;;\n", name, join(flags, " "));
    return operands.empty() ? rows : rows + fmt::format("    {0}:{0}:*) words='{1}' ;;\n", name, operands);
  });
  return fmt::format(R"(_caxton() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD-1]}}:$word in
{}  esac
  if [ "$COMP_CWORD" -eq 1 ]; then words='{}--help --version'; fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _caxton caxton
)",
                     cases, names);
}

std::string fish_completion(World& world, const std::vector<std::string>& templates) {
  const auto quoted = [](const std::string& text) {
    return "'" + replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'") + "'";
  };
  return of_each_command(world, [&](std::string_view name, const CommandLine& line) {
    std::string script = fmt::format("complete -c caxton -f -n __fish_use_subcommand -a {} -d {}\n", name,
                                     quoted(line.get_description()));
    for (const CLI::Option* option : line.get_options()) {
      const std::string offers = offers_for(line, option, templates);
      if (option->get_positional() && offers.empty()) continue;
      script += fmt::format("complete -c caxton -n '__fish_seen_subcommand_from {}'", name);
      if (!option->get_positional())
        script +=
            fmt::format(" -l {}{}", option->get_lnames().front(), option->get_expected() == 0 ? "" : " -r");
      if (!offers.empty()) script += " -f -a " + quoted(offers);
      script += fmt::format(" -d {}\n", quoted(option->get_description()));
    }
    return script;
  });
}

std::string roff(std::string_view text) {
  return "\\&" + replace_all(replace_all(std::string(text), "\\", "\\e"), "-", "\\-");
}

std::string manual_entry(std::string_view /*name*/, const CommandLine& line) {
  const std::string usage = CLI::Formatter().make_usage(&line, line.get_name());
  std::string entry = fmt::format(".SS \"{}\"\n{}\n", roff(trimmed(replace_all(usage, "Usage:", ""))),
                                  roff(line.get_description()));
  for (const CLI::Option* option : line.get_options()) {
    if (option == line.get_help_ptr()) continue;
    const std::string label = fmt::format(
        "{} {}",
        replace_all(option->get_name(option->get_positional(), !option->get_positional()), ",", ", "),
        option->get_type_name());
    entry += fmt::format(".TP\n.B \"{}\"\n{}\n", roff(trimmed(label)), roff(option->get_description()));
  }
  entry += ".PP\n.nf\n.RS\n";
  for (const std::string& example : line.examples()) entry += roff(example) + "\n";
  return entry + ".RE\n.fi\n";
}

std::string manual_page(World& world) {
  std::string page = fmt::format(
      ".TH CAXTON 1 \"\" \"Caxton {}\" \"User Commands\"\n.SH NAME\ncaxton \\- {}\n.SH SYNOPSIS\n.B "
      "caxton\n.I COMMAND\n...\n"
      ".SH DESCRIPTION\nCaxton reads chess exercises from YAML, PGN, EPD or CSV, checks that they are legal "
      "and that\n"
      "their solutions work, and sets them as pages or figures in PDF, SVG, PNG or EPS.\n.SH COMMANDS\n",
      version(), program_summary);
  page += of_each_command(world, manual_entry);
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

ExitStatus run_completion(CommandLine& line, World& world) {
  enum class Shell : std::uint8_t { Bash, Zsh, Fish };
  static constexpr auto shell_words =
      std::to_array<Keyword<Shell>>({{"bash", Shell::Bash}, {"zsh", Shell::Zsh}, {"fish", Shell::Fish}});
  Shell shell = Shell::Bash;
  line.choice("SHELL", shell, shell_words, "The shell.")->required();
  line.read({"source <(caxton completion bash)"});

  std::vector<std::string> templates;
  for (TemplateSummary& each : list_templates(world)) templates.push_back(std::move(each.name));
  if (shell == Shell::Zsh) print(Stream::Out, "autoload -U +X bashcompinit && bashcompinit\n");
  print(Stream::Out, (shell == Shell::Fish ? fish_completion : bash_completion)(world, templates));
  return ExitStatus::Success;
}

ExitStatus run_manual(CommandLine& line, World& world) {
  line.description("Print the manual page, in roff.");
  line.read({"caxton manual | man -l -"});
  print(Stream::Out, manual_page(world));
  return ExitStatus::Success;
}

}  // namespace caxton
