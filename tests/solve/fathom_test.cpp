// Fathom is a shared library, which ThreadSanitizer cannot see into. So this program has a probe of the same
// name, which counts without a lock and then calls Fathom's.
#ifdef CAXTON_HAS_FATHOM
#include <dlfcn.h>
#include <doctest/doctest.h>

#include <latch>
#include <thread>

#include "solve/tablebase/syzygy_tablebase.hpp"
#include "support/folders.hpp"
#include "support/machine.hpp"
#include "support/positions.hpp"

namespace {

int fathom_probes = 0;
thread_local bool probes_slowly = false;

/// A Syzygy file for King and Bishop against King, in which every position is a draw.
std::string drawn_bishop_table() {
  const std::string magic = "\x71\xE8\x23\x5D";
  const std::string layout("\x31\x00\xEE\x66\x33\x00", 6);  // Three men, in the order k, K, B.
  const std::string all_drawn = "\x80\x02";                 // One value for a side to move.
  std::string table = magic + layout + all_drawn + all_drawn;
  table.resize(80);
  return table;
}

}  // namespace

extern "C" unsigned tb_probe_wdl_impl(std::uint64_t white, std::uint64_t black, std::uint64_t kings,
                                      std::uint64_t queens, std::uint64_t rooks, std::uint64_t bishops,
                                      std::uint64_t knights, std::uint64_t pawns, unsigned passed,
                                      bool turn) {
  const int before = fathom_probes;
  if (probes_slowly) std::this_thread::sleep_for(std::chrono::microseconds(200));
  fathom_probes = before + 1;
  auto* const probe = reinterpret_cast<decltype(&tb_probe_wdl_impl)>(dlsym(RTLD_NEXT, "tb_probe_wdl_impl"));
  return probe(white, black, kings, queens, rooks, bishops, knights, pawns, passed, turn);
}

TEST_CASE("threads open and probe Syzygy tables one at a time") {
  using namespace caxton;
  constexpr int probes_each = 20;
  const test::Scratch scratch;
  scratch.write("KBvK.rtbw", drawn_bishop_table());
  const Position position = test::position_of("8/8/8/4k3/8/8/8/2B1K3 w");
  const int before = fathom_probes;
  std::array<int, 4> draws{};
  std::latch ready(draws.size());
  std::vector<std::thread> threads;
  threads.reserve(draws.size());
  for (int& count : draws) {
    threads.emplace_back([&] {
      probes_slowly = true;
      SyzygyTablebase tables(test::machine(), scratch.path(), nullptr);
      ready.arrive_and_wait();
      for (int probe = 0; probe < probes_each; ++probe)
        count += static_cast<int>(tables.wdl(position) == Wdl::Draw);
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const int count : draws) CHECK(count == probes_each);
  CHECK(fathom_probes - before == probes_each * std::ssize(draws));
}
#endif
