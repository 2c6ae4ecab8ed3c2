#include "bot/finder/set_up.h"

#include <algorithm>

#include "bot/finder/builder.h"
#include "bot/finder/matcher.h"
#include "bot/finder/tilings.h"

namespace tsumeru::bot::finder {
namespace {

/// Pieces. Every part of one is listed, and no more than these fit in the highest set-up.
constexpr int longest_combination = most_tiled_lines * columns / 4;

/// The cells that can be reached from above, by steps down and sideways.
Field open_to_sky(const Field& board) {
  Field open = ~board.shadow();
  for (Field last; open != last;) {
    last = open;
    open |= (open.moved({-1, 0}) | open.moved({1, 0}) | open.moved({0, -1})) - board;
  }
  return open;
}

/// What all threads share of a question.
struct Site {
  explicit Site(const SetUpQuestion& asked)
      : question(asked),
        board(field_of(asked.board) & lowest_rows(asked.lines)),
        fill((field_of(asked.fill) & lowest_rows(asked.lines)) - board),
        free(field_of(asked.free) & lowest_rows(asked.lines)),
        open(((fill | free | field_of(asked.margin)) & lowest_rows(asked.lines)) - board),
        most_pieces(
            std::min(asked.piece_count.value_or(asked.pattern.length()), (count_of(open) + 3) / 4)),
        uses_all(asked.piece_count || !asked.is_combination),
        tiles(tiles_within(open, board)) {
    for (const Tile& tile : tiles) {
      if (!(tile.cells & fill).any()) spare_tiles.push_back(&tile);
    }
  }

  bool has_unwanted_hole(Field built) const {
    if (question.holes == Holes::allowed) return false;
    for (const Touch& touch : question.touches) {
      for (const Point cell : touch.fills) add_cells(built, 1, cell);
      if (touch.clears_rows) clear_full_rows(built);
    }
    clear_full_rows(built);
    const Field holes = built.shadow() - built - free;
    return (question.holes == Holes::none_covered ? holes : holes - open_to_sky(built)).any();
  }

  const SetUpQuestion& question;
  Field board;
  Field fill;
  Field free;
  /// Where pieces may lie.
  Field open;
  int most_pieces;
  bool uses_all;
  std::vector<Tile> tiles;
  /// Those that lie wholly in the margin.
  std::vector<const Tile*> spare_tiles;
};

/// One thread's search for the builds that go with each core.
class Finisher {
 public:
  Finisher(const Site& site, const Stocks& stocks, Crew& crew, Pulse& pulse)
      : site_(site),
        stocks_(stocks),
        crew_(crew),
        pulse_(pulse),
        builder_(Builder::make(site.question.lines, {site.question.handling}, pulse)),
        matcher_(site.question.pattern, site.question.handling.holds, pulse) {}

  /// It has no builds if the tiles are no solution.
  FoundSetUp finish(std::span<const Tile* const> core, Stocks::Id stock) {
    tiles_.assign(core.begin(), core.end());
    Field built = site_.board;
    for (const Tile* tile : core) built |= tile->cells;
    FoundSetUp found;
    if (is_complete()) {
      add_build(built, found);
      if (!found.builds.empty()) found.core = found.builds[0].pieces;
      return found;
    }
    const std::vector<int> order = builder_->one_order(site_.board, core).first_order();
    if (order.empty()) return found;
    add_spare_tiles(site_.spare_tiles, built, stock, found);
    if (!found.builds.empty()) found.core = played(site_.board, core, order);
    return found;
  }

 private:
  bool is_complete() const {
    return !site_.uses_all || static_cast<int>(tiles_.size()) == site_.most_pieces;
  }

  /// Tries each choice of enough more tiles from `spare`.
  void add_spare_tiles(std::span<const Tile* const> spare, const Field& built, Stocks::Id stock,
                       FoundSetUp& found) {
    if (is_complete()) return add_build(built, found);
    std::vector<const Tile*> fitting;
    for (const Tile* tile : spare) {
      if (stocks_.with(stock, tile->type) != Stocks::none && !(tile->cells & built).any())
        fitting.push_back(tile);
    }
    for (std::size_t index = 0; index < fitting.size() && pulse_.goes_on(); ++index) {
      const Tile& tile = *fitting[index];
      tiles_.push_back(&tile);
      add_spare_tiles(std::span(fitting).subspan(index + 1), built | tile.cells,
                      stocks_.with(stock, tile.type), found);
      tiles_.pop_back();
    }
  }

  void add_build(const Field& built, FoundSetUp& found) {
    if (site_.has_unwanted_hole(built)) return;
    const OrderGraph& orders = builder_->orders(site_.board, tiles_);
    if (orders.root == OrderGraph::nowhere) return;
    if (!site_.question.is_combination && !matcher_.has_queue(orders)) return;
    found.builds.push_back(
        {played(site_.board, tiles_, orders.first_order()), orders.order_count()});
    crew_.spend(2 * (sizeof(FoundSetUp) + sizeof(Build) + tiles_.size() * sizeof(Placed)));
  }

  const Site& site_;
  const Stocks& stocks_;
  Crew& crew_;
  Pulse& pulse_;
  std::unique_ptr<Builder> builder_;
  Matcher matcher_;
  std::vector<const Tile*> tiles_;
};

Status check_touches(std::span<const Touch> touches) {
  for (const Touch& touch : touches) {
    for (const Point cell : touch.fills) {
      if (cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < Field::rows) continue;
      return fail({"an operation fills ({}, {}), which is off the board",
                   "操作で埋めるマス({}, {})が盤面の外にあります"},
                  cell.x, cell.y);
    }
  }
  return Done{};
}

}  // namespace

Result<SetUpAnswer> find_set_ups(const SetUpQuestion& question, const Host& host) {
  if (question.lines > most_tiled_lines) {
    return fail({"a set-up may be at most {} rows high, not {}",
                 "積み方の高さは{}行までです({}行は指定できません)"},
                most_tiled_lines, question.lines);
  }
  if (const Status status = check_touches(question.touches); !status) return status.error();
  const Site site(question);
  if (!site.fill.any()) return fail({"no cell is marked to be filled", "埋めるマスがありません"});
  const int length = question.pattern.length();
  if (const int least = std::max((count_of(site.fill) + 3) / 4, site.most_pieces); least > length) {
    return fail({"the set-up takes at least {} pieces, but the queues have only {}",
                 "積み方には少なくとも{}個のピースが必要ですが、ツモは{}個しかありません"},
                least, length);
  }
  if (question.is_combination && length > longest_combination) {
    return fail({"a combination may have at most {} pieces, not {}",
                 "組み合わせのピースは{}個までです({}個は指定できません)"},
                longest_combination, length);
  }
  const Stocks stocks(question.pattern, question.is_combination ? length : site.most_pieces,
                      question.handling.holds);
  const Tilings tilings(site.tiles, site.fill, stocks, site.most_pieces);

  std::vector<std::vector<FoundSetUp>> found(tilings.job_count());
  Crew crew(host);
  crew.run(found.size(), [&] {
    Pulse pulse(crew);
    Tilings::Walker walker(tilings, pulse);
    Finisher finisher(site, stocks, crew, pulse);
    for (std::size_t job = 0; crew.take(job);) {
      walker.walk(job, [&](std::span<const Tile* const> core, Stocks::Id stock) {
        FoundSetUp set_up = finisher.finish(core, stock);
        if (!set_up.builds.empty()) found[job].push_back(std::move(set_up));
      });
    }
  });

  SetUpAnswer answer{crew.ending(), site.most_pieces};
  for (std::vector<FoundSetUp>& set_ups : found)
    std::move(set_ups.begin(), set_ups.end(), std::back_inserter(answer.solutions));
  return answer;
}

}  // namespace tsumeru::bot::finder
