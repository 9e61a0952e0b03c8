#include "read/yaml/template/template_settings.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "document/board_style.hpp"
#include "read/yaml/syntax/values.hpp"

namespace caxton {
namespace {

/// Each goes through `files`, since a link in the folder could lead out of the root.
bool load_piece_drawings(const SourceText& folder, const std::filesystem::path& path, PieceSource& source,
                         FileAccess& files, Diagnostics& diagnostics) {
  std::vector<std::string> missing;
  for (const Colour side : both_colours) {
    for (const Role role : all_roles) {
      const std::string name = fmt::format("{}{}.svg", side == Colour::White ? 'w' : 'b', letter_of(role));
      SourceText file = folder;
      file.value = std::string(trimmed(folder.value)) + "/" + name;
      Diagnostics faults;
      if (const Source* drawing = files.load(file, faults)) {
        source.drawings[side][role] = std::make_shared<const Source>(*drawing);
      } else if (files.world().status((path / name).string()).kind == FileStatus::Kind::Missing) {
        missing.push_back(name);
      } else {
        diagnostics.append(faults);
        return false;
      }
    }
  }
  if (missing.empty()) return true;
  diagnostics.error(Code::BadValue, folder.span(),
                    fmt::format("the folder {} lacks {}", in_quotes(folder.value), listed(missing, "and")),
                    "a piece set is twelve files, from wK.svg for the white King to bP.svg for a black Pawn");
  return false;
}

/// A folder's twelve drawings are loaded. Nothing if that fails.
std::optional<PieceSource> read_piece_source(const SourceText& name, FileAccess& files,
                                             Diagnostics& diagnostics) {
  PieceSource source{PieceSource::Kind::Name, std::string(trimmed(name.value)), name.span()};
  const std::string extension = lower_case(std::filesystem::path(source.value).extension().string());
  const bool surely_a_path = source.value.find_first_of("/\\") != std::string::npos || extension == ".ttf" ||
                             extension == ".otf" || extension == ".ttc";
  const std::filesystem::path beside = name.source != nullptr ? name.source->name() : "";
  if (surely_a_path || files.world().status((beside.parent_path() / source.value).string()).is_folder()) {
    const auto path = files.resolve(name, diagnostics);
    if (!path) return std::nullopt;
    const bool folder = files.world().status(*path).is_folder();
    source.kind = folder ? PieceSource::Kind::SvgFolder : PieceSource::Kind::FontFile;
    source.value = *path;
    if (folder && !load_piece_drawings(name, *path, source, files, diagnostics)) return std::nullopt;
  }
  return source;
}

constexpr auto face_role_words =
    std::to_array<Keyword<FaceRole>>({{"text", FaceRole::Text}, {"heads", FaceRole::Heads}});
constexpr auto masthead_words = std::to_array<Keyword<Masthead>>(
    {{"rules", Masthead::Rules}, {"underline", Masthead::Underline}, {"plain", Masthead::Plain}});
constexpr auto opening_words = std::to_array<Keyword<Opening>>(
    {{"initial", Opening::Initial}, {"capitals", Opening::Capitals}, {"plain", Opening::Plain}});
constexpr auto running_words = std::to_array<Keyword<RunningPlace>>(
    {{"foot", RunningPlace::Foot}, {"head", RunningPlace::Head}, {"none", RunningPlace::None}});
constexpr auto exercise_layout_words =
    std::to_array<Keyword<ExerciseLayout>>({{"quiz", ExerciseLayout::Quiz},
                                            {"problem", ExerciseLayout::Problem},
                                            {"cards", ExerciseLayout::Cards},
                                            {"slides", ExerciseLayout::Slides}});
constexpr auto key_diagram_words = std::to_array<Keyword<KeyDiagrams>>({{"auto", KeyDiagrams::WithRoom},
                                                                        {"true", KeyDiagrams::All},
                                                                        {"false", KeyDiagrams::None},
                                                                        {"yes", KeyDiagrams::All},
                                                                        {"no", KeyDiagrams::None}});
constexpr auto source_place_words =
    std::to_array<Keyword<SourcePlace>>({{"key", SourcePlace::Key}, {"diagram", SourcePlace::Diagram}});
constexpr auto era_words = std::to_array<Keyword<Notation>>({{"1945", Notation::Descriptive1945},
                                                             {"1947", Notation::Descriptive1947},
                                                             {"1948", Notation::Descriptive1948}});

constexpr const char* string_schema = R"("type": "string")";

/// `parse` gives an optional value, having reported a bad one.
template <class Value, class Parse>
Setting stored_setting(const char* name, const char* help, std::string schema, Value& target, Parse parse) {
  return {name, help, std::move(schema), [&target, parse](const YamlEntry& entry, Diagnostics& diagnostics) {
            if (auto value = parse(entry, diagnostics)) target = *value;
          }};
}

/// `parse` takes the text, and leaves the report to this.
template <class Value, class Parse>
Setting parsed_setting(const char* name, const char* help, Value& target, Parse parse, const char* expected,
                       const char* way_out) {
  return stored_setting(name, help, string_schema, target,
                        [=](const YamlEntry& entry, Diagnostics& diagnostics) {
                          auto value = parse(entry.value.text.value);
                          if (!value) report_bad_value(entry, expected, way_out, diagnostics);
                          return value;
                        });
}

Setting flag_setting(const char* name, bool& target, const char* help) {
  return stored_setting(name, help, R"("type": "boolean")", target, bool_value);
}

Setting count_setting(const char* name, int& target, int least, int most, const char* help) {
  return stored_setting(
      name, help, fmt::format(R"("type": "integer", "minimum": {}, "maximum": {})", least, most), target,
      [=](const YamlEntry& entry, Diagnostics& d) { return int_value(entry, least, most, d); });
}

Setting ratio_setting(const char* name, double& target, double least, double most, const char* help) {
  return stored_setting(
      name, help, fmt::format(R"("type": "number", "minimum": {}, "maximum": {})", least, most), target,
      [=](const YamlEntry& entry, Diagnostics& d) { return decimal_value(entry, least, most, d); });
}

Setting length_setting(const char* name, Points& target, Points least, Points most, const char* help) {
  return stored_setting(
      name, help, R"("type": "string", "pattern": "^[0-9.,]+ *(mm|cm|in|inch|inches|pt)$")", target,
      [=](const YamlEntry& entry, Diagnostics& d) { return length_value(entry, least, most, d); });
}

template <class Value, class Table>
Setting word_setting(const char* name, Value& target, const Table& table, const char* help) {
  std::vector<std::string> words = words_of(table);
  for (std::string& word : words) word = parse_int(word) ? word : in_quotes(word);
  return stored_setting(
      name, help, fmt::format(R"("enum": [{}])", join(words, ", ")), target,
      [&table](const YamlEntry& entry, Diagnostics& d) { return keyword_value(entry, table, d); });
}

std::optional<SourceText> name_value(const YamlEntry& entry, const char* expected, const char* way_out,
                                     Diagnostics& diagnostics) {
  auto name = text_value(entry, diagnostics);
  if (!name || !name->empty()) return name;
  report_bad_value(entry, expected, way_out, diagnostics);
  return std::nullopt;
}

Setting face_setting(const char* name, SourceText& target, const char* help) {
  return stored_setting(name, help, string_schema, target, [](const YamlEntry& entry, Diagnostics& d) {
    return name_value(entry, "the name of a font", "write a family, such as TeX Gyre Schola", d);
  });
}

template <class Value>
Setting colour_setting(const char* name, Value& target, const char* help) {
  return parsed_setting(name, help, target, parse_ink, "a colour",
                        R"(write a name such as blue, a grey such as 60%, or "#1f4e79" in quotes)");
}

Setting section_of(std::string name, const char* help, std::vector<Setting> settings) {
  return {std::move(name), help, "", nullptr, std::move(settings)};
}

std::optional<std::optional<Grid>> parse_grid_or_auto(std::string_view text) {
  if (keyword_form(text) == "auto") return std::make_optional(std::optional<Grid>());
  if (const auto grid = parse_grid(text)) return std::make_optional(grid);
  return std::nullopt;
}

std::vector<Setting> type_settings(Template& style) {
  std::vector<Setting> roles;
  for (const auto& [word, role] : type_role_words) {
    TypeStyle& type = style.type[role];
    roles.push_back(section_of(
        std::string(word), "How this kind of text is set.",
        {
            word_setting("face", type.face, face_role_words, "Which of the faces."),
            length_setting("size", type.size, 4, 200, "The size of the type."),
            ratio_setting("spacing", type.spacing, 1, 3, "From baseline to baseline, in sizes."),
            ratio_setting("tracking", type.tracking, -0.05, 1, "Space added between letters, in sizes."),
            flag_setting("bold", type.bold, "In bold."),
            flag_setting("italic", type.italic, "In italic."),
            flag_setting("capitals", type.capitals, "In capitals, but for moves."),
            flag_setting("accent", type.accent, "In the accent colour."),
            word_setting("align", type.align, alignment_words, "How its lines are aligned."),
        }));
  }
  return roles;
}

std::vector<Setting> margin_settings(Margins& margins) {
  constexpr Points widest = 300 * millimetre;
  return {
      length_setting("top", margins.top, 0, widest, "Above the text and any running head."),
      length_setting("bottom", margins.bottom, 0, widest, "Below the text and any running foot."),
      length_setting("left", margins.left, 0, widest, "The inner margin, where they are mirrored."),
      length_setting("right", margins.right, 0, widest, "The outer margin, where they are mirrored."),
      flag_setting("mirrored", margins.mirrored, "Left and right change places on even pages."),
  };
}

std::vector<Setting> board_settings(BoardStyle& board, FileAccess& files) {
  const auto pieces = [&files](const YamlEntry& entry, Diagnostics& d) {
    const auto name = name_value(
        entry, "a piece set", "write noto, freeserif, a font's name, or the path of a font or a folder", d);
    return name ? read_piece_source(*name, files, d) : std::nullopt;
  };
  return {
      word_setting("coordinates", board.coordinates, coordinates_words, "How files and ranks are named."),
      flag_setting("turn-sign", board.turn_sign, "Whether a sign beside the board shows the side to move."),
      word_setting("squares", board.squares, square_fill_words, "How dark squares are filled."),
      count_setting("hatch-lines", board.hatch_lines, 3, 20,
                    "How many lines of hatching meet the edge of a square."),
      colour_setting("light", board.light, "The colour of light squares."),
      colour_setting("dark", board.dark, "The colour of the hatching, or of flat dark squares."),
      word_setting("frame", board.frame, frame_kind_words, "The rules round the board."),
      colour_setting("frame-colour", board.frame_ink, "The colour of the frame and the coordinates."),
      colour_setting("mark-colour", board.mark_ink, "The colour of a mark that names none."),
      stored_setting(
          "pieces",
          "noto, freeserif, the name or path of a font with chess pieces, or a folder of twelve SVG files.",
          string_schema, board.pieces, pieces),
      face_setting("face", board.face, "The font family of coordinates and labels."),
  };
}

std::vector<Setting> page_settings(PageSettings& page) {
  return {
      word_setting("masthead", page.masthead, masthead_words, "How titles are set off."),
      word_setting("running", page.running, running_words,
                   "Where the running title and the page number stand."),
      count_setting("first-number", page.first_number, 1, 99'999,
                    "The number of the first page, or of the first after the front matter."),
      flag_setting("open-right", page.opens_right, "Chapters and parts start on a right-hand page."),
      flag_setting("number-chapters", page.numbers_chapters,
                   "Chapters and parts have their numbers over them, even if no text refers to one."),
  };
}

std::vector<Setting> text_settings(TextSettings& text) {
  return {
      count_setting("columns", text.columns, 1, 3,
                    "Columns of running text; fewer are used on narrow paper."),
      length_setting("gutter", text.gutter, 2, 144, "Between the columns."),
      length_setting("indent", text.indent, 0, 72,
                     "Of a paragraph's first line. With 0pt a space parts paragraphs."),
      length_setting("figure-size", text.figure_size, 36, 1440, "The width of a diagram in running text."),
      word_setting("opening", text.opening, opening_words, "How an introduction or a chapter begins."),
      flag_setting("hyphenate", text.hyphenate, "Words may be divided at the end of a line."),
  };
}

std::vector<Setting> exercise_settings(ExerciseSettings& exercises) {
  return {
      word_setting(
          "layout", exercises.layout, exercise_layout_words,
          "A problem has its composer above. Cards have answers on their backs, and slides on the next."),
      word_setting("source", exercises.source, source_place_words,
                   "Whether a quiz has its sources in the key or under the diagrams."),
      count_setting("across", exercises.across, 1, 12, "The usual number of diagrams in a row."),
      count_setting("most-across", exercises.most_across, 1, 12,
                    "The most in a row, where that saves a page."),
      count_setting("most-on-page", exercises.most_on_page, 1, 144, "The most on a page."),
      length_setting("smallest", exercises.smallest, 36, 1440,
                     "The narrowest diagram that a chosen grid may have."),
      length_setting("largest", exercises.largest, 36, 1440,
                     "The widest diagram that a chosen grid may have."),
      length_setting("gutter", exercises.gutter, 2, 144, "The least space between diagrams."),
      flag_setting("lines", exercises.lines,
                   "Answer lines under each exercise that has no `lines` of its own."),
      length_setting("line-height", exercises.line_height, 8, 72, "The least height of an answer line."),
      flag_setting("fill-page", exercises.fills_page,
                   "Spare height goes to longer answer lines, and between the rows."),
      flag_setting("qr-code", exercises.qr_code,
                   "A QR code that opens each position on Lichess's analysis board."),
      length_setting("qr-size", exercises.qr_size, 28, 144, "The width of the QR code."),
  };
}

std::vector<Setting> key_settings(KeySettings& key) {
  return {
      count_setting("columns", key.columns, 1, 4, "Columns of answers; fewer are used on narrow paper."),
      stored_setting(
          "diagrams",
          "The final position after each answer; with auto, where the key still fits on one page.",
          R"("enum": [true, false, "auto"])", key.diagrams,
          [](const YamlEntry& entry, Diagnostics& d) { return keyword_value(entry, key_diagram_words, d); }),
      length_setting("diagram-size", key.diagram_size, 36, 1440, "The usual width of that diagram."),
      flag_setting("explain", key.explain,
                   "Whether an answer has a sentence on its tactic, where the document does not say."),
  };
}

}  // namespace

std::vector<Setting> settings_of(Template& style, FileAccess& files) {
  return {
      {"summary", "One line on what the template is for.", string_schema,
       [&style](const YamlEntry& entry, Diagnostics& d) {
         style.summary = text_value(entry, d).value_or(SourceText{}).value;
       }},
      parsed_setting("paper", "The size of the page.", style.paper, parse_paper, "a paper size",
                     "write letter, legal, a4, a5 or a size such as 6x9in or 148x210mm (70 to 1200 mm a "
                     "side), and add landscape to turn it"),
      parsed_setting("grid", "Diagrams on a page, columns by rows, or auto.", style.grid, parse_grid_or_auto,
                     "a grid", "write columns by rows, each from 1 to 12, such as 3x4; or auto"),
      word_setting("notation", style.notation, printed_notation_words, "How moves are printed."),
      word_setting("descriptive-era", style.descriptive_era, era_words,
                   "The era that `descriptive` stands for."),
      word_setting("move-numbers", style.move_numbers, move_numbering_words,
                   "Whether each exercise's moves count from 1, unless the document says."),
      word_setting("answers", style.answers, answer_placement_words,
                   "Where the answers go, unless the document says."),
      {"fields", "Blanks at the head of a worksheet, unless the document has its own.",
       R"("type": ["array", "string"])",
       [&style](const YamlEntry& entry, Diagnostics& d) {
         style.fields.clear();
         for (const SourceText& field : text_list(entry, d)) style.fields.push_back(field.value);
       }},
      section_of("margins", "The white edge of the page.", margin_settings(style.margins)),
      section_of("faces", "Font families.",
                 {
                     face_setting("text", style.faces[FaceRole::Text], "For running text."),
                     face_setting("heads", style.faces[FaceRole::Heads], "For heads and numbers."),
                     face_setting("figurines", style.faces[FaceRole::Figurines], "For chess pieces in text."),
                 }),
      section_of("colours", "Of text and rules.",
                 {
                     colour_setting("ink", style.ink, "Of text."),
                     colour_setting("accent", style.accent, "Of rules, and of type with `accent`."),
                 }),
      section_of("type", "How each kind of text is set.", type_settings(style)),
      section_of("board", "How diagrams look.", board_settings(style.board, files)),
      section_of("page", "What stands round the text.", page_settings(style.page)),
      section_of("text", "Lessons, games and other running text.", text_settings(style.text)),
      section_of("exercises", "The grid of exercises, and of a movie's frames.",
                 exercise_settings(style.exercises)),
      section_of("key", "The answer key.", key_settings(style.key)),
  };
}

}  // namespace caxton
