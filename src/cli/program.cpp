#include "cli/program.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "base/version.hpp"
#include "cli/commands/commands.hpp"

namespace caxton {
namespace {

ExitStatus give_up(const FatalError& error, const Command* command) {
  print_error(error.message);
  if (error.is_usage)
    print(Stream::Err, fmt::format("See \"caxton {}--help\".\n",
                                   command != nullptr ? fmt::format("{} ", command->name) : ""));
  return ExitStatus::BadCall;
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

}  // namespace

ExitStatus run_program(World& world, const std::vector<std::string>& words) {
  const Command* command = nullptr;
  try {
    if (words.empty()) {
      print(Stream::Err, program_help(all_commands));
      return ExitStatus::BadCall;
    }
    if (words[0] == "--version" || words[0] == "-V") {
      print(Stream::Out, fmt::format("caxton {}\n", version()));
    } else if (words[0] == "help" || asks_for_help(words[0])) {
      print(Stream::Out, words.size() > 1 ? described(command_named(all_commands, words[1]), world)->help()
                                          : program_help(all_commands));
    } else if (command = &command_named(all_commands, words[0]);
               std::any_of(words.begin(), std::ranges::find(words, "--"), asks_for_help)) {
      print(Stream::Out, described(*command, world)->help());
    } else {
      CommandLine line(*command, {words.begin() + 1, words.end()});
      return command->run(line, world);
    }
    return ExitStatus::Success;
  } catch (const CLI::ParseError& error) {
    return give_up(usage_error(error.what()), command);
  } catch (const FatalError& error) {
    return give_up(error, command);
  } catch (const std::bad_alloc&) {
    return give_up({"out of memory; split the input, or use fewer --jobs"}, command);
  }
}

}  // namespace caxton
