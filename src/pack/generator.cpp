#include "pack/generator.h"

#include <algorithm>
#include <utility>

#include "base/hash.h"
#include "pack/outline.h"

namespace tsumeru::pack {
namespace {

struct Grade {
  int fewest_cats;
  int most_cats;
  int most_small_cats;
};

constexpr std::array<Grade, hardest> grades = {
    {{4, 5, 2}, {6, 6, 2}, {6, 6, 2}, {6, 7, 2}, {7, 7, 2}}};

/// A wish seldom rules out more.
constexpr int solutions_per_wish = 8;
constexpr int castings_per_wish = 12;
/// Ways. A box with no spot as tight as this seldom gives a person a first deduction.
constexpr int widest_foothold = 6;
constexpr int outline_tries = 20;
/// Drawing cats, cutting an outline and listing the ways take about as long as this many nodes.
constexpr int nodes_per_box = 30;

int area_of(Shape shape) { return cells_of(shape).size(); }

int count_wishes(const std::vector<Idea>& ideas) {
  return static_cast<int>(std::count_if(ideas.begin(), ideas.end(), narrows));
}

}  // namespace

Recipe recipe_for(int difficulty, const std::vector<Idea>& ideas) {
  const int level = std::clamp(difficulty, easiest, hardest) - easiest;
  const Grade& grade = grades[level];
  Recipe recipe{grade.fewest_cats, grade.most_cats, grade.most_small_cats, least_effort[level],
                least_effort[level + 1] - 1};
  for (const Idea idea : ideas) {
    const bool is_new = std::count(recipe.ideas.begin(), recipe.ideas.end(), idea) == 0;
    if (is_new && recipe.ideas.size() < most_generated_ideas) recipe.ideas.push_back(idea);
  }
  std::sort(recipe.ideas.begin(), recipe.ideas.end());
  if (level == 0) recipe.technique = Technique::stranding;
  // The noodle is as much work as two cats.
  if (level > 0 && std::count(recipe.ideas.begin(), recipe.ideas.end(), Idea::noodle) > 0) {
    --recipe.fewest_cats;
    --recipe.most_cats;
  }
  for (const Shape shape : all_shapes) {
    if (shape != Shape::noodle) recipe.cast.insert(recipe.cast.end(), cast_count(shape), shape);
  }
  return recipe;
}

Generator::Generator(int difficulty, std::uint64_t seed, const std::vector<Idea>& ideas)
    : Generator(recipe_for(difficulty, ideas),
                hash_of(std::clamp(difficulty, easiest, hardest), seed)) {}

Generator::Generator(Recipe recipe, std::uint64_t seed)
    : recipe_(std::move(recipe)), random_(hash_of(generator_version, seed)) {}

bool Generator::run(int nodes) {
  if (dealer_) return dealer_->run(nodes);
  while (!stage_ || rater_) {
    if (nodes <= 0) return false;
    if (rater_) {
      check_rating(nodes);
    } else if (search_) {
      find_solutions(nodes);
    } else {
      start_box();
      nodes -= nodes_per_box;
    }
  }
  return true;
}

bool Generator::wants(Idea idea) const {
  return std::find(recipe_.ideas.begin(), recipe_.ideas.end(), idea) != recipe_.ideas.end();
}

std::vector<Shape> Generator::draw_cats() {
  const std::size_t count = random_.between(recipe_.fewest_cats, recipe_.most_cats) +
                            (wants(Idea::sleeper) ? 1 : 0) + (wants(Idea::spare) ? 1 : 0);
  std::vector<Shape> cats = recipe_.guests;
  if (wants(Idea::noodle)) cats.push_back(Shape::noodle);
  int small_cats = 0;
  random_.shuffle(recipe_.cast);
  for (const Shape shape : recipe_.cast) {
    if (cats.size() < count && (area_of(shape) >= 4 || small_cats++ < recipe_.most_small_cats))
      cats.push_back(shape);
  }
  return cats;
}

/// Leaves no search if the cats don't suit the ideas or no outline is found for them.
void Generator::start_box() {
  box_ = {draw_cats(), {}, {}};
  int area = wants(Idea::toy) ? 1 : 0;
  for (const Shape shape : box_.cats) area += area_of(shape);
  if (wants(Idea::spare)) {
    // Counting cells must not be enough to tell who stays out.
    const Shape spare = random_.pick(box_.cats);
    const auto could_stay_out = [spare](Shape other) {
      return other != spare && other != Shape::noodle && area_of(other) == area_of(spare);
    };
    if (std::none_of(box_.cats.begin(), box_.cats.end(), could_stay_out)) return;
    area -= area_of(spare);
  }

  std::optional<Cells> room;
  if (!recipe_.outline.empty()) {
    if (recipe_.outline.size() != area) return;
    room = recipe_.outline;
  }
  for (int tries = 0; tries < outline_tries && !room; ++tries) room = random_outline(area, random_);
  if (!room) return;
  if (wants(Idea::toy)) {
    // Away from the walls, it is in the way, and several cats can reach it.
    const Cells inside = (*room - (whole_grid - *room).neighbours()) &
                         Cells::rectangle(grid_side - 2, grid_side - 2).moved({1, 1});
    if (inside.empty()) return;
    box_.toy = any_cell(inside, random_);
    *room -= Cells::only(*box_.toy);
  }
  const Riddle riddle{.room = *room, .cats = box_.cats, .has_spare = wants(Idea::spare)};
  const Prospects prospects(riddle);
  if (prospects.trouble()) return;
  // The noodle fits everywhere in many ways, so the measure means nothing with it.
  if (wants(Idea::noodle) || prospects.narrowest().ways <= widest_foothold) search_.emplace(riddle);
}

void Generator::find_solutions(int& nodes) {
  const std::size_t wishes = count_wishes(recipe_.ideas);
  const Search::Ending ending = search_->next(nodes);
  if (ending == Search::Ending::found) {
    box_.solutions.push_back(search_->solution());
    if (box_.solutions.size() > 1 + wishes * solutions_per_wish) search_.reset();
  } else if (ending == Search::Ending::exhausted) {
    search_.reset();
    if (box_.solutions.size() > wishes) give_roles(nodes);
  }
}

void Generator::give_roles(int& nodes) {
  for (int tries = count_wishes(recipe_.ideas) * castings_per_wish; tries >= 0 && !stage_;
       --tries) {
    stage_ = cast_roles(box_, recipe_.ideas, random_);
    --nodes;
  }
  if (stage_) rater_.emplace(*stage_, recipe_.technique);
}

void Generator::check_rating(int& nodes) {
  if (!rater_->advance(nodes)) return;
  const std::optional<Rating> rating = rater_->rating();
  if (!rating || rating->effort < recipe_.least_effort || rating->effort > recipe_.most_effort)
    stage_.reset();
  rater_.reset();
}

}  // namespace tsumeru::pack
