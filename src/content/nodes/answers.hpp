/// The answer to an exercise, in words and moves.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

/// "a)"
[[nodiscard]] std::string choice_label(std::size_t index);
/// As typed in a notation quiz or where they are not moves, and else in the document's notation.
[[nodiscard]] std::vector<ChoiceNode> choice_nodes(const CheckedItem& checked, const ContentContext& context);

/// The solution, any further keys, the author's `answer` and the source.
[[nodiscard]] AnswerNode answer_node(ItemIndex item, ContentContext& context);
/// The same with its anchors and its diagram, as an entry of a key.
[[nodiscard]] AnswerNode key_answer_node(ItemIndex item, ContentContext& context);
/// With no variation, remark or explanation.
[[nodiscard]] Text brief_answer(ItemIndex item, const ContentContext& context);

}  // namespace caxton
