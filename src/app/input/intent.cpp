#include "app/input/intent.h"

namespace tsumeru::app {

std::string_view name_of(Action action) {
  constexpr std::array<std::string_view, 5> others{"pause", "restart", "undo", "redo", "hint"};
  const auto key = key_of(action);
  return key ? play::name_of(*key) : others[static_cast<int>(action) - play::key_count];
}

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

ui::Icon icon_of(play::Key key) {
  using ui::Icon;
  constexpr std::array<Icon, play::key_count> icons{
      Icon::arrow_left, Icon::arrow_right, Icon::arrow_down, Icon::hard_drop,
      Icon::turn_cw,    Icon::turn_ccw,    Icon::turn_half,  Icon::hold};
  return icons[static_cast<int>(key)];
}

}  // namespace tsumeru::app
