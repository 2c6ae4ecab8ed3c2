#include "app/modes/cats/draft.h"

#include <utility>

#include "base/strings.h"

namespace tsumeru::app::cats {
namespace {

using pack::no_cat;
using pack::Placement;
using pack::Roles;
using pack::shape_count;

constexpr std::string_view draft_version = "2";

/// The tray's cats are counted from "a" by shape, and those in the box from "a" too.
int first_index_for(const Roles& roles, const int* part) {
  return part == &roles.spare ? 0 : shape_count;
}

Roles without_halves(Roles roles) {
  for (Roles::Pair* pair : {&roles.rivals, &roles.friends}) {
    const auto [one, other] = *pair;
    if (one == no_cat || other == no_cat || one == other) *pair = Roles::no_pair;
  }
  if (!roles.toy) roles.playful = no_cat;
  if (roles.sleeper == no_cat || roles.sleeper == roles.noisy) roles.noisy = no_cat;
  if (!roles.sun) roles.sunbather = no_cat;
  if (roles.sunbather == no_cat) roles.sun.reset();
  return roles;
}

}  // namespace

Draft::Draft() {
  for (const pack::Shape shape : pack::all_shapes) {
    tray_turns_[index_of(shape)] = waiting_turn(cat_for(shape));
  }
}

std::string Draft::to_text() const {
  std::string text;
  bool is_version_1 = now_.roles == Roles{};
  for (const Placement& cat : now_.placed) {
    text += fmt::format("{:c}{}{}{}", 'a' + index_of(cat.shape), cat.turn % pack::turn_count,
                        cat.at.x, cat.at.y);
    if (cat.shape == pack::Shape::noodle) text += static_cast<char>('a' + pack::bend_of(cat.turn));
    is_version_1 = is_version_1 && index_of(cat.shape) < pack::first_shape_count;
  }
  if (is_version_1) return text;
  text = fmt::format("{} {} ", draft_version, text);
  Roles roles = now_.roles;
  for (const int* part : roles.cats())
    text += *part == no_cat ? '-' : static_cast<char>('a' + *part - first_index_for(roles, part));
  for (const std::optional<pack::Cell>& spot : {roles.toy, roles.sun})
    text += spot ? fmt::format("{}{}", spot->x, spot->y) : "--";
  return text;
}

Draft Draft::from_text(std::string_view text) {
  Draft draft;
  const std::vector<std::string_view> fields = split(text, ' ');
  const bool is_version_2 = fields.size() > 1 && fields[0] == draft_version;
  draft.read_cats(is_version_2 ? fields[1] : text);
  if (is_version_2 && fields.size() > 2) draft.read_roles(fields[2]);
  draft.past_.clear();
  return draft;
}

void Draft::read_cats(std::string_view text) {
  constexpr std::size_t cat_length = 4;
  while (text.size() >= cat_length) {
    const int shape = text[0] - 'a';
    if (shape < 0 || shape >= shape_count) return;
    Placement cat{pack::all_shapes[shape],
                  (text[1] - '0') & (pack::turn_count - 1),
                  {text[2] - '0', text[3] - '0'}};
    text.remove_prefix(cat_length);
    if (cat.shape == pack::Shape::noodle) {
      if (text.empty() || text[0] < 'a' || text[0] >= 'a' + pack::bend_count) return;
      cat.turn += (text[0] - 'a') * pack::turn_count;
      text.remove_prefix(1);
    }
    if (!cat.lies_within(empty_cells()) || !place(shape, cat)) return;
  }
}

void Draft::read_roles(std::string_view text) {
  Roles roles;
  const std::size_t part_count = roles.cats().size();
  if (text.size() < part_count + 4) return;
  for (std::size_t at = 0; at < part_count; ++at) {
    int* part = roles.cats()[at];
    const int first = first_index_for(roles, part);
    const int number = text[at] - 'a';
    if (number >= 0 && number < (first == 0 ? shape_count : placed_count())) *part = first + number;
  }
  const auto spot_within = [text](pack::Cells room, std::size_t at) {
    const pack::Cell cell{text[at] - '0', text[at + 1] - '0'};
    return room.contains(cell) ? std::optional(cell) : std::nullopt;
  };
  roles.toy = spot_within(empty_cells(), part_count);
  roles.sun = spot_within(floor(), part_count + 2);
  set_roles(roles);
}

Result<pack::Stage> Draft::stage() const {
  State stage = now_;
  for (int* part : stage.roles.cats()) {
    if (*part != no_cat) *part -= first_index_for(stage.roles, part);
  }
  if (stage.roles.spare != no_cat) {
    stage.placed.push_back({pack::all_shapes[stage.roles.spare]});
    stage.roles.spare = placed_count();
  }
  return pack::Stage::make(std::move(stage.placed), stage.roles);
}

void Draft::show_page(int page, int page_size) {
  first_shown_ = page * page_size;
  page_size_ = page_size;
}

void Draft::set_roles(const Roles& roles) { step_to({now_.placed, without_halves(roles)}); }

std::vector<int> Draft::slots() const {
  std::vector<int> cats;
  for (int index = first_shown_; index < std::min(shape_count, first_shown_ + page_size_); ++index)
    cats.push_back(index);
  return cats;
}

const Cat& Draft::cat(int index) const {
  const bool is_in_tray = index < shape_count;
  const auto end = now_.placed.begin() + (is_in_tray ? placed_count() : index - shape_count);
  const pack::Shape shape = is_in_tray ? pack::all_shapes[index] : end->shape;
  const auto is_alike = [shape](const Placement& other) { return other.shape == shape; };
  return cat_for(shape, static_cast<int>(std::count_if(now_.placed.begin(), end, is_alike)));
}

int Draft::turn(int index) const {
  return index < shape_count ? tray_turns_[index] : placement(index)->turn;
}

std::optional<Placement> Draft::placement(int index) const {
  if (index < shape_count) return std::nullopt;
  return now_.placed[index - shape_count];
}

Status Draft::place(int index, const Placement& placement) {
  State next = now_;
  if (index >= shape_count) {
    next.placed[index - shape_count] = placement;
  } else if (next.placed.size() < pack::most_cats) {
    next.placed.push_back(placement);
  } else {
    return fail({"A box holds {} cats at most.", "箱に入れられるのは{}匹までです。"},
                pack::most_cats);
  }
  step_to(std::move(next));
  return Done{};
}

int Draft::take_back(int index) {
  const Placement cat = *placement(index);
  State next = now_;
  next.placed.erase(next.placed.begin() + (index - shape_count));
  next.roles.erase_cat(index);
  next.roles = without_halves(next.roles);
  step_to(std::move(next));
  set_turn(index_of(cat.shape), cat.turn);
  return index_of(cat.shape);
}

void Draft::step_to(State next) {
  constexpr std::size_t most_steps = 1000;
  if (next == now_) return;
  if (past_.size() == most_steps) past_.erase(past_.begin());
  past_.push_back(std::exchange(now_, std::move(next)));
  future_.clear();
}

void Draft::travel(std::vector<State>& from, std::vector<State>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(now_, std::move(from.back())));
  from.pop_back();
}

}  // namespace tsumeru::app::cats
