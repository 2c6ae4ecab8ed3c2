#include "bot/finder/percent.h"

#include "bot/finder/path.h"
#include "bot/pc/target.h"

namespace tsumeru::bot::finder {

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
  const Result<PathAnswer> paths = find_paths(question, host);
  if (!paths) return paths.error();
  QueueSet decided;
  if (paths->ending == Ending::finished) decided.append(0, question.pattern.size());
  return PercentAnswer{paths->ending, paths->solved, decided - paths->solved};
}

}  // namespace tsumeru::bot::finder
