#pragma once

#include <span>
#include <vector>

#include "base/result.h"
#include "store/entry.h"

// Everything that a player has stored, in one JSON file that either host reads.

namespace tsumeru::store {

inline constexpr int backup_version = 1;
inline constexpr std::size_t largest_backup = std::size_t{128} << 20;

struct Backup {
  std::string bytes;
  /// How many entries it goes without, for being damaged or for want of room.
  int unreadable = 0;
  int replays_left_out = 0;
};

/// Games in progress and what was set aside are no part of it. `entries` are in the order of their
/// keys. The oldest replays give way if it would be too large to import.
Backup encode_backup(std::span<const Entry> entries, std::size_t most_bytes = largest_backup);
/// Fails unless every key, record and group of settings in it is sound.
Result<std::vector<Entry>> decode_backup(std::string_view bytes);

}  // namespace tsumeru::store
