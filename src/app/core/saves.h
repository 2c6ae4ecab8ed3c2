#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "app/core/notices.h"
#include "app/core/requests.h"
#include "store/record.h"

namespace tsumeru::app {

/// A whole number, switch or choice that the player can set. Each group is stored under its own
/// key.
struct Setting {
  std::string_view group;
  std::string_view name;
  int initial = 0;
  int low = 0;
  int high = 1;
};

/// The variant of a game played in the booth, which keeps it out of the owner's bests.
inline constexpr std::string_view booth_variant = "booth";

/// The settings and records, held in memory and written through to the host's store. A failure is
/// told to the player, who plays on with what is in memory.
class Saves {
 public:
  /// A booth reads only the settings that all games share and its own scores, and keeps nothing
  /// of a visitor's but those scores.
  Saves(Requests& requests, Notices& notices, bool is_booth)
      : requests_(requests), notices_(notices), is_booth_(is_booth) {}

  /// Reads everything anew.
  void load(std::function<void()> on_loaded);

  int get(const Setting& setting) const;
  bool is_on(const Setting& setting) const { return get(setting) != 0; }
  void set(const Setting& setting, int value);
  std::optional<std::string> text(std::string_view group, std::string_view name) const;
  void set_text(std::string_view group, std::string_view name, std::string text);
  /// Stores the groups that have changed. The app calls it once a frame.
  void flush();

  /// Oldest first.
  std::span<const store::Record> records() const { return records_; }
  /// It replaces a record of the same id.
  void add(store::Record record);
  /// Removes the booth's scores.
  void clear_booth_records();

  /// Stores a backup's entries, other than those that would replace a newer version's.
  void restore(std::vector<store::Entry> entries, Requests::OnReply on_reply);

  /// Stores anything else. `on_done` learns whether it worked. If space has run out, old replays
  /// are removed until it fits, but never the replay of a best.
  void write(store::Entry entry, std::function<void(bool)> on_done = {});
  void remove(const std::string& key);
  /// Says that an entry couldn't be read, and sets it aside unless it is from a newer version.
  void reject(const std::string& key, const Error& error);

 private:
  struct Write {
    store::Entry entry;
    std::function<void(bool)> on_done;
    /// How many replays to remove if it doesn't fit. It doubles each time.
    std::size_t room_to_make = 2;
  };
  using WritePtr = std::shared_ptr<Write>;

  void attempt(const WritePtr& write);
  void make_room(const WritePtr& write, const Reply& failed);
  void conclude(const WritePtr& write, const Reply& reply);
  bool is_latest(const WritePtr& write) const;
  /// The keys of the replays that may be removed.
  std::set<std::string> spare_replays() const;

  void read_settings(const Reply& reply);
  void read_records(const Reply& reply);
  void change(std::string_view group, std::string_view name, store::Fields::Value value);

  Requests& requests_;
  Notices& notices_;
  bool is_booth_;
  std::map<std::string, store::Fields, std::less<>> groups_;
  std::set<std::string> changed_groups_;
  /// Keys that hold data from a newer version, and so are never written.
  std::set<std::string> foreign_keys_;
  std::vector<store::Record> records_;
  /// Ids of records that aren't in the store yet, and so don't displace a best that is.
  std::set<std::string> unsaved_records_;
  /// The latest unanswered write of each key. Only that one may be tried again.
  std::map<std::string, WritePtr> writes_;
};

}  // namespace tsumeru::app
