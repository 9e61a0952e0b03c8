#include <fmt/format.h>

#include <algorithm>
#include <set>

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "check/players.hpp"
#include "chess/fen.hpp"
#include "document/claims/stated_claim.hpp"
#include "notation/read/reader.hpp"
#include "notation/read/syntax/lexer.hpp"
#include "notation/read/syntax/scanner.hpp"
#include "notation/write/writer.hpp"
#include "read/records/meaning/move_letters.hpp"
#include "read/records/record_format.hpp"
#include "read/records/record_reader.hpp"

namespace caxton {
namespace {

/// All its parts are views into the line.
struct EpdOperation {
  std::string_view code;
  std::string_view operands;  ///< Without the quotes, if it is one string.
  bool unclosed = false;      ///< A quote is never closed.
  std::string_view whole;     ///< With its code, for words that are no operation.
};

/// The cutting stops at the first operation past this number.
constexpr std::size_t most_epd_operations = 200;

struct EpdLine {
  std::string_view label;  ///< What stands before the position, such as a number.
  std::string_view fen;    ///< With its counters, if it has them. Empty if the line has no position.
  std::vector<EpdOperation> operations;
  std::string_view comment;  ///< After `//`, or from `#` on.
};

/// Whether the standard has this opcode, or a perft suite does. `code` is in lower case.
[[nodiscard]] bool is_epd_opcode(const std::string& code);

std::string_view take_epd_word(Scanner& at) {
  at.take_gap();
  const std::size_t begin = at.offset();
  while (!at.done() && at.peek() != ';' && at.peek() != ',' && at.peek() != '"' && !Scanner(at).take_gap())
    at.advance();
  return at.since(begin);
}

bool ends_the_fen(std::string_view word, int field) {
  constexpr int counters_from = 4;
  if (word.empty() || word.front() == '#') return true;
  if (field >= counters_from) return !is_digit(word.front());
  const std::string code = lower_case(word);
  if (code == "c0" || (code.size() == 2 && is_letter(code[1]) && is_epd_opcode(code))) return true;
  // Words may follow a FEN that lacks its last fields. Castling rights are all that is as long.
  return word.size() > 3 &&
         (word.size() > 4 || word.find_first_not_of("KQkqABCDEFGHabcdefgh-") != std::string_view::npos) &&
         word.find_first_not_of("KQkqAHah-") != std::string_view::npos &&
         (field > 1 || (code != "white" && code != "black"));
}

/// Whether another operation starts here, though no semicolon has ended the one of `code`.
bool starts_operation(Scanner at, const std::string& code, bool after_string) {
  const std::string word = lower_case(take_epd_word(at));
  at.take_gap();
  if (!is_epd_opcode(word) || at.done() || at.peek() == ';') return false;
  if (after_string || at.peek() == '"') return true;
  // "c4" may be a move, and "am" or "id" a word of a text that has no quotes.
  if (is_digit(word[1])) return word == "c0";
  const bool prose = !is_epd_opcode(code) || (code[0] == 'c' && is_digit(code[1]));
  return !prose || word == "bm" || word == "dm" || word == "pv";
}

/// The text between two quotes, the first of which has been taken.
std::optional<std::string_view> take_epd_string(Scanner& at, bool curly) {
  const std::size_t begin = at.offset();
  while (!at.done()) {
    const std::string_view text = at.since(begin);
    if (at.take('"') || (curly && at.take_any({"”", "“"}))) return text;
    at.advance(at.peek() == '\\' && at.peek(1) != '\0' ? 2 : 1);
  }
  return std::nullopt;
}

EpdOperation take_operation(Scanner& at) {
  const std::size_t start = at.offset();
  EpdOperation operation{take_epd_word(at)};
  at.take_gap();
  const std::size_t begin = at.offset();
  std::optional<std::string_view> string;
  const std::string code = lower_case(operation.code);
  while (!at.done() && at.peek() != ';') {
    const bool first = at.offset() == begin;
    if (!first && !is_space(at.peek()) && is_space(at.text()[at.offset() - 1]) &&
        starts_operation(at, code, string.has_value()))
      break;
    const bool curly = at.take_any({"“", "„", "”"});
    if (!curly && !at.take('"')) {
      if (!is_space(at.peek())) string.reset();
      at.advance();
      continue;
    }
    const auto text = take_epd_string(at, curly);
    operation.unclosed = !text;
    string.reset();
    if (first) string = text;
  }
  operation.operands = string.value_or(trimmed(at.since(begin)));
  operation.whole = trimmed(at.since(start));
  return operation;
}

bool is_epd_opcode(const std::string& code) {
  constexpr std::string_view known =
      " bm am dm pv id hmvc fmvn acd acn acs ce eco nic noop pm rc resign sm tcgs tcri tcsi draw_accept "
      "draw_claim draw_offer draw_reject ";
  const bool numbered =
      code.size() > 1 && (code[0] == 'c' || code[0] == 'v' || code[0] == 'd') && is_digit(code[1]);
  return numbered || known.find(" " + code + " ") != std::string_view::npos;
}

EpdLine cut_epd_line(std::string_view line) {
  Scanner at(line);
  std::string_view placement;
  while (!at.done() && !looks_like_placement(placement = take_epd_word(at))) {
    if (placement.empty() && !at.done()) at.advance();
  }
  if (!looks_like_placement(placement)) return {};

  constexpr int fen_fields = 6;
  const std::size_t begin = at.offset() - placement.size();
  for (int field = 1;
       field < fen_fields && at.attempt([&] { return !ends_the_fen(take_epd_word(at), field); });)
    ++field;
  EpdLine cut{trimmed(line.substr(0, begin)), at.since(begin)};
  if (cut.label.ends_with('"') && at.take('"')) cut.label.remove_suffix(1);
  while (true) {
    while (at.take_gap() || at.take(';') || at.take(',')) {
    }
    if (at.peek() == '#' || at.take("//")) cut.comment = trimmed(at.rest());
    if (at.done() || !cut.comment.empty() || cut.operations.size() > most_epd_operations) return cut;
    cut.operations.push_back(take_operation(at));
  }
}

/// The lines of a record. In a common kind of list, the players stand above the FEN and the moves below it.
struct ListEntry {
  std::string_view heading;
  std::string_view position;
  std::string_view moves;
};

ListEntry list_entry_of(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const auto position =
      lines.size() == 1 ? lines.begin() : std::ranges::find_if(lines, [](std::string_view line) {
        return !cut_epd_line(line).fen.empty();
      });
  std::string_view moves = position + 1 == lines.end() ? "" : trimmed(lines.back());
  if (moves.starts_with('[') && moves.ends_with(']')) moves = trimmed(moves.substr(1, moves.size() - 2));
  return {position == lines.begin() ? "" : trimmed(lines.front()), *position, moves};
}

bool is_line_of_moves(std::string_view line) {
  return cut_epd_line(line).fen.empty() && looks_like_moves(trimmed(line));
}

/// A dash also parts the halves of "Week 1 - Pins" and of "White to play - mate in two".
bool names_players(std::string_view line) {
  const std::string names(line.substr(0, line.find(',')));
  if (player_names(names).size() != 2) return false;
  const StatedTask task = stated_task(names);
  return !task.goal && !task.mover &&
         (names.find(" vs") != std::string::npos || std::ranges::none_of(names, is_digit));
}

bool starts_with_numbered_move(std::string_view line) {
  const std::vector<Lexeme> lexemes = lex_score(line, {});
  return lexemes.size() > 1 && lexemes[0].kind == Lexeme::Kind::Number &&
         lexemes[1].kind == Lexeme::Kind::Move && !lexemes[1].spellings.front().careless;
}

class EpdParser {
 public:
  EpdParser(const Source& source, MoveLetters& letters, Diagnostics& diagnostics)
      : source_(source),
        letters_(letters),
        diagnostics_(diagnostics),
        entry_(list_entry_of(source.text())),
        line_(cut_epd_line(entry_.position)),
        record_(source) {}

  /// Each unknown opcode of a file is reported once; `reported` are those so far.
  Record parse(std::set<std::string>& reported) && {
    if (line_.operations.size() > most_epd_operations) {
      record_.fail(Code::Limit, record_.item.span,
                   fmt::format("an EPD line may have at most {} operations", most_epd_operations),
                   "put each position on a line of its own", diagnostics_);
      return std::move(record_);
    }
    record_.clues.id = operand("id");
    record_.clues.mover_solves = true;
    read_heading();
    fen_ = fen_with_counters();
    record_.item.fen = fen_;
    if (line_.label.find_first_not_of("0123456789.):,; \t") != std::string_view::npos &&
        keyword_form(line_.label) != "fen:")
      record_.item.title = text_in(source_, line_.label);
    set_if_empty(record_.item.caption, operand("c0"));
    record_.set_own_kind(operand(lower_case(own_tag_for("kind"))));
    if (!record_.clues.settled) set_goal();
    if (!line_.comment.empty()) record_.clues.labels.push_back(comment_text());
    for (const EpdOperation& operation : line_.operations) read_other(operation, reported);
    const bool played = is_played_through(record_.item.kind());
    if (played)
      set_if_empty(record_.item.moves, operand("pv").empty() ? SourceText{"*", &source_} : operand("pv"));
    if (!played) set_if_empty(record_.asked().solution, text_in(source_, entry_.moves));
    if (!played && record_.item.question().solution.empty()) set_solution();
    return std::move(record_);
  }

 private:
  [[nodiscard]] SourceText operand(std::string_view code) const {
    for (const EpdOperation& operation : line_.operations) {
      if (lower_case(operation.code) == code && !operation.unclosed)
        return unescaped_text_in(source_, operation.operands, true);
    }
    return {};
  }

  /// "Alder vs Birch, Leeds, 1901". Any other is a title.
  void read_heading() {
    std::string_view rest = entry_.heading;
    Item& item = record_.item;
    if (!names_players(rest)) return set_if_empty(item.title, text_in(source_, rest));
    if (const std::size_t comma = rest.rfind(','); comma != std::string_view::npos &&
                                                   trimmed(rest.substr(comma + 1)).size() == 4 &&
                                                   parse_int(trimmed(rest.substr(comma + 1)))) {
      item.year = text_in(source_, trimmed(rest.substr(comma + 1)));
      rest = rest.substr(0, comma);
    }
    const std::size_t comma = std::min(rest.find(','), rest.size());
    item.players =
        implied_by(text_in(source_, rest), join(player_names(std::string(rest.substr(0, comma))), " - "));
    if (comma < rest.size()) item.place = text_in(source_, trimmed(rest.substr(comma + 1)));
  }

  [[nodiscard]] SourceText fen_with_counters() const {
    SourceText fen = text_in(source_, line_.fen);
    const SourceText clock = operand("hmvc");
    const SourceText number = operand("fmvn");
    if (split_words(fen.value).size() == 4 && !(clock.empty() && number.empty()))
      fen.value +=
          fmt::format(" {} {}", clock.empty() ? "0" : clock.value, number.empty() ? "1" : number.value);
    return fen;
  }

  /// "#2" is a task, and "# Mate in two" a comment that states one.
  [[nodiscard]] SourceText comment_text() const {
    const std::string_view comment = line_.comment;
    const bool sign = comment.starts_with('#') && (comment.size() == 1 || !is_digit(comment[1]));
    return text_in(source_, trimmed(comment.substr(sign ? 1 : 0)));
  }

  /// Words that are no operation are kept if they state a task.
  bool take_task(const EpdOperation& operation) {
    const bool quoted = operation.whole.ends_with('"');
    std::string_view text = quoted || operation.code.empty() ? operation.operands : operation.whole;
    if (text.starts_with('{') && text.ends_with('}')) text = text.substr(1, text.size() - 2);
    text.remove_prefix(std::min(text.find_first_not_of("-: "), text.size()));
    const SourceText words = text_in(source_, text);
    const StatedTask task = stated_task(words.value);
    if (task.goal || task.mover) record_.clues.comments.push_back(words);
    return task.goal || task.mover;
  }

  void read_other(const EpdOperation& operation, std::set<std::string>& reported) {
    constexpr std::size_t most_reported = 20;
    const std::string code = lower_case(operation.code);
    const Span span = text_in(source_, code.empty() ? operation.operands : operation.code).span();
    const auto same = [&](const EpdOperation& other) { return lower_case(other.code) == code; };
    if (looks_like_placement(operation.code)) {
      record_.fail(Code::Syntax, span, "this line has a second position",
                   "put each position on a line of its own", diagnostics_);
    } else if (operation.unclosed) {
      record_.fail(Code::Syntax, span, "a quote in this operation is never closed",
                   R"(write it as id "name";)", diagnostics_);
    } else if (code.size() == 2 &&
               &*std::find_if(line_.operations.begin(), line_.operations.end(), same) != &operation) {
      record_.fail(Code::DuplicateKey, span, "this line has " + in_quotes(code) + " already",
                   "put all its values after one opcode, as in bm Qg6 Qh5;", diagnostics_);
    } else if (code.size() == 2 && code[0] == 'c' && code[1] != '0' && is_digit(code[1])) {
      record_.clues.labels.push_back(unescaped_text_in(source_, operation.operands, true));
    } else if (!record_.set_own_tag(code, unescaped_text_in(source_, operation.operands, true),
                                    diagnostics_) &&
               !is_epd_opcode(code) && !take_task(operation) && reported.size() < most_reported &&
               reported.insert(code).second) {
      diagnostics_.warning(
          Code::UnknownKey, span,
          in_quotes(span.range.of(source_.text())) + " is not an EPD opcode, so it is skipped",
          R"(bm, am, dm, pv and id are read, and a caption is written c0 "text";)");
    }
  }

  void set_goal() {
    const SourceText best = operand("bm");
    const SourceText mate = best.value.starts_with('#') ? best.part({1, best.value.size()}) : operand("dm");
    const int moves = parse_int(mate.value).value_or(0);
    if (!mate.empty() && moves < 1) {
      record_.fail(Code::BadValue, mate.span(), in_quotes(mate.value) + " is not the length of a mate",
                   "give the number of moves in which the side to move mates", diagnostics_);
    } else if (!mate.empty()) {
      record_.asked().goal = written_goal({{{GoalKind::Mate, moves}}}, mate);
    } else if (!best.empty()) {
      record_.clues.default_goal = best.value.ends_with('#') ? written_goal({{{GoalKind::Mate, 1}}}, best)
                                                             : written_goal({{{GoalKind::BestMove}}}, best);
    }
  }

  [[nodiscard]] std::optional<Position> position() const {
    const auto fen = parse_fen(fen_.value, record_.item.variant);
    if (!fen) return std::nullopt;
    const auto legal = Position::from(fen->setup);
    return legal ? std::optional(*legal) : std::nullopt;
  }

  void report(const std::vector<Fault>& faults, const SourceText& text) {
    for (const Fault& fault : faults) {
      diagnostics_.add(fault, text);
      record_.item.damaged |= fault.severity == Severity::Error;
    }
  }

  std::vector<Move> move_set(const SourceText& text, const Position& start) {
    const MoveSetReading reading = read_move_set(text.value, start, {language_});
    report(reading.faults, text);
    return moves_of(Line{.plies = reading.plies});
  }

  void set_solution() {
    const SourceText best = operand("bm").value.starts_with('#') ? SourceText{} : operand("bm");
    const SourceText line = operand("pv");
    const SourceText avoided = operand("am");
    const bool simple =
        avoided.empty() && (best.empty() || (line.empty() && split_words(best.value, ",").size() == 1));
    const auto start = simple ? std::nullopt : position();
    if (!start) return set_if_empty(record_.asked().solution, line.empty() ? best : line);

    choose_letters(best, avoided, line, *start);
    const std::vector<Move> keys = move_set(best, *start);
    set_avoided(avoided, keys, *start);
    ScoreReading reading = read_score(line.value, *start, {language_});
    report(reading.faults, line);
    std::vector<Ply>& plies = reading.score.main.plies;
    if (!plies.empty() && !keys.empty() && std::find(keys.begin(), keys.end(), plies[0].move) == keys.end()) {
      record_.fail(Code::BadValue, line.span(plies[0].where), "pv starts with a move that bm does not list",
                   "correct one of the two", diagnostics_);
    }
    if (record_.item.damaged) return;
    for (const Move key : keys) {
      if (plies.empty()) plies.push_back({key});
      if (key != plies[0].move) plies[0].alternatives.push_back({.plies = {{key}}});
    }
    if (keys.size() > 1) record_.asked().unique = false;
    set_if_empty(record_.asked().solution,
                 implied_by(line.empty() ? best : line, write_score(reading.score, {})));
    record_.clues.english = true;
  }

  void choose_letters(const SourceText& best, const SourceText& avoided, const SourceText& line,
                      const Position& start) {
    if (record_.clues.settled) return;
    const auto read = [&](Language language) -> std::optional<std::string> {
      const MoveSetReading set = read_move_set(best.value + " " + avoided.value, start, {language});
      const ScoreReading score = read_score(line.value, start, {language});
      if (score.failed() || std::ranges::count(set.faults, Severity::Error, &Fault::severity) > 0)
        return std::nullopt;
      std::string text = write_score(score.score, {});
      for (const Ply& ply : set.plies) text += to_uci(ply.move);
      return text;
    };
    SourceText moves = best.empty() ? avoided : best;
    moves.value += " " + avoided.value + " " + line.value;
    language_ = letters_.choose(moves, read, record_, diagnostics_);
  }

  /// No goal says "anything but this", so the moves to avoid are put into words.
  void set_avoided(const SourceText& text, const std::vector<Move>& keys, const Position& start) {
    std::vector<std::string> names;
    for (const Move move : move_set(text, start)) {
      names.push_back(record_.quoted(write_move(start, move, {})));
      if (std::find(keys.begin(), keys.end(), move) != keys.end())
        record_.fail(Code::BadValue, text.span(), "a move is in both bm and am", "remove it from one",
                     diagnostics_);
    }
    if (names.empty()) return;
    if (keys.empty() && record_.item.caption.empty()) {
      record_.item.caption = implied_by(text, "What is wrong with " + listed(names, "or") + "?");
    } else {
      record_.asked().answer = implied_by(text, "Not " + listed(names, "or") + ".");
    }
  }

  const Source& source_;
  MoveLetters& letters_;
  Diagnostics& diagnostics_;
  Language language_ = Language::English;
  ListEntry entry_;
  EpdLine line_;
  Record record_;
  SourceText fen_;  ///< Where `bm` and `pv` start. The item's own FEN may be that of earlier moves.
};

class EpdReader : public RecordReader {
 public:
  explicit EpdReader(MoveLetters& letters) : letters_(letters) {}

  bool next(TextLines& lines, RecordText& record) override {
    while (const auto typed = lines.next()) {
      // Some programs end a line with a NUL, and DOS ended a file with Ctrl-Z.
      std::string line(*typed);
      std::ranges::replace_if(
          line, [](char c) { return c == '\0' || c == '\x1A'; }, ' ');
      const std::string_view content = trimmed(line);
      if (content.empty() || content.starts_with("//") ||
          std::string_view("#;%").find(content.front()) != std::string_view::npos)
        continue;
      record = {line, lines.number()};
      // A spreadsheet saves a line as one quoted cell.
      if (content.starts_with('"') && content.ends_with('"') &&
          content.find("\"\"") != std::string_view::npos)
        record.text = " " + replace_all(std::string(content.substr(1, content.size() - 2)), "\"\"", "\"");
      const EpdLine cut = cut_epd_line(record.text);
      const bool is_bare = cut.operations.empty();
      record.stray = cut.fen.empty() && !take_headed_position(lines, record.text);
      if (!record.stray && is_bare && record.text.find('\n') == std::string::npos)
        take_line_if(lines, record.text, is_line_of_moves);
      return true;
    }
    return false;
  }

  Record parse(const Source& source, Diagnostics& diagnostics) override {
    return EpdParser(source, letters_, diagnostics).parse(reported_);
  }

 private:
  static bool take_line_if(TextLines& lines, std::string& text, bool (*fits)(std::string_view)) {
    const auto line = lines.next();
    const bool is_taken = line && fits(*line);
    if (is_taken) text.append("\n").append(*line);
    if (line && !is_taken) lines.put_back(std::string(*line));
    return is_taken;
  }

  /// A line above a FEN is its heading if it names the players, or if moves stand below.
  static bool take_headed_position(TextLines& lines, std::string& text) {
    const std::size_t heading = text.size();
    const auto is_bare_position = [](std::string_view line) {
      const EpdLine cut = cut_epd_line(line);
      return !cut.fen.empty() && cut.label.empty() && cut.operations.empty();
    };
    if (is_line_of_moves(text) || starts_with_numbered_move(text) ||
        !take_line_if(lines, text, is_bare_position))
      return false;
    if (take_line_if(lines, text, is_line_of_moves) ||
        names_players(std::string_view(text).substr(0, heading)))
      return true;
    lines.put_back(text.substr(heading + 1));
    text.resize(heading);
    return false;
  }

  MoveLetters& letters_;
  std::set<std::string> reported_;
};

}  // namespace

std::unique_ptr<RecordReader> epd_reader(MoveLetters& letters) {
  return std::make_unique<EpdReader>(letters);
}

}  // namespace caxton
