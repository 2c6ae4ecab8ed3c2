#include "app/shell/app.h"

#include <utility>

#include "app/core/display.h"
#include "app/core/menu_sounds.h"
#include "app/core/preferences.h"
#include "app/parts/files.h"
#include "app/shell/booth/booth.h"
#include "app/shell/routes.h"
#include "app/shell/settings/screens.h"

namespace tsumeru::app {
namespace {

Launch without_punctuation(Launch launch) {
  Options& options = launch.options;
  for (std::string* value : {&options.mode, &options.seed, &options.stage, &options.lang})
    *value = std::string(app::without_punctuation(*value));
  return launch;
}

}  // namespace

/// Passes the host's events to the top screen, and knows when there is something new to draw.
class App::Shell {
 public:
  Shell(const Launch& launch, Micros now)
      : app_(without_punctuation(launch), now), display_(launch.viewport) {
    if (launch.options.booth) booth_.emplace(app_);
    app_.screen_at = [this](const Address& address) { return screen_at(app_, address); };
    app_.saves.refresh([this] { open_first_screens(app_); });
  }

  void handle(const HostEvent& event, Micros time) {
    // Both axes of a stick's move come together, and are judged together.
    const bool continues_move =
        std::holds_alternative<ui::PadAxisInput>(event) && time - app_.now < millis(2);
    if (!continues_move) poll_pads();
    advance(time);
    std::visit([this](const auto& what) { on(what); }, event);
    settle();
  }

  const Output& update(Micros now) {
    poll_pads();
    advance(now);
    poll_pads();
    Micros screens_wake = never;
    for (const ScreenPtr& screen : app_.screens.visible()) {
      screens_wake = std::min(screens_wake, screen->end_frame(app_.now));
    }
    settle();
    follow_room();
    if (app_.online.flush(app_.now)) {
      follow_room();
      changed();
    }
    app_.jukebox.follow(app_.screens.music(), app_.now);

    output_.has_new_frame = needs_drawing_ || app_.now >= std::min(picture_wake_, screens_wake_);
    screens_wake_ = screens_wake;
    if (output_.has_new_frame) {
      picture_wake_ = display_.draw(app_, output_);
      output_.trail = trail_of(app_);
      needs_drawing_ = needs_layout_ = false;
    }
    app_.saves.advance(app_.now);
    output_.language = app_.language();
    output_.audio = app_.speaker.hand_over();
    output_.announcements = app_.notices.hand_over(output_.language);
    output_.requests = app_.requests.hand_over();
    needs_update_ = false;
    return output_;
  }

  Micros next_wake() const {
    if (needs_update_ || needs_drawing_) return app_.now;
    return std::min({picture_wake_, screens_wake_, app_.input.next_repeat(), app_.saves.next_wake(),
                     app_.speaker.next_wake(), app_.jukebox.next_wake(), app_.online.next_wake(),
                     booth_ ? booth_->next_wake() : never});
  }

  bool work() {
    bool has_worked = false;
    for (const ScreenPtr& screen : app_.screens.visible())
      has_worked = screen->work() || has_worked;
    if (has_worked) changed();
    settle();
    return has_worked;
  }

 private:
  void changed() { needs_drawing_ = needs_layout_ = true; }

  void advance(Micros time) {
    needs_update_ = true;
    app_.now = std::max(app_.now, time);
    app_.speaker.advance(app_.now);
    app_.apply_volumes();
    if (booth_) booth_->advance();
    for (const ScreenPtr& screen : app_.screens.visible()) screen->advance(app_.now);
    settle();
  }

  void settle() {
    if (!app_.screens.settle()) return;
    app_.input.note_new_screen();
    app_.notices.note_new_screen();
    // A booth runs all day, so each visitor's pictures leave with them.
    if (booth_ && app_.screens.all().size() == 1) display_.tidy_sprites();
    changed();
  }

  void follow_room() {
    if (!app_.online.has_joined()) return;
    for (const ScreenPtr& screen : app_.screens.all()) screen->follow_room();
    settle();
  }

  /// The top screen's controls, as they are after the events so far in this frame.
  ui::Interaction& controls() {
    if (std::exchange(needs_layout_, false)) display_.lay_out(app_);
    return app_.screens.top().interaction();
  }

  void poll_pads() { dispatch(app_.input.poll(app_.now)); }

  void dispatch(const InputRouter::Intents& intents) {
    for (const Intent& intent : intents) {
      if (app_.screens.empty()) return;
      deliver(intent);
      if (!intent.is_repeat || intent.nav) changed();
      settle();
    }
  }

  void deliver(const Intent& intent) {
    if (booth_ && booth_->on_intent(intent)) return;
    if (!intent.raw_control.empty() && !app_.input.is_setting_up_pad()) {
      app_.screens.open(pad_set_up_screen(app_, intent.device.slot));
    } else if (!app_.screens.top().on_intent(intent) && intent.nav) {
      navigate(*intent.nav);
    }
  }

  void navigate(ui::Nav nav) {
    if (nav == ui::Nav::back) {
      app_.screens.top().on_back();
    } else if (controls().navigate(nav)) {
      nav == ui::Nav::confirm ? app_.speaker.play(sound::menu_open)
                              : app_.speaker.play(sound::menu_move);
    }
  }

  /// True if the key belongs to the text field with the focus.
  bool edits_text(const ui::KeyInput& key) {
    const ui::Control* focused = app_.screens.top().interaction().focused();
    if (focused == nullptr || focused->widget.role != ui::Role::text_field) return false;
    if (key.code == "Backspace" && !app_.launch.is_browser) controls().erase();
    return key.letter != 0 || key.code == "Backspace" || key.code == "Space" ||
           key.code == "ArrowLeft" || key.code == "ArrowRight";
  }

  bool is_typed(const ui::KeyInput& key) const {
    const bool makes_text = key.letter != 0 || key.code.starts_with("Key") || key.code == "Space";
    const auto screens = app_.screens.visible();
    return makes_text && std::any_of(screens.begin(), screens.end(), [](const ScreenPtr& screen) {
             return screen->takes_typing();
           });
  }

  /// Events for a screen are dropped until the saves have loaded and there is one.
  template <class Event>
  void on(const Event& event) {
    if (app_.screens.empty()) return;
    if (on_screen(event, app_.screens.top())) changed();
  }

  bool on_screen(const ui::KeyInput& key, Screen& screen) {
    const bool is_taken = (booth_ && booth_->on_key(key)) || (key.down && edits_text(key)) ||
                          screen.on_key(key) || (key.down && is_typed(key));
    if (!is_taken || !key.down) dispatch(app_.input.read(key));
    return is_taken;
  }
  bool on_screen(const ui::TextInput& input, Screen& screen) {
    return screen.on_text(input.text) || controls().type(input.text);
  }
  bool on_screen(const Composing& composing, Screen& screen) {
    return screen.on_composing(composing.text);
  }
  bool on_screen(ui::PointerInput pointer, Screen& /*screen*/) {
    if (booth_ && pointer.phase == ui::PointerInput::Phase::down) booth_->note_visitor();
    pointer.at = display_.to_units(pointer.at);
    const bool has_changed = controls().point(pointer);
    app_.input.note(pointer);
    return has_changed;
  }
  bool on_screen(const ui::WheelInput& wheel, Screen& screen) {
    const ui::WheelInput scaled{display_.to_units(wheel.at), display_.to_units(wheel.distance)};
    return screen.on_wheel(scaled) || controls().scroll(scaled);
  }
  bool on_screen(const ui::WidgetFocused& widget, Screen& /*screen*/) {
    if (controls().focus() == widget.id) return false;
    controls().set_focus(widget.id);
    app_.input.note_focus_moved();
    return true;
  }
  bool on_screen(const ui::WidgetActivated& widget, Screen& /*screen*/) {
    if (booth_) booth_->note_visitor();
    return controls().activate(widget.id);
  }
  bool on_screen(const ui::WidgetEdited& widget, Screen& /*screen*/) {
    return controls().edit(widget.id, widget.value);
  }
  bool on_screen(const Pasted& pasted, Screen& screen) {
    if (!app_.can.uses_files) return false;
    return controls().type(pasted.text) || screen.on_paste(pasted.text);
  }
  bool on_screen(const FileDropped& file, Screen& screen) {
    if (!app_.can.uses_files) return false;
    if (file.is_too_large) {
      refuse_large_file(app_, largest_dropped_file);
    } else if (!screen.on_file({file.name, file.bytes})) {
      app_.notices.tell(
          Text{"This screen doesn't take files.", "この画面ではファイルを使えません。"});
    }
    return true;
  }
  bool on_screen(const FocusChanged& focus, Screen& screen) {
    app_.input.forget_keys();
    app_.jukebox.set_focus(focus.has_focus);
    // Another window may have changed the profile meanwhile.
    if (focus.has_focus) app_.saves.refresh();
    if (focus.has_focus) return false;
    screen.interaction().cancel_pointers();
    screen.on_interrupted();
    return true;
  }
  bool on_screen(const Closing& /*closing*/, Screen& /*screen*/) {
    for (const ScreenPtr& screen : app_.screens.all()) screen->on_closing();
    app_.saves.close();
    // A page may only be reloading, and then has its seat back.
    if (!app_.launch.is_browser) app_.online.leave(app_.now);
    return false;
  }

  bool on_screen(const Navigated& move, Screen& screen) {
    if (booth_) booth_->note_visitor();
    if (move.steps > 0) {
      if (!booth_ && move.query != trail_of(app_).back())
        open_link(app_, Address::parse(move.query));
      return true;
    }
    screen.on_history_back();
    settle();
    // A jump over several entries goes on until it has left that many screens.
    const auto wanted = static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(1, std::ssize(output_.trail) + move.steps));
    for (int tries = 0; move.steps < -1 && tries < 10 && trail_of(app_).size() > wanted; ++tries) {
      app_.screens.top().on_history_back();
      settle();
    }
    return true;
  }

  void on(const ui::PadConnected& pad) { app_.input.connect(pad); }
  void on(const ui::PadDisconnected& pad) {
    if (app_.input.disconnect(pad.slot) && !app_.screens.empty())
      app_.screens.top().on_interrupted();
    changed();
  }
  void on(const ui::PadButtonInput& button) { dispatch(app_.input.read(button, app_.now)); }
  void on(const ui::PadAxisInput& axis) { dispatch(app_.input.read(axis, app_.now)); }
  void on(const SocketEvent& event) {
    app_.online.take(event, app_.now);
    follow_room();
    changed();
  }
  void on(const WallClock& clock) { app_.set_clock(clock); }
  void on(const ui::Viewport& viewport) {
    display_.resize(viewport);
    changed();
  }
  void on(const Exposed& exposed) {
    if (exposed.sprites_lost) display_.forget_sprites();
    changed();
  }
  void on(const Reply& reply) {
    const int revision = app_.saves.revision();
    app_.requests.deliver(reply);
    if (app_.saves.revision() != revision) app_.input.set_bindings(load_bindings(app_.settings));
    changed();
  }

  Context app_;
  Display display_;
  std::optional<Booth> booth_;
  Output output_;
  Micros picture_wake_ = never;
  Micros screens_wake_ = never;
  bool needs_update_ = true;
  bool needs_drawing_ = true;
  bool needs_layout_ = true;
};

App::App(const Launch& launch, Micros now) : shell_(std::make_unique<Shell>(launch, now)) {}
App::~App() = default;

void App::handle(const HostEvent& event, Micros time) { shell_->handle(event, time); }
const Output& App::update(Micros now) { return shell_->update(now); }
Micros App::next_wake() const { return shell_->next_wake(); }
bool App::work() { return shell_->work(); }

}  // namespace tsumeru::app
