#include "app/parts/game/ghost.h"

#include "app/parts/well/callouts.h"
#include "app/parts/well/feedback.h"
#include "base/strings.h"
#include "play/challenge.h"
#include "play/playback.h"
#include "play/replay_file.h"

namespace tsumeru::app {
namespace {

constexpr gfx::Colour ahead_colour = gfx::rgb(0x4ade80);

Message amount_of(std::int64_t amount, play::Progress progress) {
  if (progress == play::Progress::score) return {{"{} points", "{}点"}, ui::grouped(amount)};
  if (amount == 1) return Text{"1 row", "1段"};
  return {{"{} rows", "{}段"}, amount};
}

class Ghost : public Opponents {
 public:
  Ghost(Context& app, play::Replay replay) : app_(app), replay_(std::move(replay)) {}

  int count() const override { return 1; }
  std::string bytes() const override { return play::encode(replay_); }

  void follow(play::Session& session) override {
    const Micros time = std::max<Micros>(0, session.clock().now());
    // A restart or a resumed game.
    if (time < time_ || time - time_ > seconds(1)) {
      playback_.seek(time);
      feedback_.clear();
    }
    time_ = time;
    playback_.run_to(time);
    feedback_.take(app_, playback_.take_events(0), time);
  }

  void view(ui::View& view, const gfx::Rect& room, const Well& /*own*/,
            const play::Session& session, const SceneOf& scene_of) override {
    const blocks::Game& game = playback_.game();
    gfx::Rect rest = room;
    const float lead_height = std::clamp(room.h / 9, ui::small_line, ui::title_line);
    rest.cut_bottom(lead_height);
    const OpponentCard card = lay_out_cards(view.painter, rest, 1, game.rules()).front();
    ui::label(view, card.name, view.say_message(name_of_player(replay_)),
              {card.name.h * 0.6F, view.theme.accent, gfx::Weight::heavy, gfx::Align::centre});
    view.painter.faded(0.7F, [&] {
      paint_scene(view, card.well,
                  {game.snapshot(), feedback_.recent(), time_, scene_of(0).beat, true});
    });
    if (playback_.is_at_end()) {
      paint_verdict(view, card.well,
                    view.say(blocks::is_defeat(game.outcome()) ? Text{"OUT", "アウト"}
                                                               : Text{"DONE", "終了"}),
                    view.theme.muted);
    } else if (!session.clock().is_paused() && !session.is_over()) {
      view.animate();
    }
    view_lead(view, {room.x, card.well.rect.bottom() + ui::tight_gap, room.w, lead_height},
              play::progress_of(session.game()) - play::progress_of(game));
  }

  void describe(Results& results, const play::Session& session) const override {
    play::Playback whole(replay_);
    whole.seek(whole.end());
    const auto [lead, is_time] = play::margin_of(session.game(), session.elapsed(), whole.game(),
                                                 play::elapsed_at(replay_, whole.end()));
    const Message margin =
        is_time ? Message({"{} s", "{}秒"}, ui::rate(std::abs(lead), 1000))
                : amount_of(std::abs(lead), play::progress_in(session.game().rules()));
    results.title = lead == 0  ? Message(Text{"A dead heat!", "引き分け!"})
                    : lead > 0 ? Message({"You win by {}", "{}差で勝ち"}, margin)
                               : Message({"You lose by {}", "{}差で負け"}, margin);
    results.is_reply = true;
  }

 private:
  void view_lead(ui::View& view, const gfx::Rect& rect, std::int64_t lead) const {
    const Message amount = amount_of(std::abs(lead), play::progress_in(playback_.game().rules()));
    const std::string words = lead == 0  ? view.say({"Even", "互角"})
                              : lead > 0 ? view.say({"{} ahead", "{}リード"}, amount)
                                         : view.say({"{} behind", "{}ビハインド"}, amount);
    view.add({{"ghost-lead", ui::Role::readout, view.say({"Against the ghost", "ゴーストとの差"}),
               std::to_string(lead), words, 0, 0, rect}});
    view.painter.text(rect, words,
                      {rect.h * 0.62F,
                       lead == 0  ? view.theme.text
                       : lead > 0 ? ahead_colour
                                  : view.theme.warning,
                       gfx::Weight::heavy, gfx::Align::centre});
  }

  Context& app_;
  const play::Replay replay_;
  play::Playback playback_{replay_};
  Feedback feedback_{0};
  Micros time_ = 0;
};

}  // namespace

std::unique_ptr<Opponents> ghost_of(Context& app, play::Replay replay) {
  return std::make_unique<Ghost>(app, std::move(replay));
}

play::Round round_against(const play::Replay& replay) {
  const blocks::Setup& theirs = replay.tracks.front().setup;
  return play::Round({.rules = theirs.rules, .seed = theirs.seed, .lead_in = play::lead_in});
}

Message name_of_player(const play::Replay& replay) {
  const std::string& name = replay.tracks.front().name;
  return name.empty() ? Message(Text{"Ghost", "ゴースト"}) : Message::verbatim(excerpt(name));
}

}  // namespace tsumeru::app
