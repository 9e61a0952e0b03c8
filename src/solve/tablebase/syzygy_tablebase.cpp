#include "solve/tablebase/syzygy_tablebase.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "base/fatal_error.hpp"
#include "base/files.hpp"
#include "base/strings.hpp"
#include "chess/movegen.hpp"
#include "solve/cache_file.hpp"
#include "solve/tablebase/fathom.hpp"

namespace caxton {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view letter_order = "KQRBNP";

/// One name for an ending, whichever side has which pieces: "KRPvKR".
std::string ending_name(std::string first, std::string second) {
  for (std::string* side : {&first, &second})
    std::ranges::sort(*side, {}, [](char letter) { return letter_order.find(letter); });
  return std::max(first, second) + "v" + std::min(first, second);
}

std::string ending_name(const Board& board) {
  ByColour<std::string> letters;
  for (const Square square : board.occupied())
    letters[board.pieces(Colour::White).has(square) ? Colour::White : Colour::Black] +=
        letter_of(board.role_at(square));
  return ending_name(letters[Colour::White], letters[Colour::Black]);
}

/// Whether every capture and promotion leads to one of `endings`.
bool leads_only_to(const std::string& ending, const std::set<std::string>& endings) {
  const std::size_t parting = ending.find('v');
  for (std::size_t index = 0; index < ending.size(); ++index) {
    if (index == parting || ending[index] == 'K') continue;
    for (const std::string_view becomes : {"", "Q", "R", "B", "N"}) {
      if (!becomes.empty() && ending[index] != 'P') break;
      const std::string next = std::string(ending).replace(index, 1, becomes);
      const auto sides = split(next, 'v');
      if (!endings.contains(ending_name(std::string(sides[0]), std::string(sides[1])))) return false;
    }
  }
  return true;
}

/// Fathom ends the program on a file of the wrong size, and reads past the end of other damaged ones.
void expect_table(World& world, const std::string& path) {
  const std::string_view magic = path.ends_with(".rtbw") ? "\x71\xE8\x23\x5D" : "\xD7\x66\x0C\xA5";
  std::string start(magic.size(), '\0');
  const auto reader = world.open(path);
  if (!reader || !(*reader)(start) || start != magic || world.status(path).size % 64 != 16)
    throw fatal_file_error(path, "this is not a whole Syzygy table; fetch it again, or remove it");
}

std::set<std::string> endings_in(World& world, const std::string& folders) {
  std::set<std::string> endings;
  for (const std::string_view folder : split(folders, path_list_separator)) {
    const auto names = world.list(std::string(folder));
    if (!names)
      throw fatal_file_error(std::string(folder),
                             names.error().reason + "; --syzygy takes a folder of tables");
    for (const std::string& name : *names) {
      const fs::path path = fs::path(folder) / name;
      const std::string stem = path.stem().string();
      const auto sides = split(stem, 'v');
      if ((path.extension() != ".rtbw" && path.extension() != ".rtbz") || sides.size() != 2 ||
          stem.find_first_not_of("KQRBNPv") != std::string::npos)
        continue;
      expect_table(world, path.string());
      if (path.extension() == ".rtbw")
        endings.insert(ending_name(std::string(sides[0]), std::string(sides[1])));
    }
  }
  if (endings.empty()) throw fatal_file_error(folders, "there is no Syzygy table (*.rtbw) in this folder");
  return endings;
}

fathom::Outcome stored_outcome(const Position& position) {
  if (!has_legal_move(position)) return {position.in_check() ? Wdl::Loss : Wdl::Draw};
  if (position.board().occupied().count() == 2) return {Wdl::Draw};
  if (const auto outcome = fathom::outcome(position)) return *outcome;
  throw FatalError{"the Syzygy table " + ending_name(position.board()) +
                   " cannot be read; fetch it again, or remove it"};
}

}  // namespace

SyzygyTablebase::SyzygyTablebase(World& world, const std::string& folders, std::shared_ptr<Tablebase> others)
    : others_(std::move(others)), complete_(endings_in(world, folders)) {
  const int most_pieces = fathom::open(folders);
  complete_.insert("KvK");
  for (std::size_t size = 0; std::exchange(size, complete_.size()) != complete_.size();) {
    const std::set<std::string> known = complete_;
    std::erase_if(complete_, [&](const std::string& ending) {
      return std::cmp_greater(ending.size() - 1, most_pieces) || !leads_only_to(ending, known);
    });
  }
  identity_ =
      fmt::format("syzygy {:x}", checksum(join(std::vector(complete_.begin(), complete_.end()), " ")));
}

bool SyzygyTablebase::has(const Position& position) const {
  constexpr int most_pieces = 7;
  const Board& board = position.board();
  return board.occupied().count() <= most_pieces && !position.has_castling_rights() &&
         complete_.contains(ending_name(board));
}

Wdl SyzygyTablebase::wdl(const Position& position) {
  return has(position) ? stored_outcome(position).wdl : others_->wdl(position);
}

bool SyzygyTablebase::is_cursed(const Position& position) {
  return has(position) && stored_outcome(position).cursed;
}

ProbeResult SyzygyTablebase::probe(const Position& position) {
  if (!has(position)) return others_->probe(position);
  const Wdl result = wdl(position);
  return result != Wdl::Draw && others_cover(position) ? others_->probe(position) : ProbeResult{result};
}

Move SyzygyTablebase::best_move(const Position& position) {
  if (others_cover(position)) return others_->best_move(position);
  const Wdl result = wdl(position);
  Move best{};
  std::tuple<Wdl, int, bool> best_score;
  for (const auto& [move, dtz] : fathom::distances(position)) {
    const std::tuple score(wdl_of_move(position, move), result == Wdl::Win ? -dtz : dtz,
                           !move.underpromotes());
    if (best.is_null() || score > best_score) {
      best = move;
      best_score = score;
    }
  }
  return best.is_null() ? Tablebase::best_move(position) : best;
}

}  // namespace caxton
