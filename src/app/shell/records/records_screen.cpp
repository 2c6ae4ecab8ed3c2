#include "app/shell/records/records_screen.h"

#include "app/parts/files.h"
#include "app/parts/replay/viewer_screen.h"
#include "app/shell/records/progress_chart.h"
#include "play/replay_file.h"
#include "ui/format.h"

namespace tsumeru::app {
namespace {

constexpr std::size_t best_games_listed = 10;
constexpr std::size_t recent_games_listed = 50;
constexpr std::array averaged_counts{5, 12};

class RecordsScreen : public Screen {
 public:
  using Screen::Screen;

  Address address() const override { return {{"screen", "records"}}; }

  bool on_file(const store::Entry& file) override {
    watch_replay(app, file);
    return true;
  }

  void view(ui::View& view) override {
    if (revision_ != app.saves.revision()) read_records();
    gfx::Rect body = ui::page(
        view, view.say({"Records", "記録"}), [this] { on_back(); }, 1120);
    view_import_button(view, body);
    if (groups_.empty()) {
      view_nothing_yet(view, body.centred(320, 130));
    } else if (body.w < 600) {
      view_chooser(view, body.cut_top(ui::row_height, ui::gap));
      view.scroll("games", body, [&](gfx::Rect& column) {
        const float figures_height = (averages_[0] ? 2 : 1) * (ui::row_height + ui::gap);
        const float chart_height = chart_.empty() ? ui::tall_row : 170;
        view_summary(view, column.cut_top(figures_height + chart_height, ui::gap));
        view_tabs(view, column.cut_top(ui::touch_size, ui::gap));
        view_games(view, column);
      });
    } else {
      view_side_by_side(view, body);
    }
  }

 private:
  const RecordGroup& group() const { return groups_[chosen_]; }

  /// The groups point into the records, so this follows each change to them. It begins with the
  /// mode that was played last.
  void read_records() {
    revision_ = app.saves.revision();
    const std::size_t count_before = groups_.size();
    groups_ = groups_of(app.saves.records());
    if (groups_.empty()) return;
    const auto latest = std::max_element(groups_.begin(), groups_.end(),
                                         [](const RecordGroup& a, const RecordGroup& b) {
                                           return a.games.back()->id < b.games.back()->id;
                                         });
    choose(groups_.size() == count_before ? chosen_ : static_cast<int>(latest - groups_.begin()));
    if (count_before == 0) interaction().set_focus("tab-best");
    app.saves.load_all({std::string(store::replays_prefix), true},
                       while_open([this](const Reply& reply) {
                         replay_keys_.clear();
                         for (const store::Entry& entry : reply.entries)
                           replay_keys_.insert(entry.key);
                       }));
  }

  void choose(int index) {
    chosen_ = index;
    best_games_ = group().best_games(best_games_listed);
    recent_games_ = group().recent_games(recent_games_listed);
    chart_ = ProgressChart(group(), app);
    for (const int which : {0, 1})
      averages_[which] = group().average_of_last(averaged_counts[which]);
    played_ms_ = 0;
    for (const store::Record* game : group().games) played_ms_ += game->time_ms;
    interaction().scroller("games").offset = 0;
  }

  Message detail_of(const store::Record& game) const {
    const ModeEntry& entry = *group().entry;
    if (entry.describe != nullptr) return entry.describe(game);
    const std::string pace = ui::rate(game.pieces * 1000, game.time_ms);
    const auto dug = game.details.get<std::int64_t>("dug");
    if (dug && play::ranking_of(game) != play::Ranking::dug)
      return {{"{} dug, {}/s", "{}段・{}/秒"}, *dug, pace};
    return {entry.mode.rules.drum ? Text{"{} rings, {}/s", "{}リング・{}/秒"}
                                  : Text{"{} lines, {}/s", "{}ライン・{}/秒"},
            game.lines, pace};
  }

  void view_import_button(ui::View& view, const gfx::Rect& body) {
    static constexpr Text title{"Open a replay file", "リプレイのファイルを開く"};
    const auto pick = [this] {
      pick_file(app, title, play::most_replay_bytes,
                while_open([this](const store::Entry& file) { on_file(file); }));
    };
    const float width = body.w < 600 ? ui::touch_size : 260;
    ui::button(view,
               {body.right() - width, body.y - ui::touch_size - ui::gap, width, ui::touch_size},
               {"import", view.say(title), pick, ui::Icon::open_file});
  }

  static void view_nothing_yet(ui::View& view, gfx::Rect rect) {
    ui::draw_icon(view.painter, ui::Icon::chart, rect.cut_top(ui::tall_row, ui::margin),
                  view.theme.accent);
    ui::paragraph(view, rect,
                  view.say({"Finish a game, and it will be here with its replay.",
                            "ゲームを終えると、記録とリプレイがここに残ります。"}),
                  gfx::Align::centre);
  }

  void view_side_by_side(ui::View& view, gfx::Rect body) {
    const bool has_sidebar = body.w >= 900;
    if (has_sidebar) view_sidebar(view, body.cut_left(210, ui::margin));
    gfx::Rect list = body.cut_right(std::min(body.w / 2 - 6, 360.0F), ui::wide_gap);
    if (!has_sidebar) view_chooser(view, body.cut_top(ui::touch_size, ui::gap));
    view_summary(view, body.cut_top(std::min(body.h - 4, chart_.empty() ? 160.0F : 640.0F)));
    view_tabs(view, list.cut_top(ui::touch_size, ui::gap));
    view.scroll("games", list, [&](gfx::Rect& column) { view_games(view, column); });
  }

  void view_sidebar(ui::View& view, const gfx::Rect& rect) {
    view.scroll("modes", rect, [&](gfx::Rect& column) {
      for (int index = 0; index < static_cast<int>(groups_.size()); ++index) {
        ui::button(view, column.cut_top(ui::touch_size, ui::snug_gap),
                   {.id = "history-" + std::to_string(index),
                    .name = view.say_message(groups_[index].title()),
                    .on_activate = [this, index] { choose(index); },
                    .is_selected = index == chosen_});
      }
    });
  }

  void view_chooser(ui::View& view, const gfx::Rect& rect) {
    std::vector<std::string> titles;
    titles.reserve(groups_.size());
    for (const RecordGroup& one : groups_) titles.push_back(view.say_message(one.title()));
    ui::choice(view, rect, "history", view.say({"Game", "ゲーム"}), titles, chosen_,
               [this](int index) { choose(index); });
  }

  static std::string headline_text(const ui::View& view, const store::Record& record) {
    if (!play::is_ranked(record)) return view.say({"Not finished", "未完走"});
    return headline_of(record);
  }

  void view_summary(ui::View& view, gfx::Rect rect) const {
    const store::Record* best = best_games_.empty() ? nullptr : best_games_.front();
    const auto count = static_cast<std::int64_t>(group().games.size());
    const std::int64_t minutes = played_ms_ / 60'000;
    const std::array<ui::Readout, 3> figures{
        {{"best", view.say({"Best", "ベスト"}),
          best != nullptr ? std::to_string(play::ranked_figure(*best)) : "",
          best != nullptr ? headline_text(view, *best) : "–"},
         {"count", view.say({"Games", "プレイ回数"}), std::to_string(count), ui::grouped(count)},
         {"played", view.say({"Time played", "プレイ時間"}), std::to_string(played_ms_),
          minutes < 60 ? ui::clock_time(millis(played_ms_), false)
                       : view.say({"{} h", "{}時間"}, ui::grouped(minutes / 60))}}};
    const gfx::Rect row = rect.cut_top(rect.h > 300 ? 62 : ui::row_height, ui::gap);
    for (int index = 0; index < 3; ++index) {
      ui::readout(view, row.column(index, 3, ui::gap), figures[index], gfx::Align::centre);
    }
    if (averages_[0]) view_averages(view, rect.cut_top(ui::row_height, ui::gap));
    chart_.view(view, rect);
  }

  void view_averages(ui::View& view, const gfx::Rect& row) const {
    for (const int which : {0, 1}) {
      const std::optional<Figure>& average = averages_[which];
      const int count = averaged_counts[which];
      ui::readout(view, row.column(which, 2, ui::gap),
                  {"average-" + std::to_string(count),
                   view.say({"Average of the last {}", "直近{}回の平均"}, count),
                   average ? std::to_string(average->value) : "", average ? average->shown() : "–"},
                  gfx::Align::centre);
    }
  }

  void view_tabs(ui::View& view, const gfx::Rect& row) {
    const auto show = [this](bool recent) {
      shows_recent_ = recent;
      interaction().scroller("games").offset = 0;
    };
    ui::button(view, row.column(0, 2, ui::snug_gap),
               {.id = "tab-best",
                .name = view.say({"Best", "ベスト"}),
                .on_activate = [show] { show(false); },
                .is_selected = !shows_recent_});
    ui::button(view, row.column(1, 2, ui::snug_gap),
               {.id = "tab-recent",
                .name = view.say({"Recent", "最近"}),
                .on_activate = [show] { show(true); },
                .is_selected = shows_recent_});
  }

  void view_games(ui::View& view, gfx::Rect& column) {
    int place = 0;
    for (const store::Record* game : shows_recent_ ? recent_games_ : best_games_) {
      view_game(view, column.cut_top(ui::row_height, ui::snug_gap), *game, ++place);
    }
    if (place == 0) {
      ui::paragraph(view, column, view.say({"No best yet", "ベストはまだありません"}),
                    gfx::Align::centre);
    }
  }

  void view_game(ui::View& view, const gfx::Rect& rect, const store::Record& game, int place) {
    const ui::Theme& theme = view.theme;
    const std::string key = store::replay_key(game);
    const bool has_replay = replay_keys_.count(key) != 0;
    const bool is_best = !best_games_.empty() && &game == best_games_.front();
    const std::string headline = headline_text(view, game);
    const std::string date = ui::date_and_time(app.local_ms(game.finished_at));
    const std::string detail = view.say_message(detail_of(game));
    const std::string name =
        view.say(has_replay ? Text{"{}, {}, {}: watch the replay", "{}、{}、{}: リプレイを見る"}
                            : Text{"{}, {}, {}", "{}、{}、{}"},
                 headline, date, detail);
    ui::plate(view, rect,
              view.add({{.id = "game-" + std::to_string(place),
                         .role = ui::Role::button,
                         .name = name,
                         .rect = rect},
                        [this, id = game.id] {
                          app.go({{"screen", "replay"}, {"replay", id}});
                        }}));

    gfx::Rect inside = rect.inset(ui::gap, ui::tight_gap);
    const gfx::Rect mark = inside.cut_left(22, ui::snug_gap);
    if (is_best) {
      ui::draw_icon(view.painter, ui::Icon::star, mark.centred(ui::small_icon, ui::small_icon),
                    theme.gold);
    } else if (!shows_recent_) {
      view.painter.text(mark, std::to_string(place),
                        {ui::note_text, theme.muted, gfx::Weight::bold, gfx::Align::centre});
    }
    const gfx::Rect play = inside.cut_right(18, ui::gap);
    if (has_replay) ui::draw_icon(view.painter, ui::Icon::play, play, theme.highlight);
    const gfx::Rect small = inside.cut_right(120, ui::hair_gap);
    const gfx::TextStyle aside{ui::small_text, theme.muted, gfx::Weight::regular,
                               gfx::Align::right};
    view.painter.text(small.row(0, 2), date, aside);
    view.painter.text(small.row(1, 2), detail, aside);
    const gfx::Colour ink = is_best ? theme.gold : play::is_ranked(game) ? theme.text : theme.muted;
    view.painter.text(inside, headline,
                      {play::is_ranked(game) ? 19.0F : 14.0F, ink, gfx::Weight::heavy});
  }

  int revision_ = -1;
  std::vector<RecordGroup> groups_;
  std::set<std::string> replay_keys_;
  int chosen_ = 0;
  bool shows_recent_ = false;

  // Of the chosen group. Finding them reads every game, so it isn't done each frame.
  std::vector<const store::Record*> best_games_;
  std::vector<const store::Record*> recent_games_;
  std::array<std::optional<Figure>, averaged_counts.size()> averages_;
  ProgressChart chart_;
  std::int64_t played_ms_ = 0;
};

}  // namespace

ScreenPtr records_screen(Context& app) { return std::make_unique<RecordsScreen>(app); }

}  // namespace tsumeru::app
