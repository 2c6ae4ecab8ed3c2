#include "app/modes/practice/patterns.h"

#include <algorithm>
#include <bit>

#include "bot/pc/stock.h"

namespace tsumeru::app::practice {
namespace {

using bot::pc::all_types;
using bot::pc::set_of;
using bot::pc::TypeSet;

constexpr double most_quick_queues = 6000;

/// Each bag comes in any order, and whole bags follow them.
void write_pattern(Preset& preset, const std::vector<TypeSet>& bags, int length) {
  for (std::size_t index = 0; length > 0; ++index) {
    const TypeSet bag = index < bags.size() ? bags[index] : all_types;
    const int size = std::popcount(bag);
    const int drawn = std::min(size, length);
    length -= drawn;
    for (int taken = 0; taken < drawn; ++taken) preset.queue_count *= size - taken;

    std::string letters;
    for (const char letter : std::string_view("TILJSZO")) {
      if ((bag & set_of(*blocks::piece_type_from(letter))) != 0) letters += letter;
    }
    if (index > 0) preset.pattern += ',';
    preset.pattern += bag == all_types ? "*" : size > 1 ? '[' + letters + ']' : letters;
    if (drawn > 1) preset.pattern += 'p' + std::to_string(drawn);
  }
}

/// Adds the queue's first `known` pieces and its script one by one, and then the rest of that bag.
void add_queue(std::vector<TypeSet>& bags, const blocks::Queue& queue, int known) {
  int index = 0;
  for (; index < queue.size() && (index < known || queue.is_scripted(index)); ++index)
    bags.push_back(set_of(queue[index]));
  TypeSet rest = 0;
  for (; index < queue.size() && !queue.starts_bag(index); ++index) rest |= set_of(queue[index]);
  if (rest != 0) bags.push_back(rest);
}

}  // namespace

Presets presets_for(const blocks::Game& game, int pieces, bool uses_hold) {
  Presets presets{
      {{"this-bag",
        {"This bag", "今の巡"},
        {"What is left of this bag, in any order.", "この巡の残りが、どの順で来ても。"}},
       {"new-bag",
        {"New bag", "新しい巡"},
        {"A fresh bag of seven, in any order.", "新しい7種1巡が、どの順で来ても。"}},
       {"in-view",
        {"In view", "ネクスト"},
        {"The pieces that you can see, then any order.",
         "見えているネクストのあと、どの順で来ても。"}}}};
  const int length = pieces + (uses_hold ? 1 : 0);
  std::vector<TypeSet> start;
  if (uses_hold && game.held()) start.push_back(set_of(*game.held()));
  write_pattern(presets[1], start, length);

  std::vector<TypeSet> rest;
  add_queue(rest, game.queue(), 0);
  std::vector<TypeSet> bags = start;
  if (game.active()) {
    const TypeSet in_play = set_of(game.active()->type);
    start.push_back(in_play);
    // One that came out of the hold may be from an earlier bag.
    const bool is_of_bag =
        !rest.empty() && !game.queue().is_scripted(0) && (rest[0] & in_play) == 0;
    (is_of_bag ? rest[0] : bags.emplace_back()) |= in_play;
  }
  bags.insert(bags.end(), rest.begin(), rest.end());
  write_pattern(presets[0], bags, length);

  add_queue(start, game.queue(), game.rules().previews);
  write_pattern(presets[2], start, length);
  return presets;
}

int usual_preset(const Presets& presets) {
  int fewest = 0;
  for (int index = 0; index < std::ssize(presets); ++index) {
    const double count = presets[index].queue_count;
    if (count > 1 && count <= most_quick_queues) return index;
    if (count <= presets[fewest].queue_count) fewest = index;
  }
  return fewest;
}

}  // namespace tsumeru::app::practice
