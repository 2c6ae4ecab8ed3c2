#pragma once

#include <gtest/gtest.h>

#include <string>

#include "base/random.h"
#include "base/result.h"

namespace tsumeru::test {

/// The full path of a file or folder under tests/.
std::string test_path(const std::string& path);
/// The bytes of a file under tests/, such as "cases/rules.json".
std::string read_test_file(const std::string& path);

/// If not, searches take a hundred times as long, so their largest cases are left out.
#ifdef NDEBUG
inline constexpr bool is_optimised = true;
#else
inline constexpr bool is_optimised = false;
#endif

/// How many rounds a long random test runs: `full` under `./test --full`, otherwise `quick`.
int rounds(int quick, int full);

/// Checks a property for each seed from 1 to `count`. Stops at the first failure and names its
/// seed.
template <class Property>
void for_seeds(int count, const Property& property) {
  for (int seed = 1; seed <= count && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    property(random);
  }
}

/// The value of a result that must have succeeded.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message().english());
  return *std::move(result);
}

/// Whether `result` failed with a message that holds `words`.
template <class T>
::testing::AssertionResult fails_with(const Result<T>& result, const std::string& words) {
  if (result) return ::testing::AssertionFailure() << "it succeeded";
  const std::string message = result.error().message().english();
  if (message.find(words) != std::string::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "the message was: " << message;
}

}  // namespace tsumeru::test
