/// The fuzz target for any of the streamed formats.
#pragma once

#include "fuzzing.hpp"
#include "read/records/record_stream.hpp"
#include "read/records/records.hpp"

namespace caxton {

/// Every record becomes an item, and one that is damaged says why.
inline void fuzz_records(std::string_view bytes, RecordFormat format) {
  static const ItemDefaults defaults;
  static_cast<void>(record_format_of_text(decode_text(bytes)));
  RecordStream stream(TextLines(InputFile(std::string(bytes))), format);
  Diagnostics of_file;
  while (stream.next(of_file)) {
    static_cast<void>(stream.passes({{"fork"}, {"mate"}, {{800, 1200}}}));
    const Source source = stream.source();
    Diagnostics diagnostics;
    const Item item = item_of_record(stream.parse(source, diagnostics), defaults, diagnostics);
    require(item.damaged == diagnostics.has_errors());
    for (const Span span : {item.span, item.fen.span(), item.moves.span(), item.question().solution.span(),
                            item.caption.span()})
      require(span.range.end <= source.text().size());
  }
  require(stream.count() > 0 || of_file.has_errors());
}

}  // namespace caxton
