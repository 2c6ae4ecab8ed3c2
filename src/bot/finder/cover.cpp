#include "bot/finder/cover.h"

#include "bot/finder/builder.h"
#include "bot/finder/matcher.h"
#include "bot/finder/plan.h"

namespace tsumeru::bot::finder {
namespace {

Piece mirrored(const Piece& piece) {
  constexpr std::array opposites{PieceType::I, PieceType::O, PieceType::T, PieceType::J,
                                 PieceType::L, PieceType::Z, PieceType::S};
  const int right = piece.x + piece.shape().high.x;
  return piece_at(opposites[static_cast<int>(piece.type)],
                  Orientation((4 - static_cast<int>(piece.orientation)) % 4),
                  {columns - 1 - right, spot_of(piece).y});
}

}  // namespace

SetUp mirrored(const SetUp& set_up) {
  SetUp image;
  for (int y = 0; y < set_up.board.height(); ++y) {
    for (int x = 0; x < columns; ++x)
      image.board.set({columns - 1 - x, y}, set_up.board.at({x, y}));
  }
  for (const Piece& piece : set_up.pieces) image.pieces.push_back(mirrored(piece));
  return image;
}

Result<CoverAnswer> find_cover(const CoverQuestion& question, const Host& host) {
  const Result<std::vector<Plan>> plans = plans_of(question.set_ups);
  if (!plans) return plans.error();
  int lines = 0;
  for (const Plan& plan : *plans) lines = std::max(lines, height_of(plan.built));

  CoverAnswer answer{.each = std::vector<QueueSet>(plans->size())};
  Crew crew(host);
  crew.run(plans->size(), [&] {
    Pulse pulse(crew);
    const auto builder =
        Builder::make(lines, {question.handling, question.goal, question.last_soft_drops}, pulse);
    Matcher matcher(question.pattern, question.handling.holds, pulse);
    for (std::size_t job = 0; crew.take(job);) {
      const Plan& plan = (*plans)[job];
      answer.each[job] = matcher.queues_of(builder->orders(plan.board, addresses_of(plan.tiles)));
      crew.spend(answer.each[job].words().size_bytes());
    }
  });
  answer.ending = crew.ending();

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
