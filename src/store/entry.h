#pragma once

#include <string>
#include <string_view>

#include "base/result.h"

namespace tsumeru::store {

/// One stored thing: a file on the desktop, an IndexedDB value in the browser.
struct Entry {
  std::string key;
  std::string bytes;

  friend bool operator==(const Entry&, const Entry&) = default;
};

/// Nothing is stored empty, so a host gives no bytes for a file that it can't or won't read.
inline Error empty_entry() {
  return fail({"it is empty, unreadable or far too large", "空か、読み込めないか、大きすぎます"});
}

/// Names of [a-z0-9_-] joined by '/', so that a key can never leave the data folder.
constexpr bool is_valid_key(std::string_view key) {
  constexpr std::size_t longest_key = 200;
  return !key.empty() && key.size() <= longest_key && key.front() != '/' && key.back() != '/' &&
         key.find("//") == std::string_view::npos &&
         key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-/") == std::string_view::npos;
}

inline constexpr std::string_view records_prefix = "records/";
inline constexpr std::string_view settings_prefix = "settings/";
inline constexpr std::string_view replays_prefix = "replays/";
inline constexpr std::string_view unfinished_prefix = "unfinished/";
inline constexpr std::string_view damaged_prefix = "damaged/";

}  // namespace tsumeru::store
