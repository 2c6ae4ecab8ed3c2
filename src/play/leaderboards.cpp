#include "play/leaderboards.h"

#include <algorithm>
#include <array>
#include <chrono>

#include "base/hash.h"
#include "base/strings.h"

namespace tsumeru::play {
namespace {

/// Zen has no end, and a replay can't show that a typing game's words were typed.
constexpr std::array ranked_modes{&modes::sprint, &modes::marathon, &modes::ultra,
                                  &modes::dig,    &modes::two_pi,   &modes::classic,
                                  &modes::master, &modes::survival};
constexpr std::array daily_modes{&modes::sprint, &modes::dig};

constexpr std::int64_t day_ms = 86'400'000;
constexpr std::size_t date_length = 10;

/// Leaves aside the revision, since a fix to the rules doesn't make another game of them.
bool are_same(blocks::Rules played, const blocks::Rules& wanted) {
  played.revision = wanted.revision;
  // Only 2π reads it, and some replays of the other modes hold an earlier default.
  if (!wanted.drum) played.fuse_base = wanted.fuse_base;
  return played == wanted;
}

Error other_rules(std::string_view name) {
  return fail({"it wasn't played under the rules of {}", "{} のルールでプレイされていません"},
              name);
}

/// Follows a game's locks.
class Placements {
 public:
  explicit Placements(std::uint64_t seed) { hash_.add(seed); }

  void add(const blocks::Piece& piece, Micros time) {
    // The same cells can be reached in two orientations.
    std::uint64_t cells = 0;
    for (const blocks::Point cell : piece.cells()) cells += hash_of(cell.x, cell.y);
    hash_.add(cells);
    ++count_;
    paid_until_ = std::max(paid_until_, time) + piece_time;
    has_burst_ = has_burst_ || paid_until_ > time + longest_burst * piece_time;
  }

  std::uint64_t fingerprint() const { return hash_.value(); }
  bool is_too_fast(Micros end) const { return has_burst_ || count_ * piece_time > end; }

 private:
  static constexpr Micros piece_time = seconds(1) / most_pieces_a_second;

  Hash hash_;
  int count_ = 0;
  Micros paid_until_ = 0;
  bool has_burst_ = false;
};

}  // namespace

Day day_at(std::int64_t unix_ms) { return static_cast<Day>(unix_ms / day_ms); }

std::string date_of(Day day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> parse_day(std::string_view date) {
  const std::vector<std::string_view> parts = split(date, '-');
  if (parts.size() != 3) return std::nullopt;
  const auto number = [&](int part) {
    return parse_integer<std::uint16_t>(parts[part]).value_or(0);
  };
  const std::chrono::year_month_day parsed{
      std::chrono::year(number(0)), std::chrono::month(number(1)), std::chrono::day(number(2))};
  if (!parsed.ok()) return std::nullopt;
  const auto day = static_cast<Day>(std::chrono::sys_days(parsed).time_since_epoch().count());
  // The calendar's fields wrap round, so that month 257 would pass for January.
  return date_of(day) == date ? std::optional(day) : std::nullopt;
}

std::string Leaderboard::name() const {
  if (day) return fmt::format("daily-{}-{}", mode->name, date_of(*day));
  return variant.empty() ? std::string(mode->name) : fmt::format("{}-{}", mode->name, variant);
}

/// Within 32 bits, so that it can be written in an address or in JSON.
std::uint64_t Leaderboard::seed() const { return hash_of(std::string_view(name())) >> 32; }

std::vector<Leaderboard> standard_boards() {
  std::vector<Leaderboard> boards;
  for (const Mode* mode : ranked_modes) {
    boards.push_back({mode});
    for (const Variant& variant : mode->variants) boards.push_back({mode, variant.name});
  }
  return boards;
}

std::vector<Leaderboard> daily_boards(Day day) {
  return {{daily_modes[0], {}, day}, {daily_modes[1], {}, day}};
}

std::optional<Leaderboard> find_board(std::string_view name) {
  const std::optional<Day> day =
      name.size() > date_length ? parse_day(name.substr(name.size() - date_length)) : std::nullopt;
  for (const Leaderboard& board : day ? daily_boards(*day) : standard_boards()) {
    if (board.name() == name) return board;
  }
  return std::nullopt;
}

std::optional<Leaderboard> board_of(const Replay& replay) {
  for (const Leaderboard& board : standard_boards()) {
    if (board.mode->name == replay.mode &&
        are_same(replay.tracks.front().setup.rules, board.rules()))
      return board;
  }
  return std::nullopt;
}

std::optional<Leaderboard> daily_of(const Mode& mode, const blocks::Setup& setup, Day today) {
  for (const Day day : {today, today - 1}) {
    for (const Leaderboard& board : daily_boards(day)) {
      if (board.mode == &mode && board.seed() == setup.seed && are_same(setup.rules, board.rules()))
        return board;
    }
  }
  return std::nullopt;
}

bool has_rules_of(const Mode& mode, blocks::Rules rules) {
  if (rules.levelling != blocks::Levelling::fixed) rules.start_level = mode.rules.start_level;
  return are_same(rules, mode.rules_of(mode.variant_of(rules)));
}

Status check_plain_start(const Track& track) {
  const blocks::Setup& setup = track.setup;
  blocks::Setup plain{.rules = setup.rules, .seed = setup.seed, .lead_in = setup.lead_in};
  if (setup.board == empty_board(setup.rules)) plain.board = setup.board;
  if (setup != plain) {
    return fail({"it doesn't start from an empty board and hold, with pieces from its seed",
                 "空の盤面とホールド、シードどおりのピースで始まっていません"});
  }
  const auto is_attack = [](const Input& input) {
    return std::holds_alternative<Attack>(input.what);
  };
  if (std::any_of(track.log.begin(), track.log.end(), is_attack))
    return fail({"garbage was added to it", "おじゃまブロックが加えられています"});
  return Done{};
}

Status check_label(const Replay& replay) {
  const Mode* mode = find_mode(replay.mode);
  const bool has_boards =
      std::find(ranked_modes.begin(), ranked_modes.end(), mode) != ranked_modes.end();
  // A game of several seats has its room's rules.
  if (!has_boards || replay.tracks.size() > 1) return Done{};
  if (!has_rules_of(*mode, replay.tracks.front().setup.rules)) return other_rules(mode->name);
  return check_plain_start(replay.tracks.front());
}

Result<RankedGame> judge(const Replay& replay, const Leaderboard& board) {
  const Track& track = replay.tracks.front();
  if (replay.mode != board.mode->name || replay.tracks.size() > 1 ||
      !are_same(track.setup.rules, board.rules()))
    return other_rules(board.name());
  if (const Status start = check_plain_start(track); !start) return start.error();
  if (board.day && track.setup.seed != board.seed())
    return fail({"it doesn't have that day's pieces", "その日のピース順ではありません"});

  Placements placements(track.setup.seed);
  TrackCursor cursor(track);
  for (blocks::Events events; cursor.step(track.end, &events); events.clear()) {
    for (const blocks::Event& event : events) {
      if (const auto* locked = std::get_if<blocks::Locked>(&event.what))
        placements.add(locked->piece, event.time);
    }
  }
  const blocks::Game& game = cursor.game();
  if (!cursor.is_faithful() || claim_of(game) != track.claimed)
    return fail({"it plays out differently from its record", "記録どおりに再生されません"});
  const Ranking ranking = board.ranking();
  if (!game.is_over() ||
      (ranking == Ranking::time && game.outcome() != blocks::Outcome::goal_reached))
    return fail({"the game wasn't played to its end", "ゲームが最後までプレイされていません"});
  if (placements.is_too_fast(game.now())) {
    return fail({"it is faster than hands can play: over {} pieces a second",
                 "人の手には速すぎます(毎秒{}ピースを超えています)"},
                most_pieces_a_second);
  }

  // The game's own end, since a track can claim to run on after it.
  const std::int64_t time_ms = to_millis(game.now() + (is_race(game.rules()) ? replay.stalled : 0));
  const std::int64_t figure = ranking == Ranking::score ? game.stats().score
                              : ranking == Ranking::dug ? game.stats().dug
                                                        : time_ms;
  return RankedGame{game.stats().score, time_ms, figure, placements.fingerprint()};
}

}  // namespace tsumeru::play
