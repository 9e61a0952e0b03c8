#include "compose/move_numbers.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace caxton {
namespace {

struct NumberedRun {
  Run* run = nullptr;
  std::size_t size = 0;  ///< Of the number that opens its text.
  int number = 0;
};

void add_numbered_runs(Prose& prose, std::vector<NumberedRun>& found) {
  for (ProseParagraph& paragraph : prose.paragraphs) {
    for (Run& run : paragraph) {
      if (!std::holds_alternative<QuotedMove>(run.meaning)) continue;
      const std::string& text = run.text;
      const std::size_t size = std::min(text.find_first_not_of("0123456789"), text.size());
      const auto number = parse_int(std::string_view(text).substr(0, size));
      if (number > 0) found.push_back({&run, size, *number});
    }
  }
}

void number_from_one(CheckedItem& item) {
  CheckedQuestion& question = item.question;
  if (!item.diagram || (!question.solution && !item.given)) return;
  // An author may count from 1 already, or number a bare position as in its game.
  const int first = std::max({item.diagram->move_number, item.given ? item.given->start.move_number() : 1,
                              item.given || !question.solution ? 1 : question.solution->start.move_number()});
  if (item.given) item.given->start = renumbered(item.given->start, 1);
  if (question.solution) {
    const bool passes = item.given && question.solution->start.turn() != final_position(*item.given).turn();
    const int start = item.given ? final_position(*item.given).move_number() : 1;
    question.solution->start =
        renumbered(question.solution->start, start + (passes && question.solver == Colour::White ? 1 : 0));
  }
  std::vector<NumberedRun> runs;
  for (Prose* prose : {&item.title, &item.caption, &question.text, &question.hint, &question.answer})
    add_numbered_runs(*prose, runs);
  for (Choice& choice : question.choices) add_numbered_runs(choice.words, runs);
  for (auto& remark : item.remarks) add_numbered_runs(remark.second, runs);
  if (std::ranges::count(runs, 1, &NumberedRun::number) > 0) return;
  for (const auto& [run, size, number] : runs) {
    if (number >= first) run->text.replace(0, size, std::to_string(number - first + 1));
  }
}

}  // namespace

void number_moves_as_printed(const Document& document, Checked& checked) {
  if (!document.style ||
      document.move_numbers.value_or(document.style->move_numbers) != MoveNumbering::FromOne)
    return;
  for (std::size_t index = 0; index < checked.items.size(); ++index) {
    if (document.items[index].kind() == ItemKind::Exercise) number_from_one(checked.items[index]);
  }
}

}  // namespace caxton
