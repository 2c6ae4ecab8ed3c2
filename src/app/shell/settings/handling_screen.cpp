#include "app/core/preferences.h"
#include "app/parts/game/game_screen.h"
#include "app/parts/text_prompt.h"
#include "app/shell/settings/screens.h"
#include "base/strings.h"
#include "ui/controls.h"
#include "ui/quantity.h"

namespace tsumeru::app {
namespace {

/// A well to try the handling in. Nothing is recorded, and pausing goes straight back.
class TryoutScreen : public GameScreen {
 public:
  explicit TryoutScreen(Context& context)
      : GameScreen(context, solo_session(context, {},
                                         play::Round({.rules = play::modes::zen.rules,
                                                      .seed = context.game_seed()}))) {}

  void view(ui::View& view) override { view_game(view, view.say({"Try it", "おためし"})); }

 private:
  void pause() override { app.screens.close(); }
};

struct HandlingRow {
  Text name;
  Text meaning;
  int step;
};

/// In the order of `preference::handling_settings`.
constexpr std::array<HandlingRow, preference::handling_settings.size()> handling_rows{{
    {{"DAS", "DAS"},
     {"How long a held move waits before it repeats.",
      "押し続けてからリピートが始まるまでの時間。"},
     1},
    {{"ARR", "ARR"},
     {"The time between repeats. 0 slides to the wall.",
      "リピートの間隔。0なら壁まで一気に動きます。"},
     1},
    {{"Soft drop", "ソフトドロップ"},
     {"Its speed, as a multiple of gravity.", "自然落下の何倍の速さで落とすか。"},
     1},
    {{"Soft drop delay", "2段目の待ち"},
     {"The wait after its first row, so that a tap moves one row.",
      "ソフトドロップの最初の1段のあとの待ち時間。軽く押せば1段だけ下がります。"},
     5},
    {{"Turn buffer", "回転の猶予"},
     {"A blocked turn is tried again for this long.",
      "回れなかったとき、この時間だけ回転をやり直します。"},
     5},
    {{"DAS cut", "DASカット"},
     {"Repeating pauses this long after a new piece or a turn.",
      "ピースの出現や回転のあと、リピートを止める時間。"},
     1},
    {{"Drop guard", "誤落下の防止"},
     {"A hard drop is ignored this soon after a piece locks by itself.",
      "ピースが自然に固定された直後、ハードドロップを無視する時間。"},
     5},
}};

struct HandlingPreset {
  const char* id;
  Text name;
  play::Handling handling;
};

constexpr std::array<HandlingPreset, 3> handling_presets{
    {{"gentle", {"Gentle", "やさしい"}, play::gentle_handling},
     {"fast", {"Fast", "速い"}, play::fast_handling},
     {"instant", {"Instant", "最速"}, play::instant_handling}}};

/// Times are stored in milliseconds either way.
constexpr Setting shows_frames{"handling", "shows_frames", 0};

// A frame is a sixtieth of a second. A tenth of one survives being rounded to a millisecond.
constexpr int tenths_of_frames(int ms) { return (ms * 6 + 5) / 10; }
constexpr std::int64_t ms_of_frames(std::int64_t thousandths) { return (thousandths + 30) / 60; }

std::string handling_time(int ms, bool in_frames) {
  const int tenths = tenths_of_frames(ms);
  return in_frames ? fmt::format("{}.{} F", tenths / 10, tenths % 10) : fmt::format("{} ms", ms);
}

/// A number with no unit is in the one that is shown.
Result<int> parse_handling_time(std::string_view text, bool shows_in_frames, int most_ms) {
  const std::optional<ui::Quantity> typed = ui::parse_quantity(text);
  const std::string unit = !typed                 ? "?"
                           : !typed->unit.empty() ? typed->unit
                           : shows_in_frames      ? "f"
                                                  : "ms";
  const bool in_frames = std::string_view("frames").starts_with(unit) || unit == "フレーム";
  if (!in_frames && unit != "ms") {
    return fail({"\"{}\" is not a time such as 133 ms or 8.5 F",
                 "「{}」は 133 ms や 8.5 F のような時間ではありません"},
                excerpt(text, 12));
  }
  const std::int64_t ms =
      in_frames ? ms_of_frames(typed->thousandths) : (typed->thousandths + 500) / 1000;
  if (ms <= most_ms) return static_cast<int>(ms);
  return fail({"it is at most {} or {}", "上限は {} ({}) です"}, handling_time(most_ms, false),
              handling_time(most_ms, true));
}

class HandlingScreen : public Screen {
 public:
  using Screen::Screen;

  Address address() const override { return {{"screen", "handling"}}; }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(view, view.say(handling_title), [this] { on_back(); });
    const gfx::Rect try_button = body.cut_bottom(ui::row_height, ui::gap);
    view.scroll("handling", body, [&](gfx::Rect& column) {
      view_presets(view, column.cut_top(ui::row_height, ui::gap));
      ui::choice(view, column.cut_top(ui::row_height, ui::margin), "unit",
                 view.say({"Times in", "時間の単位"}),
                 {view.say({"Milliseconds", "ミリ秒"}), view.say({"Frames", "フレーム"})},
                 app.settings.get(shows_frames),
                 [this](int unit) { app.settings.set(shows_frames, unit); });
      for (std::size_t index = 0; index < handling_rows.size(); ++index) {
        view_value(view, column, preference::handling_settings[index], handling_rows[index]);
      }
    });
    ui::button(view, try_button,
               {"try", view.say({"Try it", "ためしてみる"}),
                [this] { app.screens.open(std::make_unique<TryoutScreen>(app)); }, ui::Icon::play});
  }

 private:
  void view_presets(ui::View& view, const gfx::Rect& row) {
    int place = 0;
    for (const HandlingPreset& preset : handling_presets) {
      const auto choose = [this, &preset] {
        for (const auto& entry : preference::handling_settings)
          app.settings.set(entry.setting, preset.handling.*entry.value);
      };
      ui::button(view, row.column(place++, handling_presets.size(), ui::gap),
                 {.id = preset.id,
                  .name = view.say(preset.name),
                  .on_activate = choose,
                  .is_selected = preference::handling(app.settings) == preset.handling});
    }
  }

  void ask_for_time(const Setting& setting, const Text& name) {
    const bool in_frames = app.settings.is_on(shows_frames);
    const int now_ms = app.settings.get(setting);
    ask_for_text(app, {name,
                       {{"Now {}, or {}", "いまは {} ({})"},
                        handling_time(now_ms, in_frames),
                        handling_time(now_ms, !in_frames)},
                       [this, &setting, in_frames](const std::string& text) -> Status {
                         const Result<int> ms = parse_handling_time(text, in_frames, setting.high);
                         if (!ms) return ms.error();
                         app.settings.set(setting, *ms);
                         return Done{};
                       }});
  }

  void view_value(ui::View& view, gfx::Rect& column, const preference::HandlingSetting& entry,
                  const HandlingRow& row) {
    const Setting& setting = entry.setting;
    const int value = app.settings.get(setting);
    ui::Slider slider{std::string(setting.name),
                      view.say(row.name),
                      value,
                      setting.low,
                      setting.high,
                      [this, &setting](int chosen) { app.settings.set(setting, chosen); },
                      handling_time(value, app.settings.is_on(shows_frames)),
                      row.step,
                      [this, &setting, &row] { ask_for_time(setting, row.name); }};
    if (entry.value == &play::Handling::soft_drop_factor) {
      // Instant is stored as 0, but belongs at the fast end.
      const int instant = setting.high + 1;
      slider.value = value == 0 ? instant : value;
      slider.low = 1;
      slider.high = instant;
      slider.value_text = value == 0 ? view.say({"Instant", "即時"}) : fmt::format("× {}", value);
      slider.on_change = [this, &setting, instant](int chosen) {
        app.settings.set(setting, chosen % instant);
      };
      slider.on_type = {};
    } else if (app.settings.is_on(shows_frames)) {
      slider.value = tenths_of_frames(value);
      slider.high = tenths_of_frames(setting.high);
      slider.on_change = [this, &setting](int tenths) {
        app.settings.set(setting, static_cast<int>(ms_of_frames(std::int64_t{tenths} * 100)));
      };
    }
    ui::slider(view, column.cut_top(ui::row_height, ui::hair_gap), slider);
    ui::paragraph(view, column, view.say(row.meaning));
  }
};

}  // namespace

ScreenPtr handling_screen(Context& app) { return std::make_unique<HandlingScreen>(app); }

}  // namespace tsumeru::app
