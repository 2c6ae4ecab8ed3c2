#include "app/modes/cats/boxes.h"

#include <set>

#include "base/hash.h"
#include "pack/named_stages.h"
#include "play/modes.h"

namespace tsumeru::app::cats {
namespace {

constexpr int difficulty_after_named = 3;
constexpr int most_named = pack::chapter_count * pack::boxes_per_chapter;
/// The place in the order of the named box that was played last.
constexpr store::Setting last_named{"cats", "last-named", 0, 0, most_named};

/// A group of settings each, so that two tabs on different boxes don't undo each other's saves.
std::string group_of(const Context& app, const Box& box) {
  // Release 1.0 had one group for all the days. The box that it left there stays there.
  constexpr std::string_view any_day = "cats-daily";
  return app.settings.text(any_day, "box") == box.variant ? std::string(any_day)
                                                          : "cats-" + box.variant;
}

store::Setting counter_of(std::string_view group, Effort effort) {
  return {group, effort == Effort::moves ? "moves" : "hints", 0, 0, 999'999};
}

std::optional<pack::Packing> begun_packing(std::string_view text) {
  Result<pack::Packing> packing = pack::Packing::from_text(text);
  if (!packing || packing->placed().empty() || packing->is_won()) return std::nullopt;
  return *std::move(packing);
}

/// One box in four is plain, and a hard one may have two ideas.
std::vector<pack::Idea> some_of(std::vector<pack::Idea> ideas, int difficulty, std::uint64_t seed) {
  Random random(hash_of("ideas", seed));
  const int roll = random.below(4);
  const std::size_t wanted = roll == 0                                          ? 0
                             : roll == 3 && difficulty > difficulty_after_named ? 2
                                                                                : 1;
  while (ideas.size() > wanted)
    ideas.erase(ideas.begin() + random.below(static_cast<int>(ideas.size())));
  return ideas;
}

}  // namespace

Box Box::named(int index) {
  const pack::NamedStage& stage = pack::named_stages()[index];
  return {Kind::named, index, std::string(stage.id), stage.name};
}

Box Box::endless(int difficulty) {
  return {Kind::endless,
          difficulty,
          fmt::format("endless-{}", difficulty),
          {{"Endless: {}", "エンドレス: {}"}, difficulty_name(difficulty)}};
}

Box Box::daily(Day day) {
  return {Kind::daily,
          pack::daily_difficulty(calendar_date(day)),
          std::string(daily_prefix) + play::date_of(day),
          {{"Daily box, {}", "{}の箱"}, day_name(day)},
          day};
}

Box Box::shared() { return {Kind::shared, 0, "shared", Text{"A shared box", "とどいた箱"}}; }

int named_box_count() { return static_cast<int>(pack::named_stages().size()); }

Text difficulty_name(int difficulty) {
  constexpr std::array<Text, pack::hardest> names{{{"Gentle", "のんびり"},
                                                   {"Easy", "かんたん"},
                                                   {"Snug", "ふつう"},
                                                   {"Tricky", "てごわい"},
                                                   {"Crammed", "みっちり"}}};
  return names[difficulty - pack::easiest];
}

int chapter_of(const Context& app, const Box& box) {
  if (box.kind == Box::Kind::named) return pack::chapter_of(box.number);
  if (box.kind == Box::Kind::shared) return 0;
  return (box.kind == Box::Kind::daily ? box.day : clears_of(app, box).count) % pack::chapter_count;
}

bool ends_chapter(const Box& box) {
  return box.kind == Box::Kind::named && (box.number + 1) % pack::boxes_per_chapter == 0;
}

pack::Generator generator_for(Context& app, const Box& box) {
  if (box.kind == Box::Kind::daily) return pack::Generator::daily(calendar_date(box.day));
  const Progress progress(app);
  // Counting the clears moves a seed given at launch on to a new box each time.
  const std::uint64_t seed = app.game_seed() + progress.of(box).count;
  if (!app.settings.is_on(endless_ideas)) return {box.number, seed};
  return {box.number, seed, some_of(ideas_met(progress), box.number, seed)};
}

std::optional<Day> day_in(std::string_view variant) {
  if (!variant.starts_with(daily_prefix)) return std::nullopt;
  return play::parse_day(variant.substr(daily_prefix.size()));
}

std::optional<Box> find_box(const Context& app, std::string_view variant) {
  if (const std::optional<Day> day = day_in(variant); day && has_box(app, *day))
    return Box::daily(*day);
  for (int index = 0; index < named_box_count(); ++index) {
    if (pack::named_stages()[index].id == variant) return Box::named(index);
  }
  for (int level = pack::easiest; level <= pack::hardest; ++level) {
    if (Box::endless(level).variant == variant) return Box::endless(level);
  }
  return variant == Box::shared().variant ? std::optional(Box::shared()) : std::nullopt;
}

std::optional<Box> box_after(const Box& box) {
  if (box.kind == Box::Kind::endless) return box;
  if (box.kind != Box::Kind::named) return std::nullopt;
  const int next = box.number + 1;
  return next < named_box_count() ? Box::named(next) : Box::endless(difficulty_after_named);
}

std::optional<pack::Packing> saved_packing(Context& app, const Box& box) {
  const std::string group = group_of(app, box);
  const std::string text = app.settings.text(group, "packing").value_or("");
  if (text.empty() || app.settings.text(group, "box") != box.variant) return std::nullopt;
  Result<pack::Packing> packing = pack::Packing::from_text(text);
  if (!packing) {
    app.saves.reject(std::string(store::settings_prefix) + group, packing.error());
    if (!packing.error().is_newer_version) app.settings.set_text(group, "packing", "");
    return std::nullopt;
  }
  if (packing->is_won()) return std::nullopt;
  return *std::move(packing);
}

std::optional<pack::Packing> half_packed(Context& app, const Box& box) {
  std::optional<pack::Packing> packing = saved_packing(app, box);
  return packing && !packing->placed().empty() ? packing : std::nullopt;
}

void save_packing(Context& app, const Box& box, const pack::Packing& packing, std::string& saved) {
  const std::string group = group_of(app, box);
  const std::string present = app.settings.text(group, "packing").value_or("");
  const std::string previous = std::exchange(saved, packing.is_won() ? "" : packing.to_text());
  app.settings.set_work(group, "packing", begun_packing(present) ? previous : present, saved);
  app.settings.set_text(group, "box", box.variant);
  app.settings.set_text(play::modes::cats.name, "last", box.variant);
  if (box.kind == Box::Kind::named) app.settings.set(last_named, box.number);
}

void count_effort(Context& app, const Box& box, Effort effort) {
  const std::string group = group_of(app, box);
  const store::Setting counter = counter_of(group, effort);
  app.settings.set(counter, app.settings.get(counter) + 1);
}

void record_clear(Context& app, const Box& box, const pack::Packing& packing) {
  store::Record record{.id = app.new_id(),
                       .mode = std::string(play::modes::cats.name),
                       .variant = box.variant,
                       .finished_at = app.unix_ms(),
                       .pieces = packing.stage().cat_count(),
                       .completed = true};
  record.details.set("hinted", packing.was_hinted());
  const std::string group = group_of(app, box);
  for (const Effort effort : {Effort::moves, Effort::hints}) {
    const store::Setting counter = counter_of(group, effort);
    record.details.set(counter.name, std::int64_t{app.settings.get(counter)});
    app.settings.erase(group, counter.name);
  }
  app.saves.add(std::move(record));
}

std::vector<KeptWork> kept_work(Context& app) {
  std::vector<KeptWork> all;
  const auto add = [&all](std::string_view group, const std::string& name,
                          const std::string& text) {
    auto packing = begun_packing(text);
    if (packing || name.starts_with("draft"))
      all.push_back({std::string(group), name, text, std::move(packing)});
  };
  const std::string shared = group_of(app, Box::shared());
  add(shared, "packing", app.settings.text(shared, "packing").value_or(""));
  for (const auto& [name, text] : app.settings.texts(store::kept_group))
    add(store::kept_group, name, text);
  return all;
}

Progress::Progress(const Context& app) {
  for (const store::Record& record : app.saves.records()) {
    if (record.mode != play::modes::cats.name) continue;
    Clears& clears = by_variant_[record.variant];
    ++clears.count;
    clears.has_unaided = clears.has_unaided || !record.details.get<bool>("hinted").value_or(true);
  }
}

Clears Progress::of(const Box& box) const {
  const auto found = by_variant_.find(box.variant);
  return found == by_variant_.end() ? Clears{} : found->second;
}

std::vector<pack::Idea> ideas_met(const Progress& progress) {
  std::set<pack::Idea> met;
  for (int index = 0; index < named_box_count(); ++index) {
    if (progress.of(Box::named(index)).count == 0) continue;
    for (const pack::Idea idea : pack::named_stages()[index].stage.ideas()) met.insert(idea);
  }
  return {met.begin(), met.end()};
}

Box box_to_play(Context& app) {
  const std::optional<Box> last =
      find_box(app, app.settings.text(play::modes::cats.name, "last").value_or(""));
  if (last && half_packed(app, *last)) return *last;

  // From the last one on, so that a box that was passed over isn't pressed on the player.
  const int start = app.settings.get(last_named);
  const Progress progress(app);
  for (int step = 0; step < named_box_count(); ++step) {
    Box box = Box::named((start + step) % named_box_count());
    if (progress.of(box).count == 0) return box;
  }
  return last && last->kind == Box::Kind::endless ? *last : Box::endless(difficulty_after_named);
}

}  // namespace tsumeru::app::cats
