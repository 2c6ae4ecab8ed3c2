#include "app/parts/replay/viewer_screen.h"

#include "app/input/prompts.h"
#include "app/parts/loading_screen.h"
#include "app/parts/menu.h"
#include "app/parts/question.h"
#include "app/parts/replay/key_lamps.h"
#include "app/parts/replay/replay_player.h"
#include "app/parts/replay/sharing.h"
#include "app/parts/study/fumen_pages.h"
#include "app/parts/study/learn_addresses.h"
#include "app/parts/study/mistakes_screen.h"
#include "app/parts/study/review_screen.h"
#include "app/parts/study/slides_screen.h"
#include "base/strings.h"
#include "play/challenge.h"
#include "play/modes.h"
#include "play/replay_file.h"
#include "play/review.h"
#include "ui/controls.h"
#include "ui/format.h"

namespace tsumeru::app {
namespace {

/// Only a stored replay has one.
Address address_of_replay(std::string_view key) {
  if (!key.starts_with(store::replays_prefix)) return {};
  return {{"screen", "replay"}, {"replay", std::string(key.substr(store::replays_prefix.size()))}};
}

ScreenPtr review_of(Context& app, const play::Replay& replay, std::size_t track, Address address) {
  const bool is_own = !address.empty() && track == 0;
  if (!address.empty())
    address = address.with("screen", "review")
                  .with("player", track == 0 ? "" : std::to_string(track + 1));
  return review_screen(app, replay.tracks[track], std::move(address), is_own);
}

/// Of a game between several, it first asks whose.
void open_review(Context& app, const play::Replay& replay, const Address& address) {
  std::vector<Answer> answers;
  for (std::size_t track = 0; track < replay.tracks.size(); ++track) {
    if (!play::can_review(replay.tracks[track])) continue;
    const std::string& name = replay.tracks[track].name;
    answers.push_back({fmt::format("player-{}", track + 1),
                       {"{}", "{}"},
                       [&app, replay, track, address] {
                         app.screens.open(review_of(app, replay, track, address));
                       },
                       name.empty() ? fmt::format("{}P", track + 1) : excerpt(name)});
  }
  if (answers.size() == 1) return answers.front().on_chosen();
  answers.push_back(cancel_answer());
  ask_player(app, review_title, Text{"Whose game?", "だれのゲームを見ますか?"}, std::move(answers));
}

class ViewerScreen : public Screen {
 public:
  ViewerScreen(Context& context, play::Replay replay, Address address)
      : Screen(context),
        address_(std::move(address)),
        replay_(std::move(replay)),
        mode_(play::find_mode(replay_.mode)),
        player_(replay_, context.now) {
    list_offers();
    interaction().set_focus("seek");
  }

  Address address() const override { return address_; }
  void advance(Micros /*now*/) override { player_.advance(app); }
  void on_interrupted() override { player_.pause(); }
  void on_covered() override { player_.pause(); }

  void view(ui::View& view) override {
    player_.view_backdrop(view);
    const bool is_roomy = view.safe_area.h >= 500 && view.safe_area.w >= 760;
    gfx::Rect area = view.safe_area.inset(is_roomy ? ui::margin : ui::snug_gap);
    if (view.is_upright()) {
      view_header(view, area.cut_top(ui::touch_size, ui::tight_gap));
      view_offers(view, area.cut_top(ui::touch_size, ui::tight_gap), app, offers_, rare_offers_);
      view_transport(view, area);
      // Confetti stays off the controls.
      view.painter.clipped({0, area.y, view.canvas.w, area.h},
                           [&] { player_.view_wells(view, area); });
    } else {
      area = area.centred(area.h * 1.15F * replay_.tracks.size() + 320, area.h);
      const gfx::Rect panel =
          area.cut_right(is_roomy ? 290 : 236, is_roomy ? ui::wide_margin : ui::gap);
      player_.view_wells(view, area);
      view_side_panel(view, panel, is_roomy);
    }
  }

  bool on_key(const ui::KeyInput& key) override {
    if (!key.down || key.control || key.alt) return false;
    if (key.code == "Space") {
      if (!key.repeat) player_.toggle();
    } else if (key.code == "Home" || key.code == "End") {
      player_.seek(key.code == "Home" ? 0 : playback().end());
    } else if (key.letter == '-' || key.letter == '+' || key.letter == '=' || key.letter == ';') {
      player_.change_speed(key.letter == '-' ? -1 : 1);
    } else {
      return false;
    }
    return true;
  }

  bool on_intent(const Intent& intent) override {
    if (!intent.down || intent.nav) return false;
    if (intent.button == PadButton::left_shoulder) player_.change_speed(-1);
    if (intent.button == PadButton::right_shoulder) player_.change_speed(1);
    if (intent.presses(Action::pause)) player_.toggle();
    if (intent.presses(Action::restart)) player_.seek(0);
    return true;
  }

 private:
  const play::Playback& playback() const { return player_.playback(); }

  /// What can be done with the replay, or with the game as it stands.
  void list_offers() {
    const play::Track& track = replay_.tracks.front();
    if (app.can.goes_online && play::can_race(replay_)) {
      rare_offers_.push_back(
          {"race", {"Race this game", "このゲームと競う"}, ui::Icon::people, [this] {
             app.go(address_of_challenge(replay_));
           }});
    }
    if (app.can.uses_files) {
      rare_offers_.push_back(
          {"export", {"Export as a file", "ファイルに書き出す"}, ui::Icon::save_file, [this] {
             export_replay(app, replay_);
           }});
    }
    if (!app.can.opens_practice) return;
    if (track.setup.rules.width == blocks::flat_width) {
      offers_.push_back({"practise", practise_title, ui::Icon::blocks,
                         [this] { practise(app, {playback().game().position()}); }});
      constexpr Text as_fumen{"As a fumen", "テト譜として"};
      const auto copy_board = [this] { copy_fumen(app, {page_of(playback().game())}); };
      const auto copy_game = [this, &track] { copy_fumen(app, pages_of(track)); };
      rare_offers_.push_back(
          {"copy-board", copy_board_title, ui::Icon::copy, copy_board, as_fumen});
      rare_offers_.push_back({"copy-game", copy_game_title, ui::Icon::copy, copy_game, as_fumen});
    }
    if (play::can_review(track)) {
      offers_.push_back({"review", review_title, ui::Icon::bulb,
                         [this] { open_review(app, replay_, address_); }});
    }
  }

  void view_header(ui::View& view, gfx::Rect bar) {
    const gfx::Rect back = bar.cut_left(ui::touch_size, ui::gap);
    const Text replay{"Replay", "リプレイ"};
    const bool has_date = replay_.played_at > 0;
    ui::heading(view, bar.cut_top(has_date ? ui::body_line : bar.h),
                view.say(mode_ != nullptr ? mode_->title : replay), gfx::Align::left,
                ui::subtitle_text);
    if (has_date) {
      ui::label(view, bar, ui::date_and_time(app.local_ms(replay_.played_at)),
                {ui::caption_text, view.theme.muted});
    }
    ui::button(view, back,
               {"back", view.say({"Back", "戻る"}), [this] { on_back(); }, ui::Icon::chevron_left});
  }

  void view_side_panel(ui::View& view, gfx::Rect panel, bool is_roomy) {
    view_header(view, panel.cut_top(ui::touch_size, is_roomy ? ui::margin : ui::snug_gap));
    view_offers(view, panel.cut_top(ui::touch_size, ui::tight_gap), app, offers_, rare_offers_);
    if (is_roomy) view_shortcuts(view, panel);
    view_transport(view, panel);
  }

  /// Like `view_transport`, it cuts its room off the bottom of `column`.
  void view_shortcuts(ui::View& view, gfx::Rect& column) const {
    if (app.input.uses_touch()) return;
    struct Shortcut {
      Text meaning;
      std::vector<std::string> keys;
      std::vector<PadButton> buttons;
    };
    const std::array<Shortcut, 3> shortcuts{
        {{{"Play or pause", "再生・一時停止"}, {"Space"}, {PadButton::start}},
         {{"Step by piece", "1ピースずつ送る"}, {"←", "→"}, {PadButton::left, PadButton::right}},
         {{"Speed", "速さ"}, {"-", "+"}, {PadButton::left_shoulder, PadButton::right_shoulder}}}};
    gfx::Rect rows = column.cut_bottom(shortcuts.size() * (cap_height + 6), ui::wide_gap);
    for (const Shortcut& shortcut : shortcuts) {
      gfx::Rect row = rows.cut_top(cap_height, ui::snug_gap);
      gfx::Rect caps = row.cut_left(92);
      if (app.input.last_device().kind == Device::Kind::pad) {
        for (const PadButton button : shortcut.buttons) draw_pad_button(view, caps, button);
      } else {
        for (const std::string& key : shortcut.keys) draw_key_cap(view, caps, key);
      }
      view.painter.text(row, view.say(shortcut.meaning), {ui::caption_text, view.theme.muted});
    }
  }

  void view_transport(ui::View& view, gfx::Rect& column) {
    const gfx::Rect row = column.cut_bottom(ui::touch_size, ui::snug_gap);
    view_seek_bar(view, column.cut_bottom(ui::row_height, ui::snug_gap));
    const bool is_playing = player_.is_playing();
    const auto step = [this](int pieces) {
      return [this, pieces] { player_.step_to(playback().piece() + pieces); };
    };
    ui::button_row(
        view, row, ui::snug_gap,
        {{"step-back", view.say({"Previous piece", "前のピースへ"}), step(-1), ui::Icon::step_back},
         {"play",
          view.say(is_playing ? Text{"Pause the replay", "リプレイを止める"}
                              : Text{"Play the replay", "リプレイを再生"}),
          [this] { player_.toggle(); }, is_playing ? ui::Icon::pause : ui::Icon::play, true},
         {"step", view.say({"Next piece", "次のピースへ"}), step(1), ui::Icon::step},
         {"slower", view.say({"Slower", "遅くする"}), [this] { player_.change_speed(-1); },
          ui::Icon::minus},
         {"speed", std::string(player_.speed_name()), [this] { player_.change_speed(1); }}});
    view_key_lamps(view, column, replay_.tracks.front(), playback());
  }

  /// A pointer moves it through time; keys, a pad and a screen reader move it by piece.
  void view_seek_bar(ui::View& view, const gfx::Rect& rect) {
    const play::Playback& shown = playback();
    const gfx::Rect track{rect.x + 14, rect.bottom() - 15, rect.w - 28, 4};
    const auto seek = [this, track](gfx::Point at) {
      const double share = std::clamp((at.x - track.x) / track.w, 0.0F, 1.0F);
      player_.seek(static_cast<Micros>(share * static_cast<double>(playback().end())));
    };
    const std::string pieces =
        view.say({"Piece {} of {}", "{} / {} ピース"}, shown.piece(), shown.piece_count());
    ui::plate(
        view, rect,
        view.add({.widget = {"seek", ui::Role::slider, view.say({"Position", "再生位置"}),
                             std::to_string(shown.piece()), pieces, 0, shown.piece_count(), rect},
                  .on_activate = [this] { player_.toggle(); },
                  .on_set = [this](int piece) { player_.step_to(piece); },
                  .on_tap = seek,
                  .on_drag = seek}));

    const gfx::Rect words{track.x, rect.y + 5, track.w, 20};
    view.painter.text(words,
                      ui::clock_time(elapsed_at(replay_, shown.now()), false) + " / " +
                          ui::clock_time(elapsed_at(replay_, shown.end()), false),
                      {ui::caption_text, view.theme.text, gfx::Weight::bold});
    view.painter.text(
        words, pieces,
        {ui::caption_text, view.theme.muted, gfx::Weight::regular, gfx::Align::right});
    const float done = track.w * static_cast<float>(shown.now()) /
                       static_cast<float>(std::max<Micros>(1, shown.end()));
    view.painter.fill(track, view.theme.border);
    view.painter.fill({track.x, track.y, done, track.h}, view.theme.accent);
    view.painter.panel(gfx::Rect::around({track.x + done, track.centre().y}, 14, 14), 7,
                       view.theme.text);
  }

  const Address address_;
  const play::Replay replay_;
  /// Null for a replay that the command line made.
  const play::Mode* mode_;
  ReplayPlayer player_;
  std::vector<Offer> offers_;
  std::vector<Offer> rare_offers_;
};

}  // namespace

ScreenPtr viewer_screen(Context& app, const store::Entry& file, const Address& link) {
  Result<play::Replay> replay = play::decode_replay(file.bytes);
  if (!replay) {
    app.notices.warn({{"{} can't be played: {}.", "{} を再生できません: {}。"},
                      excerpt(file.key),
                      replay.error().cause});
    return nullptr;
  }
  if (!play::verify(*replay).ok) {
    app.notices.warn(Text{"This replay plays out differently from the result that it claims.",
                          "このリプレイは、記録された結果のとおりになりません。"});
  }
  const Address address = address_of_replay(file.key);
  const std::size_t player = parse_integer<std::uint8_t>(link["player"]).value_or(1);
  const std::size_t track = std::clamp<std::size_t>(player, 1, replay->tracks.size()) - 1;
  if (link["screen"] == "review" && play::can_review(replay->tracks[track]))
    return review_of(app, *replay, track, address);
  return std::make_unique<ViewerScreen>(app, *std::move(replay), address);
}

void offer_replay(Context& app, Results& results, const store::Entry& replay,
                  const play::Track& track) {
  const auto watch = [&app, replay] { watch_replay(app, replay); };
  results.offers.push_back({"watch", {"Replay", "リプレイ"}, ui::Icon::play, watch});
  if (!app.can.opens_practice || !play::can_review(track)) return;
  const auto review = [&app, replay] {
    if (const Result<play::Replay> game = play::decode_replay(replay.bytes))
      open_review(app, *game, address_of_replay(replay.key));
  };
  results.offers.push_back({"review", review_title, ui::Icon::bulb, review});
  const play::Skill skill = play::weakest_skill(play::habits_of(track));
  results.rare_offers.push_back({"work-on", words_for(skill), ui::Icon::star,
                                 [&app, skill] { app.go(learn::address_of(skill)); }});
}

ScreenPtr stored_replay_screen(Context& app, const Address& address) {
  const auto open = [&app, address](const Reply& reply) -> ScreenPtr {
    if (!reply.entries.empty()) return viewer_screen(app, reply.entries.front(), address);
    if (reply.failure != Failure::none) {
      app.notices.warn(
          {{"The replay can't be read: {}.", "リプレイを読み込めません: {}。"}, cause_of(reply)});
    } else {
      app.notices.tell(
          Text{"This game's replay isn't kept.", "このゲームのリプレイは残っていません。"});
    }
    return nullptr;
  };
  return loading_screen(app, std::string(store::replays_prefix).append(address["replay"]), open,
                        address);
}

void watch_replay(Context& app, const store::Entry& file) {
  if (ScreenPtr screen = viewer_screen(app, file)) app.screens.open(std::move(screen));
}

}  // namespace tsumeru::app
