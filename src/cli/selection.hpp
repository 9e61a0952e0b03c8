/// `--only` and `--shard`: the items that a call leaves in its documents.
#pragma once

#include "check/check_document.hpp"

namespace caxton {

/// Each of `lists` holds ids, parted by commas. Throws `UsageError` for an id that no item has.
void keep_named(std::span<Examined> documents, const std::vector<std::string>& lists);
/// "2/4". Items are dealt out in turn, so that a file of hard ones does not fall to one shard.
void keep_shard(std::span<Examined> documents, const std::string& shard);

}  // namespace caxton
