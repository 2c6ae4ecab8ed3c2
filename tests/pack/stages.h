#pragma once

#include "pack/generator.h"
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
  return {shape, random.below(turn_count), {random.below(grid_side), random.below(grid_side)}};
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

}  // namespace tsumeru::pack
