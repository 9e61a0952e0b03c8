/// The rules that a set-up must meet to be a position.
#pragma once

#include "chess/setup.hpp"

namespace caxton {

struct Illegality {
  std::string reason;
  std::string remedy;
};

/// Test suites for move generators have checks that no game could lead to, and moves are defined there too.
enum class LastMove : bool { MustExist, MayBeImpossible };

/// The first rule that `setup` breaks: Kings, Pawns on a back rank, the number of pieces, the waiting side
/// in check, the en passant square, or a check that no last move could have given.
[[nodiscard]] std::optional<Illegality> find_illegality(const Setup& setup,
                                                        LastMove last_move = LastMove::MustExist);

}  // namespace caxton
