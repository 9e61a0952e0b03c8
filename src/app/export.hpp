/// `export`: a document's items as PGN or EPD.
#pragma once

#include "app/load.hpp"
#include "app/outputs.hpp"

namespace caxton {

enum class ExportFormat : std::uint8_t { Pgn, Epd };
inline constexpr auto export_format_words =
    std::to_array<Keyword<ExportFormat>>({{"pgn", ExportFormat::Pgn}, {"epd", ExportFormat::Epd}});

struct ExportOptions {
  LoadOptions load;
  std::string output{standard_stream};
  std::optional<ExportFormat> format;  ///< By default that of the output's name, or else PGN.
  bool force = false;
};

struct Exported {
  std::vector<CheckedFile> documents;
  Outputs outputs;  ///< None if there are errors, or no position.
};

[[nodiscard]] Exported export_items(World& world, const ExportOptions& options);

}  // namespace caxton
