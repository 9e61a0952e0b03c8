#include "formats/records/records.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/pgn/pgn_game.hpp"
#include "formats/records/plain_texts.hpp"
#include "formats/records/record_stream.hpp"

namespace caxton {
namespace {

void take_if_empty(SourceText& own, SourceText& other) {
  if (own.empty()) own = std::move(other);
}

/// A text that the author wrote as empty overrides the game's.
void take_if_absent(SourceText& own, SourceText& other) {
  if (own.source == nullptr) take_if_empty(own, other);
}

/// What a game that is an exercise in its own right gives to one that names it.
void take_question(Item& item, Item& game) {
  for (const auto field : {&Item::fen, &Item::moves, &Item::given}) take_if_empty(item.*field, game.*field);
  if (item.question.goal.empty()) item.question.goal = std::move(game.question.goal);
  take_if_empty(item.question.solution, game.question.solution);
  take_if_absent(item.caption, game.caption);
  take_if_absent(item.question.hint, game.question.hint);
  take_if_absent(item.question.answer, game.question.answer);
  if (item.marks.empty()) item.marks = std::move(game.marks);
  if (item.question.answer_marks.empty()) item.question.answer_marks = std::move(game.question.answer_marks);
}

}  // namespace

/// The moves of PGN, EPD and Lichess files are in English unless the record says otherwise, whatever
/// those of the document are.
Item item_of_record(const Record& record, const ItemDefaults& defaults, Diagnostics& diagnostics) {
  Item item = read_item(record.keys, record.kind, defaults, diagnostics).item;
  if (!record.has("input-language")) item.move_language = Language::English;
  item.file_letters = record.file_letters;
  return item;
}

std::vector<Item> read_records(InputFile file, RecordFormat format, FileAccess& files,
                               Diagnostics& diagnostics, const ItemDefaults& defaults) {
  RecordStream stream(TextLines(std::move(file), files.encoding), format, defaults.record_languages());
  std::vector<Item> items;
  while (stream.next(diagnostics) && stream.fits_in_memory(diagnostics)) {
    Diagnostics found;
    const Record record = stream.parse(*files.keep(stream.source()), found);
    items.push_back(item_of_record(record, defaults, found));
    diagnostics.append(found, items.back().id);
  }
  return items;
}

void PgnLibrary::fill(Item& item, const SourceText& name, int number, Diagnostics& diagnostics,
                      RecordLanguages languages) {
  languages.authors = item.move_language;
  const bool was_damaged = std::exchange(item.damaged, true);
  const auto path = files_.resolve(name, diagnostics);
  if (!path) return;
  const auto wanted = static_cast<std::size_t>(number);
  std::shared_ptr<RecordStream>& stream = open_[{*path, item.move_language}];
  if (!stream || stream->count() > wanted)
    stream = std::make_shared<RecordStream>(TextLines({files_.world(), *path}, files_.encoding),
                                            RecordFormat::Pgn, languages);
  Diagnostics on_the_way;
  while (stream->count() < wanted && stream->next(on_the_way)) {
  }
  for (const Diagnostic& diagnostic : on_the_way.all()) {
    if (diagnostic.code == Code::Encoding) diagnostics.add(diagnostic);
  }
  if (stream->count() < wanted) {
    if (on_the_way.has_errors()) {
      const Diagnostic& cause = on_the_way.all().back();
      diagnostics.error(cause.code, name.span(), cause.message, cause.help);
    } else {
      diagnostics.error(Code::BadValue, name.span(),
                        fmt::format("{} has {}, so there is no game {}", in_quotes(name.value),
                                    counted(stream->count(), "game"), number),
                        "game-number counts the games of the file from 1");
    }
    stream.reset();
    return;
  }

  const Source& source = *files_.keep(stream->source());
  Diagnostics found;
  Item game = item_of_record(stream->parse(source, found, &item), {}, found);
  diagnostics.append(found);
  item.damaged = was_damaged || game.damaged;
  if (game.move_language == Language::English) {
    item.english_game = &source;
  } else if (item.question.solution.empty() && item.given.empty() && item.question.choices.empty()) {
    item.move_language = game.move_language;
  }
  const bool asks = item.kind == ItemKind::Exercise || item.kind == ItemKind::Example;
  if (asks && item.after.empty() && !is_played_through(game.kind)) {
    take_question(item, game);
  } else {
    item.fen = fen_tag_of(source).empty() ? std::move(game.fen) : fen_tag_of(source);
    item.moves = origin_of_game(source.text()) == GameOrigin::Caxton
                     ? movetext_of(source)
                     : with_comments_escaped(movetext_of(source));
  }
  if (is_played_through(item.kind)) {
    if (!item.place.empty()) game.facts.erase(GameFact::Event);
    item.facts.merge(game.facts);
  }
  if (!item.source.empty() && !is_played_through(item.kind)) return;
  for (const auto field : {&Item::players, &Item::place, &Item::year})
    take_if_absent(item.*field, game.*field);
}

}  // namespace caxton
