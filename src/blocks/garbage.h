#pragma once

#include <array>

#include "base/time.h"

namespace tsumeru::blocks {

/// Rows that an opponent has sent and that have not risen yet, oldest first.
class IncomingGarbage {
 public:
  /// Rows wait this long before they can rise.
  static constexpr Micros grace = millis(500);
  static constexpr int most_rows_at_once = 8;

  void add(int rows, int hole, Micros now);

  /// Spends an attack on the queued rows, and returns what is left of it.
  int cancel(int attack);

  int rows() const { return rows_sent_by(never); }
  int ready_rows(Micros now) const { return rows_sent_by(now - grace); }

  /// Removes the oldest row and returns its hole's column.
  int pop_row();

 private:
  struct Attack {
    Micros sent = 0;
    int rows = 0;
    int hole = 0;
  };

  int rows_sent_by(Micros time) const;

  std::array<Attack, 24> attacks_{};
  int count_ = 0;
};

}  // namespace tsumeru::blocks
