/// The blocks of the content tree as markup, for a web page or an e-book.
#pragma once

#include "screen/markup.hpp"
#include "screen/text_markup.hpp"

namespace caxton {

/// What a web page and an e-book each do in their own way.
class Illustrator {
 public:
  Illustrator() = default;
  Illustrator(const Illustrator&) = delete;
  Illustrator& operator=(const Illustrator&) = delete;
  virtual ~Illustrator() = default;

  virtual std::string board(const Diagram& diagram, const std::string& alt_text) = 0;
  /// An element that has these `attributes` too. Empty if the file cannot be read, which is reported.
  virtual std::string image(const ImageFile& file, const std::string& alt_text,
                            const std::string& attributes) = 0;
  /// The attributes by which a script finds the exercise's tasks.
  virtual std::string exercise_attributes(const ExerciseNode& /*exercise*/) { return {}; }
  virtual std::string replay(const Replay& /*replay*/) { return {}; }
};

[[nodiscard]] std::string img_element(const std::string& address, const std::string& alt_text,
                                      const std::string& attributes);
/// The share of a whole board's width that the diagram takes, with a square's width for the frame.
[[nodiscard]] double width_share_of(const Diagram& diagram);
/// The same as a `style` attribute. Nothing for a board that has all its files.
[[nodiscard]] std::string width_attribute_of(const Diagram& diagram);

class BlockMarkup {
 public:
  BlockMarkup(const Content& content, Medium medium, TextMarkup& text, Illustrator& illustrator)
      : language_(content.metadata.language), medium_(medium), text_(text), illustrator_(illustrator) {}

  [[nodiscard]] std::string title(const TitleNode& title);
  /// With the footnotes that they call.
  [[nodiscard]] std::string chapter(std::span<const BlockNode> blocks);
  /// Whether each image so far has alternative text, or is an ornament.
  [[nodiscard]] bool describes_all_images() const { return describes_all_images_; }

 private:
  std::string of(const HeadingNode& heading) { return text_.heading(heading); }
  std::string of(const ProseNode& prose) { return text_.paragraphs(prose.paragraphs); }
  std::string of(const ListNode& list) { return text_.list(nested(list)); }
  std::string of(const TableNode& table) { return text_.table(table); }
  std::string of(const BoxNode& box);
  std::string of(const QuoteNode& quote);
  static std::string of(const CodeNode& code);
  std::string of(const ImageNode& image);
  std::string of(const DiagramNode& board);
  std::string of(const FigureNode& figure);
  std::string of(const FigureGroup& group);
  std::string of(std::span<const ChoiceNode> choices);
  std::string of(const AnswerNode& answer);
  std::string of(const ExerciseLine& line, const ExerciseNode& exercise);
  std::string of(const ExerciseNode& exercise);
  std::string of(const ExerciseGroup& group);
  std::string of(const Players& players);
  std::string of(const MainLine& line);
  static std::string of(const MoveTable& table);
  static std::string of(const GameResult& result);
  std::string of(const GameNode& game);
  std::string of(const MovieNode& movie);
  std::string of(const KeyNode& key);
  std::string of(const ContentsNode& contents);
  std::string of(const IndexNode& index);
  std::string of(const BlankBoardsNode& blanks);
  static std::string of(const ScoreSheetNode& sheet);
  static std::string of(PageBreak /*break*/) { return "<div class=\"page-break\"></div>\n"; }
  static std::string of(BlankPage /*page*/) { return {}; }
  static std::string of(MainMatter /*start*/) { return {}; }
  std::string picture(const ImageNode& image, std::string_view style_class);
  /// In an e-book, the id of an exercise or an answer is on its number, which holds no link. Pandoc would
  /// drop that of a paragraph.
  std::string with_id(const std::string& number, const std::string& anchor) {
    return medium_ == Medium::Ebook ? element("span", text_.id(anchor), number) : number;
  }
  std::string captions(std::span<const Text> paragraphs);

  Language language_;
  Medium medium_;
  TextMarkup& text_;
  Illustrator& illustrator_;
  bool describes_all_images_ = true;
};

/// The blocks, parted before each part and chapter, and before and after each key.
[[nodiscard]] std::vector<std::span<const BlockNode>> chapters_of(std::span<const BlockNode> blocks);

}  // namespace caxton
