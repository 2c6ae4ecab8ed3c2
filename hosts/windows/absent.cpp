// What the Windows build has no library for. Each part says so.

#include "cli/commands.h"
#include "native/text_decoding.h"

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

Result<native::DecodedText> native::decode_text(std::string_view /*bytes*/,
                                                std::string_view /*encoding*/) {
  return fail(
      {"the Windows build reads only UTF-8 text, as it lacks the libraries for other "
       "encodings, workbooks and Anki packages; save the file as UTF-8, or open it in the page",
       "Windows版で読めるのはUTF-8のテキストだけです。UTF-"
       "8で保存し直すか、ページで開いてください"});
}

}  // namespace tsumeru
