#pragma once

#include "app/fake_host.h"
#include "interop/fumen.h"
#include "support/boards.h"

namespace tsumeru::test {

inline std::string fumen_of(const std::vector<std::string>& rows, const std::string& comment) {
  const interop::FumenPage page{.board = board_of(rows), .comment = comment};
  return must(interop::encode_fumen(std::span(&page, 1)));
}

/// The app, in the practice room unless told otherwise.
class PracticeHost : public FakeHost {
 public:
  explicit PracticeHost(app::Launch launch = desktop_launch("practice"))
      : FakeHost(std::move(launch)) {}

  void press_all(std::initializer_list<const char*> codes) {
    for (const char* code : codes) press(code);
  }
  /// Opens the menu of tools first, if this one isn't on screen.
  void use(const std::string& tool) {
    if (!has(tool)) click("tools");
    click(tool);
  }
  std::vector<interop::FumenPage> copied() const { return must(interop::decode_fumen(clipboard)); }
  /// The board, with the hold and all the known pieces in the comment.
  interop::FumenPage page() {
    send(ui::KeyInput{.code = "KeyC", .letter = 'c', .control = true});
    send(ui::KeyInput{.code = "KeyC", .letter = 'c', .down = false});
    return copied().front();
  }
  const std::string& advice() const { return widget("coach").value_text; }
};

}  // namespace tsumeru::test
