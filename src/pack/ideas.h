#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "pack/cells.h"

// What a stage can ask for beyond plain packing.

namespace tsumeru::pack {

inline constexpr int most_cats = 16;
inline constexpr int no_cat = -1;

/// In the order in which the chapters bring them.
enum class Idea : std::uint8_t { toy, sleeper, spare, rivals, sun, noodle, friends };

inline constexpr std::array<Idea, 7> all_ideas = {
    Idea::toy, Idea::sleeper, Idea::spare, Idea::rivals, Idea::sun, Idea::noodle, Idea::friends};

/// The enumerator's name.
std::string_view id_of(Idea idea);
std::optional<Idea> idea_with_id(std::string_view id);
Text name_of(Idea idea);

/// Each cat's cells. One that is not in the box has none.
using Layout = std::array<Cells, most_cats>;

enum class WishState : std::uint8_t { open, granted, broken };

/// A rule about where one cat lies, or two. To touch is to share an edge.
struct Wish {
  /// | toy | `cat` touches `spot` |
  /// | sun | `cat` covers `spot` |
  /// | sleeper | `cat` doesn't touch `other`, who is asleep |
  /// | rivals | `cat` and `other` don't touch |
  /// | friends | `cat` and `other` touch |
  Idea idea = Idea::toy;
  int cat = no_cat;
  int other = no_cat;
  Cells spot;

  bool involves(int someone) const { return someone == cat || someone == other; }
  /// Such a wish is also content if one of the two stays out of the box.
  bool keeps_apart() const { return idea == Idea::sleeper || idea == Idea::rivals; }
  /// It is open until its cats are in the box.
  WishState state_in(const Layout& layout) const;
  /// For a finished box.
  bool allows(const Layout& layout) const;

  friend bool operator==(const Wish&, const Wish&) = default;
};

/// The wish in a sentence. `names` has one for each cat.
Message describe(const Wish& wish, const std::vector<Text>& names);

/// The parts that cats and cells play in a stage. A cat is its index, or `no_cat`.
struct Roles {
  using Pair = std::array<int, 2>;
  static constexpr Pair no_pair = {no_cat, no_cat};

  std::optional<Cell> toy;  ///< A cell of the box that no cat can lie on.
  int playful = no_cat;     ///< Must touch the toy.
  int sleeper = no_cat;     ///< Is in the box from the start, and can't be moved.
  int noisy = no_cat;       ///< Must not touch the sleeper.
  int spare = no_cat;       ///< Stays out of the box. The player is not told who it is.
  Pair rivals = no_pair;
  std::optional<Cell> sun;
  int sunbather = no_cat;  ///< Must cover the sunny cell.
  Pair friends = no_pair;

  /// Those whose parts are all filled.
  std::vector<Wish> wishes() const;

  /// Every member that names a cat. Stage codes depend on the order.
  std::array<int*, 9> cats();
  /// For when a cat is erased from a list: it loses its parts, and the later ones move up.
  void erase_cat(int cat);

  friend bool operator==(const Roles&, const Roles&) = default;
};

}  // namespace tsumeru::pack
