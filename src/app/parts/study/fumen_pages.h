#pragma once

#include "app/core/context.h"
#include "interop/fumen.h"
#include "play/practice.h"
#include "play/replay.h"

// Between games and the pages of a fumen. The hold and the queue travel as a quiz comment.

namespace tsumeru::app {

inline constexpr Text fumen_title{"Fumen", "テト譜"};
inline constexpr Text copy_board_title{"Copy board", "盤面をコピー"};
inline constexpr Text copy_game_title{"Copy game", "全手順をコピー"};

using Pages = std::vector<interop::FumenPage>;

interop::FumenPage page_of(const blocks::Game& game);
/// A page for each piece, and one for the board at the end. A practice counts from its last edit.
Pages pages_of(const play::History& history);
Pages pages_of(const play::Track& track);

/// The pieces are the page's quiz, or else those that the pages from there on place.
blocks::Setup position_at(const Pages& pages, std::size_t index, std::uint64_t seed);
/// A drill of the pieces that the pages from there on place, or else of that page's coloured ones.
Address drill_at(const Pages& pages, std::size_t index);
/// Its comment without the quiz, on one line.
std::string words_on(const interop::FumenPage& page);
Message page_title(const Pages& pages, std::size_t index);

/// Puts the pages on the clipboard, and says how that went.
void copy_fumen(Context& app, const Pages& pages);

}  // namespace tsumeru::app
