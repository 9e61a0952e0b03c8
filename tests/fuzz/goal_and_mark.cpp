// The short texts of an item: its goal, a mark, a crop, its pieces and its prose.
#include "base/decoding.hpp"
#include "document/claims/goal_reader.hpp"
#include "document/marks/mark.hpp"
#include "document/pieces.hpp"
#include "document/prose.hpp"
#include "fuzzing.hpp"

void fuzz(std::string_view bytes) {
  using namespace caxton;
  const Source source("fuzz", decode_text(bytes));
  const SourceText text{std::string(source.text()), &source};
  if (const auto goal = parse_goal(text.value)) {
    const auto again = parse_goal(name_of(*goal));
    require(again && name_of(*again) == name_of(*goal));
  } else {
    require_sound(goal.error(), text.value);
  }
  const auto mark = parse_mark(text.value);
  if (const auto fault =
          mark ? drawing_fault(*mark, text.value, Position().board(), Move{}, {}) : mark.error())
    require_sound(*fault, text.value);
  if (const auto crop = parse_crop(text.value); !crop) require_sound(crop.error(), text.value);
  Diagnostics diagnostics;
  const bool has_board = read_pieces({{{text, {}}}, text}, Language::English, diagnostics).has_value();
  require(has_board != diagnostics.has_errors());
  static_cast<void>(plain_text(parse_prose(text.value, Language::French)));
}
