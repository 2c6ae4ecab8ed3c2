#pragma once

#include <cassert>
#include <optional>
#include <utility>

#include "base/text.h"

namespace tsumeru {

/// Why something failed, in words for the user.
struct Error {
  Message cause;
  int line = 0;  ///< Of the input, from 1; 0 if no line is to blame.
  /// The input isn't damaged but from a later release, so it must be left as it is.
  bool is_newer_version = false;

  /// The cause, after its line if it has one.
  Message message() const {
    return line == 0 ? cause : Message({"line {}: {}", "{}行目: {}"}, line, cause);
  }
};

template <class... Values>
Error fail(const Text& cause, const Values&... values) {
  return {Message(cause, values...)};
}

template <class... Values>
Error fail_at(int line, const Text& cause, const Values&... values) {
  return {Message(cause, values...), line};
}

inline Error newer_version(std::int64_t found, int supported) {
  return {
      Message({"it is from a newer Tsumeru (format version {}; this one reads up to {})",
               "新しいバージョンのTsumeruで作られています(形式 {}。このバージョンは {} まで対応)"},
              found, supported),
      0, true};
}

/// A value or an Error. The libraries throw nothing, since the web build has no exceptions.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }

  T& operator*() & { return *operator->(); }
  T&& operator*() && { return std::move(*operator->()); }
  const T& operator*() const& { return *operator->(); }
  T* operator->() {
    assert(value_);
    return &*value_;
  }
  const T* operator->() const {
    assert(value_);
    return &*value_;
  }

  const Error& error() const { return error_; }

 private:
  std::optional<T> value_;
  Error error_;
};

/// The result of something that gives no value: `return Done{};` or an Error.
struct Done {};
using Status = Result<Done>;

}  // namespace tsumeru
