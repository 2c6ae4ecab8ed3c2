#include "app/modes/solo/lengths_screen.h"

#include <algorithm>
#include <utility>

#include "app/parts/game/results_screen.h"
#include "app/parts/list_row.h"
#include "app/parts/replay/sharing.h"
#include "app/parts/rules/rules_form.h"

namespace tsumeru::app {
namespace {

struct Length {
  const play::Mode* mode;
  std::string_view variant;
  Text title;
  /// Empty if there is none yet.
  std::string best;
};

/// The shortest first.
std::vector<Length> lengths_of(const play::Mode& mode) {
  std::vector<Length> lengths{{&mode, "", mode.plain_title}};
  for (const play::Variant& variant : mode.variants)
    lengths.push_back({&mode, variant.name, variant.title});
  const auto rows_of = [&mode](const Length& length) {
    const blocks::Rules rules = mode.rules_of(length.variant);
    return blocks::has_end(rules) ? rules.goal_lines + rules.dig_rows : INT32_MAX;
  };
  std::sort(lengths.begin(), lengths.end(),
            [&](const Length& a, const Length& b) { return rows_of(a) < rows_of(b); });
  return lengths;
}

class LengthsScreen : public Screen {
 public:
  LengthsScreen(Context& context, const play::Mode& mode, const play::Mode* other)
      : Screen(context), mode_(mode), lengths_(lengths_of(mode)) {
    if (other != nullptr) lengths_.push_back({other, "", other->title});
  }

  Address address() const override { return address_of(mode_).with("screen", "menu"); }

  void view(ui::View& view) override {
    if (std::exchange(revision_, app.saves.revision()) != app.saves.revision()) read_records();
    const gfx::Rect body = ui::page(
        view, view.say(mode_.title), [this] { on_back(); }, 480);
    view.scroll("lengths", body, [&](gfx::Rect& column) {
      for (const Length& length : lengths_)
        view_length(view, column.cut_top(ui::tall_row, ui::snug_gap), length);
      if (daily_) view_daily(view, column.cut_top(ui::tall_row, ui::snug_gap));
      if (!app.can.opens_settings) return;
      column.cut_top(ui::wide_gap);
      custom_rules_row(view, column, app);
    });
  }

 private:
  /// The one that was played last has the focus.
  void read_records() {
    const std::span<const store::Record> records = app.saves.records();
    for (Length& length : lengths_) {
      const store::Record* best = play::best_of(records, length.mode->name, length.variant);
      length.best = best != nullptr ? headline_of(*best) : "";
    }
    for (const play::Leaderboard& daily : play::daily_boards(play::day_at(app.unix_ms()))) {
      if (daily.mode != &mode_) continue;
      const store::Record* best = best_on(app, daily);
      daily_ = best != nullptr ? headline_of(*best) : "";
    }
    const auto last =
        std::find_if(records.rbegin(), records.rend(),
                     [this](const store::Record& record) { return record.mode == mode_.name; });
    last_variant_ =
        last != records.rend() && mode_.find_variant(last->variant) != nullptr ? last->variant : "";
  }

  void view_daily(ui::View& view, const gfx::Rect& rect) {
    const auto start = [this] {
      app.screens.replace(app.screen_at(address_of(mode_).with("daily", "1")));
    };
    list_row(view, rect, {"daily", view.say(daily_title, mode_.title), start, ui::Icon::play},
             daily_->empty()
                 ? view.say({"Everyone has the same pieces today", "今日はみんな同じピース順"})
                 : view.say({"Today's best {}", "今日のベスト {}"}, *daily_));
  }

  void view_length(ui::View& view, const gfx::Rect& rect, const Length& length) {
    const Address game = address_of(*length.mode).with("variant", length.variant);
    const bool is_own = length.mode == &mode_;
    const std::string id = !is_own                  ? std::string(length.mode->name)
                           : length.variant.empty() ? "start"
                                                    : "variant-" + std::string(length.variant);
    const std::string note = !length.best.empty() ? view.say({"Best {}", "ベスト {}"}, length.best)
                             : is_own ? ""
                                      : view.say(length.mode->blurb);
    list_row(
        view, rect,
        {id, view.say(length.title), [this, game] { app.screens.replace(app.screen_at(game)); },
         ui::Icon::play, is_own && length.variant == last_variant_},
        note);
  }

  const play::Mode& mode_;
  std::vector<Length> lengths_;
  /// If the mode has a daily: today's best, or else empty.
  std::optional<std::string> daily_;
  std::string last_variant_;
  int revision_ = -1;
};

}  // namespace

ScreenPtr lengths_screen(Context& app, const play::Mode& mode, const play::Mode* other) {
  return std::make_unique<LengthsScreen>(app, mode, other);
}

void custom_rules_row(ui::View& view, gfx::Rect& column, Context& app) {
  const auto open = [&app] {
    app.screens.replace(app.screen_at(address_of(play::modes::custom).with("screen", "menu")));
  };
  list_row(view, column.cut_top(ui::tall_row, ui::snug_gap),
           {"custom", view.say(custom_rules_title), open, ui::Icon::chevron_right},
           view.say(play::modes::custom.blurb));
}

}  // namespace tsumeru::app
