#include "app/parts/well/moving_blocks.h"

#include <bit>

#include "app/parts/well/cell_painter.h"
#include "gfx/easing.h"

namespace tsumeru::app {
namespace {

using blocks::Block;
using blocks::Board;

/// Calls `visit(cell, block)` for each block, from the floor up.
template <class Visit>
void for_each_block(const Board& board, const Visit& visit) {
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      if (board.at({x, y}) != Block::empty) visit(blocks::Point{x, y}, board.at({x, y}));
    }
  }
}

class BlockPainter {
 public:
  BlockPainter(ui::View& view, const Well& well) : cells_(view, well) {}

  /// Rows below `grey_rows` have lost their colour, as at the end of a game.
  void at_rest(const Board& board, float grey_rows) {
    for_each_block(board, [&](blocks::Point cell, Block block) {
      cells_.block(cell.y < grey_rows ? Block::garbage : block, cell.x, cell.y);
    });
  }

  void closing_up(const blocks::RowsCleared& clear, float progress) {
    const float fallen = gfx::ease_in(std::max(0.0F, progress - 0.45F) / 0.55F);
    for_each_block(clear.before, [&](blocks::Point cell, Block block) {
      const blocks::RowSet row = blocks::RowSet{1} << cell.y;
      if ((clear.rows & row) == 0)
        cells_.block(block, cell.x, cell.y - fallen * std::popcount(clear.rows & (row - 1)));
    });
  }

  void sliding(const blocks::DrumTurned& turn, float shift) {
    for_each_block(turn.before, [&](blocks::Point cell, Block block) {
      cells_.block(block, cell.x - shift, cell.y);
    });
  }

  /// The cells fall in the first part of the time, and the full rings then burn away.
  void collapsing(const blocks::Collapsed& collapse, float progress, float shift) {
    const float fallen = gfx::ease_in(std::min(1.0F, progress / 0.6F));
    const float sunk = gfx::ease_in(std::max(0.0F, progress - 0.75F) / 0.25F) * collapse.rings;
    std::array<int, blocks::widest_board> heights{};
    for_each_block(collapse.before, [&](blocks::Point cell, Block block) {
      const float y = gfx::lerp(cell.y, heights[cell.x]++, fallen) - sunk;
      if (y > -1)
        cells_.block(block, cell.x + blocks::quarter_columns - shift, y, std::min(1.0F, y + 1));
    });
  }

 private:
  CellPainter cells_;
};

/// True if one of the last lock's events is still being acted out.
bool paint_transition(BlockPainter& painter, const Scene& scene, float shift) {
  const Timeline timeline = timeline_of(scene.snapshot.rules);
  for (const blocks::Event& event : scene.recent) {
    const Micros age = scene.time - event.time;
    const auto* clear = std::get_if<blocks::RowsCleared>(&event.what);
    const auto* turn = std::get_if<blocks::DrumTurned>(&event.what);
    const auto* collapse = std::get_if<blocks::Collapsed>(&event.what);
    if (clear != nullptr && age < timeline.slide) {
      painter.closing_up(*clear, gfx::progress(age, timeline.slide));
    } else if (turn != nullptr && age < timeline.collapse) {
      painter.sliding(*turn, shift);
    } else if (collapse != nullptr && age < timeline.end) {
      painter.collapsing(*collapse,
                         gfx::progress(age - timeline.collapse, timeline.end - timeline.collapse),
                         shift);
    } else {
      continue;
    }
    return true;
  }
  return false;
}

/// Of an invisible stack, only the last pieces show, as they fade.
void paint_fading_pieces(ui::View& view, const Well& well, const Scene& scene) {
  CellPainter cells(view, well);
  for (const blocks::Event& event : scene.recent) {
    const auto* lock = std::get_if<blocks::Locked>(&event.what);
    if (lock == nullptr || lock->clear.lines > 0) continue;
    const float left = 1 - gfx::progress(scene.time - event.time, millis(300));
    for (const blocks::Point cell : scene.snapshot.board.cells_of(lock->piece))
      cells.block(blocks::block_of(lock->piece.type), cell.x, cell.y, left);
  }
}

}  // namespace

float drum_shift(const ui::View& view, const Scene& scene) {
  const Timeline timeline = timeline_of(scene.snapshot.rules);
  for (const blocks::Event& event : scene.recent) {
    const auto* turn = std::get_if<blocks::DrumTurned>(&event.what);
    const Micros age = scene.time - event.time;
    if (turn == nullptr || age >= timeline.end) continue;
    const bool whirls = turn->quarters == 4 && view.is_lively();
    const Micros end = whirls ? timeline.end : timeline.collapse;
    return gfx::ease_in_out(gfx::progress(age - timeline.slide, end - timeline.slide)) *
           (blocks::quarter_columns + (whirls ? scene.snapshot.board.width() : 0));
  }
  return 0;
}

void paint_blocks(ui::View& view, const Well& well, const Scene& scene) {
  if (scene.snapshot.hides_blocks()) return paint_fading_pieces(view, well, scene);
  BlockPainter painter(view, well);
  if (!scene.snapshot.active && paint_transition(painter, scene, drum_shift(view, scene))) return;
  const bool is_lost = blocks::is_defeat(scene.snapshot.outcome);
  const float greyed = is_lost ? gfx::progress(scene.time - scene.snapshot.time, millis(450)) : 0;
  painter.at_rest(scene.snapshot.board, greyed * shown_rows);
}

void paint_active_piece(ui::View& view, const Well& well, const blocks::Snapshot& snapshot) {
  if (!snapshot.active) return;
  const blocks::PieceType type = snapshot.active->type;
  CellPainter cells(view, well);
  // A ghost would give an invisible stack away.
  if (!snapshot.hides_blocks()) {
    for (const blocks::Point cell : snapshot.board.cells_of(*snapshot.ghost))
      cells.ghost(type, cell);
  }
  const blocks::Cells active = snapshot.board.cells_of(*snapshot.active);
  for (const blocks::Point cell : active) cells.halo(type, cell);
  for (const blocks::Point cell : active) {
    cells.block(blocks::block_of(type), cell.x, cell.y);
    // It pales as the lock comes nearer.
    cells.whiten(cell, snapshot.lock_percent * 0.004F);
  }
}

}  // namespace tsumeru::app
