#include "app/solve.hpp"

#include "app/option_text.hpp"
#include "base/fatal_error.hpp"
#include "chess/fen.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

CheckedFile solved(World& world, const std::string& fen, const std::string& goal,
                   const CheckOptions& options) {
  CheckedFile file;
  const SourceText position = option_text(file.document.sources, "FEN", fen);
  Item& item = file.document.items.emplace_back(Item{.span = position.span(), .fen = position});
  item.edit<Question>() = {.goal = option_text(file.document.sources, "--goal", goal), .unique = false};
  check_documents(world, {&file, 1}, options, Verdict::Supported);
  return file;
}

std::string guess_goal(World& world, const std::string& fen, const CheckOptions& options) {
  const auto tried = [&](const char* goal, double share) {
    CheckOptions brief = options;
    brief.effort *= share;
    return solved(world, fen, goal, brief).checked.items.at(0);
  };
  const CheckedItem mate = tried("mate", 0.1);
  if (mate.verdict >= Verdict::Supported) return "mate";
  if (mate.question.method == Method::EndgameTable)
    return tried("draw", 1).verdict == Verdict::Proved ? "draw" : "lose";
  return tried("win material", 1).verdict >= Verdict::Supported ? "win material" : "best move";
}

}  // namespace

CheckedFile solve(World& world, const std::string& fen, const std::optional<std::string>& goal,
                  const CheckOptions& options) {
  if (trimmed(fen).empty()) throw usage_error("the FEN is empty");
  const CheckOptions checking = with_tablebase(world, options);
  CheckedFile file = solved(world, fen, goal ? *goal : guess_goal(world, fen, checking), checking);
  if (file.checked.items.at(0).verdict == Verdict::Legal)
    throw usage_error("--goal takes a goal to solve for, such as \"mate in 2\"");
  return file;
}

Result<std::uint64_t, Diagnostics> perft(const std::string& fen, int depth) {
  Sources sources;
  const SourceText text = option_text(sources, "FEN", fen == "startpos" ? start_fen : fen);
  Diagnostics diagnostics;
  if (const auto read = parse_fen(text.value); !read) {
    diagnostics.add(read.error(), text);
  } else if (const auto position = Position::from(read->setup, LastMove::MayBeImpossible); !position) {
    diagnostics.error(Code::IllegalPosition, text.span(), position.error().reason, position.error().remedy);
  } else {
    return perft(*position, depth);
  }
  return diagnostics;
}

}  // namespace caxton
