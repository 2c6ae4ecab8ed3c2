#include "app/modes/two_pi/lesson_screen.h"

#include "app/parts/game/game_screen.h"
#include "app/parts/study/coach_card.h"
#include "play/puzzle.h"

namespace tsumeru::app {
namespace {

using blocks::Orientation;
using blocks::PieceType;

struct DrumLesson {
  Text title;
  Text task;
  Text praise;
  std::string_view board;
  /// Each of them must clear a ring.
  std::string_view queue;
  /// Where the first goes.
  blocks::Piece target;
};

constexpr std::array<DrumLesson, 3> lessons{{
    {{"Cross the seam", "つなぎ目をこえる"},
     {"The drum's two edges join. At the dashed seam, press once more to cross it, and drop the "
      "piece in the gap.",
      "左右の端はつながっています。点線でもう一度押してこえ、すき間に落としましょう。"},
     {"A full ring clears, wherever you close it.",
      "一周そろったリングは、どこで閉じても消えます。"},
     "_JJJSSLLTZZ_\n_JISSLLTTTZ_",
     "O",
     {PieceType::O, Orientation::north, 11, 0}},
    {{"Close a ring in the gate", "ゲートでリングを閉じる"},
     {"The golden band is the gate. Close the ring there.",
      "金色の帯がゲートです。そこでリングを閉じましょう。"},
     {"The drum turns a quarter and the fuse refills. If the fuse burns out, a grey ring rises.",
      "ドラムが4分の1回り、導火線が戻ります。燃えつきると灰色のリングが出ます。"},
     "________OO__\nS______LOOJ_\nSSZZ___LLLJJ",
     "T",
     {PieceType::T, Orientation::north, 5, 0}},
    {{"Complete a turn", "一回転させる"},
     {"Four quarters make 2π. Drop four pieces into the gate.",
      "4回で一周、2πです。ゲートにピースを4つ落としましょう。"},
     {"At 2π every hole collapses. Now keep it turning!",
      "2πですべての穴がつぶれます。さあ、どんどん回しましょう!"},
     "JJJS____OOLL\nLZZSSTT____L\n__ZZSTJJJO__\nS____LLLJOTT\n"
     "XXXXXXXX_X_X\nX_X_XX_XXXX_\n_X_X__X_X_XX",
     "IIII",
     {PieceType::I, Orientation::north, 5, 6}},
}};

constexpr Micros praise_time = millis(4400);
constexpr Micros retry_time = millis(1400);

play::Puzzle puzzle_of(const DrumLesson& lesson) {
  blocks::Rules rules = play::modes::two_pi.rules;
  rules.gravity = false;
  rules.hold = false;
  rules.previews = 0;
  return {play::position_of(rules, lesson.board, lesson.queue, false),
          {.combo = static_cast<int>(lesson.queue.size())},
          {lesson.target}};
}

class LessonScreen : public GameScreen {
 public:
  LessonScreen(Context& context, std::function<ScreenPtr()> then)
      : GameScreen(context, solo_session(context, {}, play::Round(puzzle_of(lessons[0]).position))),
        then_(std::move(then)) {
    app.notices.announce(lesson().task);
  }

  Address address() const override {
    return address_of(play::modes::two_pi).with("screen", "lessons");
  }

  void view(ui::View& view) override {
    const float headroom = lesson_headroom(view, false);
    WellLayout layout = view_game(view, "2π", headroom);
    const blocks::Game& game = session.game();
    if (game.stats().pieces == 0)
      paint_outline(view, layout.well, game.board().cells_of(puzzle_.solution.front()), gfx::white);
    if (move_on_at_ != never && !session.clock().is_paused()) view.animate();
    const CoachCard card{
        .title = fmt::format("{}/{}  {}", step_ + 1, lessons.size(), view.say(lesson().title)),
        .words = view.say(advice()),
        .tint = is_passed() ? view.theme.gold : view.theme.highlight};
    const gfx::Rect place = view_lesson(view, layout, game.rules(), app.input, card, headroom);
    view.add({{.id = "task", .name = card.title + '\n' + card.words, .rect = place}});
    view_tool(view, layout.right.cut_top(ui::touch_size), {more_pause_buttons(view).front()});
  }

 private:
  /// A lesson has no score to keep.
  std::vector<ui::Readout> readouts(ui::View& /*view*/) const override { return {}; }

  const DrumLesson& lesson() const { return lessons[step_]; }
  bool has_missed() const { return standing_of(puzzle_, session.game()) == play::Standing::failed; }
  bool is_passed() const { return standing_of(puzzle_, session.game()) == play::Standing::solved; }

  Text advice() const {
    if (has_missed())
      return {"That closed no ring. Try again.", "リングが閉じませんでした。もう一度どうぞ。"};
    return is_passed() ? lesson().praise : lesson().task;
  }

  void on_events(const blocks::Events& /*events*/) override {
    const Micros time = session.clock().now();
    if (move_on_at_ == never && (is_passed() || has_missed())) {
      move_on_at_ = time + (is_passed() ? praise_time : retry_time);
      app.notices.announce(advice());
    }
    if (time < move_on_at_) return;
    if (is_passed() && step_ + 1 == lessons.size()) {
      leave();
      return;
    }
    if (is_passed()) ++step_;
    restart();
  }

  void restart() override {
    move_on_at_ = never;
    puzzle_ = puzzle_of(lesson());
    session.restart(puzzle_.position, app.now);
    app.notices.announce(lesson().task);
  }

  std::vector<ui::Button> more_pause_buttons(const ui::View& view) override {
    return {{"skip", view.say({"Skip", "飛ばす"}), [this] { leave(); }, ui::Icon::chevron_right}};
  }

  void leave() {
    if (!std::exchange(has_left_, true)) app.screens.replace(then_());
  }

  std::function<ScreenPtr()> then_;
  std::size_t step_ = 0;
  play::Puzzle puzzle_ = puzzle_of(lesson());
  /// To the next lesson, or to another try at this one.
  Micros move_on_at_ = never;
  bool has_left_ = false;
};

}  // namespace

ScreenPtr lesson_screen(Context& app, std::function<ScreenPtr()> then) {
  return std::make_unique<LessonScreen>(app, std::move(then));
}

}  // namespace tsumeru::app
