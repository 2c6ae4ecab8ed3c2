#include "app/shell/records/progress_chart.h"

#include "ui/format.h"

namespace tsumeru::app {
namespace {

constexpr std::size_t most_chart_columns = 80;
/// Keeps dots at the edge inside the picture.
constexpr float chart_padding = ui::snug_gap;

}  // namespace

ProgressChart::ProgressChart(const RecordGroup& group, const Context& app)
    : colour_(group.entry->colour) {
  std::vector<const store::Record*> games = group.games;
  std::erase_if(games, [](const store::Record* game) { return !play::is_ranked(*game); });
  if (games.size() < 2) return;
  first_date_ = ui::date(app.local_ms(games.front()->finished_at));
  last_date_ = ui::date(app.local_ms(games.back()->finished_at));
  picture_key_ = hash_of("progress", games.back()->id, games.size());

  std::vector<std::int64_t> values;
  lowest_ = highest_ = ranked_figure_of(*games.front());
  for (const store::Record* game : games) {
    const Figure figure = ranked_figure_of(*game);
    values.push_back(figure.value);
    if (figure.value < lowest_.value) lowest_ = figure;
    if (figure.value > highest_.value) highest_ = figure;
  }
  const auto height_of = [&](std::size_t game) {
    const auto range = static_cast<float>(highest_.value - lowest_.value);
    return range == 0 ? 0.5F : static_cast<float>(values[game] - lowest_.value) / range;
  };

  const std::size_t count = std::min(games.size(), most_chart_columns);
  std::size_t best = 0;
  for (std::size_t column = 0; column < count; ++column) {
    const std::size_t first = column * games.size() / count;
    const std::size_t end = (column + 1) * games.size() / count;
    float sum = 0;
    for (std::size_t game = first; game < end; ++game) {
      sum += height_of(game);
      if (play::is_better(*games[game], *games[best])) best = game;
    }
    columns_.push_back({sum / static_cast<float>(end - first), height_of(best)});
  }
}

void ProgressChart::draw_curves(gfx::Sketch& sketch, gfx::Colour gold) const {
  const gfx::Rect plot = sketch.bounds().inset(chart_padding);
  const auto at = [&](std::size_t column, float height) {
    const float share = static_cast<float>(column) / static_cast<float>(columns_.size() - 1);
    return gfx::Point{plot.x + plot.w * share, plot.bottom() - plot.h * height};
  };
  gfx::Path games;
  gfx::Path bests;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    games.line_to(at(column, columns_[column].height));
    if (column > 0) bests.line_to(at(column, columns_[column - 1].best_height));
    bests.line_to(at(column, columns_[column].best_height));
  }
  gfx::Path under = games;
  under.line_to({plot.right(), plot.bottom()}).line_to({plot.x, plot.bottom()}).close();
  sketch.fill(under, gfx::linear_gradient(plot.origin(), {plot.x, plot.bottom()},
                                          {{0, colour_.faded(0.35F)}, {1, colour_.faded(0.02F)}}));
  sketch.stroke(bests, gold, 1.5F);
  sketch.stroke(games, colour_, 2);
  if (plot.w < 8.0F * columns_.size()) return;
  for (const gfx::Point point : games.points) sketch.fill(gfx::circle(point, 3), colour_);
}

void ProgressChart::view(ui::View& view, const gfx::Rect& rect) const {
  const ui::Theme& theme = view.theme;
  view.painter.panel(rect, ui::corner, theme.panel, theme.border);
  gfx::Rect plot = rect.inset(ui::wide_gap, ui::gap);
  if (empty()) {
    ui::label(view, plot.centred(plot.w, 44),
              view.say({"After two results, your progress shows here.",
                        "記録が2つたまると、グラフが出ます。"}),
              {ui::note_text, theme.muted, gfx::Weight::regular, gfx::Align::centre, true});
    return;
  }
  view.add(
      {{.id = "chart",
        .name = view.say({"Chart of progress. {}: between {} and {}, from {} to {}",
                          "上達のグラフ。{}は{}〜{}、期間は{}から{}まで"},
                         lowest_.name, lowest_.shown(), highest_.shown(), first_date_, last_date_),
        .rect = rect}});
  const auto write = [&view](const gfx::Rect& box, const std::string& text, gfx::Colour colour,
                             gfx::Align align) {
    view.painter.text(box, text, {ui::small_text, colour, gfx::Weight::regular, align});
  };
  const gfx::Rect legend = plot.cut_top(ui::small_line, ui::hair_gap);
  write(legend, view.say(lowest_.name), colour_, gfx::Align::left);
  write(legend, view.say({"Best so far", "その時点のベスト"}), theme.gold, gfx::Align::right);

  gfx::Rect scale =
      plot.cut_left(ui::estimate_width(highest_.shown(), ui::note_text), ui::hair_gap);
  const gfx::Rect dates = plot.cut_bottom(ui::small_line).inset(chart_padding, 0);
  write(dates, first_date_, theme.muted, gfx::Align::left);
  write(dates, last_date_, theme.muted, gfx::Align::right);
  scale.h = plot.h;
  write(scale.cut_top(14), highest_.shown(), theme.muted, gfx::Align::right);
  write(scale.cut_bottom(14), lowest_.shown(), theme.muted, gfx::Align::right);

  const gfx::Rect grid = plot.inset(chart_padding);
  for (const float share : {0.0F, 0.5F, 1.0F}) {
    view.painter.fill({grid.x, grid.y + grid.h * share, grid.w, view.painter.snap(1)},
                      theme.border.faded(0.7F));
  }
  view.painter.picture(picture_key_, plot,
                       [&](gfx::Sketch& sketch) { draw_curves(sketch, theme.gold); });
}

}  // namespace tsumeru::app
