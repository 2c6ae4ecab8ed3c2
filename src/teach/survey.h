#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "blocks/board.h"

// A survey is all that the finder works out about one board. It can take minutes, so a host runs it
// away from the frames, and the question and the reports cross as bytes.

namespace tsumeru::teach {

inline constexpr std::size_t longest_survey_pattern = 2000;
/// A report lists no more than these, though it counts them all.
inline constexpr std::size_t most_listed_queues = 2000;
inline constexpr std::size_t most_listed_solutions = 1000;

struct SurveyQuestion {
  blocks::Board board = blocks::Board();
  /// In solution-finder's notation.
  std::string pattern;
  int lines = 4;
  bool uses_hold = true;
  bool half_turns = false;
};

/// What is known so far. Each stage fills in its own fields.
struct SurveyReport {
  enum class Stage : std::uint8_t { odds, solutions, smallest_set, done };

  struct Solution {
    /// As in a board file: grey blocks, and the pieces as they would lie if no row cleared.
    std::string picture;
    /// In an order that works.
    std::vector<blocks::Piece> pieces;
    std::int64_t covered = 0;
    /// A sample of the queues that it covers, joined by hyphens.
    std::string queues;
  };

  Stage stage = Stage::odds;
  /// Of this stage.
  int percent_done = 0;
  /// Why it ended at this stage, if it did.
  Message problem;

  std::int64_t total = 0;
  std::int64_t success = 0;
  std::vector<std::string> failing;

  std::int64_t solution_count = 0;
  /// For each type, the queues that can be solved with such a piece left over.
  std::array<std::int64_t, blocks::piece_type_count> saves{};

  /// Those that cover the most come first.
  std::vector<Solution> smallest_set;
  std::int64_t smallest_size = 0;
  /// If not, there were too many sets to try, and this is the smallest that was found.
  bool is_proven = false;
};

std::string encode(const SurveyQuestion& question);
std::string encode(const SurveyReport& report);
Result<SurveyQuestion> decode_survey_question(std::string_view bytes);
Result<SurveyReport> decode_survey_report(std::string_view bytes);

/// Gives a report whenever the stage or its percentage changes, and returns the last. It asks
/// `should_stop` every few milliseconds.
std::string run_survey(std::string_view question,
                       const std::function<void(const std::string&)>& on_report,
                       const std::function<bool()>& should_stop);

}  // namespace tsumeru::teach
