#include "input/records/pgn_game.hpp"

#include <algorithm>
#include <utility>

#include "chess/fen.hpp"
#include "input/records/pgn_tags.hpp"
#include "notation/remarks.hpp"
#include "notation/syntax/evaluations.hpp"
#include "notation/syntax/script.hpp"

namespace caxton {
namespace {

/// A game, cut into its two parts.
struct GameSections {
  std::vector<PgnTag> tags;
  std::vector<std::string_view> broken_tags;
  std::string_view movetext;
};

/// Takes a comment from the front of the text, and gives what is between its braces.
std::optional<std::string_view> take_comment(std::string_view& text) {
  const std::size_t end = text.starts_with('{') ? text.find('}') : std::string_view::npos;
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view comment = text.substr(1, end - 1);
  text = trimmed(text.substr(end + 1));
  return comment;
}

GameSections sections_of(std::string_view text) {
  GameSections sections{.movetext = trimmed(text)};
  for (std::string_view rest = sections.movetext;;) {
    while (take_comment(rest)) {
    }
    if (!rest.starts_with('[')) return sections;
    if (const auto tag = take_tag(rest)) {
      sections.tags.push_back(*tag);
    } else {
      sections.broken_tags.push_back(rest.substr(0, rest.find('\n')));
      rest.remove_prefix(sections.broken_tags.back().size());
    }
    sections.movetext = rest = trimmed(rest);
  }
}

/// Empty if the tag is missing, or says only that the value is not known.
SourceText known_tag(const Source& source, const GameSections& sections, std::string_view name) {
  for (const PgnTag& found : sections.tags) {
    const std::string_view value = trimmed(found.value);
    if (lower_case(found.name) == name && value.find_first_not_of("?-*.") != std::string_view::npos)
      return unescaped_text_in(source, value, false);
  }
  return {};
}

class GameParser {
 public:
  GameParser(const Source& source, Diagnostics& diagnostics)
      : source_(source), diagnostics_(diagnostics), sections_(sections_of(source.text())), record_(source) {}

  Record parse() && {
    const SourceText fen = tag("fen");
    const bool from_start = fen.empty() || fen.value.starts_with(start_fen.substr(0, start_fen.find(" - ")));
    record_.kind = from_start ? ItemKind::Game : ItemKind::Exercise;
    report_faults();
    record_.set("fen", fen);
    describe();
    for (const PgnTag& own : sections_.tags)
      record_.set_own_tag(own.name, unescaped_text_in(source_, own.value, true));
    if (is_played_through(record_.kind)) {
      if (from_start) record_.remove("fen");
      record_.set("moves", sections_.movetext.empty() ? SourceText{"*", &source_}
                                                      : text_in(source_, sections_.movetext));
    } else {
      if (!record_.has("fen")) record_.set("fen", std::string(start_fen), record_.keys.text);
      read_exercise();
    }
    return std::move(record_);
  }

 private:
  [[nodiscard]] SourceText tag(std::string_view name) const { return known_tag(source_, sections_, name); }

  void report_faults() {
    for (const std::string_view line : sections_.broken_tags) {
      record_.fail(Code::Syntax, text_in(source_, line).span(), "this tag is not whole",
                   R"(write it on one line, as [Name "value"])", diagnostics_);
    }
    bool has_fen = false;
    for (const PgnTag& found : sections_.tags) {
      if (lower_case(found.name) != "fen" || !std::exchange(has_fen, true)) continue;
      record_.fail(Code::DuplicateKey, text_in(source_, found.name).span(), "this game has a FEN already",
                   "remove one, or end the game above with its result or *", diagnostics_);
    }
    const SourceText variant = tag("variant");
    const std::string form = keyword_form(variant.value);
    constexpr std::array<std::string_view, 5> ordinary{"", "standard", "from-position", "normal", "chess"};
    if (std::find(ordinary.begin(), ordinary.end(), form) == ordinary.end()) {
      record_.fail(Code::BadValue, variant.span(),
                   "this game is " + in_quotes(variant.value) + ", not ordinary chess", "leave the game out",
                   diagnostics_);
    }
  }

  void describe() {
    const SourceText white = tag("white");
    const SourceText black = tag("black");
    const bool has_players = !white.empty() && !black.empty();
    if (has_players) record_.set("players", white.value + " - " + black.value, white);
    // Where Caxton wrote the file, the event is the title of the whole document.
    const SourceText event = tag(lower_case(own_tag_for("kind"))).empty() ? tag("event") : SourceText{};
    // Collections of puzzles put a name or a task where the players would be.
    const std::array titles{tag("chaptername"), white, black, event};
    const auto title =
        std::find_if(titles.begin(), titles.end(), [](const SourceText& text) { return !text.empty(); });
    if (title != titles.end() && (!has_players || title == titles.begin())) record_.set("title", *title);
    const SourceText site = tag("site");
    if (!site.empty() && site.value.find("://") == std::string::npos) {
      record_.set("place", site);
    } else if (has_players) {
      record_.set("place", event);
    }
    const SourceText date = tag("date");
    for (const std::string_view part : split_words(date.value, "./-")) {
      if (part.size() == 4 && parse_int(part)) record_.set("year", std::string(part), date);
    }
    if (lower_case(tag("orientation").value) == "black") record_.set("view", "black", tag("orientation"));
  }

  void set_marks(std::string_view key, std::string_view drawing, const SourceText& cause) {
    std::vector<SourceText> marks;
    for (std::string& mark : drawn_marks(drawing)) marks.push_back({std::move(mark), &source_, cause.start});
    if (!record_.has(key)) record_.set(key, std::move(marks));
  }

  void read_exercise() {
    std::string_view moves = sections_.movetext;
    const SourceText start = text_in(source_, moves.starts_with('{') ? moves.substr(1) : moves);
    Remarks opening;
    while (const auto comment = take_comment(moves)) {
      opening.add(*comment);
      if (record_.has("caption")) break;  // It came in a tag, so any further comment is the solution's.
    }
    if (!record_.has("caption")) record_.set("caption", opening.text, start);
    set_marks("marks", opening.drawing, start);

    moves = without_result(moves);
    if (const YamlEntry* given = record_.keys.find("given"))
      moves = after_given(moves, given->value.text.value);
    if (record_.has("solution")) return;
    if (moves.find("[%c") != std::string_view::npos && record_.kind != ItemKind::Figure) {
      const Script script = parse_script(moves, Language::English, false);
      if (!script.main.moves.empty()) set_marks("answer-marks", script.main.moves.back().drawing, start);
    }
    record_.set("solution", text_in(source_, moves));
  }

  static std::string_view without_result(std::string_view moves) {
    const std::size_t last_word = moves.find_last_of(" \t\n})") + 1;
    Scanner at(moves, last_word);
    return take_result(at) && at.done() ? trimmed(moves.substr(0, last_word)) : moves;
  }

  /// The moves of `given` are the first of the game.
  static std::string_view after_given(std::string_view moves, std::string_view given) {
    const std::size_t plies = parse_script(given, Language::English, false).main.moves.size();
    const Script script = parse_script(moves, Language::English, false);
    if (plies == 0 || plies > script.main.moves.size()) return moves;
    return trimmed(moves.substr(script.main.moves[plies - 1].where.end));
  }

  const Source& source_;
  Diagnostics& diagnostics_;
  GameSections sections_;
  Record record_;
};

}  // namespace

Record parse_pgn_game(const Source& source, Diagnostics& diagnostics) {
  return GameParser(source, diagnostics).parse();
}

SourceText fen_tag_of(const Source& source) { return known_tag(source, sections_of(source.text()), "fen"); }

SourceText movetext_of(const Source& source) { return text_in(source, sections_of(source.text()).movetext); }

}  // namespace caxton
