/// `figures` and `diagram`: each board as a file of its own.
#pragma once

#include "app/load.hpp"
#include "app/output_names.hpp"
#include "app/outputs.hpp"
#include "app/print_options.hpp"

namespace caxton {

struct FigureOptions {
  std::string output = "out";
  std::optional<OutputFormat> format;
  PrintOptions print;
  // These take the place of each item's own.
  std::optional<Points> size;
  std::optional<View> view;
  std::optional<Coordinates> coordinates;
};

/// It has no outputs if the document has errors.
struct DrawnFigures {
  CheckedFile document;
  Outputs outputs;
};

/// Of one document. The last file is the manifest.
[[nodiscard]] DrawnFigures draw_figures(World& world, const LoadOptions& load, const FigureOptions& options);

struct DiagramOptions {
  std::optional<std::string> fen;  ///< `-` for standard input. Without it, the start of a game.
  std::string moves;
  std::vector<std::string> marks;
  std::optional<std::string> crop;
  std::optional<Colour> to_move;
  bool any_position = false;
  DocumentOverrides style;  ///< Only its template and notation count.
};

/// A fault in a text has its option for a file: "--moves".
[[nodiscard]] DrawnFigures draw_diagram(World& world, const DiagramOptions& diagram,
                                        const FigureOptions& options);

}  // namespace caxton
