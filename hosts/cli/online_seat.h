#pragma once

#include <condition_variable>
#include <mutex>

#include "bot/levels.h"
#include "cli/bot_program.h"
#include "cli/cli.h"
#include "net/client.h"
#include "online/link.h"

namespace tsumeru::cli {

/// A bot's seat at a server.
class OnlineSeat {
 public:
  struct Game {
    bool won = false;
    int pieces = 0;
  };
  /// What went wrong, and whose fault it is.
  struct Fault {
    bool is_programs = false;
    Error error;
  };

  /// With no `program`, our own bot plays.
  OnlineSeat(const online::Address& server, const bot::Level& level,
             std::unique_ptr<BotProgram> program, const Watch& watch);

  // Each of these ends early, with no fault, once the watch is out of time.

  /// Fails if the server can't be reached, and says why.
  Result<net::api::Answer> ask(net::api::Request request);
  /// Until it has played that many. `code` is empty for quick match.
  std::optional<Fault> play(const std::string& token, const std::string& code, int games);

  const std::vector<Game>& games() const { return games_; }

 private:
  Micros now() const { return static_cast<Micros>(watch_.seconds() * seconds(1)); }
  void wait_until(Micros time);
  void read_link(net::Client& client);
  void carry_out(net::Client::Orders orders);
  Status begin_game(net::RemoteGame& game);
  /// True if the bot has more thinking to do at once.
  bool run_game(net::RemoteGame& game);

  bot::Level level_;
  std::unique_ptr<BotProgram> program_;
  const Watch& watch_;
  std::optional<play::Session> session_;
  std::vector<Game> games_;
  std::uint64_t last_request_ = 0;

  std::mutex mutex_;
  std::condition_variable woken_;
  bool has_news_ = false;
  online::Link link_;
};

}  // namespace tsumeru::cli
