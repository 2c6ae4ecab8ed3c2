#include <cmath>
#include <map>

#include "app/input/prompts.h"
#include "app/modes/cats/art/carton.h"
#include "app/modes/cats/photo.h"
#include "app/modes/cats/scenery.h"
#include "app/modes/cats/screens.h"
#include "app/modes/cats/sounds.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Point;
using gfx::Rect;

constexpr float one_degree = gfx::pi / 180;
/// What one press of a key or button does.
constexpr float nudge_cells = 0.06F;
constexpr int nudge_degrees = 5;
constexpr int zoom_steps_to_double = 8;

class FramingScreen : public Screen {
 public:
  FramingScreen(Context& context, AlbumPtr album, gfx::Bitmap photo)
      : Screen(context), album_(std::move(album)), photo_(std::move(photo)) {
    interaction().set_focus("photo");
  }

  void view(ui::View& view) override {
    furnish(view);
    Rect body = ui::page(
        view, view.say({"Your own cat", "うちの子"}), [this] { on_back(); }, page_width);
    constexpr float tools_height = 4 * (ui::touch_size + ui::snug_gap);
    Rect tools = view.is_upright()
                     ? body.cut_bottom(tools_height + 2 * ui::note_line, ui::tight_gap)
                     : body.cut_right(320, ui::margin);
    view_photo(view, body.centred(body.w, 620).inset(0, ui::tight_gap));
    tools = tools.centred(420, tools_height + 3 * ui::note_line);
    ui::label(view, tools.cut_top(tools.h - tools_height), view.say(how_to()),
              {ui::caption_text, view.theme.muted, gfx::Weight::regular, gfx::Align::centre, true});
    view_tools(view, tools);
  }

  bool on_key(const ui::KeyInput& key) override {
    if (!key.down || key.control) return false;
    // Japanese keyboards have their plus where others have the semicolon.
    const bool zooms_in = key.letter == '+' || key.letter == '=' || key.letter == ';' ||
                          key.code == "Equal" || key.code == "NumpadAdd";
    const bool zooms_out = key.letter == '-' || key.code == "Minus" || key.code == "NumpadSubtract";
    if (zooms_in || zooms_out) zoom_by(zooms_in ? 1 : -1);
    const bool turns = key.code == "KeyZ" || key.code == "KeyX";
    if (turns) turn_to(degrees() + (key.code == "KeyX" ? nudge_degrees : -nudge_degrees));
    return zooms_in || zooms_out || turns;
  }

  bool on_intent(const Intent& intent) override {
    if (!intent.down) return false;
    if (intent.button == PadButton::left_trigger) zoom_by(-1);
    if (intent.button == PadButton::right_trigger) zoom_by(1);
    if (intent.button == PadButton::left_shoulder) turn_to(degrees() - nudge_degrees);
    if (intent.button == PadButton::right_shoulder) turn_to(degrees() + nudge_degrees);
    if (intent.button >= PadButton::left_shoulder && intent.button <= PadButton::right_trigger)
      return true;

    if (interaction().focus() != "photo" || !intent.nav || *intent.nav > ui::Nav::right)
      return false;
    constexpr std::array<Point, 4> directions{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    framing_.move(directions[static_cast<int>(*intent.nav)] * nudge_cells);
    return true;
  }

  bool on_wheel(const ui::WheelInput& wheel) override {
    zoom_by(-wheel.distance / 60, window_.contains(wheel.at) ? place_of(wheel.at) : Point{});
    return true;
  }

 private:
  static gfx::Size size_of(pack::Cells cells) {
    return {1.0F * cells.width(), 1.0F * cells.height()};
  }

  Text how_to() const {
    switch (app.input.last_device().kind) {
      case Device::Kind::touch:
        return {"Drag, pinch and twist the photo.", "ドラッグで移動、2本指で拡大と回転。"};
      case Device::Kind::pad:
        return {"The d-pad moves, triggers zoom, shoulders tilt.",
                "十字キーで移動、トリガーで拡大、L1とR1で回転。"};
      default:
        return {"Drag or arrows move; wheel, + and - zoom; Z and X tilt.",
                "ドラッグか矢印で移動、ホイールか+と-で拡大、ZとXで回転。"};
    }
  }

  Point place_of(Point point) const { return (point - window_.centre()) * (1 / cell_); }
  int degrees() const { return static_cast<int>(std::lround(framing_.angle() / one_degree)); }

  void zoom_by(float steps, Point pivot = {}) {
    framing_.zoom_to(framing_.zoom() * std::exp2(steps / zoom_steps_to_double), pivot);
  }

  void turn_to(float wanted_degrees, Point pivot = {}) {
    framing_.turn_to(wanted_degrees * one_degree, pivot);
    sharp_at_ = app.now + millis(250);
  }

  void view_photo(ui::View& view, const Rect& window) {
    const pack::Cells cells = frame_of(shape_);
    const Grid grid = Grid::fitting(cells, window, 0.3F, 220);
    window_ = window;
    cell_ = grid.cell;
    const ui::ControlState state = view.add(
        {.widget = {.id = "photo",
                    .role = ui::Role::surface,
                    .name = view.say({"The photo. Arrows move it.", "写真。矢印キーで動きます。"}),
                    .rect = window},
         .on_activate = [this] { interaction().set_focus("keep-photo"); },
         .on_pointer = [this](const ui::PointerInput& pointer) { follow(pointer); }});
    view.painter.fill(window, cushion);
    view.painter.clipped(window, [&] { paint_photo(view); });
    view.painter.picture(hash_of("photo mount", shape_), window, [&](gfx::Sketch& sketch) {
      sketch.translate(grid.origin - window.origin());
      sketch.scale(grid.cell, grid.cell);
      const gfx::Path outline = cell_outline(cells, 0.22F);
      // Round the other way from the outline, which so makes a hole.
      constexpr float far = 40;
      gfx::Path mount = outline;
      mount.move_to({-far, -far})
          .line_to({-far, far})
          .line_to({far, far})
          .line_to({far, -far})
          .close();
      sketch.fill(mount, outline_ink.faded(0.6F));
      sketch.stroke(outline, gfx::white, 3 / grid.cell);
    });
    if (state.focused) ui::focus_ring(view, window, 1);
  }

  /// Moving and zooming only stretch its sprite. Each angle needs a new one, which is coarse until
  /// the turning stops.
  void paint_photo(ui::View& view) const {
    const bool is_sharp = view.now >= sharp_at_;
    if (!is_sharp) view.wake_at(sharp_at_);
    const float angle = framing_.angle();
    const gfx::Size size = turned_size(photo_, angle);
    const float shrink =
        std::min(1.0F, (is_sharp ? decoded_photo_side : 400) / std::max(size.w, size.h));
    const int width = std::max(1, static_cast<int>(std::lround(size.w * shrink)));
    const int height = std::max(1, static_cast<int>(std::lround(size.h * shrink)));
    const gfx::Sprite sprite =
        view.painter.bitmap(hash_of("turned photo", photo_key_, std::lround(angle * 1000)), width,
                            height, [&] { return turned_photo(photo_, angle, width, height); });
    const float scale = cell_ / framing_.pixels_per_cell();
    view.painter.stretch(sprite, Rect::around(window_.centre() + framing_.middle() * cell_,
                                              size.w * scale, size.h * scale));
  }

  void follow(const ui::PointerInput& pointer) {
    using Phase = ui::PointerInput::Phase;
    if (pointer.is_secondary) return;
    const Point to = place_of(pointer.at);
    if (pointer.phase != Phase::move) {
      twist_ = 0;
      fingers_.erase(pointer.id);
      if (pointer.phase == Phase::down && fingers_.size() < 2) fingers_[pointer.id] = to;
      return;
    }
    if (!fingers_.contains(pointer.id)) return;
    const Point from = std::exchange(fingers_[pointer.id], to);
    if (fingers_.size() == 1) framing_.move(to - from);
    for (const auto& [id, other] : fingers_) {
      if (id != pointer.id) pinch(from - other, to - other, other);
    }
  }

  /// One finger has gone from `before` to `after`, as seen from the other, which is at `pivot`.
  void pinch(Point before, Point after, Point pivot) {
    if (std::min(gfx::length(before), gfx::length(after)) < 0.01F) return;
    framing_.zoom_to(framing_.zoom() * gfx::length(after) / gfx::length(before), pivot);
    const float turn =
        std::remainder(std::atan2(after.y, after.x) - std::atan2(before.y, before.x), 2 * gfx::pi);
    // No pinch is quite straight, and an upright photo should stay so.
    constexpr float slack = 8 * one_degree;
    if (std::abs(twist_) < slack) {
      twist_ += turn;
      if (std::abs(twist_) >= slack) turn_to((framing_.angle() + twist_) / one_degree, pivot);
    } else {
      turn_to((framing_.angle() + turn) / one_degree, pivot);
    }
  }

  void view_tools(ui::View& view, Rect column) {
    const auto row = [&column] { return column.cut_top(ui::touch_size, ui::snug_gap); };
    std::vector<std::string> names;
    for (const pack::Shape shape : pack::all_shapes) {
      if (can_have_photo(shape)) names.push_back(view.say(cat_for(shape).shape_name));
    }
    ui::choice(view, row(), "shape", view.say({"Shape", "かたち"}), names, pack::index_of(shape_),
               [this](int chosen) {
                 shape_ = pack::all_shapes[chosen];
                 framing_.reshape(size_of(frame_of(shape_)));
               });
    const auto step_of = [](float zoom) {
      return static_cast<int>(std::lround(std::log2(zoom) * zoom_steps_to_double));
    };
    const int step = step_of(framing_.zoom());
    ui::slider(view, row(),
               {"zoom", view.say({"Zoom", "大きさ"}), step, step_of(Framing::least_zoom),
                step_of(Framing::most_zoom),
                [this, step_of](int wanted) { zoom_by(wanted - step_of(framing_.zoom())); },
                fmt::format("{}%", std::lround(framing_.zoom() * 100))});
    ui::slider(
        view, row(),
        {"angle", view.say({"Tilt", "かたむき"}), degrees(), -180, 180,
         [this](int wanted) { turn_to(wanted); }, fmt::format("{}°", degrees()), nudge_degrees});
    Rect last = row();
    ui::button(view, last.cut_left(ui::tall_row, ui::snug_gap),
               {"quarter-turn", view.say({"Turn by a quarter", "右に90度回転する"}),
                [this] { turn_to(degrees() + 90); }, ui::Icon::turn_cw});
    ui::button(view, last,
               {.id = "keep-photo",
                .name = view.say({"Keep this cat", "この子にする"}),
                .on_activate = [this] { keep(); },
                .icon = ui::Icon::tick,
                .is_primary = true});
  }

  void keep() {
    album_->keep(app, shape_, framed_photo(photo_, framing_, shape_));
    app.speaker.play(sounds::settle);
    app.notices.tell(Text{"Your cat has moved in.", "うちの子が仲間入りしました。"});
    app.screens.close();
  }

  AlbumPtr album_;
  const gfx::Bitmap photo_;
  /// Tells its sprites from those of earlier photos.
  const std::uint64_t photo_key_ = app.random_number();
  pack::Shape shape_ = pack::Shape::square;
  Framing framing_{{1.0F * photo_.width, 1.0F * photo_.height}, size_of(frame_of(shape_))};
  Micros sharp_at_ = 0;

  /// Of the latest layout.
  Rect window_;
  float cell_ = 1;
  /// The places of the one or two pointers that are down.
  std::map<int, Point> fingers_;
  /// How far two fingers have turned before the photo begins to follow.
  float twist_ = 0;
};

}  // namespace

ScreenPtr framing_screen(Context& app, AlbumPtr album, gfx::Bitmap photo) {
  return std::make_unique<FramingScreen>(app, std::move(album), std::move(photo));
}

}  // namespace tsumeru::app::cats
