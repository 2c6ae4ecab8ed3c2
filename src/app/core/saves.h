#pragma once

#include <functional>
#include <map>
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

/// The settings and records, held in memory and written through to the host's store. A failure is
/// told to the player, who plays on with what is in memory.
class Saves {
 public:
  Saves(Requests& requests, Notices& notices) : requests_(requests), notices_(notices) {}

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
  void add(store::Record record);

  /// Stores anything else. `on_done` learns whether it worked.
  void write(store::Entry entry, std::function<void(bool)> on_done = {});
  /// Says that an entry couldn't be read, and sets it aside unless it is from a newer version.
  void reject(const std::string& key, const Error& error);

 private:
  void read_settings(const Reply& reply);
  void read_records(const Reply& reply);
  void change(std::string_view group, std::string_view name, store::Fields::Value value);

  Requests& requests_;
  Notices& notices_;
  std::map<std::string, store::Fields, std::less<>> groups_;
  std::set<std::string> changed_groups_;
  /// Keys that hold data from a newer version, and so are never written.
  std::set<std::string> foreign_keys_;
  std::vector<store::Record> records_;
};

}  // namespace tsumeru::app
