#include "app/export.hpp"

#include "base/fatal_error.hpp"
#include "content/nodes/publication.hpp"
#include "content/nodes/stipulation.hpp"
#include "read/records/record_format.hpp"
#include "write/exported_item.hpp"

namespace caxton {
namespace {

std::string exported_text(const CheckedFile& file, ExportFormat format) {
  const std::string event = plain_text(file.document.title, file.document.language);
  const ContentContext context{
      .document = file.document, .checked = file.checked, .move_style = {Notation::Algebraic}};
  std::string text;
  for (std::size_t index = 0; index < file.document.items.size(); ++index) {
    const Item& item = file.document.items[index];
    const CheckedItem& checked = file.checked.items[index];
    text += format == ExportFormat::Epd
                ? write_epd(item, checked)
                : write_pgn(item, checked, event,
                            item.kind() == ItemKind::Exercise ? task_in_words(item, checked, context) : "");
  }
  return text;
}

}  // namespace

Exported export_items(World& world, const ExportOptions& options) {
  refuse_other_format(world, options.output, OutputKind::Data, "end it in .pgn or .epd");
  const auto named = record_format_of_name(options.output);
  if (!options.format && named == RecordFormat::Csv)
    throw usage_error("export writes PGN or EPD; end the name with .pgn or .epd");
  const ExportFormat format =
      options.format.value_or(named == RecordFormat::Epd ? ExportFormat::Epd : ExportFormat::Pgn);
  auto [documents, inputs] = load_and_check(world, options.load);
  Outputs outputs{.replace = options.force ? Replace::Anything : Replace::UnchangedOwn,
                  .inputs = std::move(inputs)};
  if (std::ranges::none_of(documents,
                           [](const CheckedFile& file) { return file.diagnostics.has_errors(); })) {
    OutputFile output{.path = options.output, .owner = "export"};
    for (const CheckedFile& file : documents) output.bytes += exported_text(file, format);
    if (!output.bytes.empty()) outputs.files.push_back(std::move(output));
  }
  return {std::move(documents), std::move(outputs)};
}

}  // namespace caxton
