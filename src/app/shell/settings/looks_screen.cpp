#include <charconv>

#include "app/core/looks.h"
#include "app/parts/well/block_art.h"
#include "app/parts/well/well.h"
#include "app/shell/settings/screens.h"
#include "base/strings.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

constexpr int piece_count = std::tuple_size_v<ui::Palette>;

std::string hex_of(gfx::Colour colour) { return fmt::format("#{:06x}", colour.rgba() >> 8); }

/// Six hexadecimal digits, with or without a '#'.
std::optional<gfx::Colour> colour_from(std::string_view text) {
  text = trim(text);
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t hex = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 6 || std::from_chars(text.data(), end, hex, 16).ptr != end)
    return std::nullopt;
  return gfx::rgb(hex);
}

/// All seven pieces and a ghost, on a scrap of a well.
void paint_sample(ui::View& view, const gfx::Rect& rect) {
  constexpr std::array<std::string_view, 4> sample{"I.......TTT...", "I.J......T..LL",
                                                   "I.J.SSZZtttOOL", "IJJSSXXZZt.OOL"};
  constexpr int columns = sample[0].size();
  const float cell = view.painter.snap(std::min(rect.w / columns, rect.h / sample.size()));
  const gfx::Point corner =
      view.painter.snap(rect.centred(cell * columns, cell * sample.size()).origin());
  const gfx::Rect board{corner.x, corner.y, cell * columns, cell * sample.size()};
  view.painter.fill(board, grid_colour(view.looks));
  BlockArt art(view, cell);
  for (int index = 0; index < columns * std::ssize(sample); ++index) {
    const int row = index / columns;
    const char letter = sample[row][index % columns];
    const gfx::Point at = corner + gfx::Point{index % columns * cell, row * cell};
    view.painter.fill({at.x + 1, at.y + 1, cell - 1, cell - 1}, well_ground);
    if (letter == 't') {
      art.draw_ghost(blocks::PieceType::T, at, view.looks.ghost);
    } else if (letter != '.') {
      art.draw(letter == 'X' ? blocks::Block::garbage
                             : blocks::block_of(*blocks::piece_type_from(letter)),
               at);
    }
  }
}

class LooksScreen : public Screen {
 public:
  explicit LooksScreen(Context& context) : Screen(context) { edit_piece(0); }

  Address address() const override { return {{"screen", "looks"}}; }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(view, view.say(looks_page_title), [this] { on_back(); });
    paint_sample(view, body.cut_top(body.h > 420 ? 104 : 56, ui::wide_gap));
    view.scroll("looks", body, [&](gfx::Rect& column) {
      const auto row = [&column] { return column.cut_top(ui::row_height, ui::gap); };
      const int palette = app.settings.get(preference::palette);
      ui::choice(view, row(), "palette", view.say({"Colours", "色"}),
                 {"Tsumeru", view.say({"As in fumen", "テト譜と同じ"}),
                  view.say({"Colour-blind", "色覚に配慮"}), view.say({"My own", "自分で決める"})},
                 palette, setter(preference::palette));
      if (static_cast<PaletteChoice>(palette) == PaletteChoice::own) view_editor(view, column);
      ui::choice(view, row(), "skin", view.say({"Blocks", "ブロック"}),
                 {view.say({"Bevel", "立体"}), view.say({"Candy", "キャンディ"}),
                  view.say({"Flat", "フラット"}), view.say({"Neon", "ネオン"}),
                  view.say({"Retro", "レトロ"})},
                 app.settings.get(preference::skin), setter(preference::skin));
      ui::toggle(view, row(), "patterns", view.say({"Patterns on pieces", "ピースに模様をつける"}),
                 view.looks.has_patterns, setter(preference::patterns));
      view_percentage(view, row(), {"Ghost", "ゴースト"}, preference::ghost);
      view_percentage(view, row(), {"Grid", "グリッド"}, preference::grid);
      ui::toggle(view, row(), "plain", view.say({"Plain, for racing", "レース向けに演出なし"}),
                 view.looks.is_plain, setter(preference::plain));
      ui::paragraph(view, column,
                    view.say({"Plain turns off backdrops, particles, flashes and kicks.",
                              "演出なしでは、背景、粒子、光、揺れをすべて止めます。"}));
    });
  }

 private:
  std::function<void(int)> setter(const Setting& setting) {
    return [this, &setting](int value) { app.settings.set(setting, value); };
  }

  void view_percentage(ui::View& view, const gfx::Rect& rect, const Text& name,
                       const Setting& setting) {
    const int value = app.settings.get(setting);
    ui::slider(view, rect,
               {std::string(setting.name), view.say(name), value, 0, 100, setter(setting),
                std::to_string(value) + "%", 5});
  }

  void view_editor(ui::View& view, gfx::Rect& column) {
    const gfx::Rect pieces = column.cut_top(ui::row_height, ui::gap);
    for (int piece = 0; piece < piece_count; ++piece) {
      const std::string letter{blocks::letter_of(static_cast<blocks::PieceType>(piece))};
      gfx::Rect place = pieces.column(piece, piece_count, ui::hair_gap);
      ui::button(view, place,
                 {.id = "piece-" + letter,
                  .name = letter,
                  .on_activate = [this, piece] { edit_piece(piece); },
                  .is_selected = piece == piece_});
      view.painter.fill(place.inset(ui::gap, ui::snug_gap).cut_bottom(ui::tight_gap),
                        view.looks.palette[piece]);
    }
    const auto part = [&](const char* id, const Text& name, float gfx::Hsv::*member, float scale,
                          int low, int high) {
      const auto change = [this, member, scale](int value) {
        colour_.*member = value / scale;
        set_own_colour(app.settings, piece_, gfx::rgb(colour_));
        hex_ = hex_of(gfx::rgb(colour_));
      };
      const int value = std::clamp<int>(std::lround(colour_.*member * scale), low, high);
      ui::slider(view, column.cut_top(ui::row_height, ui::gap),
                 {id, view.say(name), value, low, high, change, {}, 5});
    };
    part("hue", {"Hue", "色相"}, &gfx::Hsv::hue, 1, 0, 360);
    part("saturation", {"Saturation", "鮮やかさ"}, &gfx::Hsv::saturation, 100, 0, 100);
    part("brightness", {"Brightness", "明るさ"}, &gfx::Hsv::value, 100, 20, 100);
    ui::text_field(view, column.cut_top(ui::row_height, ui::gap), "hex",
                   view.say({"Colour code", "カラーコード"}), hex_,
                   [this](const std::string& text) {
                     hex_ = text;
                     if (const std::optional<gfx::Colour> typed = colour_from(text)) {
                       set_own_colour(app.settings, piece_, *typed);
                       colour_ = gfx::hsv(*typed);
                     }
                   });
    if (!colour_from(hex_))
      ui::paragraph(view, column,
                    view.say({"A colour code has six digits from 0 to f, as in #22d3ee.",
                              "カラーコードは #22d3ee のように、0〜fの6桁です。"}));
  }

  void edit_piece(int piece) {
    const gfx::Colour colour = palette_of(PaletteChoice::own, app.settings)[piece];
    piece_ = piece;
    colour_ = gfx::hsv(colour);
    hex_ = hex_of(colour);
  }

  int piece_ = 0;
  /// Kept apart from what is stored, which would lose the hue of a grey.
  gfx::Hsv colour_;
  std::string hex_;
};

}  // namespace

ScreenPtr looks_screen(Context& app) { return std::make_unique<LooksScreen>(app); }

}  // namespace tsumeru::app
