#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "app/fake_host.h"

namespace tsumeru::test {

/// A visitor who finds every screen, by pressing each kind of button and finishing each game.
class Explorer {
 public:
  explicit Explorer(FakeHost& host);

  /// Until nothing that it has seen is left to press. It throws at a screen with no button.
  void explore(int most_steps, const std::function<void()>& on_new_screen);

  /// The kinds of button that it has pressed anywhere.
  std::set<std::string> pressed;
  /// Each as its place and its kind.
  std::set<std::string> unpressed;
  /// The latest presses, for a failure's message.
  std::string path;

 private:
  /// One id for each kind.
  using Buttons = std::map<std::string, std::string>;

  Buttons buttons() const;
  std::string place() const;
  std::string screen() const;
  std::string choose();
  void press(const std::string& id);
  void finish_game();
  void wait_for_buttons();
  void with_searches(const std::function<void()>& act);

  FakeHost& host_;
  /// By place and kind.
  std::set<std::string> tried_;
  /// By screen and kind.
  std::map<std::string, std::string> leads_to_;
  /// From each screen to a new button, at least.
  std::map<std::string, int> distances_;
};

}  // namespace tsumeru::test
