#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"
#include "native/command_line.h"

namespace tsumeru::cli {

using native::Command;

/// Exit statuses.
inline constexpr int done = 0;
inline constexpr int answer_is_no = 1;
inline constexpr int bad_input = 2;
inline constexpr int gave_up = 3;

/// Options that every command takes.
struct Common {
  bool json = false;
  std::optional<double> time_limit;  ///< Seconds.
};

/// Prints "SOURCE: line N: cause" on standard error, where the source is a file's or an option's
/// name. Returns `bad_input`.
int report(std::string_view source, const Error& error);

/// The clock of a long job, which runs in slices: it knows the time limit and shows progress.
/// Any of the job's threads may ask the time and show progress.
class Watch {
 public:
  explicit Watch(const Common& common) : limit_(common.time_limit) {}
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch() { erase_progress(); }

  double seconds() const;
  bool is_out_of_time() const { return limit_ && seconds() > *limit_; }

  /// Shows the fraction done on standard error, now and then, once the job has run for a second.
  void show_progress(double fraction, std::string_view detail = {});
  /// Call before printing the answer.
  void erase_progress();
  /// Says that time ran out. Returns `gave_up`.
  int give_up();

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<double> limit_;
  std::mutex progress_mutex_;
  double next_progress_ = 1;  ///< Seconds.
  bool is_progress_on_screen_ = false;
};

}  // namespace tsumeru::cli
