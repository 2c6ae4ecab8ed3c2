#include "app/modes/solo/lengths_screen.h"
#include "app/parts/game/solo_screen.h"
#include "app/parts/list_row.h"
#include "app/parts/mode_entry.h"
#include "app/parts/well/block_art.h"
#include "play/grades.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

constexpr Setting marathon_level{"modes", "marathon_level", 1, 1, 20};
constexpr Setting marathon_endless{"modes", "marathon_endless", 0};
constexpr Setting classic_level{"modes", "classic_level", 0, 0, 19};

using Picture = std::array<std::string_view, 6>;

constexpr Picture marathon_picture{"..TTT.", "...T..", "......", "L.tttS", "LOOtSS", "LOOJSZ"};
constexpr Picture sprint_picture{".....I", ".....I", "J....I", "JJJZZI", "OOZZLi", "OOLLLi"};
constexpr Picture ultra_picture{"......", "LL...J", "SL...J", "STTTJJ", "SSTOOZ", "II.OOZ"};
constexpr Picture classic_picture{"..JJ..", "..J...", "..J...", "O....Z", "OO.SZZ", "IISSZT"};
constexpr Picture dig_picture{"..LL..", "...L..", "...L..", "XXX.XX", "X.XXXX", "XXXX.X"};
constexpr Picture zen_picture{"......", "..OO..", "..OO..", ".IIII.", "JJJLLL", "J....L"};
constexpr Picture master_picture{"......", "..TT..", ".JTTL.", ".JJJL.", "SSOOLL", "SIIIIZ"};
constexpr Picture survival_picture{"...SS.", "..SS..", "X.XXXX", "XXXX.X", "XX.XXX", ".XXXXX"};

template <const Picture& Rows>
void draw_picture(ui::View& view, const gfx::Rect& rect) {
  draw_block_picture(view, rect, Rows);
}

ScreenPtr start_marathon(Context& app, const play::Mode& mode, const Address& address) {
  blocks::Rules rules =
      mode.rules_of(app.settings.is_on(marathon_endless) ? "endless" : address["variant"]);
  rules.start_level = app.settings.get(marathon_level);
  return solo_screen(app, mode, rules);
}

ScreenPtr start_classic(Context& app, const play::Mode& mode, const Address& /*address*/) {
  blocks::Rules rules = mode.rules;
  rules.start_level = app.settings.get(classic_level);
  return solo_screen(app, mode, rules);
}

void level_row(ui::View& view, gfx::Rect& column, store::Settings& settings, const Setting& level) {
  ui::slider(view, column.cut_top(ui::row_height, ui::gap),
             {"level", view.say({"Starting level", "開始レベル"}), settings.get(level), level.low,
              level.high, [&settings, &level](int value) { settings.set(level, value); }});
}

ScreenPtr marathon_menu(Context& app, const ModeEntry& entry) {
  return mode_menu(app, entry, [&app](ui::View& view, gfx::Rect& column) {
    store::Settings& settings = app.settings;
    level_row(view, column, settings, marathon_level);
    ui::choice(view, column.cut_top(ui::row_height, ui::gap), "goal", view.say({"Goal", "ゴール"}),
               {view.say({"150 lines", "150ライン"}), view.say({"Endless", "エンドレス"})},
               settings.get(marathon_endless),
               [&settings](int value) { settings.set(marathon_endless, value); });
    const play::Mode& master = play::modes::master;
    column.cut_top(ui::gap);
    list_row(view, column.cut_top(ui::tall_row, ui::snug_gap),
             {"master", view.say(master.title),
              [&app] { app.screens.replace(app.screen_at(address_of(master))); }, ui::Icon::play},
             view.say(master.blurb));
    if (app.can.opens_settings) custom_rules_row(view, column, app);
  });
}

ScreenPtr classic_menu(Context& app, const ModeEntry& entry) {
  return mode_menu(app, entry, [&settings = app.settings](ui::View& view, gfx::Rect& column) {
    level_row(view, column, settings, classic_level);
  });
}

ScreenPtr sprint_menu(Context& app, const ModeEntry& entry) {
  return lengths_screen(app, entry.mode);
}

ScreenPtr dig_menu(Context& app, const ModeEntry& entry) {
  return lengths_screen(app, entry.mode, &play::modes::survival);
}

Message describe_master_record(const store::Record& record) {
  return {{"{}, {} lines", "{}・{}ライン"},
          play::grade_name(play::grade_of(record.score, record.completed)),
          record.lines};
}

}  // namespace

extern const ModeEntry marathon_entry{.mode = play::modes::marathon,
                                      .colour = gfx::rgb(0xa855f7),
                                      .draw_emblem = draw_picture<marathon_picture>,
                                      .start = start_marathon,
                                      .menu = marathon_menu,
                                      .resume = resume_solo};
extern const ModeEntry sprint_entry{.mode = play::modes::sprint,
                                    .colour = gfx::rgb(0x06b6d4),
                                    .draw_emblem = draw_picture<sprint_picture>,
                                    .start = start_solo,
                                    .menu = sprint_menu,
                                    .resume = resume_solo,
                                    .starts_at_once = true};
extern const ModeEntry ultra_entry{.mode = play::modes::ultra,
                                   .colour = gfx::rgb(0xff5fae),
                                   .draw_emblem = draw_picture<ultra_picture>,
                                   .start = start_solo,
                                   .resume = resume_solo};
extern const ModeEntry classic_entry{.mode = play::modes::classic,
                                     .colour = gfx::rgb(0xff6f4a),
                                     .draw_emblem = draw_picture<classic_picture>,
                                     .start = start_classic,
                                     .menu = classic_menu,
                                     .resume = resume_solo};
extern const ModeEntry dig_entry{.mode = play::modes::dig,
                                 .colour = gfx::rgb(0x9be83f),
                                 .draw_emblem = draw_picture<dig_picture>,
                                 .start = start_solo,
                                 .menu = dig_menu,
                                 .resume = resume_solo,
                                 .starts_at_once = true};
extern const ModeEntry master_entry{.mode = play::modes::master,
                                    .colour = gfx::rgb(0xffc53d),
                                    .draw_emblem = draw_picture<master_picture>,
                                    .start = start_solo,
                                    .resume = resume_solo,
                                    .describe = describe_master_record};
extern const ModeEntry survival_entry{.mode = play::modes::survival,
                                      .colour = gfx::rgb(0xff8a3d),
                                      .draw_emblem = draw_picture<survival_picture>,
                                      .start = start_solo,
                                      .resume = resume_solo};
extern const ModeEntry zen_entry{.mode = play::modes::zen,
                                 .colour = gfx::rgb(0x5b8cff),
                                 .draw_emblem = draw_picture<zen_picture>,
                                 .start = start_solo,
                                 .resume = resume_solo};

}  // namespace tsumeru::app
