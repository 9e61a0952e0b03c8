#include "solve/uci/engine.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "base/unicode.hpp"
#include "chess/fen.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

constexpr std::string_view too_slow = "did not answer in time";

std::optional<std::string> program_on_path(const std::string& name) {
  const char* const path = std::getenv("PATH");
  const std::string folders = std::string(path != nullptr ? path : "") + ":/usr/games:/usr/local/games";
  for (const std::string_view folder : split(folders, ':')) {
    const std::string program = fmt::format("{}/{}", folder, name);
    std::error_code ignored;
    if (!folder.empty() && ::access(program.c_str(), X_OK) == 0 &&
        std::filesystem::is_regular_file(program, ignored))
      return program;
  }
  return std::nullopt;
}

std::optional<int> number_after(std::span<const std::string_view> words, std::string_view label) {
  const auto found = std::ranges::find(words, label);
  return words.end() - found >= 2 ? parse_int(found[1]) : std::nullopt;
}

/// An `info` line, if it has a score and a line that starts with a legal move.
std::optional<Analysis> read_info(std::span<const std::string_view> words, Position position) {
  if (words.size() < 2 || words[1] == "string" || number_after(words, "multipv").value_or(1) != 1)
    return std::nullopt;
  const auto centipawns = number_after(words, "cp");
  Analysis analysis{centipawns.value_or(0), number_after(words, "mate")};
  const auto within = [](int value, int most) { return value >= -most && value <= most; };
  if (analysis.mate ? *analysis.mate == 0 || !within(*analysis.mate, 1000)
                    : !centipawns || !within(*centipawns, 100'000))
    return std::nullopt;
  analysis.nodes = static_cast<std::uint64_t>(std::max(number_after(words, "nodes").value_or(0), 0));
  for (auto word = std::ranges::find(words, "pv"); words.end() - word >= 2; ++word) {
    const auto move = legal_move_from_uci(position, word[1]);
    if (!move) break;
    analysis.line.push_back(*move);
    position = position.after(*move);
  }
  return analysis.line.empty() ? std::nullopt : std::optional(std::move(analysis));
}

std::string search_command(const Position& position, std::uint64_t nodes, std::span<const Move> only) {
  Setup setup = position.setup();
  setup.halfmove_clock = 0;  // As in every other method, the fifty-move rule plays no part.
  setup.move_number = 1;
  std::string command = fmt::format("position fen {}\ngo nodes {}", to_fen(setup), nodes);
  if (!only.empty()) command += " searchmoves";
  for (const Move move : only) command += " " + to_uci(move);
  return command + "\n";
}

}  // namespace

std::optional<std::string> find_engine(const std::string& choice) {
  if (choice == "none") return std::nullopt;
  if (choice == "auto") return program_on_path("stockfish");
  return choice.find('/') == std::string::npos ? program_on_path(choice).value_or(choice) : choice;
}

Engine::Failure Engine::read_until(std::string_view last, std::chrono::milliseconds allowed,
                                   const std::function<void(Words)>& on_line) {
  // The clock is read between lines too, so a flood of them ends like a silence.
  const auto deadline = std::chrono::steady_clock::now() + allowed;
  for (;;) {
    const auto line = process_->read_line(deadline);
    if (!line) {
      if (line.error() == ChildProcess::ReadFailure::Ended) return "stopped without an answer";
      if (line.error() == ChildProcess::ReadFailure::LineTooLong) return "does not speak UCI";
      ++timeouts_;
      return std::string(too_slow);
    }
    const auto words = split_words(*line);
    if (words.empty()) continue;
    on_line(words);
    if (words.front() == last) return std::nullopt;
  }
}

Engine::Failure Engine::start() {
  auto started = ChildProcess::start(path_);
  if (!started) return "could not be started (" + started.error() + ")";
  process_ = std::move(*started);
  process_->send("uci\n");
  name_ = std::filesystem::path(path_).filename();
  auto failure = read_until("uciok", timeout_, [&](Words words) {
    if (words.size() < 3 || words[0] != "id" || words[1] != "name") return;
    const auto name = words.subspan(2, std::min<std::size_t>(words.size() - 2, 6));
    name_ = printable(fmt::format("{}", fmt::join(name, " ")).substr(0, 80));
  });
  if (!failure) process_->send("setoption name Threads value 1\nsetoption name Hash value 8\n");
  return failure;
}

Result<Analysis, std::string> Engine::ask(const Position& position, std::uint64_t nodes,
                                          std::span<const Move> only) {
  if (auto failure = process_ ? std::nullopt : start()) return *failure;
  process_->send("ucinewgame\nisready\n");
  if (auto failure = read_until("readyok", timeout_, [](Words) {})) return *failure;

  process_->send(search_command(position, nodes, only));
  std::optional<Analysis> latest;
  std::vector<Move> settled_line;
  std::optional<Move> best;
  // A tenth of a millisecond for each node is many times what a busy machine needs.
  const auto allowed =
      timeout_ + std::chrono::milliseconds(std::min<std::uint64_t>(nodes / 10, 1'000'000'000));
  auto failure = read_until("bestmove", allowed, [&](Words words) {
    if (words[0] == "bestmove" && words.size() > 1) best = legal_move_from_uci(position, words[1]);
    auto info = words[0] == "info" ? read_info(words, position) : std::nullopt;
    if (!info) return;
    // A search that is stopped midway gives a fresh score with only the start of its line. The rest is not
    // taken from the report of a bound, since the clock decides which of those are printed.
    if (info->line.size() < settled_line.size() &&
        std::equal(info->line.begin(), info->line.end(), settled_line.begin()))
      info->line = settled_line;
    if (std::ranges::none_of(words, [](std::string_view word) { return word.ends_with("bound"); }))
      settled_line = info->line;
    latest = std::move(info);
  });
  if (failure) return *failure;
  if (!best) return std::string("gave a move that is not legal");
  if (!latest) return std::string("gave no score");
  if (!only.empty() && std::ranges::count(only, latest->line.front()) == 0)
    return std::string("gave a move that it was told to leave out");
  return std::move(*latest);
}

Result<Analysis, std::string> Engine::analyse(const Position& position, std::uint64_t nodes,
                                              std::span<const Move> only) {
  // An engine that hangs is not waited for again and again through a whole book.
  if (timeouts_ >= 2) return std::string(too_slow);
  auto analysis = ask(position, nodes, only);
  if (analysis) {
    timeouts_ = 0;
  } else {
    process_.reset();
  }
  return analysis;
}

}  // namespace caxton
