/// What `locales/CODE.txt` says of a language. `locales/en.txt` explains the sections.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "chess/piece.hpp"
#include "locale/language.hpp"

namespace caxton {

enum class Alphabet : std::uint8_t { Latin, Cyrillic };

struct QuotationPair {
  std::string_view open;
  std::string_view close;
};

/// The words of wild cards.
struct WildWords {
  std::string_view any;     ///< Stands by itself for every move.
  std::string_view moves;   ///< Follows a piece letter.
  std::string_view either;  ///< Stands between listed moves.
};

/// Lines of `key: value` under headings in brackets.
class Sections {
 public:
  struct Entry {
    std::string_view key;
    std::string_view value;
  };

  /// `file` must outlive it.
  explicit Sections(std::string_view file);

  /// In the order of the file.
  [[nodiscard]] std::span<const Entry> entries(std::string_view section) const {
    return sections_.at(section);
  }
  /// The key must be there.
  [[nodiscard]] std::string_view text(std::string_view section, std::string_view key) const;
  [[nodiscard]] std::vector<std::string_view> list(std::string_view section, std::string_view key) const;

 private:
  std::map<std::string_view, std::vector<Entry>> sections_;
};

class Locale : public Sections {
 public:
  explicit Locale(std::string_view file);

  Alphabet alphabet = Alphabet::Latin;
  QuotationPair quotes;
  QuotationPair inner_quotes;
  ByRole<std::string_view> letters;  ///< As printed: "N", "S", "К". Empty for a Pawn.
  /// All that are read, longest first, since "Kt" starts with "K".
  std::vector<Keyword<Role>> typed_letters;
  WildWords wild;
};

/// The words of the documents that Caxton writes, from `locales/texts`.
[[nodiscard]] Sections texts_of(Language language);

/// What goes in place of `{name}` in a phrase.
struct PhraseValue {
  std::string_view name;
  std::string value;
};
[[nodiscard]] std::string with_values(std::string phrase, std::initializer_list<PhraseValue> values);

[[nodiscard]] const Locale& locale_of(Language language);
/// The parts of a value between its commas.
[[nodiscard]] std::vector<std::string_view> list_of(std::string_view value);
/// One list of all languages together, for what is read whatever the document's language is.
[[nodiscard]] std::vector<std::string_view> list_in_all_languages(std::string_view section,
                                                                  std::string_view key);

[[nodiscard]] inline std::string_view piece_letter(Role role, Language language) {
  return locale_of(language).letters[role];
}
[[nodiscard]] inline const WildWords& wild_words(Language language) { return locale_of(language).wild; }

}  // namespace caxton
