#include "base/unicode.hpp"
#include "notation/letters.hpp"
#include "notation/read/syntax/spellings.hpp"

namespace caxton {
namespace {

/// The King comes first because his Russian letters start with the Knight's.
constexpr std::array lettered_roles{Role::King, Role::Knight, Role::Bishop, Role::Rook, Role::Queen};

/// Russian letters as they are typed with their Latin look-alikes.
std::optional<Role> take_latin_look_alike(Scanner& at) {
  if (at.take_any({"Kp", "Kр", "Кp"})) return Role::King;
  if (at.take('K')) return Role::Knight;
  if (at.take('C')) return Role::Bishop;
  return std::nullopt;
}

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
  if (language == Language::English && at.take_any({"Kt", "S"})) return Role::Knight;
  if (language == Language::Russian) {
    if (const auto role = take_latin_look_alike(at)) return role;
  }
  for (const Role role : lettered_roles) {
    if (at.take(piece_letter(role, language))) return role;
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

std::optional<Role> take_english_man(Scanner& at) {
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
