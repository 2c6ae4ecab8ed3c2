#pragma once

#include <cstdint>

// The binary runs on any x86-64. Hot functions are compiled a second time for newer processors, and
// the choice is made at run time.

#ifdef __x86_64__
#define TSUMERU_FOR_AVX2 [[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]]
#else
#define TSUMERU_FOR_AVX2
#endif

namespace tsumeru::bot {

/// Every one gives the same answers.
enum class InstructionSet : std::uint8_t { portable, avx2 };

inline InstructionSet best_instruction_set() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    return InstructionSet::avx2;
  }
#endif
  return InstructionSet::portable;
}

}  // namespace tsumeru::bot
