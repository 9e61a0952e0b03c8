#include "app/review.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/decoding.hpp"
#include "base/fatal_error.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace caxton {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

std::string bytes_of(World& world, const std::string& path) {
  auto bytes = read_file(world, path, limits::yaml_bytes);
  if (!bytes) throw fatal_file_error(path, bytes.error().reason);
  if (bytes->size() > limits::yaml_bytes) throw fatal_file_error(path, "review takes files of at most 64 MB");
  return std::move(*bytes);
}

std::size_t after_line_end(std::string_view bytes, std::size_t at) {
  return at + (bytes.substr(at).starts_with("\r\n") ? 2 : 1);
}

/// A line that is not UTF-8 is taken to have a byte for each character.
std::size_t offset_of(std::string_view bytes, int line, int column) {
  std::size_t at = bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  const auto line_end = [&] { return std::min(bytes.find_first_of("\r\n", at), bytes.size()); };
  for (; line > 1 && line_end() < bytes.size(); --line) at = after_line_end(bytes, line_end());
  const std::string_view own = TextRange{at, line_end()}.of(bytes);
  const auto before = static_cast<std::size_t>(column - 1);
  return at + (is_utf8(own) ? offset_of_character(own, before) : std::min(before, own.size()));
}

Edit with_line_ends_of(std::string_view bytes, Edit edit) {
  const std::size_t end = bytes.find_first_of("\r\n", offset_of(bytes, edit.line, edit.column));
  if (end == std::string_view::npos) return edit;
  for (std::string* text : {&edit.old_text, &edit.new_text})
    *text = replace_all(std::move(*text), "\n", TextRange{end, after_line_end(bytes, end)}.of(bytes));
  return edit;
}

/// None unless the file has the old words at that place, and its encoding has the new ones.
std::optional<std::string> with_edit(std::string bytes, const Edit& edit) {
  const std::size_t at = offset_of(bytes, edit.line, edit.column);
  if (bytes.compare(at, edit.old_text.size(), edit.old_text) != 0 ||
      (!is_ascii(edit.new_text) && !is_utf8(bytes)))
    return std::nullopt;
  return std::move(bytes.replace(at, edit.old_text.size(), edit.new_text));
}

/// Whether a paragraph, a fence or an entry of a YAML list starts or ends at `at`.
bool starts_block(std::string_view text, std::size_t at) {
  if (at == 0 || text[at - 1] != '\n') return false;
  const auto is_border = [](std::string_view line) {
    line = trimmed(line.substr(0, line.find('\n')));
    return line.empty() || line.starts_with("```") || line.starts_with("---") || line.starts_with('#');
  };
  const std::string_view own = text.substr(at);
  return is_border(own) || own.substr(std::min(own.find_first_not_of(' '), own.size())).starts_with("- ") ||
         is_border(text.substr(text.substr(0, at - 1).rfind('\n') + 1));
}

/// Whether one starts at `at`. The stop of a move number ends none.
bool starts_sentence(std::string_view text, std::size_t at) {
  if (at >= text.size()) return false;
  const std::string_view before = text.substr(0, at);
  const std::size_t stop = before.find_last_not_of(" \r\n");
  if (stop == std::string_view::npos || stop < 2 || stop + 1 == at || !is_upper(text[at])) return false;
  const std::size_t word = before.find_last_not_of("0123456789.", stop);
  return is_one_of(before.substr(stop, 1), ". ? !") && word != std::string_view::npos &&
         !is_space(before[word]);
}

/// The sentence of the doubt and the one before it, which often says who moves.
std::pair<std::string, TextRange> sentence_around(std::string_view bytes, const Place& place) {
  constexpr std::size_t reach = 240;
  const std::size_t at = offset_of(bytes, place.line, place.column);
  const std::size_t end = std::min(at + place.marked.end - place.marked.begin, bytes.size());
  TextRange shown{at, end};
  const auto is_cut = [&](std::size_t offset, std::size_t distance) {
    return distance > 2 * reach || (distance > reach && is_space(bytes[offset]));
  };
  for (int sentences = 0; shown.begin > 0 && !is_cut(shown.begin - 1, at - shown.begin); --shown.begin) {
    if (starts_block(bytes, shown.begin) || (starts_sentence(bytes, shown.begin) && ++sentences == 2)) break;
  }
  while (shown.end < bytes.size() && !is_cut(shown.end, shown.end - end) && !starts_block(bytes, shown.end) &&
         !starts_sentence(bytes, shown.end))
    ++shown.end;
  const auto on_one_line = [&](TextRange part) {
    std::string line;
    for (const char sign : decode_text(part.of(bytes))) {
      if (!is_space(sign) || !line.ends_with(' ')) line += is_space(sign) ? ' ' : sign;
    }
    return line;
  };
  while (shown.begin < at && is_space(bytes[shown.begin])) ++shown.begin;
  while (shown.end > end && is_space(bytes[shown.end - 1])) --shown.end;
  const std::string before = on_one_line({shown.begin, at});
  const std::string words = on_one_line({at, end});
  return {before + words + on_one_line({end, shown.end}), {before.size(), before.size() + words.size()}};
}

/// Whether they are only text, wherever they stand in YAML, Markdown or PGN.
bool has_no_markup(std::string_view words) {
  const auto is_plain = [](char sign) { return is_alphanumeric(sign) || (sign & 0x80) != 0; };
  return !words.empty() && (is_plain(words.front()) || words.starts_with("...")) &&
         words.find(" #") == std::string_view::npos && std::ranges::all_of(words, [&](char sign) {
           return is_plain(sign) || std::string_view(" .-+#=!?").find(sign) != std::string_view::npos;
         });
}

bool is_doubt(const Diagnostic& diagnostic) {
  return !diagnostic.fixes.empty() || diagnostic.code == Code::DoubtfulMove;
}

class Review {
 public:
  Review(World& world, LoadOptions options) : world_(world), options_(std::move(options)) {
    options_.check.solve = false;
    check();
  }

  Reviewed run(const std::function<Decision(const Doubt&)>& ask) {
    for (std::vector<const Diagnostic*> open; open = open_doubts(), !open.empty();) {
      const Diagnostic doubt = *open.front();
      auto [sentence, marked] = sentence_around(bytes_of(world_, doubt.place.file), doubt.place);
      const Decision decision = ask(
          {doubt, std::move(sentence), marked, open.size(), !steps_.empty(), std::exchange(refusal_, {})});
      if (decision.kind == Decision::Kind::Stop) break;
      if (decision.kind == Decision::Kind::Undo) undo();
      if (decision.kind == Decision::Kind::Skip) steps_.push_back({key_of(doubt)});
      if (decision.kind == Decision::Kind::Fix) make(doubt.fixes.at(decision.fix).edit, doubt);
      if (decision.kind == Decision::Kind::Retype) retype(decision.words, doubt);
    }
    Reviewed reviewed{static_cast<std::size_t>(
        std::ranges::count_if(steps_, [](const Step& step) { return step.reverse.has_value(); }))};
    for (const Diagnostic& diagnostic : found_.all()) {
      if (is_doubt(diagnostic)) ++reviewed.left;
      if (!is_doubt(diagnostic) && diagnostic.severity == Severity::Error) reviewed.errors.add(diagnostic);
    }
    return reviewed;
  }

 private:
  /// A file, a line and the words in doubt. Their column is no part of it, since an edit may move them.
  using Key = std::tuple<std::string, int, std::string>;
  struct Step {
    Key doubt;
    std::optional<Edit> reverse;  ///< None if the doubt was skipped.
  };

  static Key key_of(const Diagnostic& doubt) {
    return {doubt.place.file, doubt.place.line, std::string(doubt.place.marked.of(doubt.place.excerpt))};
  }

  void check() {
    found_ = {};
    for (const CheckedFile& file : load_and_check(world_, options_, Keep::Summaries).documents)
      found_.append(file.diagnostics);
    found_.sort();
  }

  [[nodiscard]] std::vector<const Diagnostic*> open_doubts() const {
    std::map<Key, int> skipped;
    for (const Step& step : steps_) {
      if (!step.reverse) ++skipped[step.doubt];
    }
    std::vector<const Diagnostic*> open;
    for (const Diagnostic& diagnostic : found_.all()) {
      if (is_doubt(diagnostic) && skipped[key_of(diagnostic)]-- <= 0) open.push_back(&diagnostic);
    }
    return open;
  }

  /// `present` is read after the key is pressed, so that what an editor has saved meanwhile is kept.
  bool write(const std::string& path, std::string present, const Edit& edit) {
    const std::optional<std::string> bytes = with_edit(std::move(present), edit);
    if (bytes) {
      const FileToWrite file{.path = path, .all = *bytes};
      if (const auto error = world_.write({&file, 1})) throw fatal_file_error(path, error->reason);
    } else {
      refusal_ = "the file has changed, has other markup there, or is not plain UTF-8; make the edit by hand";
    }
    check();
    return bytes.has_value();
  }

  [[nodiscard]] std::ptrdiff_t syntax_errors() const {
    return std::ranges::count(found_.all(), Code::Syntax, &Diagnostic::code);
  }

  void make(const Edit& wanted, const Diagnostic& doubt) {
    std::string present = bytes_of(world_, doubt.place.file);
    const Edit edit = with_line_ends_of(present, wanted);
    const std::ptrdiff_t before = syntax_errors();
    if (!write(doubt.place.file, std::move(present), edit)) return;
    steps_.push_back({key_of(doubt), Edit{edit.line, edit.column, edit.new_text, edit.old_text}});
    if (syntax_errors() <= before) return;
    undo();
    refusal_ = "the file could not be read with that edit; make it by hand";
  }

  void retype(const std::string& words, const Diagnostic& doubt) {
    const Place& at = doubt.place;
    if (has_no_markup(words) && !at.is_cut)
      return make({at.line, at.column, std::string(at.marked.of(at.excerpt)), words}, doubt);
    refusal_ = at.is_cut ? "these words go on in the next line; take a reading, or make the edit by hand"
                         : "type only a move or a square, since other signs may mean something in this file";
  }

  void undo() {
    if (steps_.empty()) return;
    const Step last = std::move(steps_.back());
    steps_.pop_back();
    const std::string& path = std::get<0>(last.doubt);
    if (last.reverse) write(path, bytes_of(world_, path), *last.reverse);
  }

  World& world_;
  LoadOptions options_;
  Diagnostics found_;
  std::vector<Step> steps_;
  std::string refusal_;
};

}  // namespace

Reviewed review(World& world, LoadOptions options, const std::function<Decision(const Doubt&)>& ask) {
  for (const std::string& path : options.paths) {
    if (path == standard_stream || world.status(path).kind == FileStatus::Kind::Other)
      throw usage_error("review writes into its file, so it cannot take standard input or a pipe");
  }
  return Review(world, std::move(options)).run(ask);
}

}  // namespace caxton
