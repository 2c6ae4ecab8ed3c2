#pragma once

#include "base/json.h"
#include "blocks/piece.h"

// A piece as the bot protocol writes it: {"type": "T", "orientation": "north", "x": 4, "y": 0}.

namespace tsumeru::interop {

Json to_json(blocks::PieceType type);
Json to_json(const blocks::Piece& piece);

std::optional<blocks::PieceType> piece_type_in(const Json& json);
Result<blocks::Piece> piece_from_json(const Json& json);
/// Null stands for none.
Result<blocks::Spin> spin_from_json(const Json& json);

}  // namespace tsumeru::interop
