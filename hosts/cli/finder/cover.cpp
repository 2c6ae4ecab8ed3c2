#include <algorithm>
#include <climits>
#include <numeric>
#include <sstream>

#include "bot/finder/best_set_up.h"
#include "bot/pc/target.h"
#include "cli/answers.h"
#include "cli/finder/inputs.h"
#include "cli/finder/solutions.h"

namespace tsumeru::cli::finder {
namespace {

using bot::finder::CoverAnswer;
using bot::finder::CoverQuestion;
using bot::finder::Goal;

struct CoverMode {
  Goal::Kind kind;
  int lines = 0;
};

constexpr Choice<CoverMode> cover_modes[] = {
    {{Goal::Kind::lines}, "normal"},
    {{Goal::Kind::lines, 1}, "1L 1line 1lines", "oneline"},
    {{Goal::Kind::lines, 2}, "2L 2line 2lines", "twolines"},
    {{Goal::Kind::lines, 3}, "3L 3line 3lines", "threelines"},
    {{Goal::Kind::lines, 4}, "4L 4line 4lines", "fourlines"},
    {{Goal::Kind::lines_or_perfect_clear, 1}, "1L-or-pc 1line-or-pc 1lines-or-pc", "onelineorpc"},
    {{Goal::Kind::lines_or_perfect_clear, 2}, "2L-or-pc 2line-or-pc 2lines-or-pc", "twolinesorpc"},
    {{Goal::Kind::lines_or_perfect_clear, 3},
     "3L-or-pc 3line-or-pc 3lines-or-pc",
     "threelinesorpc"},
    {{Goal::Kind::lines_or_perfect_clear, 4}, "4L-or-pc 4line-or-pc 4lines-or-pc", "fourlinesorpc"},
    {{Goal::Kind::quad}, "quad tetris", "tetris"},
    {{Goal::Kind::quad_last}, "quad-end tetris-end", "tetrisend"},
    {{Goal::Kind::t_spin}, "tsm tspinm any-tspin any", "tspinmini"},
    {{Goal::Kind::t_spin, 1}, "tss tspin1", "tspinsingle"},
    {{Goal::Kind::t_spin, 2}, "tsd tspin2", "tspindouble"},
    {{Goal::Kind::t_spin, 3}, "tst tspin3", "tspintriple"},
    {{Goal::Kind::back_to_back}, "b2b", "b2bcontinuous"}};

/// What each count is multiplied by, to sort from low to high.
constexpr Choice<int> cover_sorts[] = {
    {0, "input"}, {-1, "success success-desc"}, {1, "success-asc"}};

/// How the outputs name a set-up.
struct SetUpName {
  std::string code;
  bool is_mirrored = false;

  std::string in_table() const { return code + (is_mirrored ? "#mirror" : ""); }
  std::string in_log() const {
    return fmt::format("{}{}{}", fumen_site, code, is_mirrored ? " (mirror)" : "");
  }
};

std::vector<SetUpName> read_set_ups(Job& job, CoverQuestion& question) {
  std::string source = job.options.source("tetfu");
  std::vector<std::string> lines = job.options.texts("tetfu");
  if (lines.empty()) {
    source = field_path(job.options);
    lines = read_field_file(job.options).fumens;
  }
  std::vector<SetUpName> names;
  int count = 0;
  job.log << "# Setup Field\n";
  const auto add = [&](SetUpName name, const bot::finder::SetUp& set_up) {
    const blocks::Board picture =
        page_of(set_up.board, played_in_turn(set_up.board, set_up.pieces), "").board;
    job.log.line("[{}]", name.in_table());
    log_board(job.log, picture, picture.height() + 1, true);
    names.push_back(std::move(name));
    question.set_ups.push_back(set_up);
  };
  for (const std::string& line : lines) {
    std::istringstream words(line);
    for (std::string word; words >> word;) {
      const auto [code, set_up] =
          or_refuse(interop::parse_set_up(word), fmt::format("{}: fumen {}", source, ++count));
      add({code}, set_up);
      if (job.options.is_on("mirror", false)) add({code, true}, mirrored(set_up));
    }
  }
  if (names.empty()) refuse(source, "cover needs fumens, with a page for each piece");
  return names;
}

void read_goal(Job& job, CoverQuestion& question) {
  const Options& options = job.options;
  const Choice<CoverMode>& mode = options.choice<CoverMode>("mode", cover_modes);
  Goal& goal = question.goal;
  goal = {mode.value.kind, mode.value.lines, options.number("starting-b2b", 0, 0, INT_MAX),
          options.limit("max-softdrop"), options.limit("max-clearline")};
  question.has_priority = options.is_on("priority", false);
  question.last_soft_drops = options.number("last-sd", 0, 0, INT_MAX);
  job.log.line("Mode: {}", mode.name());
  if (goal.kind == Goal::Kind::lines || goal.kind == Goal::Kind::lines_or_perfect_clear) {
    job.log.line("Max Softdrop Times: {}\nMax Clear Line Times: {}",
                 goal.most_soft_drops.value_or(-1), goal.most_clears.value_or(-1));
  } else {
    if (goal.most_soft_drops) options.warn_unused("max-softdrop", "in this mode");
    if (goal.most_clears) options.warn_unused("max-clearline", "in this mode");
  }
  if (goal.kind != Goal::Kind::t_spin && goal.starting_back_to_back > 0)
    options.warn_unused("starting-b2b", "in this mode");
  job.log.line("StartingB2B: {}\nPriority: {}\nLast drop: {}", goal.starting_back_to_back,
               question.has_priority ? "yes" : "no", question.last_soft_drops);
}

/// The order in which the log and the table have the set-ups.
std::vector<int> sorted_set_ups(const CoverAnswer& answer, int sort_sign) {
  std::vector<int> order(answer.each.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
    return sort_sign * answer.each[a].size() < sort_sign * answer.each[b].size();
  });
  return order;
}

void log_cover(Output& log, const CoverAnswer& answer, std::span<const SetUpName> names,
               std::span<const int> order, std::int64_t total, bool accumulates) {
  const auto share = [&](const bot::finder::QueueSet& queues) {
    return fmt::format("{} % [{}/{}]", percent_of(queues.size(), total), queues.size(), total);
  };
  log << "\n# Output\nsuccess:\n";
  bot::finder::QueueSet any;
  bot::finder::QueueSet all = answer.each[order[0]];
  for (const int index : order) {
    log << share(answer.each[index]);
    if (accumulates) {
      any = any | answer.each[index];
      all = all & answer.each[index];
      log << fmt::format(" (accum. OR={}, AND={})", any.size(), all.size());
    }
    log.line(": {}", names[index].in_log());
  }
  log.line(">>>\nOR  = {}\nAND = {}", share(answer.any), share(answer.all));
}

void write_cover_table(const bot::pc::Pattern& pattern, const CoverAnswer& answer,
                       std::span<const SetUpName> names, std::span<const int> order, Output& csv) {
  std::string blank(pattern.length(), ' ');
  csv << "sequence";
  for (const int index : order) {
    csv << "," << names[index].in_table();
    blank += ",X";
  }
  blank += '\n';
  csv << "\n";
  // The rows for one word of the sets at a time.
  std::vector<std::size_t> words_read(names.size());
  QueueSpeller speller(pattern);
  std::string rows;
  for (std::int64_t first = 0; first < pattern.size(); first += 64) {
    rows.clear();
    for (std::int64_t queue = first; queue < std::min(first + 64, pattern.size()); ++queue)
      rows.append(speller.letters(queue)).append(blank, pattern.length());
    for (std::size_t column = 0; column < order.size(); ++column) {
      const auto words = answer.each[order[column]].words().subspan(words_read[column]);
      if (words.empty() || words[0].index != first / 64) continue;
      ++words_read[column];
      for (std::uint64_t bits = words[0].bits; bits != 0; bits &= bits - 1)
        rows[std::countr_zero(bits) * blank.size() + pattern.length() + 2 * column + 1] = 'O';
    }
    csv << rows;
  }
  csv.flush();
}

/// The question with each queue continued by every one of --best's.
CoverQuestion continued(CoverQuestion question, const Patterns& seen, const Options& options) {
  constexpr std::size_t most_pieces = 16'000'000;
  const std::string source = options.source("best");
  const auto endings = or_refuse(bot::pc::parse_pattern_lines(options.text("best", "")), source);
  if (seen.lines.size() * endings.size() * (seen.length() + endings[0].size()) > most_pieces)
    refuse(source, "the patterns' lines are too many to join");
  Patterns whole{source};
  for (const bot::pc::PatternLine& start : seen.lines) {
    for (const bot::pc::PatternLine& ending : endings) {
      bot::pc::PatternLine& line = whole.lines.emplace_back(start);
      line.insert(line.end(), ending.begin(), ending.end());
    }
  }
  question.pattern = whole.joined();
  return question;
}

/// Logs and writes the set-up that gives each queue its best odds, and gives them as JSON.
Json report_best(Job& job, const CoverQuestion& question, int seen, int lines,
                 std::span<const SetUpName> names) {
  job.start_search("Best set-ups");
  const bot::finder::BestSetUps best =
      job.finished(find_best_set_ups(question, seen, lines, job.host()));
  Output csv;
  csv.open(job.writes_files() ? job.output_stem("cover.csv") + "_best.csv" : "", false);
  csv << "sequence,fumen,success,total,percent\n";
  QueueSpeller speller(question.pattern);
  std::vector<std::int64_t> chosen(names.size());
  std::int64_t success = 0;
  Json queues = Json::array();
  for (const bot::finder::BestSetUp& choice : best.choices) {
    const std::string_view letters = speller.letters(choice.first_queue).substr(0, seen);
    const bool has_one = choice.set_up >= 0;
    csv.line("{},{},{},{},{}", letters, has_one ? names[choice.set_up].in_table() : "",
             choice.success, choice.total, percent_of(choice.success, choice.total));
    success += choice.success;
    if (has_one) ++chosen[choice.set_up];
    if (!job.common.json) continue;
    queues.push_back({{"queue", letters},
                      {"set_up", has_one ? Json(choice.set_up) : Json()},
                      {"success", choice.success},
                      {"total", choice.total}});
  }
  csv.flush();
  for (std::size_t index = 0; index < names.size(); ++index)
    job.log.line("best for {} of {}: {}", chosen[index], best.choices.size(),
                 names[index].in_log());
  const std::int64_t total = question.pattern.size();
  job.log.line("perfect clear = {}% ({}/{})", percent_of(success, total), success, total);
  return {{"success", success}, {"total", total}, {"chosen", chosen}, {"queues", queues}};
}

}  // namespace

int run_cover(Job& job) {
  const Options& options = job.options;
  CoverQuestion question;
  const std::vector<SetUpName> names = read_set_ups(job, question);
  question.handling = read_handling(job, Drops::with_spins);
  read_goal(job, question);
  const Patterns patterns = read_patterns(options);
  question.pattern = patterns.joined();
  const std::int64_t total = question.pattern.size();
  const int sort_sign = options.choice<int>("sort", cover_sorts).value;
  const bool accumulates = options.is_on("accum", false);
  const int lines = options.number("clear-line", 4, 1, bot::pc::most_lines);
  if (options.has("clear-line") && !options.has("best"))
    refuse(options.source("clear-line"), "it needs --best");
  const CoverQuestion onward =
      options.has("best") ? continued(question, patterns, options) : CoverQuestion();
  const std::string path = job.output_path("cover.csv");
  job.log.line("Version: {}\nSearching patterns:\n{}", TSUMERU_VERSION, patterns.echo);
  job.log.line("Searching pattern size ( no dup. ) = {}", total);

  job.start_search("Calculate");
  const CoverAnswer answer = job.finished(find_cover(question, job.host()));
  const std::vector<int> order = sorted_set_ups(answer, sort_sign);
  log_cover(job.log, answer, names, order, total, accumulates);
  if (job.writes_files()) {
    Output csv;
    csv.open(path, job.shows_csv());
    write_cover_table(question.pattern, answer, names, order, csv);
  }

  Json json = {{"any", answer.any.size()}, {"all", answer.all.size()}, {"total", total}};
  for (const bot::finder::QueueSet& queues : answer.each) json["each"].push_back(queues.size());
  if (options.has("best")) json["best"] = report_best(job, onward, patterns.length(), lines, names);
  if (job.common.json) print_json(json);
  return done;
}

}  // namespace tsumeru::cli::finder
