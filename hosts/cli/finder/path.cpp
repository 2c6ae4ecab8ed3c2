#include <algorithm>
#include <numeric>

#include "bot/finder/smallest_set.h"
#include "cli/answers.h"
#include "cli/finder/gallery.h"
#include "cli/finder/path_tables.h"

namespace tsumeru::cli::finder {
namespace {

using bot::finder::SmallestSet;
using bot::finder::Solution;

enum class PathKey { none, solution, pattern, use };

constexpr Choice<PathKey> path_keys[] = {{PathKey::none, "none n"},
                                         {PathKey::solution, "solution s"},
                                         {PathKey::pattern, "pattern p"},
                                         {PathKey::use, "use u"}};

/// Whether a row that is cleared early runs through a later piece.
bool parts_a_piece(const Solution& solution) {
  return std::any_of(solution.pieces.begin(), solution.pieces.end(), [](const auto& placed) {
    const auto [low, high] =
        std::minmax({placed.cells[0].y, placed.cells[1].y, placed.cells[2].y, placed.cells[3].y});
    return high - low != placed.piece.shape().high.y - placed.piece.shape().low.y;
  });
}

class PathRun {
 public:
  explicit PathRun(Job& job)
      : job_(job),
        input_(read_clear_input(job, Drops::with_spins, "Need Pieces")),
        is_csv_(job.asks_for_csv()),
        key_(job.options.choice<PathKey>("key", path_keys).value),
        is_split_(job.options.is_on("split", false)),
        layers_(job.options.number("max-layer", 2, 1, 2)),
        by_queues_(job.options.is_on("specified-only", true)),
        stem_(job.output_stem("path")) {
    if (job.options.text("cached-bit", "0") != "0")
      refuse(job.options.source("cached-bit"), "only 0 is supported: there is no cache to shrink");
    if (!is_csv_ && key_ != PathKey::none) {
      job.options.warn_unused("key", "without -f csv");
      key_ = PathKey::none;
    }
    std::int64_t rows = 0;
    for (const bot::pc::PatternLine& line : input_.patterns.lines) rows += size_of(line);
    if (key_ == PathKey::pattern && rows > bot::pc::most_queues)
      refuse(input_.patterns.source, "-k pattern would write more than 100 million rows");
  }

  int run() {
    job_.start_search("Search");
    answer_ = job_.finished(find_paths(input_.question, job_.host(), input_.reserved));
    json_ = {{"unique", answer_.solutions.size()},
             {"success", answer_.solved.size()},
             {"total", queue_count()}};
    job_.log << "\n# Output file\n";
    if (key_ == PathKey::none) {
      write_layers();
    } else {
      write_table();
    }
    if (job_.common.json || job_.options.has("saves")) report_saves();
    const bool wants_smallest = job_.options.has("smallest");
    const bool is_proved = (job_.common.json || wants_smallest) && report_smallest(wants_smallest);
    job_.log << "\n# Finalize\ndone\n";
    if (job_.common.json) print_json(json_);
    return wants_smallest && !is_proved ? job_.watch.give_up() : done;
  }

 private:
  std::int64_t queue_count() const { return input_.question.pattern.size(); }
  std::string fumen_at(int number) const {
    return fumen_of(input_.question.board, answer_.solutions[number].pieces, is_split_);
  }

  Card card_at(int number) const {
    const auto& [pieces, queues] = answer_.solutions[number];
    return {pieces, names_of(pieces), percent_of(queues.size(), queue_count(), 1) + " %",
            fmt::format("[{}]", queues.size()), static_cast<double>(queues.size()) / queue_count()};
  }

  Gallery gallery_of(std::string title, std::size_t count, std::vector<CardGroup> groups) const {
    const std::string odds = percent_of(answer_.solved.size(), queue_count());
    return {.title = std::move(title),
            .summary = fmt::format("{} solutions", count),
            .aside = fmt::format("[{} input sequences]", queue_count()),
            .question = fmt::format("{}% of the queues of {} clear {} lines", odds,
                                    input_.patterns.summary(), input_.question.lines),
            .board = input_.question.board,
            .is_split = is_split_,
            .groups = std::move(groups)};
  }

  void write_steps(std::string_view name, const std::vector<int>& numbers, bool is_shown) const {
    Output csv;
    csv.open(fmt::format("{}_{}.csv", stem_, name), is_shown);
    for (const int number : numbers) csv << steps_of(answer_.solutions[number].pieces) << "\n";
    csv.flush();
  }

  void write_layer(std::string_view name, std::string title, std::vector<int> numbers,
                   bool is_last) {
    job_.log.line("Found path [{}] = {}", name, numbers.size());
    json_[std::string(name)] = numbers.size();
    if (!job_.writes_files()) return;
    std::stable_sort(numbers.begin(), numbers.end(), [&](int a, int b) {
      return answer_.solutions[a].queues.size() > answer_.solutions[b].queues.size();
    });
    if (is_csv_) return write_steps(name, numbers, is_last && job_.shows_csv());
    std::vector<CardGroup> groups{{"notdeletedline", "Every piece stays whole"},
                                  {"deletedline", "A clear on the way parts a piece"}};
    for (const int number : numbers)
      groups[parts_a_piece(answer_.solutions[number]) ? 1 : 0].cards.push_back(card_at(number));
    write_gallery(gallery_of(std::move(title), numbers.size(), std::move(groups)),
                  fmt::format("{}_{}.html", stem_, name));
  }

  void write_layers() {
    std::vector<int> all(answer_.solutions.size());
    std::iota(all.begin(), all.end(), 0);
    write_layer("unique", "Every solution", std::move(all), layers_ == 1);
    if (layers_ == 1) return;
    write_layer("minimal", "Minimal solutions",
                by_queues_
                    ? minimal_solutions(answer_.solutions)
                    : minimal_solutions(PathTable{input_, answer_.solutions}.by_hold().solutions),
                true);
  }

  void write_table() {
    job_.log.line("Found path = {}", answer_.solutions.size());
    if (!job_.writes_files()) return;
    PathTable table{input_, answer_.solutions};
    for (int number = 0; number < std::ssize(answer_.solutions); ++number)
      table.fumens.push_back(fumen_at(number));
    Output csv;
    csv.open(stem_ + ".csv", job_.shows_csv());
    if (key_ == PathKey::solution) write_by_solution(table, csv);
    if (key_ == PathKey::pattern) write_by_queue(table, csv, job_.log);
    if (key_ == PathKey::use) write_by_pieces(table, csv, job_.log);
    csv.flush();
  }

  void report_saves() {
    const auto saves = saves_of(input_.question.pattern, answer_.solutions);
    job_.log << "\n# Saves\n";
    for (const blocks::PieceType type : bot::pc::queue_order) {
      const std::int64_t count = saves[static_cast<int>(type)].size();
      job_.log.line("{} -> {}% ({}/{})", letter_of(type), percent_of(count, queue_count()), count,
                    queue_count());
      json_["saves"][std::string(1, letter_of(type))] = count;
    }
  }

  /// Gives the set as one fumen, if it fits in one.
  std::string write_smallest(const SmallestSet& set) {
    CardGroup group{"smallest", "Best first, with a running total"};
    bot::finder::QueueSet covered;
    json_["smallest_set"] = Json::array();
    for (const int number : set.chosen) {
      const bot::finder::QueueSet& queues = answer_.solutions[number].queues;
      covered = covered | queues;
      Card& card = group.cards.emplace_back(card_at(number));
      card.aside = fmt::format("Σ {} %", percent_of(covered.size(), queue_count(), 1));
      card.share = static_cast<double>(covered.size()) / queue_count();
      json_["smallest_set"].push_back(
          {{"fumen", fumen_at(number)}, {"queues", queues.size()}, {"so_far", covered.size()}});
    }
    const Gallery gallery = gallery_of(set.is_proved() ? "The smallest set" : "A small set",
                                       set.chosen.size(), {std::move(group)});
    if (job_.writes_files()) {
      write_gallery(gallery, stem_ + "_smallest.html");
      if (is_csv_) write_steps("smallest", set.chosen, false);
    }
    return fumen_of_all(gallery);
  }

  /// Whether it was proved that no set is smaller. That can take hours, so --json alone doesn't
  /// wait for it, and --smallest first writes what a brief search finds.
  bool report_smallest(bool is_wanted) {
    job_.log.flush();
    SmallestSet set = find_smallest_set(answer_.solutions, job_.host(), bot::finder::Effort::brief);
    if (is_wanted && !set.is_proved() && !job_.watch.is_out_of_time()) {
      write_smallest(set);
      job_.watch.erase_progress();
      fmt::print(stderr,
                 "tsumeru-cli: a set of {} is found, and none has fewer than {}. Closing the gap "
                 "may take long; --time-limit bounds it\n",
                 set.chosen.size(), set.at_least);
      const SmallestSet better = find_smallest_set(answer_.solutions, job_.host());
      if (better.chosen.size() < set.chosen.size()) set.chosen = better.chosen;
      set.at_least = std::max(set.at_least, better.at_least);
    }
    job_.watch.erase_progress();
    json_["smallest"] = set.chosen.size();
    json_["smallest_at_least"] = set.at_least;
    if (is_wanted) {
      const std::string all = write_smallest(set);
      job_.log.line("\n# Smallest set\nFound path [smallest] = {}", set.chosen.size());
      if (!set.is_proved()) job_.log.line("Not proved: there may be a set of {}", set.at_least);
      if (!all.empty()) job_.log << fumen_site << all << "\n";
    }
    return set.is_proved();
  }

  Job& job_;
  ClearInput input_;
  bool is_csv_;
  PathKey key_;
  bool is_split_;
  int layers_;
  bool by_queues_;
  std::string stem_;
  bot::finder::PathAnswer answer_;
  Json json_;
};

}  // namespace

int run_path(Job& job) { return PathRun(job).run(); }

}  // namespace tsumeru::cli::finder
