#include "app/modes/practice/set_ups.h"

#include "app/core/context.h"
#include "app/parts/well/block_art.h"
#include "play/modes.h"
#include "play/practice.h"
#include "play/puzzle.h"
#include "ui/controls.h"

namespace tsumeru::app::practice {
namespace {

// clang-format off
constexpr std::array<SetUp, 4> all_set_ups{{
    {"empty", {"Free play", "自由に練習"},
     {"Take your time: every move can be undone.", "何手でも戻せます。じっくりどうぞ。"},
     {"..........",
      "..........",
      "..........",
      "..........",
      ".........."}},
    {"double", {"T-spin double", "Tスピンダブル"},
     {"Stand the T up, lower it into the gap, then turn it under the roof.",
      "Tを縦にしてすき間の底まで下ろし、屋根の下へ回し入れます。"},
     {"..........",
      "..........",
      "L.ZZ....OO",
      "LZZ...SSOO",
      "LLJJ.IIIIJ"}, "TOSZLJI"},
    {"triple", {"T-spin triple", "Tスピントリプル"},
     {"Lower the T flat, slide it left under the roof, then turn it right.",
      "Tを平らなまま下ろし、左の屋根の下へ寄せてから右回転します。"},
     {"JJ........",
      "J.........",
      "J.ZZSSLLOO",
      "L..ZZSSLOO",
      "L.IIIIJLJJ"}, "TOSZLJI"},
    {"opener", {"Perfect-clear opener", "開幕パフェ"},
     {"Most bags can empty this board in four pieces. Restart for another bag.",
      "多くのツモで、あと4ピースで全部消せます。やり直すとツモが変わります。"},
     {"..........",
      "LLL.....SS",
      "LOO....SST",
      "JOO...ZZTT",
      "JJJ....ZZT"}, "", blocks::PieceType::I},
}};
// clang-format on

class SetUpsScreen : public Screen {
 public:
  SetUpsScreen(Context& context, std::function<void(const SetUp&)> on_chosen)
      : Screen(context), on_chosen_(std::move(on_chosen)) {
    interaction().set_focus(std::string(all_set_ups.front().id));
  }

  void view(ui::View& view) override {
    const gfx::Rect body = ui::page(
        view, view.say(set_ups_title), [this] { on_back(); }, 600);
    view.scroll("set-ups", body, [&](gfx::Rect& column) {
      for (const SetUp& set_up : all_set_ups) view_card(view, column.cut_top(108, ui::gap), set_up);
    });
  }

 private:
  void view_card(ui::View& view, const gfx::Rect& rect, const SetUp& set_up) {
    const std::string title = view.say(set_up.title);
    const auto choose = [this, &set_up] {
      app.screens.close();
      on_chosen_(set_up);
    };
    ui::plate(
        view, rect,
        view.add(
            {{.id = std::string(set_up.id), .role = ui::Role::button, .name = title, .rect = rect},
             choose}));
    gfx::Rect inside = rect.inset(ui::wide_gap, ui::gap);
    const gfx::Rect picture = inside.cut_left(std::min(170.0F, inside.w * 0.36F), ui::wide_gap);
    view.painter.panel(picture.centred(picture.w, picture.w / 2 + 4), 4, view.theme.ground,
                       view.theme.border);
    draw_block_picture(view, picture.inset(ui::tight_gap, 0), set_up.rows);
    view.painter.text(inside.cut_top(ui::body_line), title,
                      {ui::body_text, view.theme.text, gfx::Weight::bold});
    view.painter.text(inside, view.say(set_up.advice),
                      {.size = ui::caption_text, .colour = view.theme.muted, .wraps = true});
  }

  std::function<void(const SetUp&)> on_chosen_;
};

}  // namespace

std::span<const SetUp> set_ups() { return all_set_ups; }

blocks::Setup position_of(const SetUp& set_up, std::uint64_t seed) {
  std::string text;
  for (const std::string_view row : set_up.rows) text += std::string(row) + '\n';
  blocks::Setup position = play::position_of(play::modes::practice.rules, text, set_up.queue, true);
  position.seed = seed;
  position.held = set_up.held;
  // Or the coach would hold the T and put the spin off.
  position.has_held = !set_up.queue.empty();
  return position;
}

ScreenPtr set_ups_screen(Context& app, std::function<void(const SetUp&)> on_chosen) {
  return std::make_unique<SetUpsScreen>(app, std::move(on_chosen));
}

}  // namespace tsumeru::app::practice
