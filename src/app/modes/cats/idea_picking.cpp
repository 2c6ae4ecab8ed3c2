#include "app/modes/cats/idea_picking.h"

#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

using pack::Idea;

struct IdeaRow {
  Idea idea;
  Mark mark;
  /// How many cats must be in the box first.
  int cats_needed;
  Text meaning;
  std::array<Text, 2> questions;
};

/// The long cat is not here, since it is in the tray with the other shapes.
constexpr std::array<IdeaRow, 6> idea_rows = {{
    {Idea::toy,
     Mark::playful,
     1,
     {"It is in the way, and a cat wants it", "じゃまだけど、そばで寝たいねこも"},
     {{{"Pick an empty cell for the toy.", "おもちゃを置く空きマスを選んでください。"},
       {"Pick the cat who wants to lie beside it.",
        "おもちゃのとなりで寝たいねこを選んでください。"}}}},
    {Idea::sleeper,
     Mark::sleeper,
     2,
     {"A cat who won't move", "寝ていて動かないねこ"},
     {{{"Pick the cat who is asleep.", "寝ているねこを選んでください。"},
       {"Pick a noisy cat, who must keep away from the sleeper.",
        "そのねこから離しておく、さわがしいねこを選んでください。"}}}},
    {Idea::spare,
     Mark::spare,
     1,
     {"A cat who stays out", "箱に入らないねこ"},
     {{{"Pick the extra cat from the tray.", "あまるねこをトレイから選んでください。"}}}},
    {Idea::rivals,
     Mark::rival,
     2,
     {"Two who won't lie side by side", "となりどうしでは寝ない2匹"},
     {{{"Pick the first of the rivals.", "ライバルの1匹目を選んでください。"},
       {"Pick its rival. The two must not touch.", "そのねこから離れた相手を選んでください。"}}}},
    {Idea::sun,
     Mark::sun_lover,
     1,
     {"One cat must lie on it", "そこで寝たいねこがいるマス"},
     {{{"Pick the sunny cell, under the cat who wants it.",
        "ひなたにするマスを、ねこの上から選んでください。"}}}},
    {Idea::friends,
     Mark::friendly,
     2,
     {"Two who must lie side by side", "となりどうしで寝たい2匹"},
     {{{"Pick the first of the friends.", "なかよしの1匹目を選んでください。"},
       {"Pick its friend. The two must touch.", "そのとなりにいる相手を選んでください。"}}}},
}};

const IdeaRow& row_for(Idea idea) {
  return *std::find_if(idea_rows.begin(), idea_rows.end(),
                       [idea](const IdeaRow& row) { return row.idea == idea; });
}

pack::Roles roles_without(pack::Roles roles, Idea idea) {
  if (idea == Idea::toy) roles.toy.reset();
  if (idea == Idea::sleeper) roles.sleeper = pack::no_cat;
  if (idea == Idea::spare) roles.spare = pack::no_cat;
  if (idea == Idea::rivals) roles.rivals = pack::Roles::no_pair;
  if (idea == Idea::sun) roles.sun.reset();
  if (idea == Idea::friends) roles.friends = pack::Roles::no_pair;
  return roles;
}

class IdeaDialog : public Screen {
 public:
  IdeaDialog(Context& context, const Draft& draft, std::function<void(Idea)> on_idea)
      : Screen(context), draft_(draft), on_idea_(std::move(on_idea)) {}

  bool is_overlay() const override { return true; }

  void view(ui::View& view) override {
    const int columns = view.is_upright() ? 1 : 2;
    const int rows = static_cast<int>(idea_rows.size()) / columns;
    gfx::Rect rest = ui::dialog(
        view, {columns * ui::narrow_dialog, ui::title_line + ui::touch_size + rows * 64.0F});
    ui::heading(view, rest.cut_top(ui::title_line, ui::tight_gap),
                view.say({"Add an idea", "しかけを足す"}), gfx::Align::centre, ui::subtitle_text);
    const gfx::Rect close = rest.cut_bottom(ui::touch_size, ui::gap);
    for (int index = 0; index < rows * columns; ++index) {
      view_row(view, idea_rows[index],
               rest.row(index / columns, rows, ui::snug_gap)
                   .column(index % columns, columns, ui::snug_gap));
    }
    ui::button(view, close, {"close", view.say({"Close", "閉じる"}), [this] { on_back(); }});
  }

 private:
  void view_row(ui::View& view, const IdeaRow& row, gfx::Rect rect) {
    const bool is_on = has_idea(draft_, row.idea);
    const bool is_possible = is_on || draft_.placed_count() >= row.cats_needed;
    const std::string name = view.say(name_of(row.idea));
    const std::string note = view.say(
        is_on ? Text{"In this box. Choose it to remove it", "使用中。選ぶと外します"}
        : is_possible ? row.meaning
                      : Text{"Put more cats in the box first", "先にねこを置いてください"});
    const auto choose = [this, idea = row.idea] {
      app.screens.close();
      on_idea_(idea);
    };
    ui::plate(view, rect,
              view.add({.widget = {.id = fmt::format("idea-{}", id_of(row.idea)),
                                   .role = ui::Role::toggle,
                                   .name = view.say({"{}: {}", "{}: {}"}, name, note),
                                   .value = is_on ? "true" : "false",
                                   .rect = rect,
                                   .enabled = is_possible},
                        .on_activate = choose}));
    rect = rect.inset(ui::gap, ui::snug_gap);
    const float opacity = is_possible ? 1 : 0.45F;
    paint_mark(view, row.mark, rect.cut_left(36, ui::gap).centred(36, 36), opacity);
    ui::draw_icon(view.painter, is_on ? ui::Icon::tick : ui::Icon::plus,
                  rect.cut_right(ui::icon_size, ui::tight_gap),
                  (is_on ? view.theme.accent : view.theme.muted).faded(opacity));
    view.painter.text(rect.row(0, 2), name,
                      {ui::body_text, view.theme.text.faded(opacity), gfx::Weight::bold});
    view.painter.text(rect.row(1, 2), note, {ui::caption_text, view.theme.muted});
  }

  const Draft& draft_;
  std::function<void(Idea)> on_idea_;
};

}  // namespace

ScreenPtr idea_dialog(Context& app, const Draft& draft, std::function<void(Idea)> on_idea) {
  return std::make_unique<IdeaDialog>(app, draft, std::move(on_idea));
}

bool has_idea(const Draft& draft, Idea idea) {
  return roles_without(draft.roles(), idea) != draft.roles();
}

void remove_idea(Draft& draft, Idea idea) { draft.set_roles(roles_without(draft.roles(), idea)); }

Advice IdeaPicking::question() const {
  const IdeaRow& row = row_for(idea_);
  return {row.questions[answers_],
          idea_ == Idea::sleeper && answers_ == 1 ? Mark::noisy : row.mark};
}

bool IdeaPicking::can_skip() const { return has_idea(draft_, idea_); }

pack::Cells IdeaPicking::picked_cells() const {
  return first_cat_ == pack::no_cat ? pack::Cells{} : draft_.cells_of(first_cat_);
}

Status IdeaPicking::answer(std::optional<int> cat, std::optional<pack::Cell> cell) {
  const bool wants_empty_cell = idea_ == Idea::toy && answers_ == 0;
  const bool is_answer = idea_ == Idea::spare ? !cell
                         : wants_empty_cell   ? cell && !cat
                                              : cell && cat && cat != first_cat_;
  if (!is_answer) return Error{question().words};

  pack::Roles roles = draft_.roles();
  const bool is_first = answers_ == 0;
  switch (idea_) {
    case Idea::toy:
      if (is_first) roles.toy = cell;
      if (!is_first) roles.playful = *cat;
      break;
    case Idea::sleeper: (is_first ? roles.sleeper : roles.noisy) = *cat; break;
    case Idea::spare: roles.spare = *cat; break;
    case Idea::rivals: roles.rivals = {first_cat_, *cat}; break;
    case Idea::sun:
      roles.sun = cell;
      roles.sunbather = *cat;
      break;
    default: roles.friends = {first_cat_, *cat};
  }
  draft_.set_roles(roles);
  first_cat_ = cat.value_or(pack::no_cat);
  ++answers_;
  return Done{};
}

}  // namespace tsumeru::app::cats
