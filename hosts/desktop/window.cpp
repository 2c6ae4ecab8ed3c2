#include "desktop/window.h"

#include <unistd.h>

#include "app/core/host.h"
#include "desktop/x11.h"

namespace tsumeru::desktop {
namespace {

constexpr gfx::Size first_window_size{1120, 760};  // CSS pixels.
constexpr gfx::Size least_window_size{320, 320};

void set_hints() {
  SDL_SetHint(SDL_HINT_APP_NAME, "Tsumeru");
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  // Only the booth grabs the keyboard, and its visitors must not reach the desktop.
  SDL_SetHint(SDL_HINT_ALLOW_ALT_TAB_WHILE_GRABBED, "0");
  // A long composition comes whole.
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  // Face buttons go by position, as in the Gamepad API, even on Nintendo's pads.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
}

/// With no display, SDL quietly falls back on a driver that shows nothing.
bool is_invisible_by_accident() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver == "offscreen" || driver == "dummy") &&
         SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
}

/// Loading an emulated OpenGL only to refuse it would double the start-up time.
bool has_gpu_device() {
  return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"},
                             [](const char* path) { return access(path, F_OK) == 0; });
}

SDL_Window* create_hidden_window() {
  return SDL_CreateWindow("Tsumeru", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                          first_window_size.w, first_window_size.h,
                          SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(bool is_booth) {
  std::unique_ptr<Window> window(new Window);
  set_hints();
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || is_invisible_by_accident()) {
    return fail(
        {"there is no display to open a window on (see DISPLAY or WAYLAND_DISPLAY). "
         "The web page and tsumeru-cli need none",
         "ウィンドウを開けるディスプレイがありません(DISPLAY または WAYLAND_DISPLAY "
         "を確認してください)。ウェブ版と tsumeru-cli はディスプレイなしで使えます"});
  }
  SDL_StopTextInput();
  SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
  if (!window->create()) {
    return fail({"the window cannot be opened: {}", "ウィンドウを開けません: {}"}, SDL_GetError());
  }
  window->place();
  if (is_booth) {
    window->set_full_screen(true);
    SDL_SetWindowKeyboardGrab(window->window_.get(), SDL_TRUE);
    SDL_DisableScreenSaver();
  }
  SDL_ShowWindow(window->window_.get());
  return window;
}

bool Window::create() {
  const char* setting = SDL_getenv("TSUMERU_RENDERER");
  const std::string_view choice = setting == nullptr ? "" : setting;
  if (choice == "gpu" || (choice != "software" && has_gpu_device())) {
    window_.reset(create_hidden_window());
    if (window_) display_ = make_gpu_display(window_.get(), choice == "gpu");
  }
  if (!display_) {
    // A window that has had OpenGL can't be relied on for plain pixels.
    window_.reset(create_hidden_window());
    if (!window_) return false;
    display_ = make_software_display(window_.get());
  }
  renderer_.emplace(display_->canvas());
  return true;
}

void Window::place() {
  scale_ = x11_scale(window_.get());
  gfx::Size size{first_window_size.w * scale_, first_window_size.h * scale_};
  SDL_Rect usable{};
  if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.get()), &usable) == 0) {
    constexpr float most_of_screen = 0.92F;
    size = {std::min(size.w, usable.w * most_of_screen),
            std::min(size.h, usable.h * most_of_screen)};
  }
  SDL_SetWindowMinimumSize(window_.get(), least_window_size.w * scale_,
                           least_window_size.h * scale_);
  SDL_SetWindowSize(window_.get(), size.w, size.h);
  SDL_SetWindowPosition(window_.get(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

ui::Viewport Window::viewport() const {
  int width = 0;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  int columns = 0;
  int rows = 0;
  SDL_GetWindowSizeInPixels(window_.get(), &columns, &rows);
  const float ratio = scale_ * columns / width;
  const gfx::Size size{columns / ratio, rows / ratio};
  return {size, ratio, {0, 0, size.w, size.h}};
}

void Window::draw(const gfx::Frame& frame, const ui::Viewport& viewport) {
  renderer_->draw(frame, std::lround(viewport.size.w * viewport.pixel_ratio),
                  std::lround(viewport.size.h * viewport.pixel_ratio));
  display_->present();
}

Micros Window::frame_interval() const {
  constexpr int usual_hertz = 60;
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  const Micros refresh = seconds(1) / (mode.refresh_rate > 0 ? mode.refresh_rate : usual_hertz);
  // Vsync sets the pace itself, except that it may not wait while the window is covered.
  return display_->waits_for_vsync() ? refresh * 3 / 4 : refresh;
}

bool Window::is_full_screen() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::set_full_screen(bool on) {
  SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::string Window::clipboard_text() const {
  if (std::optional<std::string> text =
          x11_clipboard_text(window_.get(), app::largest_dropped_file))
    return *std::move(text);
  const Owned<char, SDL_free> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

std::optional<std::string> Window::dropped_text() const { return x11_dropped_text(window_.get()); }

void Window::set_text_input(const std::optional<gfx::Rect>& field, bool app_shows_composing) {
  if (field == text_field_) return;
  text_field_ = field;
  if (!field) return SDL_StopTextInput();
  SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, app_shows_composing ? "0" : "1");
  const auto whole = [this](float length) { return static_cast<int>(length * scale_); };
  const SDL_Rect rect{whole(field->x), whole(field->y), whole(field->w), whole(field->h)};
  SDL_SetTextInputRect(&rect);
  if (SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
}

}  // namespace tsumeru::desktop
