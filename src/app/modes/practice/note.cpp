#include "app/modes/practice/note.h"

#include <algorithm>

#include "app/parts/study/presses.h"
#include "ui/format.h"

namespace tsumeru::app::practice {
namespace {

using blocks::Command;

Note note_of_odds(const play::Coach& coach, const blocks::Game& game) {
  const bot::pc::Odds odds = *coach.odds();
  const Text title{"No perfect clear yet", "今のピースではパフェ不可"};
  if (coach.is_working() && odds.total == coach.order_count()) {
    return {"working",
            title,
            {{"The odds are {}%. Looking for the best move…", "確率は {}%。最善手を探しています…"},
             ui::rate(odds.success * 100, odds.total)}};
  }
  if (coach.is_working()) {
    return {"working",
            title,
            {{"Working out the odds… {}% done", "確率を計算中… {}% 完了"},
             odds.total * 100 / std::max<std::int64_t>(1, coach.order_count())}};
  }
  if (odds.success == 0) {
    return {"odds",
            Text{"No perfect clear", "パフェは取れません"},
            {{"There is none within {} pieces, whatever comes.",
              "この先{}手以内では、何が来ても全部は消せません。"},
             bot::pc::odds_horizon}};
  }
  return {"odds",
          {{"Best odds: {}%", "最善手の確率 {}%"}, ui::rate(coach.orders_kept() * 100, odds.total)},
          {{"After this move, {} of the {} orders that may come allow a perfect clear.",
            "この手なら、この先のツモ {} / {} 通りでパフェが取れます。"},
           ui::grouped(coach.orders_kept()),
           ui::grouped(odds.total)},
          coach.commands_from(game)};
}

}  // namespace

Note note_of(const play::Coach& coach, const blocks::Game& game) {
  if (coach.odds()) return note_of_odds(coach, game);
  const bool is_hint = coach.topic() == play::Coach::Topic::hint;
  const Text title = is_hint ? title_of(Action::hint) : Text{"Perfect clear", "パフェ"};
  if (coach.is_working()) return {"working", title, Text{"Thinking…", "考え中…"}};
  if (coach.plan().empty())
    return {"stuck", title, Text{"This piece has nowhere to go.", "置ける場所がありません。"}};
  Note note{.kind = is_hint ? "hint" : "step",
            .title = title,
            .words = coach.reason(),
            .commands = coach.commands_from(game)};
  if (!is_hint) {
    note.title = {{"{}: {} of {}", "{}: {} / {} 手目"},
                  title,
                  coach.steps_done() + 1,
                  coach.steps_done() + coach.plan().size()};
  }
  if (note.commands.empty())
    note.words = Text{"The piece can't get there from here.", "今の位置からは届きません。"};
  return note;
}

Note note_of(const play::Slip& slip) {
  Note note{.kind = "slip",
            .title = {slip.wasted == 1 ? Text{"{} wasted press", "ムダな操作 {}回"}
                                       : Text{"{} wasted presses", "ムダな操作 {}回"},
                      slip.wasted},
            .words = Text{"The shortest way:", "最短の操作:"},
            .commands = slip.shortest};
  note.commands.push_back(Command::hard);
  return note;
}

Message spoken(const Note& note) {
  const Message keys = spoken_presses(note.commands);
  const bool has_both = !keys.empty() && !note.words.empty();
  return {has_both ? Text{"{}\n{} {}", "{}\n{} {}"} : Text{"{}\n{}{}", "{}\n{}{}"}, note.title,
          note.words, keys};
}

CoachCard card_of(const ui::View& view, const Note& note) {
  CoachCard card{.title = view.say_message(note.title),
                 .words = view.say_message(note.words),
                 .presses = note.commands,
                 .is_working = note.kind == "working"};
  if (note.kind == "slip") card.tint = view.theme.warning;
  if (note.kind == "hint" || note.kind == "step") card.tint = view.theme.gold;
  return card;
}

}  // namespace tsumeru::app::practice
