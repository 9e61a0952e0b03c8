#include "formats/source_file.hpp"

#include <utility>

#include "base/limits.hpp"

namespace caxton {

EncodingHint with_stated_language(EncodingHint hint, std::string_view yaml) {
  constexpr std::size_t looked_at = 40;
  for (const std::string_view key : {"language", "Language", "LANGUAGE"}) {
    for (std::size_t at = yaml.find(key); at != std::string_view::npos; at = yaml.find(key, at + 1)) {
      const std::string_view rest = yaml.substr(at + key.size(), looked_at);
      const std::size_t colon = rest.find_first_not_of("\"' ");
      if (colon == std::string_view::npos || rest[colon] != ':') continue;
      const std::vector<std::string_view> words = split_words(rest.substr(colon + 1), "\"',}");
      const auto language = words.empty() ? std::nullopt : find_keyword(language_words, words.front());
      if (language) hint.of_language = code_page_of(*language);
      if (language && locale_of(*language).alphabet == Alphabet::Cyrillic) return hint;
    }
  }
  return hint;
}

Result<Source, Fault> read_source(InputFile file, const std::string& name, EncodingHint hint,
                                  Diagnostics& diagnostics) {
  std::string bytes = file.read_up_to(limits::yaml_bytes);
  if (const auto& fault = file.fault()) return *fault;
  if (bytes.size() > limits::yaml_bytes)
    return Fault{Code::Limit, {}, "a YAML file may have at most 64 MB", "split it into smaller files"};
  TextDecoder decoder(with_stated_language(hint, bytes));
  std::string text = decoder.decode(std::exchange(bytes, {}));
  decoder.report(name, diagnostics);
  return Source(name, std::move(text));
}

}  // namespace caxton
