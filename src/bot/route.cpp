#include "bot/route.h"

#include <bitset>

#include "blocks/moves.h"

namespace tsumeru::bot {
namespace {

using blocks::Board;
using blocks::Command;
using blocks::Turn;

/// A piece that moved loses its spin.
Placement moved_to(const Placement& from, const Piece& piece) {
  return piece == from.piece ? from : Placement{piece};
}

/// Unchanged if the command can't be done.
Placement after_command(const Board& board, const Placement& from, Command command) {
  const auto turn = [&](Turn way) {
    const auto rotation = rotated(board, from.piece, way);
    return rotation ? Placement{rotation->piece, rotation->spin} : from;
  };
  const auto travel = [&](Point step, int most_steps) {
    Piece piece = from.piece;
    for (; most_steps > 0 && board.fits(piece.moved(step)); --most_steps) piece = piece.moved(step);
    return moved_to(from, piece);
  };
  switch (command) {
    case Command::cw: return turn(Turn::cw);
    case Command::ccw: return turn(Turn::ccw);
    case Command::half: return turn(Turn::half);
    case Command::left: return travel({-1, 0}, 1);
    case Command::right: return travel({1, 0}, 1);
    case Command::das_left: return travel({-1, 0}, columns);
    case Command::das_right: return travel({1, 0}, columns);
    case Command::down: return travel({0, -1}, 1);
    default: return moved_to(from, dropped(board, from.piece));
  }
}

constexpr int state_count = 3 * 4 * blocks::board_height * columns;

int state_index(const Placement& state) {
  const int pose = static_cast<int>(state.spin) * 4 + static_cast<int>(state.piece.orientation);
  return (pose * blocks::board_height + state.piece.y) * columns + state.piece.x;
}

struct RouteStep {
  Placement state;
  int previous = 0;
  Command command = Command::hard;
};

std::vector<Command> commands_to(const std::vector<RouteStep>& steps, int last) {
  std::vector<Command> commands{Command::hard};
  for (int index = last; index != 0; index = steps[index].previous) {
    commands.push_back(steps[index].command);
  }
  std::reverse(commands.begin(), commands.end());
  return commands;
}

}  // namespace

std::optional<Route> route_to(const Board& board, const Piece& start, const Placement& target,
                              bool half_turns, std::span<const Command> steering) {
  if (!board.fits(start)) return std::nullopt;
  const Placement goal{canonical(target.piece), target.spin};
  std::vector<RouteStep> steps{{Placement{start}}};
  std::bitset<state_count> is_seen;
  is_seen[state_index(steps[0].state)] = true;

  for (int index = 0; index < static_cast<int>(steps.size()); ++index) {
    const Placement state = steps[index].state;
    const Placement locked = after_command(board, state, Command::hard);
    if (Placement{canonical(locked.piece), locked.spin} == goal) {
      return Route{commands_to(steps, index), locked.piece};
    }
    for (const Command command : steering) {
      if (command == Command::half && !half_turns) continue;
      const Placement next = after_command(board, state, command);
      if (is_seen[state_index(next)]) continue;
      is_seen[state_index(next)] = true;
      steps.push_back({next, index, command});
    }
  }
  return std::nullopt;
}

}  // namespace tsumeru::bot
