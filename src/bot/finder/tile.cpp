#include "bot/finder/tile.h"

namespace tsumeru::bot::finder {
namespace {

/// Adds the tiles of a piece whose lowest rows are `chosen`, and whose next is `y` or higher.
void add_tiles(const Piece& piece, const Field& open, Rows clearable, Rows chosen, int y,
               std::vector<Tile>& tiles) {
  const int row = std::popcount(chosen);
  const Point spot = spot_of(piece);
  const std::uint64_t cells =
      (shape_cells(piece.type, piece.orientation) >> row * columns & bottom_row) << spot.x;
  if (cells == 0) {
    tiles.emplace_back(piece.type, piece.orientation, spot.x, chosen);
    return;
  }
  for (const int height = height_of(open); y < height; ++y) {
    if ((cells & ~row_of(open, y)) == 0)
      add_tiles(piece, open, clearable, chosen | Rows{1} << y, y + 1, tiles);
    if (chosen != 0 && (clearable >> y & 1) == 0) return;
  }
}

}  // namespace

Tile::Tile(PieceType of_type, Orientation facing, int left, Rows in_rows)
    : rows(in_rows),
      gaps((std::bit_floor(rows) - (rows & -rows)) & ~rows),
      spot{left, std::countr_zero(rows)},
      type(of_type),
      orientation(facing) {
  std::uint64_t shape = shape_cells(type, facing);
  for (Rows rest = rows; rest != 0; rest &= rest - 1, shape >>= columns) {
    const int y = std::countr_zero(rest);
    const std::uint64_t row = (shape & bottom_row) << left;
    add_cells(cells, row, {0, y});
    sky |= Field::repeating(row * left_column) - lowest_rows(y + 1);
  }
}

Piece Tile::piece(Rows cleared) const {
  const int fall = std::popcount(cleared & ((Rows{1} << spot.y) - 1));
  return piece_at(type, orientation, {spot.x, spot.y - fall});
}

std::vector<Tile> tiles_within(const Field& open, const Field& board) {
  std::vector<Tile> tiles;
  const Rows clearable = full_rows(open | board);
  for (const PieceType type : blocks::all_piece_types) {
    for (int facing = 0; facing < distinct_orientations(type); ++facing) {
      const blocks::Shape& shape = shape_of(type, Orientation(facing));
      for (int x = 0; x + shape.high.x - shape.low.x < columns; ++x)
        add_tiles(piece_at(type, Orientation(facing), {x, 0}), open, clearable, 0, 0, tiles);
    }
  }
  return tiles;
}

std::optional<Tile> tile_of(const Piece& piece, Rows cleared) {
  const Point spot = spot_of(piece);
  const Point top = Point{piece.x, piece.y} + piece.shape().high;
  if (spot.x < 0 || spot.y < 0 || top.x >= columns) return std::nullopt;
  Rows rows = 0;
  for (int y = 0, kept = 0; kept <= top.y; ++y) {
    if (y == Field::rows) return std::nullopt;
    if ((cleared >> y & 1) == 0 && kept++ >= spot.y) rows |= Rows{1} << y;
  }
  const int facing = static_cast<int>(piece.orientation) % distinct_orientations(piece.type);
  return Tile(piece.type, Orientation(facing), spot.x, rows);
}

std::vector<Tile> tiles_of(const Field& board, std::span<const Placed> pieces) {
  std::vector<Tile> tiles;
  Field filled = board;
  for (const Placed& placed : pieces) {
    tiles.push_back(*tile_of(placed.piece, full_rows(filled)));
    filled |= tiles.back().cells;
  }
  return tiles;
}

std::vector<Placed> played(const Field& board, std::span<const Tile* const> tiles,
                           std::span<const int> order) {
  std::vector<Placed> pieces;
  pieces.reserve(order.size());
  Field filled = board;
  for (const int index : order) {
    const Tile& tile = *tiles[index];
    Placed placed{tile.piece(full_rows(filled))};
    int count = 0;
    for_each_cell(tile.cells, [&](Point cell) { placed.cells[count++] = cell; });
    pieces.push_back(placed);
    filled |= tile.cells;
  }
  return pieces;
}

std::vector<const Tile*> addresses_of(std::span<const Tile> tiles) {
  std::vector<const Tile*> addresses;
  addresses.reserve(tiles.size());
  for (const Tile& tile : tiles) addresses.push_back(&tile);
  return addresses;
}

}  // namespace tsumeru::bot::finder
