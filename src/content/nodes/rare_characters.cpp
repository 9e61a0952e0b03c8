#include "base/unicode.hpp"
#include "content/nodes/publication.hpp"
#include "document/template.hpp"

namespace caxton {
namespace {

class RareCharacters {
 public:
  explicit RareCharacters(const Document& document) {
    add_all({&document.title, &document.subtitle, &document.author, &document.date, &document.intro,
             &document.footer, &document.copyright, &document.dedication, &document.publisher});
    for (const SourceText& field : document.fields) add(field.value);
    for (const ScoringBand& band : document.scoring) add(band.label.value);
    for (const auto& phrase : document.style->phrases) add(phrase.second);
    for (const Block& block : document.blocks) {
      for (const SourceText* text : texts_of(block)) add(text->value);
      if (const auto* text = std::get_if<TextBlock>(&block)) add(text->running_title.value);
    }
    for (const Item& item : document.items) add_item(item);
  }

  std::set<char32_t> found;

 private:
  void add_item(const Item& item) {
    add_all({&item.title, &item.caption, &item.after_caption, &item.question().text, &item.question().hint,
             &item.question().answer, &item.source, &item.players, &item.place, &item.year, &item.label});
    for (const auto& fact : item.facts) add(fact.second.value);
    add_score(item.given.value);
    add_score(item.question().solution.value);
    if (is_played_through(item.kind())) add_score(item.moves.value);
    for (const Frame& frame : item.movie().frames) add_all({&frame.moves, &frame.caption});
    for (const auto* marks : {&item.marks, &item.question().answer_marks}) {
      for (const WrittenMark& mark : *marks) add(mark.text().value);
    }
    for (const auto* texts : {&item.question().choices, &item.themes}) {
      for (const SourceText& text : *texts) add(text.value);
    }
  }

  /// The `[%…]` commands in a score's remarks are not printed.
  void add_score(std::string_view score) {
    for (std::size_t at = 0; at < score.size();) {
      const std::size_t command = std::min(score.find("[%", at), score.size());
      add(score.substr(at, command - at));
      at = score.find_first_of("]}", command);
    }
  }

  void add_all(std::initializer_list<const SourceText*> texts) {
    for (const SourceText* text : texts) add(text->value);
  }

  void add(std::string_view text) {
    // A line separator, ChessBase's sign for a diagram and Unicode's for compensation are never drawn.
    constexpr std::u32string_view not_drawn = U"\u2028\uE005\u2BF9";
    for (std::size_t at = 0; at < text.size();) {
      const char32_t character = next_character(text, at);
      if (character > 0xFF && not_drawn.find(character) == std::u32string_view::npos) found.insert(character);
    }
  }
};

}  // namespace

std::set<char32_t> rare_characters(const Document& document) { return RareCharacters(document).found; }

}  // namespace caxton
