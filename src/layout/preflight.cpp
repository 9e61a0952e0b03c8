#include "layout/preflight.hpp"

#include "base/unicode.hpp"
#include "diagram/pieces/piece_set.hpp"
#include "layout/font_faults.hpp"
#include "text/font_map.hpp"

namespace caxton {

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
    const auto file = find_font_file(family.value);
    if (!file) note_absence(file.error(), family);
    has_faces = has_faces && file;
  }
  if (!has_faces) return;
  const PieceSource& pieces = style.board.pieces;
  const bool is_font = pieces.kind != PieceSource::Kind::SvgFolder;
  if (!is_font || !loaded_piece_fonts_.contains(pieces.value)) {
    Diagnostics faults;
    if (load_piece_set(pieces, faults) && is_font) loaded_piece_fonts_.insert(pieces.value);
    for (const Diagnostic& fault : faults.all())
      note_absence({fault.code, {}, fault.message, fault.help}, start_of(sources));
  }

  if (characters.empty()) return;
  FontSet fonts(style.faces[FaceRole::Figurines].value);
  Typeface& face = fonts.typeface(style.faces[FaceRole::Text].value);
  for (const char32_t character : characters) static_cast<void>(face.shape(to_utf8(character), false));
  report_missing_glyphs(fonts, sources, diagnostics);
}

}  // namespace caxton
