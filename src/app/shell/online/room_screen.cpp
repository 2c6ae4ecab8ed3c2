#include "app/core/menu_sounds.h"
#include "app/parts/files.h"
#include "app/parts/list_row.h"
#include "app/parts/question.h"
#include "app/parts/replay/viewer_screen.h"
#include "app/shell/online/room_form.h"
#include "app/shell/online/room_game.h"
#include "app/shell/online/screens.h"
#include "play/replay_file.h"

namespace tsumeru::app {
namespace {

using State = net::Client::State;

/// A game stays in view for this long once it is decided.
constexpr Micros verdict_time = millis(2500);
/// A dragged slider mustn't flood the server.
constexpr Micros settings_interval = millis(250);
/// Then the room's own settings are shown again, in case ours were lost.
constexpr Micros longest_settings_wait = seconds(2);
constexpr const char* connection_notice = "connection";
constexpr Text looking_for_opponent{"Looking for an opponent…", "対戦相手を探しています…"};

class RoomScreen : public Screen {
 public:
  RoomScreen(Context& context, const std::string& code)
      : Screen(context),
        code_(code),
        client_(app.online.join(code, app.random_number(), app.now)) {}
  RoomScreen(const RoomScreen&) = delete;
  RoomScreen& operator=(const RoomScreen&) = delete;
  ~RoomScreen() override { app.notices.end_state(connection_notice); }

  Address address() const override {
    const std::string& code = room() != nullptr ? room()->code : code_;
    return code.empty() ? Address{{"screen", "match"}} : Address{{"room", code}};
  }

  void follow_room() override {
    if (const State before = std::exchange(state_, client_->state()); before != state_)
      on_new_state(before);
    tell_connection();
    if (state_ != State::in_room) return;
    tell_emotes();
    send_settings();
    if (const net::RemoteGame* game = client_->take_new_game()) {
      decided_at_ = never;
      if (std::exchange(shows_game_, !game->is_over()) || shows_game_)
        app.screens.close_above(*this);
      if (shows_game_)
        app.screens.open(room_game_screen(app, client_, [this] { app.screens.close_from(*this); }));
    }
    if (!shows_game_ || !client_->game()->is_over()) return;
    if (decided_at_ == never) {
      decided_at_ = app.now;
      app.notices.announce(verdict_of(*client_->game()));
    } else if (app.now - decided_at_ >= verdict_time && room()->phase == net::Phase::lobby) {
      shows_game_ = false;
      app.screens.close_above(*this);
      interaction().set_focus("ready");
      guard_.emplace(app.now);
    }
  }

  bool on_intent(const Intent& intent) override { return guard_ && guard_->stops(intent, app.now); }

  void view(ui::View& view) override {
    const bool is_in_room = state_ == State::in_room || state_ == State::reconnecting;
    const bool is_wide = is_in_room && view.safe_area.w >= 600;
    const bool is_quick = is_in_room ? room()->is_rated : code_.empty();
    const std::string title =
        is_quick ? view.say({"Quick match", "クイックマッチ"})
                 : view.say({"Room {}", "部屋 {}"}, is_in_room ? room()->code : code_);
    const gfx::Rect body = ui::page(
        view, title, [this] { on_back(); }, is_wide ? 880 : 480);
    if (!is_in_room) return view_waiting(view, body.centred(body.w, 220));
    if (wanted_) view.wake_at(view.now + settings_interval);
    view.scroll("room", body, [&](gfx::Rect& column) {
      gfx::Rect left = is_wide ? column.column(0, 2, ui::margin) : column;
      view_people(view, left);
      gfx::Rect right = is_wide ? column.column(1, 2, ui::margin) : left;
      view_terms(view, right);
      column.cut_top(std::max(left.y, right.y) - column.y);
    });
    if (guard_) guard_->view(view, app.now);
  }

 private:
  const net::RoomView* room() const { return client_->room(); }

  void tell_connection() {
    if (state_ == State::reconnecting) {
      app.notices.set_state(connection_notice, Text{"Reconnecting…", "再接続しています…"});
    } else if (state_ == State::queued && &app.screens.top() != this) {
      app.notices.set_state(connection_notice, looking_for_opponent);
    } else {
      app.notices.end_state(connection_notice);
    }
  }

  void on_new_state(State before) {
    if (state_ == State::in_room && before != State::reconnecting) interaction().set_focus("ready");
    if (state_ != State::closed) return;
    shows_game_ = false;
    // A new room may have taken this one's place.
    if (!client_->reason()) return;
    app.screens.close_above(*this);
    app.notices.announce(net::words_of(*client_->reason()));
    if (client_->reason() == net::Reason::unknown_token) ask_for_new_player(app);
  }

  void tell_emotes() {
    for (const net::Member& member : room()->members) {
      const auto [known, is_new] = emotes_.try_emplace(member.id, member.emotes);
      if (std::exchange(known->second, member.emotes) == member.emotes) continue;
      app.notices.tell({{"{}: {}", "{}「{}」"}, member.name, net::words_of(member.emote)});
      app.speaker.play(sound::menu_open);
    }
  }

  void send_settings() {
    if (!wanted_) return;
    if (!is_wanted_sent_ && app.now - settings_sent_at_ >= settings_interval) {
      client_->configure(*wanted_);
      settings_sent_at_ = app.now;
      is_wanted_sent_ = true;
    }
    if (is_wanted_sent_ &&
        (*wanted_ == room()->settings || app.now - settings_sent_at_ > longest_settings_wait))
      wanted_.reset();
  }

  void view_waiting(ui::View& view, gfx::Rect column) {
    const Text words = state_ == State::queued       ? looking_for_opponent
                       : state_ == State::connecting ? Text{"Connecting…", "接続中…"}
                       : client_->reason()           ? net::words_of(*client_->reason())
                                           : Text{"You have left.", "退出しました。"};
    ui::label(view, column.cut_top(2 * ui::title_line), view.say(words),
              {ui::subtitle_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre, true});
    if (state_ == State::queued) {
      const std::string rating = std::to_string(client_->rating());
      ui::readout(view, column.cut_top(ui::tall_row, ui::margin),
                  {"rating", view.say({"Your rating", "あなたのレート"}), rating, rating},
                  gfx::Align::centre);
      const Address bot{{"mode", std::string(play::modes::versus.name)},
                        {"level", std::to_string(net::bot_level_for(client_->rating()))}};
      ui::button(view, column.cut_top(ui::tall_row),
                 {"bot", view.say({"Play a bot while you wait", "待つ間にボットと対戦"}),
                  [this, bot] { app.go(bot); }, ui::Icon::play, true});
    } else if (state_ == State::closed) {
      ui::button(
          view, column.cut_top(ui::tall_row),
          {"again", view.say({"Try again", "もう一度"}),
           [this] { app.screens.replace(room_screen(app, code_)); }, ui::Icon::restart, true});
    }
  }

  void view_people(ui::View& view, gfx::Rect& column) {
    const net::RemoteGame* last = client_->game();
    if (last != nullptr && last->is_over()) {
      ui::label(view, column.cut_top(ui::title_line, ui::tight_gap),
                view.say_message(verdict_of(*last)),
                {ui::title_text, view.theme.gold, gfx::Weight::heavy, gfx::Align::centre});
    }
    view_ready(view, column);
    for (const net::Member& member : room()->members)
      view_member(view, column.cut_top(ui::row_height, ui::tight_gap), member);
    column.cut_top(ui::gap);
    const auto is_company = [this](const net::Member& member) {
      return member.id != room()->you && member.bot_level == 0;
    };
    if (std::none_of(room()->members.begin(), room()->members.end(), is_company)) return;
    view_emotes(view, column, client_);
    column.cut_top(ui::gap);
  }

  void view_ready(ui::View& view, gfx::Rect& column) {
    const bool is_ready = client_->is_ready();
    const auto seated = std::count_if(room()->members.begin(), room()->members.end(),
                                      [](const net::Member& member) { return member.is_seated; });
    gfx::Rect row = column.cut_top(ui::tall_row, ui::gap);
    const gfx::Rect beside =
        client_->is_host() && seated > 1 ? row.cut_right(row.w * 0.4F, ui::gap) : gfx::Rect{};
    const Text name = is_ready ? Text{"Waiting for others…", "みんなを待っています…"}
                      : room()->game > 0 ? Text{"Play again", "もう一度"}
                                         : Text{"Ready", "準備OK"};
    ui::button(view, row,
               {.id = "ready",
                .name = view.say(name),
                .on_activate = [this, is_ready] { client_->set_ready(!is_ready); },
                .icon = is_ready ? ui::Icon::tick : ui::Icon::play,
                .is_primary = !is_ready,
                .enabled = !client_->is_watching(),
                .is_selected = is_ready});
    if (!beside.empty()) {
      ui::button(view, beside,
                 {"start", view.say({"Start now", "すぐ始める"}), [this] { client_->start(); }});
    }
    if (room()->is_rated) return;
    list_row(view, column.cut_top(ui::tall_row, ui::wide_gap),
             {"invite", view.say({"Copy the invitation", "招待リンクをコピー"}),
              [this] { copy_link(app, address()); }, ui::Icon::copy},
             view.say({"Or tell them the code, {}", "コードは {} です"}, room()->code));
  }

  void view_member(ui::View& view, const gfx::Rect& rect, const net::Member& member) {
    std::string note;
    const auto add = [&note](bool holds, const std::string& words) {
      if (holds) note += (note.empty() ? "" : " · ") + words;
    };
    add(member.id == room()->you, view.say({"You", "あなた"}));
    add(member.id == room()->host, view.say({"Host", "ホスト"}));
    add(member.bot_level > 0, view.say({"Bot, level {}", "ボット レベル{}"}, member.bot_level));
    add(room()->is_rated, view.say({"Rating {}", "レート {}"}, member.rating));
    add(member.wins > 0, fmt::format("★ {}", member.wins));
    add(member.is_away, view.say({"Reconnecting", "再接続中"}));
    add(!member.is_seated, view.say({"Watching", "観戦"}));
    add(member.is_seated && member.is_ready, view.say({"Ready", "準備OK"}));
    const auto ask_to_remove = [this, member] {
      if (!client_->is_host() || member.id == room()->you || member.bot_level > 0) return;
      ask_player(app, {{"Remove {}?", "{} を退出させますか?"}, member.name},
                 Text{"They can't come back to this room.", "この部屋には戻れなくなります。"},
                 {cancel_answer(), {"confirm", {"Remove", "退出させる"}, [this, id = member.id] {
                                      client_->remove(id);
                                    }}});
    };
    list_row(view, rect,
             {.id = fmt::format("member-{}", member.id),
              .name = member.name,
              .on_activate = ask_to_remove,
              .icon = member.is_seated && member.is_ready ? ui::Icon::tick : ui::Icon::none},
             note);
  }

  void view_terms(ui::View& view, gfx::Rect& column) {
    if (client_->is_host()) {
      view_room_form(view, column, app, wanted_.value_or(room()->settings),
                     [this](const net::RoomSettings& settings) {
                       wanted_ = settings;
                       is_wanted_sent_ = false;
                     });
    } else {
      const std::string terms = view.say_message(describe_room(room()->settings));
      const float height = ui::estimate_height(terms, ui::body_text, column.w);
      ui::label(view, column.cut_top(std::max(height, ui::tall_row), ui::gap), terms,
                {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre, true});
    }
    if (!room()->is_rated) {
      ui::toggle(view, column.cut_top(ui::row_height, ui::snug_gap), "watching",
                 view.say({"Only watch", "観戦だけする"}), client_->is_watching(),
                 [this](bool on) { client_->set_watching(on); });
    }
    const net::RemoteGame* last = client_->game();
    if (last == nullptr || !last->is_over() || last->stage() != nullptr) return;
    ui::button(view, column.cut_top(ui::row_height, ui::snug_gap),
               {"watch", view.say({"Watch the last game", "前のゲームを見る"}),
                [this] {
                  watch_replay(app, {"", play::encode(client_->game()->replay())});
                },
                ui::Icon::play});
  }

  /// Empty for a quick match.
  const std::string code_;
  const ClientPtr client_;
  State state_ = State::connecting;
  bool shows_game_ = false;
  Micros decided_at_ = never;
  std::optional<ResultsGuard> guard_;
  /// How many each member had sent at the last look.
  std::map<int, int> emotes_;
  /// The host's latest choices, until the room has them.
  std::optional<net::RoomSettings> wanted_;
  bool is_wanted_sent_ = false;
  Micros settings_sent_at_ = -never;
};

}  // namespace

ScreenPtr room_screen(Context& app, const std::string& code) {
  return std::make_unique<RoomScreen>(app, code);
}

}  // namespace tsumeru::app
