#include <bit>
#include <climits>

#include "cli/answers.h"
#include "cli/finder/inputs.h"

namespace tsumeru::cli::finder {
namespace {

using bot::finder::QueueSet;
using bot::pc::Pattern;

/// The odds of each way to go on from `start`, whose pieces are `letters`.
void log_tree(Output& log, const Pattern& pattern, const QueueSet& solved, Pattern::Start start,
              const std::string& letters, int depth) {
  if (depth == 0) return;
  for (const blocks::PieceType type : bot::pc::queue_order) {
    if ((pattern.next_types(start) & bot::pc::set_of(type)) == 0) continue;
    const Pattern::Start next = pattern.after(start, type);
    log.line("{}∟ {}{} -> {} %", std::string(2 * letters.size(), ' '), letters, letter_of(type),
             percent_of(solved.count_in(next.first, next.first + next.size), next.size));
    log_tree(log, pattern, solved, next, letters + letter_of(type), depth - 1);
  }
}

/// Calls `visit` with the letters of the first `most` queues, or of all.
template <class Visit>
void spell_first(const Pattern& pattern, const QueueSet& queues, std::optional<int> most,
                 const Visit& visit) {
  QueueSpeller speller(pattern);
  std::int64_t left = most.value_or(INT_MAX);
  queues.for_each([&](std::int64_t queue) {
    if (left-- > 0) visit(speller.letters(queue));
  });
}

void log_failures(Output& log, const Pattern& pattern, const QueueSet& failed,
                  std::optional<int> most) {
  if (most == 0) return;
  log.line("Fail pattern ({})", most ? fmt::format("max. {}", *most) : "all");
  if (failed.empty()) log << "nothing\n";
  spell_first(pattern, failed, most, [&](std::string_view letters) {
    for (std::size_t place = 0; place < letters.size(); ++place)
      log << (place == 0 ? "[" : ", ") << letters.substr(place, 1);
    log << "]\n";
  });
}

}  // namespace

int run_percent(Job& job) {
  const ClearInput input = read_clear_input(job, Drops::plain, "Necessary Pieces");
  const Pattern& pattern = input.question.pattern;
  const int depth =
      std::min(job.options.number("tree-depth", 3, INT_MIN, INT_MAX), pattern.length());
  const std::optional<int> most_failures =
      job.options.has("failed-count") ? job.options.limit("failed-count") : 100;
  Output& log = job.log;
  std::int64_t as_written = 0;
  for (const bot::pc::PatternLine& line : input.patterns.lines) as_written += size_of(line);
  log.line("Searching pattern size (duplicate) = {}", as_written);
  log.line("Searching pattern size ( no dup. ) = {}", pattern.size());

  job.start_search("Search");
  const bot::finder::PercentAnswer answer = job.finished(find_percent(input.question, job.host()));

  const std::string odds = percent_of(answer.solved.size(), pattern.size());
  log.line("\n# Output\nsuccess = {}% ({}/{})", odds, answer.solved.size(), pattern.size());
  log.line("\nSuccess pattern tree [Head {} pieces]:", depth);
  if (!std::has_single_bit(pattern.next_types(pattern.root()))) log.line("* -> {} %", odds);
  log_tree(log, pattern, answer.solved, pattern.root(), "", depth);
  log << "\n-------------------\n";
  log_failures(log, pattern, answer.failed, most_failures);
  log << "\n# Finalize\ndone\n";

  if (job.common.json) {
    Json failed = Json::array();
    spell_first(pattern, answer.failed, most_failures,
                [&](std::string_view letters) { failed.emplace_back(letters); });
    print_json({{"success", answer.solved.size()}, {"total", pattern.size()}, {"failed", failed}});
  }
  return done;
}

}  // namespace tsumeru::cli::finder
