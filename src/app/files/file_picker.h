#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/core/context.h"

namespace tsumeru::app {

struct FileWish {
  Text title;
  /// The desktop's list shows only these, such as ".png"; all files if there are none.
  std::vector<std::string> extensions;
  std::size_t most_bytes = 0;
  /// The entry's key is the file's name. A failure is told to the player instead.
  std::function<void(const store::Entry&)> on_file;
};

/// Opens the browser's file picker, or on the desktop our own, which a pad can work too.
void pick_file(Context& app, FileWish wish);

}  // namespace tsumeru::app
