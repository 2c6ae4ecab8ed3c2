#pragma once

#include <deque>
#include <string>
#include <vector>

#include "ui/view.h"

namespace tsumeru::app {

/// Short messages that come and go over any screen, and words for a screen reader.
class Notices {
 public:
  void tell(const Message& message) { add(message, false); }
  void warn(const Message& message) { add(message, true); }
  /// For a screen reader alone.
  void announce(Message message) { announcements_.push_back(std::move(message)); }

  void view(ui::View& view);
  std::vector<std::string> hand_over(Language language);

 private:
  struct Toast {
    Message message;
    bool is_warning;
    Micros until = never;  ///< Set when it is first shown.
  };

  void add(const Message& message, bool is_warning);

  std::deque<Toast> toasts_;
  std::vector<Message> announcements_;
};

}  // namespace tsumeru::app
