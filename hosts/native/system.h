#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "base/time.h"

// All that tsumeru-cli needs of an operating system beyond the standard library. system.cpp has it
// for POSIX, and hosts/windows for Windows.

namespace tsumeru::native {

/// Call before any input or output; more calls do no harm. Files and streams then carry bytes as
/// they are, and a failed write is an error rather than the end of the program.
void prepare_process();

/// The command that has the system's shell run a line.
std::vector<std::string> shell_command(const std::string& line);

/// Another program, spoken to over its standard input and output.
class ChildProcess {
 public:
  static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> command);

  /// Gives it half a second to end by itself.
  virtual ~ChildProcess() = default;

  /// It never waits.
  virtual Status write(std::string_view bytes) = 0;
  /// What it has written since, which is nothing if the wait runs out. Fails once it has ended.
  virtual Result<std::string> read(Micros longest_wait) = 0;

 protected:
  static constexpr int ms_to_end = 500;
  static constexpr std::size_t most_bytes_a_read = 16'384;

  static Error cannot_start(const std::string& cause) {
    return fail({"it can't be started: {}", "起動できません: {}"}, cause);
  }
  static Error has_ended() { return fail({"the program has ended", "プログラムが終了しました"}); }
  static Error does_not_read() {
    return fail({"the program doesn't read its input", "プログラムが入力を読んでいません"});
  }
};

}  // namespace tsumeru::native
