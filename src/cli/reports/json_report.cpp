#include <nlohmann/json.hpp>

#include "chess/fen.hpp"
#include "cli/reports/report.hpp"

namespace caxton {
namespace {

using Json = nlohmann::ordered_json;

std::string dumped(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json uci_list(const std::vector<Move>& moves) {
  Json list = Json::array();
  for (const Move move : moves) list.push_back(to_uci(move));
  return list;
}

/// "white +3", "level"
std::string lead_in_words(const ByColour<int>& material) {
  const int balance = material[Colour::White] - material[Colour::Black];
  return balance == 0 ? "level" : (balance > 0 ? "white +" : "black +") + std::to_string(std::abs(balance));
}

/// Null for a goal that is answered with a line of play.
Json answer_json(const ItemSummary& checked) {
  if (checked.yes) return *checked.yes ? "yes" : "no";
  if (checked.material) return lead_in_words(*checked.material);
  const GoalTraits& goal = traits_of(checked.goal);
  if (checked.goal && checked.goal->claims.front().is_counted)
    return checked.squares ? checked.squares->size() : checked.keys.size();
  if (goal.is_lesson && goal.lists_moves()) return uci_list(checked.keys);
  if (!checked.squares) return {};
  Json list = Json::array();
  for (const Square square : *checked.squares) list.push_back(name_of(square));
  return goal.subject == GoalSubject::Square ? list.front() : list;
}

Json item_json(const Item& item, const ItemSummary& checked) {
  const Place place = place_of(item);
  Json json = Json::object();
  json["id"] = item.id;
  json["kind"] = name_of(item.kind());
  json["file"] = place.file;
  json["line"] = place.line;
  json["verdict"] = keyword_for(verdict_words, checked.verdict);
  json["method"] = keyword_for(method_words, checked.method);
  json["fen"] = checked.diagram ? Json(to_fen(*checked.diagram)) : Json();
  json["given"] = uci_list(checked.given);
  json["solver"] = checked.diagram ? Json(lower_case(name_of(checked.solver))) : Json();
  json["goal"] = checked.goal ? Json(name_of(*checked.goal)) : Json();
  json["solution"] = uci_list(checked.solution);
  json["keys"] = uci_list(checked.keys);
  if (Json answer = answer_json(checked); !answer.is_null()) json["answer"] = std::move(answer);
  if (checked.depth > 0) json["depth"] = checked.depth;
  if (checked.nodes > 0) json["nodes"] = checked.nodes;
  if (!checked.engine.empty()) json["engine"] = checked.engine;
  return json;
}

Json fix_json(const PlacedFix& fix) {
  const Edit& edit = fix.edit;
  return {{"title", fix.title},
          {"fen", fix.fen.empty() ? Json() : Json(fix.fen)},
          {"edit",
           {{"line", edit.line}, {"column", edit.column}, {"old", edit.old_text}, {"new", edit.new_text}}}};
}

Json diagnostic_json(const Diagnostic& diagnostic) {
  Json json = Json::object();
  json["severity"] = name_of(diagnostic.severity);
  json["code"] = name_of(diagnostic.code);
  json["file"] = diagnostic.place.file;
  json["line"] = diagnostic.place.line;
  json["column"] = diagnostic.place.column;
  json["item"] = diagnostic.item.empty() ? Json() : Json(diagnostic.item);
  json["message"] = diagnostic.message;
  json["help"] = diagnostic.help;
  if (diagnostic.code == Code::DoubtfulMove) json["fixes"] = Json::array();
  for (const PlacedFix& fix : diagnostic.fixes) json["fixes"].push_back(fix_json(fix));
  return json;
}

}  // namespace

void write_json_report(const ReportInput& input, const ReportSink& sink) {
  const Tally tally(input);
  Json summary = Json::object();
  summary["items"] = tally.items;
  for (const auto& [word, verdict] : verdict_words) summary[std::string(word)] = tally.verdicts[verdict];
  sink("{\"version\": 1,\n \"summary\": " + dumped(summary) + ",\n \"items\": [");

  bool first = true;
  const auto element = [&](const Json& value) {
    sink((std::exchange(first, false) ? "\n  " : ",\n  ") + dumped(value));
  };
  for (const CheckedFile& file : input.documents) {
    for (std::size_t index = 0; index < file.summaries.size(); ++index) {
      element(item_json(file.document.items[index], file.summaries[index]));
    }
  }
  for (const bool notes : {false, true}) {
    sink(notes ? "],\n \"notes\": [" : "],\n \"diagnostics\": [");
    first = true;
    for (const CheckedFile& file : input.documents) {
      for (const Diagnostic& diagnostic : file.diagnostics.all()) {
        if ((diagnostic.severity == Severity::Note) == notes) element(diagnostic_json(diagnostic));
      }
    }
  }
  sink("]}\n");
}

}  // namespace caxton
