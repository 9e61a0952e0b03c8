#include <filesystem>

#include "base/embedded.hpp"
#include "cli/commands/commands.hpp"
#include "cli/outputs.hpp"

namespace caxton {
namespace {

ExitStatus run_new(const Arguments& arguments) {
  refuse_other_format(arguments.text("--output"), OutputKind::Data, "end it in .yaml");
  const OutputFile file{
      arguments.text("--output", standard_stream),
      std::string(*embedded_text("templates/starters/" + arguments.text("KIND", "quiz") + ".yaml"))};
  if (std::error_code ignored;
      file.path != standard_stream && std::filesystem::is_regular_file(file.path, ignored)) {
    throw fatal_file_error(file.path, "it exists already; choose another name");
  }
  write_outputs({&file, 1});
  return ExitStatus::Success;
}

}  // namespace

Command new_command() {
  return {"new",
          "Print a commented document to start from.",
          {{"KIND",
            "",
            "What to start; a quiz by default.",
            Arity::Optional,
            {"quiz", "lesson", "movie", "book"}},
           {"-o,--output", "FILE", "Write it here, unless the file exists."}},
          {"caxton new -o quiz.yaml", "caxton new lesson > lesson.yaml"},
          run_new};
}

}  // namespace caxton
