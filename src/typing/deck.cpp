#include "typing/deck.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "base/hash.h"
#include "base/strings.h"
#include "typing/characters.h"
#include "typing/spellings.h"

namespace tsumeru::typing {
namespace {

/// How many cards that fit are passed over in the hope of one with a first key of its own.
constexpr int most_passed_over = 2000;
/// After a shuffle, words seen within this many deals go to the bottom.
constexpr int recent_deals = 20;
/// A study keeps closer to its order.
constexpr int most_passed_over_in_study = 8;
/// In a study, a word that is still to be learnt comes back after this many others.
constexpr int words_between_tries = 4;
/// It moves only after this many deals, since a typist reads a word or two ahead.
constexpr int deals_before_moving = 2;

std::vector<std::u32string> sounds_of_each(const Words& words, Layout layout = Layout::romaji) {
  std::vector<std::u32string> sounds;
  sounds.reserve(words.size());
  for (const Word& word : words) sounds.push_back(sounds_on(layout, word.spelled()));
  return sounds;
}

/// Indices, from the shortest word to the longest.
std::vector<int> by_length(const std::vector<std::u32string>& sounds) {
  std::vector<int> order(sounds.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int first, int second) {
    return sounds[first].size() < sounds[second].size();
  });
  return order;
}

/// Up to five words that can be on screen together. Taking the longest first finds five if there
/// are five, since a word is then never taken in place of several that it begins.
std::vector<int> longest_hand(const Words& words, Layout layout = Layout::romaji) {
  const std::vector<std::u32string> sounds = sounds_of_each(words, layout);
  const std::vector<int> order = by_length(sounds);
  std::vector<int> hand;
  for (auto word = order.rbegin(); word != order.rend() && hand.size() < slot_count; ++word) {
    const auto clashes = [&](int held) { return can_clash(sounds[held], sounds[*word]); };
    if (std::none_of(hand.begin(), hand.end(), clashes)) hand.push_back(*word);
  }
  return hand;
}

Error too_few_words(std::size_t count, std::size_t usable) {
  if (count == usable) {
    return fail({"the list is too small to deal from: a game needs {} words, and it has {}",
                 "単語が少なすぎて出題できません。{}語以上必要ですが、{}語しかありません"},
                slot_count, count);
  }
  return fail({"the list is too small to deal from: a game needs {} words of which none repeats "
               "or begins another, and it has {}",
               "単語が少なすぎて出題できません。重複せず、ほかの単語の先頭とも重ならない単語が"
               "{}語以上必要ですが、{}語しかありません"},
              slot_count, usable);
}

}  // namespace

Status check_dealable(const Words& words) {
  const std::size_t usable = longest_hand(words).size();
  if (usable < slot_count) return too_few_words(words.size(), usable);
  return Done{};
}

Words review_words(const Words& missed, const Words& list) {
  Words round = missed;
  const auto is_enough = [&] { return round.size() > slot_count && check_dealable(round); };
  if (is_enough()) return round;

  std::vector<std::u32string> taken = sounds_of_each(round);
  const std::vector<std::u32string> sounds = sounds_of_each(list);
  for (const int word : by_length(sounds)) {
    const auto clashes = [&](const std::u32string& held) { return can_clash(held, sounds[word]); };
    if (std::any_of(taken.begin(), taken.end(), clashes)) continue;
    round.push_back(list[word]);
    taken.push_back(sounds[word]);
    if (is_enough()) break;
  }
  return check_dealable(round) ? round : list;
}

Deck::Deck(Words words, std::uint64_t seed, std::optional<Study> study, Layout layout)
    : is_study_(study.has_value()), random_(seed, Stream::words) {
  std::unordered_set<std::uint64_t> seen;
  int place = 0;
  for (Word& word : words) {
    const bool is_wanted = study && place++ < study->wanted;
    if (!seen.insert(hash_of(to_lower(word.text), word.reading, word.meaning)).second) continue;
    assert(!word.spelled().empty());
    Card& card = cards_.emplace_back(
        Card{sounds_on(layout, word.spelled()), {}, is_wanted ? study->repeats : 0});
    for (const std::string& other : word.alternatives)
      card.other_sounds.push_back(sounds_on(layout, other));
    words_.push_back(std::move(word));
  }
  pile_.resize(words_.size());
  std::iota(pile_.begin(), pile_.end(), 0);
  is_study_ ? std::reverse(pile_.begin(), pile_.end()) : random_.shuffle(pile_);
}

Result<Deck> Deck::deal(Words words, std::uint64_t seed, std::optional<Study> study,
                        Layout layout) {
  Deck deck(std::move(words), seed, study, layout);
  const std::vector<int> shuffled = deck.pile_;
  if (std::all_of(slots.begin(), slots.end(), [&](Slot slot) { return deck.draw_into(slot); })) {
    return deck;
  }
  // A short word that begins most of the others came up early, or the list is too small.
  deck.dealt_ = longest_hand(deck.words_, layout);
  deck.words_reached_ = deck.words_.size();
  if (deck.dealt_.size() < slot_count) return too_few_words(deck.words_.size(), deck.dealt_.size());
  std::copy(deck.dealt_.begin(), deck.dealt_.end(), deck.shown_.begin());
  deck.pile_ = shuffled;
  std::erase_if(deck.pile_, [&](int card) { return deck.is_shown(card); });
  return deck;
}

std::optional<Slot> Deck::replace(Slot slot, bool was_missed) {
  const int leaving = shown_[index_of(slot)];
  int& repeats_left = cards_[leaving].repeats_left;
  cards_[leaving].last_shown = ++deals_;
  if (is_study_)
    repeats_left = was_missed ? std::max(1, repeats_left) : std::max(0, repeats_left - 1);
  if (!draw_into(slot)) {
    reshuffle();
    draw_into(slot);
  }
  if (repeats_left > 0) bring_back_soon(leaving);
  assert(pile_.size() + dealt_.size() == words_.size());
  cards_[shown_[index_of(slot)]].waiting_since = deals_;
  return swap_with_waiting(slot);
}

void Deck::bring_back_soon(int card) {
  std::erase(dealt_, card);
  std::erase(pile_, card);
  pile_.insert(pile_.end() - std::min<std::ptrdiff_t>(words_between_tries, std::ssize(pile_)),
               card);
}

std::optional<Slot> Deck::swap_with_waiting(Slot slot) {
  const auto card_in = [this](Slot each) -> Card& { return cards_[shown_[index_of(each)]]; };
  // A filler in a slot that the player never uses would keep such a word off the screen for ever.
  const auto keeps_out_a_wanted_word = [this](const Card& shown) {
    return is_study_ && std::any_of(pile_.begin(), pile_.end(), [&](int card) {
             return cards_[card].repeats_left > 0 && clash(cards_[card], shown);
           });
  };
  std::optional<Slot> longest;
  for (const Slot other : slots) {
    const int latest = longest ? card_in(*longest).waiting_since - 1 : deals_ - deals_before_moving;
    const Card& card = card_in(other);
    if (card.waiting_since <= latest && (card.repeats_left > 0 || keeps_out_a_wanted_word(card)))
      longest = other;
  }
  if (!longest || card_in(slot).repeats_left > 0) return std::nullopt;
  card_in(*longest).waiting_since = deals_;
  std::swap(shown_[index_of(slot)], shown_[index_of(*longest)]);
  return longest;
}

int Deck::wanted_left() const {
  return static_cast<int>(std::count_if(cards_.begin(), cards_.end(),
                                        [](const Card& card) { return card.repeats_left > 0; }));
}

bool Deck::draw_into(Slot slot) {
  const int patience = is_study_ ? most_passed_over_in_study : most_passed_over;
  auto chosen = pile_.rend();
  int passed_over = 0;
  for (auto card = pile_.rbegin(); card != pile_.rend() && passed_over < patience; ++card) {
    if (!fits(*card, slot)) continue;
    // A filler never goes ahead of a word that is to be learnt.
    if (passed_over > 0 && cards_[*chosen].repeats_left > 0 && cards_[*card].repeats_left == 0)
      break;
    if (!shares_first_key(*card, slot)) {
      chosen = card;
      break;
    }
    if (passed_over++ == 0) chosen = card;
  }
  if (chosen == pile_.rend()) return false;
  shown_[index_of(slot)] = *chosen;
  words_reached_ = std::max<std::size_t>(words_reached_, *chosen + 1);
  dealt_.push_back(*chosen);
  pile_.erase(std::next(chosen).base());
  return true;
}

/// Cards that are left in the pile, kept there by a word on screen, stay on top.
void Deck::reshuffle() {
  random_.shuffle(dealt_);
  const int window = std::min(recent_deals, static_cast<int>(dealt_.size()) / 2);
  std::stable_partition(dealt_.begin(), dealt_.end(), [&](int card) {
    return is_shown(card) || cards_[card].last_shown > deals_ - window;
  });
  pile_.insert(pile_.begin(), dealt_.begin(), dealt_.end());
  dealt_.clear();
}

bool Deck::clash(const Card& first, const Card& second) {
  const auto clashes_with_second = [&second](const std::u32string& sounds) {
    const auto clashes = [&sounds](const std::u32string& other) {
      return can_clash(sounds, other);
    };
    return clashes(second.sounds) ||
           std::any_of(second.other_sounds.begin(), second.other_sounds.end(), clashes);
  };
  return clashes_with_second(first.sounds) ||
         std::any_of(first.other_sounds.begin(), first.other_sounds.end(), clashes_with_second);
}

bool Deck::fits(int card, Slot slot) {
  Card& candidate = cards_[card];
  const int leaving = shown_[index_of(slot)];
  if (candidate.clashed_with != none && candidate.clashed_with != leaving &&
      is_shown(candidate.clashed_with)) {
    return false;
  }
  for (const int other : shown_) {
    if (other == none) continue;
    if (other == leaving ? candidate.sounds == cards_[other].sounds
                         : clash(candidate, cards_[other])) {
      candidate.clashed_with = other;
      return false;
    }
  }
  return true;
}

bool Deck::shares_first_key(int card, Slot slot) {
  return std::any_of(shown_.begin(), shown_.end(), [&](int other) {
    return other != none && other != shown_[index_of(slot)] &&
           first_keys(card).find_first_of(first_keys(other)) != std::string::npos;
  });
}

bool Deck::is_shown(int card) const {
  return std::find(shown_.begin(), shown_.end(), card) != shown_.end();
}

/// The first key in Hepburn and in Kunrei. Counting rare spellings too would keep か, し and ち
/// apart for the sake of ca and ci, and leave a third of the deck until last.
const std::string& Deck::first_keys(int card) {
  const std::u32string& sounds = cards_[card].sounds;
  std::string& keys = cards_[card].first_keys;
  if (keys.empty()) {
    keys = Spellings(sounds.substr(0, 3)).guide().substr(0, 1);
    if (sounds.front() == U'ち') keys += 't';
    if (sounds.front() == U'ふ') keys += 'h';
    if (sounds.front() == U'じ') keys += 'z';
  }
  return keys;
}

}  // namespace tsumeru::typing
