/// A checked item as something to play on a web page.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

/// Null unless the content is for the web and has the answers, and the question can be answered on a board or
/// by a choice.
[[nodiscard]] std::shared_ptr<const Task> task_of(ItemIndex item, const ContentContext& context);

}  // namespace caxton
