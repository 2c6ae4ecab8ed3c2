#include "app/parts/folder_screen.h"

#include "base/strings.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

class FolderScreen : public Screen {
 public:
  FolderScreen(Context& context, const Text& title,
               std::function<void(const std::string&)> on_chosen)
      : Screen(context), title_(title), on_chosen_(std::move(on_chosen)) {
    enter("");
  }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(
        view, view.say(title_), [this] { on_back(); }, 680);
    gfx::Rect bar = body.cut_top(ui::touch_size, ui::gap);
    ui::button(view, bar.cut_left(ui::touch_size, ui::wide_gap),
               {.id = "up",
                .name = view.say({"Folder above", "上のフォルダー"}),
                .on_activate = [this] { enter(folder_ + "/.."); },
                .icon = ui::Icon::arrow_up,
                .enabled = folder_ != "/"});
    ui::label(view, bar, excerpt(folder_, 200), {ui::note_text, view.theme.muted});
    ui::text_field(
        view, body.cut_top(ui::touch_size, ui::gap), "filter",
        view.say({"Type a part of a name, or a full path", "名前の一部かフルパスを入力"}), filter_,
        [this](const std::string& text) { filter_ = text; }, [this] { submit_filter(); });
    view.scroll("files", body, [&](gfx::Rect& column) { view_names(view, column); });
  }

 private:
  static constexpr int most_shown = 200;

  void view_names(ui::View& view, gfx::Rect& column) {
    const std::string wanted = to_lower(filter_);
    int shown = 0;
    for (const store::Entry& entry : entries_) {
      if (to_lower(entry.key).find(wanted) == std::string::npos) continue;
      if (shown == most_shown) {
        ui::paragraph(view, column,
                      view.say({"There are more: type a part of the name.",
                                "続きは名前の一部を入力して探してください。"}));
        return;
      }
      view_name(view, column.cut_top(ui::touch_size, ui::tight_gap), entry.key, shown++);
    }
    if (shown == 0)
      ui::paragraph(view, column, view.say({"No files here.", "ファイルがありません。"}),
                    gfx::Align::centre);
  }

  void view_name(ui::View& view, gfx::Rect row, const std::string& name, int index) {
    const std::string shown = excerpt(name, 120);
    const bool is_folder = name.ends_with('/');
    ui::plate(view, row,
              view.add({{.id = "file-" + std::to_string(index),
                         .role = ui::Role::button,
                         .name = shown,
                         .rect = row},
                        [this, name] { open(folder_ + "/" + name); }}));
    row = row.inset(ui::wide_gap, 0);
    if (is_folder)
      ui::draw_icon(view.painter, ui::Icon::chevron_right, row.cut_right(18), view.theme.highlight);
    view.painter.text(row, shown,
                      {ui::body_text, is_folder ? view.theme.highlight : view.theme.text});
  }

  void submit_filter() {
    if (filter_.starts_with('/')) {
      open(filter_);
    } else {
      interaction().set_focus("file-0");
    }
  }

  void open(const std::string& path) {
    if (path.ends_with('/')) {
      enter(path);
    } else {
      app.screens.close();
      on_chosen_(path);
    }
  }

  void enter(const std::string& path) {
    ask(ListFolder{path}, [this](const Reply& reply) {
      if (reply.failure != Failure::none) {
        app.notices.warn({{"Couldn't open the folder: {}.", "フォルダーを開けませんでした: {}。"},
                          cause_of(reply)});
        return;
      }
      folder_ = reply.text;
      entries_ = reply.entries;
      filter_.clear();
      interaction().scroller("files").offset = 0;
      interaction().set_focus("file-0");
    });
  }

  Text title_;
  std::function<void(const std::string&)> on_chosen_;
  std::string folder_;
  std::string filter_;
  std::vector<store::Entry> entries_;
};

}  // namespace

ScreenPtr folder_screen(Context& app, const Text& title,
                        std::function<void(const std::string&)> on_chosen) {
  return std::make_unique<FolderScreen>(app, title, std::move(on_chosen));
}

}  // namespace tsumeru::app
