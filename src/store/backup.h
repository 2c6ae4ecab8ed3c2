#pragma once

#include <span>
#include <vector>

#include "base/result.h"
#include "store/entry.h"

// Everything that a player has stored, in one JSON file that either host reads.

namespace tsumeru::store {

inline constexpr int backup_version = 1;
inline constexpr std::size_t largest_backup = std::size_t{128} << 20;

/// Leaves out what is damaged, set aside or a game in progress.
std::string encode_backup(std::span<const Entry> entries);
/// Fails unless every key, record and group of settings in it is sound.
Result<std::vector<Entry>> decode_backup(std::string_view bytes);

}  // namespace tsumeru::store
