#include "app/modes/learn/course.h"
#include "app/parts/study/learn_addresses.h"
#include "teach/progress.h"

namespace tsumeru::app::learn {
namespace {

class MistakesCourse : public Course {
 public:
  explicit MistakesCourse(Context& context) : Course(context, {"Mistakes", "復習"}) {
    for (const teach::Card& card : teach::cards_in(app.settings)) {
      if (card.due <= today()) due_.push_back(card);
    }
  }

  Address address() const override { return mistakes_address(); }

  bool prepare() override {
    is_over = index_ == due_.size();
    if (due_.empty()) {
      app.notices.tell(Text{"Nothing is due. Mistakes that a game's review finds come back here.",
                            "復習する手はありません。ふりかえりで見つかったミスがここに出ます。"});
    }
    if (is_over) return true;
    ready =
        Exercise{.task = due_[index_].task,
                 .title = {{"Your mistake {}/{}", "ミスの復習 {}/{}"}, index_ + 1, due_.size()},
                 .words = Text{"You went wrong here once. Find a good place.",
                               "前にミスをした場面です。よい置き場所を探しましょう。"},
                 .praise = Text{"The coach finds no fault with that.", "その手なら大丈夫です!"}};
    return true;
  }

  void on_stumbled() override { teach::note_answer(app.settings, due_[index_], false, today()); }

  void on_solved(const Effort& effort) override {
    teach::note_solved(app.settings, {}, teach::Mark::helped, today());
    if (!effort.has_stumbled) teach::note_answer(app.settings, due_[index_], true, today());
  }

  void move_on() override { ++index_; }

 private:
  std::vector<teach::Card> due_;
  std::size_t index_ = 0;
};

}  // namespace

CoursePtr mistakes_course(Context& app) { return std::make_unique<MistakesCourse>(app); }

}  // namespace tsumeru::app::learn
