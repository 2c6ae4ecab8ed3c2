#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "blocks/piece.h"

namespace tsumeru::interop {

/// A fumen comment that deals pieces: "#Q=[S](T)IO" has S held, T in play, and I and O to come.
struct Quiz {
  std::optional<blocks::PieceType> held;
  /// The first is in play.
  std::vector<blocks::PieceType> queue;
  /// What follows the pieces, usually after a semicolon: words, or another quiz.
  std::string rest;
};

std::optional<Quiz> parse_quiz(std::string_view comment);
std::string to_comment(const Quiz& quiz);

/// What a page without a comment of its own shows: the last page's, with the piece that it locked
/// taken out if that was a quiz.
std::string comment_after(const std::string& comment, std::optional<blocks::PieceType> locked);

}  // namespace tsumeru::interop
