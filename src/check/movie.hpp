/// Cuts a game into the frames of a movie.
#pragma once

#include "check/checked.hpp"

namespace caxton {

/// Fills `checked.frames` with their moves: from the item's own frames, which then make up `checked.game`,
/// or by cutting that game. A frame that is cut takes its last remarks as a caption.
void make_frames(const Item& item, CheckedItem& checked, Diagnostics& diagnostics);

/// After how many plies each of `count` frames ends. Frames are of about one length, and end where a picture
/// is worth having: at a check, a remark or the end of an exchange, and not before a recapture.
[[nodiscard]] std::vector<std::size_t> frame_ends(const Score& game, std::size_t count);

}  // namespace caxton
