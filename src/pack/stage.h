#pragma once

#include <string_view>
#include <vector>

#include "base/result.h"
#include "pack/shapes.h"

namespace tsumeru::pack {

inline constexpr int most_cats = 16;

/// A box and the cats to pack in it. It is written as its solution, so it always has one.
class Stage {
 public:
  /// Moves the cats to the top left and sorts them by shape, so that their order gives nothing
  /// away. Fails if there are none or too many, or if they overlap or leave the grid.
  static Result<Stage> make(std::vector<Placement> cats);

  /// From rows such as "aabc/aabc/dddd", with a letter from a to z for each cat.
  static Result<Stage> from_picture(std::string_view picture);

  /// Elsewhere a cat is known by its index here.
  const std::vector<Placement>& solution() const { return cats_; }
  int cat_count() const { return static_cast<int>(cats_.size()); }
  Shape shape(int cat) const { return cats_[cat].shape; }
  /// How many earlier cats have the same shape. It chooses between the domino's poses.
  int copy_number(int cat) const;

  /// The union of the cats.
  Cells box() const { return box_; }
  int width() const { return box_.width(); }
  int height() const { return box_.height(); }

  friend bool operator==(const Stage&, const Stage&) = default;

 private:
  Stage() = default;

  std::vector<Placement> cats_;
  Cells box_;
};

}  // namespace tsumeru::pack
