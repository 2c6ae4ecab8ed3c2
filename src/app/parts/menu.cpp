#include "app/parts/menu.h"

#include "app/parts/list_row.h"
#include "app/parts/tools.h"
#include "base/strings.h"

namespace tsumeru::app {
namespace {

class OffersMenu : public Screen {
 public:
  OffersMenu(Context& context, const Text& title, std::vector<Offer> offers)
      : Screen(context), title_(title), offers_(std::move(offers)) {}

  bool is_overlay() const override { return true; }

  void view(ui::View& view) override {
    constexpr float gap = ui::snug_gap;
    const auto height_of = [](int rows) { return ui::touch_size + rows * (ui::tall_row + gap); };
    const auto count = static_cast<int>(offers_.size());
    const bool is_too_tall = height_of(count) + 2 * ui::margin > view.safe_area.h;
    const int columns = is_too_tall && !view.is_upright() ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    gfx::Rect inside = ui::dialog(view, {columns * ui::narrow_dialog, height_of(rows)});
    view_header(view, inside, view.say(title_), [this] { on_back(); });
    for (int index = 0; index < count; ++index) {
      view_offer(view, inside.row(index / columns, rows, gap).column(index % columns, columns, gap),
                 offers_[index]);
    }
  }

  bool on_key(const ui::KeyInput& key) override {
    if (!key.down || key.repeat || key.control || key.alt) return false;
    const Offer* offer = offer_with_key(offers_, key.letter);
    if (offer != nullptr) choose(*offer);
    return offer != nullptr;
  }

 private:
  void choose(const Offer& offer) {
    app.screens.close();
    offer.on_activate();
  }

  void view_offer(ui::View& view, gfx::Rect rect, const Offer& offer) {
    list_row(view, rect,
             {offer.id, view.say(offer.name), [this, &offer] { choose(offer); }, offer.icon,
              &offer == offers_.data()},
             view.say(offer.purpose));
    if (offer.key.empty()) return;
    gfx::Rect corner = rect.cut_right(ui::title_line + width_of(offer.key));
    draw_key_cap(view, corner, offer.key);
  }

  const Text title_;
  const std::vector<Offer> offers_;
};

}  // namespace

const Offer* offer_with_key(const std::vector<Offer>& offers, char letter) {
  for (const Offer& offer : offers) {
    if (offer.key == std::string{to_upper(letter)}) return &offer;
  }
  return nullptr;
}

void open_menu(Context& app, const Text& title, std::vector<Offer> offers) {
  app.screens.open(std::make_unique<OffersMenu>(app, title, std::move(offers)));
}

void view_offers(ui::View& view, const gfx::Rect& row, Context& app,
                 const std::vector<Offer>& offers, const std::vector<Offer>& rare) {
  std::vector<Tool> tools;
  tools.reserve(offers.size() + 1);
  for (const Offer& offer : offers)
    tools.push_back({{offer.id, view.say(offer.name), offer.on_activate, offer.icon}});
  if (!rare.empty()) {
    const auto open = [&app, &rare] { open_menu(app, {"More", "その他"}, rare); };
    tools.push_back({{"more", view.say(more_title), open, ui::Icon::more}});
  }
  view_tool_row(view, row, tools);
}

}  // namespace tsumeru::app
