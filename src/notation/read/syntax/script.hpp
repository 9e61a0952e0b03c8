/// A score as a tree of written moves, before any of them has met a position.
#pragma once

#include "base/diagnostic.hpp"
#include "notation/read/remarks.hpp"
#include "notation/read/syntax/lexer.hpp"

namespace caxton {

struct ScriptLine;

struct ScriptMove {
  TextRange where;
  std::optional<MoveNumber> number;
  Spellings spellings;            ///< None if it is unreadable.
  std::vector<Spellings> listed;  ///< The moves after "or".
  std::string assessment;
  std::string prefix;
  Annotations annotations;  ///< One for each of `variations` too.
  std::string drawing;
  std::vector<ScriptLine> variations;
};

struct ScriptLine {
  Annotations opening;
  std::string opening_drawing;
  std::vector<ScriptMove> moves;
};

struct Script {
  ScriptLine main;
  bool descriptive = false;
  std::vector<Fault> faults;  ///< Of its brackets and its size.
};

/// `descriptive` settles a move such as `RB1` where no other move shows the notation.
[[nodiscard]] Script parse_script(std::string_view text, Language language, bool descriptive);

}  // namespace caxton
