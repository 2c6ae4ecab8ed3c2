#pragma once

#include <fmt/core.h>

#include <fstream>
#include <span>
#include <string>
#include <string_view>

#include "bot/finder/queue_set.h"
#include "bot/pc/pattern.h"

namespace tsumeru::cli::finder {

/// Text for a file, standard output, both or neither. Results can run to gigabytes, so it is passed
/// on as it comes.
class Output {
 public:
  /// An empty path is no file. Folders are made as needed.
  void open(const std::string& path, bool is_shown);
  bool is_open() const { return is_open_; }

  Output& operator<<(std::string_view text) {
    waiting_ += text;
    if (waiting_.size() > 1 << 16) flush();
    return *this;
  }
  template <class... Values>
  void line(fmt::format_string<Values...> form, Values&&... values) {
    *this << fmt::format(form, std::forward<Values>(values)...) << "\n";
  }

  /// Refuses the path if the text can't be written. Until it is open, the text waits.
  void flush();

 private:
  std::string path_;
  std::ofstream file_;
  std::string waiting_;
  bool is_open_ = false;
  bool is_shown_ = false;
};

/// Refuses a path whose folder can't be made.
void make_folder_of(const std::string& path);

/// As Java prints it, with a half rounded up: "3.13".
std::string percent_of(std::int64_t part, std::int64_t whole, int decimals = 2);

/// Spells out a pattern's queues, the faster the nearer each is to the last.
class QueueSpeller {
 public:
  explicit QueueSpeller(const bot::pc::Pattern& pattern);

  /// Good until the next call.
  std::string_view letters(std::int64_t queue);
  /// With semicolons between.
  void write(const bot::finder::QueueSet& queues, Output& output);

 private:
  const bot::pc::Pattern& pattern_;
  /// Of the last queue, by their lengths.
  std::vector<bot::pc::Pattern::Start> starts_;
  std::string letters_;
};

}  // namespace tsumeru::cli::finder
