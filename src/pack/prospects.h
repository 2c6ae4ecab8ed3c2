#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "pack/stage.h"

namespace tsumeru::pack {

/// All that a player knows of a box, which is not its solution.
struct Riddle {
  Cells room;  ///< The cells that are still empty.
  std::vector<Shape> cats;
  Layout layout{};  ///< Of those that are in the box already.
  std::vector<Wish> wishes;
  bool has_spare = false;  ///< Whether cats may be left over.

  /// Puts a waiting cat on empty cells.
  void lay(int cat, Cells cells) {
    layout[cat] = cells;
    room -= cells;
  }
};

/// The stage before the first move.
Riddle riddle_of(const Stage& stage);

/// One way to lay a cat down. The cat stands for all its twins: those of its shape with no wish.
struct Way {
  Cells cells;
  int cat = no_cat;
};

/// A question that a player can ask: "who covers this cell?" or "where does this cat go?"
struct Focus {
  Cells cell;        ///< Empty if it is about a cat.
  int cat = no_cat;  ///< `no_cat` if it is about a cell.
  int ways = 0;      ///< How many answers are left.
};

/// What shows, with no more cats laid down, that a box can't be finished.
struct Trouble {
  enum class Kind : std::uint8_t {
    none,
    wish,       ///< A wish is broken.
    gap,        ///< No cats add up to the size of `cells`, which are walled in.
    bare_cell,  ///< No cat can cover `cells`.
    homeless,   ///< `cat` has to go in, and has nowhere to lie.
    area,       ///< No choice of the waiting cats adds up to the empty cells.
  };

  Kind kind = Kind::none;
  Cells cells;
  int cat = no_cat;

  explicit operator bool() const { return kind != Kind::none; }
};

/// Every way in which a waiting cat can still be laid down without breaking a wish.
class Prospects {
 public:
  explicit Prospects(const Riddle& riddle);

  /// With one more cat in the box. Its work is taken from `nodes`.
  Prospects after(const Way& way, int& nodes) const;

  const Trouble& trouble() const { return trouble_; }
  bool is_solved() const { return facts_.room.empty() && !trouble_; }
  bool has_wish(int cat) const { return (facts_.wishful >> cat & 1) != 0; }
  /// The one of its twins that `way` would lay down.
  int cat_for(const Way& way) const;

  /// Each empty cell in reading order, and then each cat who must go in and has no twin waiting.
  /// Here and below there is no trouble, and the box is not full.
  std::vector<Focus> focuses() const;
  /// The first with the fewest ways.
  Focus narrowest() const;
  std::vector<Way> ways_for(const Focus& focus) const;

 private:
  /// Bit i stands for cat i.
  using Cats = std::uint16_t;

  struct Facts {
    Cells room;
    Cats waiting = 0;
    Cats wishful = 0;
    Cats wanted = 0;  ///< Those that a wish needs in the box.
    int surplus = 0;  ///< Cells: the waiting cats' area less the room's.
    std::array<std::uint8_t, most_cats> sizes{};
    std::array<Cats, most_cats> twins{};  ///< Itself included.
    std::array<Cats, most_cats> avoids{};
    std::array<Cats, most_cats> seeks{};
  };

  explicit Prospects(const Facts& facts) : facts_(facts) {}

  void note_wishes(const Riddle& riddle);
  void add_ways(const Riddle& riddle, int cat);
  std::uint64_t areas_of(Cats cats) const;
  Trouble find_gap() const;
  Trouble find_trouble();

  Facts facts_;
  std::vector<Way> ways_;
  Cats needed_ = 0;  ///< The waiting cats who can't be among those left over.
  Trouble trouble_;
};

}  // namespace tsumeru::pack
