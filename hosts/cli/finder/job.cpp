#include "cli/finder/job.h"

#include <climits>
#include <filesystem>

#include "cli/threads.h"
#include "native/files.h"

namespace tsumeru::cli::finder {

void Job::open_log(bool is_shown) {
  if (log.is_open()) return;
  log.open(options.text("log-path", common.json ? "" : "output/last_output.txt"),
           is_shown && !common.json && !shows_csv());
}

bool Job::asks_for_csv() const {
  static constexpr Choice<bool> formats[] = {{false, "html link"}, {true, "csv"}};
  const bool is_csv = options.choice<bool>("format", formats).value;
  if (shows_csv() && !is_csv) refuse(options.source("output-base"), "- needs --format csv");
  return is_csv;
}

std::string Job::output_path(std::string_view name) const {
  std::filesystem::path path =
      native::as_path(shows_csv() ? "output/" : options.text("output-base", "output/"));
  if (shows_csv() && common.json)
    refuse(options.source("output-base"), "the CSV and --json can't both be printed");
  if (!path.has_filename()) path /= name;
  if (writes_files()) make_folder_of(native::as_text(path));
  return native::as_text(path);
}

std::string Job::output_stem(std::string_view name) const {
  return native::as_text(native::as_path(output_path(name)).replace_extension());
}

int Job::threads() const {
  const int asked = options.number("threads", -1, INT_MIN, INT_MAX);
  return asked > 0 ? threads_within_limit(asked) : usual_threads();
}

bot::finder::Host Job::host() {
  const auto goes_on = [this](double share) {
    watch.show_progress(share);
    return !watch.is_out_of_time();
  };
  return {.threads = threads(), .run_threads = run_threads, .goes_on = goes_on};
}

void Job::start_search(std::string_view heading) {
  log.line("\n# {}\n  -> Stopwatch start", heading);
  open_log();
  log.flush();
  search_start_ = watch.seconds();
}

void Job::end_search(bot::finder::Ending ending) {
  watch.erase_progress();
  if (ending != bot::finder::Ending::finished) throw Unfinished{ending};
  log.line("  -> Stopwatch stop : avg.time = {:.0f} ms [1 counts]",
           1000 * (watch.seconds() - search_start_));
}

}  // namespace tsumeru::cli::finder
