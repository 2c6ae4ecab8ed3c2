#include "app/input/prompts.h"
#include "app/parts/question.h"
#include "app/shell/settings/screens.h"
#include "base/strings.h"

namespace tsumeru::app {
namespace {

/// A pad has no button to spare for cancelling, so waiting cancels too.
constexpr Micros capture_time = seconds(6);

void use_bindings(Context& app, const Bindings& bindings) {
  save_bindings(app.settings, bindings);
  app.input.set_bindings(bindings);
}

/// A pad must keep a button that pauses, which is its way to the menus. Escape does that for keys.
bool reaches_menus(const Bindings& bindings) {
  return !bindings.buttons[static_cast<int>(Action::pause)].empty();
}

/// Waits for a key or a pad's button, and binds it to the action. A clash is put to the player.
class CaptureScreen : public Screen {
 public:
  CaptureScreen(Context& context, Action action, bool is_for_pad)
      : Screen(context),
        action_(action),
        is_for_pad_(is_for_pad),
        until_(context.now + capture_time) {
    app.notices.announce(request());
  }

  bool is_overlay() const override { return true; }

  void advance(Micros now) override {
    if (now >= until_) finish();
  }

  void view(ui::View& view) override {
    gfx::Rect inside = ui::dialog(view, {ui::narrow_dialog, 150});
    ui::label(view, inside.cut_top(ui::tall_row), view.say_message(request()),
              {ui::subtitle_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre, true});
    const Micros left = (until_ - app.now + seconds(1) - 1) / seconds(1);
    view.painter.text(
        inside.cut_top(ui::subtitle_line, ui::gap), std::to_string(left),
        {ui::subtitle_text, view.theme.muted, gfx::Weight::heavy, gfx::Align::centre});
    view.wake_at(until_ - seconds(left - 1));
    ui::button(view, inside, {"cancel", view.say(cancel_answer().name), [this] { finish(); }});
  }

  bool on_key(const ui::KeyInput& key) override {
    if (is_for_pad_ || !key.down || (key.code == "Escape" && action_ != Action::pause))
      return false;
    // The system keeps these for itself.
    if (key.repeat || key.code.empty() || key.code == "Tab" || key.code == "F11" ||
        key.code.starts_with("Meta"))
      return true;
    const std::string code = key.code == "NumpadEnter" ? "Enter" : key.code;
    Bindings changed = app.input.bindings();
    const auto owner = changed.action_for(code, key.letter);
    changed.bind(action_, code, key.letter);
    const bool has_letter = key.letter > ' ' && !code.starts_with("Numpad");
    offer(changed, owner,
          Message::verbatim(
              app.input.keyboard().label_of(has_letter ? std::string{key.letter} : code)));
    return true;
  }

  bool on_intent(const Intent& intent) override {
    if (!is_for_pad_ || !intent.button || !intent.down) return false;
    Bindings changed = app.input.bindings();
    const auto owner = changed.action_for(*intent.button);
    changed.bind(action_, *intent.button);
    offer(changed, owner, title_of(*intent.button));
    return true;
  }

  void on_back() override { finish(); }

 private:
  Message request() const {
    return {is_for_pad_ ? Text{"Press a button for “{}”", "「{}」に使うボタンを押してください"}
                        : Text{"Press a key for “{}”", "「{}」に使うキーを押してください"},
            title_of(action_)};
  }

  void finish() {
    if (!std::exchange(is_finished_, true)) app.screens.close();
  }

  void offer(const Bindings& changed, std::optional<Action> owner, const Message& name) {
    finish();
    if (!reaches_menus(changed)) {
      app.notices.warn(
          Text{"That is the pad's only way to pause. Give Pause another button first.",
               "一時停止のボタンがなくなります。先に別のボタンを割り当ててください。"});
    } else if (!owner || owner == action_) {
      use_bindings(app, changed);
    } else {
      ask_player(app, Text{"Already in use", "すでに使われています"},
                 {{"{} does “{}” now. Use it for “{}” instead?",
                   "{} は「{}」に使われています。「{}」に変更しますか?"},
                  name,
                  title_of(*owner),
                  title_of(action_)},
                 {{"move",
                   {"Change it", "変更する"},
                   [&context = app, changed] { use_bindings(context, changed); }},
                  cancel_answer()});
    }
  }

  Action action_;
  bool is_for_pad_;
  Micros until_;
  bool is_finished_ = false;
};

class ControlsScreen : public Screen {
 public:
  explicit ControlsScreen(Context& context)
      : Screen(context), is_for_pad_(context.input.last_device().kind == Device::Kind::pad) {}

  Address address() const override { return {{"screen", "controls"}}; }

  void view(ui::View& view) override {
    const gfx::Rect body = ui::page(view, view.say(controls_title), [this] { on_back(); });
    view.scroll("bindings", body, [&](gfx::Rect& column) {
      ui::choice(view, column.cut_top(ui::row_height, ui::gap), "device",
                 view.say({"Device", "入力機器"}),
                 {view.say({"Keyboard", "キーボード"}), view.say({"Pad", "パッド"})},
                 is_for_pad_ ? 1 : 0, [this](int value) { is_for_pad_ = value == 1; });
      ui::paragraph(
          view, column,
          view.say({"Choose + to add one, or choose one to remove it. Menus don't change.",
                    "+で追加、割り当てを選ぶと削除。メニューの操作は変わりません。"}));
      for (int action = 0; action < action_count; ++action)
        view_action(view, column, static_cast<Action>(action));
      view_resets(view, column);
    });
  }

 private:
  void view_action(ui::View& view, gfx::Rect& column, Action action) {
    const Bindings& bindings = app.input.bindings();
    const auto index = static_cast<int>(action);
    const std::size_t count =
        is_for_pad_ ? bindings.buttons[index].size() : bindings.keys[index].size();
    const std::string title = view.say(title_of(action));
    const std::string id = "bind-" + std::string(name_of(action));

    const bool is_narrow = column.w < 460;
    gfx::Rect row = column.cut_top(ui::touch_size + (is_narrow ? 24 : 0), ui::snug_gap);
    ui::label(view, is_narrow ? row.cut_top(ui::body_line) : row.cut_left(160),
              count > 0 ? title : view.say({"{} (none)", "{} (なし)"}, title),
              {ui::note_text, count > 0 ? view.theme.text : view.theme.warning});
    constexpr int places = most_bindings;
    for (std::size_t place = 0; place < count; ++place) {
      view_binding(view, row.column(static_cast<int>(place), places, ui::snug_gap), id, action,
                   place);
    }
    if (count == most_bindings) return;
    const gfx::Rect add =
        row.column(static_cast<int>(count), places, ui::snug_gap).cut_left(ui::touch_size);
    const auto capture = [this, action] {
      app.screens.open(std::make_unique<CaptureScreen>(app, action, is_for_pad_));
    };
    ui::button(view, add,
               {id + "-" + std::to_string(count), view.say({"Add to {}", "{}に追加"}, title),
                capture, ui::Icon::plus});
  }

  void view_binding(ui::View& view, const gfx::Rect& rect, const std::string& id, Action action,
                    std::size_t place) {
    const Bindings& bindings = app.input.bindings();
    const auto index = static_cast<int>(action);
    const std::string name = is_for_pad_
                                 ? view.say(title_of(bindings.buttons[index][place]))
                                 : app.input.keyboard().label_of(bindings.keys[index][place]);
    ui::plate(
        view, rect,
        view.add({{.id = id + "-" + std::to_string(place),
                   .role = ui::Role::button,
                   .name = view.say({"{}: remove {}", "{}: {} を削除"}, title_of(action), name),
                   .value = name,
                   .rect = rect},
                  [this, index, place] { remove(index, place); }}));
    if (is_for_pad_) {
      gfx::Rect cap = rect.centred(pad_button_width(bindings.buttons[index][place]), rect.h);
      draw_pad_button(view, cap, bindings.buttons[index][place]);
    } else {
      view.painter.text(rect.inset(ui::tight_gap, 0), name,
                        {ui::note_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre});
    }
  }

  void remove(int action, std::size_t place) {
    Bindings changed = app.input.bindings();
    const auto erase = [place](auto& list) {
      list.erase(list.begin() + static_cast<std::ptrdiff_t>(place));
    };
    if (is_for_pad_) {
      erase(changed.buttons[action]);
    } else {
      erase(changed.keys[action]);
    }
    if (reaches_menus(changed)) {
      use_bindings(app, changed);
    } else {
      app.notices.warn(
          Text{"A pad needs one button that pauses.", "パッドには一時停止のボタンが1つ必要です。"});
    }
  }

  void view_resets(ui::View& view, gfx::Rect& column) {
    column.cut_top(ui::gap);
    const auto ask_reset = [this] {
      ask_player(
          app, Text{"Reset the controls?", "操作を初期状態に戻しますか?"},
          Text{"Keys and pad buttons go back to a standard layout.",
               "キーとパッドの割り当てを標準に戻します。"},
          {{"standard", {"Standard", "標準"}, [this] { use_bindings(app, default_bindings()); }},
           {"without-up",
            {"Standard, with Up unbound", "標準 (↑キーは使わない)"},
            [this] { use_bindings(app, bindings_without_up()); }},
           cancel_answer()});
    };
    ui::button(view, column.cut_top(ui::row_height, ui::gap),
               {"reset", view.say({"Reset", "初期状態に戻す"}), ask_reset, ui::Icon::restart});
    for (const auto& pad : app.input.raw_pads()) {
      ui::button(view, column.cut_top(ui::row_height, ui::gap),
                 {"set-up-" + std::to_string(pad.first),
                  view.say({"Set up “{}”", "「{}」を設定する"}, excerpt(pad.second, 24)),
                  [this, slot = pad.first] { app.screens.open(pad_set_up_screen(app, slot)); }});
    }
  }

  bool is_for_pad_;
};

}  // namespace

ScreenPtr controls_screen(Context& app) { return std::make_unique<ControlsScreen>(app); }

}  // namespace tsumeru::app
