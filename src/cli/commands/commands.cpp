#include "cli/commands/commands.hpp"

namespace caxton {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(build_command());
  commands.push_back(check_command());
  commands.push_back(solve_command());
  commands.push_back(diagram_command());
  commands.push_back(figures_command());
  commands.push_back(convert_command());
  commands.push_back(import_command());
  commands.push_back(export_command());
  commands.push_back(new_command());
  commands.push_back(templates_command());
  commands.push_back(schema_command());
  commands.push_back(completion_command());
  commands.push_back(manual_command());
  commands.push_back(perft_command());
  return commands;
}

}  // namespace caxton
