#pragma once

#include "app/fake_host.h"
#include "base/hash.h"
#include "store/record.h"

namespace tsumeru::test {

inline FakeHost at_shelf(app::Launch launch = desktop_launch(), const Store& store = {}) {
  launch.options.mode = "cats";
  launch.options.query = "mode=cats&screen=menu";
  return FakeHost(launch, store);
}

/// Asks for a hint and takes it.
inline void place_one_by_hint(FakeHost& host) {
  host.press("KeyH");
  host.press("Enter");
}

inline void pack_by_hints(FakeHost& host) {
  for (int step = 0; step < 40 && host.has("hint"); ++step) place_one_by_hint(host);
}

/// Adds a record as release 1.0 wrote them.
inline void add_clear(Store& store, const std::string& variant, std::int64_t unix_ms = 1,
                      bool was_hinted = false) {
  store::Record record{.id = store::make_id(unix_ms, hash_of(std::string_view(variant))),
                       .mode = "cats",
                       .variant = variant,
                       .finished_at = unix_ms,
                       .pieces = 5,
                       .completed = true};
  record.details.set("hinted", was_hinted);
  const store::Entry entry = store::to_entry(record);
  store[entry.key] = entry.bytes;
}

}  // namespace tsumeru::test
