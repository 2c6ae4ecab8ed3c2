#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace tsumeru {

/// The value of an enum whose values count up from 0 in the order of `names`.
template <class Enum>
constexpr std::optional<Enum> enum_from(std::span<const std::string_view> names,
                                        std::string_view name) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

}  // namespace tsumeru
