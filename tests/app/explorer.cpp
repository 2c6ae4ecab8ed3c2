#include "app/explorer.h"

#include <climits>
#include <stdexcept>

#include "app/cats/cats_host.h"
#include "app/core/address.h"

namespace tsumeru::test {
namespace {

/// Playing a game to its end counts as a button.
constexpr const char* finishing = "finish:";
constexpr std::size_t longest_path = 200;

/// One cell, day, box or cat stands for all.
std::string kind_of_button(const std::string& id) {
  for (const char* crowd : {"box-", "chapter-", "portrait-", "drill-", "puzzle-"}) {
    if (id.starts_with(crowd) && id != "box-daily") return crowd;
  }
  return id.substr(0, id.find_first_of("0123456789"));
}

}  // namespace

Explorer::Explorer(FakeHost& host) : host_(host) {
  host.finishes_searches = false;
  host.slices_a_frame = 1;
}

void Explorer::explore(int most_steps, const std::function<void()>& on_new_screen) {
  std::string way;
  for (int step = 0; step < most_steps; ++step) {
    host_.stall(seconds(1));
    host_.frame();
    if (buttons().empty()) wait_for_buttons();
    if (buttons().empty()) throw std::runtime_error("a dead end after" + path);
    leads_to_[way] = screen();
    if (distances_.emplace(screen(), 0).second) on_new_screen();
    const Buttons here = buttons();
    for (const auto& button : here) {
      if (!tried_.contains(place() + button.first)) unpressed.insert(place() + button.first);
    }
    if (unpressed.empty()) return;

    const std::string kind = choose();
    way = screen() + kind;
    pressed.insert(kind);
    tried_.insert(place() + kind);
    unpressed.erase(place() + kind);
    path += " " + here.at(kind);
    if (path.size() > longest_path) path.erase(0, path.find(' ', path.size() - longest_path));
    kind.starts_with(finishing) ? finish_game() : press(here.at(kind));
  }
}

Explorer::Buttons Explorer::buttons() const {
  Buttons found;
  std::string readouts;
  for (const ui::Widget& widget : host_.shown().widgets) {
    if (widget.role == ui::Role::button && widget.enabled)
      found.emplace(kind_of_button(widget.id), widget.id);
    if (widget.role == ui::Role::readout) readouts += widget.id;
  }
  if (host_.has("board") || host_.has("cats-left")) found[finishing + readouts] = finishing;
  return found;
}

/// A button of the same kind may do something else in another place.
std::string Explorer::place() const {
  const app::Address address = app::Address::parse(host_.address());
  return fmt::format("{}/{}/", address["mode"], address["screen"]);
}

std::string Explorer::screen() const {
  std::string name = place();
  for (const auto& button : buttons()) name += button.first;
  return name;
}

/// A new button, or else the one that seems nearest to a new one, by learning real-time A*.
std::string Explorer::choose() {
  const std::string here = screen();
  std::pair<int, std::string> best{INT_MAX, ""};
  for (const auto& button : buttons()) {
    const std::string& kind = button.first;
    const auto known = leads_to_.find(here + kind);
    const int distance = known != leads_to_.end()          ? 1 + distances_[known->second]
                         : tried_.contains(place() + kind) ? 1
                                                           : 0;
    best = std::min(best, {distance, kind});
  }
  distances_[here] = best.first;
  return best.second;
}

/// A button may go while it is held, as Stop does when a search ends.
void Explorer::press(const std::string& id) {
  for (const auto phase : {ui::PointerInput::Phase::down, ui::PointerInput::Phase::up}) {
    if (host_.has(id)) host_.point(id, phase);
  }
}

void Explorer::finish_game() {
  for (int piece = 0; piece < 100 && host_.has("board"); ++piece) {
    host_.stall(millis(200));
    for (const bool is_down : {true, false})
      host_.app().handle(ui::KeyInput{"Space", 0, is_down}, host_.now());
    host_.frame();
  }
  if (host_.has("cats-left")) with_searches([this] { pack_by_hints(host_); });
}

/// A box may still be being dealt, or a game be ending.
void Explorer::wait_for_buttons() {
  for (int second = 0; second < 3; ++second) {
    host_.stall(seconds(1));
    buttons().empty() ? with_searches([this] { host_.frame(); }) : host_.frame();
  }
}

void Explorer::with_searches(const std::function<void()>& act) {
  host_.finishes_searches = true;
  host_.slices_a_frame = 1000;
  act();
  host_.finishes_searches = false;
  host_.slices_a_frame = 1;
}

}  // namespace tsumeru::test
