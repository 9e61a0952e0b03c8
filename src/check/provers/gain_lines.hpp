/// The play that shows a gain of material, or shows that it falls short.
#pragma once

#include "check/provers/gauge.hpp"

namespace caxton {

/// Yes, with the play by which the spoils are taken against the longest resistance.
[[nodiscard]] Opinion gain_shown(Inquiry& inquiry, const Position& position, const MaterialTarget& spoils,
                                 const Sounding& sounding);

/// With the defender to move and a sounding of No: "after 1...Kh8 2. Nxc8 Qxc8 White wins only the Exchange".
[[nodiscard]] std::string describe_shortfall(Inquiry& inquiry, const Trail& trail,
                                             const MaterialTarget& spoils, const Sounding& sounding);

}  // namespace caxton
