#include "solve/tablebase/dtm_tablebase.hpp"

#include <zstd.h>

#include "base/version.hpp"
#include "chess/movegen.hpp"
#include "solve/cache_file.hpp"

namespace caxton {

ProbeResult DtmTablebase::probe(const Position& position) {
  assert(covers(position));
  // The tables hold no en passant rights, so such a position is searched one ply deep.
  if (position.en_passant() && has_legal_move(position)) return probe_move(position, best_move(position));
  PieceList pieces;
  PieceSquares squares{};
  std::size_t count = 0;
  for (const Square square : position.board().occupied()) {
    pieces[count] = position.board().at(square);
    squares[count++] = square;
  }
  const Ending ending(pieces);
  const auto [number, index] = ending.place(squares, position.turn());
  const Dtm dtm = Dtm::from_byte(static_cast<std::uint8_t>(slice(ending, number)[index]));
  assert(!dtm.is_illegal());
  if (dtm.is_draw()) return {};
  return {dtm.is_win() ? Wdl::Win : Wdl::Loss, dtm.plies()};
}

const std::string& DtmTablebase::slice(const Ending& ending, std::size_t number) {
  Table& table = tables_[ending.number()];
  std::call_once(table.once, [&] { table.slices = std::vector<Slice>(ending.slices()); });
  Slice& wanted = table.slices[number];
  std::call_once(wanted.once, [&] { wanted.bytes = load_or_solve(ending, number); });
  return wanted.bytes;
}

std::string DtmTablebase::load_or_solve(const Ending& ending, std::size_t number) {
  const std::string name = "endgames/" + ending.name(number);
  const std::string label = name + std::string(code_digest());
  const std::size_t size = ending.rows() * 64;
  const std::size_t room = ZSTD_compressBound(size);
  if (const auto packed = load_cache_file(world_, name, label, room)) {
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), size, packed->data(), packed->size()) == size) return bytes;
  }
  std::string bytes = solve_slice(ending, number, std::bind_front(&DtmTablebase::slice, this));
  if (!world_.has_cache()) return bytes;
  std::string packed(room, '\0');
  const std::size_t packed_size = ZSTD_compress(packed.data(), room, bytes.data(), size, 1);
  if (ZSTD_isError(packed_size) == 0) store_cache_file(world_, name, label, packed.substr(0, packed_size));
  return bytes;
}

}  // namespace caxton
