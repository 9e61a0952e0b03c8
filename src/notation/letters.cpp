#include "notation/letters.hpp"

namespace caxton {
namespace {

struct Vocabulary {
  ByRole<std::string_view> letters;
  WildWords wild;
};

constexpr EnumArray<Language, Vocabulary, language_words.size()> vocabularies{{{
    {{{"", "N", "B", "R", "Q", "K"}}, {"any", "moves", "or"}},
    {{{"", "S", "L", "T", "D", "K"}}, {"beliebig", "beliebig", "oder"}},
    {{{"", "C", "A", "T", "D", "R"}}, {"cualquiera", "mueve", "o"}},
    {{{"", "C", "F", "T", "D", "R"}}, {"ad lib.", "joue", "ou"}},
    {{{"", "C", "A", "T", "D", "R"}}, {"qualsiasi", "muove", "o"}},
    {{{"", "P", "L", "T", "D", "K"}}, {"willekeurig", "speelt", "of"}},
    {{{"", "C", "B", "T", "D", "R"}}, {"qualquer", "joga", "ou"}},
    {{{"", "К", "С", "Л", "Ф", "Кр"}}, {"любой", "ходит", "или"}},
}}};

}  // namespace

std::string_view piece_letter(Role role, Language language) { return vocabularies[language].letters[role]; }

const WildWords& wild_words(Language language) { return vocabularies[language].wild; }

}  // namespace caxton
