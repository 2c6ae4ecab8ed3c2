#pragma once

#include <string>
#include <vector>

#include "app/parts/mode_entry.h"

namespace tsumeru::app {

/// The unfinished games: a bar that offers the latest, and a list of them all.
class ResumeOffer {
 public:
  /// It takes the focus of `interaction` when it appears. With `only`, it offers just that mode.
  ResumeOffer(Context& app, ui::Interaction& interaction, const ModeEntry* only = nullptr)
      : app_(app), interaction_(interaction), only_(only) {}

  /// Looks in the store again at the next `advance`.
  void refresh() { revision_ = -1; }
  /// It also looks whenever the profile has been read anew.
  void advance();

  bool empty() const { return games_.empty(); }
  /// Only if it isn't empty.
  void view(ui::View& view, gfx::Rect bar);
  /// Cuts a row for each off the top of `column`.
  void view_all(ui::View& view, gfx::Rect& column);

 private:
  void list(const Reply& reply);
  void go_on_with(const Unfinished& game);
  void ask_to_discard(const std::string& key);

  Context& app_;
  ui::Interaction& interaction_;
  const ModeEntry* only_;
  /// The latest first.
  std::vector<Unfinished> games_;
  int revision_ = -1;
  bool is_first_look_ = true;
  /// Replies may come after the screen has closed.
  std::shared_ptr<ResumeOffer*> self_ = std::make_shared<ResumeOffer*>(this);
};

ScreenPtr unfinished_games_screen(Context& app, const ModeEntry* only);
/// Continues the game that the address names.
ScreenPtr resumed_game_screen(Context& app, const Address& address);

}  // namespace tsumeru::app
