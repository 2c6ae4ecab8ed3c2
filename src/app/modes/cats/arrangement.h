#pragma once

#include <optional>
#include <vector>

#include "app/modes/cats/art/cast.h"
#include "pack/packing.h"

namespace tsumeru::app::cats {

/// Cats that can be moved between a tray and a box: an attempt, or the editor's draft of one.
/// A cat is its index, which holds until one is placed or taken back.
class Arrangement {
 public:
  virtual ~Arrangement() = default;

  virtual pack::Cells floor() const = 0;
  virtual int cat_count() const = 0;
  /// Those that have a place in the tray, even while they are away from it.
  virtual std::vector<int> slots() const = 0;
  virtual const Cat& cat(int index) const = 0;
  virtual int turn(int index) const = 0;
  /// Nothing while it is in the tray.
  virtual std::optional<pack::Placement> placement(int index) const = 0;
  /// By these indices. It names a spare cat only if the player may know who that is.
  virtual pack::Roles roles() const = 0;
  /// It stays where it is.
  virtual bool is_fixed(int /*index*/) const { return false; }

  /// The placement lies within `room_for(index)`.
  virtual Status place(int index, const pack::Placement& placement) = 0;
  /// Returns the cat's index in the tray.
  virtual int take_back(int index) = 0;
  /// For a cat in the tray.
  virtual void set_turn(int index, int turn) = 0;

  virtual bool can_restart() const = 0;
  /// Empties the box, as a step that can be undone.
  virtual void restart() = 0;
  virtual bool can_undo() const = 0;
  virtual bool can_redo() const = 0;
  virtual void undo() = 0;
  virtual void redo() = 0;

  /// The cat that covers this very cell.
  std::optional<int> cat_at(pack::Cell cell) const;
  /// None while it is in the tray.
  pack::Cells cells_of(int index) const;
  pack::Cells empty_cells() const;
  /// The empty cells, and the cat's own.
  pack::Cells room_for(int index) const;
  std::optional<int> first_in_tray() const;
  bool bends(int index) const { return cat(index).shape == pack::Shape::noodle; }
  /// One for each cat.
  std::vector<Text> names() const;
};

/// The right way up. The long cat waits in an S, which shows that it bends.
inline int waiting_turn(const Cat& cat) {
  if (cat.shape != pack::Shape::noodle) return cat.drawn_turn;
  return pack::noodle_along({{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 2}}})->turn;
}

/// With every cat in the tray, the right way up.
inline pack::Packing fresh_packing(const pack::Stage& stage) {
  pack::Packing packing(stage);
  for (const int cat : packing.tray()) packing.set_turn(cat, waiting_turn(cat_for(stage, cat)));
  return packing;
}

/// A stage being played.
class Attempt : public Arrangement {
 public:
  explicit Attempt(pack::Packing start) : packing(std::move(start)) {}

  pack::Cells floor() const override { return packing.stage().box(); }
  int cat_count() const override { return packing.stage().cat_count(); }
  std::vector<int> slots() const override;
  const Cat& cat(int index) const override { return cat_for(packing.stage(), index); }
  int turn(int index) const override { return packing.turn(index); }
  std::optional<pack::Placement> placement(int index) const override {
    return packing.placement(index);
  }
  pack::Roles roles() const override;
  bool is_fixed(int index) const override {
    return packing.stage().is_asleep(index) || packing.is_won();
  }
  /// How many more go in the box.
  int cats_left() const;

  Status place(int index, const pack::Placement& placement) override {
    packing.place(index, placement.turn, placement.at);
    return Done{};
  }
  int take_back(int index) override {
    packing.take_back(index);
    return index;
  }
  void set_turn(int index, int turn) override { packing.set_turn(index, turn); }

  bool can_restart() const override { return !packing.placed().empty(); }
  void restart() override { packing.restart(); }
  bool can_undo() const override { return packing.can_undo(); }
  bool can_redo() const override { return packing.can_redo(); }
  void undo() override { packing.undo(); }
  void redo() override { packing.redo(); }

  pack::Packing packing;
};

}  // namespace tsumeru::app::cats
