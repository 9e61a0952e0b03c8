#include "layout/flow/page_flow.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>

namespace caxton::test {
namespace {

/// Each is marked with its number, counted from `first`.
Galley boxes_of(const std::vector<Points>& heights, int first = 0) {
  Galley galley;
  for (const Points height : heights)
    galley.emplace_back(VBox{height}).mark(Marker::Kind::Anchor, std::to_string(first++));
  return galley;
}

/// Each box as "number@x,y", with | between the pages.
std::string places_in(const Galley& pages) {
  std::string text;
  for (const VBox& page : pages) {
    if (!text.empty()) text += "| ";
    for (const Marker& box : page.markers)
      text += fmt::format("{}@{:.0f},{:.0f} ", box.name, box.at.x, box.at.y);
  }
  return text;
}

struct FlowCase {
  Diagnostics diagnostics;
  PageFlow flow{{210, 200}, diagnostics};
  Columns two = Columns::across(210, 2, 10);
};

TEST_CASE_FIXTURE(FlowCase, "columns fill in turn, and those of the last page are balanced") {
  flow.add(boxes_of({100, 100, 100, 100, 50, 50}), two);
  CHECK(places_in(std::move(flow).finish()) == "0@0,0 1@0,100 2@110,0 3@110,100 | 4@0,0 5@110,0 ");
}

TEST_CASE_FIXTURE(FlowCase, "a box that keeps with the next goes to its page") {
  Galley galley = boxes_of({130, 50, 50});
  galley[1].keep_with_next = true;
  flow.add(std::move(galley));
  CHECK(places_in(std::move(flow).finish()) == "0@0,0 | 1@0,0 2@0,50 ");
}

TEST_CASE_FIXTURE(FlowCase, "a heading waits for the page on which its text starts") {
  flow.add(boxes_of({150}));
  flow.hold(boxes_of({20}, 1));
  flow.add(boxes_of({60}, 2));
  CHECK(places_in(std::move(flow).finish()) == "0@0,0 | 1@0,0 2@0,20 ");
}

TEST_CASE_FIXTURE(FlowCase, "a box that is taller than the page is scaled, with a warning") {
  flow.add(boxes_of({400}));
  CHECK(std::move(flow).finish().at(0).height == doctest::Approx(200));
  CHECK(diagnostics.all().at(0).code == Code::Overflow);
}

TEST_CASE("no box is lost, reordered or set below the page") {
  std::mt19937 random(5);
  for (int round = 0; round < 300; ++round) {
    std::vector<Points> heights(1 + random() % 40);
    for (Points& height : heights) height = 5 + static_cast<Points>(random() % 190);
    Galley galley = boxes_of(heights);
    for (VBox& box : galley) {
      box.space = box.stretch = static_cast<Points>(random() % 12);
      box.keep_with_next = random() % 3 == 0;
    }
    FlowCase test;
    test.flow.add(std::move(galley), test.two);
    std::size_t next = 0;
    for (const VBox& page : std::move(test.flow).finish()) {
      for (const Marker& box : page.markers) {
        CHECK(box.name == std::to_string(next));
        CHECK(box.at.y + heights.at(next++) <= 200 + 0.1);
      }
    }
    CHECK(next == heights.size());
  }
}

}  // namespace
}  // namespace caxton::test
