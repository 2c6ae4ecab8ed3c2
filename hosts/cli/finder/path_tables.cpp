#include "cli/finder/path_tables.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "cli/finder/solutions.h"

namespace tsumeru::cli::finder {
namespace {

using blocks::PieceType;
using bot::pc::Pattern;
using bot::pc::Stock;

void write_orders(const std::vector<std::vector<PieceType>>& orders, Output& csv) {
  std::string_view separator;
  for (const std::vector<PieceType>& order : orders)
    csv << std::exchange(separator, ";") << blocks::letters_of(order);
}

/// For each queue, the numbers of its solutions.
class SolutionsByQueue {
 public:
  SolutionsByQueue(std::span<const bot::finder::Solution> solutions, std::int64_t queues)
      : starts_(queues + 1) {
    for (const auto& solution : solutions)
      solution.queues.for_each([&](std::int64_t queue) { ++starts_[queue]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    numbers_.resize(starts_.back());
    for (int number = static_cast<int>(solutions.size()) - 1; number >= 0; --number) {
      solutions[number].queues.for_each(
          [&](std::int64_t queue) { numbers_[--starts_[queue]] = number; });
    }
  }

  std::span<const int> operator[](std::int64_t queue) const {
    return std::span(numbers_).subspan(starts_[queue], starts_[queue + 1] - starts_[queue]);
  }

 private:
  std::vector<std::size_t> starts_;
  std::vector<int> numbers_;
};

/// The columns after a queue's letters.
void write_queue_solutions(const PathTable& table, Stock dealt, std::span<const int> numbers,
                           std::span<const Stock> stocks, Output& csv) {
  std::vector<Stock> uses;
  for (const int number : numbers) {
    if (std::find(uses.begin(), uses.end(), stocks[number]) == uses.end())
      uses.push_back(stocks[number]);
  }
  std::string used;
  std::string unused;
  for (const Stock use : uses) {
    used += (used.empty() ? "" : ";") + letters_of(use);
    for (const PieceType type : bot::pc::queue_order) {
      if (dealt.count(type) > use.count(type))
        (unused += unused.empty() ? "" : ";") += letter_of(type);
    }
  }
  csv << "," << std::to_string(numbers.size()) << "," << used << "," << unused << ",";
  std::string_view separator;
  for (const int number : numbers) csv << std::exchange(separator, ";") << table.fumens[number];
  csv << "\n";
}

/// Every set of `count` pieces that some queue has, which is at most one longer.
std::set<std::string> uses_of(const Pattern& pattern, int count) {
  std::map<std::pair<int, std::uint64_t>, std::pair<Pattern::Start, Stock>> level{
      {{}, {pattern.root(), {}}}};
  for (int place = 0; place < pattern.length(); ++place) {
    for (const auto& [key, reached] : std::exchange(level, {})) {
      for (const PieceType type : bot::pc::queue_order) {
        if ((pattern.next_types(reached.first) & bot::pc::set_of(type)) == 0) continue;
        const Pattern::Start start = pattern.after(reached.first, type);
        const Stock stock = reached.second.with(type);
        level[{start.state, stock.bits()}] = {start, stock};
      }
    }
  }
  std::set<std::string> uses;
  for (const auto& [key, reached] : level) {
    const Stock stock = reached.second;
    for (const PieceType spare : bot::pc::queue_order) {
      if (stock.count(spare) > 0)
        uses.insert(letters_of(stock.size() > count ? stock.without(spare) : stock));
    }
  }
  return uses;
}

}  // namespace

void write_by_solution(const PathTable& table, Output& csv) {
  csv << "テト譜,使用ミノ,対応ツモ数 (対地形&パターン),対応ツモ数 (対地形),対応ツモ数 (対パターン),"
         "ツモ (対地形&パターン),ツモ (対地形),ツモ (対パターン)\n";
  const bot::finder::Reordered by_hold = table.by_hold();
  QueueSpeller speller(by_hold.pattern);
  for (std::size_t number = 0; number < table.solutions.size(); ++number) {
    const bot::finder::Solution& solution = table.solutions[number];
    const bot::finder::QueueSet& queues = by_hold.solutions[number].queues;
    const bot::finder::Orders orders = orders_of(table.input.question, {&solution, 1}).front();
    csv << fmt::format("{}{},{},{},{},{},", fumen_site, table.fumens[number],
                       letters_of(stock_of(solution.pieces)), orders.in_pattern.size(),
                       orders.all.size(), queues.size());
    write_orders(orders.in_pattern, csv);
    write_orders(orders.all, csv << ",");
    speller.write(queues, csv << ",");
    csv << "\n";
  }
}

void write_by_queue(const PathTable& table, Output& csv, Output& log) {
  csv << "ツモ,対応地形数,使用ミノ,未使用ミノ,テト譜\n";
  const Pattern& pattern = table.input.question.pattern;
  const SolutionsByQueue by_queue(table.solutions, pattern.size());
  std::vector<Stock> stocks;
  for (const auto& solution : table.solutions) stocks.push_back(stock_of(solution.pieces));

  std::int64_t rows = 0;
  std::int64_t solved = 0;
  std::vector<PieceType> queue(pattern.length());
  for (const bot::pc::PatternLine& line : table.input.patterns.lines) {
    const Pattern cut = *Pattern::of({&line, 1}, pattern.length());
    const std::int64_t repeats = size_of(line) / cut.size();
    for (std::int64_t index = 0; index < cut.size(); ++index) {
      cut.write_queue(index, queue);
      Pattern::Start whole = pattern.root();
      Stock dealt;
      for (const PieceType type : queue) {
        whole = pattern.after(whole, type);
        dealt = dealt.with(type);
      }
      const std::span<const int> numbers = by_queue[whole.first];
      for (std::int64_t repeat = 0; repeat < repeats; ++repeat)
        write_queue_solutions(table, dealt, numbers, stocks, csv << blocks::letters_of(queue));
      rows += repeats;
      solved += numbers.empty() ? 0 : repeats;
    }
  }
  log.line("\nperfect clear percent\n  -> success = {}% ({}/{})", percent_of(solved, rows), solved,
           rows);
}

void write_by_pieces(const PathTable& table, Output& csv, Output& log) {
  csv << "使用ミノ,対応地形数,対応ツモ数 (対パターン),テト譜,ツモ (対パターン)\n";
  const Pattern& pattern = table.input.question.pattern;
  std::map<std::string, std::vector<int>> by_use;
  for (const std::string& use : uses_of(pattern, table.input.pieces_needed)) by_use[use] = {};
  for (int number = 0; number < std::ssize(table.solutions); ++number)
    by_use[letters_of(stock_of(table.solutions[number].pieces))].push_back(number);

  const bot::finder::Reordered by_hold = table.by_hold();
  QueueSpeller speller(by_hold.pattern);
  for (const auto& [use, numbers] : by_use) {
    bot::finder::QueueUnion gathered;
    for (const int number : numbers) gathered.add(by_hold.solutions[number].queues);
    const bot::finder::QueueSet queues = gathered.set();
    csv << fmt::format("{},{},{},", use, numbers.size(), queues.size());
    std::string_view separator;
    for (const int number : numbers) csv << std::exchange(separator, ";") << table.fumens[number];
    speller.write(queues, csv << ",");
    csv << "\n";
  }
  log.line("Found piece combinations = {}", by_use.size());
}

}  // namespace tsumeru::cli::finder
