#include "pack/stage.h"

#include <algorithm>

namespace tsumeru::pack {
namespace {

/// No two cats of a stage have the same rank, since they do not overlap.
int tray_rank(const Placement& cat) {
  return index_of(cat.shape) * grid_side * grid_side + Cells::index_of(cat.cells().first());
}

}  // namespace

Result<Stage> Stage::make(std::vector<Placement> cats) {
  if (cats.empty()) return fail({"the stage has no cats", "ステージにねこがいません"});
  if (cats.size() > most_cats) {
    return fail({"a stage holds at most {} cats", "ステージに入るねこは{}匹までです"}, most_cats);
  }
  Cells box;
  for (const Placement& cat : cats) {
    if (!cat.lies_within(whole_grid)) {
      return fail({"a cat lies outside the {}x{} grid", "ねこが{}×{}のマスからはみ出しています"},
                  grid_side, grid_side);
    }
    if (box.overlaps(cat.cells())) {
      const Cell shared = (box & cat.cells()).first();
      return fail({"two cats overlap in row {}, column {}", "{}行{}列でねこが重なっています"},
                  shared.y + 1, shared.x + 1);
    }
    box |= cat.cells();
  }

  const Cell to_origin = Cell{} - box.top_left();
  for (Placement& cat : cats) cat = {cat.shape, turned(cat.turn, 0), cat.at + to_origin};
  std::sort(cats.begin(), cats.end(),
            [](const Placement& a, const Placement& b) { return tray_rank(a) < tray_rank(b); });
  Stage stage;
  stage.cats_ = std::move(cats);
  stage.box_ = box.moved(to_origin);
  return stage;
}

Result<Stage> Stage::from_picture(std::string_view picture) {
  std::vector<Placement> cats;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    const auto marks = std::count(picture.begin(), picture.end(), letter);
    if (marks == 0) continue;
    const Cells cells = Cells::from_picture(picture, letter);
    const std::optional<Placement> cat = placement_covering(cells);
    if (!cat || cells.size() != marks) {
      return fail({"\"{}\" is not the shape of a cat", "「{}」はねこの形ではありません"}, letter);
    }
    cats.push_back(*cat);
  }
  return make(std::move(cats));
}

int Stage::copy_number(int cat) const {
  int copies = 0;
  for (int earlier = 0; earlier < cat; ++earlier) copies += shape(earlier) == shape(cat) ? 1 : 0;
  return copies;
}

}  // namespace tsumeru::pack
