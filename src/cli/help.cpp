#include "cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace caxton {
namespace {

/// A label, and beside it a text that is wrapped to fit a terminal.
std::string help_row(std::string_view label, std::string_view text, std::size_t indent) {
  constexpr std::size_t width = 80;
  std::string row = fmt::format("  {:{}}", label, indent - 3);
  std::size_t column = row.size();
  for (const std::string_view word : split_words(text)) {
    if (column >= indent && column + 1 + terminal_width(word) > width) {
      row += "\n" + std::string(indent - 1, ' ');
      column = indent - 1;
    }
    row.append(" ").append(word);
    column += 1 + terminal_width(word);
  }
  return row + "\n";
}

}  // namespace

std::string label_of(const Parameter& parameter) {
  if (!parameter.is_option()) return parameter.name + (parameter.repeats() ? "..." : "");
  return replace_all(parameter.name, ",", ", ") + (parameter.value.empty() ? "" : " " + parameter.value);
}

std::string description_of(const Parameter& parameter) {
  std::string text = parameter.help + (parameter.help.ends_with('.') ? "" : ".");
  return parameter.choices.empty() ? text : text + " One of " + listed(parameter.choices, "or") + ".";
}

std::string usage_of(const Command& command) {
  std::string usage = "caxton " + command.name;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.is_option()) continue;
    usage += parameter.is_required() ? " " + label_of(parameter) : " [" + label_of(parameter) + "]";
  }
  const bool has_options =
      std::any_of(command.parameters.begin(), command.parameters.end(), std::mem_fn(&Parameter::is_option));
  return has_options ? usage + " [OPTIONS]" : usage;
}

std::string program_help(std::span<const Command> commands) {
  std::string help = fmt::format("Caxton {}.\n\nUsage: caxton COMMAND ...\n\n", program_summary);
  for (const Command& command : commands) {
    if (!command.hidden) help += help_row(command.name, command.summary, 14);
  }
  return help +
         "\nTo start:\n  caxton new -o quiz.yaml\n  caxton build quiz.yaml\n\n"
         "\"caxton COMMAND --help\" lists a command's options; \"caxton --version\" prints "
         "the\nversion.\n\nExit status:\n" +
         help_row("", exit_statuses, 3).substr(1);
}

std::string command_help(const Command& command) {
  std::string help = fmt::format("{}\n\nUsage: {}\n\n", command.summary, usage_of(command));
  std::size_t longest = 0;
  for (const Parameter& parameter : command.parameters)
    longest = std::max(longest, label_of(parameter).size());
  for (const Parameter& parameter : command.parameters)
    help += help_row(label_of(parameter), description_of(parameter), longest + 4);
  if (!command.examples.empty()) help += "\nExamples:\n  " + join(command.examples, "\n  ") + "\n";
  return help;
}

}  // namespace caxton
