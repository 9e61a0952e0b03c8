#include "base/unicode.hpp"
#include "locale/locale.hpp"
#include "notation/read/syntax/spellings.hpp"

namespace caxton {
namespace {

/// The King comes first because its Russian letters start with the Knight's.
constexpr std::array lettered_roles{Role::King, Role::Knight, Role::Bishop, Role::Rook, Role::Queen};

}  // namespace

std::optional<Role> take_figurine(Scanner& at) {
  if (at.at_ascii()) return std::nullopt;
  std::size_t next = at.offset();
  const auto piece = piece_from_figurine(next_character(at.text(), next));
  if (!piece) return std::nullopt;
  at.advance(next - at.offset());
  at.take_any({"\uFE0E", "\uFE0F"});
  return piece->role;
}

std::optional<Role> take_piece_letter(Scanner& at, Language language) {
  if (is_lower(at.peek())) return std::nullopt;
  for (const auto& [letter, role] : locale_of(language).typed_letters) {
    if (at.take(letter)) return role;
  }
  if (at.take('P')) return Role::Pawn;
  return take_figurine(at);
}

std::optional<Role> take_small_piece_letter(Scanner& at, Language language) {
  if (language == Language::English && at.take("kt")) return Role::Knight;
  for (const Role role : lettered_roles) {
    const std::string_view letter = piece_letter(role, language);
    if (letter.size() == 1 ? at.take(to_lower(letter.front())) : at.take(in_small_letters(letter)))
      return role;
  }
  return std::nullopt;
}

std::optional<Role> take_english_piece(Scanner& at) {
  if (is_letter(at.peek(3))) {
    for (const Role role : all_roles) {
      if (at.take_word(lower_case(name_of(role)))) return role;
    }
  }
  if (at.take_any({"Kt", "KT", "kt", "S", "s"})) return Role::Knight;
  if (const auto piece = piece_from_letter(at.peek())) {
    at.advance();
    return piece->role;
  }
  return take_figurine(at);
}

}  // namespace caxton
