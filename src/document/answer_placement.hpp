/// Where the answers to exercises are printed. A template says, and a document may overrule it.
#pragma once

#include <array>
#include <cstdint>

#include "base/keywords.hpp"

namespace caxton {

enum class AnswerPlacement : std::uint8_t { End, Separate, Inline, Footer, None };
inline constexpr auto answer_placement_words = std::to_array<Keyword<AnswerPlacement>>({
    {"end", AnswerPlacement::End},
    {"separate", AnswerPlacement::Separate},
    {"inline", AnswerPlacement::Inline},
    {"footer", AnswerPlacement::Footer},
    {"none", AnswerPlacement::None},
});

}  // namespace caxton
