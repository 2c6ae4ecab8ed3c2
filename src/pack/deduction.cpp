#include "pack/deduction.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace tsumeru::pack {
namespace {

// What a person can keep in mind.
constexpr int most_ways_at_focus = 20;
constexpr int most_ways_in_chain = 8;
constexpr int longest_chain = 3;  // Cats, after the one that is tried.
/// Going through cases has no limit but this, on the effort of the whole deduction.
constexpr int most_effort_at_once = 300;

// Efforts.
constexpr int glance = 1;
/// Nothing draws the eye to a cat with few places, as a corner does to a cell, unless it has a
/// wish.
constexpr int surveying_a_cat = 3;
constexpr int seeing_stranding = 3;
constexpr int following_a_cat = 4;
constexpr int keeping_cases_apart = 4;

int effort_to_pose(const Prospects& prospects, const Focus& focus) {
  return focus.cat == no_cat || prospects.has_wish(focus.cat) ? glance : surveying_a_cat;
}

/// Shows that the box can't be finished, by following the tightest spot `depth` cats on from the
/// one that is tried. What that takes is added to `deduction`, even if it fails.
bool refute(const Prospects& prospects, Technique limit, int depth, Deduction& deduction,
            int& nodes) {
  const auto take = [&deduction](Technique technique, int effort) {
    deduction.technique = std::max(deduction.technique, technique);
    deduction.effort += effort;
    return deduction.effort <= most_effort_at_once;
  };
  if (prospects.trouble().kind == Trouble::Kind::gap) return take(Technique::gap, glance);
  if (prospects.trouble()) return take(Technique::stranding, seeing_stranding);
  if (limit < Technique::chain || prospects.is_solved()) return false;

  const Focus focus = prospects.narrowest();
  bool is_chain = depth < longest_chain && focus.ways <= most_ways_in_chain;
  std::vector<Prospects> outcomes;
  int open = 0;
  for (const Way& way : prospects.ways_for(focus)) {
    if (!is_chain && limit == Technique::chain) return false;
    open += outcomes.emplace_back(prospects.after(way, nodes)).trouble() ? 0 : 1;
    is_chain = is_chain && open <= 1;
  }
  const Technique technique = is_chain ? Technique::chain : Technique::cases;
  if (technique > limit || !take(technique, following_a_cat + (open > 1 ? keeping_cases_apart : 0)))
    return false;
  return std::all_of(outcomes.begin(), outcomes.end(), [&](const Prospects& outcome) {
    return refute(outcome, limit, depth + 1, deduction, nodes);
  });
}

}  // namespace

std::string_view id_of(Technique technique) {
  constexpr std::array<std::string_view, 6> ids = {"only_fit",  "only_place", "gap",
                                                   "stranding", "chain",      "cases"};
  return ids[static_cast<int>(technique)];
}

std::optional<Deduction> deduce(const Prospects& prospects, const Focus& focus, Technique limit,
                                int& nodes) {
  Deduction deduction{{},
                      focus,
                      focus.cat == no_cat ? Technique::only_fit : Technique::only_place,
                      effort_to_pose(prospects, focus)};
  for (const Way& way : prospects.ways_for(focus)) {
    Deduction further = deduction;
    if (refute(prospects.after(way, nodes), limit, 0, further, nodes)) {
      deduction = further;
    } else if (deduction.way.cat != no_cat) {
      return std::nullopt;
    } else {
      deduction.way = way;
    }
  }
  if (deduction.way.cat == no_cat) return std::nullopt;
  return deduction;
}

Deducer::Deducer(Prospects prospects, Technique limit)
    : prospects_(std::move(prospects)), limit_(limit) {
  const std::vector<Focus> all = prospects_.focuses();
  for (int ways = 1; ways <= most_ways_at_focus; ++ways) {
    std::copy_if(all.begin(), all.end(), std::back_inserter(focuses_),
                 [ways](const Focus& focus) { return focus.ways == ways; });
  }
}

bool Deducer::run(int& nodes) {
  while (true) {
    // Each way takes at least a glance, so a wide focus can't beat an easy deduction.
    while (tried_ < focuses_.size() &&
           (!easiest_ || focuses_[tried_].ways * glance < easiest_->effort)) {
      if (nodes <= 0) return false;
      const std::optional<Deduction> found = deduce(prospects_, focuses_[tried_++], reach_, nodes);
      if (found && (!easiest_ || found->effort < easiest_->effort)) easiest_ = found;
    }
    if (easiest_ || reach_ >= limit_) return true;
    reach_ = reach_ == Technique::stranding ? Technique::chain : Technique::cases;
    tried_ = 0;
  }
}

int Rating::difficulty() const {
  int level = easiest;
  while (level < hardest && effort >= least_effort[level]) ++level;
  return level;
}

bool Rater::advance(int& nodes) {
  while (!is_finished_ && deducer_.run(nodes)) {
    const std::optional<Deduction> deduction = deducer_.easiest();
    if (!deduction) {
      rating_.reset();
      is_finished_ = true;
      break;
    }
    rating_->effort += deduction->effort;
    rating_->technique = std::max(rating_->technique, deduction->technique);
    Prospects next = deducer_.prospects().after(deduction->way, nodes);
    is_finished_ = next.is_solved();
    if (!is_finished_) deducer_ = Deducer(std::move(next), limit_);
  }
  return is_finished_;
}

std::optional<Rating> rate(const Stage& stage) {
  Rater rater(stage);
  while (!rater.run(nodes_per_slice)) {
  }
  return rater.rating();
}

}  // namespace tsumeru::pack
