#include "render/cairo/eps.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/unicode.hpp"
#include "render/dates.hpp"
#include "render/font_shelf.hpp"
#include "render/numbers.hpp"
#include "render/pdf/operators.hpp"
#include "render/placement.hpp"

namespace caxton {
namespace {

// PostScript has one ink where PDF has two, so each is kept as a procedure in a dictionary that q opens.
constexpr std::string_view eps_operators = R"(/q {gsave 2 dict begin} bind def /Q {end grestore} bind def
/cm {6 array astore concat} bind def /Do {q load exec Q} bind def
/m /moveto load def /l /lineto load def /c /curveto load def /h /closepath load def
/w /setlinewidth load def /J /setlinecap load def /j /setlinejoin load def
/M /setmiterlimit load def /d /setdash load def
/g {/setgray load 2 array astore cvx /FillInk exch def} bind def
/G {/setgray load 2 array astore cvx /PenInk exch def} bind def
/rg {/setrgbcolor load 4 array astore cvx /FillInk exch def} bind def
/RG {/setrgbcolor load 4 array astore cvx /PenInk exch def} bind def
/f {FillInk fill} bind def /f* {FillInk eofill} bind def /S {PenInk stroke} bind def
/B {gsave f grestore S} bind def /B* {gsave f* grestore S} bind def
)";

/// A header comment is one short line of ASCII.
std::string eps_comment_text(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::string plain;
  for (std::size_t at = 0; at < text.size() && plain.size() < longest;) {
    const char32_t character = next_character(text, at);
    if (character == '(' || character == ')' || character == '\\') plain += '\\';
    plain += character < ' ' ? ' ' : character > '~' ? '?' : static_cast<char>(character);
  }
  return "(" + plain + ")";
}

class EpsDrawing {
 public:
  explicit EpsDrawing(FontShelf& fonts) : fonts_(fonts) {}

  void add(const std::vector<DisplayItem>& items, Operators& out) {
    for (const DisplayItem& item : items) {
      if (const auto* shape = std::get_if<Shape>(&item)) out.paint(*shape);
      if (const auto* stamp = std::get_if<Stamp>(&item))
        out.stamp(number_of(*stamp->symbol), stamp->at, stamp->scale);
      if (const auto* group = std::get_if<Group>(&item)) add(*group, out);
      if (const auto* run = std::get_if<GlyphRun>(&item)) add(fonts_.outlined(*run), out);
    }
  }

  [[nodiscard]] const std::string& definitions() const { return definitions_; }

 private:
  void add(const Group& group, Operators& out) {
    out.enter(group.at, signed_scale(group));
    add(*group.items, out);
    out.leave();
  }

  std::size_t number_of(const Symbol& symbol) {
    const auto [entry, added] = numbers_.try_emplace(&symbol, numbers_.size());
    const std::size_t number = entry->second;
    if (added) {
      Operators body;
      add(symbol.items, body);
      definitions_ += fmt::format("/S{} {{\n{}}} def\n", number, body.text);
    }
    return number;
  }

  FontShelf& fonts_;
  std::unordered_map<const Symbol*, std::size_t> numbers_;
  std::string definitions_;
};

std::string eps_header(Size size, std::string_view title, const DrawOptions& options) {
  std::string header = "%!PS-Adobe-3.0 EPSF-3.0\n%%Creator: Caxton\n";
  if (!title.empty()) header += "%%Title: " + eps_comment_text(title) + "\n";
  if (options.created)
    header += "%%CreationDate: " + date_text(*options.created, "%Y-%m-%dT%H:%M:%SZ") + "\n";
  const auto whole = [](Points length) { return std::ceil(length - 0.001); };
  header += "%%BoundingBox: " + numbers_text({0, 0, whole(size.width), whole(size.height)}) + "\n";
  header += "%%HiResBoundingBox: " + numbers_text<3>({0, 0, size.width, size.height}) + "\n";
  return header + "%%LanguageLevel: 2\n%%DocumentData: Clean7Bit\n%%Pages: 1\n%%EndComments\n";
}

}  // namespace

std::vector<std::string> draw_eps(const Pages& pages, const DrawOptions& options) {
  FontShelf fonts;
  std::vector<std::string> files;
  for (const Page& page : pages.pages) {
    EpsDrawing drawing(fonts);
    Operators body;
    body.turn_over({0, page.size.height});
    drawing.add(page.items, body);
    files.push_back(
        fmt::format("{}%%BeginProlog\n/Caxton 64 dict def Caxton begin\n{}{}end\n%%EndProlog\n"
                    "%%Page: 1 1\nCaxton begin q\n{}Q end\nshowpage\n%%EOF\n",
                    eps_header(page.size, page.title.empty() ? pages.title : page.title, options),
                    eps_operators, drawing.definitions(), body.text));
  }
  return files;
}

}  // namespace caxton
