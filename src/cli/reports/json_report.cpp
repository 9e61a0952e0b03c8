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

Json main_line(const std::optional<Score>& score) {
  return score ? uci_list(moves_of(score->main)) : Json::array();
}

Json item_json(const Item& item, const CheckedItem& checked) {
  const Place place = place_of(item);
  const Settlement& settlement = checked.settlement;
  Json json = Json::object();
  json["id"] = item.id;
  json["kind"] = name_of(item.kind);
  json["file"] = place.file;
  json["line"] = place.line;
  json["verdict"] = keyword_for(verdict_words, checked.verdict);
  json["method"] = keyword_for(method_words, settlement.method);
  json["fen"] = checked.diagram ? Json(to_fen(*checked.diagram)) : Json();
  json["given"] = main_line(checked.given);
  json["solver"] = checked.diagram ? Json(lower_case(name_of(checked.solver))) : Json();
  json["goal"] = checked.goal ? Json(name_of(*checked.goal)) : Json();
  json["solution"] = main_line(settlement.solution);
  json["keys"] = uci_list(settlement.keys);
  if (settlement.yes) json["answer"] = *settlement.yes ? "yes" : "no";
  if (settlement.depth > 0) json["depth"] = settlement.depth;
  if (settlement.nodes > 0) json["nodes"] = settlement.nodes;
  if (!settlement.engine.empty()) json["engine"] = settlement.engine;
  return json;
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
  return json;
}

}  // namespace

void write_json_report(const Findings& findings, const ReportSink& sink) {
  const Tally tally(findings);
  Json summary = Json::object();
  summary["items"] = tally.items;
  for (const auto& [word, verdict] : verdict_words) summary[std::string(word)] = tally.verdicts[verdict];
  sink("{\"version\": 1,\n \"summary\": " + dumped(summary) + ",\n \"items\": [");

  bool first = true;
  const auto element = [&](const Json& value) {
    sink((std::exchange(first, false) ? "\n  " : ",\n  ") + dumped(value));
  };
  for (const Examined& examined : findings.documents) {
    for (std::size_t index = 0; index < examined.checked.items.size(); ++index) {
      element(item_json(examined.document.items[index], examined.checked.items[index]));
    }
  }
  sink("],\n \"diagnostics\": [");
  first = true;
  for (const Examined& examined : findings.documents) {
    for (const Diagnostic& diagnostic : examined.diagnostics.all()) element(diagnostic_json(diagnostic));
  }
  sink("]}\n");
}

}  // namespace caxton
