// Usage: make-boxes [CHAPTER...]
// Makes the boxes of the chapters after the first, and prints their pictures for
// src/pack/named_stages.cpp. A box that has been released keeps its picture, so this is for new
// ones.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "base/hash.h"
#include "base/strings.h"
#include "pack/generator.h"
#include "pack/named_stages.h"

namespace tsumeru::pack {
namespace {

struct Plan {
  /// The efforts of the second box and of the last. The first only teaches.
  int first_effort;
  int last_effort;
  /// Cats to put in, likewise.
  int first_cats;
  int last_cats;
  /// For each box, the ideas that it has and the cats who come for sure. A shape that is named
  /// twice brings its second cat.
  std::string_view boxes;
  /// Of the fifth box and the last.
  std::array<std::string_view, 2> outlines;
};

// clang-format off
constexpr std::array<Plan, chapter_count - 1> plans = {{
    {14, 70, 4, 6, "pee5,jay4,loaf6,zag4 pee5,jay4,vee5,tee5,vee5 loaf6,tee5 pee5,vee5",
     {"..##./..#../#####/#####/#####/.###.", ".#####./.#...#./#######/#######/.#####."}},
    {16, 85, 4, 6, "toy,toy,toy cue5,toy,toy,toy kitten,toy,toy ell5,toy,toy",
     {"..##../.####./.####./######/######/..##..", "##...##/###.###/#######/###.###/##...##"}},
    {18, 95, 4, 6, "sleeper,sleeper,sleeper why5,sleeper,sleeper,sleeper square square,sleeper,sleeper corner3 corner3,sleeper,sleeper",
     {"###.../###.../###.../####../######/.#####", ".##.##./#######/#######/#.###.#/..###../..###.."}},
    {20, 110, 4, 7, "spare,spare,spare zed5,spare,spare,spare,spare long3 long3,spare,spare,spare",
     {"..##../######/######/######/#....#", "...#.../..###../#######/#######/..###../..###../.#####."}},
    {23, 125, 5, 7, "rivals,rivals,rivals,rivals tee4 tee4,rivals,rivals,rivals ell4 ell4,rivals,rivals,rivals",
     {"####../######/####.#/######/####..", "..###../...#.../######./#######/#######/....###/.....#."}},
    {26, 140, 5, 8, "sun,sun,sun,sun zig4 zig4,sun,sun,sun,sun,sun,sun",
     {"..##.../.#####./#######/#######/.#.#.#.", "...#.../.#####./.#####./#######/.#####./.#####./...#..."}},
    {29, 155, 4, 6, "noodle,noodle,noodle,noodle,noodle,noodle,noodle,noodle,noodle,noodle",
     {".##..../###..../.##...#/.######/.######/..####.", ".....###/####..#./#####.##/########/.######."}},
    {33, 175, 5, 8, "friends,friends,friends,friends long4 long4,friends,friends,friends,friends,friends,friends",
     {"..####/.####./####../####../.####./..####", "##....../####...#/########/########/########/#......#"}},
    {40, 200, 5, 7, "toy sun,sleeper friends,toy rivals,spare sun jay4 jay4,sun friends,toy noodle,sleeper spare,rivals friends,sun noodle,sleeper sun",
     {"#.#.#/#####/#####/#####/.###./..#../.###.", "#..#..#/#.###.#/#######/#######/.#####./.#####./..###.."}},
    {50, 250, 6, 7, "toy friends,spare rivals,sleeper noodle,toy sun zag4 zag4,spare friends,toy sleeper sun,noodle friends,toy spare rivals,sun noodle friends,toy sun friends",
     {".##.##./#######/#######/.#####./..###../...#...", "#......#/##....##/########/########/########/.######."}},
}};
// clang-format on

constexpr int teaching_effort = 12;
constexpr int most_slices = 40'000;

/// The plan's way from the second box (0) to the last (1).
double progress_at(double box) { return (box - 1) / (boxes_per_chapter - 2); }

int effort_at(const Plan& plan, double box) {
  const double growth = static_cast<double>(plan.last_effort) / plan.first_effort;
  return static_cast<int>(std::lround(plan.first_effort * std::pow(growth, progress_at(box))));
}

/// `met` has each cat whom the player knows, and gains the newcomers.
Recipe planned_recipe(const Plan& plan, int box, std::vector<Shape>& met) {
  const int cats = static_cast<int>(
      std::lround(plan.first_cats + (plan.last_cats - plan.first_cats) * progress_at(box)));
  Recipe recipe{cats, cats, 2, effort_at(plan, box - 0.5), effort_at(plan, box + 0.5) - 1};
  if (box == 0) recipe = {4, 4, 1, 0, teaching_effort, Technique::gap};
  if (box == boxes_per_chapter / 2 - 1 || box == boxes_per_chapter - 1) {
    recipe.outline = Cells::from_picture(plan.outlines[box * 2 / boxes_per_chapter]);
    recipe.fewest_cats = cats - 1;
    recipe.most_cats = cats + 1;
  }

  recipe.cast = met;
  const std::string_view words = split(plan.boxes, ',')[box];
  for (const std::string_view word : split(words, ' ')) {
    if (const std::optional<Idea> idea = idea_with_id(word)) {
      recipe.ideas.push_back(*idea);
      continue;
    }
    const Shape guest = *shape_with_id(word);
    recipe.guests.push_back(guest);
    const auto known = std::find(recipe.cast.begin(), recipe.cast.end(), guest);
    if (known == recipe.cast.end()) {
      met.push_back(guest);
    } else {
      recipe.cast.erase(known);
    }
  }
  return recipe;
}

void print_box(const Recipe& recipe, std::string_view chapter, int box) {
  Generator generator(recipe, Hash().add(chapter).add(box).value());
  for (int slices = 0; slices < most_slices; ++slices) {
    if (!generator.run(nodes_per_slice)) continue;
    const Rating rating = *rate(generator.stage());
    fmt::print("{}-{}\t{}\t{}\t{}\n", chapter, box + 1, rating.effort, id_of(rating.technique),
               generator.stage().to_picture());
    std::fflush(stdout);
    return;
  }
  fmt::print("{}-{}\tnone found: loosen its plan\n", chapter, box + 1);
}

}  // namespace
}  // namespace tsumeru::pack

int main(int argc, char** argv) {
  using namespace tsumeru::pack;
  const std::vector<std::string_view> chosen(argv + 1, argv + argc);
  std::vector<Shape> met(all_shapes.begin(), all_shapes.begin() + first_shape_count);
  met.push_back(Shape::domino);
  for (int chapter = 1; chapter < chapter_count; ++chapter) {
    const std::string_view id = chapters()[chapter].id;
    for (int box = 0; box < boxes_per_chapter; ++box) {
      const Recipe recipe = planned_recipe(plans[chapter - 1], box, met);
      if (chosen.empty() || std::count(chosen.begin(), chosen.end(), id) > 0)
        print_box(recipe, id, box);
    }
  }
}
