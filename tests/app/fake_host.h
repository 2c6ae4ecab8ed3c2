#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/input/intent.h"
#include "app/shell/app.h"

namespace tsumeru::test {

using Store = std::map<std::string, std::string>;

app::Launch desktop_launch(const std::string& mode = "");
/// 360x640 at pixel ratio 3, by touch.
app::Launch phone_launch(const std::string& mode = "");

/// Runs the real app as a host would, with a store in memory and a clock that the test moves.
class FakeHost {
 public:
  explicit FakeHost(app::Launch launch = desktop_launch(), Store stored = {});

  /// A second window on the same store.
  FakeHost(const FakeHost& first, app::Launch launch);

  /// As a browser does: the app hears that it is closing, and starts again at its address.
  void reload();
  /// The query that a browser would show.
  const std::string& address() const { return shown_.trail.back(); }
  void go_back() { send(app::Navigated{-1}); }

  /// Carries out the oldest request that is held. False if there is none.
  bool carry_out_one();
  /// The survey that was last asked for waits for `run_survey`, since it may take minutes.
  const std::optional<app::Request>& waiting_survey() const { return survey_; }
  /// Runs a frame after each report, and then asks `goes_on`.
  void run_survey(const std::function<bool()>& goes_on = {});
  /// A fresh start with the same store, as after a crash.
  void relaunch();

  /// Passes the event now, and then runs a frame.
  void send(const app::HostEvent& event);
  /// Answers requests and runs searches until there are none.
  void frame();
  /// Wakes whenever the app asks to, at up to 60 frames a second.
  void wait(Micros duration);
  /// Lets time pass with no frame.
  void stall(Micros duration) { now_ += duration; }

  /// `code` is a physical key, as on a QWERTY keyboard.
  void key(const std::string& code, bool down);
  /// Down, 40 ms, up.
  void press(const std::string& code);
  void pad(app::PadButton button, bool down, int slot = 0);
  void press(app::PadButton button, int slot = 0);
  /// In the middle of a widget, scrolling to it first.
  void point(const std::string& id, ui::PointerInput::Phase phase, int finger = 0);
  void click(const std::string& id);

  bool has(const std::string& id) const;
  /// Throws if there is no such widget.
  const ui::Widget& widget(const std::string& id) const;
  const std::string& value(const std::string& id) const { return widget(id).value; }
  /// Whether any widget's name holds these words.
  bool shows(const std::string& words) const;
  std::vector<std::string> keys_under(const std::string& prefix) const;

  app::App& app() { return *app_; }
  Micros now() const { return now_; }
  /// The latest picture and widgets.
  const app::Output& shown() const { return shown_; }

 private:
  std::shared_ptr<Store> shared_store_;

 public:
  Store& store = *shared_store_;
  /// Requests wait for `carry_out_one`.
  bool holds_requests = false;
  /// What every read of the store fails with, if anything.
  app::Failure load_failure = app::Failure::none;
  /// What every save fails with, if anything.
  app::Failure save_failure = app::Failure::none;
  /// A save that would take the store past this many bytes fails for want of space.
  std::size_t capacity = SIZE_MAX;
  std::string clipboard;
  app::Failure clipboard_failure = app::Failure::none;
  /// By name: what the app exported, and what it can list and read.
  Store files;
  /// The file that the browser's picker gives; if empty, the picker is cancelled.
  std::string picked_file;
  /// Those that were exported, or with no name copied.
  std::vector<app::ExportPicture> pictures;
  /// If not, scores fail to load, which spares most tests the time that music takes to render.
  bool has_music = false;
  std::vector<std::string> assets_asked;
  /// The text of each `Speak`, with an empty one for each stop.
  std::vector<std::string> spoken;
  /// If not, speaking fails.
  bool has_voice = true;
  /// If not, a frame runs only `slices_a_frame` of a search, as a real host would.
  bool finishes_searches = true;
  int slices_a_frame = 1000;

  /// With none, no server can be reached.
  std::function<void(const app::CallServer&, app::Reply&)> on_call;
  std::function<void(const app::UseSocket&)> on_socket;
  int network_requests = 0;

  /// Sees each request as it is carried out.
  std::function<void(const app::Request&)> on_request;
  /// Sees every new frame.
  std::function<void(const gfx::Frame&)> on_frame;
  std::function<void(const audio::Output&)> on_audio;
  std::vector<std::string> announcements;
  int frames_drawn = 0;
  int sounds_played = 0;
  bool has_quit = false;

 private:
  class Services;

  app::Launch launch_;
  std::deque<app::Request> held_;
  std::optional<app::Request> survey_;
  std::unique_ptr<app::App> app_;
  app::Output shown_;
  Micros now_ = seconds(1000);
};

}  // namespace tsumeru::test
