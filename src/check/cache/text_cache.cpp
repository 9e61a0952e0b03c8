#include "check/cache/text_cache.hpp"

#include <fmt/format.h>

#include "base/version.hpp"
#include "solve/cache_file.hpp"

namespace caxton {

std::optional<std::string> cached_text(std::string_view kind, std::string key, Solvers& solvers,
                                       const std::function<std::optional<std::string>()>& make) {
  constexpr std::size_t longest_text = 1 << 20;
  const CheckOptions& options = solvers.options();
  if (!options.cache_results || !solvers.world().has_cache()) return make();
  key = fmt::format("{}|{}|{}|{}|{}", code_digest(), solvers.engine_identity(), options.effort,
                    options.syzygy, key);
  const std::string name = fmt::format("{:016x}", checksum(key));
  const std::string path = fmt::format("{}/{}/{}", kind, name.substr(0, 2), name.substr(2));
  if (auto known = load_cache_file(solvers.world(), path, key, longest_text)) return known;
  std::optional<std::string> text = make();
  if (text) store_cache_file(solvers.world(), path, key, *text);
  return text;
}

}  // namespace caxton
