/// An array that only its own enumeration can index.
#pragma once

#include <array>
#include <cstddef>

namespace caxton {

template <class Key, class Value, std::size_t Size>
struct EnumArray {
  std::array<Value, Size> values{};

  constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
};

template <class Key, class Value, std::size_t Size>
constexpr bool operator==(const EnumArray<Key, Value, Size>& a, const EnumArray<Key, Value, Size>& b) {
  return a.values == b.values;
}

}  // namespace caxton
