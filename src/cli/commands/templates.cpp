#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/terminal.hpp"
#include "document/template.hpp"
#include "formats/yaml/template/template_reader.hpp"

namespace caxton {
namespace {

std::string template_list() {
  std::string list;
  for (const std::string& name : built_in_templates()) {
    FileAccess files(".");
    Diagnostics unused;
    list += fmt::format("{:<13}{}\n", name, read_template({.name = {name}}, files, unused)->summary);
  }
  return list;
}

ExitStatus run_templates(const Arguments& arguments) {
  if (!arguments.has("NAME")) {
    print(Stream::Out, template_list());
    return ExitStatus::Success;
  }
  const auto text = built_in_template(arguments.text("NAME"));
  if (!text) {
    throw usage_error(fmt::format("there is no template {}; the built-in ones are {}",
                                  in_quotes(arguments.text("NAME")), listed(built_in_templates(), "and")));
  }
  print(Stream::Out, *text);
  return ExitStatus::Success;
}

}  // namespace

Command templates_command() {
  return {"templates",
          "List the built-in templates, or print one to copy.",
          {{"NAME", "", "The template to print."}},
          {"caxton templates", "caxton templates classroom > school.yaml"},
          run_templates};
}

}  // namespace caxton
