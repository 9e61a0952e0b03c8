#include "formats/yaml/document_keys.hpp"

namespace caxton {

std::span<const DocumentKey> document_keys() {
  using namespace schema;
  static const std::vector<DocumentKey> keys{
      {{"format", "The version of the document format.", whole_number(1, document_format)}},
      {{"title", "The title on the first page.", text}, &Document::title},
      {{"subtitle", "A line under the title.", text}, &Document::subtitle},
      {{"author", "The byline.", text}, &Document::author},
      {{"date", "The date in the running foot.", text}, &Document::date},
      {{"intro", "The text before the first block.", text}, &Document::intro},
      {{"footer", "The text of the running foot.", text}, &Document::footer},
      {{"template", "A built-in template's name, or a path.", text}},
      {{"style", "Overrides for the template, in its own keys.", R"({"$ref": "#/definitions/style"})"}},
      {{"paper", "letter, a4, a5, 6x9in or 148x210mm, and optionally landscape.", text}},
      {{"grid", "Diagrams on a page, columns by rows: 3x4.", text}},
      {{"notation", "How moves are printed.", one_of(printed_notation_words)}},
      {{"language", "The language of stock phrases, hyphenation and piece letters.", one_of(language_words)}},
      {{"input-language", "Whose piece letters the file's moves use.", one_of(language_words)}},
      {{"start-number", "The first exercise's number.", whole_number(0, 1'000'000'000)}},
      {{"answers", "Where the answer key goes.", one_of(answer_placement_words)}},
      {{"explain", "True adds a sentence on the tactic to each answer.", flag}},
      {{"fields", "Blanks at the head of a worksheet: [Name, Class, Date].", texts}},
      {{"scoring", "Bands such as 10-12: Excellent.", R"({"type": ["object", "array", "string"]})"}},
      {{"defaults", "Item keys that apply to every item.", item}},
      {{"exercises", "A list of items.", items}},
      {{"content", "A list of blocks.", R"({"type": "array", "items": {"$ref": "#/definitions/block"}})"}},
  };
  return keys;
}

std::span<const BlockKey> block_keys() {
  using namespace schema;
  static const std::string on = R"({"type": ["boolean", "null"]})";
  static const std::vector<BlockKey> keys{
      {{"chapter", "A heading that starts a page.", text}, TextKind::Chapter},
      {{"heading", "A heading.", text}, TextKind::Heading},
      {{"subheading", "A lesser heading.", text}, TextKind::Subheading},
      {{"text", "Paragraphs.", text}, TextKind::Text},
      {{"box", "A framed rule to remember.", text}, TextKind::Box},
      {{"exercises", "A list of items, numbered on from the last.", items}, ListOf{ItemKind::Exercise}},
      {{"figure", "A diagram with no answer in the key.", item}, ItemKind::Figure},
      {{"figures", "A row of figures.", items}, ListOf{ItemKind::Figure}},
      {{"example", "A diagram before its solution, and one after it.", item}, ItemKind::Example},
      {{"game", "A score with notes and diagrams.", item}, ItemKind::Game},
      {{"movie", "A game as a run of captioned diagrams.", item}, ItemKind::Movie},
      {{"answers", "The key for all exercises since the last one.", on}, Insert::Answers},
      {{"include", "A YAML, PGN, EPD or CSV file under the document's folder.", text}, Inclusion{}},
      {{"contents", "A table of contents.", on}, Insert::Contents},
      {{"index", "An index of themes and players.", on}, Insert::Index},
      {{"page-break", "Starts a page.", on}, Insert::PageBreak},
  };
  return keys;
}

}  // namespace caxton
