#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/random.h"
#include "typing/word.h"

namespace tsumeru::typing {

/// What finishing a word does.
enum class Slot : std::uint8_t { hold, turn, left, right, drop };
inline constexpr std::array slots{Slot::hold, Slot::turn, Slot::left, Slot::right, Slot::drop};
inline constexpr std::size_t slot_count = slots.size();

constexpr std::size_t index_of(Slot slot) { return static_cast<std::size_t>(slot); }

/// Fails, saying why, unless five of the words can be on screen together.
Status check_dealable(const Words& words);

/// The words for a round of the `missed` ones. If they are too few to fill the slots and take
/// turns in them, the shortest words of the `list` that they came from make up the number.
Words review_words(const Words& missed, const Words& list);

/// Deals words into the five slots. In order of importance: no word on screen can be typed as the
/// start of another; no word returns while one that could be dealt is still to come; the words on
/// screen begin with different keys.
class Deck {
 public:
  /// The words must be typeable, as imported and shipped ones are.
  static Result<Deck> deal(Words words, std::uint64_t seed);

  const Word& word(Slot slot) const { return words_[shown_[index_of(slot)]]; }
  const Words& words() const { return words_; }

  /// Deals the next word into the slot. The old one stays only if no other fits there.
  void replace(Slot slot);

 private:
  static constexpr int none = -1;

  /// What dealing needs to know about the word of the same index.
  struct Card {
    std::u32string sounds;
    std::string first_keys;   ///< Worked out when first needed.
    int clashed_with = none;  ///< Spares a second look while that card stays on screen.
    int last_shown = 0;       ///< The number of the deal that took it off the screen.
  };

  Deck(Words words, std::uint64_t seed);

  bool draw_into(Slot slot);
  void reshuffle();
  bool fits(int card, Slot slot);
  bool shares_first_key(int card, Slot slot);
  bool is_shown(int card) const;
  const std::string& first_keys(int card);

  Words words_;
  std::vector<Card> cards_;
  std::vector<int> pile_;   ///< Still to come, the next one last.
  std::vector<int> dealt_;  ///< Since the last shuffle.
  std::array<int, slot_count> shown_{none, none, none, none, none};
  int deals_ = 0;
  Random random_;
};

}  // namespace tsumeru::typing
