#include <fmt/format.h>

#include "base/strings.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal.hpp"
#include "formats/yaml/template/template_reader.hpp"

namespace caxton {
namespace {

std::vector<Command> listed_commands() {
  std::vector<Command> commands = all_commands();
  std::erase_if(commands, std::mem_fn(&Command::hidden));
  return commands;
}

/// The words to offer as a parameter's value.
std::string offers_for(const Parameter& parameter) {
  return join(parameter.key() == "--template" ? built_in_templates() : parameter.choices, " ");
}

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Command& command : listed_commands()) {
    names += command.name + " ";
    std::string options = "--help";
    std::string operands;
    for (const Parameter& parameter : command.parameters) {
      if (!parameter.is_option()) {
        operands += offers_for(parameter);
        continue;
      }
      options += " " + parameter.key();
      if (!offers_for(parameter).empty())
        cases +=
            fmt::format("    {}:{}:*) words='{}' ;;\n", command.name, parameter.key(), offers_for(parameter));
    }
    cases += fmt::format("    {}:*:-*) words='{}' ;;\n", command.name, options);
    if (!operands.empty()) cases += fmt::format("    {0}:{0}:*) words='{1}' ;;\n", command.name, operands);
  }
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

std::string fish_completion() {
  const auto quoted = [](const std::string& text) {
    return "'" + replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'") + "'";
  };
  std::string script;
  for (const Command& command : listed_commands()) {
    script += fmt::format("complete -c caxton -f -n __fish_use_subcommand -a {} -d {}\n", command.name,
                          quoted(command.summary));
    for (const Parameter& parameter : command.parameters) {
      const std::string offers = offers_for(parameter);
      if (!parameter.is_option() && offers.empty()) continue;
      script += fmt::format("complete -c caxton -n '__fish_seen_subcommand_from {}'", command.name);
      if (parameter.is_option())
        script += " -l " + parameter.key().substr(2) + (parameter.arity == Arity::Flag ? "" : " -r");
      if (!offers.empty()) script += " -f -a " + quoted(offers);
      script += " -d " + quoted(parameter.help) + "\n";
    }
  }
  return script;
}

ExitStatus run_completion(const Arguments& arguments) {
  const std::string shell = arguments.text("SHELL");
  const std::string preamble = shell == "zsh" ? "autoload -U +X bashcompinit && bashcompinit\n" : "";
  print(Stream::Out, shell == "fish" ? fish_completion() : preamble + bash_completion());
  return ExitStatus::Success;
}

}  // namespace

Command completion_command() {
  return {"completion",
          "Print a script that completes commands and options in a shell.",
          {{"SHELL", "", "The shell.", Arity::Required, {"bash", "zsh", "fish"}}},
          {"source <(caxton completion bash)"},
          run_completion};
}

}  // namespace caxton
