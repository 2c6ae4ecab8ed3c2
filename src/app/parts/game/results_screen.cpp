#include "app/parts/game/results_screen.h"

#include "app/parts/game/result_card.h"
#include "app/parts/game/top_ten.h"
#include "app/parts/scenery/particles.h"
#include "app/parts/well/callouts.h"
#include "gfx/easing.h"
#include "ui/format.h"

namespace tsumeru::app {
namespace {

class ResultsScreen : public Screen {
 public:
  ResultsScreen(Context& context, Results results) : Screen(context), results_(std::move(results)) {
    Message words = results_.title;
    for (const Figure& figure : {results_.headline, results_.figures[0], results_.figures[1]}) {
      words = Message({"{}. {} {}", "{}。{} {}"}, words, figure.name, figure.shown());
    }
    app.notices.announce({{"{}. {}", "{}。{}"}, words, best_words()});
    if (!app.can.uses_files) return;
    const auto show_card = [this] {
      app.screens.open(card_screen(
          app, results_, is_new_best() ? Text{"Personal best", "自己ベスト"} : results_.title));
    };
    results_.rare_offers.push_back(
        {"picture", {"Make a picture", "画像にする"}, ui::Icon::copy, show_card});
  }

  bool is_overlay() const override { return true; }

  void view(ui::View& view) override {
    if (!guard_.is_shown(view)) return guard_.view(view, app.now);
    const std::vector<Figure>& figures = results_.figures;
    const int figure_rows =
        (static_cast<int>(figures.size()) + figure_columns - 1) / figure_columns;
    const float figures_height = figure_rows * figure_height;
    const float height = summary_height + figures_height + buttons_height + ui::gap;
    const float appendix_height = results_.appendix.height;
    const float room = view.safe_area.h - 2 * ui::wide_margin;
    // The graph takes what is left, if that is worth having.
    const auto graph_in = [](float spare) { return spare < 52 ? 0 : std::min(spare, 112.0F); };

    if (height + std::min(appendix_height, 90.0F) <= room + ui::margin) {
      const float graph_height = graph_in(room - height - appendix_height);
      gfx::Rect inside =
          ui::dialog(view, {ui::dialog_width, height + appendix_height + graph_height});
      view_summary(view, inside.cut_top(summary_height));
      view_graph(view, inside.cut_top(graph_height));
      view_figures(view, inside.cut_top(figures_height, 2 * ui::gap), figures, figure_rows);
      view_buttons(view, below_appendix(view, inside));
    } else {
      const float graph_height = graph_in(room - appendix_height - buttons_height);
      const float right_height = graph_height + appendix_height + buttons_height;
      const gfx::Rect inside = ui::dialog(
          view, {ui::wide_dialog, std::max(summary_height + figures_height, right_height)});
      gfx::Rect left = inside.column(0, 2, ui::margin);
      view_summary(view, left.cut_top(summary_height));
      view_figures(view, left.centred(left.w, figures_height), figures, figure_rows);
      gfx::Rect right = inside.column(1, 2, ui::margin).centred(inside.w, right_height);
      view_graph(view, right.cut_top(graph_height));
      view_buttons(view, below_appendix(view, right));
    }
    view_cheer(view);
    guard_.view(view, app.now);
  }

  bool on_intent(const Intent& intent) override {
    if (guard_.stops(intent, app.now)) return true;
    if (intent.presses_in_menu(Action::restart)) play_again();
    return intent.presses_in_menu(Action::restart);
  }

  void on_back() override { app.screens.close(2); }

 private:
  static constexpr float summary_height = 148;
  static constexpr float figure_height = 44;
  static constexpr float buttons_height = 2 * (ui::row_height + ui::gap);
  static constexpr Micros count_time = millis(700);
  static constexpr int figure_columns = 3;

  bool is_new_best() const {
    return results_.is_recorded && results_.is_ranked && play::is_ranked(results_.record) &&
           (!results_.best || play::is_better(results_.record, *results_.best));
  }

  Message best_words() const {
    if (!results_.is_ranked) return {};
    if (!results_.best)
      return is_new_best() ? Text{"Your first record!", "初めての記録です!"}
                           : Text{"No best yet", "ベストはまだありません"};
    const std::string best = headline_of(*results_.best);
    const std::int64_t gap =
        std::abs(play::ranked_figure(results_.record) - play::ranked_figure(*results_.best));
    if (!play::is_ranked(results_.record)) return {{"Best {}", "ベスト {}"}, best};
    if (gap == 0) return {{"Level with your best, {}", "ベスト {} に並びました"}, best};
    return {is_new_best() ? Text{"New best! It was {}, beaten by {}", "ベスト更新! {} を {} 更新"}
                          : Text{"Best {}, missed by {}", "ベスト {} まで あと {}"},
            best, figure_of(play::ranking_of(results_.record), gap).shown()};
  }

  /// How far the figure has counted up, and the graph has been drawn, 0-1.
  float arrival(ui::View& view) const {
    const float progress =
        view.is_lively() ? gfx::progress(view.now - guard_.shown_at(), count_time) : 1;
    if (progress < 1) view.animate();
    return gfx::ease_out(progress);
  }

  void view_graph(ui::View& view, gfx::Rect rect) const {
    if (!rect.empty())
      paint_graph(view, rect.cut_top(rect.h - ui::gap), results_.graph, arrival(view));
  }

  void view_cheer(ui::View& view) const {
    const float age = gfx::in_seconds(view.now - guard_.shown_at() - count_time / 2);
    if (!is_new_best() || !results_.best || !view.is_lively() || age > confetti_life) return;
    paint_confetti(view, 90, results_.record.finished_at, age);
    view.animate();
  }

  void view_summary(ui::View& view, gfx::Rect rect) const {
    const store::Record& record = results_.record;
    if (results_.paint_emblem)
      results_.paint_emblem(view, rect.cut_left(rect.w * 0.26F).inset(0, ui::body_line));
    ui::heading(view, rect.cut_top(ui::subtitle_line), view.say_message(results_.title),
                gfx::Align::centre, ui::subtitle_text);
    const ui::Readout headline = readout_of(view, results_.headline);
    const gfx::Rect number = rect.cut_top(84);
    view.add({{headline.id, ui::Role::readout, headline.name, headline.value, headline.value_text,
               0, 0, number}});
    const float counted = arrival(view);
    const bool counts_up = counted < 1 && results_.headline.value_text.empty();
    const gfx::Colour colour = is_new_best() ? view.theme.gold : view.theme.highlight;
    constexpr float size = 72;
    if (counts_up) {
      // Plain text, since a glow for each number on the way would be slow to make.
      view.painter.text(
          number, ui::grouped(std::llround(results_.headline.value * counted)),
          {std::min(size, number.w / ui::estimate_width(headline.value_text, 1.22F)),
           gfx::blend(colour, gfx::white, 0.6F), gfx::Weight::heavy, gfx::Align::centre});
    } else {
      draw_neon_text(view, number, headline.value_text, size, colour, std::min(1.0F, counted * 2));
    }

    const gfx::Rect best = rect.cut_top(ui::body_line);
    std::string value;
    if (const std::optional<store::Record> kept = is_new_best() ? record : results_.best)
      value = std::to_string(play::ranked_figure(*kept));
    const std::string words = view.say_message(best_words());
    view.add({{"best", ui::Role::readout, view.say({"Best", "ベスト"}), value, words, 0, 0, best}});
    view.painter.text(best, words,
                      {ui::note_text, is_new_best() ? view.theme.gold : view.theme.muted,
                       gfx::Weight::bold, gfx::Align::centre});
  }

  static void view_figures(ui::View& view, const gfx::Rect& rect,
                           const std::vector<Figure>& figures, int rows) {
    for (int index = 0; index < static_cast<int>(figures.size()); ++index) {
      const gfx::Rect place = rect.row(index / figure_columns, rows)
                                  .column(index % figure_columns, figure_columns, ui::tight_gap);
      ui::readout(view, place.centred(place.w, 40), readout_of(view, figures[index]),
                  gfx::Align::centre);
    }
  }

  /// Shows the appendix, if there is one, and gives the room that is left for the buttons.
  gfx::Rect below_appendix(ui::View& view, gfx::Rect rect) const {
    if (results_.appendix.view)
      results_.appendix.view(view, rect.cut_top(rect.h - buttons_height + ui::gap));
    return rect;
  }

  void view_buttons(ui::View& view, gfx::Rect rect) {
    ui::button_row(
        view, rect.cut_top(ui::row_height, ui::gap), ui::tight_gap,
        {{"again", view.say({"Play again", "もう一度"}), [this] { play_again(); },
          ui::Icon::restart, true},
         {"home", view.say({"Home", "ホームへ"}), [this] { on_back(); }, ui::Icon::home}});
    view_offers(view, rect.cut_top(ui::row_height), app, results_.offers, results_.rare_offers);
  }

  void play_again() {
    app.screens.close();
    results_.play_again();
  }

  Results results_;
  ResultsGuard guard_{app.now};
};

}  // namespace

bool ResultsGuard::stops(const Intent& intent, Micros now) {
  if (is_open(now)) return false;
  if (intent.down && intent.action && key_of(*intent.action)) quiet_at_ = now + quiet_time;
  return true;
}

bool ResultsGuard::is_shown(ui::View& view) const {
  if (view.now < shown_at_) view.wake_at(shown_at_);
  return view.now >= shown_at_;
}

void ResultsGuard::view(ui::View& view, const Micros& now) {
  if (is_open(now)) return;
  view.wake_at(quiet_at_);
  view.add({.widget = {.id = "guard", .rect = view.canvas},
            .on_pointer = [this, &now](const ui::PointerInput& pointer) {
              if (pointer.phase == ui::PointerInput::Phase::down) quiet_at_ = now + quiet_time;
            }});
}

Results results_of(store::Record record, const blocks::Game& game) {
  const blocks::Rules& rules = game.rules();
  const play::Ranking ranking = play::ranking_of(record);
  const bool is_timed = ranking == play::Ranking::time || ranking == play::Ranking::endurance;
  const Figure score = figure_of(play::Ranking::score, record.score);
  Figure time = figure_of(play::Ranking::time, record.time_ms);
  time.value_text = ui::clock_time(millis(record.time_ms), is_timed);
  const Figure headline = play::is_ranked(record) ? ranked_figure_of(record) : score;
  const Figure lines{"lines", rules.drum ? Text{"Rings", "リング"} : Text{"Lines", "ライン"},
                     record.lines};
  const Figure dug = figure_of(play::Ranking::dug, game.stats().dug);
  const Figure pace{"pace",
                    {"Pieces/s", "ピース/秒"},
                    record.pieces,
                    ui::rate(record.pieces * 1000, record.time_ms)};
  const bool has_dug = rules.dig_rows > 0 || rules.rise_ms > 0;
  return {.record = std::move(record),
          .headline = headline,
          .figures = {headline.id == time.id ? score : time,
                      has_dug && headline.id != dug.id ? dug : lines, pace},
          .last_look = game.snapshot()};
}

Figure figure_of(play::Ranking ranking, std::int64_t value) {
  if (ranking == play::Ranking::score) return {"score", {"Score", "スコア"}, value};
  if (ranking == play::Ranking::dug) return {"dug", {"Dug", "掘った段"}, value};
  return {"time", {"Time", "タイム"}, value, ui::clock_time(millis(value), true)};
}

ui::Readout readout_of(const ui::View& view, const Figure& figure) {
  return {figure.id, view.say(figure.name), std::to_string(figure.value), figure.shown()};
}

std::string headline_of(const store::Record& record) { return ranked_figure_of(record).shown(); }

ScreenPtr results_screen(Context& app, Results results) {
  if (app.can.has_top_ten) return top_ten_screen(app, std::move(results));
  return std::make_unique<ResultsScreen>(app, std::move(results));
}

}  // namespace tsumeru::app
