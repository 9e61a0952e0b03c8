/// An exercise's goal in the template's words.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

/// The goal that the author set. One that was only found from the solution is no part of the question.
[[nodiscard]] const Goal* stated_goal(const Item& item, const CheckedItem& checked);

/// Whether it matters who is to move. It does not in most of a beginner's questions, nor in one of words.
[[nodiscard]] bool somebody_plays(const Item& item, const CheckedItem& checked);

/// "White mates in two"; with no goal, "White to play" or nothing.
[[nodiscard]] std::string stipulation(const Item& item, const CheckedItem& checked,
                                      const ContentContext& context);

/// The author's `question`, or else that.
[[nodiscard]] std::string task_in_words(const Item& item, const CheckedItem& checked,
                                        const ContentContext& context);

/// "First play 1...QxP.", or nothing.
[[nodiscard]] Text given_moves(const CheckedItem& checked, const ContentContext& context);

[[nodiscard]] std::string with_capital(std::string_view text);
/// "Black to play.", to stand before a question in the author's words. Empty unless he has said who moves,
/// and neither his words nor a sign shows it.
[[nodiscard]] std::string turn_in_words(const Item& item, const CheckedItem& checked,
                                        const ContentContext& context);

}  // namespace caxton
