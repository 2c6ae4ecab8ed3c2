#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "blocks/board.h"

// Fumen is the text in which players share boards: "v115@" and base-64 digits.

namespace tsumeru::interop {

inline constexpr int fumen_rows = 23;
inline constexpr int most_fumen_pages = 10'000;
inline constexpr std::size_t most_fumen_bytes = 4 << 20;

struct FumenPage {
  /// Before the piece locks.
  blocks::Board board = blocks::Board();
  std::optional<blocks::Piece> piece;
  /// May give the hold and the queue: see `parse_quiz`.
  std::string comment;
  /// Otherwise the piece is only shown, and the next page starts from the same board.
  bool locks = true;

  friend bool operator==(const FumenPage&, const FumenPage&) = default;
};

/// Whether `text` holds the start of a fumen of any version, damaged or not.
bool looks_like_fumen(std::string_view text);
/// Where that is, or `npos`.
std::size_t fumen_start(std::string_view text);

/// Reads a code or a link of version 115 or 110, amid any other text. There is always at least one
/// page.
Result<std::vector<FumenPage>> decode_fumen(std::string_view text);

/// Readers differ in how they carry a quiz on to the next page, so it is safest spelt out on each.
enum class Quizzes { spelt_out, carried };

/// Writes version 115. Fails on what the format can't hold, such as a drum or a 24th row.
Result<std::string> encode_fumen(std::span<const FumenPage> pages,
                                 Quizzes quizzes = Quizzes::spelt_out);

}  // namespace tsumeru::interop
