#include "bot/finesse.h"

#include "bot/route.h"

namespace tsumeru::bot {

std::optional<std::vector<blocks::Command>> finesse_presses(const blocks::Board& board,
                                                            const Placement& target,
                                                            bool half_turns) {
  using blocks::Command;
  constexpr std::array in_the_air{Command::das_left, Command::das_right, Command::cw,
                                  Command::ccw,      Command::half,      Command::left,
                                  Command::right};
  if (board.wraps() || target.spin != Spin::none) return std::nullopt;
  const Piece start = game_spawn(field_of(board), target.piece.type);
  std::optional<Route> route = route_to(board, start, target, half_turns, in_the_air);
  if (!route) return std::nullopt;
  route->commands.pop_back();
  return std::move(route->commands);
}

}  // namespace tsumeru::bot
