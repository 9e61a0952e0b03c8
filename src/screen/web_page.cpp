#include "screen/web_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/embedded.hpp"
#include "base/strings.hpp"
#include "diagram/geometry.hpp"
#include "locale/locale.hpp"
#include "render/numbers.hpp"
#include "render/packing.hpp"
#include "render/svg/svg_elements.hpp"
#include "screen/block_markup.hpp"
#include "screen/markup.hpp"
#include "screen/play_data.hpp"
#include "screen/screen_image.hpp"
#include "screen/style_sheet.hpp"

namespace caxton {
namespace {

/// It decides only how fine the lines of a board may be.
constexpr Points web_board_width = 240;

/// Draws boards as inline SVG, and gathers the data for the script.
class WebIllustrator : public Illustrator {
 public:
  WebIllustrator(World& world, const Content& content, const Template& style, Diagnostics& diagnostics)
      : world_(world),
        style_(style),
        language_(content.metadata.language),
        diagnostics_(diagnostics),
        painter_(world, style.board, style.notation, diagnostics) {
    for (const BlockNode& block : content.blocks) {
      if (const auto* image = std::get_if<ImageNode>(&block)) ++images_[image->file.bytes.get()].uses;
    }
    if (!content.title) return;
    for (const ImageNode* image : {&content.title->logo, &content.title->cover})
      ++images_[image->file.bytes.get()].uses;
  }

  /// The pieces are a group of their own, which the script draws again after a move.
  std::string board(const Diagram& diagram, const std::string& alt_text) override {
    const Group& drawing = drawings_.emplace_back(painter_.paint(diagram, web_board_width).drawing);
    const std::vector<DisplayItem>& items = *std::get<Group>(drawing.items->front()).items;
    const PieceSymbols pieces = painter_.piece_symbols(diagram);
    const auto is_piece = [&](const DisplayItem& item) {
      const auto* stamp = std::get_if<Stamp>(&item);
      return stamp != nullptr && std::ranges::any_of(all_roles, [&](Role role) {
               return pieces.symbols[Colour::White][role] == stamp->symbol ||
                      pieces.symbols[Colour::Black][role] == stamp->symbol;
             });
    };
    const auto first = std::ranges::find_if(items, is_piece);
    const auto end = std::find_if_not(first, items.end(), is_piece);
    std::string inside;
    svg_.add({items.begin(), first}, inside);
    inside += "<g class=\"men\">";
    svg_.add({first, end}, inside);
    inside += "</g>";
    svg_.add({end, items.end()}, inside);
    const Rect whole = BoardGeometry(diagram, style_.board).whole;
    const std::string attributes =
        attribute("viewBox", numbers_text<0>({whole.left, whole.top, whole.width(), whole.height()})) +
        attribute("role", "img") + attribute("aria-label", alt_text);

    return block_element("div", "board", element("svg", attributes, inside), width_attribute_of(diagram));
  }

  /// An `img` must hold its own file, so one that stands several times is shown through SVG.
  std::string image(const ImageFile& file, const std::string& alt_text,
                    const std::string& attributes) override {
    auto& [uses, is_read, bitmap] = images_[file.bytes.get()];
    if (auto read = std::exchange(is_read, true) ? std::nullopt : screen_image(world_, file, diagnostics_))
      bitmap = std::make_shared<const Bitmap>(std::move(*read));
    if (!bitmap) return {};
    if (uses == 1) return img_element(data_address(*bitmap), alt_text, attributes);
    const Rect area{0, 0, 1.0 * bitmap->width, 1.0 * bitmap->height};
    std::string inside;
    svg_.add(std::array<DisplayItem, 1>{Raster{bitmap, area}}, inside);
    const std::string name =
        alt_text.empty() ? attribute("aria-hidden", "true") : attribute("aria-label", alt_text);
    return element("svg",
                   fmt::format(R"( role="img" width="{0}" height="{1}" viewBox="0 0 {0} {1}")", bitmap->width,
                               bitmap->height) +
                       name + attributes,
                   inside);
  }

  std::string exercise_attributes(const ExerciseNode& exercise) override {
    if (exercise.answers.empty()) return {};
    const std::optional<Diagram>& diagram = exercise.board.diagram;
    nlohmann::json data{{"number", exercise.number}, {"tasks", nlohmann::json::array()}};
    for (const QuestionNode& question : exercise.questions) {
      data["tasks"].push_back(question.task ? task_data(*question.task, diagram ? diagram->board : Board{})
                                            : nlohmann::json());
      if (!question.task) continue;
      data["tasks"].back()["id"] = task_id(exercise, question);
      data["tasks"].back()["label"] = question.label;
      if (diagram && question.task->kind < Task::Kind::Choice) data["board"] = board_data(*diagram);
    }
    exercises_.push_back(std::move(data));
    return attribute("data-exercise", std::to_string(exercises_.size() - 1));
  }

  std::string replay(const Replay& replay) override {
    replays_.push_back(replay_data(replay));
    replays_.back()["board"] = board_data(replay.start);
    return block_element("figure", "replay", board(replay.start, describe(replay.start, language_)),
                         " hidden=\"\"" + attribute("data-replay", std::to_string(replays_.size() - 1)));
  }

  [[nodiscard]] std::string symbols() const {
    return block_element("svg", "symbols", element("defs", "", svg_.definitions()),
                         attribute("aria-hidden", "true"));
  }

  /// Nothing if there is nothing to play.
  [[nodiscard]] std::string scripts(const std::string& title) const {
    if (exercises_.empty() && replays_.empty()) return {};
    const auto as_text = [](const nlohmann::json& data) {
      return data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    };
    const nlohmann::json page{{"id", fmt::format("caxton-{:08x}", crc_of(title))},
                              {"words", script_words(language_, style_)},
                              {"exercises", exercises_},
                              {"replays", replays_}};
    std::string script = "\"use strict\";\n";
    for (const char* file : {"board", "score", "question", "choices", "squares", "moves", "replay", "page"})
      script += embedded_text(fmt::format("web/{}.js", file)).value_or("");
    // With no "<" in it, no text can end the element.
    return element("script", R"( type="application/json" id="play")",
                   replace_all(as_text(page), "<", "\\u003c")) +
           element("script", "", script);
  }

 private:
  /// It follows from what is asked, so a score outlasts changes to the rest of the document.
  std::string task_id(const ExerciseNode& exercise, const QuestionNode& question) {
    const std::optional<Diagram>& diagram = exercise.board.diagram;
    std::string asked = diagram ? changes_between({}, diagram->board) : "";
    // The words do not always name the side or the square that is meant.
    for (const Task::Field& field : question.task->fields) asked += std::to_string(field.right) + ",";
    for (const Square square : question.task->squares) asked += name_of(square);
    if (const auto& turns = question.task->turns; !turns.empty())
      asked += changes_between({}, turns.front().board) + (turns.front().mover == Colour::Black ? "b" : "w");
    for (const Text* text : {&exercise.given, &question.given, &question.stipulation})
      asked += words_in(*text, page_left_out);
    for (const ChoiceNode& choice : question.choices) asked += words_in(choice.text, page_left_out);
    return fmt::format("{:08x}-{}", crc_of(asked), ++times_asked_[asked]);
  }

  nlohmann::json board_data(const Diagram& diagram) {
    const BoardGeometry geometry(diagram, style_.board);
    std::map<std::pair<double, double>, Square> in_rows;
    for (const Square square : diagram.crop.squares())
      in_rows[{geometry.corner(square).y, geometry.corner(square).x}] = square;
    std::string squares;
    for (const auto& each : in_rows) squares += name_of(each.second);
    const PieceSymbols pieces = painter_.piece_symbols(diagram);
    nlohmann::json symbols = nlohmann::json::array();
    for (const Colour side : both_colours) {
      for (const Role role : all_roles) symbols.push_back(svg_.define(*pieces.symbols[side][role]));
    }
    return {{"squares", squares},
            {"across", diagram.crop.files()},
            {"men", changes_between({}, diagram.board)},
            {"symbols", std::move(symbols)},
            {"scale", pieces.scale}};
  }

  struct UsedImage {
    int uses = 0;
    bool is_read = false;
    std::shared_ptr<const Bitmap> bitmap;  ///< Null if it cannot be read.
  };

  World& world_;
  const Template& style_;
  Language language_;
  Diagnostics& diagnostics_;
  DiagramPainter painter_;
  std::vector<Group> drawings_;  ///< They keep the symbols alive for `svg_`.
  SvgElements svg_{"s"};
  std::map<const std::string*, UsedImage> images_;
  std::map<std::string, int> times_asked_;
  nlohmann::json exercises_ = nlohmann::json::array();
  nlohmann::json replays_ = nlohmann::json::array();
};

/// It stays at the foot of the window. The script adds the score to it.
std::string bar(const Content& content, const TextMarkup& text) {
  if (content.outline.size() < 2) return {};
  const std::string name(locale_of(content.metadata.language).text("phrases", "contents"));
  return block_element("nav", "bar",
                       element("details", "", element("summary", "", xml_escaped(name)) + text.contents()),
                       attribute("aria-label", name));
}

std::string page_head(const Content& content, const Template& style) {
  const auto meta = [](std::string_view name, std::string_view value) {
    return value.empty() ? "" : "<meta" + attribute("name", name) + attribute("content", value) + "/>\n";
  };
  // The policy makes the browser refuse any request, and the empty icon keeps it from asking for one.
  return "\n<meta charset=\"utf-8\"/>\n<meta http-equiv=\"Content-Security-Policy\" content=\"default-src "
         "'none'; "
         "img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\"/>\n<link rel=\"icon\" "
         "href=\"data:,\"/>\n" +
         meta("viewport", "width=device-width, initial-scale=1") + meta("author", content.metadata.author) +
         meta("description", content.metadata.subject) +
         block_element("title", "", xml_escaped(title_of(content))) +
         block_element("style", "", style_sheet(style, Medium::Web));
}

}  // namespace

std::string web_page(World& world, const Content& content, const Template& style, Diagnostics& diagnostics) {
  const Language language = content.metadata.language;
  const LinkTargets targets = targets_in(std::array{BlocksInFile{content.blocks, ""}}, language);
  TextMarkup text(content, Medium::Web, targets);
  WebIllustrator illustrator(world, content, style, diagnostics);
  BlockMarkup blocks(content, Medium::Web, text, illustrator);
  std::string main = content.title ? blocks.title(*content.title) : "";
  for (const std::span<const BlockNode> chapter : chapters_of(content.blocks))
    main += blocks.chapter(chapter);
  const std::string footer = block_element("footer", "running", text.words(content.running.footer));
  const std::string body = illustrator.symbols() + element("main", "", main) + footer + bar(content, text) +
                           illustrator.scripts(title_of(content));
  return "<!DOCTYPE html>\n" +
         block_element("html", "", element("head", "", page_head(content, style)) + element("body", "", body),
                       attribute("lang", keyword_for(language_words, language)));
}

}  // namespace caxton
