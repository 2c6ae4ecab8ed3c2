#include "pack/daily/dealer.h"

#include <algorithm>
#include <cassert>
#include <chrono>

#include "base/hash.h"

namespace tsumeru::pack {

int daily_difficulty(Date date) {
  constexpr std::array<int, 7> by_weekday = {2, 2, 3, 3, 4, 4, 5};
  const std::chrono::sys_days day = std::chrono::year(date.year) / date.month / date.day;
  return by_weekday[std::chrono::weekday(day).iso_encoding() - 1];
}

namespace daily {
namespace {

constexpr int dealer_version = 1;

/// The cells that are part of a full 2x2 block.
Cells thick_part(Cells cells) {
  const std::uint64_t pairs = cells.bits() & cells.bits() >> 1;
  const std::uint64_t corners =
      pairs & pairs >> grid_side & Cells::rectangle(grid_side - 1, grid_side - 1).bits();
  const std::uint64_t tops = corners | corners << 1;
  return Cells(tops | tops << grid_side);
}

/// Whether the cells, which are at the origin, are in one piece, fill three quarters of their
/// bounding rectangle, and have no hole, deep slot or thin arm.
bool looks_like_a_box(Cells box) {
  const int width = box.width();
  const int height = box.height();
  if (width < 3 || height < 3 || box.top_left() != Cell{}) return false;
  const Cells frame = Cells::rectangle(width, height);
  if (box.size() * 4 < frame.size() * 3) return false;

  const Cells notches = frame - box;
  const Cells inside(Cells::rectangle(width - 2, height - 2).bits() << Cells::index_of({1, 1}));
  const Cells body = thick_part(box);
  const Cells bumps = box - body;
  if (body.empty() || body.reached_from(Cells::only(body.first())) != body) return false;
  if (!body.neighbours().contains(bumps) || bumps.neighbours().overlaps(bumps)) return false;
  // A notch may reach inside the rim only where it is at least two cells wide.
  const Cells wide_notches = thick_part(notches).reached_from(notches - inside);
  return bumps.size() <= 3 && wide_notches.contains(notches & inside);
}

/// A rectangle at the origin, nearly square, with a few cells to spare for a box of `area` cells.
Cells random_frame(int area, Random& random) {
  std::vector<Cells> frames;
  for (int height = 3; height <= grid_side; ++height) {
    for (int width = std::max(height - 1, 3); width <= height + 2 && width <= grid_side; ++width) {
      const int spare = width * height - area;
      if (spare >= area / 8 && spare * 4 <= width * height) {
        frames.push_back(Cells::rectangle(width, height));
      }
    }
  }
  return random.pick(frames);
}

/// A stage is graded by its dead ends: the cats that Filler lays down in vain in finding the
/// solution and ruling out all others. With none, every move is forced.
struct Grade {
  int fewest_cats;
  int most_cats;
  int most_small_cats;  ///< Those under four cells fit anywhere, so they multiply solutions.
  int fewest_dead_ends;
  int most_dead_ends;
};

constexpr std::array<Grade, 5> grades = {{
    {4, 5, 3, 0, 4},
    {5, 6, 3, 8, 20},
    {6, 7, 2, 35, 80},
    {7, 8, 2, 120, 280},
    {8, 9, 1, 450, 2500},
}};

constexpr int repairs_per_box = 6;
/// Cutting an outline takes about as long as this many nodes.
constexpr int nodes_per_outline = 10;

/// Each cat of the first cast at most once: there is one for each shape and a second domino.
Litter random_litter(int count, int most_small_cats, Random& random) {
  std::vector<Shape> cast(all_shapes.begin(), all_shapes.begin() + first_shape_count);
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
  for (int index = 0; index < first_shape_count; ++index)
    area += cats[index] * cells_of(all_shapes[index]).size();
  return area;
}

/// One of the cells, which are not empty.
Cell random_cell(Cells cells, Random& random) {
  assert(!cells.empty());
  Cells::Iterator cell = cells.begin();
  for (int skipped = random.below(cells.size()); skipped > 0; --skipped) ++cell;
  return *cell;
}

/// Cuts notches in `box` until `area` cells are left. It still touches every side of its frame.
/// Nothing if no such notch is left to cut.
std::optional<Cells> cut_notches(Cells box, int area, Random& random) {
  const Cells frame = Cells::rectangle(box.width(), box.height());
  for (Cells untried = box; box.size() > area;) {
    if (untried.empty()) return std::nullopt;
    // Widening a notch more often than starting one keeps the outline calm.
    const Cells beside_notches = untried & (frame - box).neighbours();
    const bool widens = !beside_notches.empty() && random.one_in(2);
    const Cells notch = Cells::only(random_cell(widens ? beside_notches : untried, random));
    const Cells cut = box - notch;
    untried -= notch;
    if (cut.width() == box.width() && cut.height() == box.height() && looks_like_a_box(cut)) {
      box = cut;
      untried = box;
    }
  }
  return box;
}

}  // namespace

Dealer::Dealer(int difficulty, std::uint64_t seed)
    : difficulty_(std::clamp(difficulty, 1, static_cast<int>(grades.size()))),
      random_(hash_of(dealer_version, difficulty_, seed)) {
  start_afresh();
}

Dealer::Dealer(Date date)
    : Dealer(daily_difficulty(date), hash_of(date.year, date.month, date.day)) {}

bool Dealer::run(int nodes) {
  const Grade& grade = grades[difficulty_ - 1];
  while (!stage_) {
    const Filler::Ending ending = search_->next(nodes);
    if (ending == Filler::Ending::out_of_nodes) return false;
    if (ending == Filler::Ending::found && solution_.empty()) {
      solution_ = search_->solution();
      continue;
    }
    const bool is_unique = ending == Filler::Ending::exhausted && !solution_.empty();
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

void Dealer::start_afresh() {
  const Grade& grade = grades[difficulty_ - 1];
  std::optional<Cells> box;
  while (!box) {
    cat_count_ = random_.between(grade.fewest_cats, grade.most_cats);
    cats_ = random_litter(cat_count_, grade.most_small_cats, random_);
    frame_ = random_frame(area_of(cats_), random_);
    box = cut_notches(frame_, area_of(cats_), random_);
  }
  repairs_left_ = repairs_per_box;
  start_counting(*box);
}

/// Moves one notch, which changes the solutions but keeps a promising set of cats.
void Dealer::repair() {
  const Cells mended = box_ | Cells::only(random_cell(frame_ - box_, random_));
  const std::optional<Cells> box = cut_notches(mended, box_.size(), random_);
  if (!box || *box == box_ || repairs_left_-- == 0) {
    start_afresh();
  } else {
    start_counting(*box);
  }
}

void Dealer::start_counting(Cells box) {
  assert(area_of(cats_) == box.size() && frame_.contains(box));
  box_ = box;
  solution_.clear();
  search_.emplace(box_, cats_);
}

}  // namespace daily
}  // namespace tsumeru::pack
