#pragma once

#include <cstdint>
#include <string_view>

namespace tsumeru::app::cats {

/// A chapter's container, and the place where it stands.
enum class Setting : std::uint8_t {
  carton,
  basket,
  drawer,
  laundry,
  suitcase,
  sink,
  window,
  tub,
  bed,
  planter,
  gift
};
inline constexpr int setting_count = 11;

/// By its enumerator's name. The carton stands in for an unknown one.
Setting setting_named(std::string_view id);

}  // namespace tsumeru::app::cats
