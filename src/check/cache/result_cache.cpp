#include "check/cache/result_cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <utility>

#include "base/limits.hpp"
#include "base/version.hpp"
#include "check/goals/goals.hpp"
#include "chess/fen.hpp"
#include "chess/movegen.hpp"
#include "document/claims/goal_reader.hpp"
#include "solve/cache_file.hpp"

namespace caxton {
namespace {

/// Moves in UCI, with each variation in parentheses.
void write_tree(const Line& line, std::string& text, bool in_try = false) {
  for (const Ply& ply : line.plies) {
    text += to_uci(ply.move);
    if (ply.assessment.starts_with('?') || (in_try && ply.assessment.starts_with('!')))
      text += ply.assessment + (ply.shares_mark ? "" : "'");
    if (ply.wild == WildCard::Listed) text += '/';
    text += is_called_zugzwang(ply) ? "z " : " ";
    for (const Line& alternative : ply.alternatives) {
      text += alternative.implied                 ? "[ "
              : is_marked_as_failing(alternative) ? "? "
              : is_try(alternative)               ? "{ "
                                                  : "( ";
      write_tree(alternative, text, in_try || is_try(alternative));
      text += ") ";
    }
  }
}

std::string tree_text(const Line& line) {
  std::string text;
  write_tree(line, text);
  return text;
}

/// Parses a cache file, line by line. Any line that is out of place makes the whole file invalid.
class ResultReader {
 public:
  explicit ResultReader(std::string_view text) : lines_(split(text, '\n')) {}

  [[nodiscard]] bool valid() const { return valid_; }
  [[nodiscard]] bool at_end() const { return next_ + 1 >= lines_.size(); }

  std::string_view text() {
    valid_ = valid_ && !at_end();
    return valid_ ? lines_[next_++] : std::string_view();
  }

  template <class Number>
  Number number(Number most) {
    const std::string_view digits = text();
    std::uint64_t value = 0;
    const auto error = std::from_chars(digits.data(), digits.data() + digits.size(), value).ec;
    valid_ = valid_ && error == std::errc() && value <= static_cast<std::uint64_t>(most);
    return static_cast<Number>(valid_ ? value : 0);
  }

  std::vector<Move> moves_from(const Position& position) {
    std::vector<Move> moves;
    for (const std::string_view word : split_words(text())) moves.push_back(move(position, word));
    return moves;
  }

  std::optional<Trade> trade() {
    const auto words = split_words(text());
    Trade counts{};
    if (words.size() != counts.values.size()) return std::nullopt;
    for (std::size_t index = 0; index < words.size(); ++index) {
      const std::string_view word = words[index];
      valid_ = valid_ && std::from_chars(word.data(), word.data() + word.size(), counts.values[index]).ec ==
                             std::errc();
    }
    return counts;
  }

  Line tree_from(const Position& position) {
    const auto words = split_words(text());
    std::span<const std::string_view> left(words);
    return tree(position, left, 0);
  }

 private:
  Move move(const Position& position, std::string_view word) {
    const auto found = legal_move_from_uci(position, word);
    valid_ = valid_ && found;
    return found.value_or(Move{});
  }

  Line tree(Position position, std::span<const std::string_view>& words, std::size_t depth) {
    Line line;
    for (Position before = position; valid_ && !words.empty();) {
      const std::string_view word = words.front();
      words = words.subspan(1);
      if (word == ")") break;
      if (word == "(" && !line.plies.empty() && depth < limits::nesting) {
        line.plies.back().alternatives.push_back(tree(before, words, depth + 1));
      } else {
        line.plies.push_back({move(position, word)});
        before = std::exchange(position, position.after(line.plies.back().move));
      }
    }
    return line;
  }

  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
  bool valid_ = true;
};

/// Whether solving it is sure to cost less than looking for its file.
bool is_always_quick(const Exercise& exercise) {
  const std::vector<Claim>& claims = exercise.goal.claims;
  return claims.size() == 1 && claims[0].kind == GoalKind::Mate && claims[0].count >= 1 &&
         claims[0].count <= 2;
}

/// Whether reading its file would cost less than solving it again.
bool is_worth_keeping(const Judgement& judgement) {
  return judgement.effort.nodes >= 5'000 || !judgement.effort.engine.empty() ||
         judgement.method == Method::EndgameTable;
}

/// The cache file for everything that a judgement depends on. How and where the moves are written is no part
/// of that, since faults point at moves by their number.
class ResultFile {
 public:
  /// The exercise must outlive it.
  ResultFile(const Exercise& exercise, Solvers& solvers);

  /// Nothing if it is missing or damaged.
  [[nodiscard]] std::optional<Judgement> load() const;
  void store(const Judgement& judgement) const;

 private:
  World& world_;
  const Exercise& exercise_;
  std::string key_;
  std::string path_;
};

ResultFile::ResultFile(const Exercise& exercise, Solvers& solvers)
    : world_(solvers.world()), exercise_(exercise) {
  const CheckOptions& options = solvers.options();
  key_ =
      fmt::format("{}|{}|{}|{}|{}|{}|{}|{} {}|{}", code_digest(), to_fen(exercise.start.setup()),
                  name_of(exercise.goal), tree_text(exercise.solution), tree_text(line_of(exercise.choices)),
                  exercise.unique ? static_cast<int>(*exercise.unique) : -1,
                  static_cast<int>(exercise.style.notation), static_cast<int>(exercise.style.language),
                  options.effort, replace_all(solvers.engine_identity(), "\n", " "));
  key_ += fmt::format("|{}|{}|{}|{}", options.tablebase->identity(), exercise.trusted,
                      exercise.solutions.value_or(0),
                      exercise.before_exchange ? to_fen(exercise.before_exchange->setup()) : "");
  const std::string name = fmt::format("{:016x}", checksum(key_));
  path_ = fmt::format("results/{}/{}", name.substr(0, 2), name.substr(2));
}

void ResultFile::store(const Judgement& judgement) const {
  std::string text;
  const auto put = [&](const auto&... fields) {
    ((text += replace_all(fmt::format("{}", fields), "\n", " ") + "\n"), ...);
  };
  put(key_, static_cast<int>(judgement.verdict), static_cast<int>(judgement.method), judgement.effort.nodes,
      judgement.effort.depth, judgement.effort.engine, name_of(judgement.goal),
      tree_text(line_of(judgement.keys)), tree_text(judgement.continuation),
      judgement.trade ? fmt::format("{}", fmt::join(judgement.trade->values, " ")) : "",
      judgement.refutations.size());
  for (const auto& [ply, moves] : judgement.refutations) put(ply, tree_text(line_of(moves)));
  for (const SolutionFault& fault : judgement.faults) {
    put(static_cast<int>(fault.severity), static_cast<int>(fault.code), static_cast<int>(fault.place.part),
        fault.place.index, fault.message, fault.help);
  }
  store_cache_file(world_, path_, "result", std::move(text));
}

std::optional<Judgement> ResultFile::load() const {
  const auto text = load_cache_file(world_, path_, "result", 4 * limits::text_bytes);
  if (!text) return std::nullopt;
  ResultReader reader(*text);
  if (reader.text() != key_) return std::nullopt;
  Judgement judgement{reader.number(Verdict::Proved),
                      reader.number(Method::Engine),
                      {reader.number(~std::uint64_t{0}), reader.number(1'000), std::string(reader.text())}};
  if (const auto goal = parse_goal(reader.text()))
    judgement.goal = {goal->claims, exercise_.goal.mover, exercise_.goal.has_set_play};
  judgement.keys = reader.moves_from(exercise_.start);
  judgement.continuation = reader.tree_from(final_position({exercise_.start, exercise_.solution}));
  judgement.trade = reader.trade();
  std::vector<Move> main = moves_of(exercise_.solution);
  std::ranges::copy(moves_of(judgement.continuation), std::back_inserter(main));
  for (auto left = reader.number(limits::expanded_plies); left > 0 && reader.valid(); --left) {
    const std::size_t ply = reader.number(main.size());
    judgement.refutations.push_back(
        {ply, moves_of(reader.tree_from(exercise_.start.after_line(std::span(main).first(ply))))});
  }
  while (reader.valid() && !reader.at_end()) {
    judgement.faults.push_back(
        {reader.number(Severity::Error),
         reader.number(Code::Unverified),
         {reader.number(FaultPlace::Part::Choice), reader.number(limits::expanded_plies)},
         std::string(reader.text()),
         std::string(reader.text())});
  }
  return reader.valid() ? std::optional(std::move(judgement)) : std::nullopt;
}

}  // namespace

Judgement solve_or_load(const Exercise& exercise, Solvers& solvers) {
  std::optional<ResultFile> file;
  if (solvers.options().cache_results && solvers.world().has_cache() && !is_always_quick(exercise)) {
    file.emplace(exercise, solvers);
    if (auto known = file->load()) return std::move(*known);
  }
  SolveContext context(solvers, exercise.style);
  Judgement judgement = solve_exercise(exercise, context);
  // After a fault of the engine, the next run may give another result.
  if (file && !context.engine_failure && is_worth_keeping(judgement)) file->store(judgement);
  return judgement;
}

}  // namespace caxton
