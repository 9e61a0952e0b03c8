/// The two sides and their pieces.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/enum_array.hpp"
#include "base/strings.hpp"

namespace caxton {

enum class Colour : std::uint8_t { White, Black };
enum class Role : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };
enum class Wing : std::uint8_t { King, Queen };

template <class Value>
using ByColour = EnumArray<Colour, Value, 2>;
template <class Value>
using ByRole = EnumArray<Role, Value, 6>;

inline constexpr std::array both_colours{Colour::White, Colour::Black};
inline constexpr std::array both_wings{Wing::King, Wing::Queen};
inline constexpr std::array all_roles{Role::Pawn, Role::Knight, Role::Bishop,
                                      Role::Rook, Role::Queen,  Role::King};
inline constexpr std::array promotion_roles{Role::Queen, Role::Knight, Role::Rook, Role::Bishop};

/// The other side.
constexpr Colour operator~(Colour colour) { return static_cast<Colour>(static_cast<int>(colour) ^ 1); }

struct Piece {
  Colour colour = Colour::White;
  Role role = Role::Pawn;
  bool operator==(const Piece&) const = default;
};

/// The English capital: 'N' for a Knight.
constexpr char letter_of(Role role) { return "PNBRQK"[static_cast<int>(role)]; }
/// As in a FEN: capitals are White's.
constexpr char letter_of(Piece piece) {
  return piece.colour == Colour::White ? letter_of(piece.role) : to_lower(letter_of(piece.role));
}

constexpr std::optional<Piece> piece_from_letter(char letter) {
  for (const Role role : all_roles) {
    if (letter_of(role) == to_upper(letter))
      return Piece{is_upper(letter) ? Colour::White : Colour::Black, role};
  }
  return std::nullopt;
}

/// The piece's Unicode character.
constexpr char32_t figurine_of(Piece piece) {
  return (piece.colour == Colour::White ? U'♙' : U'♟') - static_cast<char32_t>(piece.role);
}

constexpr std::optional<Piece> piece_from_figurine(char32_t sign) {
  if (sign < U'♔' || sign > U'♟') return std::nullopt;
  return Piece{sign <= U'♙' ? Colour::White : Colour::Black, static_cast<Role>((U'♟' - sign) % 6)};
}

inline std::string name_of(Colour colour) { return colour == Colour::White ? "White" : "Black"; }
inline std::string name_of(Role role) {
  constexpr ByRole<const char*> names{{"Pawn", "Knight", "Bishop", "Rook", "Queen", "King"}};
  return names[role];
}

}  // namespace caxton
