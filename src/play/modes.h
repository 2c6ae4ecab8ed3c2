#pragma once

#include <span>
#include <string_view>

#include "blocks/rules.h"
#include "store/record.h"

namespace tsumeru::play {

// The games of the collection, as data: their names, their rules and how they are ranked.

enum class Ranking : std::uint8_t {
  score,
  time,       ///< The shortest, of the games that reached their goal.
  endurance,  ///< The longest time.
  dug,
};

Ranking ranking_of(const blocks::Rules& rules);

/// A form of a mode that has bests of its own.
struct Variant {
  /// As in records.
  std::string_view name;
  Text title;
  /// What it changes in the mode's rules, as `parse_rules` reads it.
  std::string_view changes;
  /// If it isn't the mode's.
  std::optional<Ranking> ranking;
};

struct Mode {
  /// As in `--mode`, addresses and records.
  std::string_view name;
  Text title;
  /// What a stranger needs to know, in a few words.
  Text blurb;
  /// Those of its plain form. The cats have no use for them.
  blocks::Rules rules;
  Ranking ranking = Ranking::score;
  std::span<const Variant> variants;
  /// What its plain form is called beside the variants.
  Text plain_title{"Standard", "標準"};

  /// Null if there is none of that name.
  const Variant* find_variant(std::string_view variant) const;
  /// A variant's name as a person gave it. "40" is Sprint's plain form, which has an empty name.
  Result<std::string_view> parse_variant(std::string_view given) const;
  // Each gives the plain form's, if there is no such variant.
  blocks::Rules rules_of(std::string_view variant) const;
  Ranking ranking_in(std::string_view variant) const;
  /// The name of the variant that these rules are from; empty for the plain form.
  std::string_view variant_of(const blocks::Rules& played) const;
};

namespace modes {
extern const Mode marathon, sprint, ultra, two_pi, cats, versus, typing, typing_ja, practice,
    classic, dig, zen, master, survival, custom;
}

std::span<const Mode* const> all_modes();
/// Null if there is none of that name.
const Mode* find_mode(std::string_view name);

/// A custom game is ranked with those that have the same rules. This names them in records.
std::string custom_variant(const blocks::Rules& rules);

// Records of a mode that isn't known are ranked by score.

Ranking ranking_of(const store::Record& record);
bool is_ranked(const store::Record& record);
/// The score, milliseconds or rows that it is ranked by.
std::int64_t ranked_figure(const store::Record& record);
/// Of two equal games, the earlier is the better.
bool is_better(const store::Record& a, const store::Record& b);
/// Null if there is none.
const store::Record* best_of(std::span<const store::Record> records, std::string_view mode,
                             std::string_view variant = {});

}  // namespace tsumeru::play
