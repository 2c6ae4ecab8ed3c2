#pragma once

#include "app/core/context.h"
#include "app/parts/tools.h"
#include "app/parts/well/well.h"
#include "blocks/game.h"
#include "ui/controls.h"

namespace tsumeru::app {

inline constexpr Text practise_title{"Practise from here", "ここから練習"};

/// Boards to leaf through, each with a few words and a way to practise from it.
class SlidesScreen : public Screen {
 public:
  void view(ui::View& view) override;
  bool on_intent(const Intent& intent) override;

 protected:
  /// Each slide shows `wells` boards side by side.
  SlidesScreen(Context& context, Text title, int wells, int first_slide = 0);

  virtual int slide_count() const = 0;
  virtual Message slide_title() const = 0;
  virtual void view_well(ui::View& view, gfx::Rect area, int which) const = 0;
  /// Cuts its lines off the top of `column`, which scrolls.
  virtual void view_words(ui::View& view, gfx::Rect& column) const = 0;
  virtual void practise() = 0;
  virtual bool can_practise() const { return true; }

  int slide() const { return slide_; }

 private:
  void turn_to(int slide);

  Text title_;
  int wells_;
  int slide_;
};

/// The board, with a piece about to lock on it picked out in `colour`. The rest is dimmed by
/// `shade`, 0-1.
void paint_placement(ui::View& view, const Well& well, const blocks::Board& board,
                     const std::optional<blocks::Piece>& piece, gfx::Colour colour,
                     float shade = 0);
/// Text that wraps, cut off the top of `column`.
void view_passage(ui::View& view, gfx::Rect& column, const std::string& text);

/// Small pictures of the hold and of as much of the queue as fits, cut off the top of `column`.
void view_pieces(ui::View& view, gfx::Rect& column, std::optional<blocks::PieceType> held,
                 std::span<const blocks::PieceType> queue);

}  // namespace tsumeru::app
