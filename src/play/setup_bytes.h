#pragma once

#include <string>
#include <string_view>

#include "play/bytes.h"
#include "play/puzzle.h"

namespace tsumeru::play {

// How a game starts, as bytes: the part of a replay, and the whole of a puzzle's code.

/// The lowest version of the replay format that can hold this.
int version_for(const blocks::Setup& setup);
void write_setup(ByteWriter& out, const blocks::Setup& setup, int version);
/// An error is for rules from a newer release. Damage only fails the reader, as do rules under
/// which a game could overflow or run without end.
Result<blocks::Setup> read_setup(ByteReader& in, int version, int rules_revision);

/// For text that the game wrote, in which an unknown rule or choice is from a newer release.
Result<blocks::Rules> parse_stored_rules(std::string_view text);

void write_piece(ByteWriter& out, const blocks::Piece& piece);
blocks::Piece read_piece(ByteReader& in);

std::string encode(const Puzzle& puzzle);
Result<Puzzle> decode_puzzle(std::string_view bytes);

}  // namespace tsumeru::play
