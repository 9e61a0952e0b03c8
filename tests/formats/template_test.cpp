#include "document/template.hpp"
#include "support/about.hpp"

#include <doctest/doctest.h>

#include "read/document_reader.hpp"
#include "read/yaml/template/template_reader.hpp"
#include "read/yaml/template/template_settings.hpp"
#include "support/folders.hpp"
#include "support/machine.hpp"

using namespace caxton;

namespace {

/// A document with these settings and one figure, beside some templates.
DocumentReading read_styled(const std::string& settings) {
  const test::Scratch scratch;
  scratch.write("styles/school.yaml", "extend: base.yaml\ntype: {caption: {size: 12pt}}\n");
  scratch.write("styles/base.yaml", "extend: classroom\npaper: a4\n");
  scratch.write("loop.yaml", "extend: ./loop.yaml\n");
  scratch.write("slip.yaml", "paper: a4\nmargins:\n  topp: 1in\n");
  scratch.write("list.yaml", "- a\n");
  return read_document(test::machine(),
                       scratch.write("sheet.yaml", settings + "\ncontent: [{figure: {moves: e4}}]\n"));
}

void check_settings_are_in(const std::vector<Setting>& settings, const YamlNode& map) {
  for (const Setting& setting : settings) {
    if (setting.name == "dark" || setting.name == "pieces") continue;  // These stand in comments.
    const YamlEntry* entry = map.find(setting.name);
    REQUIRE_MESSAGE(entry != nullptr, setting.name);
    if (setting.name != "type") check_settings_are_in(setting.settings, entry->value);
  }
}

}  // namespace

TEST_CASE("paper sizes and grids") {
  const std::vector<std::pair<const char*, std::optional<Paper>>> papers{
      {"Letter", Paper{612, 792}},
      {"letter landscape", Paper{792, 612}},
      {"landscape, letter", Paper{792, 612}},
      {"6x9in", Paper{432, 648}},
      {"6in × 9 in", Paper{432, 648}},
      {"9x6in portrait", Paper{432, 648}},
      {"6x9", {}},
      {"1x1mm", {}},
      {"a44", {}},
      {"", {}},
      {"6x9x3in", {}}};
  for (const auto& [text, paper] : papers) {
    ABOUT(text);
    CHECK(parse_paper(text) == paper);
  }
  const std::vector<std::pair<const char*, std::optional<Grid>>> grids{
      {"3x4", Grid{3, 4}}, {"2 × 3", Grid{2, 3}}, {"0x3", {}}, {"13x1", {}}, {"3", {}}};
  for (const auto& [text, grid] : grids) {
    ABOUT(text);
    CHECK(parse_grid(text) == grid);
  }
}

TEST_CASE("every built-in template reads cleanly, and every language has every phrase") {
  const std::vector<std::string> names = built_in_templates();
  CHECK(names == std::vector<std::string>{"review", "review-1948", "beginners", "book", "cards", "classroom",
                                          "large-print", "screen", "slides"});
  for (const std::string& name : names) CHECK(read_styled("template: " + name).diagnostics.all().empty());

  const Phrases english = read_styled("").document.style->phrases;
  for (const std::string& language : words_of(language_words)) {
    const Phrases phrases = read_styled("language: " + language).document.style->phrases;
    CHECK(std::equal(
        english.begin(), english.end(), phrases.begin(), phrases.end(), [](const auto& a, const auto& b) {
          return a.first == b.first &&
                 (a.second.find('{') == std::string::npos) == (b.second.find('{') == std::string::npos);
        }));
  }
}

TEST_CASE("the default template names every setting") {
  const Source source("review", std::string(built_in_template("review").value_or("")));
  Diagnostics diagnostics;
  Template style;
  FileAccess files(test::machine(), ".");
  check_settings_are_in(settings_of(style, files), parse_yaml(source, diagnostics).value_or(YamlNode{}));
}

TEST_CASE("a template lies over those that it extends, and the document over all") {
  const DocumentReading reading = read_styled(
      "template: styles/school.yaml\ngrid: 2x2\nstyle: {margins: {top: 1in}, phrases: {solutions: Answers}}");
  const Template& style = *reading.document.style;
  CHECK(reading.diagnostics.all().empty());
  CHECK(style.type[TypeRole::Caption].size == 12);
  CHECK(style.paper == parse_paper("a4"));
  CHECK(style.notation == Notation::Algebraic);
  CHECK(style.margins.top == 72);
  CHECK(style.margins.left == 44);
  CHECK(style.grid == Grid{2, 2});
  CHECK(style.phrases.at("solutions") == "Answers");
  CHECK(read_styled("template: review-1948\nnotation: descriptive").document.style->notation ==
        Notation::Descriptive1948);
}

TEST_CASE("a mistake in a template or a style is reported at its place") {
  struct Row {
    const char* settings;
    Code code;
    const char* file;
    int line;
    int column;
    const char* help;
  };
  for (const Row& row : std::vector<Row>{
           {"template: clasroom", Code::BadValue, "sheet.yaml", 1, 11, "classroom"},
           {"template: slip.yaml", Code::UnknownKey, "slip.yaml", 3, 3, "top"},
           {"template: loop.yaml", Code::BadValue, "loop.yaml", 1, 9, "built-in"},
           {"template: list.yaml", Code::BadValue, "list.yaml", 1, 1, "caxton templates"},
           {"paper: huge", Code::BadValue, "sheet.yaml", 1, 8, "a4"},
           {"grid: 3", Code::BadValue, "sheet.yaml", 1, 7, "3x4"},
           {"style: {margins: 1in}", Code::BadValue, "sheet.yaml", 1, 18, "caxton templates"},
           {"style: {margins: {left: 9in}}", Code::BadValue, "sheet.yaml", 1, 9, "margins"},
           {"style: {phrases: {by: 'by {name}'}}", Code::BadValue, "sheet.yaml", 1, 27, "{author}"},
       }) {
    CAPTURE(std::string(row.settings));
    const DocumentReading reading = read_styled(row.settings);
    REQUIRE(reading.diagnostics.all().size() == 1);
    const Diagnostic& found = reading.diagnostics.all().front();
    CHECK(found.code == row.code);
    CHECK(found.place.file.ends_with(row.file));
    CHECK(found.place.line == row.line);
    CHECK(found.place.column == row.column);
    CHECK(found.help.find(row.help) != std::string::npos);
  }
}

TEST_CASE("a document in another language is set in descriptive notation only if it asks for that") {
  CHECK(read_styled("language: de").document.style->notation == Notation::Algebraic);
  CHECK(read_styled("language: de\ntemplate: book").document.style->notation == Notation::Figurine);
  CHECK(read_styled("language: de\nnotation: descriptive").document.style->notation ==
        Notation::Descriptive1945);
}
