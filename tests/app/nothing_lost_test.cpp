#include <rapidcheck.h>

#include <cstdlib>
#include <set>

#include "app/modes/cats/photo.h"
#include "app/modes/cats/table_view.h"
#include "app/playing.h"
#include "pack/named_stages.h"
#include "pack/packing.h"
#include "pack/stage_code.h"
#include "play/replay_file.h"
#include "store/backup.h"
#include "store/fields.h"
#include "support/support.h"

namespace tsumeru::app {

// Two windows share one store, and play, edit, import, export, crash and run out of space in any
// order. Whatever has once been stored must stay, and so must whatever a window shows as saved.
namespace {

using test::FakeHost;

/// The model: each thing that the player has made, and how far it had come.
using Things = std::map<std::string, std::size_t>;

void raise(Things& things, const std::string& name, std::size_t progress) {
  things[name] = std::max(things[name], progress);
}

void add_work(Things& things, const std::string& bytes) {
  const store::Fields fields = test::must(store::Fields::decode(bytes));
  for (const auto& [name, value] : fields.values()) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) continue;
    // Drafts only grow here, by four characters a cat, so each contains its earlier states.
    for (std::size_t size = 4; name.starts_with("draft") && size <= text->size(); size += 4)
      raise(things, "draft " + text->substr(0, size), 1);
    const Result<pack::Packing> packing = pack::Packing::from_text(*text);
    if (packing && !packing->placed().empty())
      raise(things, "box " + pack::to_code(packing->stage()), packing->placed().size());
  }
}

Things things_in(const test::Store& store) {
  Things things;
  for (const auto& [key, bytes] : store) {
    RC_ASSERT_FALSE(key.starts_with("damaged/"));
    if (key.starts_with("settings/")) add_work(things, bytes);
    if (key.starts_with("records/") || key.starts_with("words/")) raise(things, key, bytes.size());
    if (key.starts_with("cats/")) raise(things, "picture " + bytes, 1);
    if (!key.starts_with("replays/") && !key.starts_with("unfinished/")) continue;
    const play::Track track = test::must(play::decode_replay(bytes)).tracks.front();
    raise(things, fmt::format("game {}", track.setup.seed), track.claimed.pieces);
    if (key.starts_with("replays/")) raise(things, key, 1);
  }
  return things;
}

enum class Deed : std::uint8_t {
  quit,
  finish,
  resume,
  discard,
  setting,
  draft,
  box,
  list,
  export_all,
  import_all,
  crash,
  reload,
  focus,
  fill,
  fail,
  mend
};
constexpr int deed_count = 16;

class TwoWindows {
 public:
  /// A slow window's requests wait until its next step, while the other goes on.
  void step(Deed deed, int window, int number, bool is_slow) {
    FakeHost& host = *windows_[window];
    if (deed == Deed::crash) return crash(window, number);
    settle(window);
    host.wait(millis(700));
    for (int tries = 0; tries < 6 && !host.has("mode-zen"); ++tries) host.go_back();
    act(deed, window, number, [&] { host.holds_requests = is_slow; });
    check();
  }

  void end() {
    step(Deed::mend, 0, 0, false);
    for (const int window : {0, 1}) {
      windows_[window]->holds_requests = false;
      windows_[window]->wait(seconds(4));
      settle(window);
      RC_ASSERT(promised_[window].empty());
    }
  }

 private:
  static Launch unseeded() {
    Launch launch = test::desktop_launch();
    launch.options.seed.clear();
    return launch;
  }

  /// `begin` is called once the window has what it needs from the store.
  void act(Deed deed, int window, int number, const std::function<void()>& begin) {
    FakeHost& host = *windows_[window];
    switch (deed) {
      case Deed::quit:
      case Deed::finish:
        host.click("mode-ultra");
        begin();
        return play(window, deed == Deed::finish);
      case Deed::resume:
        if (host.has("continue")) host.click("continue");
        if (!host.has("resume")) return;
        // It may be left open, for the other window to take.
        if (number % 3 == 0) return;
        host.click("resume");
        begin();
        return play(window, number % 3 == 1);
      case Deed::discard:
        if (!host.has("unfinished")) return;
        for (const char* id : {"unfinished", "discard", "confirm", "back"}) host.click(id);
        may_lose_games_ = true;
        return;
      case Deed::setting:
        host.click("settings");
        begin();
        host.send(ui::WidgetEdited{window == 0 ? "volume" : "motion", std::to_string(number % 3)});
        chosen_[window] = std::stoi(host.value(window == 0 ? "volume" : "motion"));
        return;
      case Deed::draft:
        host.send(Pasted{"?mode=cats&screen=editor"});
        begin();
        host.click(cats::slot_id(number % pack::first_shape_count));
        return host.press("Enter");
      case Deed::box: return pack_one(window, 4 + number % 3, begin);
      case Deed::list:
        host.click("mode-typing");
        host.send(Pasted{fmt::format("ant\nbee\ncat\ndog\neel\nfox{}\n", number)});
        begin();
        return host.click("save");
      case Deed::export_all:
        host.click("settings");
        host.click("export");
        backups_.push_back(host.files.at("tsumeru-backup.json"));
        return expect_in_backup(window);
      case Deed::import_all:
        host.click("settings");
        host.send(FileDropped{"backup.json", backups_[number % backups_.size()]});
        begin();
        return host.click("keep-settings");
      case Deed::reload:
        if (host.has("unsaved")) forget_promises(window);
        return host.reload();
      case Deed::focus: return host.send(FocusChanged{true});
      default: return set_storage(deed, number);
    }
  }

  void set_storage(Deed deed, int number) {
    std::size_t used = 0;
    for (const auto& entry : first_.store) used += entry.second.size();
    for (FakeHost* host : windows_) {
      host->capacity = deed == Deed::fill ? used + number : SIZE_MAX;
      host->save_failure = deed == Deed::fail ? Failure::other : Failure::none;
    }
  }

  void play(int window, bool to_the_end) {
    FakeHost& host = *windows_[window];
    if (!host.has("board")) return;
    host.wait(seconds(1));
    for (int piece = 0; piece < (to_the_end ? 30 : 1) && host.has("board"); ++piece)
      host.press("Space");
    if (host.has("board")) host.press("Escape");
    if (host.has("quit")) host.click("quit");
  }

  void pack_one(int window, int stage, const std::function<void()>& begin) {
    FakeHost& host = *windows_[window];
    const pack::Stage box = pack::named_stages()[stage].stage;
    host.send(Pasted{"?stage=" + pack::to_code(box)});
    begin();
    if (host.value("cats-left") == "1") return;
    host.press("KeyH");
    host.press("Enter");
    raise(promised_[window], "box " + pack::to_code(box),
          box.cat_count() - std::stoi(host.value("cats-left")));
  }

  void expect_in_backup(int window) {
    test::Store exported;
    for (const store::Entry& entry : test::must(store::decode_backup(backups_.back())))
      exported[entry.key] = entry.bytes;
    Things things = things_in(exported);
    for (const auto& [name, progress] : promised_[window]) RC_ASSERT(things[name] >= progress);
    for (const auto& thing : things_in(first_.store)) {
      if (thing.first.starts_with("records/") || thing.first.starts_with("picture"))
        RC_ASSERT(things[thing.first] > 0U);
    }
  }

  void forget_promises(int window) {
    promised_[window].clear();
    chosen_[window].reset();
  }

  void crash(int window, int requests_done) {
    for (int left = requests_done % 4; left > 0 && windows_[window]->carry_out_one(); --left)
      check();
    forget_promises(window);
    windows_[window]->holds_requests = false;
    windows_[window]->relaunch();
    check();
  }

  /// With no warning on its screen, all that the window has made counts as saved.
  void settle(int window) {
    FakeHost& host = *windows_[window];
    host.holds_requests = false;
    host.frame();
    check();
    if (host.has("unsaved")) return;
    for (const auto& [name, progress] : std::exchange(promised_[window], {}))
      RC_ASSERT(model_[name] >= progress);
    if (!chosen_[window]) return;
    FakeHost fresh(unseeded(), {{"settings/general", host.store.count("settings/general") != 0
                                                         ? host.store["settings/general"]
                                                         : "{\"version\":1}"}});
    fresh.click("settings");
    RC_ASSERT(std::stoi(fresh.value(window == 0 ? "volume" : "motion")) == *chosen_[window]);
  }

  void check() {
    for (FakeHost* host : windows_) {
      for (const std::string& words : std::exchange(host->announcements, {})) {
        if (words.find("old replays were removed") != std::string::npos) may_lose_replays_ = true;
        if (words.find("the oldest was removed") != std::string::npos) may_lose_games_ = true;
      }
    }
    Things now = things_in(first_.store);
    for (const auto& [name, progress] : model_) {
      const bool is_game = name.starts_with("game");
      const bool is_excused = (may_lose_games_ && is_game) ||
                              (may_lose_replays_ && (is_game || name.starts_with("replays/")));
      if (!is_excused && (now.count(name) == 0 || now[name] < progress)) RC_FAIL("lost: " + name);
    }
    model_ = std::move(now);
    // A clean-up that a slow or failing window has announced may still be on its way.
    const auto is_behind = [](const FakeHost* host) {
      return host->holds_requests || host->has("unsaved");
    };
    if (std::none_of(windows_.begin(), windows_.end(), is_behind))
      may_lose_games_ = may_lose_replays_ = false;
  }

  static std::string foreign_backup(std::uint8_t red) {
    return store::encode_backup(
               std::vector<store::Entry>{
                   {"cats/pictures/square", cats::encode_photo({1, 1, {red, 2, 3, 255}})},
                   {"settings/cats-editor",
                    fmt::format(R"({{"version":1,"draft":"a0{}0"}})", red)}})
        .bytes;
  }

  FakeHost first_{unseeded()};
  FakeHost second_{first_, unseeded()};
  std::array<FakeHost*, 2> windows_{&first_, &second_};
  std::vector<std::string> backups_{foreign_backup(1), foreign_backup(2)};
  Things model_;
  /// By window: what it has shown that may not be stored yet, and its own setting.
  std::array<Things, 2> promised_;
  std::array<std::optional<int>, 2> chosen_;
  bool may_lose_games_ = false;
  bool may_lose_replays_ = false;
};

TEST(NothingLost, ByTwoWindowsInAnyOrder) {
  setenv("RC_PARAMS",
         fmt::format("seed=1 max_success={} max_size=60", test::rounds(12, 3000)).c_str(), 0);
  int step_count = 0;
  EXPECT_TRUE(rc::check([&step_count] {
    const auto below = [](int end) { return rc::gen::resize(100, rc::gen::inRange(0, end)); };
    const auto steps = *rc::gen::container<std::vector<std::tuple<int, int, int, int>>>(
        rc::gen::tuple(below(deed_count), below(2), below(600), below(3)));
    TwoWindows windows;
    for (const auto& [deed, window, number, speed] : steps)
      windows.step(static_cast<Deed>(deed), window, number, speed == 2);
    windows.end();
    step_count += static_cast<int>(steps.size());
  }));
  fmt::print("{} steps\n", step_count);
}

}  // namespace
}  // namespace tsumeru::app
