// The commands that the Windows build has no library for. Each says so.

#include "cli/commands.h"

namespace tsumeru {
namespace {

void add_absent(cli::Command& program, const std::string& name, const Error& why) {
  cli::Command command = program.subcommand(name, "Not in the Windows build");
  command.take_any_arguments();
  command.on_run([name, why] { return cli::report(name, why); });
}

}  // namespace

void cli::add_online(Command& program, const Common& /*common*/) {
  add_absent(program, "online",
             fail({"it needs the OpenSSL library, which the Windows build lacks",
                   "OpenSSLライブラリが必要なため、Windows版では使えません"}));
}

void cli::add_scores(Command& program, const Common& /*common*/) {
  add_absent(
      program, "scores",
      fail({"it reads the desktop game's records, and Windows has only the page; see Records there",
            "デスクトップ版の記録を読むコマンドです。Windowsではページの「記録」を見てください"}));
}

}  // namespace tsumeru
