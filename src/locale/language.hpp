/// The languages that Caxton prints. Each has a file in `locales/`, named by its code.
#pragma once

#include <array>
#include <cstdint>

#include "base/keywords.hpp"

namespace caxton {

enum class Language : std::uint8_t { English, German, Spanish, French, Italian, Dutch, Portuguese, Russian };

inline constexpr auto language_words = std::to_array<Keyword<Language>>({
    {"en", Language::English},
    {"de", Language::German},
    {"es", Language::Spanish},
    {"fr", Language::French},
    {"it", Language::Italian},
    {"nl", Language::Dutch},
    {"pt", Language::Portuguese},
    {"ru", Language::Russian},
});

}  // namespace caxton
