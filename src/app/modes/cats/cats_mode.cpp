#include "app/modes/cats/art/carton.h"
#include "app/modes/cats/art/cast.h"
#include "app/modes/cats/daily.h"
#include "app/modes/cats/screens.h"
#include "app/parts/mode_entry.h"
#include "base/strings.h"
#include "pack/named_stages.h"
#include "pack/stage_code.h"

namespace tsumeru::app {
namespace cats {
namespace {

void draw_cat_in_a_box(ui::View& view, const gfx::Rect& rect) {
  view.painter.picture(hash_of("cat in a box"), rect, [](gfx::Sketch& sketch) {
    const Cat& cat = cat_for(pack::Shape::square);
    const float cell = sketch.size().w / (2 + 2 * carton_margin);
    sketch.scale(cell, cell);
    sketch.translate({carton_margin, carton_margin});
    draw_carton(sketch, pack::cells_of(cat.shape));
    draw_cat(sketch, cat, 0, Mood::asleep);
  });
}

/// `date` is "1" for today. One that has no box leads to the calendar.
ScreenPtr daily_box_screen(Context& app, const AlbumPtr& album, std::string_view date) {
  const std::optional<Day> day = date == "1" ? today(app) : play::parse_day(date);
  if (day && has_box(app, *day)) return box_screen(app, album, Box::daily(*day));
  app.notices.warn(day && *day > 0
                       ? Message({"The box for {} isn't out yet.", "{}の箱はまだ届いていません。"},
                                 day_name(*day))
                       : Message({"There is no daily box for \"{}\". Choose a day.",
                                  "「{}」の箱はありません。日付を選んでください。"},
                                 excerpt(date)));
  return calendar_screen(app, album);
}

ScreenPtr start_packing(Context& app, const play::Mode& /*mode*/, const Address& address) {
  const AlbumPtr album = Album::load(app);
  const std::string_view screen = address["screen"];
  if (screen == "editor") return editor_screen(app, album);
  if (screen == "album") return album_screen(app, album);
  if (screen == "calendar") return calendar_screen(app, album);
  if (screen == "endless") return endless_screen(app, album);
  if (screen == "kept") return kept_screen(app, album);
  for (int chapter = 0; chapter < pack::chapter_count; ++chapter) {
    if (pack::chapters()[chapter].id == address["chapter"])
      return chapter_screen(app, album, chapter);
  }
  if (const Result<pack::Stage> stage = pack::from_code(address["stage"]))
    return shared_box_screen(app, album, *stage);
  if (!address["daily"].empty()) return daily_box_screen(app, album, address["daily"]);
  if (address["box"].starts_with(daily_prefix))
    return daily_box_screen(app, album, address["box"].substr(daily_prefix.size()));
  const std::optional<Box> named = find_box(app, address["box"]);
  return box_screen(app, album,
                    named && named->kind != Box::Kind::shared ? *named : box_to_play(app));
}

ScreenPtr open_shelf(Context& app, const ModeEntry& /*entry*/) {
  return shelf_screen(app, Album::load(app));
}

Message daily_news(const Context& app, const play::Mode& /*mode*/) {
  const DailyLog log(app);
  const int streak = log.streak(today(app));
  if (log.on(today(app)) != nullptr) return streak_text(streak);
  if (streak == 0) return Text{"A new box today", "きょうの箱があります"};
  return {{"New box: day {}", "きょうで{}日目の箱"}, streak + 1};
}

}  // namespace
}  // namespace cats

extern const ModeEntry cats_entry{.mode = play::modes::cats,
                                  .colour = gfx::rgb(0xf9ac52),
                                  .draw_emblem = cats::draw_cat_in_a_box,
                                  .start = cats::start_packing,
                                  .menu = cats::open_shelf,
                                  .news = cats::daily_news};

}  // namespace tsumeru::app
