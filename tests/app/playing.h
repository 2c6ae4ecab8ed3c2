#pragma once

#include "app/fake_host.h"
#include "support/support.h"

namespace tsumeru::test {

/// Hard drops until the stack tops out, and waits for the results.
inline void top_out(FakeHost& host, const std::string& key = "Space") {
  host.wait(seconds(1));
  const std::size_t records = host.keys_under("records/").size();
  for (int piece = 0; piece < 40 && host.keys_under("records/").size() == records; ++piece)
    host.press(key);
  host.wait(seconds(1));
}

/// Judged by the score, so only for the first few hard drops of a game.
inline int pieces_dropped(const FakeHost& host) {
  constexpr int most_drop_points = 38;
  return (std::stoi(host.value("score")) + most_drop_points - 1) / most_drop_points;
}

}  // namespace tsumeru::test
