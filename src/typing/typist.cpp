#include "typing/typist.h"

#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"
#include "typing/characters.h"

namespace tsumeru::typing {
namespace {

constexpr int keys_per_word = 5;
/// Further wrong keys count as misses but do not stay, so that they fit on screen.
constexpr std::size_t most_stuck_keys = 12;
/// A player who misses this often without beginning any word is shown them all.
constexpr int stray_misses_to_reveal = 4;
/// See `Typist::history`.
constexpr char first_commit_mark = 1;
constexpr char stray_commit_mark = first_commit_mark + slot_count;

const std::string& spelling_of(const Word& word, std::size_t index) {
  return index == 0 ? word.spelled() : word.alternatives[index - 1];
}

TypedText cut_after(std::string_view text, std::size_t characters) {
  std::string_view left = text;
  for (; characters > 0 && !left.empty(); --characters) utf8::pop_front(left);
  return {std::string(text.substr(0, text.size() - left.size())), std::string(left)};
}

void hide_all_but_first_letter(TypedText& text) {
  text.left = text.done.empty() ? cut_after(text.left, 1).done : "";
}

}  // namespace

int Statistics::words_per_minute(Micros elapsed) const {
  if (elapsed < seconds(1)) return 0;
  return static_cast<int>((word_keys * seconds(60) / keys_per_word + elapsed / 2) / elapsed);
}

int Statistics::accuracy_percent() const {
  return misses == 0 ? 100 : static_cast<int>(std::int64_t{100} * hits / (hits + misses));
}

Typist::Typist(Deck deck, TypingOptions options)
    : deck_(std::move(deck)), options_(std::move(options)) {
  for (const Slot slot : slots) take_aim(slot);
}

Result<Typist> Typist::start(Words words, std::uint64_t seed, TypingOptions options,
                             std::string_view history) {
  Result<Deck> deck = Deck::deal(std::move(words), seed, options.study, options.layout);
  if (!deck) return deck.error();
  Typist typist(*std::move(deck), std::move(options));
  for (const char key : history) {
    const bool is_commit_mark = key >= first_commit_mark && key <= stray_commit_mark;
    is_commit_mark ? typist.miss_commit(key) : typist.press_key(key);
  }
  return typist;
}

std::optional<std::size_t> Typist::Target::begun_by(std::string_view keys) const {
  for (std::size_t index = 0; index < spellings.size(); ++index) {
    if (spellings[index].follow(keys)) return index;
  }
  return std::nullopt;
}

bool Typist::Target::accepts(std::string_view keys) const {
  return std::any_of(spellings.begin(), spellings.end(),
                     [keys](const Spellings& one) { return one.accepts(keys); });
}

std::vector<Stroke> Typist::enter(std::string_view text) {
  std::vector<Stroke> strokes;
  if (!has(text, [](char32_t character) { return character >= 0x80; })) {
    for (const char key : text) strokes.push_back(press_key(key));
    return strokes;
  }
  const std::u32string sounds = committed_sounds(text);
  if (sounds.empty()) return strokes;
  std::optional<std::string> keys;
  if (stuck_.empty() && sounds.size() <= 2 * most_word_characters &&
      std::all_of(sounds.begin(), sounds.end(), is_sound)) {
    const Spellings committed(sounds);
    keys = keys_after(typed_, committed);
    // A word that is committed whole takes the place of one that was begun.
    if (const std::optional<std::string> whole = keys ? std::nullopt : keys_after("", committed);
        whole && finishes_a_word(*whole)) {
      keys = whole;
      while (!typed_.empty()) erase();
    }
  }
  if (!keys) return {miss_commit(mark_of_wrong_commit(sounds))};
  for (const char key : *keys) {
    strokes.push_back(press_key(key));
    strokes.back().key = 0;
  }
  return strokes;
}

/// It works back to the keys that went into the IME, so that たｂぇ is "table" as ねこ is "neko".
std::optional<std::string> Typist::keys_after(const std::string& start,
                                              const Spellings& committed) const {
  std::string keys = start;
  for (std::size_t position = 0; position < committed.size();) {
    if (finishes_a_word(keys)) return std::nullopt;
    std::vector<Spellings::Step> steps;
    for (const Spellings::Step& step : committed.steps_at(position)) {
      steps.push_back(step);
      if (step.keys == "xn") steps.push_back({"n", step.end});  // The end of "pen".
    }
    const auto step = std::find_if(steps.begin(), steps.end(), [&](const Spellings::Step& tried) {
      return !slots_begun_by(keys + tried.keys).empty();
    });
    if (step == steps.end()) return std::nullopt;
    keys += step->keys;
    position = step->end;
  }
  return keys.substr(start.size());
}

std::u32string Typist::committed_sounds(std::string_view text) const {
  const std::string folded = tidy(fold(text));
  for (const Slot slot : slots) {
    if (fold(word(slot).text) == folded) return sounds_on(options_.layout, word(slot).spelled());
  }
  return sounds_on(options_.layout, folded);
}

/// It was meant for the word that was begun, or else for the one most like it at its two ends.
char Typist::mark_of_wrong_commit(std::u32string_view sounds) const {
  char mark = stray_commit_mark;
  std::ptrdiff_t best = 0;
  for (const Slot slot : slots_begun_by(typed_)) {
    const std::u32string own = sounds_on(options_.layout, word(slot).spelled());
    const auto start =
        std::mismatch(own.begin(), own.end(), sounds.begin(), sounds.end()).first - own.begin();
    const auto end = std::mismatch(own.rbegin(), own.rend(), sounds.rbegin(), sounds.rend()).first -
                     own.rbegin();
    const std::ptrdiff_t likeness =
        (typed_.empty() ? 0 : 1) + 2 * start + (2 * end >= std::ssize(own) ? end : 0);
    if (likeness > best) mark = static_cast<char>(first_commit_mark + index_of(slot));
    best = std::max(best, likeness);
  }
  return mark;
}

std::size_t Typist::characters_done(Slot slot, std::size_t spelling, std::string_view keys) const {
  std::size_t sounds = targets_[index_of(slot)].spellings[spelling].follow(keys)->sounds_done;
  std::size_t characters = 0;
  for (std::string_view rest = spelling_of(word(slot), spelling); !rest.empty(); ++characters) {
    const char32_t character = utf8::pop_front(rest);
    const std::size_t size = sounds_on(options_.layout, utf8::encode({&character, 1})).size();
    if (size > sounds) break;
    sounds -= size;
  }
  return characters;
}

/// The one that comes next after those keys.
char32_t Typist::kana_at(Slot slot, std::string_view keys) const {
  const std::size_t spelling = *targets_[index_of(slot)].begun_by(keys);
  const std::u32string characters = utf8::decode(spelling_of(word(slot), spelling));
  const std::size_t done = characters_done(slot, spelling, keys);
  return done < characters.size() && is_hiragana(sound_of(characters[done]))
             ? sound_of(characters[done])
             : 0;
}

Stroke Typist::press_key(char key) {
  if (key == static_cast<char>(backspace)) return erase();
  // A space after a word is a typist's habit, and phones add one by themselves.
  if (!is_key(key) || (key == ' ' && typed_.empty() && stuck_.empty())) return {};
  key = to_lower(key);
  history_ += key;
  const std::vector<Slot> begun = slots_begun_by(typed_ + key);
  const bool runs_on = begun.empty() && run_on_.starts_with(key);
  run_on_.erase(0, runs_on ? 1 : std::string::npos);
  if (runs_on) return {};
  if (begun.empty() || !stuck_.empty()) return miss(key);

  Stroke stroke{.kind = Stroke::Kind::hit, .key = options_.layout == Layout::romaji ? key : '\0'};
  const Slot first = begun.front();
  const std::size_t spelling = *targets_[index_of(first)].begun_by(typed_ + key);
  if (characters_done(first, spelling, typed_ + key) > characters_done(first, spelling, typed_))
    stroke.kana = kana_at(first, typed_);
  typed_ += key;
  ++statistics_.hits;
  for (const Slot slot : begun) {
    if (stroke.finished || !targets_[index_of(slot)].accepts(typed_)) continue;
    finish(slot, stroke);
  }
  return stroke;
}

Stroke Typist::erase() {
  std::string& keys = stuck_.empty() ? typed_ : stuck_;
  if (keys.empty()) return {};
  keys.pop_back();
  history_ += static_cast<char>(backspace);
  return {Stroke::Kind::erased};
}

void Typist::count_miss(const std::vector<Slot>& blamed) {
  ++statistics_.misses;
  for (const Slot slot : blamed) ++targets_[index_of(slot)].misses;
  if (blamed.size() == 1) record_misses(blamed.front());
  stray_misses_ = blamed.empty() ? stray_misses_ + 1 : 0;
  if (stray_misses_ < stray_misses_to_reveal || options_.guides == Guides::all) return;
  for (Target& target : targets_) target.was_given_away = true;
}

Stroke Typist::miss(char key) {
  // Neither a first key nor one that runs on after a stuck key tells which word is hard.
  const std::vector<Slot> blamed =
      !typed_.empty() && stuck_.empty() ? slots_begun_by(typed_) : std::vector<Slot>();
  count_miss(blamed);
  if (options_.sticky_misses && stuck_.size() < most_stuck_keys) stuck_ += key;
  Stroke stroke{Stroke::Kind::miss};
  if (blamed.size() != 1) return stroke;
  const Target& target = targets_[index_of(blamed.front())];
  if (options_.layout == Layout::romaji)
    stroke.key = target.spellings[*target.begun_by(typed_)].follow(typed_)->keys_left[0];
  stroke.kana = kana_at(blamed.front(), typed_);
  return stroke;
}

Stroke Typist::miss_commit(char mark) {
  history_ += mark;
  count_miss(mark == stray_commit_mark ? std::vector<Slot>()
                                       : std::vector{slots[mark - first_commit_mark]});
  return {Stroke::Kind::miss};
}

void Typist::finish(Slot slot, Stroke& stroke) {
  assert(stuck_.empty() && !typed_.empty());
  record_misses(slot);
  Target& target = targets_[index_of(slot)];
  ++statistics_.words;
  statistics_.word_keys += static_cast<int>(typed_.size());
  if (target.spellings.front().accepts(typed_))
    target.spellings.front().learn(typed_, options_.habits);
  for (const Spellings& spellings : target.spellings) {
    if (!spellings.accepts(typed_) && spellings.follow(typed_))
      run_on_ = spellings.follow(typed_)->keys_left;
  }
  typed_.clear();
  stray_misses_ = 0;
  stroke.finished = slot;
  stroke.done = {word(slot), std::max(target.misses, target.was_given_away ? 1 : 0)};
  stroke.moved = deck_.replace(slot, stroke.done.misses > 0);
  target = {};
  if (stroke.moved) std::swap(target, targets_[index_of(*stroke.moved)]);
  for (const Slot each : slots) take_aim(each);
}

void Typist::take_aim(Slot slot) {
  Target& target = targets_[index_of(slot)];
  target.spellings.clear();
  for (std::size_t index = 0; index <= word(slot).alternatives.size(); ++index)
    target.spellings.emplace_back(sounds_on(options_.layout, spelling_of(word(slot), index)),
                                  options_.habits);
  // Misses on a start that it shared with the word just finished were that word's.
  target.misses = target.misses_recorded;
}

void Typist::record_misses(Slot slot) {
  Target& target = targets_[index_of(slot)];
  if (target.misses == target.misses_recorded) return;
  std::vector<MissedWord>& missed = statistics_.missed;
  auto entry = std::find_if(missed.begin(), missed.end(),
                            [&](const MissedWord& each) { return each.word == word(slot); });
  if (entry == missed.end()) entry = missed.insert(entry, {word(slot)});
  entry->misses += target.misses - target.misses_recorded;
  target.misses_recorded = target.misses;
}

bool Typist::finishes_a_word(std::string_view keys) const {
  return std::any_of(targets_.begin(), targets_.end(),
                     [keys](const Target& target) { return target.accepts(keys); });
}

std::vector<Slot> Typist::slots_begun_by(std::string_view keys) const {
  std::vector<Slot> begun;
  for (const Slot slot : slots) {
    if (targets_[index_of(slot)].begun_by(keys)) begun.push_back(slot);
  }
  return begun;
}

SlotView Typist::view(Slot slot) const {
  const Word& shown = word(slot);
  const Target& target = targets_[index_of(slot)];
  const std::optional<std::size_t> begun = target.begun_by(typed_);
  const std::size_t spelling = begun.value_or(0);
  const std::string keys = begun ? typed_ : "";

  SlotView view;
  view.is_active = !keys.empty();
  view.is_ruled_out = !begun;
  view.meaning = shown.meaning;
  view.spelled = cut_after(spelling_of(shown, spelling), characters_done(slot, spelling, keys));
  if (shown.text != shown.spelled()) view.heading = shown.text;
  const bool has_kana = has(shown.spelled(), is_kana);
  const bool is_on_kana_keys = options_.layout == Layout::kana;
  if (has_kana || is_on_kana_keys) {
    const std::string left = target.spellings[spelling].follow(keys)->keys_left;
    view.romaji = is_on_kana_keys ? TypedText{kana_on(keys), kana_on(left)} : TypedText{keys, left};
  }

  const Guides guides =
      target.misses < misses_to_reveal && !target.was_given_away ? options_.guides : Guides::all;
  view.is_hidden =
      guides == Guides::sound_only || (guides == Guides::meaning_only && !shown.meaning.empty());
  if (view.is_hidden) {
    view.heading.clear();
    hide_all_but_first_letter(view.spelled);
    hide_all_but_first_letter(view.romaji);
    if (guides == Guides::sound_only) view.meaning = view.spelled.left = view.romaji.left = "";
  } else if (guides != Guides::all && has_kana) {
    view.romaji.left = "…";
    if (guides != Guides::no_romaji && has(view.heading, is_kanji)) view.spelled.left = "…";
  }
  return view;
}

Words Typist::words_to_review() const {
  Words missed;
  for (const MissedWord& each : statistics_.missed) missed.push_back(each.word);
  return review_words(missed, deck_.words());
}

}  // namespace tsumeru::typing
