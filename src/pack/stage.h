#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "pack/ideas.h"
#include "pack/shapes.h"

namespace tsumeru::pack {

/// A box and the cats to pack in it. It is written as its solution, so it always has one.
class Stage {
 public:
  /// Moves the cats to the top left and sorts them by shape, so that their order gives nothing
  /// away. `roles` knows the cats by their places in `cats`. Fails if there are none or too many,
  /// if they overlap or leave the grid, if a role lacks its other half, or if a wish is broken.
  static Result<Stage> make(std::vector<Placement> cats, Roles roles = {});

  /// From rows such as "aabc/aabc/ddd*", with a letter from a to z for each cat and a star for the
  /// toy. Words may follow: "playful:d sleeper:a noisy:c rivals:ac friends:bc noodle:e
  /// spare:tee4". A capital marks the sunny cell, and so its cat.
  static Result<Stage> from_picture(std::string_view picture);
  std::string to_picture() const;

  /// Elsewhere a cat is known by its index here. Only the shape of the spare cat means anything.
  const std::vector<Placement>& solution() const { return cats_; }
  Layout layout() const;
  int cat_count() const { return static_cast<int>(cats_.size()); }
  Shape shape(int cat) const { return cats_[cat].shape; }
  /// How many earlier cats have the same shape. It chooses between the cast's cats of that shape.
  int copy_number(int cat) const;

  const Roles& roles() const { return roles_; }
  std::vector<Wish> wishes() const { return roles_.wishes(); }
  bool is_asleep(int cat) const { return cat == roles_.sleeper; }
  bool has(Idea idea) const;
  /// None for plain packing.
  std::vector<Idea> ideas() const;

  /// The whole floor: the cats and the toy.
  Cells box() const { return box_; }
  /// What the player has to fill: the box without the toy and the sleeper.
  Cells room() const;
  int width() const { return box_.width(); }
  int height() const { return box_.height(); }

  friend bool operator==(const Stage&, const Stage&) = default;

 private:
  Stage() = default;

  std::vector<Placement> cats_;
  Roles roles_;
  Cells box_;
};

}  // namespace tsumeru::pack
