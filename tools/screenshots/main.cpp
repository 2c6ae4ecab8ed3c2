// Plays the app from a script, on a clock of its own, and saves pictures of it with no window.

#include <stdexcept>

#include "app/explorer.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "native/command_line.h"
#include "native/file_store.h"
#include "native/files.h"
#include "snapshot/snapshot.h"

namespace tsumeru {
namespace {

constexpr const char* steps_help =
    "wait:MS, press:CODE[,CODE...], down:CODE, up:CODE, pad:BUTTON, click:ID, tap:X,Y, type:TEXT, "
    "paste:TEXT, drop:FILE, load:FOLDER, store:FOLDER, survey, ids, copied, shot:FILE, "
    "walk:FOLDER";
constexpr int longest_walk = 3000;

class Director {
 public:
  explicit Director(const app::Launch& launch)
      : host_(launch),
        is_touch_(launch.is_touch_device),
        camera_(static_cast<int>(launch.viewport.size.w * launch.viewport.pixel_ratio),
                static_cast<int>(launch.viewport.size.h * launch.viewport.pixel_ratio)) {
    // Only the frames that are saved get drawn, but they may use any sprite defined before.
    host_.on_frame = [this](const gfx::Frame& frame) {
      sprites_.insert(sprites_.end(), frame.new_sprites.begin(), frame.new_sprites.end());
    };
    host_.send(app::Exposed{true});
    host_.send(ui::PadConnected{0, "Pad"});
  }

  void play(const std::string& step) {
    const std::string verb = step.substr(0, step.find(':'));
    const std::string rest = step.substr(std::min(step.size(), verb.size() + 1));
    if (verb == "wait") {
      host_.wait(millis(std::stoi(rest)));
    } else if (verb == "press") {
      for (const std::string_view code : split(rest, ',')) host_.press(std::string(code));
    } else if (verb == "down" || verb == "up") {
      host_.key(rest, verb == "down");
    } else if (verb == "pad") {
      host_.press(static_cast<app::PadButton>(std::stoi(rest)));
    } else if (verb == "click") {
      host_.click(rest);
    } else if (verb == "tap") {
      tap({std::stof(rest), std::stof(rest.substr(rest.find(',') + 1))});
    } else if (verb == "type") {
      for (const char32_t letter : utf8::decode(rest))
        host_.send(ui::TextInput{utf8::encode({&letter, 1})});
    } else if (verb == "paste") {
      host_.send(app::Pasted{rest});
    } else if (verb == "drop") {
      drop(rest);
    } else if (verb == "load") {
      load_store(rest);
    } else if (verb == "store") {
      write_store(rest);
    } else if (verb == "survey") {
      host_.run_survey();
    } else if (verb == "ids") {
      list_widgets();
    } else if (verb == "copied") {
      fmt::print("{}\n", host_.clipboard);
    } else if (verb == "shot") {
      save(rest);
    } else if (verb == "walk") {
      walk(rest);
    } else {
      throw std::runtime_error("unknown step");
    }
  }

 private:
  void tap(gfx::Point at) {
    using Phase = ui::PointerInput::Phase;
    for (const Phase phase : {Phase::down, Phase::up})
      host_.send(ui::PointerInput{phase, 0, at, is_touch_});
  }

  void drop(const std::string& path) {
    const Result<std::string> bytes = native::read_file(path, app::largest_dropped_file);
    if (!bytes) throw std::runtime_error(bytes.error().cause.english());
    host_.send(app::FileDropped{path.substr(path.rfind('/') + 1), *bytes});
  }

  /// Starts again with a data folder's entries added.
  void load_store(const std::string& folder) {
    const auto loaded = native::FileStore(folder, disk_).load_all("");
    if (loaded.error) throw std::runtime_error(loaded.error.message());
    for (const store::Entry& entry : loaded.value) host_.store[entry.key] = entry.bytes;
    sprites_.clear();
    host_.relaunch();
  }

  void write_store(const std::string& folder) {
    std::vector<store::Entry> entries;
    for (const auto& [key, bytes] : host_.store) entries.push_back({key, bytes});
    const std::error_code error = native::FileStore(folder, disk_).save(entries);
    if (error) throw std::runtime_error(error.message());
  }

  void list_widgets() const {
    for (const ui::Widget& widget : host_.shown().widgets)
      fmt::print("{}\t{}\t{}\n", widget.id, widget.name, widget.value);
  }

  /// Saves a picture of every screen that it can find, and prints the way to each.
  void walk(const std::string& folder) {
    test::Explorer explorer(host_);
    int count = 0;
    explorer.explore(longest_walk, [&] {
      host_.wait(millis(400));
      fmt::print("{:03}\t{}\t{}\n", ++count, host_.address(), explorer.path);
      save(fmt::format("{}/{:03}.png", folder, count));
    });
  }

  void save(const std::string& path) {
    gfx::Frame frame = host_.shown().frame;
    frame.new_sprites = std::exchange(sprites_, {});
    frame.released_sprites.clear();
    camera_.draw(frame);
    if (!camera_.save(path)) throw std::runtime_error("cannot write the picture");
  }

  test::FakeHost host_;
  native::Disk disk_;
  bool is_touch_;
  snapshot::Camera camera_;
  std::vector<gfx::SpriteDefinition> sprites_;
};

}  // namespace
}  // namespace tsumeru

int main(int argc, char** argv) {
  using namespace tsumeru;

  app::Launch launch = test::desktop_launch();
  int width = 1280;
  int height = 720;
  int ratio = 1;
  int keyboard = 0;
  std::vector<std::string> steps;
  native::Command program("screenshots", "Plays a script and saves pictures", TSUMERU_VERSION);
  program.number("--width", width, 100, 8000, "In CSS pixels");
  program.number("--height", height, 100, 8000, "In CSS pixels");
  program.number("--ratio", ratio, 1, 4, "Device pixels to a CSS pixel");
  program.number("--keyboard", keyboard, 0, 8000, "The height that an on-screen keyboard covers");
  program.flag("--touch", launch.is_touch_device, "As on a phone");
  program.flag("--kiosk", launch.options.booth, "As in the booth");
  program.text("--mode", launch.options.mode, "The mode to start");
  program.text("--seed", launch.options.seed, "The seed of every game");
  program.text("--lang", launch.options.lang, "en or ja");
  program.texts("STEPS", steps, steps_help);
  program.on_run([&] {
    const gfx::Rect whole{0, 0, static_cast<float>(width), static_cast<float>(height)};
    launch.viewport = {whole.size(), static_cast<float>(ratio), whole};
    launch.viewport.safe_area.cut_bottom(static_cast<float>(keyboard));
    Director director(launch);
    for (const std::string& step : steps) {
      try {
        director.play(step);
      } catch (const std::exception& error) {
        fmt::print(stderr, "screenshots: {}: {}\n", step, error.what());
        return 2;
      }
    }
    return 0;
  });
  return program.run(argc, argv);
}
