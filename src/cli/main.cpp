#include <fmt/format.h>

#include <csignal>

#include "base/unicode.hpp"
#include "base/version.hpp"
#include "cli/command_line.hpp"
#include "cli/commands/commands.hpp"
#include "cli/help.hpp"
#include "cli/terminal.hpp"

namespace caxton {
namespace {

ExitStatus give_up(const std::string& message) {
  print(Stream::Err, "error: " + printable(message) + "\n");
  return ExitStatus::BadCall;
}

ExitStatus run_program(const std::vector<std::string>& words) {
  const std::vector<Command> commands = all_commands();
  Call call;
  try {
    if (words.empty()) {
      print(Stream::Err, program_help(commands));
      return ExitStatus::BadCall;
    }
    if (words.front() == "--version" || words.front() == "-V") {
      print(Stream::Out, fmt::format("caxton {}\n", version()));
      return ExitStatus::Success;
    }
    parse_call(commands, words, call);
    if (!call.wants_help) return call.command->run(call.arguments);
    print(Stream::Out, call.command != nullptr ? command_help(*call.command) : program_help(commands));
    return ExitStatus::Success;
  } catch (const FatalError& error) {
    if (!error.is_usage) return give_up(error.message);
    return give_up(fmt::format("{}\nSee \"caxton {}--help\".", error.message,
                               call.command != nullptr ? call.command->name + " " : ""));
  } catch (const std::bad_alloc&) {
    return give_up("out of memory; split the input, or use fewer --jobs");
  }
}

}  // namespace
}  // namespace caxton

int main(int argc, char** argv) {
  // Past a file size limit, a write then fails like any other and its draft is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(caxton::run_program({argv + 1, argv + argc}));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
  } catch (...) {
    std::fputs("error: an unexpected failure\n", stderr);
  }
  return static_cast<int>(caxton::ExitStatus::BadCall);
}
