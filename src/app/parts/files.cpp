#include "app/parts/files.h"

#include <cmath>

#include "app/core/looks.h"
#include "app/parts/folder_screen.h"
#include "base/strings.h"

namespace tsumeru::app {
namespace {

bool is_refused(Context& app) {
  if (!app.can.uses_files)
    app.notices.tell(
        Text{"Files and copying can't be used here.", "ここではファイルやコピーを使えません。"});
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
  if (is_refused(app)) return;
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
  if (is_refused(app)) return;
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
