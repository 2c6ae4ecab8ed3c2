// Tunes the bot's weights by self-play, and rewrites their file after each round.
//
// A position is worth what a search from it earns in six pieces, plus the worth of where that
// ends. Each round plays on from ending to ending and fits the weights to those sums by least
// squares. An ending is met with pieces that it wasn't chosen for, as in a real game.
// For matches, each round begins with duels, and each ending first takes garbage that rose in them.

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <sstream>

#include "bot/duel.h"
#include "bot/solo.h"
#include "least_squares.h"
#include "native/command_line.h"

namespace tsumeru::bench {
namespace {

using namespace bot;

/// Tuning uses seeds from here up, and leaves the lower ones for measuring.
constexpr std::uint64_t first_tuning_seed = 1'000'000;
/// One more weight, always counted, takes up the attack of an average six pieces.
constexpr int baseline = weight_count;
/// A search that tops out counts as this much worse than expected.
constexpr int worst_surprise = 10 * line_value;
/// In a match, it is worth this much less than an empty board.
constexpr int defeat_cost = 30 * line_value;
constexpr int pieces_a_search = blocks::most_previews + 1;
constexpr double share_kept_each_round = 0.6;

struct TuneOptions {
  std::string path;
  bool is_for_matches = false;
  int rounds = 10;
  int samples = 10'000;
  int nodes = 5000;
  int trial_pieces = 0;
  std::uint64_t seed = 0;
};

/// Where tuning starts without a file: stay low and flat, make no holes, and build T-spins.
Weights first_guess() {
  Weights weights{};
  weights[terms::back_to_back[0]] = line_value;
  weights[terms::cell[0]] = line_value / 7;
  weights[terms::hole[0]] = -line_value / 3;
  weights[terms::lid[0]] = -line_value / 3;
  weights[terms::gap[0]] = -line_value / 4;
  weights[terms::holed_gap[0]] = -line_value / 3;
  const auto fill = [&](const Term& term, const auto& weight_of) {
    for (int entry = 0; entry < term.size; ++entry) weights[term[entry]] = weight_of(entry);
  };
  fill(terms::step, [](int size) { return -100 * size; });
  fill(terms::height, [](int rows) { return -rows * rows * rows * 3; });
  fill(terms::holed_rows, [](int rows) { return -800 * rows; });
  fill(terms::open_slot, [](int entry) { return 1000 + 800 * (entry % 4); });
  fill(terms::kick_slot, [](int entry) { return 500 + 1200 * (entry % 4); });
  return weights;
}

Weights read_weights(const std::string& path) {
  std::ifstream file(path);
  if (!file) return first_guess();
  Weights weights{};
  int count = 0;
  for (std::string line; std::getline(file, line);) {
    std::istringstream numbers(line);
    char comma = 0;
    while (count < weight_count && numbers >> weights[count] >> comma) ++count;
  }
  return count == weight_count ? weights : first_guess();
}

bool write_weights(const TuneOptions& tuning, const Weights& weights) {
  std::ofstream file(tuning.path);
  file << "// Written by bench/tune.cpp.\n\n#include \"bot/weights.h\"\n\n"
          "namespace tsumeru::bot {\n\n// clang-format off\nconst Weights "
       << (tuning.is_for_matches ? "match" : "tuned") << "_weights{\n";
  for (const Term& term : terms::all) {
    file << "  // " << term.name;
    const int line_length = term.size % step_kinds == 0 ? 2 * step_kinds : 12;
    for (int entry = 0; entry < term.size; ++entry) {
      file << (entry % line_length == 0 ? "\n " : "") << fmt::format("{:6},", weights[term[entry]]);
    }
    file << '\n';
  }
  file << "};\n// clang-format on\n\n}  // namespace tsumeru::bot\n";
  return file.flush().good();
}

Position mirrored(Position position) {
  PlanBits board;
  for_each_cell(position.board, [&](Point cell) {
    add_cells(board, 1, {columns - 1 - cell.x, cell.y});
  });
  position.board = board;
  constexpr std::array twins{PieceType::I, PieceType::O, PieceType::T, PieceType::J,
                             PieceType::L, PieceType::Z, PieceType::S};
  position.spare = twins[static_cast<int>(*position.spare)];
  return position;
}

void add_sample(LeastSquares& fit, const Position& position, int worth) {
  for (const Position& side : {position, mirrored(position)}) {
    LeastSquares::Features features{{baseline, 1}};
    const auto counts = features_of(side);
    for (int index = 0; index < weight_count; ++index) {
      if (counts[index] != 0) features.emplace_back(index, counts[index]);
    }
    fit.add(features, worth);
  }
}

/// The rows of garbage that rose under one side, piece by piece.
using Volleys = std::vector<int>;

/// Plays the bot against itself for about that many pieces.
Volleys volleys_of_duels(const SearchOptions& options, std::uint64_t seed, int pieces) {
  const auto cells_so_far = [](const blocks::Game& game) {
    return game.board().cell_count() + game.stats().lines * columns - game.stats().pieces * 4;
  };
  Volleys volleys;
  for (int number = 0; std::ssize(volleys) < pieces; number += 2) {
    for (Duel duel(seed, number); !duel.is_over() && std::ssize(volleys) < pieces;) {
      const int before = cells_so_far(duel.game(0));
      duel.play({best_move_in(duel.game(0), options), best_move_in(duel.game(1), options)});
      volleys.push_back((cells_so_far(duel.game(0)) - before) / (columns - 1));
    }
  }
  return volleys;
}

/// An endless game, six pieces at a time. Mistakes and garbage lead it through bad positions too.
class Wanderer {
 public:
  explicit Wanderer(std::uint64_t seed) : queue_({seed}), random_(seed) { restart(); }

  /// Adds one sample, and returns how far the weights were from its worth.
  int step(const SearchOptions& options, LeastSquares& fit) {
    if (random_.one_in(8)) blunder();
    if (random_.one_in(8)) take_garbage();
    if (height_of(position_.board) > 17 || random_.one_in(100)) restart();

    Search search(deal(), options);
    search.run();
    const int expected = evaluate(position_, *options.weights);
    const int worth = std::max(search.best_move()->value, expected - worst_surprise);
    add_sample(fit, position_, worth);
    go_to_an_ending(search, 3);
    return worth - expected;
  }

  /// The same, where the position's worth is what is left of it after the next six pieces' garbage.
  int step_in_match(const SearchOptions& options, const Volleys& volleys, LeastSquares& fit) {
    if (random_.one_in(24)) blunder();
    if (height_of(position_.board) >= blocks::well_height || random_.one_in(60)) restart();
    const Position start = position_;
    const int first = random_.below(static_cast<int>(volleys.size()) - pieces_a_search);
    for (const int rows : std::span(volleys).subspan(first, pieces_a_search)) raise(rows);

    Search search(deal(), options);
    if (height_of(position_.board) <= blocks::well_height) search.run();
    const int defeat = evaluate({.spare = PieceType::O}, *options.weights) - defeat_cost;
    const int worth = std::max(search.best_move().value_or(Move{.value = defeat}).value, defeat);
    add_sample(fit, start, worth);
    if (worth == defeat) {
      restart();
    } else {
      go_to_an_ending(search, 5);
    }
    return worth - evaluate(start, *options.weights);
  }

 private:
  /// The best, or one time in `strays` any.
  void go_to_an_ending(const Search& search, int strays) {
    const auto endings = search.endings();
    const int choices = random_.one_in(strays) ? static_cast<int>(endings.size()) : 1;
    position_ = endings[random_.below(choices)];
  }

  void restart() { position_ = {.spare = queue_.pop()}; }

  void blunder() {
    const auto placements = placements_of(board(), high_spawn(*queue_.pop()));
    if (placements.empty()) return;
    const int lines = lock(position_.board, random_.pick(placements).piece);
    position_.chain.add_lock(lines, Spin::none, false);
  }

  void take_garbage() {
    for (int rows = random_.between(1, 4); rows > 0; --rows) raise(1);
  }

  /// With one hole, and no further than the plans can see.
  void raise(int rows) {
    blocks::Board raised = board();
    const int hole = random_.below(columns);
    for (; rows > 0 && raised.height() < PlanBits::rows - 1; --rows) raised.raise_garbage(hole);
    position_.board = resized<PlanBits>(bits_of(raised));
  }

  blocks::Board board() const {
    blocks::Board filled;
    for_each_cell(position_.board, [&](Point cell) { filled.set(cell, blocks::Block::garbage); });
    return filled;
  }

  blocks::Snapshot deal() {
    blocks::Snapshot snapshot{.board = board(),
                              .active = high_spawn(*queue_.pop()),
                              .held = position_.spare,
                              .can_hold = true,
                              .preview_count = blocks::most_previews,
                              .chain = position_.chain};
    for (PieceType& preview : snapshot.previews) preview = *queue_.pop();
    return snapshot;
  }

  Position position_;
  blocks::Queue queue_;
  Random random_;
};

/// Adds what we believe of weights that the samples say little about.
LeastSquares with_beliefs(LeastSquares fit) {
  // They are small, above all in the large tables.
  for (int index = 0; index < weight_count; ++index) {
    fit.add({{index, 1}}, 0, index < terms::column_shape.first ? 0.1 : 60);
  }
  // Those that measure an amount change smoothly with it.
  for (const Term& term : {terms::height, terms::rows_filled, terms::holed_rows, terms::parity,
                           terms::shaft_depth, terms::ready_rows, terms::step, terms::combo}) {
    for (int entry = 2; entry < term.size; ++entry) {
      fit.add({{term[entry - 2], 1}, {term[entry - 1], -2}, {term[entry], 1}}, 0, 100);
    }
  }
  // One lucky game doesn't make a rare slot valuable.
  for (const Term& term : {terms::open_slot, terms::kick_slot, terms::second_slot}) {
    for (int entry = 0; entry < term.size; ++entry) fit.add({{term[entry], 1}}, 0, 2);
  }
  return fit;
}

void print_trial(const TuneOptions& tuning, const SearchOptions& options) {
  Solo solo({.rules = Solo::usual_rules, .seed = first_tuning_seed});
  const blocks::Stats& stats = solo.game().stats();
  while (stats.pieces < tuning.trial_pieces && !solo.game().is_over()) solo.play(options);
  fmt::print("trial: {:.3f} lines a piece over {} pieces\n", 1.0 * stats.attack / stats.pieces,
             stats.pieces);
}

int tune(const TuneOptions& tuning) {
  Weights weights = read_weights(tuning.path);
  const SearchOptions options{
      .nodes = tuning.nodes, .has_opponent = tuning.is_for_matches, .weights = &weights};
  LeastSquares fit(weight_count + 1);
  Wanderer wanderer(first_tuning_seed + 1 + tuning.seed);
  for (int round = 1; round <= tuning.rounds; ++round) {
    double sum = 0;
    double squares = 0;
    fit.fade(share_kept_each_round);
    const Volleys volleys = volleys_of_duels(options, first_tuning_seed + round,
                                             tuning.is_for_matches ? tuning.samples / 10 : 0);
    for (int sample = 0; sample < tuning.samples; ++sample) {
      const int surprise = tuning.is_for_matches ? wanderer.step_in_match(options, volleys, fit)
                                                 : wanderer.step(options, fit);
      const double error = 1.0 * surprise / line_value;
      sum += error / tuning.samples;
      squares += error * error / tuning.samples;
    }
    fmt::print("round {}: {:.3f} lines a search, give or take {:.3f}\n", round, sum,
               std::sqrt(squares - sum * sum));
    const std::vector<double> fitted = with_beliefs(fit).solve();
    for (int index = 0; index < weight_count; ++index) {
      // Half a step, since the search seeks out whatever the fit overrates.
      const long halfway = std::lround((weights[index] + fitted[index]) / 2);
      weights[index] = static_cast<std::int16_t>(std::clamp<long>(halfway, INT16_MIN, INT16_MAX));
    }
    if (!write_weights(tuning, weights)) {
      fmt::print(stderr, "bench_tune: {}: can't write the file\n", tuning.path);
      return 2;
    }
  }
  if (tuning.trial_pieces > 0) print_trial(tuning, options);
  return 0;
}

}  // namespace
}  // namespace tsumeru::bench

int main(int argc, char** argv) {
  using namespace tsumeru;
  bench::TuneOptions tuning;
  native::Command program("bench_tune", "Tune the bot's weights by self-play", "1");
  program.text("FILE", tuning.path, "The weights to improve, or a new file").required();
  program.flag("--match", tuning.is_for_matches, "Tune for play against an opponent");
  program.number("--rounds", tuning.rounds, 0, 1000, "How many times to fit the weights");
  program.number("--samples", tuning.samples, 1000, 10'000'000, "Searches in each round");
  program.number("--nodes", tuning.nodes, 600, bot::most_nodes, "Nodes in each search");
  program.number("--trial", tuning.trial_pieces, 0, 1'000'000, "Pieces to play at the end");
  program.number("--seed", tuning.seed, 0, UINT32_MAX, "Which pieces to tune on");
  program.on_run([&] { return bench::tune(tuning); });
  return program.run(argc, argv);
}
