#include "content/nodes/marking_sheet.hpp"

#include "content/nodes/answers.hpp"

namespace caxton {
namespace {

/// For each exercise's number, the answers to its parts.
std::vector<std::pair<int, Text>> answers_by_number(const CheckedFile& version, Medium medium) {
  const ContentContext context{.document = version.document,
                               .checked = version.checked,
                               .medium = medium,
                               .has_items = false,
                               .has_foot = false};
  std::vector<std::pair<int, Text>> answers;
  for (ItemIndex index{}; index < version.document.items.size(); ++index) {
    const Item& item = version.document.items[index];
    if (item.kind() != ItemKind::Exercise) continue;
    if (answers.empty() || !item.is_later_part()) answers.emplace_back(item.number, Text{});
    Text& answer = answers.back().second;
    if (item.part != 0)
      answer.push_back({(answer.empty() ? "" : std::string(line_break)) + item.part + ":\u00A0"});
    answer += brief_answer(index, context);
  }
  return answers;
}

TableNode table_of(std::span<const CheckedFile> versions, const ContentContext& context) {
  TableNode table{.tag = context.next_tag(),
                  .alignments = std::vector(versions.size() + 1, Alignment::Left),
                  .has_head = true};
  table.alignments.front() = Alignment::Right;
  const auto add = [&](Text text) { table.cells.push_back({context.next_tag(), std::move(text)}); };
  std::vector<std::vector<std::pair<int, Text>>> columns;
  add({});
  for (const CheckedFile& version : versions) {
    add({{context.phrase("version") + "\u00A0" + version.document.version_letter}});
    columns.push_back(answers_by_number(version, context.medium));
  }
  for (std::size_t row = 0; row < columns.front().size(); ++row) {
    add({{std::to_string(columns.front()[row].first), in_bold}});
    for (auto& column : columns) add(std::move(column.at(row).second));
  }
  return table;
}

}  // namespace

std::optional<Publication> marking_sheet(std::span<const CheckedFile> versions, Medium medium) {
  constexpr std::size_t most_across = 6;
  const Document& document = versions.front().document;
  ContentContext context{document, versions.front().checked, medium};
  if (context.answers == AnswerPlacement::None ||
      std::ranges::count(document.items, ItemKind::Exercise, &Item::kind) == 0)
    return std::nullopt;
  const std::string title = context.plain(document.title);
  const std::string name = title + (title.empty() ? "" : ": ") + context.phrase("marking");
  Content content;
  content.metadata.title = content.running.title = name;
  content.metadata.language = document.language;
  content.blocks.emplace_back(context.heading(literal_prose(name), HeadingLevel::Chapter, "marking"));
  const std::size_t tables = (versions.size() + most_across - 1) / most_across;
  const std::size_t across = (versions.size() + tables - 1) / tables;
  for (std::size_t first = 0; first < versions.size(); first += across)
    content.blocks.emplace_back(
        table_of(versions.subspan(first, std::min(across, versions.size() - first)), context));
  return Publication{std::move(content), {}, document.sources};
}

}  // namespace caxton
