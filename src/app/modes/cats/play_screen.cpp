#include "app/modes/cats/arrangement.h"
#include "app/modes/cats/cleared_card.h"
#include "app/modes/cats/met_cats.h"
#include "app/modes/cats/screens.h"
#include "app/modes/cats/sounds.h"
#include "app/modes/cats/table_screen.h"
#include "pack/hint.h"
#include "pack/named_stages.h"
#include "pack/stage_code.h"
#include "play/modes.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

/// A player's own box takes that of the chapter which brings its last idea.
Nook nook_for(const Context& app, const std::optional<Box>& box, const pack::Stage& stage) {
  if (box && box->kind != Box::Kind::shared) return nook_of(chapter_of(app, *box));
  const std::vector<pack::Idea> ideas = stage.ideas();
  if (ideas.empty()) return Nook::carton;
  return nook_of(static_cast<int>(Nook::drawer) + static_cast<int>(ideas.back()));
}

class PlayScreen : public TableScreen {
 public:
  PlayScreen(Context& context, AlbumPtr photos, std::optional<Box> box, pack::Packing packing)
      : TableScreen(context, std::move(photos), attempt_, nook_for(context, box, packing.stage())),
        box_(std::move(box)),
        attempt_(std::move(packing)) {
    if (box_) newcomers_ = meet_cats(app, attempt_.packing.stage());
    for (const Advice& lesson : lessons_of(attempt_)) app.notices.announce(lesson.words);
    save();
  }

  Address address() const override {
    if (!box_) return {};
    if (box_->kind == Box::Kind::shared)
      return {{"stage", pack::to_code(attempt_.packing.stage())}};
    return address_of(*box_);
  }

  void view(ui::View& view) override {
    const Areas areas = begin_view(view, view.say_message(title()));
    add_cats_left(view, attempt_);
    if (card_) {
      card_->view(
          view, {areas.tray.x, areas.status.y, areas.tray.w, areas.tools.bottom() - areas.status.y},
          [this] { leave(); },
          [this](const Box& next) { app.screens.replace(box_screen(app, album, next)); });
    } else {
      view_status(view, areas.status, advice());
      view_tray_and_tools(
          view, areas,
          {{"hint", view.say({"Hint", "ヒント"}), [this] { ask_for_hint(); }, ui::Icon::bulb}});
      view_legend(view, areas.legend, true);
    }
    table_view.box(view, areas.box);
    table_view.overlay(view);
  }

  bool on_key(const ui::KeyInput& key) override { return !card_ && TableScreen::on_key(key); }

  bool on_intent(const Intent& intent) override {
    if (card_) return intent.presses(Action::half) && TableScreen::on_intent(intent);
    if (intent.presses(Action::hint) && !intent.nav) ask_for_hint();
    return TableScreen::on_intent(intent);
  }

  bool on_wheel(const ui::WheelInput& wheel) override {
    return !card_ && TableScreen::on_wheel(wheel);
  }

  bool work() override {
    if (!search_) return false;
    if (search_->run(nodes_per_turn)) {
      give(search_->hint());
      search_.reset();
    }
    return true;
  }

 private:
  /// A daily box's own title is too long for a phone.
  Message title() const {
    if (!box_) return Text{"Your box", "つくった箱"};
    if (box_->kind != Box::Kind::daily) return box_->title;
    return box_->day == today(app) ? todays_box : day_name(box_->day);
  }

  void save() {
    if (box_) save_packing(app, *box_, attempt_.packing, saved_);
  }

  std::vector<Advice> advice() const {
    if (search_) return {{Text{"Thinking…", "考えています…"}}};
    if (const std::optional<int> cat = table.held()) return advice_for(*cat);
    if (const std::optional<pack::Wish> wish = unmet_wish(attempt_))
      return {advice_on(attempt_, *wish)};
    if (std::vector<Advice> lessons = lessons_of(attempt_); !lessons.empty()) return lessons;
    if (attempt_.packing.placed().empty()) return {{opening_words()}};
    if (attempt_.cats_left() == 1) return {{Text{"One cat to go.", "あと1匹。"}}};
    return {{{{"{} cats to go.", "あと{}匹。"}, attempt_.cats_left()}}};
  }

  std::vector<Advice> advice_for(int cat) const {
    std::vector<Advice> lines = advice_on(attempt_, cat);
    if (attempt_.bends(cat))
      lines.insert(lines.begin(), {how_to_lead(attempt_.cat(cat), table.trail().cells().size())});
    if (!lines.empty()) return lines;
    const bool turns_by_tap = table.selected() && !app.input.steers_by_focus();
    return {{{turns_by_tap ? Text{"Where shall {} sleep?\nPick the cat again to turn it.",
                                  "{}をどこに寝かせる?\nもう一度選ぶと回ります。"}
                           : Text{"Where shall {} sleep?", "{}をどこに寝かせる?"},
              attempt_.cat(cat).name}}};
  }

  /// For a box of plain packing.
  Message opening_words() const {
    const bool opens_chapter = box_ && box_->kind == Box::Kind::named && box_->number > 0 &&
                               box_->number % pack::boxes_per_chapter == 0;
    if (opens_chapter) return pack::chapters()[pack::chapter_of(box_->number)].lesson;
    if (app.input.steers_by_focus()) {
      return Text{"Fill the box with cats.\nPick one, and then a place.",
                  "箱をねこでいっぱいにしよう。\nねこと場所を順に選びます。"};
    }
    return Text{"Fill the box with cats.\nDrag one in, or pick it and then a place.",
                "箱をねこでいっぱいにしよう。\nドラッグするか、ねこと場所を順に選びます。"};
  }

  void ask_for_hint() {
    say({});
    if (!search_) search_.emplace(attempt_.packing);
  }

  void give(const pack::Hint& hint) {
    attempt_.packing.note_hint();
    if (box_) count_effort(app, *box_, Effort::hints);
    app.speaker.play(sounds::twinkle);
    table_view.life.rouse(app.now);
    table_view.point_out(hint.reason.cells, hint.take_out, app.now);
    say({.words = pack::explain(hint, attempt_.names()), .is_warning = !hint.move});
    if (hint.move) {
      const pack::Placement& place = hint.move->placement;
      table.suggest(hint.move->cat, place);
      const pack::Cells marked = place.cells() & hint.reason.cells;
      interaction().set_focus(cell_id((marked.empty() ? place.cells() : marked).first()));
      app.notices.announce(describe(attempt_.cat(hint.move->cat), place.cells()));
    } else {
      table.let_go();
      interaction().set_focus(cell_id(attempt_.cells_of(hint.take_out.front()).first()));
    }
    save();
  }

  /// A new cat is introduced as it first lies down, unless there is trouble to tell of.
  void on_placed(int cat) override {
    if (box_) count_effort(app, *box_, Effort::moves);
    const Cat& placed = attempt_.cat(cat);
    if (unmet_wish(attempt_) || std::erase(newcomers_, &placed) == 0) return;
    say({.words = introduction_of(placed), .about = &placed});
    if (attempt_.packing.is_won()) last_met_ = &placed;
  }

  void on_rearranged() override {
    if (card_) return;
    // A hint is only ever for the box as it is now.
    if (search_) search_.emplace(attempt_.packing);
    save();
    if (!attempt_.packing.is_won()) return;
    search_.reset();
    if (box_) record_clear(app, *box_, attempt_.packing);
    card_.emplace(app, box_, attempt_, table_view.nook, last_met_);
    celebrate();
    app.notices.announce(
        {{"{} The box is full.", "{} 箱がいっぱいになりました。"}, card_->title()});
  }

  /// For the list that the box was chosen from. A link or the booth opens one with no list under
  /// it.
  void leave() override {
    const std::span<const ScreenPtr> open = app.screens.all();
    const Address below = open[open.size() - 2]->address();
    const bool has_list = below["mode"] == play::modes::cats.name && !below["screen"].empty();
    if (has_list || !box_) return app.screens.close();
    app.screens.replace(shelf_screen(app, album));
  }

  std::optional<Box> box_;
  Attempt attempt_;
  std::string saved_ = attempt_.packing.to_text();
  std::optional<pack::HintSearch> search_;
  /// Those who are still to be introduced.
  std::vector<const Cat*> newcomers_;
  /// The cat who filled the box, if it is new.
  const Cat* last_met_ = nullptr;
  /// Once the box is cleared.
  std::optional<ClearedCard> card_;
};

}  // namespace

ScreenPtr play_screen(Context& app, AlbumPtr album, std::optional<Box> box, pack::Packing packing) {
  return std::make_unique<PlayScreen>(app, std::move(album), std::move(box), std::move(packing));
}

}  // namespace tsumeru::app::cats
