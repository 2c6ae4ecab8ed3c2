#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.h"
#include "typing/deck.h"
#include "typing/spellings.h"

namespace tsumeru::typing {

inline constexpr char32_t backspace = U'\b';
/// A hidden word shows itself after this many misses.
inline constexpr int misses_to_reveal = 2;

/// How much of a word is shown until it has been missed twice. Lessons store these values.
enum class Guides : std::uint8_t {
  all,
  no_romaji,
  /// For a word in kanji. Any other is as with `no_romaji`.
  no_reading,
  /// A word that has a meaning shows only that and its first letter.
  meaning_only,
  sound_only
};

struct TypingOptions {
  bool sticky_misses = false;  ///< A wrong key stays until Backspace removes it.
  Guides guides = Guides::all;
  Layout layout = Layout::romaji;
  std::optional<Study> study;
  /// The spellings that the guides begin with.
  Habits habits;
};

struct MissedWord {
  Word word;
  int misses = 0;
};

/// What one key did.
struct Stroke {
  enum class Kind : std::uint8_t { ignored, hit, miss, erased };

  Kind kind = Kind::ignored;
  std::optional<Slot> finished;  ///< Its action is due, and it already holds its next word.
  /// The word that was finished, with its misses. Having it shown for you counts as one.
  MissedWord done;
  /// Another slot whose word changed with it.
  std::optional<Slot> moved;
  /// The key that was hit, or the one that was wanted instead. 0 if that is unknown, or wasn't
  /// typed on the letters.
  char key = 0;
  /// The kana that was completed or missed, in hiragana; 0 if none.
  char32_t kana = 0;
};

/// A string cut where the player has got to.
struct TypedText {
  std::string done;
  std::string left;
};

/// All that is shown of one slot. What is hidden is already left out.
struct SlotView {
  std::string heading;  ///< The word in kanji, if it has a reading that differs from it.
  TypedText spelled;    ///< The reading, or else the word itself.
  TypedText romaji;     ///< The keys so far and a way to finish. Empty for a word without kana.
  std::string meaning;
  bool is_active = false;     ///< The keys so far begin this word.
  bool is_ruled_out = false;  ///< They begin another.
  /// The meaning is the question: each `left` holds the word's first letter at most.
  bool is_hidden = false;
};

struct Statistics {
  int hits = 0;
  int misses = 0;
  int words = 0;
  int word_keys = 0;               ///< The keys of the finished words.
  std::vector<MissedWord> missed;  ///< In the order in which they were first missed.

  /// Counts five keys as a word, as typing tests do.
  int words_per_minute(Micros elapsed) const;
  /// Rounded down, so that 100 means no miss.
  int accuracy_percent() const;
};

/// The five words on screen and the player's way through them.
class Typist {
 public:
  /// Fails if the list is too small. To resume, pass the same arguments and the old `history()`.
  static Result<Typist> start(Words words, std::uint64_t seed, TypingOptions options = {},
                              std::string_view history = {});

  /// Takes the UTF-8 text of one input event, and gives a stroke for each key that it stands for.
  /// What an IME commits (kana, full-width letters or a whole word in kanji) is taken whole: it
  /// carries a word on or finishes it, or else it is one miss.
  std::vector<Stroke> enter(std::string_view text);

  const Word& word(Slot slot) const { return deck_.word(slot); }
  SlotView view(Slot slot) const;
  /// The wrong keys that Backspace has yet to remove.
  const std::string& stuck_keys() const { return stuck_; }

  /// Whether the key would be a hit.
  bool wants(char key) const { return !slots_begun_by(typed_ + key).empty(); }
  void set_guides(Guides guides) { options_.guides = guides; }
  const Habits& habits() const { return options_.habits; }
  const Deck& deck() const { return deck_; }
  const Statistics& statistics() const { return statistics_; }
  /// The list for a round of the missed words: see `review_words`.
  Words words_to_review() const;

  /// Every key that counted: printable ASCII, '\b' for Backspace, and for a wrong commit 1 to 5 by
  /// the slot that it was meant for, or else 6.
  const std::string& history() const { return history_; }

 private:
  struct Target {
    /// The word's own, and then its alternatives'.
    std::vector<Spellings> spellings;
    int misses = 0;
    int misses_recorded = 0;  ///< In the statistics.
    bool was_given_away = false;

    /// Which of the spellings the keys begin, if any.
    std::optional<std::size_t> begun_by(std::string_view keys) const;
    bool accepts(std::string_view keys) const;
  };

  Typist(Deck deck, TypingOptions options);

  Stroke press_key(char key);
  Stroke erase();
  Stroke miss(char key);
  Stroke miss_commit(char mark);
  void count_miss(const std::vector<Slot>& blamed);
  void finish(Slot slot, Stroke& stroke);
  /// The keys that type all the sounds after `start` within one word.
  std::optional<std::string> keys_after(const std::string& start, const Spellings& committed) const;
  char mark_of_wrong_commit(std::u32string_view sounds) const;
  /// How many of the word's characters the keys have completed.
  std::size_t characters_done(Slot slot, std::size_t spelling, std::string_view keys) const;
  char32_t kana_at(Slot slot, std::string_view keys) const;
  void take_aim(Slot slot);
  void record_misses(Slot slot);
  bool finishes_a_word(std::string_view keys) const;
  std::vector<Slot> slots_begun_by(std::string_view keys) const;
  std::u32string committed_sounds(std::string_view text) const;

  Deck deck_;
  TypingOptions options_;
  std::array<Target, slot_count> targets_;
  /// In a row, that no word could be blamed for.
  int stray_misses_ = 0;
  std::string typed_;
  std::string stuck_;
  /// What a longer spelling of the last word has left. Typing on through it is no miss.
  std::string run_on_;
  std::string history_;
  Statistics statistics_;
};

}  // namespace tsumeru::typing
