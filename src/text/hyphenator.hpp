/// Where words may be divided, by the world's hyphenation patterns.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/world.hpp"

namespace caxton {

class Hyphenator {
 public:
  /// `language` is a name such as "de_DE". Its patterns are read when a word first needs them; where they
  /// are not installed, no word is divided.
  Hyphenator(World& world, std::string_view language);
  ~Hyphenator();

  /// The offsets, in order, before which a hyphen may stand. `word` is letters only.
  [[nodiscard]] const std::vector<std::size_t>& points(std::string_view word);

 private:
  class Patterns;

  World& world_;
  std::string language_;
  std::unique_ptr<Patterns> patterns_;
  std::unordered_map<std::string, std::vector<std::size_t>> known_;
};

}  // namespace caxton
