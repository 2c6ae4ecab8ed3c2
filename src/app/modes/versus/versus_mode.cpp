#include "app/modes/versus/join_screen.h"
#include "app/modes/versus/rivals.h"
#include "app/modes/versus/versus_screen.h"
#include "app/parts/list_row.h"
#include "app/parts/mode_entry.h"
#include "app/parts/rules/rules_form.h"
#include "app/parts/rules/saved_rules.h"
#include "app/parts/well/block_art.h"
#include "base/strings.h"
#include "bot/levels.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

constexpr Setting level_setting{"modes", "bot_level", 1, 1, bot::level_count};
constexpr Setting speed_setting{"modes", "bot_speed", 0, 0, fastest_bot_speed};
constexpr Setting wins_setting{"modes", "wins_needed", usual_wins_needed, 1, most_wins_needed};

void draw_versus_emblem(ui::View& view, const gfx::Rect& rect) {
  constexpr std::array<std::string_view, 7> rows{"S......", "SS...L.", ".S...LL", "....LLL",
                                                 "OO..X.X", "OOT.X.X", "JTT.XX."};
  draw_block_picture(view, rect, rows);
}

/// Visitors play on the usual terms, whatever the owner has chosen.
Series chosen_series(const Context& app, bool has_bot) {
  Series series{has_bot ? app.settings.get(level_setting) : 0};
  if (!app.can.opens_settings) return series;
  series.bot_speed = has_bot ? app.settings.get(speed_setting) : 0;
  series.wins_needed = app.settings.get(wins_setting);
  series.rules = chosen_rules(app.settings, play::modes::versus.name).value_or(series.rules);
  return series;
}

/// Somebody has to be able to win.
std::optional<blocks::Conflict> conflict_in_versus(const blocks::Rules& rules) {
  if (!rules.forgives_top_out || blocks::has_end(rules)) return std::nullopt;
  return blocks::Conflict{"forgives_top_out=true", "time_limit_ms>0"};
}

ScreenPtr versus_rules_form(Context& app) {
  const play::Mode& mode = play::modes::versus;
  return rules_form(
      app,
      {.mode = mode,
       .rules = chosen_series(app, true).rules,
       .action = {"Done", "決定"},
       .on_action = [&app](const auto& /*named*/) { app.screens.close(); },
       .on_change = [&app](const auto& named) { choose_rules(app.settings, mode.name, named); },
       .conflict_in = conflict_in_versus,
       .address =
           [](const std::string& /*code*/) { return address_of(mode).with("screen", "rules"); }});
}

ScreenPtr start_versus(Context& app, const play::Mode& /*mode*/, const Address& address) {
  if (address["screen"] == "rules") return versus_rules_form(app);
  // A level in the address is a series on the usual terms, as while waiting for a quick match.
  const int level = parse_integer<int>(address["level"]).value_or(0);
  if (level >= 1 && level <= bot::level_count) return versus_screen(app, Series{level});
  return versus_screen(app, chosen_series(app, true));
}

void view_terms(ui::View& view, gfx::Rect& column, Context& app) {
  const int speed = app.settings.get(speed_setting);
  ui::slider(view, column.cut_top(ui::row_height, ui::gap),
             {"speed", view.say({"The bot's speed", "ボットの速さ"}), speed, 0, speed_setting.high,
              [&app](int value) { app.settings.set(speed_setting, value); },
              view.say_message(speed == 0 ? Text{"As its level", "強さに合わせる"}
                                          : name_of_bot_speed(speed))});
  ui::slider(view, column.cut_top(ui::row_height, ui::gap),
             {"series", view.say({"Wins needed", "先取する勝ち数"}), app.settings.get(wins_setting),
              1, wins_setting.high, [&app](int value) { app.settings.set(wins_setting, value); }});
  const Series series = chosen_series(app, true);
  list_row(view, column.cut_top(ui::row_height, ui::gap),
           {"rules", view.say({"Rules", "ルール"}),
            [&app] { app.screens.open(versus_rules_form(app)); }, ui::Icon::chevron_right},
           !series.rules.name.empty()
               ? series.rules.name
               : view.say(series.has_own_rules() ? custom_rules_title : Text{"Standard", "標準"}));
}

void view_rival(ui::View& view, gfx::Rect& column, int level) {
  const float height = view.safe_area.h > 600 ? 108 : ui::row_height;
  gfx::Rect row = column.cut_top(height, ui::gap).centred(240, height);
  paint_rival(view, row.cut_left(row.w / 2), level, cats::Mood::awake, 0);
  ui::label(view, row, view.say(name_of_rival(level)),
            {ui::subtitle_text, view.theme.text, gfx::Weight::heavy});
}

void open_two_players(Context& app) {
  const Series series = chosen_series(app, false);
  const auto start = [&app, series](const ControlsPair& controls) {
    return versus_screen(app, series, controls);
  };
  app.screens.replace(join_screen(app, series.rules.rules, start));
}

void view_opponent_rows(ui::View& view, gfx::Rect& column, Context& app) {
  std::vector<std::string> levels;
  for (int level = 1; level <= bot::level_count; ++level)
    levels.push_back(view.say(name_of_bot_level(level)));
  ui::choice(view, column.cut_top(ui::row_height, ui::gap), "level",
             view.say({"The bot's level", "ボットの強さ"}), levels,
             app.settings.get(level_setting) - 1,
             [&app](int chosen) { app.settings.set(level_setting, chosen + 1); });
  ui::button(view, column.cut_top(ui::row_height, ui::margin),
             {"two-players", view.say({"Two players", "ふたりで対戦"}),
              [&app] { open_two_players(app); }, ui::Icon::people});
}

ScreenPtr versus_menu(Context& app, const ModeEntry& entry) {
  const auto rows = [&app](ui::View& view, gfx::Rect& column) {
    view_opponent_rows(view, column, app);
    if (app.can.opens_settings) view_terms(view, column, app);
  };
  return mode_menu(app, entry, rows, {}, [&app](ui::View& view, gfx::Rect& column) {
    view_rival(view, column, app.settings.get(level_setting));
  });
}

}  // namespace

extern const ModeEntry versus_entry{.mode = play::modes::versus,
                                    .colour = gfx::rgb(0xfb7185),
                                    .draw_emblem = draw_versus_emblem,
                                    .start = start_versus,
                                    .menu = versus_menu,
                                    .resume = resume_versus,
                                    .name_variant = name_of_versus_variant,
                                    .describe = describe_versus_record,
                                    .needs_menu = true};

}  // namespace tsumeru::app
