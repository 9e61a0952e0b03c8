#include "notation/read/syntax/spellings.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "locale/locale.hpp"

namespace caxton {
namespace {

/// The King comes first because its Russian letters start with the Knight's.
constexpr std::array lettered_roles{Role::King, Role::Knight, Role::Bishop, Role::Rook, Role::Queen};

bool take_castling_letter(Scanner& at) { return at.take_any({"O", "0", "o", "О"}); }

bool take_next_castling_letter(Scanner& at) {
  return at.attempt([&] {
    at.take_gap();
    if (!at.take_dash()) return false;
    at.take('-');
    at.take_gap();
    return take_castling_letter(at) && !is_digit(at.peek());
  });
}

/// What may follow "Castles": "KR", "(Q)", "on K's side", "long".
std::optional<Wing> take_castling_wing(Scanner& at) {
  at.take_full_stop();
  at.take_gap();
  const bool bracket = at.take('(');
  if (at.take_any_word({"on the", "on", "with"})) at.take_gap();
  std::optional<Wing> wing;
  if (at.take_any_word({"kingside", "short"})) wing = Wing::King;
  if (!wing && at.take_any_word({"queenside", "long"})) wing = Wing::Queen;
  if (!wing) {
    const auto piece = take_english_piece(at);
    if (piece != Role::King && piece != Role::Queen) return std::nullopt;
    wing = piece == Role::King ? Wing::King : Wing::Queen;
    at.take_any({"'s", "’s", "."});
    at.attempt([&] {
      if (!at.take('-')) at.take_gap();
      return at.take_any_word({"side", "r", "rook"});
    });
  }
  if (!bracket) return wing;
  at.take('.');
  return at.take(')') ? wing : std::nullopt;
}

void add_castling(Scanner at, Dialect dialect, Spellings& found) {
  Spelling spelling{.pattern = {.kind = MovePattern::Kind::Castling}, .where = {at.offset(), 0}};
  std::optional<Wing>& wing = spelling.pattern.mover.wing;
  if (at.take_word("castles")) {
    spelling.pattern.descriptive = true;
    // In "Castles K R - K 1" the letters are the next move's. The lexer keeps the ends that make sense.
    add_with_suffixes(at, spelling, dialect, found);
    wing = take_castling_wing(at);
  } else if (at.take_word("ooo")) {
    wing = Wing::Queen;
  } else if (at.take_word("oo")) {
    wing = Wing::King;
  } else if (take_castling_letter(at) && take_next_castling_letter(at)) {
    wing = take_next_castling_letter(at) ? Wing::Queen : Wing::King;
  }
  if (wing) add_with_suffixes(at, spelling, dialect, found);
}

void add_null_move(Scanner at, Dialect dialect, Spellings& found) {
  const Spelling spelling{.pattern = {.kind = MovePattern::Kind::Null}, .where = {at.offset(), 0}};
  // In a sentence these are dashes and words.
  const bool in_score = !dialect.prose && (at.take_any({"----", "---", "–––", "––", "−−", "——", "<>"}) ||
                                           at.take_any_word({"pass", "null"}));
  if (in_score || at.take_any({"--", "Z0", "z0", "0000", "@@@@"}))
    add_with_suffixes(at, spelling, dialect, found);
}

/// "any", "~", and "K moves" in the letters of the language.
void add_wild_card(Scanner at, Dialect dialect, Spellings& found) {
  Spelling spelling{.pattern = {.kind = MovePattern::Kind::Wild}, .where = {at.offset(), 0}};
  const WildWords& words = wild_words(dialect.language);
  const auto take_any_move = [&] {
    return at.take_any_word({"any other move", "any other", "any move", "anything", "any", words.any}) ||
           at.take_any({"~", "∼"});
  };
  if (!take_any_move()) {
    spelling.pattern.mover.role = take_piece_letter(at, dialect.language);
    at.take_gap();
    if (!spelling.pattern.mover.role) return;
    if (!at.take_any_word({"moves", words.moves}) && !take_any_move()) return;
  }
  add_with_suffixes(at, spelling, dialect, found);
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

std::optional<Role> take_piece_name(Scanner& at) {
  constexpr std::string_view initials = "kqrbp";
  if (!is_letter(at.peek(3)) || initials.find(to_lower(at.peek())) == std::string_view::npos)
    return std::nullopt;
  for (const Role role : all_roles) {
    if (at.take_word(lower_case(name_of(role)))) return role;
  }
  return std::nullopt;
}

std::optional<Role> take_english_piece(Scanner& at) {
  if (const auto named = take_piece_name(at)) return named;
  if (at.take_any({"Kt", "KT", "kt", "S", "s"})) return Role::Knight;
  if (const auto piece = piece_from_letter(at.peek())) {
    at.advance();
    return piece->role;
  }
  return take_figurine(at);
}

bool at_plain_word(Scanner at) {
  if (!is_letter(at.peek())) return false;
  std::size_t length = 1;
  while (is_lower(at.peek(length))) ++length;
  if (length < 3 || std::string_view(" ,.").find(at.peek(length)) == std::string_view::npos ||
      is_digit(at.peek(length + 1)))
    return false;
  const std::string_view word = at.rest().substr(0, length);
  const auto is_vowel = [](char c) {
    return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' || c == 'y';
  };
  return std::ranges::any_of(word, is_vowel) && std::ranges::count(word, 'x') == 0 && !take_piece_name(at) &&
         !at.take_any_word({"kings", "queens", "castles", "ooo"});
}

Spellings spellings_at(Scanner at, Dialect dialect) {
  Spellings found;
  add_algebraic(at, dialect, found);
  const auto plain = [](const Spelling& spelling) { return !spelling.careless; };
  if (std::any_of(found.begin(), found.end(), plain)) return found;
  add_descriptive(at, dialect, found);
  add_wild_card(at, dialect, found);
  if (found.empty()) add_castling(at, dialect, found);
  if (found.empty()) add_null_move(at, dialect, found);
  return found;
}

Spellings listed_spellings_at(Scanner at, const MovePattern& first, Dialect dialect) {
  Spelling same_piece{.pattern = {.descriptive = first.descriptive, .mover = first.mover},
                      .where = {at.offset(), 0}};
  if (first.descriptive) {
    Spellings found;
    Scanner after = at;
    if (const auto squares = take_descriptive_squares(after)) {
      same_piece.pattern.target = *squares;
      same_piece.pattern.capture = Capture::No;
      add_with_suffixes(after, same_piece, dialect, found);
    }
    return found.empty() ? spellings_at(at, dialect) : found;
  }
  Spellings found = spellings_at(at, dialect);
  const bool bare_square = found.size() == 1 && parse_square(at.rest().substr(0, 2)) &&
                           found.front().pattern.mover.role == Role::Pawn &&
                           found.front().pattern.capture != Capture::Yes;
  if (bare_square && first.mover.role.value_or(Role::Pawn) != Role::Pawn) {
    found.push_back(found.front());
    found.back().pattern.mover = first.mover;
  }
  return found;
}

}  // namespace caxton
