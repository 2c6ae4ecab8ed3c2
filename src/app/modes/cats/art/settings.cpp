#include "app/modes/cats/art/settings.h"

namespace tsumeru::app::cats {

Setting setting_named(std::string_view id) {
  constexpr std::string_view ids[] = {"carton", "basket", "drawer", "laundry", "suitcase", "sink",
                                      "window", "tub",    "bed",    "planter", "gift"};
  for (int index = 0; index < setting_count; ++index) {
    if (ids[index] == id) return static_cast<Setting>(index);
  }
  return Setting::carton;
}

}  // namespace tsumeru::app::cats
