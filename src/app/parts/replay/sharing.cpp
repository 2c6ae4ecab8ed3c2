#include "app/parts/replay/sharing.h"

#include "app/parts/files.h"
#include "app/parts/question.h"
#include "play/challenge.h"
#include "play/replay_file.h"

namespace tsumeru::app {

const store::Record* best_on(const Context& app, const play::Leaderboard& board) {
  if (!board.day) return play::best_of(app.saves.records(), board.mode->name, board.variant);
  const std::string name = board.name();
  const store::Record* best = nullptr;
  for (const store::Record& record : app.saves.records()) {
    if (record.details.get<std::string>(daily_detail) == name && play::is_ranked(record) &&
        (best == nullptr || play::is_better(record, *best)))
      best = &record;
  }
  return best;
}

Address address_of_challenge(const play::Replay& replay) {
  return {{"challenge", play::to_challenge_code(replay)}};
}

void send_challenge(Context& app, play::Replay replay) {
  std::string& name = replay.tracks.front().name;
  if (const std::optional<OnlinePlayer> player = app.online.player(); player && name.empty())
    name = player->name;
  const Address address = address_of_challenge(replay);
  if (link_to(app, address).size() <= play::longest_link) return copy_link(app, address);
  ask_player(
      app, Text{"Too long for a link", "リンクには長すぎます"},
      Text{"Send this game as a file. It opens from Records, or when dropped on the home screen.",
           "ファイルにして送りましょう。記録画面から開くか、ホーム画面にドロップすると開きます。"},
      {{"export",
        {"Save the file", "ファイルに保存"},
        [&app, replay] { export_replay(app, replay); }},
       cancel_answer()});
}

void export_replay(Context& app, const play::Replay& replay) {
  std::string name =
      "tsumeru-" + (play::find_mode(replay.mode) != nullptr ? replay.mode : "replay");
  if (replay.played_at > 0) name += "-" + ui::date(app.local_ms(replay.played_at));
  export_file(app, name + std::string(play::replay_extension), play::encode(replay));
}

void offer_sharing(Context& app, Results& results, const play::Replay& replay) {
  if (!app.can.goes_online) return;
  const auto send = [&app, replay] { send_challenge(app, replay); };
  if (results.is_reply) {
    results.offers.push_back({"challenge", {"Send a reply", "挑戦を返す"}, ui::Icon::people, send});
  } else {
    const Text name = play::can_race(replay) ? Text{"Challenge a friend", "挑戦状を送る"}
                                             : Text{"Copy link", "リンクをコピー"};
    results.rare_offers.push_back({"challenge", name, ui::Icon::people, send});
  }

  const store::Record& record = results.record;
  const std::optional<play::Leaderboard> board = play::board_of(replay);
  const bool has_ended = replay.tracks.front().claimed.outcome != blocks::Outcome::playing;
  if (!board || !has_ended || !results.is_recorded || !play::is_ranked(record) ||
      app.online.server().empty())
    return;
  const Address address{
      {"screen", "boards"},
      {"board", record.details.get<std::string>(daily_detail).value_or(board->name())},
      {"send", record.id}};
  results.offers.push_back(
      {"send-score", {"Send score", "ランキングへ"}, ui::Icon::chart, [&app, address] {
         app.go(address);
       }});
}

}  // namespace tsumeru::app
