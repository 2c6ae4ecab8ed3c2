#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/result.h"
#include "store/settings.h"
#include "teach/guide.h"

// What the player has learnt, kept in groups of settings as docs/formats.md describes. A `day` is
// a local date, counted from 1970.

namespace tsumeru::teach {

enum class Mark : std::uint8_t { none, helped, unaided };

inline constexpr std::string_view first_lesson_id = "first-lesson";
std::string daily_id(std::int64_t day);

Mark mark_of(const store::Settings& settings, std::string_view id);
/// A mark is never lowered. An empty id only counts the day.
void note_solved(store::Settings& settings, std::string_view id, Mark mark, std::int64_t day);

/// It is no longer offered first, but the day doesn't count.
void note_skipped(store::Settings& settings, std::string_view id);

/// How well a drill or an endless theme is going. It rises with each round that is done unaided,
/// and falls with each that isn't.
inline constexpr int highest_skill = 9;
int skill_at(const store::Settings& settings, std::string_view name);
void note_round(store::Settings& settings, std::string_view name, bool was_unaided);

/// One of the player's mistakes, waiting to come back.
struct Card {
  Task task;
  /// How many times in a row it has been put right.
  int successes = 0;
  std::int64_t due = 0;
};

inline constexpr std::size_t most_cards = 60;
inline constexpr std::size_t most_card_bytes = 8192;
/// Days until it comes back after each success. One more success retires it.
inline constexpr std::array days_between{1, 3, 7};

std::string to_text(const Card& card);
Result<Card> parse_card(std::string_view text);

/// Those that aren't retired, the one that is due first at the front.
std::vector<Card> cards_in(const store::Settings& settings);
/// Due at once. False if it is known already, or if `most_cards` are waiting.
bool add_card(store::Settings& settings, const Task& task, std::int64_t day);
void note_answer(store::Settings& settings, Card card, bool is_right, std::int64_t day);

/// All that a home screen needs. It reads every card, so ask again only when the saves change.
struct Overview {
  bool has_had_first_lesson = false;
  bool is_daily_done = false;
  int mistakes_due = 0;
  /// Those on which anything was solved.
  std::vector<std::int64_t> days;
};

Overview overview_of(const store::Settings& settings, std::int64_t today);

/// How many days in a row end today, or yesterday if today is still to be played.
int streak_of(std::vector<std::int64_t> days, std::int64_t today);

/// The player's own puzzles, by the ids that they were stored under. They need not be solvable.
std::map<std::string, play::Puzzle> own_puzzles(const store::Settings& settings);
void store_own_puzzle(store::Settings& settings, std::string_view id, const play::Puzzle& puzzle);
void erase_own_puzzle(store::Settings& settings, std::string_view id);

}  // namespace tsumeru::teach
