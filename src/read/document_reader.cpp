#include "read/document_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/decoding.hpp"
#include "base/suggestions.hpp"
#include "base/unicode.hpp"
#include "check/continued_games.hpp"
#include "document/isbn.hpp"
#include "document/template.hpp"
#include "read/markdown/markdown_document.hpp"
#include "read/yaml/content_reader.hpp"
#include "read/yaml/document_keys.hpp"
#include "read/yaml/document_tree.hpp"
#include "read/yaml/scoring_reader.hpp"
#include "read/yaml/syntax/values.hpp"
#include "read/yaml/template/template_reader.hpp"

namespace caxton {
namespace {

namespace fs = std::filesystem;

/// Other programs have a `template` too, but not by these names.
bool has_own_settings(const YamlNode& top) {
  const YamlEntry* style = top.find("template");
  const std::string name = style != nullptr ? std::string(bare_value(*style)) : "";
  return top.find("notation") != nullptr || built_in_template(name) || has_yaml_ending(name);
}

bool is_foreign(const YamlNode& top) {
  static const std::vector<std::string> telling{"exercises", "content", "title", "defaults",
                                                "fen",       "moves",   "goal",  "solution"};
  return top.kind == YamlNode::Kind::Map &&
         std::none_of(top.entries.begin(), top.entries.end(), [](const YamlEntry& entry) {
           const std::vector<YamlNode>& list = entry.value.elements;
           const bool holds_items = !list.empty() && (list.front().find("fen") != nullptr ||
                                                      list.front().find("moves") != nullptr);
           return holds_items || nearest_word(entry.name, telling).has_value();
         });
}

/// Of ten digits or of thirteen, with any hyphens and spaces.
void check_isbn(const SourceText& isbn, Diagnostics& diagnostics) {
  const std::string digits = isbn_digits(isbn.value);
  const bool is_old = digits.size() == 10;
  bool well_formed = is_old || digits.size() == 13;
  std::size_t sum = 0;
  for (std::size_t place = 0; place < digits.size() && well_formed; ++place) {
    const bool ten = is_old && place == 9 && digits[place] == 'X';
    well_formed = ten || is_digit(digits[place]);
    sum += (ten ? 10 : digits[place] - '0') * (is_old ? 10 - place : 1 + 2 * (place % 2));
  }
  if (!well_formed) {
    diagnostics.error(Code::BadValue, isbn.span(), "an ISBN has 13 digits, or 10",
                      "write it as your agency gave it; other numbers can go in \"copyright\"");
  } else if (sum % (is_old ? 11 : 10) != 0) {
    diagnostics.warning(Code::BadValue, isbn.span(),
                        "the last digit of this ISBN does not agree with the others",
                        "look for a typo in it");
  }
}

/// One of ten digits is the same as that of thirteen with 978 before it. Their check digits differ.
bool is_same_isbn(const SourceText& one, const SourceText& other) {
  const auto stem = [](const SourceText& isbn) {
    const std::string digits = isbn_digits(isbn.value);
    return (digits.size() == 10 ? "978" + digits : digits).substr(0, 12);
  };
  return stem(one) == stem(other);
}

void check_isbns(const Document& document, Diagnostics& diagnostics) {
  for (const SourceText* isbn : {&document.isbn, &document.ebook_isbn}) {
    if (!isbn->empty()) check_isbn(*isbn, diagnostics);
  }
  if (document.ebook_isbn.empty() || !is_same_isbn(document.isbn, document.ebook_isbn)) return;
  diagnostics.error(Code::BadValue, document.ebook_isbn.span(),
                    "this is the printed book's ISBN, and shops refuse it for an e-book",
                    R"(give the e-book a number of its own, or leave "ebook-isbn" out)");
}

class DocumentReader {
 public:
  DocumentReader(World& world, const std::string& path, const DocumentOverrides& overrides)
      : overrides_(overrides),
        files_(world, overrides.root.empty() ? fs::path(path).parent_path().string() : overrides.root) {
    files_.encoding = overrides.encoding;
    files_.are_settled = overrides.are_settled;
    files_.checking = overrides.checking;
  }

  DocumentReading from_text(Source text, bool is_markdown, Diagnostics of_decoding = {}) {
    diagnostics_ = std::move(of_decoding);
    const Source& source = *files_.keep(std::move(text));
    MarkdownDocument markdown =
        is_markdown ? read_markdown(source, files_, diagnostics_) : MarkdownDocument{};
    const std::optional<YamlNode> top =
        read_tree(is_markdown ? std::move(markdown.top) : parse_document_tree(source, diagnostics_));
    DocumentReading reading = finish(top.value_or(YamlNode{}));
    reading.foreign =
        is_markdown ? !markdown.has_items && !(top && has_own_settings(*top)) : top && is_foreign(*top);
    return reading;
  }

  DocumentReading from_records(InputFile file, RecordFormat format) {
    ContentReader content(document_, files_, diagnostics_, 1);
    content.read_record_file(std::move(file), format, first_defaults());
    content.finish();
    return finish({});
  }

 private:
  [[nodiscard]] ItemDefaults first_defaults() const {
    ItemDefaults defaults;
    RecordLanguages languages{.letters = overrides_.move_language};
    if (document_.language != Language::English) languages.text = document_.language;
    defaults.set_record_languages(languages);
    return defaults;
  }

  std::optional<YamlNode> read_tree(std::optional<YamlNode> top) {
    if (!top) return top;
    for (const DocumentKey& key : document_keys()) {
      const YamlEntry* entry = key.text != nullptr ? top->find(key.about.name) : nullptr;
      if (entry != nullptr) document_.*key.text = prose_value(*entry, diagnostics_);
    }
    int first_number = 1;
    if (const YamlEntry* entry = top->find("start-number"))
      first_number = int_value(*entry, 0, 1'000'000'000, diagnostics_).value_or(1);
    if (const YamlEntry* entry = top->find("answers"))
      document_.answers = keyword_value(*entry, answer_placement_words, diagnostics_);
    if (const YamlEntry* entry = top->find("move-numbers"))
      document_.move_numbers = keyword_value(*entry, move_numbering_words, diagnostics_);
    if (const YamlEntry* entry = top->find("explain")) document_.explain = bool_value(*entry, diagnostics_);
    if (const YamlEntry* entry = top->find("fields")) document_.fields = text_list(*entry, diagnostics_);
    if (const YamlEntry* entry = top->find("language")) {
      document_.language = keyword_value(*entry, language_words, diagnostics_).value_or(Language::English);
    }
    ContentReader content(document_, files_, diagnostics_, first_number);
    check_isbns(document_, diagnostics_);
    if (const YamlEntry* entry = top->find("logo")) document_.logo = content.read_image(*entry);
    if (const YamlEntry* entry = top->find("cover")) document_.cover = content.read_image(*entry);
    content.read_file_content(*top, first_defaults());
    content.finish();
    start_continued_games(document_, diagnostics_);
    if (const YamlEntry* entry = top->find("scoring"))
      document_.scoring = read_scoring(*entry, document_.total_points(), diagnostics_);
    if (document_.blocks.empty() && !diagnostics_.has_errors()) {
      diagnostics_.error(Code::BadValue, top->span(), "the document has nothing in it",
                         R"(add a list of "exercises" or of "content")");
    }
    return top;
  }

  /// The command line's value, or else the document's.
  SourceText setting(const YamlNode& top, const std::string& key, const std::string& overriding) {
    if (!overriding.empty()) return {overriding, files_.keep(Source("--" + key, overriding))};
    const YamlEntry* entry = top.find(key);
    return entry != nullptr ? without_curly_quotes(text_value(*entry, diagnostics_).value_or(SourceText{}))
                            : SourceText{};
  }

  DocumentReading finish(const YamlNode& top) {
    if (overrides_.answers) document_.answers = overrides_.answers;
    if (!overrides_.template_name.empty())
      files_.trust(fs::path(overrides_.template_name).parent_path().string());
    const StyleRequest request{setting(top, "template", overrides_.template_name),
                               top.find("style"),
                               setting(top, "paper", overrides_.paper),
                               setting(top, "grid", overrides_.grid),
                               setting(top, "notation", overrides_.notation),
                               document_.language};
    document_.style = read_template(request, files_, diagnostics_);
    if (top.find("fields") != nullptr && document_.fields.empty()) {
      auto without_fields = std::make_shared<Template>(*document_.style);
      without_fields->fields.clear();
      document_.style = std::move(without_fields);
    }
    document_.sources = files_.sources();
    return {std::move(document_), std::move(diagnostics_), files_.paths()};
  }

  const DocumentOverrides& overrides_;
  FileAccess files_;
  Document document_;
  Diagnostics diagnostics_;
};

}  // namespace

DocumentReading read_text_document(World& world, Source source, const DocumentOverrides& overrides) {
  DocumentReader reader(world, source.name(), overrides);
  const bool is_markdown = has_markdown_ending(source.name());
  return reader.from_text(std::move(source), is_markdown);
}

DocumentReading read_document(World& world, const std::string& path, const DocumentOverrides& overrides) {
  InputFile file(world, path);
  DocumentReader reader(world, path, overrides);
  auto format = record_format_of_name(path);
  bool is_markdown = has_markdown_ending(path);
  if (!format && !is_markdown && !has_yaml_ending(path)) {
    TextDecoder decoder(overrides.encoding);
    decoder.add(file.peek(0));
    const std::string start = decoder.take_all();
    is_markdown = looks_like_markdown(start);
    if (!is_markdown) format = record_format_of_text(start);
  }
  if (format && !(file.fault() && file.fault()->code == Code::File))
    return reader.from_records(std::move(file), *format);
  DocumentReading reading;
  const std::string name = file.name();
  auto source = std::move(file).whole(overrides.encoding, reading.diagnostics);
  if (source) return reader.from_text(std::move(*source), is_markdown, std::move(reading.diagnostics));
  reading.diagnostics.file_error(source.error().code, name, source.error().message, source.error().help);
  return reading;
}

}  // namespace caxton
