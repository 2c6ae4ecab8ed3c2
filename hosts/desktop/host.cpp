#include "desktop/host.h"

#include <random>
#include <utility>

#include "app/core/requests.h"
#include "desktop/pointers.h"
#include "desktop/signals.h"
#include "desktop/system.h"

namespace tsumeru::desktop {
namespace {

using SdlText = Owned<char, SDL_free>;

/// The monotonic clock stops while the computer is suspended, so the calendar is told again.
constexpr Micros wall_clock_interval = seconds(10);
/// SDL polls pads every millisecond, which a still screen has no need of.
constexpr Micros still_pad_interval = millis(8);

app::Launch launch_of(const app::Options& options, const std::string& server,
                      const ui::Viewport& viewport) {
  std::random_device random;
  return {.options = options,
          .prefers_reduced_motion = prefers_reduced_motion(),
          .system_language = system_language(),
          .entropy = std::uniform_int_distribution<std::uint64_t>()(random),
          .clock = wall_clock(),
          .viewport = viewport,
          .server = server,
          .speaks = has_speech()};
}

const ui::Widget* focused_text_area(const app::Output& output) {
  for (const ui::Widget& widget : output.widgets) {
    const bool takes_text =
        widget.role == ui::Role::text_field || widget.role == ui::Role::typing_surface;
    if (takes_text && widget.id == output.focus) return &widget;
  }
  return nullptr;
}

/// SDL cuts a long commit into events, of which all but the last are full to within a character.
std::string whole_commit(const SDL_TextInputEvent& first) {
  constexpr std::size_t full = SDL_TEXTINPUTEVENT_TEXT_SIZE - 4;
  std::string text = first.text;
  std::size_t last_size = text.size();
  SDL_Event next;
  while (last_size >= full &&
         SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT) == 1) {
    last_size = SDL_strlen(next.text.text);
    text += next.text.text;
  }
  return text;
}

bool is_paste(const ui::KeyInput& key) {
  // A layout with no Latin letters has its shortcuts where the US one does.
  const bool is_v = key.letter == 'v' || (key.letter == 0 && key.code == "KeyV");
  return (key.control && !key.alt && is_v) || (key.shift && key.code == "Insert");
}

}  // namespace

Host::Host(Window& window, Services& services, const app::Options& options,
           const std::string& server)
    : window_(window),
      services_(services),
      is_booth_(options.booth),
      viewport_(window.viewport()),
      app_time_(monotonic_now()),
      wall_clock_told_at_(app_time_),
      app_(launch_of(options, server, viewport_), app_time_),
      worker_(wake_event_loop),
      network_(wake_event_loop),
      speech_(wake_event_loop, [this](const app::Reply& reply) { tell(reply, monotonic_now()); }),
      surveyor_(wake_event_loop) {}

void Host::step(Micros latest) {
  sleep_until(std::min(next_update(), latest));
  if (const Micros now = monotonic_now(); now - wall_clock_told_at_ > wall_clock_interval) {
    wall_clock_told_at_ = now;
    app::WallClock clock = wall_clock();
    // It is told as of the app's own time, so as not to overtake input that is waiting.
    clock.unix_ms -= to_millis(now - app_time_);
    app_.handle(clock, app_time_);
  }
  take_events();
  worker_.follow_up();
  speech_.follow_up();
  for (const app::Reply& reply : surveyor_.take_replies()) tell(reply, monotonic_now());
  while (const std::optional<app::HostEvent> event = network_.poll()) tell(*event, monotonic_now());
  if (monotonic_now() < next_update()) return;
  update();
  work();
}

void Host::close() {
  tell(app::Closing{}, monotonic_now());
  // A reply may lead to more requests, as when a full disk makes the app drop a replay and retry.
  constexpr int most_rounds = 100;
  for (int round = 0; round < most_rounds; ++round) {
    for (const app::Request& request : app_.update(app_time_).requests) start(request);
    worker_.wait_until_idle();
    if (!worker_.follow_up()) break;
  }
  services_.tidy();
}

Micros Host::next_update() const {
  if (is_input_waiting_) return 0;
  return has_news_ || has_work_ ? next_frame_ : std::max(next_frame_, app_.next_wake());
}

void Host::sleep_until(Micros time) {
  const Micros wait = time - monotonic_now();
  if (wait <= 0) return;
  if (time >= never && !pads_.empty()) return SDL_Delay(to_millis(still_pad_interval));
  SDL_WaitEventTimeout(nullptr, to_millis(ceil_to_milli(std::min(wait, seconds(3600)))));
}

void Host::update() {
  app_time_ = monotonic_now();
  if (app_time_ >= next_frame_) {
    // Counting from the last slot, not from now, keeps the rate true though waking is late.
    const Micros interval = window_.frame_interval();
    next_frame_ = (app_time_ - next_frame_ < interval ? next_frame_ : app_time_) + interval;
  }
  is_input_waiting_ = false;
  has_news_ = false;
  const app::Output& output = app_.update(app_time_);
  audio_device_.play(output.audio);
  for (const app::Request& request : output.requests) start(request);
  if (output.has_new_frame) show(output);
}

void Host::work() {
  const Micros end = monotonic_now() + window_.frame_interval() / 3;
  do {
    has_work_ = app_.work();
  } while (has_work_ && monotonic_now() < end);
}

void Host::show(const app::Output& output) {
  window_.draw(output.frame, viewport_);
  ++frames_drawn_;
  const ui::Widget* area = focused_text_area(output);
  window_.set_text_input(area != nullptr ? std::optional(area->rect) : std::nullopt,
                         area != nullptr && area->role == ui::Role::typing_surface);
  widgets_ = output.widgets;
  language_ = output.language;
  widget_log_.note(output);
}

void Host::take_events() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    take(event, event_clock_.time_of(event, monotonic_now()));
  }
  event_clock_.end_batch();
  // Not at SDL_DROPCOMPLETE, which a long text's lines crowd out of SDL's queue.
  if (dropped_lines_.empty()) return;
  tell(app::Pasted{window_.dropped_text().value_or(std::exchange(dropped_lines_, {}))},
       monotonic_now());
}

void Host::take(const SDL_Event& event, Micros time) {
  if (const auto pointer = translate_pointer(event, window_)) {
    SDL_ShowCursor(SDL_ENABLE);
    tell(*pointer, time);
  }
  for (const app::HostEvent& input : pads_.translate(event)) {
    if (std::holds_alternative<ui::PadButtonInput>(input)) {
      SDL_ShowCursor(SDL_DISABLE);
      is_input_waiting_ = true;
    }
    tell(input, time);
  }
  switch (event.type) {
    case SDL_JOYDEVICEADDED:
    case SDL_JOYDEVICEREMOVED:
      // The desktop doesn't count playing by pad as activity.
      return pads_.empty() && !is_booth_ ? SDL_EnableScreenSaver() : SDL_DisableScreenSaver();
    case SDL_KEYDOWN:
    case SDL_KEYUP: return take_key(event.key, time);
    case SDL_TEXTINPUT: return tell(ui::TextInput{whole_commit(event.text)}, time);
    case SDL_TEXTEDITING: return tell(app::Composing{event.edit.text}, time);
    case SDL_TEXTEDITING_EXT: return tell(app::Composing{SdlText(event.editExt.text).get()}, time);
    case SDL_WINDOWEVENT: return take_window_event(event.window, time);
    case SDL_DROPFILE:
    case SDL_DROPTEXT: return take_drop(event.drop);
    case SDL_RENDER_DEVICE_RESET:
      window_.forget_texts();
      return tell(app::Exposed{.sprites_lost = true}, time);
    case SDL_QUIT:
      // A booth's visitors can't close the window.
      if (!is_booth_) wants_to_quit_ = true;
      return;
    default: return;
  }
}

void Host::take_key(const SDL_KeyboardEvent& event, Micros time) {
  const std::optional<ui::KeyInput> key = keyboard_.translate(event);
  if (!key) return;
  const bool is_press = key->down && !key->repeat;
  if (key->code == "F11") {
    if (is_press && !is_booth_) window_.set_full_screen(!window_.is_full_screen());
    return;
  }
  tell(*key, time);
  if (!is_press) return;
  is_input_waiting_ = true;
  if (SDL_GetMouseState(nullptr, nullptr) == 0) SDL_ShowCursor(SDL_DISABLE);
  std::string pasted = is_paste(*key) ? window_.clipboard_text() : "";
  if (!pasted.empty()) tell(app::Pasted{std::move(pasted)}, time);
}

void Host::take_window_event(const SDL_WindowEvent& event, Micros time) {
  switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
      keyboard_.gain_focus(event.timestamp);
      return tell(app::FocusChanged{true}, time);
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
      tell(app::FocusChanged{false}, time);
      for (const ui::KeyInput& release : keyboard_.lose_focus()) tell(release, time);
      return;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
      viewport_ = window_.viewport();
      tell(viewport_, time);
      [[fallthrough]];
    case SDL_WINDOWEVENT_EXPOSED: window_.expose(); return tell(app::Exposed{}, time);
    default: return;
  }
}

void Host::take_drop(const SDL_DropEvent& event) {
  const std::string dropped = SdlText(event.file).get();
  if (event.type == SDL_DROPTEXT) {
    dropped_lines_ += (dropped_lines_.empty() ? "" : "\n") + dropped;
    return;
  }
  worker_.add([this, dropped]() -> Worker::FollowUp {
    return
        [this, file = app::HostEvent(read_dropped_file(dropped))] { tell(file, monotonic_now()); };
  });
}

void Host::tell(const app::HostEvent& event, Micros time) {
  app_time_ = std::max(app_time_, time);
  app_.handle(event, app_time_);
  has_news_ = true;
}

/// Requests for the window pass through the worker too, which keeps all of them in order.
void Host::start(const app::Request& request) {
  if (network_.start(request) || speech_.start(request) || surveyor_.start(request)) return;
  worker_.add([this, request]() -> Worker::FollowUp {
    std::optional<app::Reply> reply = services_.answer(request);
    if (!reply) return [this, request] { tell(answer_in_window(request), monotonic_now()); };
    const bool is_write = std::holds_alternative<app::Save>(request.what) ||
                          std::holds_alternative<app::ExportFile>(request.what) ||
                          std::holds_alternative<app::ExportPicture>(request.what);
    return [this, is_write, answer = *std::move(reply)]() mutable {
      if (is_write) explain_size_limit(answer);
      tell(std::move(answer), monotonic_now());
    };
  });
}

/// A write past the file size limit is told as a full disk. But `no_space` would have the app
/// remove replays, which can't help.
void Host::explain_size_limit(app::Reply& reply) const {
  if (reply.failure != app::Failure::too_large) return;
  reply.failure = app::Failure::other;
  reply.text = app::cause_of({.failure = app::Failure::no_space}).in(language_);
}

app::Reply Host::answer_in_window(const app::Request& request) {
  if (const auto* copy = std::get_if<app::CopyText>(&request.what)) {
    if (SDL_SetClipboardText(copy->text.c_str()) != 0) {
      return {request.id, app::Failure::other, SDL_GetError()};
    }
  } else if (std::holds_alternative<app::ReadClipboard>(request.what)) {
    return {.id = request.id, .text = window_.clipboard_text()};
  } else if (const auto* full_screen = std::get_if<app::SetFullScreen>(&request.what)) {
    window_.set_full_screen(full_screen->on);
  } else if (std::holds_alternative<app::Quit>(request.what)) {
    wants_to_quit_ = true;
  }
  return {request.id};
}

}  // namespace tsumeru::desktop
