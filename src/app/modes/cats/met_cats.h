#pragma once

#include <set>
#include <vector>

#include "app/modes/cats/art/cast.h"
#include "app/modes/cats/boxes.h"

namespace tsumeru::app::cats {

/// Those of every box that the player has opened, and of the named boxes that they have cleared.
std::set<const Cat*> met_cats(Context& app);

/// Notes that the stage's cats have been met, and returns those who hadn't been.
std::vector<const Cat*> meet_cats(Context& app, const pack::Stage& stage);

/// Deals again the daily boxes that were cleared in release 1.0, to learn who was in them.
class DailyRecall {
 public:
  explicit DailyRecall(const Context& app);

  /// Notes the meetings, and adds the cats to `met`. False if there was nothing left to do.
  bool run(Context& app, int nodes, std::set<const Cat*>& met);

 private:
  std::vector<Day> days_;
  std::optional<pack::Generator> generator_;
};

}  // namespace tsumeru::app::cats
