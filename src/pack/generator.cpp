#include "pack/generator.h"

#include <algorithm>

#include "base/hash.h"
#include "pack/outline.h"

namespace tsumeru::pack {
namespace {

/// A stage is graded by its dead ends: the cats that Deduction lays down in vain in finding the
/// solution and ruling out all others. With none, every move is forced.
struct Grade {
  int fewest_cats;
  int most_cats;
  int most_small_cats;  ///< Those under four cells fit anywhere, so they multiply solutions.
  int fewest_dead_ends;
  int most_dead_ends;
};

constexpr std::array<Grade, hardest> grades = {{
    {4, 5, 3, 0, 4},
    {5, 6, 3, 8, 20},
    {6, 7, 2, 35, 80},
    {7, 8, 2, 120, 280},
    {8, 9, 1, 450, 2500},
}};

constexpr int repairs_per_box = 6;
/// Cutting an outline takes about as long as this many nodes.
constexpr int nodes_per_outline = 10;

/// Each cat of the cast at most once: there is one for each shape and a second domino.
Litter random_litter(int count, int most_small_cats, Random& random) {
  std::vector<Shape> cast(all_shapes.begin(), all_shapes.end());
  cast.push_back(Shape::domino);
  random.shuffle(cast);
  Litter cats{};
  for (const Shape shape : cast) {
    const bool is_small = cells_of(shape).size() < 4;
    if (count == 0 || (is_small && --most_small_cats < 0)) continue;
    ++cats[index_of(shape)];
    --count;
  }
  return cats;
}

int area_of(const Litter& cats) {
  int area = 0;
  for (const Shape shape : all_shapes) area += cats[index_of(shape)] * cells_of(shape).size();
  return area;
}

/// 0 for Monday, by Zeller's congruence.
int weekday_of(Date date) {
  const int year = date.month < 3 ? date.year - 1 : date.year;
  const int month = date.month < 3 ? date.month + 12 : date.month;
  const int days = date.day + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400;
  return ((days + 5) % 7 + 7) % 7;
}

}  // namespace

int daily_difficulty(Date date) {
  constexpr std::array<int, 7> by_weekday = {2, 2, 3, 3, 4, 4, 5};
  return by_weekday[weekday_of(date)];
}

Generator::Generator(int difficulty, std::uint64_t seed)
    : difficulty_(std::clamp(difficulty, easiest, hardest)),
      random_(hash_of(generator_version, difficulty_, seed)) {
  start_afresh();
}

Generator Generator::daily(Date date) {
  return {daily_difficulty(date), hash_of(date.year, date.month, date.day)};
}

bool Generator::run(int nodes) {
  const Grade& grade = grades[difficulty_ - easiest];
  while (!stage_) {
    const Deduction::Outcome outcome = search_->next(nodes);
    if (outcome == Deduction::Outcome::out_of_nodes) return false;
    if (outcome == Deduction::Outcome::found && solution_.empty()) {
      solution_ = search_->solution();
      continue;
    }
    const bool is_unique = outcome == Deduction::Outcome::exhausted && !solution_.empty();
    const std::int64_t dead_ends = search_->moves() - cat_count_;
    if (is_unique && dead_ends >= grade.fewest_dead_ends && dead_ends <= grade.most_dead_ends) {
      stage_ = *Stage::make(solution_);
    } else {
      repair();
      nodes -= nodes_per_outline;
    }
  }
  return true;
}

void Generator::start_afresh() {
  const Grade& grade = grades[difficulty_ - easiest];
  std::optional<Cells> box;
  while (!box) {
    cat_count_ = random_.between(grade.fewest_cats, grade.most_cats);
    cats_ = random_litter(cat_count_, grade.most_small_cats, random_);
    frame_ = random_frame(area_of(cats_), random_);
    box = cut_notches(frame_, area_of(cats_), random_);
  }
  box_ = *box;
  repairs_left_ = repairs_per_box;
  start_counting();
}

/// Moves one notch, which changes the solutions but keeps a promising set of cats.
void Generator::repair() {
  const Cells mended = box_ | Cells::only(random_cell(frame_ - box_, random_));
  const std::optional<Cells> box = cut_notches(mended, box_.size(), random_);
  if (!box || *box == box_ || repairs_left_-- == 0) {
    start_afresh();
    return;
  }
  box_ = *box;
  start_counting();
}

void Generator::start_counting() {
  solution_.clear();
  search_.emplace(box_, cats_);
}

}  // namespace tsumeru::pack
