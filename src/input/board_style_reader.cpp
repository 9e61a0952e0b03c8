#include "input/board_style_reader.hpp"

#include <fmt/core.h>

#include "input/yaml_values.hpp"

namespace caxton {
namespace {

struct BoardReading {
  const YamlEntry& entry;
  BoardStyle& style;
  FileAccess& files;
  Diagnostics& diagnostics;
};

struct BoardKey {
  std::string_view word;
  std::string_view help;
  std::string (*schema)();
  void (*read)(const BoardReading&);
};

constexpr int fewest_hatch_lines = 3;
constexpr int most_hatch_lines = 20;

template <class Target, class Value>
void set_if_read(Target& target, const std::optional<Value>& value) {
  if (value) target = *value;
}

template <auto Member, const auto& Words>
constexpr BoardKey keyword_board_key(std::string_view word, std::string_view help) {
  return {word, help, [] { return R"("enum": [")" + join(words_of(Words), R"(", ")") + R"("])"; },
          [](const BoardReading& in) {
            set_if_read(in.style.*Member, keyword_value(in.entry, Words, in.diagnostics));
          }};
}

std::string string_type() { return R"("type": "string")"; }

template <auto Member>
constexpr BoardKey shade_board_key(std::string_view word, std::string_view help) {
  return {word, help, string_type, [](const BoardReading& in) {
            const auto shade = parse_shade(in.entry.value.text.value);
            set_if_read(in.style.*Member, shade);
            if (shade) return;
            report_bad_value(in.entry, "a colour",
                             R"(write a name such as blue, a grey such as 25%, or "#b58863" with its quotes)",
                             in.diagnostics);
          }};
}

std::optional<SourceText> name_value(const BoardReading& in, std::string_view expected, std::string help) {
  auto name = text_value(in.entry, in.diagnostics);
  if (!name || !trimmed(name->value).empty()) return name;
  report_bad_value(in.entry, expected, std::move(help), in.diagnostics);
  return std::nullopt;
}

/// Each goes through `files`, since a link in the folder could lead out of the root.
bool load_piece_drawings(const BoardReading& in, const SourceText& folder, const std::filesystem::path& path,
                         PieceSource& source) {
  std::vector<std::string> missing;
  for (const Colour side : both_colours) {
    for (const Role role : all_roles) {
      const std::string name = fmt::format("{}{}.svg", side == Colour::White ? 'w' : 'b', letter_of(role));
      SourceText file = folder;
      file.value = std::string(trimmed(folder.value)) + "/" + name;
      Diagnostics faults;
      std::error_code ignored;
      if (const Source* drawing = in.files.load(file, faults)) {
        source.drawings[side][role] = std::make_shared<const Source>(*drawing);
      } else if (!std::filesystem::exists(path / name, ignored)) {
        missing.push_back(name);
      } else {
        in.diagnostics.append(faults);
        return false;
      }
    }
  }
  if (missing.empty()) return true;
  in.diagnostics.error(
      Code::BadValue, folder.span(),
      fmt::format("the folder {} lacks {}", in_quotes(folder.value), listed(missing, "and")),
      "a piece set is twelve files, from wK.svg for the white King to bP.svg for a black Pawn");
  return false;
}

void read_piece_source(const BoardReading& in) {
  const auto name = name_value(in, "a piece set",
                               "write noto, freeserif, a font's name, or the path of a font or a folder");
  if (!name) return;
  PieceSource source{PieceSource::Kind::Name, std::string(trimmed(name->value)), name->span()};
  const std::string extension = lower_case(std::filesystem::path(source.value).extension().string());
  const bool surely_a_path = source.value.find_first_of("/\\") != std::string::npos || extension == ".ttf" ||
                             extension == ".otf" || extension == ".ttc";
  std::error_code ignored;
  const std::filesystem::path beside = name->source != nullptr ? name->source->name() : "";
  if (surely_a_path || std::filesystem::is_directory(beside.parent_path() / source.value, ignored)) {
    const auto path = in.files.resolve(*name, in.diagnostics);
    if (!path) return;
    const bool folder = std::filesystem::is_directory(*path, ignored);
    source.kind = folder ? PieceSource::Kind::SvgFolder : PieceSource::Kind::FontFile;
    source.value = path->string();
    if (folder && !load_piece_drawings(in, *name, *path, source)) return;
  }
  in.style.pieces = std::move(source);
}

constexpr auto board_keys = std::to_array<BoardKey>({
    keyword_board_key<&BoardStyle::coordinates, coordinates_words>("coordinates",
                                                                   "How files and ranks are named."),
    {"turn-sign", "Whether a sign beside the board shows the side to move.",
     [] { return std::string(R"("type": "boolean")"); },
     [](const BoardReading& in) { set_if_read(in.style.turn_sign, bool_value(in.entry, in.diagnostics)); }},
    keyword_board_key<&BoardStyle::squares, square_fill_words>("squares", "How dark squares are filled."),
    {"hatch-lines", "How many lines of hatching meet the edge of a square.",
     [] {
       return fmt::format(R"("type": "integer", "minimum": {}, "maximum": {})", fewest_hatch_lines,
                          most_hatch_lines);
     },
     [](const BoardReading& in) {
       set_if_read(in.style.hatch_lines,
                   int_value(in.entry, fewest_hatch_lines, most_hatch_lines, in.diagnostics));
     }},
    shade_board_key<&BoardStyle::light>("light", "The colour of light squares."),
    shade_board_key<&BoardStyle::dark>("dark", "The colour of the hatching, or of flat dark squares."),
    keyword_board_key<&BoardStyle::frame, frame_kind_words>("frame", "The rules round the board."),
    shade_board_key<&BoardStyle::frame_shade>("frame-colour", "The colour of the frame and the coordinates."),
    shade_board_key<&BoardStyle::mark_shade>("mark-colour", "The colour of a mark that names none."),
    {"pieces", "noto, freeserif, the name or path of a font with chess men, or a folder of twelve SVG files.",
     string_type, read_piece_source},
    {"face", "The font family of coordinates and labels.", string_type,
     [](const BoardReading& in) {
       set_if_read(in.style.face, name_value(in, "a font's name", "for example: League Spartan"));
     }},
});

}  // namespace

void read_board_style(const YamlEntry& section, BoardStyle& style, FileAccess& files,
                      Diagnostics& diagnostics) {
  if (section.value.kind == YamlNode::Kind::Empty) return;
  if (section.value.kind != YamlNode::Kind::Map) {
    report_bad_value(section, "a map of settings", "for example: board: {coordinates: algebraic}",
                     diagnostics);
    return;
  }
  for (const YamlEntry& entry : section.value.entries) {
    const std::string name = replace_all(entry.name, "color", "colour");
    if (const auto key = std::ranges::find(board_keys, name, &BoardKey::word); key != board_keys.end()) {
      key->read({entry, style, files, diagnostics});
    } else {
      report_unknown_key(entry, words_of(board_keys), "\"board\"", diagnostics);
    }
  }
}

std::string board_style_schema() {
  std::vector<std::string> properties;
  properties.reserve(board_keys.size());
  for (const BoardKey& key : board_keys)
    properties.push_back(
        fmt::format(R"("{}": {{"description": "{}", {}}})", key.word, key.help, key.schema()));
  return fmt::format(
      R"("type": "object", "additionalProperties": false, "patternProperties": {{"^x-": {{}}}}, "properties": {{{}}})",
      join(properties, ", "));
}

}  // namespace caxton
