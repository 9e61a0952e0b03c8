/// `convert`: a score, or each game of a PGN file, in another notation.
#pragma once

#include "base/world.hpp"
#include "notation/notation.hpp"

namespace caxton {

struct ConvertOptions {
  std::string input{standard_stream};
  std::string encoding;
  std::optional<std::string> fen;  ///< For a bare score.
  Language input_language = Language::English;
  MoveStyle style{Notation::Algebraic};
};

/// Calls `on_text` for each score that has no errors, and then `on_faults`.
void convert(World& world, const ConvertOptions& options, const std::function<void(std::string)>& on_text,
             const FaultListener& on_faults);

}  // namespace caxton
