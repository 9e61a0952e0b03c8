/// Tells whether a template's `pieces` is a name, a font file or a folder of drawings.
#pragma once

#include "document/board_style.hpp"
#include "formats/file_access.hpp"

namespace caxton {

/// A folder's twelve drawings are loaded. Nothing if that fails.
[[nodiscard]] std::optional<PieceSource> read_piece_source(const SourceText& name, FileAccess& files,
                                                           Diagnostics& diagnostics);

}  // namespace caxton
