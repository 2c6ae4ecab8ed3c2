#include "bot/finder/ren.h"

#include <numeric>

#include "cli/answers.h"
#include "cli/finder/gallery.h"
#include "cli/finder/inputs.h"

namespace tsumeru::cli::finder {
namespace {

void write_routes(const bot::finder::RenQuestion& question, const bot::finder::RenAnswer& answer,
                  std::int64_t count, const std::string& path) {
  Gallery gallery{.title = "Combos",
                  .summary = fmt::format("{} solutions", count),
                  .question = fmt::format("From {}. The pieces are numbered as they are played.",
                                          blocks::letters_of(question.queue)),
                  .board = question.board,
                  .is_split = true,
                  .is_numbered = true};
  if (count > std::ssize(answer.routes))
    gallery.aside = fmt::format("[the longest {} are shown]", answer.routes.size());
  // The cards only point at these.
  std::vector<std::vector<bot::finder::Placed>> played;
  played.reserve(answer.routes.size());
  for (const std::vector<blocks::Piece>& route : answer.routes) {
    const std::string id = fmt::format("{}ren", route.size() - 1);
    if (gallery.groups.empty() || gallery.groups.back().id != id)
      gallery.groups.push_back({id, fmt::format("{} Ren", route.size() - 1)});
    const Pieces pieces = played.emplace_back(played_in_turn(question.board, route));
    gallery.groups.back().cards.push_back({pieces, names_of(pieces)});
  }
  write_gallery(gallery, path);
}

}  // namespace

int run_ren(Job& job) {
  bot::finder::RenQuestion question{read_field(job, "").board};
  job.log << "# Setup Field\n";
  log_board(job.log, question.board, question.board.height());
  job.log << "# Initialize / User-defined\n";
  question.handling = read_handling(job, Drops::plain);
  const Patterns patterns = read_patterns(job.options);
  const bot::pc::Pattern pattern = patterns.joined();
  if (pattern.size() > 1) refuse(patterns.source, "ren takes one queue, such as TOLJISZ");
  question.queue.resize(pattern.length());
  pattern.write_queue(0, question.queue);
  question.most_routes = 1000;
  const std::string path = job.output_stem("ren") + ".html";
  job.log.line("Version: {}\nSearching sequence:\n  {}", TSUMERU_VERSION,
               blocks::letters_of(question.queue));
  if (job.shows_csv()) refuse(job.options.source("output-base"), "ren has no CSV to print");

  job.start_search("Search");
  const bot::finder::RenAnswer answer = job.finished(find_ren(question, job.host()));
  const auto count = std::accumulate(answer.counts.begin(), answer.counts.end(), std::int64_t{0});
  job.log.line("\n# Output\n  Found solutions = {}{}", count,
               count > 0 ? fmt::format(" (Max {} Ren)", answer.longest()) : "");
  if (job.writes_files()) write_routes(question, answer, count, path);
  if (job.common.json) {
    Json json = {{"longest", answer.longest()}, {"solutions", count}, {"fumen", nullptr}};
    if (count > 0)
      json["fumen"] =
          fumen_of(question.board, played_in_turn(question.board, answer.routes[0]), true);
    print_json(json);
  }
  return done;
}

}  // namespace tsumeru::cli::finder
