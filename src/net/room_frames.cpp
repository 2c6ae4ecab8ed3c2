#include "net/room.h"

namespace tsumeru::net {
namespace {

constexpr std::size_t most_offers_in_a_frame = 200;

}  // namespace

Room::Frame Room::take_frame(Connection connection, Micros now) {
  Occupant* occupant = find(connection);
  if (occupant == nullptr) {
    const auto dismissal = dismissed_.extract(connection);
    const Reason reason = dismissal ? dismissal.mapped() : Reason::no_such_room;
    return {frame_to_client(Farewell{reason}), true};
  }

  std::string frame;
  Told& told = occupant->told;
  if (!std::exchange(told.time, true)) frame += frame_to_client(Pong{to_millis(now)});
  if (std::exchange(told.revision, revision_) != revision_) {
    RoomView view{.code = plan_.code,
                  .settings = plan_.settings,
                  .is_rated = is_rated(),
                  .phase = phase_,
                  .game = start_.number,
                  .host = host(),
                  .you = occupant->member.id};
    for (const Occupant& one : occupants_) view.members.push_back(one.member);
    frame += frame_to_client(std::move(view));
  }
  // Someone who arrives after a game has no use for it.
  const bool has_use_for_game =
      phase_ != Phase::lobby || occupant->seat != nobody || occupant->game_seen == start_.number;
  if (referee_ && has_use_for_game) tell_game(*occupant, frame);
  return {std::move(frame)};
}

void Room::tell_game(Occupant& occupant, std::string& frame) const {
  const std::vector<Referee::Seat>& seats = referee_->seats();
  Told& told = occupant.told;
  if (told.game != start_.number) {
    occupant.game_seen = start_.number;
    GameStart start = start_;
    start.own_seat = occupant.seat;
    start.own_moves = occupant.seat != nobody ? seats[occupant.seat].log.size() : 0;
    start.handovers = occupant.handovers;
    told = {.time = told.time,
            .revision = told.revision,
            .game = start_.number,
            .moves = std::vector<int>(seats.size()),
            .own_moves = start.own_moves};
    for (const Referee::Seat& seat : seats) told.statuses.push_back({.seat = seat.status.seat});
    frame += frame_to_client(std::move(start));
  }

  bool is_all_told = true;
  for (const Referee::Seat& seat : seats) {
    const int index = seat.status.seat;
    const int end = index == occupant.seat ? told.own_moves : seat.log.size();
    if (int& first = told.moves[index]; first < end) {
      SeatMoves moves{index, first, seat.log.batch(first, end)};
      first += static_cast<int>(moves.moves.size());
      is_all_told = is_all_told && first == end;
      frame += frame_to_client(std::move(moves));
    }
    if (std::exchange(told.statuses[index], seat.status) != seat.status)
      frame += frame_to_client(seat.status);
  }
  if (occupant.seat != nobody) {
    const std::vector<Referee::Offer>& offers = seats[occupant.seat].offers;
    const std::size_t end = std::min(offers.size(), told.offers + most_offers_in_a_frame);
    while (told.offers < end) frame += frame_to_client(offers[told.offers++].garbage);
  }
  if (result_ && is_all_told && !std::exchange(told.result, true))
    frame += frame_to_client(*result_);
}

}  // namespace tsumeru::net
