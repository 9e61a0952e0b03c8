/// What helps a reader who has no page numbers to go by: the names of places, and the depths of headings.
#pragma once

#include <functional>

#include "content/content.hpp"

namespace caxton {

/// From the locale's `[screen]`, with `number` in place of `{n}`.
[[nodiscard]] std::string screen_word(std::string_view key, Language language,
                                      const std::string& number = {});

/// What an output prints for a `{page}`.
using PageText = std::function<std::string(const Inline& reference)>;
/// For where no page is known.
[[nodiscard]] std::string page_left_out(const Inline& reference);

/// Without emphasis and notes, on one line.
[[nodiscard]] std::string words_in(const Text& text, const PageText& page = page_left_out);

/// "The Pin"
[[nodiscard]] std::string name_of(const HeadingNode& heading, const PageText& page);

/// Empty if the author gave neither an `alt` nor a caption.
[[nodiscard]] std::string alt_text_of(const ImageNode& image, const PageText& page);

/// The document's title, or else its first heading, or else a stock word.
[[nodiscard]] std::string title_of(const Content& content);

struct NamedAnchor {
  std::string anchor;
  std::string name;  ///< "Exercise 3"
};

/// Every place in the block to which a link can lead.
[[nodiscard]] std::vector<NamedAnchor> anchors_in(std::span<const BlockNode> blocks, Language language,
                                                  const PageText& page);

/// The names of all those in a file, by anchor.
[[nodiscard]] std::map<std::string, std::string> anchor_names(const Content& content, const PageText& page);

/// Numbers the depths of headings so that none is skipped, which screen readers rely on.
class HeadingDepths {
 public:
  explicit HeadingDepths(const Content& content)
      : top_(content.title && !content.title->title.empty() ? 1 : 0) {}

  /// The depth of the next heading, from 1.
  [[nodiscard]] int next(HeadingLevel level);

 private:
  int top_;
  std::vector<HeadingLevel> open_;
};

}  // namespace caxton
