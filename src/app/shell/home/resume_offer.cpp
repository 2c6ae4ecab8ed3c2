#include "app/shell/home/resume_offer.h"

#include <utility>

#include "app/parts/list_row.h"
#include "app/parts/loading_screen.h"
#include "app/parts/question.h"
#include "app/shell/routes.h"
#include "play/replay_file.h"
#include "ui/controls.h"
#include "ui/format.h"

namespace tsumeru::app {
namespace {

/// Of each mode. Someone who always leaves by closing the window would otherwise pile them up.
constexpr int most_unfinished_games = 5;
constexpr Text unfinished_title{"Unfinished games", "とちゅうのゲーム"};

/// Nothing for a mode that this release lacks, or for a damaged game, which the player is told of.
std::optional<Unfinished> read_unfinished(Context& app, const store::Entry& entry) {
  Result<play::Replay> replay = play::decode_replay(entry.bytes);
  if (!replay) app.saves.reject(entry.key, replay.error());
  const ModeEntry* mode = replay ? find_entry(replay->mode) : nullptr;
  if (mode == nullptr || mode->resume == nullptr) return std::nullopt;
  return Unfinished{entry.key, *std::move(replay)};
}

ScreenPtr resume_game(Context& app, const Reply& reply) {
  if (reply.failure != Failure::none) {
    app.notices.warn(
        {{"The game can't be read: {}.", "ゲームを読み込めません: {}。"}, cause_of(reply)});
  } else if (reply.entries.empty()) {
    app.notices.tell(Text{"That game is over, or went on in another window.",
                          "そのゲームは終了したか、別のウィンドウで進められました。"});
  } else if (const auto game = read_unfinished(app, reply.entries.front())) {
    const ModeEntry& entry = *find_entry(game->replay.mode);
    if (ScreenPtr screen =
            play::verify(game->replay).ok ? entry.resume(app, entry.mode, *game) : nullptr)
      return screen;
    app.saves.reject(game->key, fail({"the game doesn't play out as it was stored",
                                      "保存されたとおりに再現できません"}));
  }
  return nullptr;
}

class UnfinishedGamesScreen : public Screen {
 public:
  UnfinishedGamesScreen(Context& context, const ModeEntry* only)
      : Screen(context), offer_(context, interaction(), only) {}

  Address address() const override { return {{"screen", "unfinished"}}; }
  void on_uncovered() override { offer_.refresh(); }
  void advance(Micros /*now*/) override { offer_.advance(); }

  void view(ui::View& view) override {
    const gfx::Rect body = ui::page(view, view.say(unfinished_title), [this] { on_back(); });
    view.scroll("games", body, [&](gfx::Rect& column) { offer_.view_all(view, column); });
  }

 private:
  ResumeOffer offer_;
};

}  // namespace

ScreenPtr unfinished_games_screen(Context& app, const ModeEntry* only) {
  return std::make_unique<UnfinishedGamesScreen>(app, only);
}

ScreenPtr resumed_game_screen(Context& app, const Address& address) {
  return loading_screen(
      app, std::string(store::unfinished_prefix).append(address["game"]),
      [&app](const Reply& reply) { return resume_game(app, reply); }, address);
}

void ResumeOffer::advance() {
  if (std::exchange(revision_, app_.saves.revision()) == app_.saves.revision()) return;
  app_.saves.load_all({std::string(store::unfinished_prefix), false, play::most_replay_bytes},
                      [self = std::weak_ptr(self_)](const Reply& reply) {
                        if (const auto offer = self.lock()) (*offer)->list(reply);
                      });
}

void ResumeOffer::list(const Reply& reply) {
  std::vector<Unfinished> all;
  for (auto entry = reply.entries.rbegin(); entry != reply.entries.rend(); ++entry) {
    if (auto game = read_unfinished(app_, *entry)) all.push_back(*std::move(game));
  }
  std::stable_sort(all.begin(), all.end(), [](const Unfinished& a, const Unfinished& b) {
    return a.replay.played_at > b.replay.played_at;
  });
  games_.clear();
  std::map<std::string, int> counts;
  for (Unfinished& game : all) {
    const ModeEntry* entry = find_entry(game.replay.mode);
    if (only_ != nullptr && entry != only_) continue;
    if (++counts[game.replay.mode] <= most_unfinished_games) {
      games_.push_back(std::move(game));
      continue;
    }
    app_.saves.remove(game.key);
    app_.notices.report(
        {{"Only {} unfinished games of {} are kept, so the oldest was removed.",
          "とちゅうのゲームは{}つまで残ります。{}のいちばん古いものを削除しました。"},
         most_unfinished_games,
         entry->mode.title});
  }
  if (std::exchange(is_first_look_, false) && !games_.empty()) interaction_.set_focus("continue");
}

void ResumeOffer::ask_to_discard(const std::string& key) {
  const auto discard = [this, key] {
    app_.saves.remove(key);
    refresh();
  };
  ask_player(app_, Text{"Discard this game?", "このゲームを削除しますか?"},
             Text{"It can't be continued afterwards.", "削除すると、つづきは遊べなくなります。"},
             {cancel_answer(), {"confirm", {"Discard", "削除する"}, discard}});
}

void ResumeOffer::go_on_with(const Unfinished& game) {
  app_.go({{"mode", game.replay.mode}, {"game", game.key.substr(store::unfinished_prefix.size())}});
}

void ResumeOffer::view(ui::View& view, gfx::Rect bar) {
  const Unfinished& game = games_.front();
  const gfx::Rect more = bar.cut_right(ui::touch_size, ui::tight_gap);
  ui::button(view, bar,
             {"continue",
              view.say({"Continue {}", "{}のつづき"}, find_entry(game.replay.mode)->mode.title),
              [this] { go_on_with(games_.front()); }, ui::Icon::play, true});
  ui::button(view, more,
             {"unfinished", view.say(unfinished_title),
              [this] { app_.screens.open(unfinished_games_screen(app_, only_)); }, ui::Icon::more});
}

void ResumeOffer::view_all(ui::View& view, gfx::Rect& column) {
  if (empty())
    ui::paragraph(view, column, view.say({"There are none.", "ありません。"}), gfx::Align::centre);
  for (std::size_t index = 0; index < games_.size(); ++index) {
    const play::Replay& replay = games_[index].replay;
    const play::Track& track = replay.tracks.front();
    const std::string suffix = index == 0 ? "" : fmt::format("-{}", index);
    gfx::Rect row = column.cut_top(ui::tall_row, ui::gap);
    const gfx::Rect discard = row.cut_right(ui::touch_size, ui::tight_gap);
    list_row(view, row,
             {"continue" + suffix, view.say(find_entry(replay.mode)->mode.title),
              [this, index] { go_on_with(games_[index]); }, ui::Icon::play},
             track.end == 0
                 ? ui::date_and_time(app_.local_ms(replay.played_at))
                 : view.say({"Score {}, time {}", "スコア {}、タイム {}"},
                            ui::grouped(track.claimed.score), ui::clock_time(track.end, false)));
    ui::button(view, discard,
               {"discard" + suffix, view.say({"Discard", "削除する"}),
                [this, index] { ask_to_discard(games_[index].key); }, ui::Icon::cross});
  }
}

}  // namespace tsumeru::app
