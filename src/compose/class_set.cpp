#include "compose/class_set.hpp"

#include <random>

#include "compose/arrangement.hpp"
#include "compose/variation.hpp"

namespace caxton {
namespace {

void check_version(World& world, CheckedFile& version, const CheckOptions& options) {
  check_documents(world, std::span(&version, 1), options, Verdict::Legal);
  version.diagnostics = {};
}

}  // namespace

std::vector<CheckedFile> class_set(World& world, const CheckedFile& original, const ClassSetOptions& set,
                                   const CheckOptions& options) {
  // An exercise goes through the four symmetries in turn, so that neighbouring versions differ.
  std::mt19937_64 random(set.seed);
  std::vector<std::size_t> first_symmetry(original.document.items.size());
  for (std::size_t& symmetry : first_symmetry) symmetry = random() % 4;

  std::vector<CheckedFile> versions;
  for (const std::vector<std::size_t>& order : shuffled_orders(original.document, set.versions, set.seed)) {
    Document plain = reordered(original.document, order);
    for (std::size_t place = 0; place < order.size(); ++place)
      shuffle_choices(plain.items[place], original.checked.items[order[place]].question, random);
    CheckedFile version{original.name, plain};
    version.document.version_letter = std::string(1, static_cast<char>('A' + versions.size()));
    for (std::size_t place = 0; set.vary && place < order.size(); ++place) {
      const std::size_t symmetry = (first_symmetry[order[place]] + versions.size()) % 4;
      auto image = varied(plain.items[place], original.checked.items[order[place]],
                          {symmetry % 2 == 1, symmetry >= 2});
      if (image) version.document.items[place] = std::move(*image);
    }
    check_version(world, version, options);
    bool restored = false;
    for (std::size_t place = 0; set.vary && place < order.size(); ++place) {
      const CheckedItem& before = original.checked.items[order[place]];
      const CheckedItem& after = version.checked.items[place];
      if (after.verdict >= before.verdict && after.question.keys.size() == before.question.keys.size())
        continue;
      version.document.items[place] = plain.items[place];
      restored = true;
    }
    if (restored) check_version(world, version, options);
    for (std::size_t place = 0; place < order.size(); ++place)
      version.checked.items[place].is_refused |= original.checked.items[order[place]].is_refused;
    versions.push_back(std::move(version));
  }
  return versions;
}

}  // namespace caxton
