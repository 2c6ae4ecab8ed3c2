#include <algorithm>

#include "base/strings.h"
#include "pack/stage.h"

// A stage as one readable line, for the shipped boxes and for tests.

namespace tsumeru::pack {
namespace {

/// The word for each of `Roles::cats`. Those without one are written in other ways.
constexpr std::array<std::string_view, 9> role_words = {
    "playful", "sleeper", "noisy", "", "rivals", "rivals", "", "friends", "friends"};

/// What follows "WORD:", up to the next space.
std::string_view value_after(std::string_view picture, std::string_view word) {
  const std::size_t found = picture.find(fmt::format(" {}:", word));
  if (found == std::string_view::npos) return {};
  picture.remove_prefix(found + word.size() + 2);
  return picture.substr(0, picture.find(' '));
}

bool is_second_of_pair(std::size_t role) {
  return role > 0 && role_words[role] == role_words[role - 1];
}

}  // namespace

Result<Stage> Stage::from_picture(std::string_view picture) {
  const std::string_view rows = picture.substr(0, picture.find(' '));
  const std::string lowered = to_lower(rows);
  const std::string_view noodles = value_after(picture, "noodle");
  std::vector<Placement> cats;
  std::string letters;
  Roles roles;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    const auto marks = std::count(lowered.begin(), lowered.end(), letter);
    if (marks == 0) continue;
    const Cells cells = Cells::from_picture(lowered, letter);
    const std::optional<Placement> cat = noodles.find(letter) == std::string_view::npos
                                             ? placement_covering(cells)
                                             : placement_covering(cells, Shape::noodle);
    if (!cat || cells.size() != marks) {
      return fail({"\"{}\" is not the shape of a cat", "「{}」はねこの形ではありません"}, letter);
    }
    if (const Cells sun = cells - Cells::from_picture(rows, letter); !sun.empty()) {
      roles.sun = sun.first();
      roles.sunbather = static_cast<int>(cats.size());
    }
    cats.push_back(*cat);
    letters += letter;
  }
  if (const Cells toy = Cells::from_picture(rows, '*'); !toy.empty()) roles.toy = toy.first();
  for (std::size_t role = 0; role < role_words.size(); ++role) {
    const std::string_view value = value_after(picture, role_words[role]);
    if (value.empty()) continue;
    const char letter = is_second_of_pair(role) ? value.back() : value.front();
    *roles.cats()[role] = static_cast<int>(letters.find(letter));
  }
  if (const std::optional<Shape> spare = shape_with_id(value_after(picture, "spare"))) {
    roles.spare = static_cast<int>(cats.size());
    cats.push_back({*spare, 0, {}});
  }
  return make(std::move(cats), roles);
}

std::string Stage::to_picture() const {
  std::string picture(height() * (width() + 1) - 1, '.');
  const auto mark = [&](Cell cell, int letter) {
    picture[cell.y * (width() + 1) + cell.x] = static_cast<char>(letter);
  };
  for (int y = 0; y < height() - 1; ++y) mark({width(), y}, '/');
  std::string noodles;
  const Layout cells = layout();
  for (int cat = 0; cat < cat_count(); ++cat) {
    for (const Cell cell : cells[cat]) mark(cell, (cell == roles_.sun ? 'A' : 'a') + cat);
    if (shape(cat) == Shape::noodle && cat != roles_.spare) noodles += static_cast<char>('a' + cat);
  }
  if (roles_.toy) mark(*roles_.toy, '*');

  Roles roles = roles_;
  for (std::size_t role = 0; role < role_words.size(); ++role) {
    const int cat = *roles.cats()[role];
    if (cat == no_cat || role_words[role].empty()) continue;
    if (!is_second_of_pair(role)) picture += fmt::format(" {}:", role_words[role]);
    picture += static_cast<char>('a' + cat);
  }
  if (!noodles.empty()) picture += " noodle:" + noodles;
  if (roles.spare != no_cat) picture += fmt::format(" spare:{}", id_of(shape(roles.spare)));
  return picture;
}

}  // namespace tsumeru::pack
