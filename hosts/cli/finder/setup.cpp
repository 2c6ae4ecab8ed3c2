#include <algorithm>
#include <map>

#include "base/strings.h"
#include "cli/answers.h"
#include "cli/finder/gallery.h"
#include "cli/finder/inputs.h"

namespace tsumeru::cli::finder {
namespace {

using blocks::Block;
using bot::finder::FoundSetUp;
using bot::finder::Holes;
using bot::finder::SetUpQuestion;

constexpr Choice<Holes> hole_choices[] = {{Holes::allowed, "none"},
                                          {Holes::none_covered, "holes"},
                                          {Holes::none_enclosed, "strict-holes", "strictholes"}};

/// The pieces whose colours a flag names, by their letters or by one colour's name.
bot::pc::TypeSet read_colours(const Options& options, std::string_view name) {
  constexpr std::array<std::string_view, blocks::piece_type_count> colours{
      "cyan", "yellow", "purple", "orange", "blue", "green", "red"};
  const std::string word = to_lower(trim(options.text(name, "none")));
  if (word == "none") return 0;
  for (const blocks::PieceType type : blocks::all_piece_types) {
    const std::string_view colour = colours[static_cast<int>(type)];
    if (word == colour || word == colour.substr(0, 2)) return bot::pc::set_of(type);
  }
  bot::pc::TypeSet types = 0;
  for (const blocks::PieceType type : or_refuse(blocks::parse_queue(word), options.source(name)))
    types |= bot::pc::set_of(type);
  return types;
}

/// Moves the cells of those colours from the board to the area.
void mark_area(blocks::Board& board, bot::pc::TypeSet colours, blocks::Board& area) {
  for (int y = board.height() - 1; y >= 0; --y) {
    for (int x = 0; x < board.width(); ++x) {
      if ((colours >> static_cast<int>(board.at({x, y})) & 1) == 0) continue;
      board.set({x, y}, Block::empty);
      area.set({x, y}, Block::garbage);
    }
  }
}

void read_areas(Job& job, SetUpQuestion& question) {
  interop::Field field = read_field(job, "line", true);
  const Options& options = job.options;
  bot::pc::TypeSet taken = 0;
  for (const auto& [name, area] :
       {std::pair{"fill", &field.fill}, {"margin", &field.margin}, {"free", &field.free}}) {
    const bot::pc::TypeSet colours = read_colours(options, name);
    if ((colours & taken) != 0) refuse(options.source(name), "another area has that colour");
    taken |= colours;
    mark_area(field.board, colours, *area);
  }
  question.lines = options.number("line", -1, -1, interop::fumen_rows + 1);
  if (question.lines < 0) {
    question.lines = std::max(
        {field.board.height(), field.fill.height(), field.margin.height(), field.free.height()});
  }
  question.board = cropped(field.board, question.lines);
  question.fill = cropped(field.fill, question.lines);
  question.margin = cropped(field.margin, question.lines);
  question.free = cropped(field.free, question.lines);
  if (question.fill.empty()) {
    refuse(options.source("fill"),
           "no cell is to be filled: name a colour that the fumen has, or draw * in the field");
  }

  job.log << "# Setup Field\n";
  for (int y = question.lines - 1; y >= 0; --y) {
    for (int x = 0; x < blocks::flat_width; ++x) {
      std::string_view mark = question.board.is_solid({x, y}) ? "X" : "_";
      if (question.fill.is_solid({x, y})) mark = "*";
      if (question.margin.is_solid({x, y})) mark = ".";
      if (question.free.is_solid({x, y})) mark = "+";
      job.log << mark;
    }
    job.log << "\n";
  }
}

/// How many blocks each column has, counting only those pieces that help to fill the area.
std::string outline_of(const SetUpQuestion& question, const FoundSetUp& solution) {
  std::array<int, blocks::flat_width> counts{};
  for (const bot::finder::Placed& placed : solution.core) {
    for (const blocks::Point cell : placed.cells) ++counts[cell.x];
  }
  std::string outline;
  for (int x = 0; x < blocks::flat_width; ++x) {
    for (int y = 0; y < question.lines; ++y) counts[x] += question.board.is_solid({x, y}) ? 1 : 0;
    outline += std::to_string(counts[x]);
  }
  return outline;
}

/// The builds of each outline together.
std::vector<CardGroup> groups_of(const SetUpQuestion& question,
                                 std::span<const FoundSetUp> solutions) {
  std::map<std::string, std::vector<Card>> by_outline;
  for (const FoundSetUp& solution : solutions) {
    std::vector<Card>& cards = by_outline[outline_of(question, solution)];
    for (const auto& [pieces, orders] : solution.builds)
      cards.push_back(
          {.pieces = pieces, .label = order_of(pieces), .aside = fmt::format("[{}]", orders)});
  }
  std::vector<CardGroup> groups;
  groups.reserve(by_outline.size());
  for (auto& [outline, cards] : by_outline) groups.push_back({outline, outline, std::move(cards)});
  return groups;
}

}  // namespace

int run_setup(Job& job) {
  const Options& options = job.options;
  Output& log = job.log;
  SetUpQuestion question;
  read_areas(job, question);
  log.line("\n# Initialize / User-defined\nMax height: {}", question.lines);
  question.handling = read_handling(job, Drops::plain);
  std::string operations;
  for (const std::string& step : options.texts("operate")) {
    question.touches.push_back(or_refuse(interop::parse_touch(step), options.source("operate")));
    operations += (operations.empty() ? "" : " -> ") + step;
  }
  const Choice<Holes>& holes = options.choice<Holes>("exclude", hole_choices);
  question.holes = holes.value;
  question.is_combination = options.is_on("combination", false);
  question.piece_count = options.limit("n-pieces");
  const Patterns patterns = read_patterns(options);
  question.pattern = patterns.joined();
  const bool is_csv = job.asks_for_csv();
  const bool is_split = options.is_on("split", false);
  const std::string path =
      is_csv ? job.output_stem("setup") + ".csv" : job.output_path("setup.html");
  log.line("Operations: {}\nExclude: {}", operations, holes.name());
  log.line("Searching patterns [{}]:\n{}", question.is_combination ? "combination" : "order",
           patterns.echo);
  log.line("# Initialize / System\nThreads = {}\nVersion = {}", job.threads(), TSUMERU_VERSION);

  job.start_search("Search");
  const bot::finder::SetUpAnswer answer = job.finished(find_set_ups(question, job.host()));
  std::size_t builds = 0;
  for (const FoundSetUp& solution : answer.solutions) builds += solution.builds.size();
  const bool has_count = !question.is_combination || question.piece_count;
  log.line("     Using N pieces: {} {}", has_count ? "==" : "<=", answer.piece_count);
  log.line("     Found solutions = {}", answer.solutions.size());
  if (has_count) log.line("     Found sub solutions = {}", builds);

  log << "\n# Output file\n";
  if (job.writes_files() && is_csv) {
    Output csv;
    csv.open(path, job.shows_csv());
    csv << "テト譜,使用ミノ,手順数\n";
    for (const FoundSetUp& solution : answer.solutions) {
      for (const auto& [pieces, orders] : solution.builds) {
        csv.line("{}{},{},{}", fumen_site, fumen_of(question.board, pieces, is_split),
                 order_of(pieces), orders);
      }
    }
    csv.flush();
  } else if (job.writes_files()) {
    write_gallery(
        {.title = "Set-ups",
         .summary = fmt::format("{} solutions / {} sub solutions", answer.solutions.size(), builds),
         .question = fmt::format("From {}. A heading counts the blocks in each column, and a "
                                 "number in brackets the orders that build a set-up.",
                                 patterns.summary()),
         .board = question.board,
         .is_split = is_split,
         .groups = groups_of(question, answer.solutions)},
        path);
  }
  log << "\n# Finalize\ndone\n";
  if (job.common.json) {
    print_json({{"solutions", answer.solutions.size()}, {"sub_solutions", builds}});
  }
  return done;
}

}  // namespace tsumeru::cli::finder
