#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "pack/stage.h"

namespace tsumeru::pack {

/// A stage being played: which cats are in the box and which in the tray, and the way back.
/// A cat is its index in the stage.
class Packing {
 public:
  explicit Packing(Stage stage);

  const Stage& stage() const { return stage_; }
  int turn(int cat) const { return cats_[cat].turn; }
  /// Nothing while the cat is in the tray.
  std::optional<Placement> placement(int cat) const;
  std::vector<int> tray() const { return cats_where(false); }
  /// Those that the player has put in the box, so never the sleeper.
  std::vector<int> placed() const { return cats_where(true); }
  Cells empty_cells() const;
  /// Where each cat lies. A cat in the tray has no cells.
  Layout layout() const;
  WishState state_of(const Wish& wish) const { return wish.state_in(layout()); }
  /// Any full box wins, if no wish is broken and every cat with one is in it.
  bool is_won() const;

  /// From the tray or from elsewhere in the box. If it does not fit, or is asleep, nothing changes.
  /// A cat may be put where it breaks a wish.
  bool place(int cat, int turn, Cell at);
  /// To the tray, keeping its turn.
  void take_back(int cat);
  /// Turns a cat in the tray, which is not a step to undo. A cat in the box is left alone.
  void set_turn(int cat, int turn);
  /// Empties the box, as a step that can be undone.
  void restart();

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  bool undo() { return travel(past_, future_); }
  bool redo() { return travel(future_, past_); }

  /// Neither undo nor restart forgets a hint, since the player does not.
  void note_hint() { was_hinted_ = true; }
  bool was_hinted() const { return was_hinted_; }

  /// One line with the stage and every cat, but not the steps to undo.
  std::string to_text() const;
  static Result<Packing> from_text(std::string_view text);

 private:
  struct CatState {
    int turn = 0;
    std::optional<Cell> at;

    friend bool operator==(const CatState&, const CatState&) = default;
  };
  using CatStates = std::array<CatState, most_cats>;

  CatStates at_start() const;
  std::vector<int> cats_where(bool in_box) const;
  void step_to(const CatStates& next);
  void step_to(int cat, const CatState& state);
  bool travel(std::vector<CatStates>& from, std::vector<CatStates>& to);
  bool restore_cat(int cat, std::string_view field);

  Stage stage_;
  CatStates cats_{};
  std::vector<CatStates> past_;
  std::vector<CatStates> future_;
  bool was_hinted_ = false;
};

}  // namespace tsumeru::pack
