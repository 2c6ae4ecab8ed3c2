#include "app/modes/cats/met_cats.h"

#include "app/modes/cats/daily.h"
#include "pack/named_stages.h"

namespace tsumeru::app::cats {
namespace {

store::Setting meeting_with(const Cat& cat) { return {"cats-met", cat.id}; }

}  // namespace

std::set<const Cat*> met_cats(Context& app) {
  std::set<const Cat*> met;
  for (const Cat& cat : all_cats()) {
    if (app.settings.is_on(meeting_with(cat))) met.insert(&cat);
  }
  // Release 1.0 noted no meetings, only clears.
  const Progress progress(app);
  for (int index = 0; index < named_box_count(); ++index) {
    if (progress.of(Box::named(index)).count == 0) continue;
    const pack::Stage& stage = pack::named_stages()[index].stage;
    for (int cat = 0; cat < stage.cat_count(); ++cat) met.insert(&cat_for(stage, cat));
  }
  return met;
}

std::vector<const Cat*> meet_cats(Context& app, const pack::Stage& stage) {
  std::set<const Cat*> met = met_cats(app);
  std::vector<const Cat*> strangers;
  for (int index = 0; index < stage.cat_count(); ++index) {
    const Cat& cat = cat_for(stage, index);
    if (met.insert(&cat).second) strangers.push_back(&cat);
    app.settings.set(meeting_with(cat), 1);
  }
  return strangers;
}

DailyRecall::DailyRecall(const Context& app) : days_(DailyLog(app).days_with_no_counts()) {}

bool DailyRecall::run(Context& app, int nodes, std::set<const Cat*>& met) {
  if (days_.empty()) return false;
  if (!generator_) generator_ = generator_for(app, Box::daily(days_.back()));
  if (generator_->run(nodes)) {
    for (const Cat* cat : meet_cats(app, generator_->stage())) met.insert(cat);
    generator_.reset();
    days_.pop_back();
  }
  return true;
}

}  // namespace tsumeru::app::cats
