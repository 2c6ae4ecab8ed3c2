#include "app/core/saves.h"

#include <algorithm>
#include <map>

#include "play/modes.h"

namespace tsumeru::app {
namespace {

constexpr Micros retry_interval = seconds(3);
constexpr std::string_view pads_key = "settings/pads";
constexpr const char* unread_state = "unread";

/// What makes the machine work as its owner set it up, and holds nothing of their games.
bool is_for_visitors_too(std::string_view key) {
  return key == "settings/general" || key == "settings/handling" || key == "settings/bindings" ||
         key == "settings/looks" || key == pads_key;
}

LoadAll all_fields_under(std::string_view prefix) {
  return {std::string(prefix), false, store::Fields::most_bytes};
}

}  // namespace

void Saves::refresh(std::function<void()> on_done) {
  requests_.send(all_fields_under(store::settings_prefix),
                 [this](const Reply& reply) { read_settings(reply); });
  // A record never changes, so later looks need only find the new ones.
  LoadAll records = all_fields_under(store::records_prefix);
  records.keys_only = !seen_records_.empty();
  requests_.send(records, [this, records, on_done = std::move(on_done)](const Reply& reply) {
    const bool was_unread = std::exchange(is_unread_, reply.failure != Failure::none);
    if (is_unread_) {
      notices_.set_state(unread_state, Text{"Waiting for storage", "保存領域の応答待ち"},
                         {{"Saved games can't be read: {}. You can still play.",
                           "保存データを読み込めません: {}。このまま遊べます。"},
                          cause_of(reply)});
    } else if (was_unread) {
      notices_.end_state(unread_state);
      notices_.tell(Text{"Your saved games are back.", "保存データを読み込みました。"});
    }
    records.keys_only ? read_new_records(reply) : note_stored(reply.entries);
    if (!is_unread_) ++revision_;
    if (on_done) on_done();
  });
}

void Saves::read_settings(const Reply& reply) {
  if (reply.failure != Failure::none) return;
  std::set<std::string> found;
  for (const store::Entry& entry : reply.entries) {
    if (!can_.keeps_progress && !is_for_visitors_too(entry.key)) continue;
    const Status read = entry.bytes.empty() ? store::empty_entry() : settings_.read(entry);
    read ? void(found.insert(entry.key)) : reject(entry.key, read.error());
  }
  for (const auto& unsaved : settings_.unsaved()) {
    if (found.count(unsaved.entry.key) == 0) (void)settings_.read({unsaved.entry.key, ""});
  }
  ++revision_;
}

void Saves::note_stored(std::span<const store::Entry> entries) {
  for (const store::Entry& entry : entries) {
    if (!entry.key.starts_with(store::records_prefix)) continue;
    seen_records_.insert(seen_records_.end(), entry.key);
    Result<store::Record> record = store::decode_record(entry);
    if (!record) {
      reject(entry.key, record.error());
    } else if (can_.has_top_ten == (record->variant == booth_variant)) {
      remember(*std::move(record));
    }
  }
}

void Saves::read_new_records(const Reply& keys) {
  for (const store::Entry& entry : keys.entries) {
    if (seen_records_.count(entry.key) == 0)
      load(entry.key, [this](const Reply& reply) { note_stored(reply.entries); });
  }
}

void Saves::advance(Micros now) {
  if (settings_.take_change()) flush_settings();
  if (now >= retry_at_) {
    retry_at_ = never;
    if (is_unread_) refresh();
    writer_.retry();
  }
  if (is_unread_ || writer_.has_failures()) retry_at_ = std::min(retry_at_, now + retry_interval);
}

void Saves::close() {
  if (settings_.take_change()) flush_settings();
  writer_.close();
}

/// All the groups go together, since work that moves between two must never be in neither.
Save Saves::settings_to_save() const {
  Save save;
  for (auto& [entry, stored] : settings_.unsaved()) {
    // Staff may have to set up a pad, but a visitor's choices last for the visit alone.
    if (foreign_keys_.count(entry.key) != 0 || (!can_.keeps_progress && entry.key != pads_key))
      continue;
    save.expectations.push_back({entry.key, std::move(stored)});
    save.entries.push_back(std::move(entry));
  }
  return save;
}

void Saves::flush_settings() {
  for (const auto& unsaved : settings_.unsaved()) {
    if (foreign_keys_.count(unsaved.entry.key) == 0) continue;
    notices_.warn(Text{"Not saved, so as to keep the data of a newer Tsumeru.",
                       "新しいバージョンのデータを残すため、保存しませんでした。"});
  }
  if (settings_to_save().entries.empty()) return;
  const auto on_result = [this](const Save& sent, Failure failure) {
    if (failure == Failure::conflict) refresh([this] { flush_settings(); });
    if (failure != Failure::none) return;
    for (const store::Entry& entry : sent.entries) settings_.note_saved(entry);
  };
  writer_.write(std::string(store::settings_prefix),
                {[this] { return settings_to_save(); }, on_result});
}

void Saves::add(store::Record record) {
  if (can_.keeps_progress || record.variant == booth_variant) write(store::to_entry(record));
  remember(std::move(record));
}

void Saves::remember(store::Record record) {
  const auto place =
      std::partition_point(records_.begin(), records_.end(),
                           [&record](const store::Record& other) { return other.id < record.id; });
  if (place != records_.end() && place->id == record.id) {
    *place = std::move(record);
  } else {
    records_.insert(place, std::move(record));
  }
  ++revision_;
}

void Saves::forget_record(const std::string& id) {
  std::erase_if(records_, [&id](const store::Record& record) { return record.id == id; });
  ++revision_;
}

void Saves::clear_booth_records() {
  for (const store::Record& record : std::exchange(records_, {})) {
    remove(std::string(store::records_prefix) + record.id);
    remove(store::replay_key(record));
  }
  ++revision_;
}

void Saves::load(const std::string& key, Requests::OnReply on_reply) {
  requests_.send(Load{key}, [this, key, on_reply = std::move(on_reply)](Reply reply) {
    writer_.lay_over(reply.entries, key);
    std::erase_if(reply.entries, [&key](const store::Entry& entry) { return entry.key != key; });
    if (!reply.entries.empty()) reply.failure = Failure::none;
    on_reply(reply);
  });
}

void Saves::load_all(LoadAll what, Requests::OnReply on_reply) {
  requests_.send(what, [this, prefix = what.prefix, on_reply = std::move(on_reply)](Reply reply) {
    writer_.lay_over(reply.entries, prefix);
    on_reply(reply);
  });
}

void Saves::write(store::Entry entry, std::function<void(bool)> on_done) {
  const auto once = std::make_shared<std::function<void(bool)>>(std::move(on_done));
  writer_.write(entry.key, {[entry] { return Save{{entry}}; },
                            [once](const Save& /*sent*/, Failure failure) {
                              if (*once) std::exchange(*once, {})(failure == Failure::none);
                            }});
}

void Saves::remove(const std::string& key) {
  if (foreign_keys_.count(key) == 0)
    writer_.write(key, {[key] { return Save{.removals = {key}}; }});
}

std::set<std::string> Saves::spare_replays() const {
  // A record that isn't stored yet displaces no best that is.
  std::vector<store::Entry> unsaved;
  writer_.lay_over(unsaved, std::string(store::records_prefix));
  // A replay with no record here may be another window's new best, so it isn't spare.
  std::set<std::string> spare;
  std::map<std::string, const store::Record*> bests;
  for (const store::Record& record : records_) {
    const auto is_this = [&record](const store::Entry& entry) {
      return entry.key.ends_with(record.id);
    };
    if (std::any_of(unsaved.begin(), unsaved.end(), is_this)) continue;
    const store::Record*& best = bests[record.mode + '/' + record.variant];
    const store::Record* beaten = &record;
    if (play::is_ranked(record) && (best == nullptr || play::is_better(record, *best)))
      std::swap(best, beaten);
    if (beaten != nullptr) spare.insert(store::replay_key(*beaten));
  }
  return spare;
}

void Saves::reject(const std::string& key, const Error& error) {
  if (!error.is_newer_version) {
    requests_.send(SetAside{key});
    notices_.report({{"{} is damaged and was set aside: {}. The rest is safe.",
                      "{} が壊れていたため退避しました: {}。ほかのデータは無事です。"},
                     key,
                     error.cause});
  } else if (foreign_keys_.insert(key).second) {
    notices_.report(
        {{"Some saved data was left alone: {}.", "一部の保存データは読まずに残しました: {}。"},
         error.cause});
  }
}

}  // namespace tsumeru::app
