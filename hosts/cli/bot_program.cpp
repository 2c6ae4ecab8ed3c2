#include "cli/bot_program.h"

#include <utility>

#include "interop/bot_protocol.h"

namespace tsumeru::cli {
namespace {

constexpr int longest_silence = 30;  ///< Seconds.
constexpr Micros between_looks_at_the_watch = millis(100);

}  // namespace

Result<std::unique_ptr<BotProgram>> BotProgram::start(std::vector<std::string> command,
                                                      const Watch& watch) {
  auto process = native::ChildProcess::start(std::move(command));
  if (!process) return process.error();
  auto program = std::make_unique<BotProgram>(*std::move(process), watch);
  if (const Status greeted = program->wait_for_answer(); !greeted) return greeted.error();
  return program;
}

BotProgram::~BotProgram() {
  front_end_.quit();
  // It may have ended already, and needs nothing more.
  static_cast<void>(talk());
}

Status BotProgram::listen(Micros longest_wait) {
  const Result<std::string> bytes = process_->read(longest_wait);
  if (!bytes) return bytes.error();
  unread_ += *bytes;
  for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos;) {
    if (const Status read = front_end_.receive(unread_.substr(0, end)); !read) return read.error();
    unread_.erase(0, end + 1);
  }
  if (unread_.size() <= interop::most_message_bytes) return Done{};
  return fail({"it wrote a line of over {} bytes", "{}バイトを超える行を出力しました"},
              interop::most_message_bytes);
}

Status BotProgram::talk_within(Micros longest_wait) {
  if (const Status heard = listen(longest_wait); !heard) return heard.error();
  for (const std::string& line : front_end_.take_lines()) {
    if (const Status written = process_->write(line + '\n'); !written) return written.error();
  }
  const bool is_waited_for = std::exchange(owed_answer_, owes_answer()) && owes_answer();
  if (!is_waited_for) heard_at_ = watch_.seconds();
  if (watch_.seconds() - heard_at_ <= longest_silence) return Done{};
  return fail({"it has given no answer for {} s", "{}秒間応答がありません"}, longest_silence);
}

Status BotProgram::wait_for_answer() {
  Status talked = talk();
  while (talked && owes_answer() && !watch_.is_out_of_time())
    talked = talk_within(between_looks_at_the_watch);
  return talked;
}

}  // namespace tsumeru::cli
