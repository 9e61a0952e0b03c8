#include "screen/block_markup.hpp"

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "screen/markup.hpp"

namespace caxton {
namespace {

bool starts_chapter(const BlockNode& block) {
  return std::visit(
      Overloaded{[](const HeadingNode& heading) { return heading.level <= HeadingLevel::Chapter; },
                 [](const OneOf<GameNode, MovieNode, ContentsNode, IndexNode> auto& node) {
                   return node.heading.level <= HeadingLevel::Chapter;
                 },
                 [](const KeyNode&) { return true; },
                 [](const OneOf<ProseNode, BoxNode, QuoteNode, CodeNode, ListNode, TableNode, ImageNode,
                                FigureGroup, ExerciseGroup, BlankBoardsNode, ScoreSheetNode, PageBreak,
                                BlankPage, MainMatter> auto&) { return false; }},
      block);
}

std::string plain_paragraph(std::string_view style_class, std::string_view text) {
  return block_element("p", style_class, xml_escaped(text));
}

/// They are shown only in print.
std::string lines_markup(const AnswerLines& lines) {
  if (lines.count == 0) return {};
  std::string all;
  for (const std::string& box : lines.boxes) all += element("span", "", "☐ " + xml_escaped(box));
  for (int line = 0; line < lines.count && lines.boxes.empty(); ++line) {
    const bool is_numbered = lines.kind == AnswerLines::Kind::Moves;
    all += element("p", "", is_numbered ? std::to_string(lines.first_number + line) + "." : "");
  }
  return block_element("div", "lines", all);
}

/// A replay and the text that it follows, which stand side by side where there is room.
std::string with_replay(const std::string& replay, const std::string& text) {
  return replay.empty() ? text : block_element("div", "played", replay + element("div", "", text));
}

/// Where an answer leads back to. Kindle shows two places that link to each other as a footnote, so it is not
/// the exercise's own anchor.
std::string board_anchor(const std::string& exercise) { return exercise + "-board"; }

}  // namespace

std::string img_element(const std::string& address, const std::string& alt_text,
                        const std::string& attributes) {
  return "<img" + attribute("src", address) + " alt=\"" + xml_escaped(alt_text) + '"' + attributes + "/>";
}

double width_share_of(const Diagram& diagram) { return (diagram.crop.files() + 1) / 9.0; }

std::string width_attribute_of(const Diagram& diagram) {
  const int percent = static_cast<int>(100 * width_share_of(diagram));
  return attribute("style", percent < 100 ? fmt::format("width:{}%", percent) : "");
}

std::vector<std::span<const BlockNode>> chapters_of(std::span<const BlockNode> blocks) {
  std::vector<std::span<const BlockNode>> chapters;
  std::size_t first = 0;
  for (std::size_t end = 1; end <= blocks.size(); ++end) {
    if (end < blocks.size() && !starts_chapter(blocks[end]) &&
        !std::holds_alternative<KeyNode>(blocks[end - 1]))
      continue;
    chapters.push_back(blocks.subspan(first, end - first));
    first = end;
  }
  return chapters;
}

// The markup is gathered statement by statement, since the operands of + may be worked out in any order.

std::string BlockMarkup::title(const TitleNode& title) {
  std::string head = picture(title.logo, "logo");
  head += block_element("h1", "title", text_.words(title.title));
  head += text_.paragraph(title.subtitle, "subtitle");
  head += plain_paragraph("byline", title.byline);
  head += text_.paragraph(title.date, "byline");
  head += text_.paragraph(title.publisher, "byline");
  head += fields_markup(title.fields);
  std::string all = medium_ == Medium::Web ? picture(title.cover, "cover") : "";
  all += block_element("header", "", head);
  all += block_element("div", "imprint", text_.paragraphs(title.copyright));
  all += block_element("div", "dedication", text_.paragraphs(title.dedication));
  return all + block_element("div", "intro", text_.paragraphs(title.intro));
}

std::string BlockMarkup::chapter(std::span<const BlockNode> blocks) {
  std::string all;
  for (const BlockNode& block : blocks) all += std::visit([&](const auto& node) { return of(node); }, block);
  return all + text_.take_footnotes();
}

std::string BlockMarkup::of(const BoxNode& box) {
  return block_element("div", "box", text_.paragraphs(box.paragraphs));
}

std::string BlockMarkup::of(const QuoteNode& quote) {
  std::string inside = text_.paragraphs(quote.paragraphs);
  inside += text_.paragraph(quote.source.text, "source right");
  return block_element("blockquote", "", inside);
}

std::string BlockMarkup::of(const CodeNode& code) {
  return block_element("pre", "", element("code", "", xml_escaped(code.text)));
}

std::string BlockMarkup::picture(const ImageNode& image, std::string_view style_class) {
  if (!image.file.bytes) return {};
  std::string width;
  if (image.width)
    width = image.width->share > 0 ? fmt::format("width:{:.0f}%", 100 * image.width->share)
                                   : fmt::format("width:{:.0f}pt", image.width->length);
  return illustrator_.image(image.file, text_.alt_text(image),
                            attribute("class", style_class) + attribute("style", width));
}

std::string BlockMarkup::of(const ImageNode& image) {
  std::string inside = picture(image, "");
  if (!inside.empty() && image.alt_text.empty()) describes_all_images_ = false;
  inside += block_element("figcaption", "caption", text_.labelled(image.label, image.caption));
  return block_element("figure", "image", inside, text_.id(image.anchor));
}

std::string BlockMarkup::of(const DiagramNode& board) {
  return (board.diagram ? illustrator_.board(*board.diagram, board.alt_text) : "") +
         plain_paragraph("stamp", board.stamp);
}

std::string BlockMarkup::captions(std::span<const Text> paragraphs) {
  std::string all;
  for (const Text& text : paragraphs) all += text_.paragraph(text, "caption");
  return all;
}

std::string BlockMarkup::of(const FigureNode& figure) {
  std::string words = plain_paragraph("number", figure.label);
  words += text_.paragraph(figure.title, "caption name");
  words += text_.paragraph(figure.given, "caption");
  words += plain_paragraph("stipulation", figure.goal);
  words += text_.paragraph(figure.moves, "caption");
  words += captions(figure.caption);
  words += text_.paragraph(figure.source, "source");
  return element("figure", text_.id(figure.anchor),
                 of(figure.board) + block_element("figcaption", "", words)) +
         '\n';
}

std::string BlockMarkup::of(const FigureGroup& group) {
  std::string all;
  for (const FigureNode& figure : group.figures) all += of(figure);
  return block_element("div", "figures", all);
}

std::string BlockMarkup::of(std::span<const ChoiceNode> choices) {
  std::string all;
  for (const ChoiceNode& choice : choices)
    all += element("li", "", element("b", "", xml_escaped(choice.label)) + " " + text_.words(choice.text));
  return block_element("ol", "choices", all);
}

std::string BlockMarkup::of(const AnswerNode& answer) {
  std::string all = text_.paragraph(answer.text, "key");
  all += text_.paragraph(answer.source, "source");
  return answer.board ? all + of(*answer.board) : all;
}

/// The number and the stars share a paragraph, and so do the words of a question. Any other part is a block.
std::string BlockMarkup::of(const ExerciseLine& line, const ExerciseNode& exercise) {
  const std::size_t index = line.question.value_or(0);
  const QuestionNode& question = exercise.questions[index];
  std::string head;
  Text asked;
  for (const ExercisePart part : line.parts) {
    switch (part) {
      case ExercisePart::Number: head += xml_escaped(exercise.number); break;
      case ExercisePart::Stars:
        head += " " + element("span", attribute("class", "stars"), exercise.stars);
        break;
      case ExercisePart::Label: asked.push_back({question.label + " ", in_bold}); break;
      case ExercisePart::Stipulation:
        std::ranges::copy(question.stipulation, std::back_inserter(asked));
        break;
      case ExercisePart::Worth: asked.push_back({" (" + question.points + ")"}); break;
      case ExercisePart::Board: {
        const std::string board = block_element("figure", "", of(exercise.board));
        return medium_ == Medium::Web ? board
                                      : element("div", text_.id(board_anchor(exercise.anchor)), board);
      }
      case ExercisePart::PieceCount: return plain_paragraph("caption centre", exercise.piece_count);
      case ExercisePart::Composer: return text_.paragraph(exercise.composer, "caption name");
      case ExercisePart::Title: return text_.paragraph(exercise.title, "caption name");
      case ExercisePart::Given:
        return text_.paragraph(line.question ? question.given : exercise.given, "caption");
      case ExercisePart::Caption: return captions(exercise.caption);
      case ExercisePart::Source: return text_.paragraph(exercise.source, "source");
      case ExercisePart::Choices: return of(question.choices);
      case ExercisePart::Hint: return text_.paragraph(question.hint, "caption hint");
      case ExercisePart::Answer:
        return element("details", "",
                       element("summary", "", xml_escaped(screen_word("answer", language_))) +
                           of(exercise.answers[index]));
    }
  }
  return head.empty() ? text_.paragraph(asked, question.in_own_words ? "caption asked" : "stipulation asked")
                      : block_element("p", "number", with_id(head, exercise.anchor));
}

std::string BlockMarkup::of(const ExerciseNode& exercise) {
  std::string all;
  std::vector<std::string> questions(exercise.questions.size());
  for (const ExerciseLine& line : exercise.order)
    (line.question ? questions[*line.question] : all) += of(line, exercise);
  for (std::size_t index = 0; index < questions.size(); ++index) {
    const std::string lines = medium_ == Medium::Web ? lines_markup(exercise.questions[index].lines) : "";
    all += element("div", attribute("class", "question"), questions[index] + lines);
  }
  all += block_element("p", "jump", text_.named_link(exercise.answer_anchor));
  return block_element("section", "exercise", all,
                       text_.id(exercise.anchor) +
                           attribute("aria-label", screen_word("exercise", language_, exercise.number)) +
                           illustrator_.exercise_attributes(exercise));
}

std::string BlockMarkup::of(const ExerciseGroup& group) {
  std::string exercises;
  for (const ExerciseNode& exercise : group.exercises) exercises += of(exercise);
  std::string all = block_element("div", "exercises", exercises);
  if (!group.scoring) return all;
  std::string bands =
      element("b", "", xml_escaped(group.scoring->label)) +
      fmt::format(R"( <span class="earned" data-total="{0}">……</span> / {0})", group.scoring->total);
  for (const ScoringNode::Band& band : group.scoring->bands)
    bands += "<br/>" + element("b", "", xml_escaped(band.range)) + " " + text_.words(band.label);
  return all + block_element("p", "box centre", bands);
}

std::string BlockMarkup::of(const Players& players) {
  return plain_paragraph("name centre", players.pairing()) +
         text_.paragraph(players.occasion, "occasion centre") + plain_paragraph("centre", players.opening) +
         plain_paragraph("centre", players.annotator);
}

std::string BlockMarkup::of(const MainLine& line) { return text_.paragraph(line.text, "line"); }

std::string BlockMarkup::of(const MoveTable& table) {
  std::string rows;
  for (const MoveTable::Row& row : table.rows) {
    const std::string& white = row.moves[Colour::White];
    const auto cell = [&](Colour side) { return step_markup(row.steps[side], xml_escaped(row.moves[side])); };
    rows += element("tr", "",
                    element("th", attribute("scope", "row"), std::to_string(row.number)) +
                        element("td", "", white.empty() ? "…" : cell(Colour::White)) +
                        element("td", "", cell(Colour::Black)));
  }
  return block_element("table", "moves", element("tbody", "", rows));
}

std::string BlockMarkup::of(const GameResult& result) { return plain_paragraph("name centre", result.text); }

std::string BlockMarkup::of(const GameNode& game) {
  std::string all = text_.heading(game.heading);
  all += of(game.players);
  all += text_.paragraphs(game.caption);
  const std::string replay = game.replay ? illustrator_.replay(*game.replay) : "";
  std::string parts;
  for (const GamePart& part : game.parts)
    parts += std::visit([&](const auto& node) { return of(node); }, part);
  all += with_replay(replay, parts);
  return element("div", attribute("class", "game") + text_.id(game.anchor), all) + '\n';
}

std::string BlockMarkup::of(const MovieNode& movie) {
  std::string all = text_.heading(movie.heading);
  all += text_.paragraphs(movie.caption);
  if (movie.players) all += of(*movie.players);
  const std::string replay = movie.replay ? illustrator_.replay(*movie.replay) : "";
  return all + with_replay(replay, of(FigureGroup{movie.frames}));
}

std::string BlockMarkup::of(const KeyNode& key) {
  std::string all = text_.heading(key.heading) + plain_paragraph("subtitle", key.subtitle);
  for (const KeyNode::Section& section : key.sections) {
    for (const HeadingNode& heading : section.headings) all += text_.heading(heading);
    for (const AnswerNode& answer : section.answers) {
      std::string inside = block_element(
          "p", "key-number",
          with_id(xml_escaped(screen_word("answer-to", language_, answer.number)), answer.anchor));
      inside += of(answer);
      const std::string& exercise = answer.exercise_anchor;
      inside += block_element(
          "p", "jump",
          text_.named_link(exercise, medium_ == Medium::Web ? exercise : board_anchor(exercise)));
      all += block_element("div", "answer", inside, text_.id(answer.anchor));
    }
  }
  return all;
}

std::string BlockMarkup::of(const ContentsNode& contents) {
  return text_.heading(contents.heading) + block_element("nav", "", text_.contents());
}

std::string BlockMarkup::of(const IndexNode& index) {
  std::string all = text_.heading(index.heading);
  for (const IndexNode::Section& section : index.sections) {
    std::string entries;
    for (const IndexNode::Entry& entry : section.entries) {
      std::string places;
      for (const std::string& anchor : entry.anchors) {
        if (const std::string place = text_.named_link(anchor); !place.empty())
          places += (places.empty() ? ": " : ", ") + place;
      }
      entries += block_element("li", "", xml_escaped(entry.name) + places);
    }
    all += text_.heading(section.heading) + block_element("ul", "index", entries);
  }
  return all;
}

std::string BlockMarkup::of(const BlankBoardsNode& blanks) {
  std::string all;
  for (const DiagramNode& board : blanks.boards) all += block_element("figure", "", of(board));
  return block_element("div", "figures", all);
}

std::string BlockMarkup::of(const ScoreSheetNode& sheet) {
  std::string head = element("td", "", "");
  for (const Colour side : both_colours)
    head += element("th", attribute("scope", "col"), xml_escaped(sheet.sides[side]));
  std::string rows;
  for (int move = 1; move <= sheet.moves; ++move)
    rows += fmt::format("<tr><th scope=\"row\">{}</th><td></td><td></td></tr>", move);
  return fields_markup({sheet.fields}) +
         block_element("table", "score-sheet",
                       element("thead", "", element("tr", "", head)) + element("tbody", "", rows));
}

}  // namespace caxton
