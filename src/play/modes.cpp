#include "play/modes.h"

#include <algorithm>
#include <array>

#include "base/hash.h"
#include "base/strings.h"
#include "blocks/rule_fields.h"

namespace tsumeru::play {

namespace modes {
namespace {

using namespace blocks;

/// With half turns, and at one level throughout.
constexpr Rules steady(Rules rules) {
  rules.half_turns = true;
  rules.levelling = Levelling::fixed;
  return rules;
}

constexpr Rules typing_rules{.spins = Spins::none,
                             .previews = 3,
                             .speed = Speed::typing,
                             .start_level = 0,
                             .levelling = Levelling::by_score,
                             .lock = Lock::row,
                             .lock_delay_ms = 1000,
                             .scoring = Scoring::typing,
                             .bonuses = false};

constexpr std::array marathon_variants{
    Variant{"endless", {"Endless", "エンドレス"}, "goal_lines=0"}};
constexpr std::array sprint_variants{
    Variant{"20", {"20 lines", "20ライン"}, "goal_lines=20"},
    Variant{"100", {"100 lines", "100ライン"}, "goal_lines=100"},
    Variant{"1000", {"1,000 lines", "1,000ライン"}, "goal_lines=1000"}};
constexpr std::array dig_variants{
    Variant{"10", {"10 rows", "10段"}, "dig_rows=10"},
    Variant{"100", {"100 rows", "100段"}, "dig_rows=100"},
    Variant{"endless", {"Endless", "エンドレス"}, "dig_rows=0 dig_forever=true", Ranking::dug}};

}  // namespace

constexpr Mode marathon{
    "marathon",
    {"Marathon", "マラソン"},
    {"Fill rows to clear them as the pace rises", "横一列をそろえて消そう。だんだん速くなる"},
    {.clear_delay_ms = 200, .goal_lines = 150},
    Ranking::score,
    marathon_variants,
    {"150 lines", "150ライン"}};

constexpr Mode sprint{"sprint",
                      {"Sprint", "スプリント"},
                      {"Clear 40 lines as fast as you can", "40ラインの早消し勝負"},
                      steady({.goal_lines = 40}),
                      Ranking::time,
                      sprint_variants,
                      {"40 lines", "40ライン"}};

constexpr Mode ultra{"ultra",
                     {"Ultra", "ウルトラ"},
                     {"Score all you can in two minutes", "2分間の得点勝負"},
                     steady({.time_limit_ms = 120'000})};

constexpr Mode two_pi{
    "two-pi",
    {"2π", "2π"},
    {"Close rings in the gate to turn the drum", "ゲートでリングを閉じてドラムを回そう"},
    {.width = widest_board, .drum = true, .fastest_level = 10, .clear_delay_ms = 200}};

constexpr Mode cats{"cats",
                    {"Cats in a box", "箱づめねこ"},
                    {"Pack them all in. No clock.", "ねこを箱にぴったり。時間制限なし。"}};

constexpr Mode versus{"versus",
                      {"Versus", "対戦"},
                      {"Outlast the bot, or a friend", "ボットや友だちと勝負"},
                      {.levelling = Levelling::by_time}};

constexpr Mode typing{"typing",
                      {"Typing", "英語タイピング"},
                      {"Type English words to steer the pieces", "英単語を打ってピースを動かそう"},
                      typing_rules};

constexpr Mode typing_ja{
    "typing-ja",
    {"Japanese typing", "日本語タイピング"},
    {"Type Japanese words in romaji to steer", "ローマ字入力でピースを動かそう"},
    typing_rules};

constexpr Mode practice{
    "practice",
    {"Practice", "練習"},
    {"Undo, paint the board and ask the coach", "何度でも戻せる。盤面を描いてコーチに聞こう"},
    steady({.gravity = false})};

constexpr Mode classic{
    "classic",
    {"Classic", "クラシック"},
    {"The old rules: no hold, no second chance", "ホールドなし、待ったなしの昔ながらのルール"},
    {.spins = Spins::none,
     .previews = 1,
     .hold = false,
     .speed = Speed::classic,
     .start_level = 0,
     .soft_drop = SoftDrop::repeat,
     .lock = Lock::step,
     .lock_delay_ms = 50,
     .clear_delay_ms = 300,
     .scoring = Scoring::classic,
     .bonuses = false}};

constexpr Mode dig{"dig",
                   {"Dig", "ディグ"},
                   {"Dig through 18 grey rows against the clock", "灰色の18段を掘る速さを競う"},
                   steady({.dig_rows = 18}),
                   Ranking::time,
                   dig_variants,
                   {"18 rows", "18段"}};

constexpr Mode zen{"zen",
                   {"Zen", "ゼン"},
                   {"No hurry and no game over", "時間制限もゲームオーバーもなし"},
                   steady({.clear_delay_ms = 200, .forgives_top_out = true})};

constexpr Mode master{
    "master",
    {"Master", "マスター"},
    {"Instant gravity, and a grade to earn", "一瞬で落ちる速さの中で段位をめざす"},
    {.half_turns = true,
     .speed = Speed::master,
     .lock_moves = 12,
     .clear_delay_ms = 300,
     .entry_delay_ms = 300,
     .initial_actions = true,
     .delays_shrink = true,
     .goal_lines = 200,
     .roll_ms = 45'000}};
constexpr Mode survival{"survival",
                        {"Survival", "サバイバル"},
                        {"Hold out against the rising floor", "せり上がる床にどこまで耐えられるか"},
                        {.half_turns = true,
                         .levelling = Levelling::by_time,
                         .fastest_level = 3,
                         .messiness = 100,
                         .rise_ms = 4000},
                        Ranking::endurance};
constexpr Mode custom{"custom",
                      {"Custom", "カスタム"},
                      {"Play by rules of your own", "自分で決めたルールで遊ぶ"},
                      steady({})};

constexpr std::array all{&marathon, &sprint, &ultra,     &two_pi,   &cats,
                         &versus,   &typing, &typing_ja, &practice, &classic,
                         &dig,      &zen,    &master,    &survival, &custom};

}  // namespace modes

/// By `Ranking`.
constexpr std::string_view ranking_letters = "sted";

const Variant* Mode::find_variant(std::string_view variant) const {
  for (const Variant& one : variants) {
    if (one.name == variant) return &one;
  }
  return nullptr;
}

Result<std::string_view> Mode::parse_variant(std::string_view given) const {
  const int length = rules.goal_lines + rules.dig_rows;
  if (given.empty() || (length > 0 && given == std::to_string(length))) return std::string_view();
  if (const Variant* found = find_variant(given)) return found->name;
  std::string names;
  for (const Variant& one : variants) names.append(names.empty() ? "" : ", ").append(one.name);
  if (names.empty())
    return fail({"{} has no variants, so not \"{}\"", "{} には種類がないので、「{}」は使えません"},
                name, excerpt(given));
  return fail(
      {"{} has no variant \"{}\": use {}", "{} に「{}」という種類はありません。使えるのは {} です"},
      name, excerpt(given), names);
}

blocks::Rules Mode::rules_of(std::string_view variant) const {
  const Variant* found = find_variant(variant);
  return found == nullptr ? rules : *parse_rules(found->changes, rules);
}

Ranking Mode::ranking_in(std::string_view variant) const {
  const Variant* found = find_variant(variant);
  return found == nullptr ? ranking : found->ranking.value_or(ranking);
}

std::string_view Mode::variant_of(const blocks::Rules& played) const {
  for (const Variant& one : variants) {
    const Result<blocks::Rules> changed = parse_rules(one.changes, played);
    if (changed && *changed == played) return one.name;
  }
  return {};
}

std::span<const Mode* const> all_modes() { return modes::all; }

const Mode* find_mode(std::string_view name) {
  const auto* found = std::find_if(modes::all.begin(), modes::all.end(),
                                   [name](const Mode* mode) { return mode->name == name; });
  return found == modes::all.end() ? nullptr : *found;
}

Ranking ranking_of(const blocks::Rules& rules) {
  if (is_race(rules)) return Ranking::time;
  if (rules.dig_forever) return Ranking::dug;
  return rules.rise_ms > 0 && rules.goal_lines + rules.dig_rows + rules.time_limit_ms == 0
             ? Ranking::endurance
             : Ranking::score;
}

/// Its first letter says how it is ranked, so that sorting records needn't read their rules.
std::string custom_variant(const blocks::Rules& rules) {
  return fmt::format("{}{:08x}", ranking_letters[static_cast<int>(ranking_of(rules))],
                     crc32(to_text(rules)));
}

Ranking ranking_of(const store::Record& record) {
  const Mode* mode = find_mode(record.mode);
  if (mode == nullptr) return Ranking::score;
  if (mode == &modes::custom && !record.variant.empty()) {
    const std::size_t letter = ranking_letters.find(record.variant.front());
    if (letter != std::string_view::npos) return static_cast<Ranking>(letter);
  }
  return mode->ranking_in(record.variant);
}

bool is_ranked(const store::Record& record) {
  return record.completed || ranking_of(record) != Ranking::time;
}

std::int64_t ranked_figure(const store::Record& record) {
  switch (ranking_of(record)) {
    case Ranking::score: return record.score;
    case Ranking::dug: return record.details.get<std::int64_t>("dug").value_or(0);
    default: return record.time_ms;
  }
}

bool is_better(const store::Record& a, const store::Record& b) {
  const bool is_timed = ranking_of(a) == Ranking::time;
  if (is_timed && a.completed != b.completed) return a.completed;
  const std::int64_t lead = (ranked_figure(a) - ranked_figure(b)) * (is_timed ? -1 : 1);
  return lead != 0 ? lead > 0 : a.id < b.id;
}

const store::Record* best_of(std::span<const store::Record> records, std::string_view mode,
                             std::string_view variant) {
  const store::Record* best = nullptr;
  for (const store::Record& record : records) {
    if (record.mode != mode || record.variant != variant || !is_ranked(record)) continue;
    if (best == nullptr || is_better(record, *best)) best = &record;
  }
  return best;
}

}  // namespace tsumeru::play
