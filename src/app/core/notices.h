#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ui/view.h"

namespace tsumeru::app {

/// Short messages over any screen, and words for a screen reader.
class Notices {
 public:
  // An answer to what the player has just done. It gives way to the next answer, and leaves with
  // its screen.
  void tell(const Message& message) { answer({message, false}); }
  void warn(const Message& message) { answer({message, true}); }
  /// The last answer is no longer true.
  void withdraw() { answer_.reset(); }
  void note_new_screen();

  /// News about the player's saves, which waits for its turn and is always shown.
  void report(const Message& message);
  /// A state of affairs, shown in a thin strip until it ends. Its `cause` is reported when it
  /// begins.
  void set_state(const std::string& id, Message brief, const Message& cause = {});
  void end_state(const std::string& id);

  /// For a screen reader alone.
  void announce(Message message) { announcements_.push_back(std::move(message)); }

  /// Over a game in play, it shows one at a time, in a strip near the top edge.
  void view(ui::View& view, bool is_over_play);
  std::vector<std::string> hand_over(Language language);

 private:
  struct Toast {
    Message message;
    bool is_warning;
    Micros until = never;  ///< Set when it is first shown.
    std::string state;
  };

  void answer(Toast toast);
  static void view_toast(ui::View& view, gfx::Rect& column, Toast& toast, const char* id,
                         bool is_strip);

  std::optional<Toast> answer_;
  std::deque<Toast> reports_;
  std::map<std::string, Message> states_;
  std::vector<Message> announcements_;
};

}  // namespace tsumeru::app
