#include "cli/online_seat.h"

#include <random>

#include "base/overloaded.h"
#include "cli/program_controller.h"

namespace tsumeru::cli {
namespace {

/// Between looks at a game, at the program's output, and at the time limit.
constexpr Micros game_step = millis(5);
constexpr Micros idle_step = millis(100);

std::uint64_t any_number() { return std::random_device()(); }

}  // namespace

OnlineSeat::OnlineSeat(const online::Address& server, const bot::Level& level,
                       std::unique_ptr<BotProgram> program, const Watch& watch)
    : level_(level), program_(std::move(program)), watch_(watch), link_(server, [this] {
        const std::lock_guard lock(mutex_);
        has_news_ = true;
        woken_.notify_one();
      }) {}

void OnlineSeat::wait_until(Micros time) {
  std::unique_lock lock(mutex_);
  woken_.wait_for(lock, std::chrono::microseconds(std::min(time - now(), idle_step)),
                  [this] { return std::exchange(has_news_, false); });
}

Result<net::api::Answer> OnlineSeat::ask(net::api::Request request) {
  link_.request(++last_request_, std::move(request));
  // Even past the time limit a request gets a moment, since the last one tidies up.
  for (const Micros soon = now() + seconds(1); now() < soon || !watch_.is_out_of_time();) {
    const std::optional<online::Link::Event> event = link_.poll();
    if (!event) wait_until(never);
    const auto* answered = event ? std::get_if<online::Link::Answered>(&*event) : nullptr;
    if (answered == nullptr || answered->id != last_request_) continue;
    if (answered->answer.status != 0) return answered->answer;
    return fail({"the server can't be reached: {}", "サーバーにつながりません: {}"},
                answered->fault);
  }
  return net::api::Answer{};
}

void OnlineSeat::read_link(net::Client& client) {
  using Link = online::Link;
  while (const std::optional<Link::Event> event = link_.poll()) {
    std::visit(Overloaded{[&](const Link::Opened&) { client.on_open(now()); },
                          [&](const Link::Frame& frame) { client.on_frame(frame.bytes, now()); },
                          [&](const Link::Closed&) { client.on_closed(now()); },
                          [](const Link::Answered&) {}},
               *event);
  }
}

void OnlineSeat::carry_out(net::Client::Orders orders) {
  if (!orders.send.empty()) link_.send(std::move(orders.send));
  if (orders.close) link_.close();
  if (!orders.open.empty()) link_.open(std::move(orders.open));
}

Status OnlineSeat::begin_game(net::RemoteGame& game) {
  session_.reset();
  if (!game.has_own_seat()) return Done{};
  if (game.settings().is_cats())
    return fail({"a bot can't join a race of cats", "ボットはねこの競争には参加できません"});
  if (!program_) {
    session_ = game.begin_session(std::make_unique<play::BotController>(level_, any_number()));
  } else if (interop::FrontEnd::can_describe(game.settings().rules)) {
    session_ = game.begin_session(
        std::make_unique<ProgramController>(program_->front_end(), level_.piece_time));
  } else {
    return fail({"the bot protocol can describe only a flat board 10 wide, which the room hasn't",
                 "ボットプロトコルで扱えるのは幅10の平らな盤面だけです"});
  }
  return Done{};
}

bool OnlineSeat::run_game(net::RemoteGame& game) {
  session_->advance(now());
  game.sync(*session_);
  for (int seat = 0; seat < std::ssize(game.seats()); ++seat) session_->take_events(seat);
  if (!game.is_over()) return session_->think() && !program_;
  games_.push_back({game.winner() == 0, game.replay().tracks.front().claimed.pieces});
  fmt::print(stderr, "Game {}: place {} of {}\n", games_.size(), game.seats().front().place,
             game.seats().size());
  session_.reset();
  return false;
}

std::optional<OnlineSeat::Fault> OnlineSeat::play(const std::string& token, const std::string& code,
                                                  int games) {
  net::Client client(token, code, any_number(), now());
  std::optional<Fault> fault;
  while (std::ssize(games_) < games && !watch_.is_out_of_time()) {
    read_link(client);
    // The last game's result may have come together with the next game.
    const bool is_thinking = session_ && run_game(*client.game());
    if (std::ssize(games_) == games) break;
    if (net::RemoteGame* game = client.take_new_game()) {
      if (const Status begun = begin_game(*game); !begun) fault = {false, begun.error()};
    }
    if (const Status talked = program_ ? program_->talk() : Done{}; !talked)
      fault = {true, talked.error()};
    if (client.reason()) fault = {false, fail(words_of(*client.reason()))};
    if (fault) break;
    // Being ready any sooner would start the next game before this one's result is known.
    if (client.room() != nullptr && client.room()->phase == net::Phase::lobby && !session_)
      client.set_ready(true);
    carry_out(client.flush(now()));
    if (!is_thinking)
      wait_until(std::min(client.next_wake(), session_ ? now() + game_step : never));
  }
  client.leave();
  carry_out(client.flush(now()));
  return fault;
}

}  // namespace tsumeru::cli
