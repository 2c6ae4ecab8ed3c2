#include "play/setup_bytes.h"

#include <algorithm>
#include <array>

#include "base/hash.h"
#include "base/strings.h"
#include "blocks/rule_fields.h"
#include "play/replay_file.h"

namespace tsumeru::play {
namespace {

constexpr int longest_lead_in_ms = 60'000;
constexpr std::size_t most_scripted_pieces = 1'000'000;

constexpr std::size_t most_rules_bytes = 4096;
/// Of the clears in a row, and of each part of a goal.
constexpr int highest_count = 1000;
constexpr int puzzle_version = 2;
/// Of `write_setup`, in every version of a puzzle.
constexpr int puzzle_setup_version = 2;

// Version 1 has the rules as numbers: one of these styles, and then these fields in order.
constexpr std::array<std::string_view, 3> first_styles{
    "", "spins=none speed=classic soft_drop=repeat lock=step scoring=classic bonuses=false",
    "spins=none speed=typing lock=row scoring=typing bonuses=false"};
constexpr std::array first_keys{"previews",
                                "hold",
                                "half_turns",
                                "gravity",
                                "start_level",
                                "levelling",
                                "fastest_level",
                                "lock_delay_ms",
                                "lock_moves",
                                "clear_delay_ms",
                                "goal_lines",
                                "time_limit_ms",
                                "dig_rows",
                                "forgives_top_out",
                                "drum",
                                "fuse_base",
                                "quarter_delay_ms",
                                "collapse_delay_ms",
                                "full_turn_points",
                                "collapsed_ring_points"};

const auto& first_fields() {
  static const auto fields = [] {
    std::array<const blocks::RuleField*, first_keys.size()> found{};
    std::transform(first_keys.begin(), first_keys.end(), found.begin(), blocks::find_rule_field);
    return found;
  }();
  return fields;
}

std::string first_numbers_of(const blocks::Rules& rules) {
  ByteWriter values;
  values.number(rules.scoring);
  for (const blocks::RuleField* field : first_fields()) values.number(field->get(rules));
  return values.bytes();
}

Result<blocks::Rules> from_first_numbers(std::string_view bytes) {
  ByteReader values(bytes);
  blocks::Rules rules = *blocks::parse_rules(first_styles[bytes.empty() ? 0 : values.up_to(2)]);
  for (const blocks::RuleField* field : first_fields()) {
    if (values.bytes_left() > 0) field->set(rules, values.number(field->low, field->high));
  }
  if (rules.drum) rules.width = blocks::widest_board;
  if (!values.require(values.bytes_left() == 0 && check(rules))) return Error{};
  return rules;
}

void write_board(ByteWriter& out, const blocks::Board& board) {
  out.number(board.height());
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) out.number(board.at({x, y}));
  }
}

blocks::Board read_board(ByteReader& in, blocks::Board board) {
  const int height = in.up_to(blocks::board_height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < board.width(); ++x) board.set({x, y}, in.up_to(blocks::Block::empty));
  }
  return board;
}

blocks::PieceType read_piece_type(ByteReader& in) {
  return static_cast<blocks::PieceType>(in.up_to(blocks::piece_type_count - 1));
}

/// Whether this release has the rule of a "KEY=VALUE", and the choice if it is one.
bool is_known_setting(std::string_view setting) {
  const std::vector<std::string_view> halves = split(setting, '=');
  const blocks::RuleField* field = blocks::find_rule_field(halves.front());
  if (field == nullptr) return halves.front() == "kicks";
  const auto is_chosen = [&](const blocks::RuleChoice& one) { return one.name == halves.back(); };
  return field->choices.empty() ||
         std::any_of(field->choices.begin(), field->choices.end(), is_chosen);
}

Error newer_rules(const Message& detail) {
  return {.cause = {{"it is from a newer Tsumeru ({})",
                     "新しいバージョンのTsumeruで作られています({})"},
                    detail},
          .is_newer_version = true};
}

}  // namespace

Result<blocks::Rules> parse_stored_rules(std::string_view text) {
  for (const std::string_view setting : split(text, ' ')) {
    if (setting.empty() || is_known_setting(setting)) continue;
    return newer_rules({{"this one lacks the rule {}", "このバージョンにルール {} はありません"},
                        excerpt(setting)});
  }
  return blocks::parse_rules(text);
}

int version_for(const blocks::Setup& setup) {
  Result<blocks::Rules> as_first = from_first_numbers(first_numbers_of(setup.rules));
  if (as_first) as_first->revision = setup.rules.revision;
  const bool is_from_the_start =
      setup.skipped == 0 && !setup.has_held && setup.chain == blocks::Chain{};
  return as_first && *as_first == setup.rules && is_from_the_start ? 1 : 2;
}

void write_setup(ByteWriter& out, const blocks::Setup& setup, int version) {
  out.text(version == 1 ? first_numbers_of(setup.rules) : to_text(setup.rules));
  out.number(setup.seed);
  out.number(to_millis(setup.lead_in));
  out.number(setup.board.has_value());
  if (setup.board) write_board(out, *setup.board);
  out.number(setup.held.has_value());
  if (setup.held) out.number(*setup.held);
  out.number(setup.script.size());
  for (const blocks::PieceType type : setup.script) out.number(type);
  out.number(setup.then_bags);
  if (version == 1) return;
  out.number(setup.skipped);
  out.number(setup.has_held);
  out.number(setup.chain.clears_in_a_row);
  out.number(setup.chain.after_hard_clear);
}

Result<blocks::Setup> read_setup(ByteReader& in, int version, int rules_revision) {
  if (rules_revision > blocks::rules_revision) {
    return newer_rules({{"rules revision {}; this one plays up to {}",
                         "ルール第{}版。このバージョンは第{}版まで対応"},
                        rules_revision,
                        blocks::rules_revision});
  }
  const std::string_view written = in.text(most_rules_bytes);
  const Result<blocks::Rules> rules =
      version == 1 ? from_first_numbers(written) : parse_stored_rules(written);
  if (!rules && rules.error().is_newer_version) return rules.error();
  blocks::Setup setup;
  if (in.require(static_cast<bool>(rules))) setup.rules = *rules;
  setup.rules.revision = rules_revision;
  setup.seed = in.up_to<std::uint64_t>(UINT64_MAX);
  setup.lead_in = millis(in.up_to(longest_lead_in_ms));
  if (in.up_to(true)) setup.board = read_board(in, blocks::empty_board(setup.rules));
  if (in.up_to(true)) setup.held = read_piece_type(in);
  const std::size_t scripted =
      in.count(most_scripted_pieces, {"1,000,000 scripted pieces", "指定ピース100万個"});
  if (in.require(scripted <= in.bytes_left())) setup.script.resize(scripted);
  for (blocks::PieceType& type : setup.script) type = read_piece_type(in);
  setup.then_bags = in.up_to(true);
  if (version == 1) return setup;
  setup.skipped = in.up_to(static_cast<int>(most_scripted_pieces));
  setup.has_held = in.up_to(true);
  setup.chain = {in.up_to(highest_count), in.up_to(true)};
  return setup;
}

void write_piece(ByteWriter& out, const blocks::Piece& piece) {
  const auto& [type, orientation, x, y] = piece;
  for (const int part : {static_cast<int>(type), static_cast<int>(orientation), x, y})
    out.number(part);
}

blocks::Piece read_piece(ByteReader& in) {
  return {read_piece_type(in), in.up_to(blocks::Orientation::west),
          in.up_to(blocks::widest_board - 1), in.up_to(blocks::board_height - 1)};
}

std::string encode(const Puzzle& puzzle) {
  ByteWriter out;
  out.number(puzzle_version);
  out.number(puzzle.position.rules.revision);
  write_setup(out, puzzle.position, puzzle_setup_version);
  const auto& [lines, spin, perfect_clear, combo, dig, gates] = puzzle.goal;
  for (const int part : {lines, static_cast<int>(spin), perfect_clear ? 1 : 0, combo, dig, gates})
    out.number(part);
  out.number(puzzle.solution.size());
  for (const blocks::Piece& piece : puzzle.solution) write_piece(out, piece);
  out.number(crc32(out.bytes()));
  return out.bytes();
}

Result<Puzzle> decode_puzzle(std::string_view bytes) {
  ByteReader in(bytes);
  const int version = in.number(1, INT32_MAX);
  if (version > puzzle_version) return newer_version(version, puzzle_version);
  Result<blocks::Setup> position = read_setup(in, puzzle_setup_version, in.number(1, INT32_MAX));
  if (!position) return position.error();
  Puzzle puzzle{*std::move(position)};
  puzzle.goal = {in.up_to(highest_count), in.up_to(blocks::Spin::full), in.up_to(true),
                 in.up_to(highest_count), in.up_to(highest_count)};
  if (version > 1) {
    puzzle.goal.gates = in.up_to(highest_count);
    puzzle.solution.resize(in.up_to(longest_solution));
    for (blocks::Piece& piece : puzzle.solution) piece = read_piece(in);
    const std::uint32_t checksum = crc32(bytes.substr(0, bytes.size() - in.bytes_left()));
    in.require(in.up_to(UINT32_MAX) == checksum);
  }
  if (in.require(in.bytes_left() == 0)) return puzzle;
  return fail({"the puzzle is cut off or damaged", "問題が途中で切れているか、壊れています"});
}

}  // namespace tsumeru::play
