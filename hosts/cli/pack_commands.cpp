#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include <numeric>
#include "base/strings.h"
#include "cli/answers.h"
#include "cli/commands.h"
#include "cli/text_file.h"
#include "cli/threads.h"
#include "native/files.h"
#include "pack/generator.h"
#include "pack/named_stages.h"
#include "pack/stage_code.h"
#include "pack/stage_file.h"

namespace tsumeru::cli {
namespace {

using pack::TilingCounter;

constexpr std::size_t largest_stage_file = 1 << 20;  // Bytes.
/// Some milliseconds of search.
constexpr int pack_slice = 20'000;

struct PackOptions {
  std::string file;
  int threads = usual_threads();
  int difficulty = pack::easiest;
  std::uint64_t seed = 0;
  int generator = pack::generator_version;
  std::vector<std::string> ideas;
};

bool is_code_or_link(std::string_view text) {
  const std::string lowered = to_lower(trim(without_bom(text)));
  return lowered.starts_with("cat") ||
         (!lowered.starts_with('{') && lowered.find("stage=") != std::string::npos);
}

/// Whether "cat", a digit and a hyphen are somewhere in it.
bool has_code_version(std::string_view text) {
  const std::string lowered = to_lower(text);
  for (int version = 1; version <= 9; ++version) {
    if (lowered.find(fmt::format("cat{}-", version)) != std::string::npos) return true;
  }
  return false;
}

/// The file holds a stage as JSON, or a code or link from the game. Either of those may also stand
/// in place of the file's name.
Result<pack::StageFile> read_stage(const std::string& path) {
  const bool is_given_here =
      has_code_version(path) && is_code_or_link(path) && !native::exists(path);
  const Result<std::string> text = is_given_here ? path : read_text_file(path, largest_stage_file);
  if (!text) return text.error();
  if (!is_code_or_link(*text)) return pack::parse_stage_file(*text);
  const Result<pack::Stage> stage = pack::from_code(*text);
  if (!stage) return stage.error();
  return pack::stage_file_of(*stage);
}

/// Only a stage with no ideas is looked over for one.
std::optional<Message> obstacle_in(const pack::StageFile& stage) {
  return stage.riddle ? std::nullopt : pack::find_obstacle(stage.problem);
}

/// Goes on to the next solution. It is out of nodes only if time has run out.
pack::Search::Ending search_on(pack::Search& search, const Watch& watch) {
  pack::Search::Ending ending = pack::Search::Ending::out_of_nodes;
  while (ending == pack::Search::Ending::out_of_nodes && !watch.is_out_of_time()) {
    int nodes = pack_slice;
    ending = search.next(nodes);
  }
  return ending;
}

/// In decimal. Nothing if time ran out.
std::optional<std::string> count_solutions(const pack::Riddle& riddle, const Watch& watch) {
  pack::Search search(riddle);
  for (std::uint64_t count = 0;; ++count) {
    const pack::Search::Ending ending = search_on(search, watch);
    if (ending == pack::Search::Ending::exhausted) return std::to_string(count);
    if (ending == pack::Search::Ending::out_of_nodes) return std::nullopt;
  }
}

/// Runs each counter on a thread of its own. Returns whether they all finished in time.
bool run_shares(const std::vector<TilingCounter*>& shares, Watch& watch) {
  std::vector<std::atomic<double>> progress(shares.size());
  std::atomic<bool> has_given_up = false;
  run_threads(static_cast<int>(shares.size()), [&](int index) {
    while (!has_given_up && !shares[index]->run(pack_slice)) {
      progress[index] = shares[index]->progress();
      watch.show_progress(std::accumulate(progress.begin(), progress.end(), 0.0) / shares.size());
      if (watch.is_out_of_time()) has_given_up = true;
    }
    progress[index] = 1;
  });
  return !has_given_up;
}

/// In decimal. Nothing if time ran out.
std::optional<std::string> count_tilings(const pack::Problem& problem, int threads, Watch& watch) {
  const std::unique_ptr<TilingCounter> counter = TilingCounter::make(problem);
  std::vector<TilingCounter*> shares;
  while (!counter->run(pack_slice)) {
    if (watch.is_out_of_time()) return std::nullopt;
    watch.show_progress(counter->progress());
    if (threads > 1 && counter->is_worth_sharing()) {
      shares = counter->share(std::min(threads, TilingCounter::most_shares));
    }
  }
  if (!run_shares(shares, watch)) return std::nullopt;
  return counter->count();
}

int pack_count(const PackOptions& options, const Common& common) {
  const Result<pack::StageFile> stage = read_stage(options.file);
  if (!stage) return report(options.file, stage.error());
  Watch watch(common);
  const std::optional<Message> obstacle = obstacle_in(*stage);
  std::optional<std::string> count = "0";
  if (stage->riddle) {
    count = count_solutions(*stage->riddle, watch);
  } else if (!obstacle) {
    count = count_tilings(stage->problem, options.threads, watch);
  }
  if (!count) return watch.give_up();
  watch.erase_progress();

  if (common.json) {
    print_json({{"count", *count}}, obstacle);
  } else {
    fmt::print("{} solution{}{}\n", *count, count == "1" ? "" : "s", because(obstacle));
  }
  return done;
}

/// Each cell shows the number of its piece, from 1.
void draw_tiling(const pack::Region& box, const pack::Tiling& tiling) {
  const pack::Cell size = pack::size_of(box);
  std::vector<std::vector<std::string>> labels(size.y, std::vector<std::string>(size.x, "."));
  const pack::Cell corner = pack::top_left_of(box);
  for (std::size_t piece = 0; piece < tiling.size(); ++piece) {
    for (const pack::Cell cell : tiling[piece]) {
      labels[cell.y - corner.y][cell.x - corner.x] = std::to_string(piece + 1);
    }
  }
  const std::size_t width = std::to_string(tiling.size()).size();
  for (const auto& row : labels) fmt::print("{:>{}}\n", fmt::join(row, " "), width);
}

Json tiling_to_json(const pack::Tiling& tiling) {
  Json pieces = Json::array();
  for (const pack::Region& piece : tiling) {
    Json& cells = pieces.emplace_back(Json::array());
    for (const pack::Cell cell : piece) cells.push_back({cell.x, cell.y});
  }
  return pieces;
}

int print_tiling(const pack::Region& box, const pack::Tiling& tiling, const Common& common) {
  if (common.json) {
    print_json({{"solution", tiling_to_json(tiling)}});
  } else {
    draw_tiling(box, tiling);
  }
  return done;
}

/// A cat who stays out has no cells.
int solve_riddle(const pack::StageFile& stage, const Common& common) {
  Watch watch(common);
  pack::Search search(*stage.riddle);
  const pack::Search::Ending ending = search_on(search, watch);
  if (ending == pack::Search::Ending::out_of_nodes) return watch.give_up();
  if (ending == pack::Search::Ending::exhausted)
    return print_no_solution("No solution", std::nullopt, common);
  const pack::Layout layout = search.solution();
  pack::Tiling tiling(stage.problem.pieces.size());
  for (std::size_t cat = 0; cat < tiling.size(); ++cat) {
    for (const pack::Cell cell : layout[cat]) tiling[cat].push_back(cell);
  }
  return print_tiling(stage.problem.box, tiling, common);
}

int pack_solve(const PackOptions& options, const Common& common) {
  const Result<pack::StageFile> stage = read_stage(options.file);
  if (!stage) return report(options.file, stage.error());
  if (stage->riddle) return solve_riddle(*stage, common);
  if (const auto obstacle = obstacle_in(*stage))
    return print_no_solution("No solution", obstacle, common);

  Watch watch(common);
  const std::unique_ptr<pack::TilingFinder> finder = pack::TilingFinder::make(stage->problem);
  while (!finder->run(pack_slice)) {
    if (watch.is_out_of_time()) return watch.give_up();
    watch.show_progress(finder->progress());
  }
  watch.erase_progress();

  const std::optional<pack::Tiling> tiling = finder->tiling();
  if (!tiling) return print_no_solution("No solution", std::nullopt, common);
  return print_tiling(stage->problem.box, *tiling, common);
}

/// Such as "toy, sun".
template <class Ideas>
std::string listed(const Ideas& ideas) {
  std::string list;
  for (const pack::Idea idea : ideas)
    list += fmt::format("{}{}", list.empty() ? "" : ", ", id_of(idea));
  return list;
}

Result<std::vector<pack::Idea>> ideas_to_generate(const PackOptions& options) {
  std::vector<pack::Idea> ideas;
  for (const std::string& id : options.ideas) {
    const std::optional<pack::Idea> idea = pack::idea_with_id(to_lower(id));
    if (!idea) {
      return fail({"\"{}\" is not one of {}", "「{}」は{}のどれでもありません"}, excerpt(id),
                  listed(pack::all_ideas));
    }
    if (std::count(ideas.begin(), ideas.end(), *idea) == 0) ideas.push_back(*idea);
  }
  if (ideas.size() > pack::most_generated_ideas) {
    return fail({"a generated stage has at most {} ideas", "作れるステージのしかけは{}つまでです"},
                pack::most_generated_ideas);
  }
  if (!ideas.empty() && options.generator == 1) {
    return fail({"generator 1 knows no ideas", "ジェネレーター1にしかけはありません"});
  }
  return ideas;
}

int pack_generate(const PackOptions& options, const Common& common) {
  const Result<std::vector<pack::Idea>> ideas = ideas_to_generate(options);
  if (!ideas) return report("--idea", ideas.error());
  pack::Generator generator =
      options.generator == 1
          ? pack::Generator(pack::daily::Dealer(options.difficulty, options.seed))
          : pack::Generator(options.difficulty, options.seed, *ideas);
  Watch watch(common);
  while (!generator.run(pack_slice)) {
    if (watch.is_out_of_time()) return watch.give_up();
  }
  const pack::Stage& stage = generator.stage();

  if (common.json) {
    Json file = to_json(stage);
    file.update({{"difficulty", options.difficulty},
                 {"seed", options.seed},
                 {"generator", options.generator}});
    print_json(file);
    return done;
  }
  fmt::print("{}\n\nCats:", fmt::join(pack::rows_of(problem_of(stage).box), "\n"));
  for (const pack::Placement& cat : stage.solution()) fmt::print(" {}", pack::id_of(cat.shape));
  if (!ideas->empty()) fmt::print("\nIdeas: {}", listed(stage.ideas()));
  fmt::print("\nPlay it: tsumeru --stage {}\n", pack::to_code(stage));
  return done;
}

int pack_list(const Common& common) {
  Json stages = Json::array();
  for (const auto& [id, name, stage] : pack::named_stages()) {
    const std::string_view chapter =
        pack::chapters()[pack::chapter_of(static_cast<int>(stages.size()))].id;
    const std::optional<pack::Rating> rating = pack::rate(stage);
    Json& file = stages.emplace_back(to_json(stage));
    file.update({{"id", id}, {"name", name.in(Language::english)}, {"chapter", chapter}});
    if (rating) {
      file.update({{"difficulty", rating->difficulty()},
                   {"effort", rating->effort},
                   {"technique", id_of(rating->technique)}});
    }
    if (common.json) continue;
    fmt::print("{:<12}{:<26}{:>2} cats  effort {:>3}  {:<24}{}\n", id, name.in(Language::english),
               stage.cat_count(), rating ? std::to_string(rating->effort) : "-",
               listed(stage.ideas()), to_code(stage));
  }
  if (common.json) print_json({{"stages", stages}});
  return done;
}

}  // namespace

void add_pack(Command& program, const Common& common) {
  const auto options = std::make_shared<PackOptions>();
  const std::string file_help = "A stage file, a stage code or its link, or - for standard input";
  Command group =
      program.subcommand("pack", "Solve and make the cats' boxes, or pack any polyominoes");

  Command count = group.subcommand("count", "Count the solutions of a stage");
  count.text("FILE", options->file, file_help).required();
  add_threads_option(count, options->threads);
  count.on_run([options, &common] { return pack_count(*options, common); });

  Command solve = group.subcommand("solve", "Find one solution of a stage");
  solve.text("FILE", options->file, file_help).required();
  solve.on_run([options, &common] { return pack_solve(*options, common); });

  Command generate = group.subcommand("generate", "Make a stage with exactly one solution");
  generate
      .number("--difficulty", options->difficulty, pack::easiest, pack::hardest,
              "From 1, the easiest, to 5")
      .required();
  generate.number("--seed", options->seed, 0, UINT64_MAX, "The same seed gives the same stage")
      .required();
  generate.number("--generator", options->generator, 1, pack::generator_version,
                  "1 gives the stages of Tsumeru 1.0 (default: the newest)");
  generate.texts("--idea", options->ideas, "Up to two of: " + listed(pack::all_ideas))
      .shown_as("IDEA");
  generate.on_run([options, &common] { return pack_generate(*options, common); });

  Command list = group.subcommand("list", "List the boxes that come with the game");
  list.on_run([&common] { return pack_list(common); });
}

}  // namespace tsumeru::cli
