#include "cli/finder/output.h"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "cli/finder/options.h"
#include "native/files.h"

namespace tsumeru::cli::finder {

void Output::open(const std::string& path, bool is_shown) {
  is_open_ = true;
  is_shown_ = is_shown;
  if (path.empty()) return;
  make_folder_of(path);
  file_.open(path, std::ios::binary);
  if (!file_) refuse(path, fmt::format("cannot be written: {}", std::strerror(errno)));
  path_ = path;
}

void Output::flush() {
  if (!is_open_) return;
  if (is_shown_) or_refuse(native::write_file("-", waiting_), "standard output");
  const bool has_failed = !path_.empty() && !(file_ << waiting_).flush();
  waiting_.clear();
  if (has_failed)
    refuse(std::exchange(path_, {}), fmt::format("cannot be written: {}", std::strerror(errno)));
}

void make_folder_of(const std::string& path) {
  const std::filesystem::path folder = native::as_path(path).parent_path();
  std::error_code failure;
  if (!folder.empty()) std::filesystem::create_directories(folder, failure);
  if (failure) refuse(path, "its folder cannot be made: " + failure.message());
}

std::string percent_of(std::int64_t part, std::int64_t whole, int decimals) {
  const int scale = decimals == 1 ? 10 : 100;
  const std::int64_t scaled = (200 * scale * part + whole) / (2 * whole);
  return fmt::format("{}.{:0{}}", scaled / scale, scaled % scale, decimals);
}

QueueSpeller::QueueSpeller(const bot::pc::Pattern& pattern)
    : pattern_(pattern), starts_(pattern.length() + 1), letters_(pattern.length(), ' ') {
  starts_[0] = pattern.root();
}

std::string_view QueueSpeller::letters(std::int64_t queue) {
  std::size_t shared = letters_.size();
  while (queue < starts_[shared].first || queue >= starts_[shared].first + starts_[shared].size)
    --shared;
  for (; shared < letters_.size(); ++shared) {
    const blocks::PieceType type = pattern_.piece_after(starts_[shared], queue);
    letters_[shared] = letter_of(type);
    starts_[shared + 1] = pattern_.after(starts_[shared], type);
  }
  return letters_;
}

void QueueSpeller::write(const bot::finder::QueueSet& queues, Output& output) {
  std::string_view separator;
  queues.for_each(
      [&](std::int64_t queue) { output << std::exchange(separator, ";") << letters(queue); });
}

}  // namespace tsumeru::cli::finder
