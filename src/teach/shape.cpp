#include "teach/shape.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "bot/pictures.h"
#include "play/surface.h"

namespace tsumeru::teach {
namespace {

using blocks::Block;
using blocks::Board;
using blocks::Piece;
using blocks::PieceType;
using blocks::Point;

/// The piece that covers those cells once the full rows are gone, if there is one.
std::optional<Piece> piece_on(const Shape::Part& part, blocks::RowSet full) {
  blocks::Cells cells = part.cells;
  Point corner{INT32_MAX, INT32_MAX};
  for (Point& cell : cells) {
    cell.y -= std::popcount(full & ((blocks::RowSet{1} << cell.y) - 1));
    corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};
  }
  for (int facing = 0; facing < 4; ++facing) {
    const Piece piece = bot::piece_at(part.type, blocks::Orientation(facing), corner);
    const blocks::Cells own = piece.cells();
    if (std::is_permutation(own.begin(), own.end(), cells.begin())) return piece;
  }
  return std::nullopt;
}

/// Cuts all the blocks of one colour off a board as pieces.
struct Cutter {
  Board rest;
  blocks::RowSet full;
  PieceType type;
  std::vector<Shape::Part> parts;
  int tries_left = 2000;

  bool cut() {
    for (int y = 0; y < rest.height(); ++y) {
      for (int x = 0; x < rest.width(); ++x) {
        if (rest.at({x, y}) == block_of(type)) return cut_at({x, y});
      }
    }
    return true;
  }

  /// That cell is the piece's first, from the bottom left. Each bit of `skips` leaves out a row.
  bool cut_at(Point first) {
    for (unsigned skips = 0; skips < 16 && --tries_left > 0; ++skips) {
      const blocks::RowSet skipped = blocks::RowSet{skips} << (first.y + 1);
      for (int facing = 0; facing < 4 && (skipped & ~full) == 0; ++facing) {
        blocks::Cells cells = blocks::shape_of(type, blocks::Orientation(facing)).cells;
        const Point own_first = *std::min_element(cells.begin(), cells.end(), [](Point a, Point b) {
          return std::pair(a.y, a.x) < std::pair(b.y, b.x);
        });
        for (Point& cell : cells) {
          cell = cell - own_first + first;
          for (int y = first.y; y <= cell.y; ++y) cell.y += static_cast<int>(skipped >> y & 1);
        }
        if (take(cells)) return true;
      }
    }
    return false;
  }

  bool take(const blocks::Cells& cells) {
    const auto is_its_colour = [this](Point cell) {
      return cell.x >= 0 && cell.x < rest.width() && cell.y < rest.height() &&
             rest.at(cell) == block_of(type);
    };
    if (!std::all_of(cells.begin(), cells.end(), is_its_colour)) return false;
    for (const Point cell : cells) rest.set(cell, Block::empty);
    parts.push_back({type, cells});
    if (cut()) return true;
    parts.pop_back();
    for (const Point cell : cells) rest.set(cell, block_of(type));
    return false;
  }
};

bool fits_part(const Shape::Part& part, const Board& board, const bot::Placement& placement) {
  return part.spin_lines == 0 ||
         (placement.spin == blocks::Spin::full &&
          std::popcount(play::rows_filled_by(board, placement.piece)) == part.spin_lines);
}

/// Looks for an order in which the queue and the hold build the rest of a shape.
struct Planner {
  const Shape& shape;
  const blocks::Rules& rules;
  std::vector<PieceType> queue;
  std::vector<Piece> plan;
  std::unordered_map<std::uint64_t, std::uint64_t> visits;
  int turns_left = 400;

  bool build(std::uint32_t built, std::optional<PieceType> held, std::size_t next, bool can_hold) {
    if (std::popcount(built) == static_cast<int>(shape.parts.size())) return true;
    const std::uint64_t key = built * 8ULL + (held ? 1 + static_cast<int>(*held) : 0);
    if (next >= queue.size() || visits[key]++ > 0 || --turns_left < 0) return false;
    if (place(built, queue[next], held, next + 1)) return true;
    if (!can_hold) return false;
    if (held) return place(built, *held, queue[next], next + 1);
    return next + 1 < queue.size() && place(built, queue[next + 1], queue[next], next + 2);
  }

  bool place(std::uint32_t built, PieceType type, std::optional<PieceType> held, std::size_t next) {
    Board board = shape.picture(built);
    const blocks::RowSet full = board.full_rows();
    board.remove_rows(full);
    const std::vector<bot::Placement> all = play::placements_for(board, type, rules);
    for (std::size_t index = 0; index < shape.parts.size(); ++index) {
      const Shape::Part& part = shape.parts[index];
      if (part.type != type || (built >> index & 1) != 0) continue;
      const std::optional<Piece> piece = piece_on(part, full);
      const auto is_part = [&](const bot::Placement& placement) {
        return placement.piece == piece && fits_part(part, board, placement);
      };
      if (std::none_of(all.begin(), all.end(), is_part)) continue;
      plan.push_back(*piece);
      if (build(built | 1U << index, held, next, rules.hold)) return true;
      plan.pop_back();
    }
    return false;
  }
};

}  // namespace

Board Shape::picture(std::uint32_t built) const {
  Board board = base;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if ((built >> index & 1) == 0) continue;
    for (const Point cell : parts[index].cells) board.set(cell, block_of(parts[index].type));
  }
  return board;
}

bool Shape::add(const Piece& piece) {
  Board board = picture();
  const blocks::RowSet full = board.full_rows();
  board.remove_rows(full);
  if (parts.size() == most_parts || !board.fits(piece)) return false;
  Part part{piece.type, bot::cells_among(piece, full)};
  for (const Point cell : part.cells) {
    if (cell.y >= blocks::board_height) return false;
  }
  const auto all = play::placements_for(board, piece.type, blocks::default_rules);
  if (std::count(all.begin(), all.end(), bot::Placement{piece, blocks::Spin::full}) > 0)
    part.spin_lines = std::popcount(play::rows_filled_by(board, piece));
  parts.push_back(part);
  return true;
}

Shape shape_in(const Board& picture) {
  Shape shape{picture};
  for (const PieceType type : blocks::all_piece_types) {
    Cutter cutter{shape.base, picture.full_rows(), type};
    if (!cutter.cut() || shape.parts.size() + cutter.parts.size() > most_parts) continue;
    shape.base = cutter.rest;
    // Lowest first, which is an order that they can mostly be built in.
    const auto floor_of = [](const Shape::Part& part) {
      return std::min({part.cells[0].y, part.cells[1].y, part.cells[2].y, part.cells[3].y});
    };
    for (const Shape::Part& part : cutter.parts) {
      const auto is_lower = [&](const Shape::Part& other) {
        return floor_of(other) <= floor_of(part);
      };
      shape.parts.insert(std::partition_point(shape.parts.begin(), shape.parts.end(), is_lower),
                         part);
    }
  }
  return shape;
}

Shape shape_of(const play::Puzzle& puzzle) {
  if (puzzle.solution.empty()) return shape_in(*puzzle.position.board);
  Shape shape{*puzzle.position.board};
  for (const Piece& piece : puzzle.solution) {
    if (!shape.add(piece)) break;
  }
  return shape;
}

Shape mirrored(const Shape& shape) {
  Shape other{bot::mirror_image(shape.base), shape.parts};
  for (Shape::Part& part : other.parts) {
    part.type = bot::mirror_image(part.type);
    for (Point& cell : part.cells) cell.x = blocks::flat_width - 1 - cell.x;
  }
  return other;
}

bool Building::add(const bot::Placement& placement) {
  Board board = shape_->picture(built_);
  const blocks::RowSet full = board.full_rows();
  board.remove_rows(full);
  for (std::size_t index = 0; index < shape_->parts.size(); ++index) {
    const Shape::Part& part = shape_->parts[index];
    if ((built_ >> index & 1) != 0 || piece_on(part, full) != bot::canonical(placement.piece) ||
        !fits_part(part, board, placement))
      continue;
    built_ |= 1U << index;
    return true;
  }
  return false;
}

std::optional<std::vector<Piece>> Building::plan(const blocks::Game& game) const {
  Planner planner{*shape_, game.rules()};
  if (game.active()) planner.queue.push_back(game.active()->type);
  for (int index = 0; game.active() && index < game.queue().size(); ++index)
    planner.queue.push_back(game.queue()[index]);
  if (!planner.build(built_, game.held(), 0, game.snapshot().can_hold) && planner.turns_left < 0)
    return std::nullopt;
  return planner.plan;
}

}  // namespace tsumeru::teach
