#include "app/make.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "app/course.hpp"
#include "base/embedded.hpp"
#include "base/fatal_error.hpp"
#include "base/unicode.hpp"
#include "document/template.hpp"
#include "locale/locale.hpp"
#include "read/yaml/schemas.hpp"
#include "read/yaml/template/template_reader.hpp"
#include "write/yaml_writer.hpp"

namespace caxton {
namespace {

/// "Réti, Richard" as "reti-richard", with a number if that is taken.
std::string sheet_name(const std::string& player, std::set<std::string>& taken) {
  constexpr std::size_t longest = 60;
  std::string letters = sorting_form(player);
  letters.resize(offset_of_character(letters, longest));
  std::ranges::replace_if(
      letters, [](char sign) { return static_cast<unsigned char>(sign) < 0x80 && !is_alphanumeric(sign); },
      ' ');
  const std::string name = trimmed(letters).empty() ? "player" : keyword_form(letters);
  std::string unique = name;
  for (int number = 2; !taken.insert(unique).second; ++number) unique = fmt::format("{}-{}", name, number);
  return unique;
}

Replace replace_for(const DocumentTarget& target) {
  return target.force ? Replace::Anything : Replace::Identical;
}

}  // namespace

FoundExercises find_exercises(World& world, const FindOptions& options, const DocumentTarget& target,
                              const FaultListener& on_faults) {
  expect_yaml_name(world, target.path);
  refuse_to_overwrite(world, target.path, {&options.input, 1});
  if (options.per_player && (target.path == standard_stream || has_yaml_ending(target.path)))
    throw usage_error("--per-player writes several files, so -o must name a folder");
  FoundExercises found{find_homework(world, options, on_faults),
                       {.replace = replace_for(target), .inputs = {options.input}}};
  std::set<std::string> names;
  for (Sheet& sheet : found.homework.sheets) {
    std::filesystem::path path = target.path;
    if (options.per_player) path /= sheet_name(sheet.player, names) + ".yaml";
    found.outputs.files.push_back({path.string(), std::move(sheet.yaml)});
  }
  found.nearest_theme = nearest_theme(theme_forms(join(options.themes, ",")), {});
  return found;
}

Result<Outputs, std::size_t> generate(World& world, const GenerateOptions& options,
                                      const DocumentTarget& target) {
  expect_yaml_name(world, target.path);
  const std::vector<Item> items = Generator(world, options.count).make(options);
  if (items.size() < options.count) return items.size();
  const std::string settings = language_setting(options.language) +
                               "template: " + (options.level == 1 ? "beginners" : "classroom") + "\n";
  return Outputs{
      {{target.path, yaml_document(std::string(texts_of(options.language).text("generate", options.kind)),
                                   settings, items)}},
      replace_for(target)};
}

Outputs new_document(World& world, Starter kind, const std::optional<std::string>& puzzles, Language language,
                     const std::string& output) {
  const bool is_markdown = kind == Starter::Book && has_markdown_ending(output);
  if (!is_markdown) expect_yaml_name(world, output);
  if (puzzles && kind != Starter::Course) throw usage_error("--puzzles goes with `caxton new course`");
  const std::string starter = fmt::format(
      "templates/starters/{}{}.{}",
      language == Language::English ? "" : std::string(keyword_for(language_words, language)) + "/",
      keyword_for(starter_words, kind), is_markdown ? "md" : "yaml");
  return {{{output, puzzles                   ? tactics_course(*puzzles, language)
                    : kind == Starter::Course ? beginners_course(world, language)
                                              : std::string(embedded_text(starter).value_or(""))}},
          Replace::Nothing};
}

Outputs new_schema(World& world, Schema kind, const std::string& output) {
  refuse_other_format(world, output, OutputKind::Data, "end it in .json");
  return {{{output, kind == Schema::Template ? template_schema(world) : document_schema(world)}}};
}

std::vector<TemplateSummary> list_templates(World& world) {
  std::vector<TemplateSummary> list;
  for (const std::string& name : built_in_templates()) {
    FileAccess files(world, ".");
    Diagnostics unused;
    list.push_back({name, read_template({.name = {name}}, files, unused)->summary});
  }
  return list;
}

std::string_view template_text(const std::string& name) {
  if (const auto text = built_in_template(name)) return *text;
  throw usage_error(fmt::format("there is no template {}; the built-in ones are {}", in_quotes(name),
                                listed(built_in_templates(), "and")));
}

}  // namespace caxton
