#include "app/parts/files.h"

#include <cmath>

#include "app/core/looks.h"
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

bool is_refused(Context& app) {
  if (!app.can.uses_files)
    app.notices.tell(Text{"Files can't be used here.", "ここではファイルを使えません。"});
  return !app.can.uses_files;
}

void send_export(Context& app, Requests::What what) {
  if (is_refused(app)) return;
  app.requests.send(std::move(what), [&app](const Reply& reply) {
    if (reply.failure == Failure::none) {
      app.notices.tell({{"Saved as {}", "{} に保存しました"}, excerpt(reply.text, 200)});
    } else if (reply.failure != Failure::cancelled) {
      app.notices.warn({{"Couldn't save the file: {}.", "ファイルを保存できませんでした: {}。"},
                        cause_of(reply)});
    }
  });
}

ExportPicture request_for(const Context& app, const Painting& painting, std::string name) {
  ExportPicture request{.width = static_cast<int>(std::lround(painting.size.w * painting.scale)),
                        .height = static_cast<int>(std::lround(painting.size.h * painting.scale)),
                        .name = std::move(name)};
  const gfx::Rect canvas{0, 0, painting.size.w, painting.size.h};
  gfx::SpriteCache sprites;
  gfx::Painter painter(request.frame, sprites, painting.size, painting.scale);
  ui::Interaction unused;
  ui::View view({.canvas = canvas,
                 .safe_area = canvas,
                 .language = app.language(),
                 .now = app.now,
                 .looks = looks_of(app.settings, ui::Detail::full),
                 .shows_focus = false},
                painter, unused);
  painting.paint(view);
  painter.background(view.theme.ground);
  sprites.hand_over(request.frame);
  return request;
}

}  // namespace

ScreenPtr folder_screen(Context& app, const Text& title,
                        std::function<void(const std::string&)> on_chosen) {
  return std::make_unique<FolderScreen>(app, title, std::move(on_chosen));
}

void refuse_large_file(Context& app, std::size_t most_bytes) {
  app.notices.warn(
      {{"That file is larger than the limit of {} MB.", "ファイルが上限の{} MBを超えています。"},
       most_bytes >> 20});
}

void pick_file(Context& app, const Text& title, std::size_t most_bytes, OnFile on_picked,
               PickFile::From from) {
  if (is_refused(app)) return;
  auto on_reply = [&app, most_bytes, on_picked = std::move(on_picked)](const Reply& reply) {
    if (reply.failure == Failure::too_large) {
      refuse_large_file(app, most_bytes);
    } else if (reply.failure != Failure::none && reply.failure != Failure::cancelled) {
      app.notices.warn(
          {{"Couldn't open the file: {}.", "ファイルを開けませんでした: {}。"}, cause_of(reply)});
    } else if (!reply.entries.empty()) {
      on_picked(reply.entries.front());
    }
  };
  if (app.launch.is_browser) {
    app.requests.send(PickFile{most_bytes, from}, std::move(on_reply));
  } else {
    app.screens.open(
        folder_screen(app, title, [&app, most_bytes, on_reply](const std::string& path) {
          app.requests.send(ReadFile{path, most_bytes}, on_reply);
        }));
  }
}

void export_file(Context& app, std::string name, std::string bytes) {
  send_export(app, ExportFile{std::move(name), std::move(bytes)});
}

std::string link_to(const Context& app, const Address& address) {
  const std::string page = app.launch.is_browser ? app.launch.page_url : app.online.server();
  return (page.empty() ? "" : page + "?") + address.query();
}

void copy_to_clipboard(Context& app, std::string text, const Text& done) {
  app.requests.send(CopyText{std::move(text)}, [&app, done](const Reply& reply) {
    if (reply.failure == Failure::none) return app.notices.tell(done);
    app.notices.warn({{"Couldn't copy: {}.", "コピーできませんでした: {}。"}, cause_of(reply)});
  });
}

void copy_link(Context& app, const Address& address) {
  copy_to_clipboard(app, link_to(app, address),
                    {"Copied. It opens as a link, or when pasted on the home screen.",
                     "コピーしました。リンクとして開くか、ホーム画面に貼り付けると開きます。"});
}

void export_picture(Context& app, std::string name, const Painting& painting) {
  send_export(app, request_for(app, painting, std::move(name)));
}

void copy_picture(Context& app, const Painting& painting) {
  app.requests.send(request_for(app, painting, ""), [&app](const Reply& reply) {
    if (reply.failure == Failure::none) {
      app.notices.tell(Text{"The picture is copied.", "画像をコピーしました。"});
    } else {
      app.notices.warn({{"Couldn't copy the picture: {}.", "画像をコピーできませんでした: {}。"},
                        cause_of(reply)});
    }
  });
}

}  // namespace tsumeru::app
