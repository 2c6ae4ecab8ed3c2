#include "app/shell/online/room_form.h"

#include "app/modes/typing/lesson.h"
#include "app/modes/typing/typing_modes.h"
#include "app/parts/list_row.h"
#include "app/parts/rules/rule_rows.h"
#include "app/parts/rules/rules_form.h"
#include "bot/levels.h"

namespace tsumeru::app {
namespace {

using net::RoomSettings;

constexpr std::array room_modes{&play::modes::versus,    &play::modes::sprint, &play::modes::dig,
                                &play::modes::ultra,     &play::modes::two_pi, &play::modes::typing,
                                &play::modes::typing_ja, &play::modes::cats};
constexpr int hardest_box = 5;

/// How they differ from the game's own; empty if they don't.
Message changes_to_rules(const RoomSettings& settings) {
  const blocks::Rules usual = RoomSettings::of(*settings.mode).rules;
  Message changes = settings.rules.kicks == usual.kicks ? Message() : kick_table_label;
  for (const blocks::RuleField& field : blocks::rule_fields()) {
    const int value = field.get(settings.rules);
    if (value == field.get(usual)) continue;
    const Message change = describe_rule(field, value);
    changes = changes.empty() ? change : Message({"{}, {}", "{}、{}"}, changes, change);
  }
  return changes;
}

RoomSettings with_mode(RoomSettings settings, const play::Mode& mode) {
  settings.mode = &mode;
  settings.rules = RoomSettings::of(mode).rules;
  settings.level = 1;
  if (settings.is_cats()) settings.bots = 0;
  return settings;
}

}  // namespace

Message describe_room(const RoomSettings& settings) {
  const Message series = settings.wins_needed == 1
                             ? Message(settings.mode->title)
                             : Message({"{}, first to {}", "{}、{}本先取"}, settings.mode->title,
                                       settings.wins_needed);
  const Message changes = changes_to_rules(settings);
  return changes.empty() ? series : Message({"{}. {}", "{}。{}"}, series, changes);
}

void view_room_form(ui::View& view, gfx::Rect& column, Context& app, const RoomSettings& settings,
                    const std::function<void(const RoomSettings&)>& on_change) {
  const auto row = [&column] { return column.cut_top(ui::row_height, ui::snug_gap); };
  const auto slider = [&](const char* id, const Text& name, int RoomSettings::*field, int low,
                          int high) {
    const auto set = [settings, on_change, field](int value) {
      RoomSettings changed = settings;
      changed.*field = value;
      on_change(changed);
    };
    ui::slider(view, row(), {id, view.say(name), settings.*field, low, high, set});
  };

  std::vector<std::string> titles(room_modes.size());
  std::transform(room_modes.begin(), room_modes.end(), titles.begin(),
                 [&view](const play::Mode* mode) { return view.say(mode->title); });
  // A room that was made through the server's routes may have any other.
  const auto listed =
      std::find(room_modes.begin(), room_modes.end(), settings.mode) - room_modes.begin();
  if (listed == std::ssize(titles)) titles.push_back(view.say(settings.mode->title));
  ui::choice(view, row(), "game", view.say({"Game", "ゲーム"}), titles, static_cast<int>(listed),
             [settings, on_change](int chosen) {
               if (chosen < std::ssize(room_modes))
                 on_change(with_mode(settings, *room_modes[chosen]));
             });

  if (settings.is_cats()) {
    slider("level", {"Difficulty", "むずかしさ"}, &RoomSettings::level, 1, hardest_box);
  } else {
    if (is_typing(settings.mode))
      slider("level", {"Level of the words", "単語のレベル"}, &RoomSettings::level, 1,
             shipped_levels);
    const auto set_rules = [settings, on_change](const play::NamedRules& named) {
      RoomSettings changed = settings;
      changed.rules = named.rules;
      on_change(changed);
    };
    const auto open_form = [&app, settings, set_rules] {
      app.screens.open(
          rules_form(app, {.mode = *settings.mode,
                           .rules = {"", settings.rules},
                           .action = {"Done", "決定"},
                           .on_action = [&app](const auto& /*named*/) { app.screens.close(); },
                           .on_change = set_rules,
                           .address = [](const std::string& /*code*/) { return Address{}; }}));
    };
    const Message changes = changes_to_rules(settings);
    list_row(view, row(),
             {"rules", view.say({"Rules", "ルール"}), open_form, ui::Icon::chevron_right},
             view.say_message(changes.empty() ? Text{"Standard", "標準"} : changes));
  }
  slider("series", {"Wins needed", "先取する勝ち数"}, &RoomSettings::wins_needed, 1,
         net::most_wins_needed);
  slider("seats", {"Seats", "席の数"}, &RoomSettings::seats, 2, net::most_seats);
  if (settings.is_cats()) return;
  slider("bots", {"Bots", "ボットの数"}, &RoomSettings::bots, 0, net::most_seats - 1);
  if (settings.bots > 0)
    slider("bot-level", {"The bots' level", "ボットの強さ"}, &RoomSettings::bot_level, 1,
           bot::level_count);
}

}  // namespace tsumeru::app
