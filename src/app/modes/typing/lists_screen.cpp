#include "app/modes/typing/lists_screen.h"

#include "app/modes/typing/list_editor.h"
#include "app/modes/typing/list_versions.h"
#include "app/modes/typing/own_lists.h"
#include "app/modes/typing/preview_screen.h"
#include "app/parts/files.h"
#include "app/parts/list_row.h"
#include "app/parts/question.h"
#include "typing/import/encoding.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

class ListsScreen : public Screen {
 public:
  ListsScreen(Context& context, const LessonSettings& settings)
      : Screen(context), settings_(settings) {
    find_lists();
  }

  Address address() const override {
    return {{"mode", std::string(settings_.list.group)}, {"screen", "lists"}};
  }

  void view(ui::View& view) override {
    const gfx::Rect body =
        ui::page(view, view.say({"Your word lists", "自分の単語リスト"}), [this] { on_back(); });
    view.scroll("lists", body, [&](gfx::Rect& column) {
      view_ways_to_add(view, column);
      for (std::size_t index = 0; index < keys_.size(); ++index) view_list(view, column, index);
    });
  }

  bool on_file(const store::Entry& file) override {
    app.screens.open(preview_screen(app, settings_, file));
    return true;
  }
  bool on_paste(const std::string& text) override { return on_file({"", text}); }
  void on_uncovered() override { find_lists(); }

 private:
  void find_lists() {
    app.saves.load_all(
        {std::string(own_lists_prefix), true}, while_open([this](const Reply& reply) {
          keys_.clear();
          for (const store::Entry& entry : reply.entries) {
            if (is_replaced_list(app.settings, entry.key)) {
              retire_list(app, entry.key);
              continue;
            }
            keys_.push_back(entry.key);
            if (!own_list_title(app.settings, entry.key).empty()) continue;
            load(entry.key, [this](const Reply& loaded) { read_own_list(app, loaded); });
          }
          // Keys begin with their time, so this puts the newest first.
          std::sort(keys_.begin(), keys_.end(), std::greater());
        }));
  }

  void pick() {
    pick_file(app, {"Choose a word list", "単語リストを選ぶ"}, typing::most_archive_bytes,
              while_open([this](const store::Entry& file) { on_file(file); }));
  }

  void paste() {
    ask(ReadClipboard{}, [this](const Reply& reply) {
      if (reply.failure != Failure::none) {
        shows_paste_field_ = true;
        interaction().set_focus("paste-field");
      } else if (reply.text.empty()) {
        app.notices.tell(Text{"Copy your words first.", "先に単語をコピーしてください。"});
      } else {
        on_paste(reply.text);
      }
    });
  }

  void edit(const std::string& key) {
    if (std::exchange(is_opening_, true)) return;
    load(key, [this, key](const Reply& reply) {
      is_opening_ = false;
      if (auto list = read_own_list(app, reply))
        app.screens.open(list_editor_screen(app, key, *std::move(list)));
    });
  }

  /// Lines are read as soon as they are pasted. A single line may be typed, so it waits for Enter.
  void view_paste_field(ui::View& view, gfx::Rect& column) {
    const auto read = [this] {
      if (!pasted_.empty()) on_paste(std::exchange(pasted_, {}));
    };
    const auto take = [this, read](const std::string& text) {
      constexpr std::size_t longest_typed = 200;
      pasted_ = text;
      if (text.size() > longest_typed || text.find_first_of("\r\n") != std::string::npos) read();
    };
    ui::paragraph(
        view, column,
        view.say({"The clipboard can't be read from here. Paste your words into this field.",
                  "クリップボードを読み取れません。下の欄に単語を貼り付けてください。"}));
    gfx::Rect row = column.cut_top(ui::row_height, ui::gap);
    const gfx::Rect end = row.cut_right(88, ui::gap);
    ui::text_field(view, row, "paste-field", view.say({"Paste here", "ここに貼り付け"}), pasted_,
                   take, read);
    ui::button(view, end,
               {.id = "read-pasted",
                .name = view.say({"OK", "決定"}),
                .on_activate = read,
                .enabled = !pasted_.empty()});
  }

  void view_ways_to_add(ui::View& view, gfx::Rect& column) {
    const gfx::Rect row = column.cut_top(ui::row_height, ui::gap);
    ui::button(view, row.column(0, 2, ui::gap),
               {"pick-list", view.say({"Choose a file", "ファイルを選ぶ"}), [this] { pick(); },
                ui::Icon::plus, true});
    ui::button(view, row.column(1, 2, ui::gap),
               {"paste-list", view.say({"Paste", "貼り付け"}), [this] { paste(); }});
    if (shows_paste_field_) view_paste_field(view, column);
    std::string words = view.say(
        {"It takes a workbook or CSV from Excel, an export from Anki, Quizlet or Monkeytype, or "
         "one "
         "word a line. A word in kanji needs its reading.",
         "ExcelのブックやCSV、Anki・Quizlet・Monkeytypeの書き出し、1行1語のテキストに対応。"
         "漢字の単語には読みが必要です。"});
    if (!app.launch.is_touch_device)
      words +=
          view.say({" You can also drop a file here.", "ファイルのドロップでも追加できます。"});
    ui::paragraph(view, column, words);
  }

  void view_list(ui::View& view, gfx::Rect& column, std::size_t index) {
    const std::string& key = keys_[index];
    const std::string title = own_list_title(app.settings, key);
    if (title.empty() || is_replaced_list(app.settings, key)) return;
    const std::string number = std::to_string(index);
    gfx::Rect row = column.cut_top(ui::row_height, ui::gap);
    const gfx::Rect end = row.cut_right(72, ui::gap);
    const gfx::Rect middle = row.cut_right(ui::row_height, ui::gap);
    const bool is_chosen = chosen_lesson(app.settings, settings_).own_list == key;
    const auto choose = [this, key] {
      settings_.choose_own_list(app.settings, key);
      app.screens.close();
    };
    list_row(view, row,
             {.id = "list-" + number,
              .name = title,
              .on_activate = choose,
              .icon = is_chosen ? ui::Icon::tick : ui::Icon::none,
              .is_selected = is_chosen},
             "");
    ui::button(view, middle,
               {"edit-" + number, view.say({"Edit", "編集"}), [this, key] { edit(key); },
                ui::Icon::pencil});
    ui::button(view, end, {"delete-" + number, view.say({"Delete", "削除"}), [this, key] {
                             offer_to_delete(key);
                           }});
  }

  void offer_to_delete(const std::string& key) {
    const auto delete_it = [this, key] { delete_own_list(app, key); };
    ask_player(app, Text{"Delete this list?", "このリストを削除しますか?"},
               {{"{} will be gone for good.", "{} は元に戻せなくなります。"},
                own_list_title(app.settings, key)},
               {cancel_answer(), {"delete", {"Delete", "削除する"}, delete_it}});
  }

  LessonSettings settings_;
  std::vector<std::string> keys_;
  std::string pasted_;
  bool shows_paste_field_ = false;
  bool is_opening_ = false;
};

}  // namespace

ScreenPtr lists_screen(Context& app, const LessonSettings& settings) {
  return std::make_unique<ListsScreen>(app, settings);
}

}  // namespace tsumeru::app
