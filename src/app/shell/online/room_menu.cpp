#include "app/shell/online/room_menu.h"

namespace tsumeru::app {
namespace {

constexpr int emotes_across = 3;

class RoomMenu : public Screen {
 public:
  RoomMenu(Context& context, ClientPtr client, ui::Handler leave)
      : Screen(context), client_(std::move(client)), leave_(std::move(leave)) {}

  bool is_overlay() const override { return true; }

  bool on_intent(const Intent& intent) override {
    if (intent.nav || !intent.presses_in_menu(Action::pause)) return false;
    on_back();
    return true;
  }

  void view(ui::View& view) override {
    const net::RemoteGame& game = *client_->game();
    const bool aims = game.has_own_seat() && game.seats().size() > 2 && !game.settings().is_cats();
    const int rows = 2 + (aims ? 1 : 0) + (client_->is_host() ? 1 : 0);
    constexpr int emote_rows = (net::emote_count + emotes_across - 1) / emotes_across;
    const gfx::Rect inside =
        ui::dialog(view, {ui::dialog_width, ui::title_line + rows * (ui::row_height + ui::gap) +
                                                emote_rows * (ui::touch_size + ui::snug_gap)});
    view.scroll("menu", inside, [&](gfx::Rect& column) {
      const auto row = [&column] { return column.cut_top(ui::row_height, ui::gap); };
      ui::heading(view, column.cut_top(ui::subtitle_line),
                  view.say({"The game goes on", "ゲームは進んでいます"}), gfx::Align::centre,
                  ui::body_text);
      ui::button(view, row(),
                 {"resume", view.say({"Back to the game", "ゲームに戻る"}), [this] { on_back(); },
                  ui::Icon::play, true});
      if (aims) view_targeting(view, row());
      view_emotes(view, column, client_, [this] { on_back(); });
      if (client_->is_host()) {
        const auto stop = [this] {
          client_->stop();
          on_back();
        };
        ui::button(
            view, row(),
            {"stop", view.say({"Stop the game for everyone", "全員のゲームを止める"}), stop});
      }
      ui::button(view, row(),
                 {"leave", view.say({"Leave the room", "部屋を出る"}), leave_, ui::Icon::home});
    });
  }

 private:
  /// The ways of choosing, and then each opponent by name.
  void view_targeting(ui::View& view, const gfx::Rect& rect) {
    constexpr int ways = static_cast<int>(net::Targeting::chosen);
    const auto& seats = client_->game()->seats();
    std::vector<std::string> options(ways + seats.size() - 1);
    for (int option = 0; option < std::ssize(options); ++option) {
      options[option] = option < ways ? view.say(net::words_of(static_cast<net::Targeting>(option)))
                                      : seats[option - ways + 1].name;
    }
    const std::optional<int> target = client_->target();
    ui::choice(view, rect, "targeting", view.say({"Attack", "攻撃先"}), options,
               target ? ways + *target - 1 : static_cast<int>(client_->targeting()),
               [this](int option) {
                 client_->aim(static_cast<net::Targeting>(std::min(option, int{ways})),
                              std::max(0, option - ways + 1));
               });
  }

  const ClientPtr client_;
  const ui::Handler leave_;
};

}  // namespace

void view_emotes(ui::View& view, gfx::Rect& column, const ClientPtr& client,
                 const ui::Handler& on_said) {
  gfx::Rect row;
  for (int index = 0; index < net::emote_count; ++index) {
    if (index % emotes_across == 0) row = column.cut_top(ui::touch_size, ui::snug_gap);
    const auto emote = static_cast<net::Emote>(index);
    const auto say = [client, emote, on_said] {
      client->say(emote);
      if (on_said) on_said();
    };
    ui::button(view, row.column(index % emotes_across, emotes_across, ui::snug_gap),
               {fmt::format("emote-{}", index), view.say(net::words_of(emote)), say});
  }
}

ScreenPtr room_menu(Context& app, ClientPtr client, ui::Handler leave) {
  return std::make_unique<RoomMenu>(app, std::move(client), std::move(leave));
}

}  // namespace tsumeru::app
