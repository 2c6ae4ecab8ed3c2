#include "bot/finder/cover.h"

#include <algorithm>

#include "bot/finder/plan.h"
#include "bot/pictures.h"

namespace tsumeru::bot::finder {
namespace {

Piece mirrored(const Piece& piece) {
  const int right = piece.x + piece.shape().high.x;
  return piece_at(mirror_image(piece.type),
                  Orientation((4 - static_cast<int>(piece.orientation)) % 4),
                  {columns - 1 - right, spot_of(piece).y});
}

}  // namespace

SetUp mirrored(const SetUp& set_up) {
  SetUp image{mirror_image(set_up.board)};
  for (const Piece& piece : set_up.pieces) image.pieces.push_back(mirrored(piece));
  return image;
}

Result<CoverAnswer> find_cover(const CoverQuestion& question, const Host& host) {
  const Result<std::vector<Plan>> plans = plans_of(question.set_ups);
  if (!plans) return plans.error();
  int lines = 0;
  for (const Plan& plan : *plans) lines = std::max(lines, height_of(plan.built));

  CoverAnswer answer{.each = std::vector<QueueSet>(plans->size())};
  answer.ending = for_each_plan(question, *plans, lines, host, [&](PlanOrders& found) {
    answer.each[found.index] = std::move(found.queues);
  });

  QueueUnion any;
  for (QueueSet& queues : answer.each) {
    if (question.has_priority) queues = queues - any.set();
    any.add(queues);
    answer.all = &queues == answer.each.data() ? queues : answer.all & queues;
  }
  answer.any = any.set();
  return answer;
}

}  // namespace tsumeru::bot::finder
