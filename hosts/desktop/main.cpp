#include <fmt/core.h>

#include "app/core/address.h"
#include "desktop/host.h"
#include "desktop/signals.h"
#include "desktop/system.h"
#include "native/command_line.h"
#include "net/names.h"
#include "online/address.h"

namespace tsumeru::desktop {
namespace {

constexpr int cannot_start = 1;
constexpr int bad_usage = 2;

int report(const Error& error, int status) {
  fmt::print(stderr, "tsumeru: {}\n", error.message().in(system_language()));
  return status;
}

/// The flags that aren't among the app's `Options`.
struct Extras {
  std::string variant;
  std::string server;
  std::string room;
};

int play(app::Options options, const Extras& extras) {
  const Result<online::Address> server = online::parse_address(extras.server);
  if (!extras.server.empty() && !server) return report(server.error(), bad_usage);
  const Result<std::string> room = net::parse_code(extras.room);
  if (!extras.room.empty() && !room) return report(room.error(), bad_usage);
  options.query = app::Address{{"variant", extras.variant}, {"room", room ? *room : ""}}.query();
  if (const Status checked = app::check(options); !checked) {
    return report(checked.error(), bad_usage);
  }
  const QuitSignals signals;
  const Result<std::unique_ptr<Window>> window = Window::open(options.booth);
  if (!window) return report(window.error(), cannot_start);

  native::Disk disk;
  Services services(native::data_folder(), downloads_folder(), disk);
  Host host(**window, services, options, server ? server->url() : "");
  while (!host.wants_to_quit() && !signals.has_arrived()) host.step();
  host.close();
  return 0;
}

}  // namespace
}  // namespace tsumeru::desktop

int main(int argc, char** argv) {
  using namespace tsumeru;

  native::Command program("tsumeru", "A collection of block puzzles", TSUMERU_VERSION);
  app::Options options;
  desktop::Extras extras;
  program.text("--mode", options.mode, "Start this game without the menu").shown_as("MODE");
  program.text("--variant", extras.variant, "A form of that game, such as 20 for sprint")
      .shown_as("V");
  program.text("--seed", options.seed, "Deal the same pieces every time").shown_as("N");
  program.text("--stage", options.stage, "Open a shared cat stage").shown_as("CODE");
  program.choice("--lang", options.lang, {"en", "ja"}, "Use this language, not the system's");
  program.flag("--kiosk", options.booth, "Run full screen as an unattended booth");
  program.text("--server", extras.server, "Use this server for online play").shown_as("URL");
  program.text("--room", extras.room, "Join this room of the server").shown_as("CODE");
  program.on_run([&] { return desktop::play(options, extras); });
  return program.run(argc, argv);
}
