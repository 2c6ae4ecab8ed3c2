#include "pack/packing.h"

#include <algorithm>

#include "base/strings.h"
#include "pack/stage_code.h"

namespace tsumeru::pack {
namespace {

constexpr std::size_t most_undo_steps = 1000;

constexpr std::string_view packing_tag = "packing";
/// A box has its code's version, so a release that can't read the code leaves the box alone.
constexpr int packing_version = 2;
constexpr std::size_t longest_packing = 1024;  // Bytes.
constexpr int fields_before_cats = 4;

Error damaged_packing() {
  return fail({"the saved box is damaged", "保存された箱のデータが壊れています"});
}

}  // namespace

Packing::Packing(Stage stage) : stage_(std::move(stage)), cats_(at_start()) {}

Packing::CatStates Packing::at_start() const {
  CatStates cats{};
  if (const int sleeper = stage_.roles().sleeper; sleeper != no_cat) {
    cats[sleeper] = {stage_.solution()[sleeper].turn, stage_.solution()[sleeper].at};
  }
  return cats;
}

std::optional<Placement> Packing::placement(int cat) const {
  assert(cat >= 0 && cat < stage_.cat_count());
  const CatState& state = cats_[cat];
  if (!state.at) return std::nullopt;
  return Placement{stage_.shape(cat), state.turn, *state.at};
}

std::vector<int> Packing::cats_where(bool in_box) const {
  std::vector<int> cats;
  for (int cat = 0; cat < stage_.cat_count(); ++cat) {
    if (cats_[cat].at.has_value() == in_box && !stage_.is_asleep(cat)) cats.push_back(cat);
  }
  return cats;
}

Cells Packing::empty_cells() const {
  Cells cells = stage_.room();
  for (const int cat : placed()) cells -= placement(cat)->cells();
  return cells;
}

Layout Packing::layout() const {
  Layout layout{};
  for (int cat = 0; cat < stage_.cat_count(); ++cat) {
    if (const std::optional<Placement> place = placement(cat)) layout[cat] = place->cells();
  }
  return layout;
}

bool Packing::is_won() const {
  if (!empty_cells().empty()) return false;
  const std::vector<Wish> wishes = stage_.wishes();
  return std::all_of(wishes.begin(), wishes.end(),
                     [this](const Wish& wish) { return wish.allows(layout()); });
}

bool Packing::place(int cat, int turn, Cell at) {
  if (stage_.is_asleep(cat)) return false;
  const std::optional<Placement> own = placement(cat);
  const Cells room = own ? empty_cells() | own->cells() : empty_cells();
  if (!Placement{stage_.shape(cat), turn, at}.lies_within(room)) return false;
  step_to(cat, {turn, at});
  return true;
}

void Packing::take_back(int cat) {
  if (!stage_.is_asleep(cat)) step_to(cat, {turn(cat), std::nullopt});
}

void Packing::set_turn(int cat, int turn) {
  if (!cats_[cat].at) cats_[cat].turn = turned(turn, 0) % turn_limit(stage_.shape(cat));
}

void Packing::restart() {
  if (!placed().empty()) step_to(at_start());
}

void Packing::step_to(int cat, const CatState& state) {
  CatStates next = cats_;
  next[cat] = state;
  step_to(next);
}

void Packing::step_to(const CatStates& next) {
  if (next == cats_) return;
  if (past_.size() == most_undo_steps) past_.erase(past_.begin());
  past_.push_back(cats_);
  future_.clear();
  cats_ = next;
}

bool Packing::travel(std::vector<CatStates>& from, std::vector<CatStates>& to) {
  if (from.empty()) return false;
  to.push_back(cats_);
  for (int cat = 0; cat < stage_.cat_count(); ++cat) {
    // A cat that stays in the tray keeps the turn that the player last gave it.
    if (cats_[cat].at || from.back()[cat].at) cats_[cat] = from.back()[cat];
  }
  from.pop_back();
  return true;
}

std::string Packing::to_text() const {
  std::string text = fmt::format("{} {} {} {}", packing_tag, code_version_for(stage_),
                                 to_code(stage_), was_hinted_ ? "hinted" : "unaided");
  for (int cat = 0; cat < stage_.cat_count(); ++cat) {
    text += fmt::format(" {}", turn(cat));
    if (const std::optional<Cell> at = cats_[cat].at) text += fmt::format(",{},{}", at->x, at->y);
  }
  return text;
}

/// `field` is "TURN" for a cat in the tray and "TURN,X,Y" for one in the box.
bool Packing::restore_cat(int cat, std::string_view field) {
  std::vector<int> numbers;
  for (const std::string_view part : split(field, ',')) {
    const std::optional<std::uint8_t> number = parse_integer<std::uint8_t>(part);
    if (!number) return false;
    numbers.push_back(*number);
  }
  if (numbers[0] >= turn_limit(stage_.shape(cat))) return false;
  if (stage_.is_asleep(cat)) return true;
  set_turn(cat, numbers[0]);
  if (numbers.size() == 1) return true;
  return numbers.size() == 3 && place(cat, numbers[0], {numbers[1], numbers[2]});
}

Result<Packing> Packing::from_text(std::string_view text) {
  const std::string line = to_lower(trim(without_bom(text)).substr(0, longest_packing));
  const std::vector<std::string_view> fields = split(line, ' ');
  if (fields.size() < 2 || fields[0] != packing_tag) return damaged_packing();
  const int version = parse_integer<int>(fields[1]).value_or(0);
  if (version > packing_version) return newer_version(version, packing_version);
  const int cat_count = static_cast<int>(fields.size()) - fields_before_cats;
  if (version < 1 || cat_count < 1) return damaged_packing();
  Result<Stage> stage = from_code(fields[2]);
  if (!stage) return stage.error();
  if (cat_count != stage->cat_count()) return damaged_packing();

  Packing packing(*std::move(stage));
  packing.was_hinted_ = fields[3] == "hinted";
  if (!packing.was_hinted_ && fields[3] != "unaided") return damaged_packing();
  for (int cat = 0; cat < cat_count; ++cat) {
    if (!packing.restore_cat(cat, fields[fields_before_cats + cat])) return damaged_packing();
  }
  packing.past_.clear();
  return packing;
}

}  // namespace tsumeru::pack
