#include "check/provers/gauge.hpp"

#include "check/provers/chances.hpp"
#include "solve/material/material_search.hpp"

namespace caxton {
namespace {

/// A search that is kept from one position to the next.
class Sounder {
 public:
  Sounder(Inquiry& inquiry, const MaterialTarget& spoils) : inquiry_(inquiry), search_(spoils, budget_) {}

  Sounding sound(const Position& position, Reach reach) {
    const std::uint64_t start = budget_.spent();
    const std::uint64_t usual = inquiry_.spare_nodes(reach.nodes);
    Sounding sounding;
    for (int depth = 1; depth <= reach.deepest && sounding.steady(reach.enough) != Answer::Yes; ++depth) {
      // Most of the work goes on gains that are not there, so one that is in sight is given longer to stand.
      budget_.end_at(start + (sounding.answer == Answer::Yes ? 3 * usual : usual));
      const auto finding = inquiry_.tally(budget_, [&] { return search_.search(position, depth); });
      if (finding.answer == Answer::Unknown) break;
      sounding = {finding.answer, depth, finding.answer == sounding.answer ? sounding.since : depth,
                  finding.move};
    }
    return sounding;
  }

  Sounding sound_at(const Position& position, int depth) {
    const Sounding sounding = sound(position, {side_question_nodes, depth, depth});
    return sounding.depth == depth ? sounding : Sounding{};
  }

 private:
  Inquiry& inquiry_;
  Budget budget_{0};
  MaterialSearch search_;
};

}  // namespace

Sounding sound(Inquiry& inquiry, const Position& position, const MaterialTarget& spoils, Reach reach) {
  return Sounder(inquiry, spoils).sound(position, reach);
}

Sounding sound_at(Inquiry& inquiry, const Position& position, const MaterialTarget& spoils, int depth) {
  return Sounder(inquiry, spoils).sound_at(position, depth);
}

std::optional<int> forced_gain(Inquiry& inquiry, const Position& position, const MaterialTarget& spoils,
                               int depth) {
  int low = -boundless_gain;
  int high = boundless_gain;
  // Most gains are near what is on the board, so the steps start small.
  for (int next = std::clamp(spoils.gain(position), low + 1, high), step = 1; low < high; step *= 2) {
    const Answer answer = sound_at(inquiry, position, spoils.with_points(next), depth).answer;
    if (answer == Answer::Unknown) return std::nullopt;
    (answer == Answer::Yes ? low : high) = answer == Answer::Yes ? next : next - 1;
    const int middle = low + (high - low + 1) / 2;
    next = answer == Answer::Yes ? std::min(next + step, middle) : std::max(next - step, middle);
  }
  return low;
}

Sounding Gauge::sound(const Position& position) {
  const auto [known, is_new] = soundings_.try_emplace(position.key());
  if (is_new) known->second = caxton::sound(inquiry_, position, spoils_);
  return known->second;
}

int Gauge::least_rival_gain(const Position& keyed, int depth) {
  const auto chances = [&](int gain) { return chances_of(100 * (spoils_.baseline() + gain)); };
  const int keys = forced_gain(inquiry_, keyed, spoils_, depth).value_or(spoils_.points());
  int least = keys;
  while (least > spoils_.points() && chances(least - 1) >= chances(keys) - slight_gap) --least;
  return least;
}

Rivals Gauge::rivals(const Trail& root, Move key, Rivalry rivalry) {
  const Position keyed = root.now.after(key);
  const int depth = std::clamp(sound(keyed).since + 2, 4, 8);
  // Most moves fail to the same few defences, so one search screens them all.
  Sounder screen(inquiry_, spoils_);
  std::optional<int> least;
  const auto gains_as_much = [&](const Position& position) {
    if (!least) least = least_rival_gain(keyed, depth);
    return *least <= spoils_.points() ||
           sound_at(inquiry_, position, spoils_.with_points(*least), depth).answer == Answer::Yes;
  };
  return rivals_where(root.now, key, [&](Move move) {
    const Position next = root.now.after(move);
    return screen.sound_at(next, depth).answer == Answer::Yes &&
           (rivalry == Rivalry::AnyGain || gains_as_much(next)) &&
           caxton::sound(inquiry_, next, spoils_, {side_question_nodes}).yes();
  });
}

}  // namespace caxton
