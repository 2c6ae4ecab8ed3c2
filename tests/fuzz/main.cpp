// Usage: fuzz --target=NAME [libFuzzer's options and folders]

#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "fuzz/targets.h"

namespace tsumeru::fuzz {
namespace {

using Target = void (*)(std::string_view);

/// Named as their folders in inputs/ are.
constexpr std::pair<std::string_view, Target> targets[] = {{"address", address},
                                                           {"board", board},
                                                           {"bot_answers", bot_answers},
                                                           {"bot_messages", bot_messages},
                                                           {"controls", controls},
                                                           {"draft", draft},
                                                           {"field", field},
                                                           {"flags", flags},
                                                           {"fumen", fumen},
                                                           {"kicks", kicks},
                                                           {"learning", learning},
                                                           {"survey", survey},
                                                           {"lesson", lesson},
                                                           {"pattern", pattern},
                                                           {"photo", photo},
                                                           {"replay", replay},
                                                           {"saves", saves},
                                                           {"puzzle", puzzle},
                                                           {"rules", rules},
                                                           {"score", score},
                                                           {"script", script},
                                                           {"stage", stage},
                                                           {"stage_code", stage_code},
                                                           {"word_list", word_list},
                                                           {"rules_code", rules_code},
                                                           {"quantity", quantity},
                                                           {"series", series},
                                                           {"challenge", challenge},
                                                           {"api_bodies", api_bodies},
                                                           {"client_frames", client_frames},
                                                           {"server_frames", server_frames}};

Target chosen_target = nullptr;

void choose_target(std::span<char*> arguments) {
  for (const auto& [name, target] : targets) {
    for (const char* argument : arguments) {
      if (argument == "--target=" + std::string(name)) chosen_target = target;
    }
  }
  if (chosen_target != nullptr) return;
  std::fputs("Give --target=NAME, with the name of a folder in tests/fuzz/inputs\n", stderr);
  std::exit(2);
}

}  // namespace
}  // namespace tsumeru::fuzz

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  tsumeru::fuzz::choose_target({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  tsumeru::fuzz::chosen_target({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
