#pragma once

#include <cstdint>

// The binary runs on any x86-64. Hot functions are compiled again for newer processors, and the
// choice is made at run time. That is slow to compile, so a debug build runs the same source
// without it, as does the page, which is built for size.

#if defined(NDEBUG) && !defined(__OPTIMIZE_SIZE__)
#define TSUMERU_SPECIALISES 1
/// Inlines all that a function calls.
#define TSUMERU_FLATTEN [[gnu::flatten]]
#else
#define TSUMERU_SPECIALISES 0
#define TSUMERU_FLATTEN
#endif

#if TSUMERU_SPECIALISES && defined(__x86_64__)
#define TSUMERU_FOR_AVX2 TSUMERU_FLATTEN [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#define TSUMERU_FOR_AVX512 TSUMERU_FLATTEN [[gnu::target("avx512f,avx2,bmi,bmi2,popcnt")]]
#else
#define TSUMERU_FOR_AVX2
#define TSUMERU_FOR_AVX512
#endif

namespace tsumeru::bot {

inline constexpr bool specialises = TSUMERU_SPECIALISES != 0;

/// Each includes those before it, and every one gives the same answers.
enum class InstructionSet : std::uint8_t { portable, avx2, avx512 };

inline InstructionSet best_instruction_set() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    return __builtin_cpu_supports("avx512f") ? InstructionSet::avx512 : InstructionSet::avx2;
  }
#endif
  return InstructionSet::portable;
}

}  // namespace tsumeru::bot
