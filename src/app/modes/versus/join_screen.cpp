#include "app/modes/versus/join_screen.h"

#include "app/core/menu_sounds.h"
#include "app/parts/game/legend.h"
#include "app/parts/well/callouts.h"

namespace tsumeru::app {
namespace {

/// Left, right, soft, hard, clockwise, anticlockwise, half and hold.
Bindings half_keyboard(const std::array<const char*, play::key_count>& codes) {
  Bindings bindings;
  for (int key = 0; key < play::key_count; ++key) bindings.keys[key] = {codes[key]};
  return bindings;
}

/// The half of a shared keyboard that a physical key lies in.
Controls::Keys half_of(std::string_view code) {
  const bool is_left_letter =
      code.starts_with("Key") &&
      std::string_view("QWERTASDFGZXCVB").find(code.back()) != std::string_view::npos;
  return is_left_letter || code == "ShiftLeft" || code == "Space" ? Controls::Keys::left_half
                                                                  : Controls::Keys::right_half;
}

class JoinScreen : public Screen {
 public:
  JoinScreen(Context& context, const blocks::Rules& rules,
             std::function<ScreenPtr(const ControlsPair&)> start,
             const std::array<FormerSeat, 2>& former)
      : Screen(context),
        prompts_(piece_prompts(rules)),
        start_(std::move(start)),
        former_(former) {}

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(
        view, view.say({"Two players", "ふたりで対戦"}), [this] { on_back(); }, 720);
    body = body.centred(body.w, 420);
    const gfx::Rect start = body.cut_bottom(ui::row_height, ui::gap).centred(300, ui::row_height);
    if (body.h > 260) {
      ui::paragraph(
          view, body,
          view.say({"Use two pads, a pad and the keyboard, or one half of the keyboard each.",
                    "パッド2つ、パッドとキーボード、またはキーボードの左右に分かれて遊べます。"}),
          gfx::Align::centre);
    }
    for (int index = 0; index < 2; ++index) view_seat(view, body.column(index, 2, ui::gap), index);
    if (!is_full()) return;
    ui::button(view, start,
               {"start", view.say({"Start", "スタート"}),
                [this] { app.screens.replace(start_(seats())); }, ui::Icon::play, true});
  }

  bool on_key(const ui::KeyInput& key) override {
    if (is_full() || !key.down || key.code == "Escape" || key.code == "Tab" || key.control ||
        key.alt)
      return false;
    if (!key.repeat) join({{}, half_of(key.code)});
    return true;
  }

  bool on_intent(const Intent& intent) override {
    if (is_full() || !intent.down || !intent.button) return false;
    // Any button joins. Only then does the right one go back.
    if (intent.nav == ui::Nav::back && !joined_.empty() && joined_[0].device == intent.device)
      return false;
    join({intent.device});
    return true;
  }

  void on_interrupted() override { joined_.clear(); }

 private:
  bool is_full() const { return joined_.size() == 2; }

  void join(const Controls& controls) {
    if (std::find(joined_.begin(), joined_.end(), controls) != joined_.end()) return;
    joined_.push_back(controls);
    app.speaker.play(sound::menu_open);
    app.notices.announce({{"Player {} has joined", "プレイヤー{}が参加しました"}, joined_.size()});
    if (!is_full()) return;
    interaction().set_focus("start");
    const auto seats_kept = [this](int first) {
      return (former_[0].controls == seat(first) ? 1 : 0) +
             (former_[1].controls == seat(1 - first) ? 1 : 0);
    };
    const bool is_crossed = joined_[0].keys == Controls::Keys::right_half &&
                            joined_[1].keys == Controls::Keys::left_half;
    if (seats_kept(0) == seats_kept(1) ? is_crossed : seats_kept(1) > seats_kept(0))
      std::swap(joined_[0], joined_[1]);
  }

  /// Someone who has the keyboard alone keeps their own keys.
  Controls seat(int index) const {
    const bool is_shared = is_full() && joined_[0].device == joined_[1].device;
    return is_shared ? joined_[index] : Controls{joined_[index].device};
  }
  ControlsPair seats() const { return {seat(0), seat(1)}; }

  void view_seat(ui::View& view, gfx::Rect rect, int index) const {
    const bool is_taken = index < static_cast<int>(joined_.size());
    const gfx::Colour colour = index == 0 ? view.theme.highlight : view.theme.accent;
    view.painter.panel(rect, ui::corner, view.theme.panel, is_taken ? colour : view.theme.border,
                       2);
    rect = rect.inset(ui::gap).centred(rect.w, 230);
    draw_neon_text(
        view, rect.cut_top(ui::row_height, ui::gap),
        fmt::format("{}P{}", index + 1,
                    former_[index].wins > 0 ? fmt::format(" ★{}", former_[index].wins) : ""),
        34, is_taken ? colour : view.theme.border);
    if (is_taken) {
      draw_legend(view, rect.centred(180, rect.h), prompt_source_of(seat(index), app.input),
                  prompts_);
      return;
    }
    const bool is_keyboard_taken = !joined_.empty() && joined_[0].device == Device{};
    ui::label(view, rect,
              is_keyboard_taken
                  ? view.say({"Press a pad's button, or a key at the other end of the keyboard",
                              "パッドのボタンか、キーボードの反対側のキーを押して参加"})
                  : view.say({"Press a button or a key to join", "ボタンかキーを押して参加"}),
              {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre, true});
  }

  std::vector<Prompt> prompts_;
  std::function<ScreenPtr(const ControlsPair&)> start_;
  std::array<FormerSeat, 2> former_;
  std::vector<Controls> joined_;
};

}  // namespace

const Bindings& bindings_of(const Controls& seat, const InputRouter& input) {
  static const Bindings left =
      half_keyboard({"KeyA", "KeyD", "KeyS", "KeyW", "KeyV", "KeyC", "KeyX", "KeyB"});
  static const Bindings right = half_keyboard(
      {"ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Period", "Comma", "KeyM", "Slash"});
  if (seat.keys == Controls::Keys::all) return input.favourite_bindings();
  return seat.keys == Controls::Keys::left_half ? left : right;
}

PromptSource prompt_source_of(const Controls& seat, const InputRouter& input) {
  return {seat.device.kind, bindings_of(seat, input), input};
}

ScreenPtr join_screen(Context& app, const blocks::Rules& rules,
                      std::function<ScreenPtr(const ControlsPair&)> start,
                      const std::array<FormerSeat, 2>& former) {
  return std::make_unique<JoinScreen>(app, rules, std::move(start), former);
}

}  // namespace tsumeru::app
