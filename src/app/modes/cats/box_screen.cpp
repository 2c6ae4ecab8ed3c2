#include "app/modes/cats/arrangement.h"
#include "app/modes/cats/scenery.h"
#include "app/modes/cats/screens.h"
#include "app/modes/cats/sounds.h"
#include "pack/named_stages.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

/// Shows for the few frames that it takes to generate a stage.
class GeneratingScreen : public Screen {
 public:
  GeneratingScreen(Context& context, AlbumPtr album, Box box, pack::Generator generator)
      : Screen(context),
        album_(std::move(album)),
        box_(std::move(box)),
        nook_(nook_of(chapter_of(app, box_))),
        generator_(std::move(generator)) {}

  std::optional<Music> music() const override { return sounds::music; }

  void view(ui::View& view) override {
    furnish(view, nook_);
    ui::label(view, view.safe_area, view.say({"Finding a box…", "箱をさがしています…"}),
              {ui::body_text, view.theme.muted, gfx::Weight::bold, gfx::Align::centre});
  }

  bool work() override {
    if (generator_.run(nodes_per_turn)) {
      app.screens.replace(play_screen(app, album_, box_, fresh_packing(generator_.stage())));
    }
    return true;
  }

 private:
  AlbumPtr album_;
  Box box_;
  Nook nook_;
  pack::Generator generator_;
};

}  // namespace

ScreenPtr box_screen(Context& app, AlbumPtr album, const Box& box) {
  std::optional<pack::Packing> packing = saved_packing(app, box);
  if (!packing && box.kind == Box::Kind::named) {
    packing = fresh_packing(pack::named_stages()[box.number].stage);
  }
  if (packing) return play_screen(app, std::move(album), box, *std::move(packing));
  return std::make_unique<GeneratingScreen>(app, std::move(album), box, generator_for(app, box));
}

ScreenPtr shared_box_screen(Context& app, AlbumPtr album, const pack::Stage& stage) {
  for (const KeptWork& work : kept_work(app)) {
    if (!work.packing || work.packing->stage() != stage) continue;
    app.settings.erase(work.group, work.name);
    return play_screen(app, std::move(album), Box::shared(), *work.packing);
  }
  return play_screen(app, std::move(album), Box::shared(), fresh_packing(stage));
}

ScreenPtr kept_box_screen(Context& app, AlbumPtr album, const KeptWork& work) {
  Box box = Box::shared();
  for (int index = 0; index < named_box_count() && work.group == store::kept_group; ++index) {
    if (pack::named_stages()[index].stage == work.packing->stage()) box = Box::named(index);
  }
  app.settings.erase(work.group, work.name);
  return play_screen(app, std::move(album), box, *work.packing);
}

}  // namespace tsumeru::app::cats
