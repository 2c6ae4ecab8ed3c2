#include "app/files/file_picker.h"

#include "base/strings.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

/// False if the file couldn't be read.
bool has_file(Context& app, const Reply& reply) {
  if (reply.failure != Failure::none && reply.failure != Failure::cancelled) {
    app.notices.warn(
        {{"Couldn't read the file: {}.", "ファイルを読み込めませんでした: {}。"}, cause_of(reply)});
  }
  return reply.failure == Failure::none && !reply.entries.empty();
}

class FolderScreen : public Screen {
 public:
  FolderScreen(Context& context, FileWish wish) : Screen(context), wish_(std::move(wish)) {
    list("");
  }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(
        view, view.say(wish_.title), [this] { on_back(); }, 720);
    gfx::Rect bar = body.cut_top(ui::touch_size, ui::gap);
    ui::button(view, bar.cut_left(ui::touch_size, 12),
               {"up", view.say({"Parent folder", "上のフォルダー"}),
                [this] { list(folder_.substr(0, std::max<std::size_t>(1, folder_.rfind('/')))); },
                ui::Icon::arrow_up});
    ui::label(view, bar, excerpt(folder_, 200), {14, view.theme.muted});
    ui::label(view, body.cut_bottom(28),
              view.say({"You can also drop a file on this window.",
                        "ファイルをこのウィンドウにドロップしても開けます。"}),
              {14, view.theme.muted, gfx::Weight::regular, gfx::Align::centre});
    view.scroll("files", body, [&](gfx::Rect& column) {
      if (names_.empty())
        ui::paragraph(view, column,
                      view.say({"Nothing to open here.", "開けるファイルがありません。"}));
      for (std::size_t index = 0; index < names_.size(); ++index)
        view_row(view, column.cut_top(40, 4), index);
    });
  }

  bool on_file(const store::Entry& file) override {
    app.screens.close();
    wish_.on_file(file);
    return true;
  }

 private:
  void view_row(ui::View& view, const gfx::Rect& rect, std::size_t index) {
    const std::string shown = excerpt(names_[index], 80);
    ui::plate(view, rect,
              view.add({{.id = fmt::format("file-{}", index),
                         .role = ui::Role::button,
                         .name = shown,
                         .rect = rect},
                        [this, index] { open(names_[index]); }}));
    view.painter.text(rect.inset(12, 0), shown,
                      {ui::body_text, view.theme.text,
                       names_[index].ends_with('/') ? gfx::Weight::bold : gfx::Weight::regular});
  }

  bool is_wanted(const std::string& name) const {
    const auto ends_it = [lower = to_lower(name)](const std::string& end) {
      return lower.ends_with(end);
    };
    return name.ends_with('/') || wish_.extensions.empty() ||
           std::any_of(wish_.extensions.begin(), wish_.extensions.end(), ends_it);
  }

  void list(std::string path) {
    ask(ListFolder{std::move(path)}, [this](const Reply& reply) {
      if (reply.failure != Failure::none) {
        app.notices.warn({{"Couldn't open the folder: {}.", "フォルダーを開けませんでした: {}。"},
                          cause_of(reply)});
        return;
      }
      folder_ = reply.text;
      if (folder_.size() > 1 && folder_.ends_with('/')) folder_.pop_back();
      names_.clear();
      for (const store::Entry& entry : reply.entries) {
        if (is_wanted(entry.key)) names_.push_back(entry.key);
      }
      interaction().scroller("files").offset = 0;
      interaction().set_focus(names_.empty() ? "up" : "file-0");
    });
  }

  void open(const std::string& name) {
    std::string path = (folder_ == "/" ? "/" : folder_ + "/") + name;
    if (name.ends_with('/')) {
      list(std::move(path));
      return;
    }
    ask(ReadFile{std::move(path), wish_.most_bytes}, [this](const Reply& reply) {
      if (has_file(app, reply)) on_file(reply.entries.front());
    });
  }

  FileWish wish_;
  std::string folder_;
  std::vector<std::string> names_;
};

}  // namespace

void pick_file(Context& app, FileWish wish) {
  if (!app.launch.is_browser) {
    app.screens.open(std::make_unique<FolderScreen>(app, std::move(wish)));
    return;
  }
  app.requests.send(PickFile{wish.most_bytes},
                    [&app, on_file = std::move(wish.on_file)](const Reply& reply) {
                      if (has_file(app, reply)) on_file(reply.entries.front());
                    });
}

}  // namespace tsumeru::app
