#pragma once

#include "pack/generator.h"
#include "pack/plain_solver.h"
#include "support/support.h"

namespace tsumeru::pack {

/// In the tray's order: the square, two dominoes and the long4.
inline Stage first_box() { return test::must(Stage::from_picture("aabc/aabc/dddd")); }

/// Runs any of the searches to its end. Returns how many slices that took.
template <class Search>
int finish(Search& search, int nodes = nodes_per_slice) {
  int slices = 1;
  while (!search.run(nodes)) ++slices;
  return slices;
}

inline Stage generated(Generator generator) {
  finish(generator);
  return generator.stage();
}

inline Placement random_placement(Shape shape, Random& random) {
  return {
      shape, random.below(turn_limit(shape)), {random.below(grid_side), random.below(grid_side)}};
}

/// Up to `count` cats dropped anywhere within `room`, as in the editor.
inline Stage scattered_stage(int count, Cells room, Random& random) {
  std::vector<Placement> cats;
  for (int attempt = 0; cats.empty() || (attempt < 500 && std::ssize(cats) < count); ++attempt) {
    const Placement cat = random_placement(random.pick(all_shapes), random);
    if (!cat.lies_within(room)) continue;
    cats.push_back(cat);
    room -= cat.cells();
  }
  return test::must(Stage::make(cats));
}

/// With a random few of the ideas, as in the editor: they need not matter.
inline Stage with_random_roles(Stage stage, Random& random) {
  for (int attempt = 0; attempt < 12; ++attempt) {
    std::vector<Placement> cats = stage.solution();
    Roles roles = stage.roles();
    const int cat = random.below(stage.cat_count());
    const int other = random.below(stage.cat_count());
    const Cell cell{random.below(stage.width()), random.below(stage.height())};
    switch (random.pick(all_ideas)) {
      case Idea::toy: std::tie(roles.toy, roles.playful) = std::pair(cell, cat); break;
      case Idea::sleeper: std::tie(roles.sleeper, roles.noisy) = std::pair(cat, other); break;
      case Idea::sun: std::tie(roles.sun, roles.sunbather) = std::pair(cell, cat); break;
      case Idea::rivals: roles.rivals = {cat, other}; break;
      case Idea::friends: roles.friends = {cat, other}; break;
      case Idea::spare:
        if (roles.spare != no_cat) break;
        roles.spare = stage.cat_count();
        cats.push_back({random.pick(all_shapes), 0, {}});
        break;
      case Idea::noodle: break;
    }
    if (const Result<Stage> made = Stage::make(cats, roles)) stage = *made;
  }
  return stage;
}

/// It has one solution, and more without any one of its wishes.
inline void expect_sound(const Stage& stage) {
  SCOPED_TRACE(stage.to_picture());
  const Riddle riddle = riddle_of(stage);
  EXPECT_EQ(count_plainly(riddle), 1);
  for (const Wish& wish : riddle.wishes) {
    Riddle without = riddle;
    std::erase(without.wishes, wish);
    EXPECT_GT(count_plainly(without), 1) << id_of(wish.idea);
  }
}

}  // namespace tsumeru::pack
