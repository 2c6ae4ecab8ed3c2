#include "app/practice/review_screen.h"

#include "app/practice/practice_screen.h"
#include "app/practice/slides_screen.h"
#include "play/game_review.h"

namespace tsumeru::app::practice {
namespace {

constexpr Text review_title{"Review", "ふりかえり"};

Message cost_of(const play::Mistake& mistake) {
  const int cost = mistake.verdict.cost;
  if (cost == bot::greatest_cost)
    return Text{"This put the whole game at risk.", "ゲームオーバーにつながりかねない一手です。"};
  return {{"This cost about {}.{} lines of attack.", "火力にして約{}.{}ライン分の損です。"},
          cost / bot::line_value,
          cost % bot::line_value * 10 / bot::line_value};
}

class ReviewScreen : public SlidesScreen {
 public:
  ReviewScreen(Context& context, play::Track track)
      : SlidesScreen(context, review_title, 2), track_(std::move(track)), review_(track_) {}

  bool work() override {
    constexpr int nodes_a_slice = 500;
    if (review_.is_done()) return false;
    if (review_.run(nodes_a_slice))
      app.notices.announce(Text{"The review is ready.", "ふりかえりの準備ができました。"});
    return true;
  }

  void view(ui::View& view) override {
    if (slide_count() > 0) {
      SlidesScreen::view(view);
    } else {
      view_progress(view);
    }
  }

 private:
  const play::Mistake& mistake() const { return review_.mistakes()[slide()]; }

  void view_progress(ui::View& view) {
    gfx::Rect inside = ui::dialog(view, {320, 176});
    ui::heading(view, inside.cut_top(40), view.say(review_title));
    const int judged = review_.pieces_judged();
    const int pieces = std::max({1, judged, track_.claimed.pieces});
    const bool is_done = review_.is_done();
    ui::label(view, inside.cut_top(56),
              is_done ? view.say({"The coach found no costly placement. Well played!",
                                  "大きなミスは見つかりませんでした。お見事!"})
                      : view.say({"The coach has looked at {} of {} pieces…",
                                  "コーチが確認中… {} / {} ピース"},
                                 judged, pieces),
              {14, view.theme.muted, gfx::Weight::regular, gfx::Align::centre, true});
    gfx::Rect bar = inside.cut_top(6);
    view.painter.fill(bar, view.theme.border);
    view.painter.fill(bar.cut_left(bar.w * judged / pieces), view.theme.highlight);
    ui::button(
        view, inside.cut_bottom(ui::row_height),
        {"cancel", view.say(is_done ? Text{"Close", "閉じる"} : Text{"Cancel", "キャンセル"}),
         [this] { on_back(); }});
  }

  int slide_count() const override {
    return review_.is_done() ? static_cast<int>(review_.mistakes().size()) : 0;
  }
  Message slide_title() const override {
    return {{"{} of {}", "{} / {} 件"}, slide() + 1, slide_count()};
  }

  void view_well(ui::View& view, const Well& well, int which) const override {
    const bool is_coach = which == 1;
    const gfx::Colour colour = is_coach ? view.theme.gold : view.theme.warning;
    paint_placement(view, well, mistake().before.board(),
                    is_coach ? mistake().verdict.best.placement.piece : mistake().played, colour);
    ui::label(view, {well.rect.x, well.rect.y - 28, well.rect.w, 24},
              view.say(is_coach ? Text{"The coach's move", "コーチの手"}
                                : Text{"Your move", "あなたの手"}),
              {15, colour, gfx::Weight::bold, gfx::Align::centre});
  }

  void view_words(ui::View& view, gfx::Rect& column) const override {
    const blocks::Situation before = mistake().before.situation();
    ui::label(view, column.cut_top(26), view.say({"Piece {}", "{}手目"}, before.stats.pieces + 1),
              {18, view.theme.text, gfx::Weight::heavy});
    ui::paragraph(view, column,
                  view.say({"{}\n{}", "{}\n{}"}, cost_of(mistake()),
                           describe_pieces(before.held, play::known_pieces(before))));
  }

  void practise() override {
    app.screens.open(std::make_unique<PracticeScreen>(app, mistake().before));
  }

  const play::Track track_;
  play::GameReview review_;
};

}  // namespace

ScreenPtr review_screen(Context& app, play::Track track) {
  return std::make_unique<ReviewScreen>(app, std::move(track));
}

}  // namespace tsumeru::app::practice
