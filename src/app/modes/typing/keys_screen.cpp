#include "app/modes/typing/keys_screen.h"

#include "app/modes/typing/lesson.h"
#include "app/modes/typing/word_memory.h"
#include "app/parts/mode_entry.h"
#include "base/utf8.h"
#include "typing/characters.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

constexpr std::array<std::u32string_view, 4> keyboard_rows{U"1234567890-", U"qwertyuiop",
                                                           U"asdfghjkl'", U"zxcvbnm,."};
/// Two rows of the kana table side by side. A space is a gap.
constexpr std::array<std::u32string_view, 8> kana_table_rows{
    U"あいうえお ゃゅょっ ",  U"かきくけこ がぎぐげご", U"さしすせそ ざじずぜぞ",
    U"たちつてと だぢづでど", U"なにぬねの ばびぶべぼ", U"はひふへほ ぱぴぷぺぽ",
    U"まみむめも らりるれろ", U"や ゆ よ わ を ん"};
constexpr int keys_across = 11;

class KeysScreen : public Screen {
 public:
  KeysScreen(Context& context, const play::Mode& mode) : Screen(context), mode_(mode) { read(); }

  Address address() const override { return address_of(mode_).with("screen", "keys"); }
  void on_uncovered() override { read(); }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(
        view, view.say({"Your keys", "キーの成績"}), [this] { on_back(); }, 700);
    ui::button(view, body.cut_bottom(ui::row_height, ui::gap),
               {"drill",
                weak_.empty()
                    ? view.say({"No weak keys yet", "苦手なキーはまだありません"})
                    : view.say({"Drill the weak ones: {}", "苦手を練習: {}"}, utf8::encode(weak_)),
                [this] { app.go(address_of(mode_).with("drill", "keys")); }, ui::Icon::play, true,
                !weak_.empty()});
    view.scroll("keys", body, [&](gfx::Rect& column) {
      ui::paragraph(view, column,
                    view.say({"Each shows how often you hit it, in per cent, and how many "
                              "milliseconds it takes you.",
                              "数字は、正しく打てた割合(%)と、打つまでの時間(ミリ秒)です。"}));
      if (types_japanese(mode_)) {
        for (const std::u32string_view row : kana_table_rows) view_row(view, column, row, 0);
        column.cut_top(ui::margin);
      }
      float indent = 0;
      for (const std::u32string_view row : keyboard_rows) {
        view_row(view, column, row, indent);
        indent += 0.33F;
      }
    });
  }

 private:
  void read() {
    table_ = key_table(app.settings);
    weak_ = weak_keys_in(app.settings, mode_);
  }

  /// `indent` is in keys.
  void view_row(ui::View& view, gfx::Rect& column, std::u32string_view keys, float indent) const {
    const float pitch = column.w / keys_across;
    gfx::Rect row = column.cut_top(54, ui::hair_gap);
    row.cut_left(pitch * indent);
    for (const char32_t key : keys) {
      const gfx::Rect place = row.cut_left(pitch - ui::hair_gap, ui::hair_gap);
      if (key != ' ') view_key(view, place, key);
    }
  }

  void view_key(ui::View& view, gfx::Rect rect, char32_t key) const {
    const std::string name = utf8::encode({&key, 1});
    const auto found = table_.find(key);
    if (found == table_.end()) {
      view.painter.panel(rect, ui::snug_gap, view.theme.panel, view.theme.border);
      view.painter.text(rect.cut_top(ui::body_line), name,
                        {ui::body_text, view.theme.muted, gfx::Weight::bold, gfx::Align::centre});
      return;
    }
    const int accuracy = found->second.accuracy_percent();
    const gfx::Colour colour = accuracy >= 97   ? view.theme.highlight
                               : accuracy >= 90 ? view.theme.gold
                                                : view.theme.warning;
    const bool is_weak = weak_.find(key) != std::u32string::npos;
    view.add({{fmt::format("key-{}", static_cast<int>(key)), ui::Role::readout, name,
               std::to_string(accuracy),
               view.say({"{}%, {} ms", "{}%、{} ms"}, accuracy, found->second.pace), 0, 0, rect}});
    view.painter.panel(rect, ui::snug_gap, gfx::blend(view.theme.panel, colour, 0.25F),
                       is_weak ? colour : view.theme.border, is_weak ? 2 : 1);
    view.painter.text(rect.cut_top(ui::note_line), name,
                      {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre});
    view.painter.text(rect.cut_top(15), std::to_string(accuracy),
                      {ui::small_text, colour, gfx::Weight::bold, gfx::Align::centre});
    if (found->second.pace > 0)
      view.painter.text(
          rect, std::to_string(found->second.pace),
          {ui::small_text, view.theme.muted, gfx::Weight::regular, gfx::Align::centre});
  }

  const play::Mode& mode_;
  typing::KeyTable table_;
  std::u32string weak_;
};

}  // namespace

std::u32string weak_keys_in(const store::Settings& settings, const play::Mode& mode) {
  typing::KeyTable keys;
  typing::KeyTable kana;
  for (const auto& [key, figures] : key_table(settings))
    (typing::is_key(key) ? keys : kana)[key] = figures;
  const std::u32string weak_kana = types_japanese(mode) ? weak_keys(kana) : U"";
  return weak_kana.empty() ? weak_keys(keys) : weak_kana;
}

ScreenPtr keys_screen(Context& app, const play::Mode& mode) {
  return std::make_unique<KeysScreen>(app, mode);
}

}  // namespace tsumeru::app
