/// Small display lists, and a way to hand their files to other programs.
#pragma once

#include <doctest/doctest.h>

#include "base/unicode.hpp"
#include "graphics/font_outlines.hpp"
#include "render/render.hpp"
#include "support/machine.hpp"
#include "support/process.hpp"
#include "text/font.hpp"

namespace caxton::test {

/// One glyph for each character.
inline GlyphRun run_of(std::string_view text, Point at, std::string_view family = "TeX Gyre Schola") {
  GlyphRun run{std::make_shared<const FontFile>(*find_font_file(machine(), family)),
               10,
               black_ink,
               {},
               std::string(text)};
  auto font = FontOutlines::open(*run.font);
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    const std::uint32_t glyph = font->glyph_for(next_character(text, offset)).value_or(0);
    run.glyphs.push_back({glyph, at});
    run.clusters.push_back({static_cast<std::uint16_t>(offset - start), 1});
    at.x += font->outline(glyph).advance * run.size / outline_em;
  }
  return run;
}

/// Two pages with something of every kind, colour and hairlines too.
inline Pages sample_pages() {
  const auto disc =
      symbol_of({Shape{Path().circle({50, 50}, 50), Ink{200, 30, 30}, Stroke{black_ink, 1, true}}});
  Group turned = grouped({run_of("Upside down", {0, 0})}, {150, 60});
  turned.upside_down = true;
  const Page first{{200, 100},
                   {Shape{Path().rectangle({0, 0, 200, 8}), Ink{20, 85, 190}},
                    run_of("First (page)", {10, 30}), Stamp{disc, {10, 50}, 0.1}, Stamp{disc, {30, 50}, 0.3},
                    turned, Anchor{"top", {10, 10}}, Link{{10, 20, 60, 32}, "end"},
                    Link{{0, 0, 5, 5}, "nowhere"}, Link{{0, 90, 5, 95}, "", "https://example.org/a b(c)"}},
                   "A <title> & more",
                   "Its \x01 description"};
  const Shape hairline{
      Path().move_to({10, 80}).line_to({190, 80}), {}, Stroke{black_ink, 0.05, false, {3, 2}}};
  const Page second{{200, 100},
                    {grouped({run_of("Second", {0, 0}), Anchor{"end", {0, -10}}}, {10, 30}), hairline}};
  return {{first, second},
          {{"Один", "top", 0}, {"Lost", "nowhere", 0}, {"Two)", "end", 2}},
          "Mate (in) \\ 𝄞",
          "Réti",
          "",
          "en"};
}

inline std::string drawn(const Pages& pages, const DrawOptions& options) {
  const auto files = draw(pages, options);
  REQUIRE(static_cast<bool>(files));
  return files->front();
}

/// What a command prints. It must succeed, with no complaint.
inline std::string printed_by(const Scratch& scratch, const std::string& command) {
  const Outcome outcome = run(scratch, command);
  INFO(command, ": ", outcome.err, outcome.out);
  CHECK(outcome.status == 0);
  CHECK(outcome.err.empty());
  return outcome.out;
}

inline std::size_t times_in(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

}  // namespace caxton::test
