#include "cli/finder/inputs.h"

#include <algorithm>
#include <bit>
#include <climits>

#include "base/strings.h"
#include "blocks/board_text.h"
#include "blocks/kick_file.h"
#include "bot/pc/target.h"
#include "cli/text_file.h"
#include "native/files.h"

namespace tsumeru::cli::finder {
namespace {

using bot::finder::Drop;

constexpr int plain_drop_count = 4;
constexpr Choice<Drop> drop_choices[] = {
    {Drop::soft, "softdrop soft"},
    {Drop::hard, "harddrop hard"},
    {Drop::half_turns, "180 softdrop180", "softdrop180"},
    {Drop::soft_t, "t-softdrop t-soft", "softdroptonly"},
    {Drop::t_spin_zero, "tsz tspin0 tspin-zero", "tspinzero"},
    {Drop::t_spin_mini, "tsm tspinm tspin-mini", "tspinmini"},
    {Drop::t_spin_single, "tss tspin1 tspin-single", "tspinsingle"},
    {Drop::t_spin_double, "tsd tspin2 tspin-double", "tspindouble"},
    {Drop::t_spin_triple, "tst tspin3 tspin-triple", "tspintriple"}};

bool is_built_in(std::string_view kicks) {
  return to_lower(kicks) == "srs" || to_lower(kicks) == "default";
}

/// `advice` is for someone who may not know that the file is read by default.
std::string read_input(const std::string& path, std::size_t most_bytes,
                       std::string_view advice = {}) {
  Result<std::string> text = read_text_file(path, most_bytes);
  if (!text && !advice.empty() && !native::exists(path))
    refuse(path, fmt::format("{}; {}", text.error().cause.english(), advice));
  return or_refuse(std::move(text), path);
}

blocks::KickTable read_kicks(const std::string& name) {
  const bool is_in_folder = name.starts_with('@') || name.starts_with('+');
  const std::string path = is_in_folder ? "kicks/" + name.substr(1) + ".properties" : name;
  return or_refuse(blocks::parse_kick_file(read_input(path, bot::pc::most_pattern_bytes)), path);
}

/// Takes the coloured cells out of `board`.
blocks::Board take_colours(blocks::Board& board) {
  blocks::Board colours;
  for (int y = board.height() - 1; y >= 0; --y) {
    for (int x = 0; x < board.width(); ++x) {
      if (board.at({x, y}) >= blocks::Block::garbage) continue;
      colours.set({x, y}, board.at({x, y}));
      board.set({x, y}, blocks::Block::empty);
    }
  }
  return colours;
}

}  // namespace

std::string field_path(const Options& options) {
  return options.text("field-path", "input/field.txt");
}

interop::FieldFile read_field_file(const Options& options, bool has_areas) {
  const std::string path = field_path(options);
  const std::string text =
      read_input(path, interop::most_fumen_bytes,
                 options.has("field-path") ? "" : "give a fumen with -t, or a file with -fp");
  return or_refuse(interop::parse_field_file(text, has_areas), path);
}

interop::Field read_field(Job& job, std::string_view height_flag, bool has_areas) {
  Options& options = job.options;
  const int page = options.number("page", 1, 1, INT_MAX);
  std::string source = options.source("tetfu");
  interop::FieldFile file{.fumens = options.texts("tetfu")};
  if (file.fumens.empty()) {
    source = field_path(options);
    file = read_field_file(options, has_areas);
  }
  if (!file.fumens.empty()) {
    const interop::FumenPage read = or_refuse(interop::settled_page(file.fumens[0], page), source);
    file.drawing.board = read.board;
    options.add_comment(read.comment);
  } else if (page != 1) {
    refuse(options.source("page"), "only a fumen has pages");
  }
  if (file.height && !height_flag.empty()) options.add(height_flag, std::to_string(*file.height));
  return file.drawing;
}

blocks::Board cropped(blocks::Board board, int lines) {
  for (int y = board.height() - 1; y >= lines; --y) {
    for (int x = 0; x < board.width(); ++x) board.set({x, y}, blocks::Block::empty);
  }
  return board;
}

void log_board(Output& log, const blocks::Board& board, int lines, bool has_colours) {
  for (int y = lines; y > board.height(); --y) log << "__________\n";
  const auto lettering = has_colours ? blocks::Lettering::pieces : blocks::Lettering::plain;
  for (const std::string& row : rows_of(board, lettering)) log << row << "\n";
  log << "\n";
}

std::string Patterns::summary() const {
  std::string line;
  for (const std::string_view part : split(trim(echo), '\n'))
    line.append(line.empty() ? "" : "; ").append(trim(part));
  return line;
}

Patterns read_patterns(const Options& options) {
  Patterns patterns{options.source("patterns")};
  std::string text;
  for (const std::string& each : options.texts("patterns"))
    text += (text.empty() ? "" : ";") + each;
  const bool is_file = !options.has("patterns");
  if (is_file) {
    patterns.source = options.text("patterns-path", "input/patterns.txt");
    text = read_input(
        patterns.source, bot::pc::most_pattern_bytes,
        options.has("patterns-path") ? "" : "give the queues with -p, or a file with -pp");
    text += '\n';
  }
  patterns.lines = or_refuse(bot::pc::parse_pattern_lines(text), patterns.source);

  if (!is_file) std::replace(text.begin(), text.end(), ';', '\n');
  constexpr int most_echoed = 5;
  std::string_view rest = without_bom(text);
  for (int echoed = 0; echoed < most_echoed && !trim(rest).empty();) {
    const std::string_view line = trim(pop_line(rest));
    if (line.empty() || (line[0] == '#' && !line.starts_with("#Q="))) continue;
    patterns.echo += fmt::format("  {}\n", excerpt(line, bot::pc::longest_pattern));
    ++echoed;
  }
  if (patterns.lines.size() > most_echoed)
    patterns.echo += fmt::format("  ... and more, total {} lines\n", patterns.lines.size());
  return patterns;
}

std::int64_t size_of(const bot::pc::PatternLine& line) {
  constexpr std::int64_t most = INT64_MAX / bot::pc::most_pattern_bytes;
  std::int64_t size = 1;
  int choices = 0;
  for (const unsigned bag : line) {
    choices = bag != 0 ? std::popcount(bag) : choices - 1;
    size = std::min(size * choices, most);
  }
  return size;
}

bot::finder::Handling read_handling(Job& job, Drops drops) {
  const Options& options = job.options;
  const std::span<const Choice<Drop>> all = drop_choices;
  const Choice<Drop>& drop =
      options.choice("drop", drops == Drops::plain ? all.first(plain_drop_count) : all);
  bot::finder::Handling handling{options.is_on("hold", true), drop.value};
  const std::string kicks = options.text("kicks", "srs");
  if (!is_built_in(kicks)) handling.kicks = read_kicks(kicks);
  const blocks::Kicks& half_turn =
      handling.kicks.of(blocks::PieceType::T, blocks::Orientation::north, blocks::Turn::half);
  if (drop.value == Drop::half_turns && (is_built_in(kicks) || half_turn.count() == 0)) {
    refuse(options.source("drop"),
           fmt::format("180 needs -K with a table that has half turns, and {} has none", kicks));
  }
  job.log.line("Using hold: {}\nKicks: {}\nDrop: {}", handling.holds ? "use" : "avoid",
               is_built_in(kicks) ? "srs" : kicks, drop.name());
  return handling;
}

ClearInput read_clear_input(Job& job, Drops drops, std::string_view needed_label) {
  constexpr int most_clear_lines = 24;
  const blocks::Board field = read_field(job, "clear-line").board;
  ClearInput input;
  auto& [board, lines, pattern, handling] = input.question;
  lines = job.options.number("clear-line", 4, 1, most_clear_lines);
  board = cropped(field, lines);
  const bool has_reserved = job.options.is_on("reserved", false);
  job.log << "# Setup Field\n";
  log_board(job.log, board, lines, has_reserved);
  if (has_reserved) input.reserved = take_colours(board);

  job.log.line("# Initialize / User-defined\nMax clear lines: {}", lines);
  handling = read_handling(job, drops);
  input.patterns = read_patterns(job.options);
  input.pieces_needed =
      or_refuse(bot::pc::pieces_to_clear(board, lines), job.options.source("clear-line"));
  if (input.patterns.length() < input.pieces_needed) {
    refuse(input.patterns.source, fmt::format("{} lines take {} pieces, but there are only {}",
                                              lines, input.pieces_needed, input.patterns.length()));
  }
  pattern = input.patterns.joined(input.pieces_needed + (handling.holds ? 1 : 0));

  job.log.line("Searching patterns:\n{}\n# Initialize / System", input.patterns.echo);
  job.log.line("Threads = {}\nVersion = {}", job.threads(), TSUMERU_VERSION);
  job.log.line("{} = {}\n", needed_label, input.pieces_needed);
  job.log.line("# Enumerate pieces\nPiece pop count = {}", pattern.length());
  if (pattern.length() < input.patterns.length()) {
    job.log.line("\nWARNING: only the first {} pieces can matter, so each queue is cut there.\n",
                 pattern.length());
  }
  return input;
}

}  // namespace tsumeru::cli::finder
