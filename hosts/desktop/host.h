#pragma once

#include <SDL.h>

#include "app/shell/app.h"
#include "desktop/audio_device.h"
#include "desktop/event_clock.h"
#include "desktop/keyboard.h"
#include "desktop/network.h"
#include "desktop/pads.h"
#include "desktop/services.h"
#include "desktop/speech.h"
#include "desktop/surveyor.h"
#include "desktop/widget_log.h"
#include "desktop/window.h"
#include "desktop/worker.h"

namespace tsumeru::desktop {

/// Runs the app in a window: passes it events, draws its frames and carries out its requests.
class Host {
 public:
  Host(Window& window, Services& services, const app::Options& options,
       const std::string& server = {});

  /// Sleeps until there is an event, the app wants to wake or it is `latest`; then does what is
  /// due.
  void step(Micros latest = never);
  bool wants_to_quit() const { return wants_to_quit_; }
  /// Returns once the app's last saves are on the disk.
  void close();

  /// As last drawn.
  const std::vector<ui::Widget>& widgets() const { return widgets_; }
  std::uint64_t frames_drawn() const { return frames_drawn_; }

 private:
  Micros next_update() const;
  void sleep_until(Micros time);
  void update();
  void work();
  void show(const app::Output& output);

  void take_events();
  void take(const SDL_Event& event, Micros time);
  void take_key(const SDL_KeyboardEvent& event, Micros time);
  void take_window_event(const SDL_WindowEvent& event, Micros time);
  void take_drop(const SDL_DropEvent& event);
  void tell(const app::HostEvent& event, Micros time);

  void start(const app::Request& request);
  void explain_size_limit(app::Reply& reply) const;
  app::Reply answer_in_window(const app::Request& request);

  Window& window_;
  Services& services_;
  const bool is_booth_;
  ui::Viewport viewport_;
  EventClock event_clock_;
  Keyboard keyboard_;
  Pads pads_;
  AudioDevice audio_device_;
  WidgetLog widget_log_;
  std::vector<ui::Widget> widgets_;
  Language language_ = Language::english;
  /// SDL makes an event of each line of a dropped text.
  std::string dropped_lines_;

  /// The latest time that the app has been given; it never goes back.
  Micros app_time_;
  Micros wall_clock_told_at_;
  Micros next_frame_ = 0;
  /// A key or button changed, which is drawn without waiting for `next_frame_`.
  bool is_input_waiting_ = false;
  bool has_news_ = true;
  bool has_work_ = false;
  bool wants_to_quit_ = false;
  std::uint64_t frames_drawn_ = 0;

  app::App app_;
  Worker worker_;
  Network network_;
  Speech speech_;
  Surveyor surveyor_;
};

}  // namespace tsumeru::desktop
