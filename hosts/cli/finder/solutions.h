#pragma once

#include <span>
#include <string>

#include "bot/finder/placed.h"
#include "bot/pc/stock.h"
#include "interop/fumen.h"

// Solutions as the text that solution-finder's files have.

namespace tsumeru::cli::finder {

using bot::finder::played_in_turn;
using Pieces = std::span<const bot::finder::Placed>;

inline constexpr std::string_view fumen_site = "http://fumen.zui.jp/?";

/// All of the pieces in colour on the board in grey.
interop::FumenPage page_of(const blocks::Board& board, Pieces pieces, std::string comment);
/// That page with the pieces' letters, or else a page for each piece.
std::string fumen_of(const blocks::Board& board, Pieces pieces, bool is_split);

/// In the order of play: "LTI".
std::string order_of(Pieces pieces);
/// In solution-finder's order: "TIL".
std::string letters_of(bot::pc::Stock stock);
/// "L-Spawn T-Reverse I-Spawn".
std::string names_of(Pieces pieces);
/// "L,0,5,0;T,2,5,1;I,0,5,0".
std::string steps_of(Pieces pieces);

}  // namespace tsumeru::cli::finder
