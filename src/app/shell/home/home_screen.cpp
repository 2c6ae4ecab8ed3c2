#include "app/shell/home/home_screen.h"

#include <utility>

#include "app/input/prompts.h"
#include "app/modes/learn/screens.h"
#include "app/parts/game/results_screen.h"
#include "app/parts/replay/viewer_screen.h"
#include "app/parts/study/learn_addresses.h"
#include "app/shell/home/logo.h"
#include "app/shell/home/mode_card.h"
#include "app/shell/home/resume_offer.h"
#include "app/shell/home/today.h"
#include "app/shell/online/screens.h"
#include "app/shell/routes.h"
#include "base/strings.h"

namespace tsumeru::app {
namespace {

/// In a browser, making the logo, glows and emblems costs more than all the rest. So its first
/// frame has none, and they follow a few at a time, while a slow device already answers the player.
constexpr int emblems_a_frame = 2;

constexpr int group_size = 4;
constexpr std::array<Text, 3> group_titles{
    {{"Falling blocks", "落ちものパズル"},
     {"Against the clock, or a rival", "タイムアタックと対戦"},
     {"Something different", "ひと味ちがうパズル"}}};

int mode_count() { return static_cast<int>(mode_entries().size()); }

class HomeScreen : public Screen {
 public:
  using Screen::Screen;

  void on_uncovered() override {
    resume_offer_.refresh();
    today_.refresh();
  }
  void advance(Micros /*now*/) override { resume_offer_.advance(); }
  bool on_paste(const std::string& text) override {
    const Address link = Address::parse(text);
    // A room is on the server whose page the link names.
    const std::string_view page = trim(text).substr(0, trim(text).find('?'));
    if (!link["room"].empty() && page.starts_with("http") && page.rfind('/') > page.find("//") + 1)
      app.online.choose_server(std::string(page.substr(0, page.rfind('/') + 1)));
    open_link(app, link);
    return true;
  }

  bool on_file(const store::Entry& file) override {
    watch_replay(app, file);
    return true;
  }

  Micros end_frame(Micros now) override {
    emblems_shown_ = std::min(emblems_shown_ + emblems_a_frame, mode_count());
    return emblems_shown_ < mode_count() ? now : never;
  }

  void view(ui::View& view) override {
    if (std::exchange(revision_, app.saves.revision()) != app.saves.revision()) find_bests();
    today_.follow();
    const bool is_roomy = view.safe_area.w >= 760 && view.safe_area.h >= 560;
    gfx::Rect body = view.safe_area
                         .inset(is_roomy ? ui::wide_margin : ui::wide_gap,
                                is_roomy ? ui::wide_gap : ui::snug_gap)
                         .centred(1060, 1000);
    view.theme.glows = view.theme.glows && has_pictures();
    if (is_roomy)
      draw_menu_legend(view, body.cut_bottom(ui::body_line, ui::hair_gap), app.input, false);
    view_header(view, body.cut_top(is_roomy ? 80 : ui::row_height, ui::tight_gap), is_roomy);
    view.scroll("games", body, [&](gfx::Rect& column) {
      view_ways_in(view, column, is_roomy ? ui::gap : ui::tight_gap);
      view_cards(view, column, is_roomy);
    });
  }

 private:
  bool has_pictures() const { return emblems_shown_ > 0; }

  /// Each is of the form that its card starts, or else of the one that was played last.
  void find_bests() {
    bests_.clear();
    const std::span<const store::Record> records = app.saves.records();
    for (const ModeEntry* entry : mode_entries()) {
      const auto last =
          std::find_if(records.rbegin(), records.rend(), [entry](const store::Record& record) {
            const bool is_listed =
                !entry->starts_at_once && entry->mode.find_variant(record.variant) != nullptr;
            return record.mode == entry->mode.name && play::is_ranked(record) &&
                   (record.variant.empty() || is_listed);
          });
      const store::Record* best =
          last == records.rend() ? nullptr : play::best_of(records, last->mode, last->variant);
      bests_.push_back(best != nullptr && best->score > 0 ? headline_of(*best) : "");
    }
  }

  void view_header(ui::View& view, gfx::Rect bar, bool is_roomy) {
    const float button_width = is_roomy ? 128 : ui::touch_size;
    const bool has_online = app.online.chooses_server() || !app.online.server().empty();
    const float between = is_roomy ? ui::gap : ui::tight_gap;
    gfx::Rect buttons =
        bar.cut_right((has_online ? 4 : 3) * (button_width + between) - between, ui::gap)
            .centred(view.safe_area.w, ui::touch_size);
    const gfx::Rect logo = bar.cut_left(std::min(bar.w, (is_roomy ? 55 : 35) * logo_aspect),
                                        is_roomy ? ui::margin : ui::gap);
    if (has_pictures()) {
      draw_logo(view, logo);
    } else {
      declare_logo(view, logo);
    }
    if (bar.w > 170) {
      ui::label(view, bar,
                view.say({"Block puzzles to stack,\npack and type",
                          "積める、詰める、\nブロックパズル集"}),
                {.size = ui::note_text, .colour = view.theme.muted, .wraps = true});
    }
    const auto link = [&](const char* screen, const Text& name, ui::Icon icon) {
      ui::button(view, buttons.cut_left(button_width, between),
                 {screen, view.say(name),
                  [this, screen] {
                    app.go({{"screen", screen}});
                  },
                  icon});
    };
    if (has_online) link("online", online_title, ui::Icon::people);
    link("records", {"Records", "記録"}, ui::Icon::chart);
    language_button(view, buttons.cut_left(button_width, between), app);
    link("settings", {"Settings", "設定"}, ui::Icon::settings);
  }

  /// The game to go on with, the first lesson or else the day's challenges, and Learn.
  void view_ways_in(ui::View& view, gfx::Rect& column, float gap) {
    const bool is_wide = column.w >= 800;
    gfx::Rect row = column.cut_top(ui::tall_row, gap);
    const float learn_width = is_wide ? row.column(0, group_size, gap).w : 96;
    if (!resume_offer_.empty()) {
      resume_offer_.view(view, is_wide ? row.cut_left(row.column(0, 2, gap).w, gap)
                                       : std::exchange(row, column.cut_top(ui::tall_row, gap)));
    }
    const gfx::Rect learn_place = row.cut_right(learn_width, gap);
    if (today_.is_newcomer()) {
      ui::button(view, row,
                 {"start-here",
                  view.say(row.w > 420 ? Text{"New here? Learn to play in a minute",
                                              "はじめての方はこちら: 1分で遊び方がわかります"}
                                       : Text{"New? Start here", "はじめての方はこちら"}),
                  [this] { app.go(learn::first_lesson_address()); }, ui::Icon::play,
                  resume_offer_.empty()});
    } else {
      today_.view_button(view, row);
    }
    ui::button(view, learn_place,
               {"learn", view.say(learn::learn_title), [this] { app.go(learn::hub_address()); },
                ui::Icon::bulb});
  }

  void view_cards(ui::View& view, gfx::Rect& column, bool is_roomy) {
    const auto modes = mode_entries();
    const int count = mode_count();
    const int across = column.w >= 580 ? group_size : 2;
    const int rows = (count + across - 1) / across;
    const float gap = is_roomy ? ui::gap : ui::tight_gap;
    const float heading = is_roomy ? ui::body_line : ui::small_line;
    const float height = std::floor(std::clamp(
        (column.h - group_titles.size() * heading) / rows - gap, ui::row_height, 132.0F));
    gfx::Rect row;
    for (int index = 0; index < count; ++index) {
      if (index % group_size == 0) {
        ui::label(view, column.cut_top(heading).inset(ui::tight_gap, 0),
                  view.say(group_titles[index / group_size]),
                  {is_roomy ? ui::note_text : ui::small_text, view.theme.muted, gfx::Weight::bold});
      }
      if (index % across == 0) row = column.cut_top(height, gap);
      const ModeEntry& entry = *modes[index];
      const ui::Handler start = [this, &entry] { app.go(address_of(entry.mode)); };
      const ui::Handler open_menu = [this, &entry] { app.screens.open(entry.menu(app, entry)); };
      const Message news = entry.news != nullptr ? entry.news(app, entry.mode) : Message();
      mode_card(view, row.column(index % across, across, gap), entry,
                {.note = !news.empty() || bests_[index].empty()
                             ? view.say_message(news)
                             : view.say({"Best {}", "ベスト {}"}, bests_[index]),
                 .on_activate = entry.menu != nullptr && !entry.starts_at_once ? open_menu : start,
                 .is_default = index == 0 && !today_.is_newcomer() && resume_offer_.empty(),
                 .explains = today_.is_newcomer(),
                 .shows_emblem = index < emblems_shown_,
                 .on_more = entry.starts_at_once ? open_menu : nullptr});
    }
  }

  /// In the order of the modes. Finding them reads every record, so it isn't done each frame.
  std::vector<std::string> bests_;
  int revision_ = -1;
  int emblems_shown_ = app.launch.is_browser ? -emblems_a_frame : mode_count();
  ResumeOffer resume_offer_{app, interaction()};
  Today today_{app};
};

}  // namespace

ScreenPtr home_screen(Context& app) { return std::make_unique<HomeScreen>(app); }

void language_button(ui::View& view, const gfx::Rect& rect, Context& app) {
  const bool is_english = view.language == Language::english;
  const auto switch_language = [&app, is_english] {
    app.set_language(is_english ? Language::japanese : Language::english);
  };
  ui::button(view, rect,
             {"language", is_english ? "日本語" : "English", switch_language, ui::Icon::globe});
}

}  // namespace tsumeru::app
