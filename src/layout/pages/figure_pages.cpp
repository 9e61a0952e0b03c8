#include "layout/pages/figure_pages.hpp"

#include <fmt/format.h>

#include "diagram/diagram.hpp"
#include "layout/blocks/stipulation.hpp"

namespace caxton {
namespace {

class FigureSetter {
 public:
  FigureSetter(const Document& document, const Checked& checked, Diagnostics& diagnostics)
      : document_(document),
        checked_(checked),
        style_(*document.style),
        type_(style_, document.language),
        painter_(style_.board, style_.notation, diagnostics) {}

  std::vector<Figure> set() && {
    for (index_ = 0; index_ < document_.items.size(); ++index_) {
      if (!checked().diagram) continue;
      if (item().kind == ItemKind::Movie) {
        add_frames();
        continue;
      }
      add_question();
      if (item().kind == ItemKind::Game) add_game_diagrams();
      add_answer();
    }
    return std::move(figures_);
  }

 private:
  [[nodiscard]] const Item& item() const { return document_.items[index_]; }
  [[nodiscard]] const CheckedItem& checked() const { return checked_.items[index_]; }

  void add_question() {
    Figure& figure = add("", diagram_of(item(), checked(), style_.board), checked().diagram.value_or(Setup{}),
                         checked().caption);
    if (const std::optional<Score>& given = checked().given) figure.moves = main_line(*given);
    if (item().kind != ItemKind::Exercise && stated_goal(item(), checked()) == nullptr) return;
    figure.stipulation = stipulation(item(), checked(), type_);
    figure.page.title += ": " + figure.stipulation;
  }

  void add_answer() {
    const std::optional<Score>& solution = checked().question.solution;
    const bool example = item().kind == ItemKind::Example;
    const bool in_key =
        item().kind == ItemKind::Exercise && style_.key.diagrams == KeyDiagrams::All && solution;
    if (!example && !in_key && checked().question.answer_marks.empty()) return;
    const Diagram diagram = answer_diagram_of(item(), checked(), style_.board);
    const Setup question = checked().diagram.value_or(Setup{});
    const Setup shown =
        solution && diagram.board != question.board ? final_position(*solution).setup() : question;
    Figure& figure = add(example ? "-after" : "-answer", diagram, shown,
                         example ? checked().after_caption : checked().question.answer);
    if (solution) figure.moves = main_line(*solution);
  }

  void add_frames() {
    int number = 0;
    for (const CheckedFrame& frame : checked().frames) {
      const std::vector<Ply>& plies = frame.moves.main.plies;
      add_moment(++number, final_position(frame.moves), plies.empty() ? Ply{} : plies.back(), frame.caption)
          .moves = main_line(frame.moves);
    }
  }

  void add_game_diagrams() {
    const std::optional<Score>& game = checked().game;
    if (!game) return;
    int number = 0;
    Position before = game->start;
    for (const Ply& ply : game->main.plies) {
      if (ply.has_diagram())
        add_moment(++number, before.after(ply.move), ply, {}).moves =
            write_moves(before, {&ply.move, 1}, type_.move_style());
      before = before.after(ply.move);
    }
  }

  Figure& add_moment(int number, const Position& position, const Ply& last, const Prose& caption) {
    Diagram diagram = diagram_of(item(), checked(), style_.board);
    diagram.show_after(last, position);
    return add(fmt::format("-{}", number), diagram, position.setup(), caption);
  }

  Figure& add(const std::string& suffix, const Diagram& diagram, const Setup& position,
              const Prose& caption) {
    // Without a size of its own, a part of a board has the squares of a whole one.
    const std::optional<Written<Points>>& size = item().size;
    const Points frame = size ? size->value : style_.text.figure_size * diagram.crop.files() / 8;
    const DrawnDiagram drawn = painter_.paint(diagram, painter_.width_for_frame(diagram, frame));
    const std::string title = plain(checked().title);
    const Language language = document_.language;
    return figures_.emplace_back(Figure{.name = item().id + suffix,
                                        .item = index_,
                                        .position = position,
                                        .page = {drawn.size,
                                                 {drawn.drawing},
                                                 title.empty() ? diagram_noun(language) : title,
                                                 describe(diagram, language)},
                                        .title = title,
                                        .caption = plain(caption),
                                        .source = plain(checked().source)});
  }

  [[nodiscard]] std::string main_line(const Score& score) const {
    return write_moves(score.start, moves_of(score.main), type_.move_style());
  }

  std::string plain(const Prose& prose) {
    std::string text;
    for (const ProseParagraph& paragraph : prose.paragraphs) {
      if (!text.empty()) text += "\n\n";
      for (const StyledText& part : type_.prose(paragraph, TypeRole::Caption)) text += part.text;
    }
    return text;
  }

  const Document& document_;
  const Checked& checked_;
  const Template& style_;
  Typography type_;
  DiagramPainter painter_;
  std::size_t index_ = 0;
  std::vector<Figure> figures_;
};

}  // namespace

std::vector<Figure> set_figures(const Document& document, const Checked& checked, Diagnostics& diagnostics) {
  std::vector<Figure> figures = FigureSetter(document, checked, diagnostics).set();
  std::map<std::string, const Figure*> by_name;
  for (const Figure& figure : figures) {
    const auto [first, is_new] = by_name.try_emplace(lower_case(figure.name), &figure);
    if (is_new) continue;
    diagnostics.error(Code::DuplicateId, document.items[figure.item].span,
                      fmt::format("the figure {} would share a file with one of the item {}",
                                  in_quotes(figure.name), in_quotes(document.items[first->second->item].id)),
                      "give one of them another id; some systems do not tell capitals from small letters");
  }
  return figures;
}

}  // namespace caxton
