#include "bot/finder/percent.h"

#include <algorithm>
#include <memory>

#include "bot/finder/crew.h"
#include "bot/finder/mover.h"
#include "bot/pc/counter.h"

namespace tsumeru::bot::finder {
namespace {

pc::Movement movement_of(const Handling& handling, const Mover& mover) {
  if (handling.drop == Drop::hard) return {.soft_drop = false};
  if (handling.drop == Drop::soft && mover.has_srs_kicks()) return {};
  return {.landings = [&mover](const TallBits& board, PieceType type) {
    const Spots<Field> spots = mover.landings(resized<Field>(board), type);
    return Spots<TallBits>{resized<TallBits>(spots[0]), resized<TallBits>(spots[1]),
                           resized<TallBits>(spots[2]), resized<TallBits>(spots[3])};
  }};
}

}  // namespace

Result<int> pieces_needed(const ClearQuestion& question, int most_lines) {
  if (question.lines < 1 || question.lines > most_lines) {
    return fail({"this search takes 1 to {} lines, not {}",
                 "この探索のライン数は1〜{}です({}は指定できません)"},
                most_lines, question.lines);
  }
  Result<int> count = pc::pieces_to_clear(question.board, question.lines);
  if (count && *count > question.pattern.length()) {
    return fail({"the perfect clear takes {} pieces, but the queues have only {}",
                 "パーフェクトクリアには{}個のピースが必要ですが、ツモは{}個しかありません"},
                *count, question.pattern.length());
  }
  return count;
}

Result<PercentAnswer> find_percent(const ClearQuestion& question, const Host& host) {
  if (const Result<int> count = pieces_needed(question, pc::most_lines); !count)
    return count.error();
  const Mover mover(question.handling);
  pc::Target target{question.board, {question.lines}, movement_of(question.handling, mover)};
  target.heights[0] -= std::popcount(target.board.full_rows());
  target.board.remove_rows(target.board.full_rows());

  const std::int64_t total = question.pattern.size();
  const std::int64_t job_size = (total + 255) / 256;
  const auto successes = std::make_shared<pc::Successes>(total);
  std::vector<std::int64_t> decided((total + job_size - 1) / job_size);
  Crew crew(host);
  crew.run(decided.size(), [&] {
    constexpr std::int64_t nodes_per_report = 20'000;
    const std::size_t bytes = std::min(host.most_bytes / crew.threads(), 8 * pc::default_memory);
    pc::Counter counter(target, question.pattern, {.is_allowed = question.handling.holds}, bytes,
                        successes);
    for (std::size_t job = 0; crew.take(job);) {
      counter.start(job * job_size, std::min<std::int64_t>((job + 1) * job_size, total));
      while (!counter.run(nodes_per_report) && crew.goes_on()) {
      }
      decided[job] = counter.odds().total;
    }
  });

  PercentAnswer answer{crew.ending(), QueueSet(successes->bits())};
  for (std::size_t job = 0; job < decided.size(); ++job)
    answer.failed.append(job * job_size, decided[job]);
  answer.failed = answer.failed - answer.solved;
  return answer;
}

}  // namespace tsumeru::bot::finder
