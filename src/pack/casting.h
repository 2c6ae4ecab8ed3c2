#pragma once

#include <optional>
#include <vector>

#include "base/random.h"
#include "pack/stage.h"

namespace tsumeru::pack {

/// A box with its cats, and every way to pack it while nobody has a wish.
struct PlainBox {
  std::vector<Shape> cats;
  std::optional<Cell> toy;
  std::vector<Layout> solutions;
};

/// Whether the idea takes solutions away, as a wish does.
bool narrows(Idea idea);

/// Gives cats the roles that `ideas` call for, at random. There is a stage only if that leaves one
/// solution, and each wish is needed for it.
std::optional<Stage> cast_roles(const PlainBox& box, const std::vector<Idea>& ideas,
                                Random& random);

}  // namespace tsumeru::pack
