#include "app/core/menu_sounds.h"
#include "app/input/prompts.h"
#include "app/shell/settings/screens.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

constexpr std::array set_up_order{
    PadButton::up,    PadButton::down,          PadButton::left,
    PadButton::right, PadButton::south,         PadButton::east,
    PadButton::start, PadButton::left_shoulder, PadButton::right_shoulder,
    PadButton::west,  PadButton::north,         PadButton::select};
/// The menus need the d-pad and two buttons. The cheapest pads may lack the rest.
constexpr std::size_t needed_buttons = 6;

class PadSetUpScreen : public Screen {
 public:
  PadSetUpScreen(Context& context, int slot)
      : Screen(context), slot_(slot), name_(app.input.raw_pads()[slot]) {
    app.input.set_pad_in_set_up(slot);
    app.notices.announce(request());
  }
  ~PadSetUpScreen() override { app.input.set_pad_in_set_up(std::nullopt); }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(view, view.say({"Set up your pad", "パッドの設定"}), [this] {
                       on_back();
                     }).centred(460, 380);
    const gfx::Rect note = body.cut_bottom(ui::touch_size);
    ui::heading(view, body.cut_bottom(ui::row_height), view.say_message(request()),
                gfx::Align::centre, ui::subtitle_text);
    ui::label(view, body.cut_bottom(ui::note_line),
              fmt::format("{} / {}", std::min(step_ + 1, set_up_order.size()), set_up_order.size()),
              {ui::note_text, view.theme.muted, gfx::Weight::bold, gfx::Align::centre});
    draw_pad_picture(view, body.inset(ui::gap), wanted());
    if (step_ < needed_buttons) return;
    ui::label(view, note,
              view.say({"If your pad has no such button, press one that you have already set.",
                        "そのボタンがなければ、設定済みのボタンを押してください。"}),
              {ui::note_text, view.theme.muted, gfx::Weight::regular, gfx::Align::centre, true});
  }

  bool on_intent(const Intent& intent) override {
    if (intent.raw_control.empty() || intent.device.slot != slot_) return false;
    const bool is_taken = button_for(map_, intent.raw_control).has_value();
    if (is_taken && step_ < needed_buttons) return true;
    if (!is_taken) map_[static_cast<int>(wanted())] = intent.raw_control;
    app.speaker.play(sound::menu_open);
    if (++step_ < set_up_order.size()) {
      app.notices.announce(request());
      return true;
    }
    save_pad_map(app.settings, name_, map_);
    app.notices.tell(Text{"Your pad is ready.", "パッドの設定ができました。"});
    app.screens.close();
    return true;
  }

  void on_interrupted() override {
    if (app.input.raw_pads().count(slot_) == 0) app.screens.close();
  }

 private:
  PadButton wanted() const { return set_up_order[std::min(step_, set_up_order.size() - 1)]; }
  Message request() const { return {{"Press {}", "{}を押してください"}, title_of(wanted())}; }

  int slot_;
  std::string name_;
  PadMap map_;
  std::size_t step_ = 0;
};

}  // namespace

ScreenPtr pad_set_up_screen(Context& app, int slot) {
  return std::make_unique<PadSetUpScreen>(app, slot);
}

}  // namespace tsumeru::app
