#pragma once

#include "cli/cli.h"
#include "interop/front_end.h"
#include "native/system.h"

namespace tsumeru::cli {

/// A running program that speaks the bot protocol. Waits end early, with no fault, once the watch
/// is out of time.
class BotProgram {
 public:
  /// Waits for it to accept the rules.
  static Result<std::unique_ptr<BotProgram>> start(std::vector<std::string> command,
                                                   const Watch& watch);

  BotProgram(std::unique_ptr<native::ChildProcess> process, const Watch& watch)
      : process_(std::move(process)), watch_(watch), heard_at_(watch.seconds()) {}
  BotProgram(const BotProgram&) = delete;
  BotProgram& operator=(const BotProgram&) = delete;
  /// Tells it to quit.
  ~BotProgram();

  interop::FrontEnd& front_end() { return front_end_; }

  /// Passes on what each side has to say, without waiting. Fails if the program has ended, talks
  /// nonsense, or has owed an answer for too long.
  Status talk() { return talk_within(0); }
  /// Talks until it owes nothing.
  Status wait_for_answer();

 private:
  Status talk_within(Micros longest_wait);
  Status listen(Micros longest_wait);
  bool owes_answer() const { return !front_end_.is_ready() || front_end_.owes_suggestion(); }

  std::unique_ptr<native::ChildProcess> process_;
  /// The start of a line.
  std::string unread_;
  interop::FrontEnd front_end_;
  const Watch& watch_;
  double heard_at_;  ///< Seconds on the watch.
  /// At the last talk.
  bool owed_answer_ = true;
};

}  // namespace tsumeru::cli
