#include "net/client.h"

#include <utility>

#include "base/overloaded.h"
#include "bot/levels.h"
#include "net/names.h"
#include "pack/stage_code.h"

namespace tsumeru::net {
namespace {

constexpr Micros batch_interval = millis(100);
constexpr Micros ping_interval = seconds(2);
/// A socket that leaves an opening, a hello or a ping unanswered for this long is given up.
constexpr Micros longest_silence = seconds(4);
constexpr Micros redial_interval = millis(500);
/// Shorter than `longest_absence`, since nothing is at stake yet.
constexpr Micros longest_first_try = seconds(10);
/// Two clocks are taken to drift apart by at most one part in this.
constexpr int drift = 1000;

/// Only the cats have a stage. With one that can't be read, the game would never begin here.
bool can_be_played(const GameStart& start) {
  return start.settings.is_cats() ? static_cast<bool>(pack::from_code(start.stage))
                                  : start.stage.empty();
}

}  // namespace

Client::Client(std::string token, std::string code, std::uint64_t window, Micros now)
    : hello_{.token = std::move(token), .window = window},
      code_(std::move(code)),
      is_quick_match_(code_.empty()),
      socket_deadline_(now),
      give_up_at_(now + longest_first_try) {}

void Client::on_open(Micros now) {
  if (socket_ != Socket::opening) return;
  socket_ = Socket::greeted;
  socket_deadline_ = now + longest_silence;
  pinged_at_ = now;
  orders_.send = frame_to_server(hello_);
}

void Client::on_closed(Micros now) {
  if (socket_ == Socket::none) return;
  if (socket_ == Socket::answered) give_up_at_ = now + longest_absence;
  // The first try after a cut is made at once.
  redial(socket_ == Socket::answered ? now : now + redial_interval);
}

void Client::redial(Micros at) {
  orders_ = {.close = true};
  socket_ = Socket::none;
  socket_deadline_ = at;
  choices_sent_.reset();
  is_game_current_ = false;
  state_ = room_ ? State::reconnecting : State::connecting;
}

void Client::close(std::optional<Reason> reason) {
  orders_.close = socket_ != Socket::none;
  socket_ = Socket::none;
  state_ = State::closed;
  reason_ = reason;
}

void Client::leave() {
  if (state_ == State::closed) return;
  post(Leave{});
  close(std::nullopt);
}

void Client::on_frame(std::string_view frame, Micros now) {
  if (socket_ < Socket::greeted) return;
  std::optional<std::vector<ToClient>> messages = read_server_frame(frame);
  if (!messages) return close(Reason::bad_message);
  if (std::exchange(socket_, Socket::answered) == Socket::greeted) {
    socket_deadline_ = never;
    next_ping_at_ = now + ping_interval;
  }
  for (ToClient& message : *messages) {
    if (socket_ == Socket::answered && !handle(message, now)) close(Reason::bad_message);
  }
  const RemoteGame* newest = newest_game();
  // Within a series there is no asking.
  if (is_game_current_ && room_->phase == Phase::between_games && newest->is_over())
    set_ready(true);
}

bool Client::handle(ToClient& message, Micros now) {
  bool fits = true;
  std::visit(Overloaded{[&](Farewell& farewell) { on_farewell(farewell.reason, now); },
                        [&](Pong& pong) { on_pong(pong, now); },
                        [&](Queued& queued) {
                          rating_ = queued.rating;
                          state_ = State::queued;
                        },
                        [&](Matched& matched) {
                          const Result<std::string> code = parse_code(matched.code);
                          fits = static_cast<bool>(code);
                          if (fits) code_ = *code;
                          give_up_at_ = now + longest_first_try;
                          redial(now);
                        },
                        [&](RoomView& view) { on_room(std::move(view)); },
                        [&](GameStart& start) {
                          fits = room_ && clock_offset_ != -never && can_be_played(start);
                          if (fits) on_game(std::move(start), now);
                        },
                        [&](auto& of_game) {
                          fits = is_game_current_ && newest_game()->receive(of_game);
                        }},
             message);
  return fits;
}

/// A pong is never early, so the highest offset is the truest, and no game runs ahead of the
/// server.
void Client::on_pong(const Pong& pong, Micros now) {
  if (pinged_at_ != never) ping_ = now - std::exchange(pinged_at_, never);
  socket_deadline_ = never;
  const Micros drifted = (now - std::exchange(last_pong_at_, now)) / drift;
  // A room's server may not be the queue's.
  if (!room_) clock_offset_ = -never;
  clock_offset_ = std::max(clock_offset_ - drifted, millis(pong.time_ms) - now);
}

void Client::on_farewell(Reason reason, Micros now) {
  const bool was_stood_up = reason == Reason::opponent_missing || reason == Reason::no_such_room;
  if (!is_quick_match_ || !was_stood_up || code_.empty() || newest_game() != nullptr)
    return close(reason);
  code_.clear();
  room_.reset();
  give_up_at_ = now + longest_first_try;
  redial(now + redial_interval);
}

void Client::on_room(RoomView view) {
  // The room has given up the old place, and takes this for a new arrival.
  if (room_ && room_->you != view.you) {
    orders_.send = frame_to_server(Leave{});
    return close(Reason::away_too_long);
  }
  if (room_ && room_->phase == Phase::between_games && view.phase == Phase::lobby) set_ready(false);
  room_ = std::move(view);
  state_ = State::in_room;
  if (room_->is_rated && room_->game == 0) set_ready(true);
}

void Client::on_game(GameStart start, Micros now) {
  is_game_current_ = true;
  if (RemoteGame* known = newest_game(); known != nullptr && known->is_continued_by(start))
    return known->resume(start);
  // The seats have changed.
  if (choices_.targeting == Targeting::chosen) aim(Targeting::in_turn);
  // A finished game can be of any age, and its session needn't run through all of that.
  const Micros zero = std::max(millis(start.zero_ms) - clock_offset_, now - 2 * longest_game);
  next_game_ = std::make_unique<RemoteGame>(std::move(start), zero);
}

RemoteGame* Client::take_new_game() {
  if (!next_game_ || !next_game_->is_whole()) return nullptr;
  game_ = std::move(next_game_);
  return game_.get();
}

void Client::set_ready(bool is_ready) {
  choices_.ready_for = is_ready && room_ ? room_->game + 1 : 0;
}

void Client::aim(Targeting targeting, int seat) {
  choices_.targeting = targeting;
  choices_.target = game_ ? game_->server_seat(seat) : 0;
}

std::optional<int> Client::target() const {
  if (choices_.targeting != Targeting::chosen || !game_) return std::nullopt;
  for (int seat = 0; seat < static_cast<int>(game_->seats().size()); ++seat) {
    if (game_->server_seat(seat) == choices_.target) return seat;
  }
  return std::nullopt;
}

void Client::post(ToServer message) {
  if (state_ == State::in_room) orders_.send += frame_to_server(std::move(message));
}

Client::Orders Client::flush(Micros now) {
  if (socket_ != Socket::none && now >= socket_deadline_) on_closed(now);
  if (state_ != State::closed && socket_ != Socket::answered && now >= give_up_at_)
    close(Reason::unreachable);
  if (state_ != State::closed && socket_ == Socket::none && now >= socket_deadline_) {
    orders_.open = code_.empty() ? "/api/socket" : "/api/socket?room=" + code_;
    socket_ = Socket::opening;
    socket_deadline_ = now + longest_silence;
  }
  if (socket_ == Socket::answered) gather_frame(now);
  return std::exchange(orders_, {});
}

void Client::gather_frame(Micros now) {
  if (choices_sent_ != choices_ && state_ == State::in_room) {
    choices_sent_ = choices_;
    post(choices_);
  }
  if (now < next_batch_at_) return;
  next_batch_at_ = now + batch_interval;
  if (is_game_current_) orders_.send += newest_game()->take_frame();
  if (now >= next_ping_at_ && socket_deadline_ == never) {
    orders_.send += frame_to_server(Ping{});
    pinged_at_ = now;
    socket_deadline_ = now + longest_silence;
    next_ping_at_ = now + ping_interval;
  }
}

Micros Client::next_wake() const {
  if (state_ == State::closed) return never;
  if (socket_ != Socket::answered) return std::min(socket_deadline_, give_up_at_);
  const bool is_playing = room_ && room_->phase == Phase::playing;
  const Micros next_ping = socket_deadline_ == never ? next_ping_at_ : never;
  return std::min(socket_deadline_,
                  is_playing ? next_batch_at_ : std::max(next_batch_at_, next_ping));
}

int bot_level_for(int rating) { return std::clamp((rating - 900) / 250, 1, bot::level_count); }

}  // namespace tsumeru::net
