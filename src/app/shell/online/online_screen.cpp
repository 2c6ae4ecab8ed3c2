#include "app/parts/list_row.h"
#include "app/parts/text_prompt.h"
#include "app/shell/online/screens.h"
#include "net/names.h"

namespace tsumeru::app {
namespace {

class OnlineScreen : public Screen {
 public:
  using Screen::Screen;

  Address address() const override { return {{"screen", "online"}}; }

  void advance(Micros /*now*/) override {
    if (code_ && &app.screens.top() == this) enter(*std::exchange(code_, {}));
  }

  bool on_paste(const std::string& text) override { return static_cast<bool>(take_code(text)); }

  void view(ui::View& view) override {
    if (code_) view.animate();
    const gfx::Rect body = ui::page(
        view, view.say(online_title), [this] { on_back(); }, 480);
    view.scroll("ways", body, [&](gfx::Rect& column) {
      const auto row = [&](const char* id, const Text& name, const std::string& note,
                           const ui::Handler& on_activate) {
        list_row(view, column.cut_top(ui::tall_row, ui::snug_gap),
                 {id, view.say(name), on_activate, ui::Icon::chevron_right,
                  id == std::string_view("quick")},
                 note);
      };
      row("quick", {"Quick match", "クイックマッチ"},
          view.say({"Rated, against someone of your level", "実力の近い相手とレート戦"}),
          [this] { enter(""); });
      row("make-room", {"Make a room", "部屋を作る"},
          view.say({"For 2 to 16 friends, in any game", "2〜16人で、好きなゲームを"}),
          [this] { make_room(); });
      row("join-room", {"Join a room", "部屋に入る"},
          view.say({"By its code or link", "コードかリンクで"}), [this] { ask_for_code(); });
      row("boards", boards_title,
          view.say({"With replays to watch or race", "リプレイを見たり、競ったりできます"}),
          [this] { app.screens.open(boards_screen(app, {})); });
      column.cut_top(ui::wide_gap);
      if (const std::optional<OnlinePlayer> player = app.online.player()) {
        row("player", {"Your name and data", "名前とデータ"}, player->name,
            [this] { app.screens.open(player_screen(app)); });
      }
      if (app.online.chooses_server()) {
        row("server", {"Server", "サーバー"}, app.online.server(),
            [this] { app.screens.open(change_server_screen(app)); });
      }
    });
  }

 private:
  void enter(const std::string& code) {
    app.go(code.empty() ? Address{{"screen", "match"}} : Address{{"room", code}});
  }

  /// The room opens once this screen is on top again.
  Status take_code(const std::string& text) {
    const Result<std::string> code = net::parse_code(text);
    if (!code) return code.error();
    code_ = *code;
    return Done{};
  }

  void ask_for_code() {
    ask_for_text(app,
                 {Text{"Join a room", "部屋に入る"}, Text{"Its code or link", "コードかリンク"},
                  [this](const std::string& text) { return take_code(text); }});
  }

  void make_room() {
    if (std::exchange(is_making_room_, true)) return;
    const auto on_answer = [this](const net::api::Answer& answer, const std::string& /*server*/) {
      is_making_room_ = false;
      const Result<std::string> code = net::api::read_code(answer);
      if (!code) return report_refusal(app, answer, code.error());
      code_ = *code;
    };
    app.online.call(app.online.server(), net::api::new_room(app.online.token()),
                    while_open(on_answer));
  }

  std::optional<std::string> code_;
  bool is_making_room_ = false;
};

}  // namespace

ScreenPtr online_screen(Context& app) { return std::make_unique<OnlineScreen>(app); }

}  // namespace tsumeru::app
