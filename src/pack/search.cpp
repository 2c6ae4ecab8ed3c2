#include "pack/search.h"

#include <utility>

namespace tsumeru::pack {

Search::Search(const Riddle& riddle) : start_(riddle.layout) {
  Prospects prospects(riddle);
  is_solved_at_start_ = prospects.is_solved();
  if (!is_solved_at_start_) add_fork(std::move(prospects));
}

void Search::add_fork(Prospects prospects) {
  if (prospects.trouble()) return;
  std::vector<Way> ways = prospects.ways_for(prospects.narrowest());
  forks_.push_back({std::move(prospects), std::move(ways)});
}

Search::Ending Search::next(int& nodes) {
  if (std::exchange(is_solved_at_start_, false)) return Ending::found;
  while (!forks_.empty()) {
    if (nodes <= 0) return Ending::out_of_nodes;
    Fork& fork = forks_.back();
    if (fork.tried == fork.ways.size()) {
      forks_.pop_back();
      continue;
    }
    Prospects after = fork.prospects.after(fork.ways[fork.tried++], nodes);
    if (after.is_solved()) return Ending::found;
    add_fork(std::move(after));
  }
  return Ending::exhausted;
}

Layout Search::solution() const {
  Layout layout = start_;
  for (const Fork& fork : forks_) {
    const Way& way = fork.ways[fork.tried - 1];
    layout[fork.prospects.cat_for(way)] = way.cells;
  }
  return layout;
}

bool SolutionCounter::run(int nodes) {
  while (count_ < most_) {
    const Search::Ending ending = search_.next(nodes);
    if (ending != Search::Ending::found) return ending == Search::Ending::exhausted;
    ++count_;
  }
  return true;
}

}  // namespace tsumeru::pack
