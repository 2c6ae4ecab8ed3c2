#pragma once

#include <string>
#include <vector>

#include "bot/finder/percent.h"
#include "cli/finder/job.h"
#include "interop/finder/field.h"

// What the commands read, and how the log echoes it.

namespace tsumeru::cli::finder {

/// That of -fp, or the usual one.
std::string field_path(const Options& options);
interop::FieldFile read_field_file(const Options& options, bool has_areas = false);

/// The field of -t and -P, or of the field file. The file's height goes to `height_flag`,
/// and a fumen's comment adds its options, so this is read first.
interop::Field read_field(Job& job, std::string_view height_flag, bool has_areas = false);

/// The board's lowest rows.
blocks::Board cropped(blocks::Board board, int lines);
void log_board(Output& log, const blocks::Board& board, int lines, bool has_colours = false);

struct Patterns {
  /// What a refusal blames.
  std::string source;
  std::vector<bot::pc::PatternLine> lines;
  /// The first few, as they were written.
  std::string echo;

  /// The echo on one line.
  std::string summary() const;
  int length() const { return static_cast<int>(lines[0].size()); }
  bot::pc::Pattern joined(int most_pieces = bot::pc::longest_pattern) const {
    return or_refuse(bot::pc::Pattern::of(lines, most_pieces), source);
  }
};

/// Those of -p, or of the pattern file.
Patterns read_patterns(const Options& options);
/// How many queues one line has. It stops counting near the largest number.
std::int64_t size_of(const bot::pc::PatternLine& line);

/// The drops that make a T spin are only for some commands.
enum class Drops { plain, with_spins };

/// From -H, -K and -d, which it logs.
bot::finder::Handling read_handling(Job& job, Drops drops);

/// What `percent` and `path` start from.
struct ClearInput {
  /// Its queues are cut to the pieces that can matter.
  bot::finder::ClearQuestion question;
  Patterns patterns;
  int pieces_needed = 0;
  /// For `path --reserved`.
  blocks::Board reserved = blocks::Board();
};

ClearInput read_clear_input(Job& job, Drops drops, std::string_view needed_label);

}  // namespace tsumeru::cli::finder
