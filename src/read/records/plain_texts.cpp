#include "read/records/plain_texts.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "document/item.hpp"

namespace caxton {
namespace {

/// Quotation marks and dashes are still set as a printer would. One star alone is no emphasis.
bool may_be_markup(std::string_view text) {
  return text.find_first_of("\\`@{") != std::string_view::npos || std::ranges::count(text, '*') > 1;
}

std::string escaped(std::string_view text, std::string_view signs) {
  std::string typed;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_address = text[at] == '@' && at > 0 && is_alphanumeric(text[at - 1]);
    const bool is_folder = text[at] == '\\' && (at + 1 == text.size() || is_alphanumeric(text[at + 1]));
    if (signs.find(text[at]) != std::string_view::npos && !is_address && !is_folder) typed += '\\';
    typed += text[at];
  }
  return typed;
}

}  // namespace

std::string with_markup_escaped(std::string_view text) { return escaped(text, "\\*`@{"); }

SourceText with_comments_escaped(SourceText moves) {
  const std::string_view text = moves.value;
  std::string typed;
  std::size_t done = 0;
  for (std::size_t open = text.find_first_of("{;"); open != std::string_view::npos;
       open = text.find_first_of("{;", done)) {
    const std::size_t close = std::min(text.find(text[open] == '{' ? '}' : '\n', open), text.size());
    const std::string_view comment = TextRange{open + 1, close}.of(text);
    typed += TextRange{done, open + 1}.of(text);
    typed += may_be_markup(comment) && comment.find("[%markup") == std::string_view::npos
                 ? escaped(comment, "\\*`@")
                 : comment;
    done = close;
  }
  moves.value = typed.append(text.substr(done));
  return moves;
}

void escape_texts(Record& record) {
  if (record.own_keys.contains("kind")) return;
  Item& item = record.item;
  const auto is_foreign = [&](std::string_view key) { return !record.own_keys.contains(key); };
  for (const ItemKey& key : item_keys()) {
    SourceText* text = key.prose != nullptr && key.kinds.has(item.kind()) ? key.prose(item) : nullptr;
    if (text == nullptr || text->empty() || !is_foreign(key.about.name)) continue;
    text->value = trimmed(text->value).empty() ? "" : with_markup_escaped(text->value);
    for (const std::string& move : record.quoted_moves)
      text->value = replace_all(std::move(text->value), with_markup_escaped(move), move);
  }
  if (is_foreign("moves")) item.moves = with_comments_escaped(std::move(item.moves));
  if (is_played_through(item.kind())) return;
  Question& question = record.asked();
  if (is_foreign("solution")) question.solution = with_comments_escaped(std::move(question.solution));
  if (!is_foreign("choices")) return;
  for (SourceText& choice : question.choices) {
    std::string& words = choice.value;
    words = std::ranges::count(words, '*') == 1 ? escaped(words, "\\`@{") : with_markup_escaped(words);
  }
}

}  // namespace caxton
