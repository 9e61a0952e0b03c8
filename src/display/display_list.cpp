#include "display/display_list.hpp"

namespace caxton {

Group grouped(std::vector<DisplayItem> items, Point at) {
  return {std::make_shared<const std::vector<DisplayItem>>(std::move(items)), at};
}

}  // namespace caxton
