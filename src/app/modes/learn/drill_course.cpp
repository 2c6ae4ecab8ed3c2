#include "app/modes/learn/course.h"
#include "base/hash.h"
#include "base/strings.h"
#include "teach/drills.h"
#include "teach/progress.h"

namespace tsumeru::app::learn {
namespace {

using Kind = teach::Drill::Kind;

constexpr teach::Drill own_drill{
    "own",
    Kind::opener,
    {"Your fumen", "テト譜ドリル"},
    {"Build the shape from this queue.", "このツモ順で形を組みましょう。"}};

constexpr teach::Drill solution_drill{
    "solution",
    Kind::opener,
    {"Perfect clear", "パフェ"},
    {"Empty the board with this solution.", "この解の形で、盤面を全部消しましょう。"}};

/// Nothing if a queue can't be read, or is too short or too long to be one of the shape's.
std::optional<teach::Supply> supply_in(std::string_view queues, const teach::Shape& shape,
                                       bool uses_hold) {
  teach::Supply supply{.uses_hold = uses_hold};
  for (const std::string_view letters : split(queues, '-')) {
    Result<std::vector<blocks::PieceType>> queue = blocks::parse_queue(letters);
    if (!queue || queue->size() < shape.parts.size() || queue->size() > shape.parts.size() + 1)
      return std::nullopt;
    supply.queues.push_back(*std::move(queue));
  }
  return supply;
}

class DrillCourse : public Course {
 public:
  DrillCourse(Context& context, Address address, const teach::Drill& drill,
              std::vector<teach::Shape> shapes, teach::Supply supply = {})
      : Course(context, {"Drill", "ドリル"}),
        address_(std::move(address)),
        drill_(drill),
        name_(&drill == &own_drill || &drill == &solution_drill
                  ? fmt::format("own-{:08x}", crc32(address_["code"]))
                  : std::string(drill.name)),
        shapes_(std::move(shapes)),
        supply_(std::move(supply)) {}

  Address address() const override { return address_; }

  bool prepare() override {
    if (!dealer_)
      dealer_.emplace(drill_, shapes_, random_.next(), insists_ || !supply_.queues.empty(),
                      supply_);
    if (!dealer_->run()) return true;
    // The help fades with each level. Finesse is about the keys, so it always shows the place.
    const int level = teach::drill_level(teach::skill_at(app.settings, name_));
    const auto fading_help =
        static_cast<Help>(std::max(0, static_cast<int>(Help::keys) + 1 - level));
    ready = Exercise{
        .task = dealer_->task(),
        .title = {{"{}, level {}", "{} レベル{}"}, drill_.title, level},
        .words = words_for(dealer_->task()),
        .help = std::max(fading_help, drill_.kind == Kind::finesse ? Help::place : Help::none),
        .praise = Text{"Well done!", "できました!"},
        .way_on = {"New queue", "次のツモ"},
        .is_impossible = !dealer_->is_possible(),
        .counts_presses = drill_.kind == Kind::finesse};
    if (ready->is_impossible) ready->words = refusal_of(dealer_->task());
    // Learning to see a hopeless queue is part of it, but never twice running or at the start.
    insists_ = ready->is_impossible;
    dealer_.reset();
    return true;
  }

  void on_stumbled() override { teach::note_round(app.settings, name_, false); }

  void on_solved(const Effort& effort) override {
    teach::note_solved(app.settings, {}, teach::Mark::helped, today());
    if (!effort.has_stumbled) teach::note_round(app.settings, name_, true);
  }

 private:
  Message words_for(const teach::Task& task) const {
    const auto& [position, goal, solution] = task.puzzle;
    if (drill_.kind == Kind::second_perfect_clear) {
      return {{"{} Queue: {}", "{}ツモ順: {}"},
              teach::words_for(goal, false),
              blocks::letters_of(position.script)};
    }
    return task.shapes.empty() ? teach::words_for(goal, false) : drill_.advice;
  }

  Message refusal_of(const teach::Task& task) const {
    const std::vector<blocks::PieceType>& script = task.puzzle.position.script;
    const std::size_t shown =
        shapes_.empty() ? script.size() : std::max<std::size_t>(7, shapes_[0].parts.size());
    return {shapes_.size() > 1
                ? Text{"{} can't build this shape, or its mirror.",
                       "ツモ順 {} では、この形は左右どちらも組めません。"}
                : Text{"The coach finds no way with {}.", "ツモ順 {} では手順が見つかりません。"},
            blocks::letters_of(std::span(script).first(std::min(shown, script.size())))};
  }

  const Address address_;
  const teach::Drill& drill_;
  const std::string name_;
  const std::vector<teach::Shape> shapes_;
  const teach::Supply supply_;
  Random random_{app.game_seed()};
  std::optional<teach::Dealer> dealer_;
  bool insists_ = true;
};

}  // namespace

CoursePtr drill_course(Context& app, const Address& address) {
  if (const teach::Drill* drill = teach::find_drill(address["drill"]))
    return std::make_unique<DrillCourse>(app, address, *drill, shapes_of(*drill));
  const std::optional<play::Puzzle> puzzle = puzzle_at(app, address);
  if (!puzzle) return nullptr;
  teach::Shape shape = teach::shape_of(*puzzle);
  if (address["drill"] == solution_drill.name) {
    // Only the places count, even where a T could spin.
    for (teach::Shape::Part& part : shape.parts) part.spin_lines = 0;
    const auto supply = supply_in(address["queues"], shape, puzzle->position.rules.hold);
    if (supply && !shape.parts.empty())
      return std::make_unique<DrillCourse>(app, address, solution_drill, std::vector{shape},
                                           *supply);
    app.notices.warn(broken_link);
    return nullptr;
  }
  if (!shape.parts.empty())
    return std::make_unique<DrillCourse>(app, address, own_drill, std::vector{shape});
  app.notices.warn(Text{"That fumen has no pieces to place: only grey or broken ones.",
                        "このテト譜には、置くピースがありません。"});
  return nullptr;
}

}  // namespace tsumeru::app::learn
