#pragma once

#include <array>
#include <string>
#include <string_view>

#include "app/modes/cats/arrangement.h"

namespace tsumeru::app::cats {

/// A stage being made. The tray always has one cat of each shape, and placing it places a copy.
/// Those cats have the first indices, and the cats in the box follow.
class Draft : public Arrangement {
 public:
  Draft();

  /// Version 1 has a letter for each placed cat's shape, and then a digit each for its turn, x and
  /// y. Version 2, for new shapes and ideas, is "2 CATS ROLES". There the long cat ends with a
  /// letter for its bend, and the roles are a letter for each of `Roles::cats` and then x and y of
  /// the toy and the sunny spot, with "-" for none.
  std::string to_text() const;
  /// Keeps the cats up to the first that is malformed or doesn't fit, and the roles that they fill.
  static Draft from_text(std::string_view text);

  int placed_count() const { return static_cast<int>(now_.placed.size()); }
  /// Fails if there are no cats, or if they don't lie as they wish.
  Result<pack::Stage> stage() const;

  /// The tray shows one page of the shapes.
  void show_page(int page, int page_size);
  /// A step that can be undone. The spare cat is one in the tray, and the others are in the box. A
  /// role that lacks its other half is dropped.
  void set_roles(const pack::Roles& roles);

  pack::Cells floor() const override { return pack::whole_grid; }
  int cat_count() const override { return pack::shape_count + placed_count(); }
  std::vector<int> slots() const override;
  const Cat& cat(int index) const override;
  int turn(int index) const override;
  std::optional<pack::Placement> placement(int index) const override;
  pack::Roles roles() const override { return now_.roles; }

  Status place(int index, const pack::Placement& placement) override;
  int take_back(int index) override;
  void set_turn(int index, int turn) override { tray_turns_[index] = turn; }

  bool can_restart() const override { return now_ != State{}; }
  void restart() override { step_to({}); }
  bool can_undo() const override { return !past_.empty(); }
  bool can_redo() const override { return !future_.empty(); }
  void undo() override { travel(past_, future_); }
  void redo() override { travel(future_, past_); }

 private:
  struct State {
    std::vector<pack::Placement> placed;
    pack::Roles roles;

    friend bool operator==(const State&, const State&) = default;
  };

  void read_cats(std::string_view text);
  void read_roles(std::string_view text);
  void step_to(State next);
  void travel(std::vector<State>& from, std::vector<State>& to);

  std::array<int, pack::shape_count> tray_turns_{};
  int first_shown_ = 0;
  int page_size_ = pack::shape_count;
  State now_;
  std::vector<State> past_;
  std::vector<State> future_;
};

}  // namespace tsumeru::app::cats
