#include "layout/preflight.hpp"

#include <fmt/format.h>
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "diagram/pieces/piece_set.hpp"
#include "text/typeface.hpp"

namespace caxton {
namespace {

/// Where the character is first written, outside comments if it can be. One that was written as an escape
/// is blamed on the start of the document.
Span first_use_of(const std::string& character, const Sources& sources) {
  Span found{start_of(sources).source};
  for (const auto& source : sources) {
    const std::string_view text = source->text();
    for (std::size_t at = text.find(character); at != std::string_view::npos;
         at = text.find(character, source->line_around(at).end)) {
      found = {source.get(), {at, at + character.size()}};
      if (!trimmed(source->line_around(at).of(text)).starts_with('#')) return found;
    }
  }
  return found;
}

}  // namespace

bool faces_are_installed(World& world, const Template& style, Diagnostics& diagnostics) {
  bool installed = true;
  for (const SourceText& family : style.faces.values) {
    const auto file = find_font_file(world, family.value);
    if (!file) diagnostics.add(file.error(), family);
    installed = installed && file;
  }
  return installed;
}

void report_missing_glyphs(const FontSet& fonts, const Sources& sources, Diagnostics& diagnostics) {
  for (const char32_t character : fonts.missing()) {
    const std::string text = to_utf8(character);
    if (is_emoji(character)) {
      diagnostics.note(Code::MissingGlyph, first_use_of(text, sources),
                       fmt::format("no installed font has the emoji U+{:04X}, so it is left out",
                                   static_cast<std::uint32_t>(character)),
                       "take it out, or install a font that has it in black and white, such as Noto Emoji");
      continue;
    }
    diagnostics.error(
        Code::MissingGlyph, first_use_of(text, sources),
        fmt::format("no installed font has {} (U+{:04X})", in_quotes(text),
                    static_cast<std::uint32_t>(character)),
        "take it out, or install a font that has it in black and white, such as one of the Noto fonts");
  }
}

void Preflight::check(const Template& style, const std::set<char32_t>& characters, const Sources& sources,
                      Diagnostics& diagnostics) {
  // A machine that only checks needs no fonts or libraries, so their absence is no fault of the document.
  const auto note_absence = [&](Fault fault, const SourceText& text) {
    fault.severity = Severity::Note;
    fault.message += ", so this machine cannot build the document";
    diagnostics.add(fault, text);
  };
  bool has_faces = true;
  for (const SourceText& family : style.faces.values) {
    const auto file = find_font_file(world_, family.value);
    if (!file) note_absence(file.error(), family);
    has_faces = has_faces && file;
  }
  if (!has_faces) return;
  const PieceSource& pieces = style.board.pieces;
  const bool is_font = pieces.kind != PieceSource::Kind::SvgFolder;
  if (!is_font || !loaded_piece_fonts_.contains(pieces.value)) {
    Diagnostics faults;
    if (load_piece_set(world_, pieces, faults) && is_font) loaded_piece_fonts_.insert(pieces.value);
    for (const Diagnostic& fault : faults.all())
      note_absence({fault.code, {}, fault.message, fault.help}, start_of(sources));
  }

  if (characters.empty()) return;
  FontSet fonts(world_, style.faces[FaceRole::Figurines].value);
  Typeface& face = fonts.typeface(style.faces[FaceRole::Text].value);
  for (const char32_t character : characters) static_cast<void>(face.shape(to_utf8(character), false));
  report_missing_glyphs(fonts, sources, diagnostics);
}

}  // namespace caxton
