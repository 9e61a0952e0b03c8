#include "layout/preflight.hpp"

#include "base/unicode.hpp"
#include "diagram/pieces/piece_set.hpp"
#include "graphics/qr_code.hpp"
#include "layout/font_faults.hpp"
#include "text/font_list.hpp"

namespace caxton {
namespace {

/// The characters beyond Latin-1 in a document's printed texts. Every text font has the rest.
class RareCharacters {
 public:
  explicit RareCharacters(const Document& document) {
    add_all({&document.title, &document.subtitle, &document.author, &document.date, &document.intro,
             &document.footer});
    for (const SourceText& field : document.fields) add(field.value);
    for (const ScoringBand& band : document.scoring) add(band.label.value);
    for (const auto& phrase : document.style->phrases) add(phrase.second);
    for (const Block& block : document.blocks) {
      if (const auto* text = std::get_if<TextBlock>(&block)) add(text->text.value);
    }
    for (const Item& item : document.items) add_item(item);
  }

  std::set<char32_t> found;

 private:
  void add_item(const Item& item) {
    add_all({&item.title, &item.caption, &item.after_caption, &item.question.hint, &item.question.answer,
             &item.source, &item.players, &item.place, &item.year});
    add_score(item.given.value);
    add_score(item.question.solution.value);
    if (is_played_through(item.kind)) add_score(item.moves.value);
    for (const Frame& frame : item.frames) add_all({&frame.moves, &frame.caption});
    for (const auto* texts : {&item.question.choices, &item.question.themes}) {
      for (const SourceText& text : *texts) add(text.value);
    }
    for (const auto* marks : {&item.marks, &item.question.answer_marks}) {
      for (const WrittenMark& mark : *marks) add(mark.text().value);
    }
  }

  /// The `[%…]` commands in a score's remarks are not printed.
  void add_score(std::string_view score) {
    for (std::size_t at = 0; at < score.size();) {
      const std::size_t command = std::min(score.find("[%", at), score.size());
      add(score.substr(at, command - at));
      at = score.find_first_of("]}", command);
    }
  }

  void add_all(std::initializer_list<const SourceText*> texts) {
    for (const SourceText* text : texts) add(text->value);
  }

  void add(std::string_view text) {
    // A line separator, ChessBase's sign for a diagram and Unicode's for compensation are never drawn.
    constexpr std::u32string_view not_drawn = U"\u2028\uE005\u2BF9";
    for (std::size_t at = 0; at < text.size();) {
      const char32_t character = next_character(text, at);
      if (character > 0xFF && not_drawn.find(character) == std::u32string_view::npos) found.insert(character);
    }
  }
};

}  // namespace

void Preflight::check(const Document& document, Diagnostics& diagnostics) {
  if (!document.style || document.blocks.empty()) return;
  const Template& style = *document.style;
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
  const SourceText start{"", document.sources.empty() ? nullptr : document.sources.front().get()};
  if (style.exercises.qr_code) {
    if (const auto trial = qr_code("?", 1); !trial) note_absence(trial.error(), start);
  }
  try {
    const PieceSource& pieces = style.board.pieces;
    const bool is_font = pieces.kind != PieceSource::Kind::SvgFolder;
    if (!is_font || !sound_fonts_of_pieces_.contains(pieces.value)) {
      Diagnostics faults;
      if (load_piece_set(pieces, faults) && is_font) sound_fonts_of_pieces_.insert(pieces.value);
      for (const Diagnostic& fault : faults.all())
        note_absence({fault.code, {}, fault.message, fault.help}, start);
    }
    const RareCharacters characters(document);
    if (characters.found.empty()) return;
    FontSet fonts(style.faces[FaceRole::Figurines].value);
    Typeface& face = fonts.typeface(style.faces[FaceRole::Text].value, false, false);
    for (const char32_t character : characters.found)
      static_cast<void>(face.shape(to_utf8(character), false));
    report_missing_glyphs(fonts, document, diagnostics);
  } catch (const Fault& missing_library) {
    note_absence(missing_library, start);
  }
}

}  // namespace caxton
