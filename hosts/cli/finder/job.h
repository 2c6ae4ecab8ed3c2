#pragma once

#include <string>
#include <string_view>

#include "bot/finder/host.h"
#include "cli/cli.h"
#include "cli/finder/options.h"
#include "cli/finder/output.h"

namespace tsumeru::cli::finder {

/// Thrown when a search ends without its answer. The status is then 3.
struct Unfinished {
  bot::finder::Ending ending;
};

/// One run of a `finder` command.
class Job {
 public:
  Job(Options given, const Common& asked)
      : options(std::move(given)), common(asked), watch(asked) {}

  Options options;
  Common common;
  Watch watch;
  /// What solution-finder prints, and keeps in output/last_output.txt.
  Output log;

  /// Call once every option is known, since a fumen's comment may say where the log goes.
  void open_log(bool is_shown = true);

  /// With --json, only -o asks for files.
  bool writes_files() const { return !common.json || options.has("output-base"); }
  /// By --format.
  bool asks_for_csv() const;
  /// `-o -`, which puts the CSV on standard output in place of the log.
  bool shows_csv() const { return options.text("output-base", "") == "-"; }
  /// Where -o says that the results go, without an extension. `name` is the default file's.
  std::string output_stem(std::string_view name) const;
  /// The same for a command that keeps the name that it is given, whatever its extension.
  std::string output_path(std::string_view name) const;

  int threads() const;
  /// Runs on the threads, shows progress and stops at the time limit.
  bot::finder::Host host();

  void start_search(std::string_view heading);
  /// Gives the answer if it is whole.
  template <class Answer>
  Answer finished(Result<Answer> result) {
    Answer answer = or_refuse(std::move(result), "finder");
    end_search(answer.ending);
    return answer;
  }

 private:
  void end_search(bot::finder::Ending ending);

  double search_start_ = 0;  ///< Seconds.
};

// Each is defined in the file of its name, and gives the exit status.
int run_percent(Job& job);
int run_path(Job& job);
int run_cover(Job& job);
int run_setup(Job& job);
int run_ren(Job& job);

}  // namespace tsumeru::cli::finder
