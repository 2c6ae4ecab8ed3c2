#include "app/input/intent.h"

namespace tsumeru::app {

Text title_of(Action action) {
  constexpr std::array<Text, action_count> titles{{
      {"Left", "左へ"},
      {"Right", "右へ"},
      {"Soft drop", "ソフトドロップ"},
      {"Hard drop", "ハードドロップ"},
      {"Turn right", "右回転"},
      {"Turn left", "左回転"},
      {"Half turn", "180°回転"},
      {"Hold", "ホールド"},
      {"Pause", "一時停止"},
      {"Restart", "やり直す"},
      {"Undo", "一手戻す"},
      {"Redo", "一手進める"},
      {"Hint", "ヒント"},
  }};
  return titles[static_cast<int>(action)];
}

}  // namespace tsumeru::app
