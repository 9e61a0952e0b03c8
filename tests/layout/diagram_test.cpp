#include <doctest/doctest.h>

#include <random>

#include "graphics/svg_picture.hpp"
#include "layout/diagram_samples.hpp"
#include "render/placement.hpp"
#include "render/render.hpp"
#include "support/about.hpp"
#include "support/machine.hpp"

namespace caxton::test {
namespace {

/// Every shape of a drawing, where it lands.
void gather_shapes(const std::vector<DisplayItem>& items, PagePlacement place, std::vector<Shape>& shapes) {
  for (const DisplayItem& item : items) {
    if (const auto* group = std::get_if<Group>(&item))
      gather_shapes(*group->items, place.inside(group->at, group->scale), shapes);
    if (const auto* stamp = std::get_if<Stamp>(&item))
      gather_shapes(stamp->symbol->items, place.inside(stamp->at, stamp->scale), shapes);
    if (const auto* shape = std::get_if<Shape>(&item)) {
      Shape& placed = shapes.emplace_back(*shape);
      placed.path = Path().append(shape->path, place.origin, place.scale);
      if (placed.stroke) placed.stroke->width *= std::abs(place.scale);
    }
  }
}

Diagram random_diagram(std::mt19937& random) {
  const auto square = [&] { return static_cast<Square>(random() % 64); };
  Diagram diagram = marked_diagram(italian_game);
  diagram.bottom = both_colours[random() % 2];
  diagram.turn = both_colours[random() % 2];
  diagram.coordinates = coordinates_words[random() % 4].value;
  if (random() % 2 == 0) diagram.crop = Crop::spanning(square(), square());
  for (const std::string_view form :
       {"arrow A Z", "line A Z dashed", "circle A Z", "cross A", "dot A", "box A", "tint A Z", "region A Z",
        "file h", "rank 1", "divider", "ghost q A", "label A WWWWWWWW", "reach A",
        "edge top 'Ågy and a long line of text to fit'", "edge left Åg", "edge right Åg", "edge bottom Åg",
        "edge bottom Åg"}) {
    const auto mark = parse_mark(replace_all(replace_all(std::string(form), " A", " " + name_of(square())),
                                             " Z", " " + name_of(square())));
    if (mark && random() % 2 == 0) diagram.marks.push_back(*mark);
  }
  return diagram;
}

TEST_CASE("a diagram is as large as it was measured, and no ink leaves it") {
  std::mt19937 random(4);
  Diagnostics diagnostics;
  for (const auto& [word, frame] : frame_kind_words) {
    const DiagramPainter painter(machine(), {.turn_sign = frame != FrameKind::None, .frame = frame},
                                 Notation::Algebraic, diagnostics);
    for (int round = 0; round < 40; ++round) {
      const Diagram diagram = random_diagram(random);
      INFO(describe(diagram, Language::English));
      const Points width = painter.width_for_frame(diagram, 150);
      const DrawnDiagram drawn = painter.paint(diagram, width);
      CHECK(drawn.frame.width() == doctest::Approx(150));
      CHECK(drawn.size.height == doctest::Approx(painter.measure(diagram, width).height));
      std::vector<Shape> shapes;
      gather_shapes({drawn.drawing}, {}, shapes);
      const Rect room = Rect{0, 0, drawn.size.width, drawn.size.height}.grown(0.01);
      Rect inked = room;
      for (const Shape& shape : shapes) {
        const bool line = shape.stroke && (shape.stroke->ink != white_ink || !shape.stroke->round) &&
                          shape.path.verbs.back() == Path::Verb::Close;
        inked = inked.with(bounds_of(shape.path).grown(line ? shape.stroke->width / 2 : 0));
      }
      CHECK(inked.width() == room.width());
      CHECK(inked.height() == room.height());
    }
  }
  CHECK(diagnostics.all().empty());
}

TEST_CASE("a small board has fewer lines of hatching, and none too thin to print") {
  Diagnostics diagnostics;
  for (const auto& [width, lines] : {std::pair{400, 13}, {80, 13}, {60, 9}, {40, 5}}) {
    std::vector<Shape> shapes;
    gather_shapes(diagram_page({}, {}, width, diagnostics).pages[0].items, {}, shapes);
    const std::vector<Path> bands = contours_of(shapes[1].path);
    CHECK(bands.size() == lines);
    CHECK((bands[0].points[1].x - bands[0].points[0].x) / std::sqrt(2) >= thinnest_line);
  }
}

TEST_CASE("a diagram is put into words") {
  Diagram diagram = marked_diagram("6k1/5ppp/8/8/8/7P/5PP1/3R2K1", {"arrow d1 d8", "label e4 A"});
  diagram.turn = Colour::White;
  CHECK(describe(diagram, Language::English) ==
        "White to move. White: King g1; Rook d1; Pawns f2, g2, h3. Black: King g8; Pawns f7, g7, h7. Arrow "
        "d1–d8. e4: A.");
  diagram = marked_diagram("6k1/8/8/8/8/8/8/K7");
  diagram.crop = *parse_crop("e5 h8");
  diagram.bottom = Colour::Black;
  CHECK(describe(diagram, Language::German) ==
        "Schwarz: König g8. Ausschnitt: e5–h8. Aus der Sicht von Schwarz.");
  for (const auto& [word, language] : language_words) CHECK(describe({}, language).size() > 10);
}

TEST_CASE("an SVG figure is small, whatever its pieces and coordinates") {
  constexpr std::size_t room_for_words = 800;  // Its title and description.
  Diagnostics diagnostics;
  for (const auto& [word, coordinates] : coordinates_words) {
    Diagram diagram = marked_diagram(italian_game, {"arrow c4 f7", "circle f7"});
    diagram.coordinates = coordinates;
    for (const char* set : {"noto", "freeserif"}) {
      ABOUT(std::string(word) + " " + std::string(set));
      CHECK(draw(diagram_page(diagram, {.pieces = {.value = set}}, 150, diagnostics), {Format::Svg})
                ->front()
                .size() < 25'000 - room_for_words);
    }
  }
}

TEST_CASE("pieces or letters that cannot be had are reported once") {
  struct Row {
    PieceSource pieces;
    std::string_view mark, said;
  };
  for (const Row& row : std::initializer_list<Row>{
           {{.value = "notto"}, "dot e4", "did you mean \"noto\""},
           {{.value = "League Spartan"}, "ghost Q e4", "has no white Pawn"},
           {{PieceSource::Kind::FontFile, __FILE__}, "dot e4", "cannot be read as a font"},
           {{}, "label e4 \U0010FFFD\U0010FFFD", "no font has U+10FFFD"},
       }) {
    Diagnostics diagnostics;
    const Pages pages =
        diagram_page(marked_diagram(italian_game, {row.mark}), {.pieces = row.pieces}, 100, diagnostics);
    REQUIRE(diagnostics.all().size() == 1);
    CHECK((diagnostics.all()[0].message + diagnostics.all()[0].help).find(row.said) != std::string::npos);
    for (const auto& [word, format] : format_words) CHECK(static_cast<bool>(draw(pages, {format, 30})));
  }
}

auto shapes_of_svg(const std::string& body) {
  return read_svg_picture(
      machine(), R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">)" + body + "</svg>", 1000);
}

TEST_CASE("a user's SVG becomes flat shapes") {
  const auto shapes = shapes_of_svg(R"svg(<style>.a {fill: red}</style>
      <linearGradient id="g"><stop stop-color="#000"/><stop offset="1" stop-color="#c8c8c8"/></linearGradient>
      <filter id="f"><feGaussianBlur stdDeviation="1"/></filter>
      <rect class="a" x="1" y="2" width="3" height="4" stroke="blue" stroke-width=".25" transform="scale(2)"/>
      <circle cx="1" cy="1" r="1" fill="url(#g)" fill-rule="evenodd" filter="url(#f)"/>
      <g opacity=".2"><circle cx="5" cy="8" r="1"/><circle cx="9" cy="1" r="1"/></g>)svg");
  REQUIRE(static_cast<bool>(shapes));
  REQUIRE(shapes->size() == 4);
  CHECK(bounds_of(shapes->at(0).path).width() == doctest::Approx(600).epsilon(0.001));
  CHECK(shapes->at(0).fill == Ink{255, 0, 0});
  CHECK(shapes->at(0).stroke.value_or(Stroke{}).width == doctest::Approx(50));
  CHECK(shapes->at(1).fill == Ink{100, 100, 100});
  CHECK(shapes->at(1).even_odd);
  CHECK(shapes->at(2).fill == Ink{204, 0, 0});
  CHECK(shapes->at(3).fill == Ink{204, 204, 204});
}

TEST_CASE("a gradient is sampled over its shape") {
  const auto shapes = shapes_of_svg(R"svg(
      <linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="1" gradientTransform="scale(2)">
        <stop stop-color="#000"/><stop offset="1" stop-color="#fff"/></linearGradient>
      <circle cx="6" cy="5" r="3" fill="url(#g)"/>)svg");
  REQUIRE(static_cast<bool>(shapes));
  CHECK(shapes->at(0).fill == white_ink);
}

TEST_CASE("an SVG that shapes cannot show is refused") {
  for (
      const auto& [body, said] : std::initializer_list<std::pair<const char*, const char*>>{
          {"", "draws nothing"},
          {"<path", "cannot be read as SVG"},
          {R"(<image width="9" height="9" href="other.png"/>)", "draws nothing"},
          {R"svg(<clipPath id="c"><circle r="5"/></clipPath><rect width="9" height="9" clip-path="url(#c)"/>)svg",
           "clipping path"},
          {R"svg(<clipPath id="c"><path d="M0 0h9v9z"/></clipPath><rect width="9" height="9" clip-path="url(#c)"/>)svg",
           "clipping path"},
          {R"svg(<clipPath id="c"><rect width="3" height="3"/></clipPath><circle cx="4" cy="4" r="4" clip-path="url(#c)"/>)svg",
           "clipping path"},
          {R"svg(<mask id="m"><circle r="5" fill="#fff"/></mask><rect width="9" height="9" mask="url(#m)"/>)svg",
           "Caxton cannot draw"},
      }) {
    ABOUT(body);
    const auto shapes = shapes_of_svg(body);
    REQUIRE(!shapes);
    CHECK(shapes.error().message.find(said) != std::string::npos);
  }
}

}  // namespace
}  // namespace caxton::test
