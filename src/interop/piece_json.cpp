#include "interop/piece_json.h"

#include "base/strings.h"
#include "blocks/board.h"

namespace tsumeru::interop {

Json to_json(blocks::PieceType type) { return std::string(1, letter_of(type)); }

Json to_json(const blocks::Piece& piece) {
  return {{"type", to_json(piece.type)},
          {"orientation", name_of(piece.orientation)},
          {"x", piece.x},
          {"y", piece.y}};
}

std::optional<blocks::PieceType> piece_type_in(const Json& json) {
  const std::string_view letter = as_string(json).value_or("");
  return letter.size() == 1 ? blocks::piece_type_from(letter[0]) : std::nullopt;
}

Result<blocks::Piece> piece_from_json(const Json& json) {
  const auto type = piece_type_in(member(json, "type"));
  if (!type) {
    return fail({"a piece's \"type\" must be I, O, T, L, J, S or Z",
                 "ピースの「type」は I、O、T、L、J、S、Z のどれかにしてください"});
  }
  const auto orientation =
      blocks::orientation_from(to_lower(as_string(member(json, "orientation")).value_or("")));
  if (!orientation) {
    return fail({"a piece's \"orientation\" must be north, east, south or west",
                 "ピースの「orientation」は north、east、south、west のどれかにしてください"});
  }
  const auto x = as_integer(member(json, "x"), 0, blocks::flat_width - 1);
  const auto y = as_integer(member(json, "y"), 0, blocks::board_height - 1);
  if (!x || !y) {
    return fail({"a piece's \"x\" and \"y\" must be whole numbers on the board",
                 "ピースの「x」と「y」は盤面の中の整数にしてください"});
  }
  return blocks::Piece{*type, *orientation, static_cast<int>(*x), static_cast<int>(*y)};
}

Result<blocks::Spin> spin_from_json(const Json& json) {
  for (const auto spin : {blocks::Spin::none, blocks::Spin::mini, blocks::Spin::full}) {
    if (json.is_null() || as_string(json) == name_of(spin)) return spin;
  }
  return fail({"\"spin\" must be none, mini or full",
               "「spin」は none、mini、full のどれかにしてください"});
}

}  // namespace tsumeru::interop
