#include "play/script.h"

#include "base/strings.h"
#include "play/key_controller.h"

namespace tsumeru::play {
namespace {

class ScriptPlayer {
 public:
  ScriptPlayer(const Handling& handling, Round& round) : keys_(handling), round_(round) {}

  Status play(std::string_view action) {
    const std::size_t colon = action.find(':');
    const std::string_view verb = action.substr(0, colon);
    if (colon == std::string_view::npos) {
      if (const auto command = blocks::command_from(verb)) return give(*command);
    } else if (verb == "wait") {
      return wait(action.substr(colon + 1));
    } else if (verb == "press" || verb == "release") {
      return move_key(action.substr(colon + 1), verb == "press");
    }
    return fail({"\"{}\" is not an action: use left, right, das_left, das_right, cw, ccw, half, "
                 "down, sonic, hard, hold, wait:MS, press:KEY or release:KEY",
                 "「{}」という操作はありません"},
                excerpt(action));
  }

 private:
  Status give(blocks::Command command) {
    const Micros spawn_at = round_.game().spawn_at();
    if (spawn_at != never) run_to(ceil_to_milli(spawn_at), round_, keys_);
    round_.apply(command);
    keys_.act(round_);
    return Done{};
  }

  Status wait(std::string_view text) {
    const auto milliseconds = parse_integer<std::int64_t>(text);
    if (!milliseconds || *milliseconds < 0) {
      return fail({"wait:{} needs a whole number of milliseconds",
                   "wait:{} には整数のミリ秒を指定してください"},
                  excerpt(text));
    }
    if (*milliseconds > to_millis(longest_script - waited_)) {
      return fail(
          {"the waits add up to more than 24 hours", "待ち時間の合計が24時間を超えています"});
    }
    waited_ += millis(*milliseconds);
    run_to(round_.game().now() + millis(*milliseconds), round_, keys_);
    return Done{};
  }

  Status move_key(std::string_view name, bool down) {
    const auto key = key_from(name);
    if (!key) {
      return fail({"\"{}\" is not a key: use left, right, soft, hard, cw, ccw, half or hold",
                   "「{}」というキーはありません"},
                  excerpt(name));
    }
    if (down) {
      keys_.press(*key, round_);
    } else {
      keys_.release(*key, round_);
    }
    return Done{};
  }

  KeyController keys_;
  Round& round_;
  Micros waited_ = 0;
};

}  // namespace

Status run_script(std::string_view actions, const Handling& handling, Round& round) {
  ScriptPlayer player(handling, round);
  for (actions = trim(actions); !actions.empty(); actions = trim(actions)) {
    const std::string_view action = actions.substr(0, actions.find_first_of(" \t\r\n"));
    actions.remove_prefix(action.size());
    if (Status played = player.play(to_lower(action)); !played) return played;
  }
  return Done{};
}

}  // namespace tsumeru::play
