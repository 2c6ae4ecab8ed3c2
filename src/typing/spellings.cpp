#include "typing/spellings.h"

#include <algorithm>
#include <cassert>
#include <set>
#include <tuple>

#include "typing/characters.h"
#include "typing/romaji_table.h"

namespace tsumeru::typing {
namespace {

using Step = Spellings::Step;

/// After n, these keys make something other than ん; doubled, they make no っ.
bool is_vowel_or_n(char key) { return std::string_view("aiueon").find(key) != std::string::npos; }

template <class Sequence>
bool one_starts_other(Sequence first, Sequence second) {
  return first.starts_with(second) || second.starts_with(first);
}

/// Types two words with the same keys, to see whether one of them can end.
class ClashSearch {
 public:
  /// A place inside one word's step.
  struct Cursor {
    const Spellings* word;
    const Step* step;
    std::string_view keys_left;
  };

  bool reaches_an_end(Cursor first, Cursor second) {
    if (!one_starts_other(first.keys_left, second.keys_left)) return false;
    if (first.keys_left.size() > second.keys_left.size()) std::swap(first, second);
    second.keys_left.remove_prefix(first.keys_left.size());
    if (first.step->end == first.word->size()) return true;
    if (!seen_.emplace(first.step, second.step, second.keys_left.size()).second) return false;
    for (const Step& next : first.word->steps_at(first.step->end)) {
      if (first.step->admits(next) && reaches_an_end({first.word, &next, next.keys}, second)) {
        return true;
      }
    }
    return false;
  }

 private:
  std::set<std::tuple<const Step*, const Step*, std::size_t>> seen_;
};

}  // namespace

bool Spellings::Step::admits(const Step& next) const {
  const char key = next.keys.front();
  if (is_lone_n && (is_vowel_or_n(key) || key == 'y' || key == '\'')) return false;
  return next.keys.starts_with(next_start);
}

Spellings::Spellings(std::u32string sounds, const Habits& habits)
    : sounds_(std::move(sounds)), steps_(sounds_.size() + 1) {
  // Backwards, because the short forms of ん and っ depend on the steps after them.
  for (std::size_t position = size(); position-- > 0;) {
    const char32_t sound = sounds_[position];
    assert(is_sound(sound));
    if (is_key(sound)) {
      steps_[position].push_back({std::string(1, static_cast<char>(sound)), position + 1});
      continue;
    }
    const bool is_last = position + 1 == size();
    if (!is_last) add_table_steps(position, 2, habits);
    add_table_steps(position, 1, habits);
    if (!is_last && sound == U'ん') add_lone_n(position, habits);
    if (!is_last && sound == U'っ') add_doubled_keys(position);
  }
}

void Spellings::add_table_steps(std::size_t position, std::size_t length, const Habits& habits) {
  const std::u32string kana = sounds_.substr(position, length);
  const auto habit = habits.find(kana);
  std::vector<Step>& steps = steps_[position];
  const auto first = static_cast<std::ptrdiff_t>(steps.size());
  for (std::string& keys : romaji_for(kana)) {
    const bool is_habit = habit != habits.end() && habit->second == keys;
    steps.insert(is_habit ? steps.begin() + first : steps.end(),
                 {std::move(keys), position + length});
  }
}

void Spellings::add_lone_n(std::size_t position, const Habits& habits) {
  std::vector<Step>& steps = steps_[position];
  const std::vector<Step>& next = steps_[position + 1];
  const Step lone{.keys = "n", .end = position + 1, .is_lone_n = true};
  const auto is_admitted = [&](const Step& step) { return lone.admits(step); };
  if (std::none_of(next.begin(), next.end(), is_admitted)) return;

  const auto habit = habits.find(U"ん");
  const bool is_wanted = habit == habits.end() || habit->second.size() == 1;
  steps.insert(is_wanted && is_admitted(next.front()) ? steps.begin() : steps.end(), lone);

  const std::string next_key = next.front().keys.substr(0, 1);
  if (next_key == "b" || next_key == "p") steps.push_back({"m", position + 1, next_key});
}

void Spellings::add_doubled_keys(std::size_t position) {
  std::vector<Step>& steps = steps_[position];
  const auto add = [&](const std::string& key, const std::string& next_start, bool is_suggested) {
    const auto is_same = [&](const Step& step) { return step.next_start == next_start; };
    if (std::any_of(steps.begin(), steps.end(), is_same)) return;
    steps.insert(is_suggested ? steps.begin() : steps.end(), {key, position + 1, next_start});
  };
  const std::vector<Step>& following = steps_[position + 1];
  for (const Step& next : following) {
    const std::string key = next.keys.substr(0, 1);
    if (!is_letter(key[0]) || is_vowel_or_n(key[0])) continue;
    add(key, key, &next == &following.front());
    if (next.keys.starts_with("ch")) add("t", "ch", false);
  }
}

/// Completes `path` to the end of the word, along `keys` while they last. A wrong turn shows
/// within a few keys, so it never backtracks far.
bool Spellings::extend(Path& path, std::string_view keys) const {
  const Step* last = path.empty() ? nullptr : path.back();
  const std::size_t position = last ? last->end : 0;
  if (position == size()) return keys.empty();
  for (const Step& step : steps_[position]) {
    if (last && !last->admits(step)) continue;
    if (!one_starts_other<std::string_view>(keys, step.keys)) continue;
    path.push_back(&step);
    if (extend(path, keys.substr(std::min(keys.size(), step.keys.size())))) return true;
    path.pop_back();
  }
  return false;
}

std::optional<Progress> Spellings::follow(std::string_view keys) const {
  Path path;
  if (!extend(path, keys)) return std::nullopt;
  Progress progress;
  std::string spelling;
  for (const Step* step : path) {
    spelling += step->keys;
    if (spelling.size() <= keys.size()) progress.sounds_done = step->end;
  }
  progress.keys_left = spelling.substr(keys.size());
  return progress;
}

bool Spellings::accepts(std::string_view keys) const {
  const std::optional<Progress> progress = follow(keys);
  return progress && progress->keys_left.empty();
}

void Spellings::learn(std::string_view keys, Habits& habits) const {
  Path path;
  extend(path, keys);
  const Spellings plain(sounds_);
  std::size_t position = 0;
  for (const Step* step : path) {
    const std::u32string kana = sounds_.substr(position, step->end - position);
    // Where ん has to be spelled in full, it shows no preference.
    const bool is_choice = kana == U"ん" ? plain.steps_[position].front().is_lone_n
                                         : kana != U"っ" && !is_key(kana.front());
    if (is_choice) habits[kana] = step->keys;
    position = step->end;
  }
}

bool can_clash(std::u32string_view first_sounds, std::u32string_view second_sounds) {
  if (one_starts_other(first_sounds, second_sounds)) return true;
  // The same keys give different sounds only if a letter in one word spells kana in the other.
  const auto either_has = [&](bool (*test)(char32_t)) {
    return std::any_of(first_sounds.begin(), first_sounds.end(), test) ||
           std::any_of(second_sounds.begin(), second_sounds.end(), test);
  };
  if (!either_has(is_hiragana) || !either_has(is_letter)) return false;

  // A sound takes one to four keys, so the rest of the longer word is out of reach.
  const std::size_t reach = 4 * std::min(first_sounds.size(), second_sounds.size()) + 2;
  const Spellings first(std::u32string(first_sounds.substr(0, reach)));
  const Spellings second(std::u32string(second_sounds.substr(0, reach)));
  const Step start;
  return ClashSearch().reaches_an_end({&first, &start, {}}, {&second, &start, {}});
}

}  // namespace tsumeru::typing
