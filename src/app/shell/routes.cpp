#include "app/shell/routes.h"

#include <array>

#include "app/modes/learn/screens.h"
#include "app/parts/replay/viewer_screen.h"
#include "app/parts/rules/rules_form.h"
#include "app/parts/study/learn_addresses.h"
#include "app/shell/app.h"
#include "app/shell/booth/booth.h"
#include "app/shell/home/embed_screen.h"
#include "app/shell/home/home_screen.h"
#include "app/shell/home/resume_offer.h"
#include "app/shell/home/today.h"
#include "app/shell/online/screens.h"
#include "app/shell/records/records_screen.h"
#include "app/shell/settings/screens.h"
#include "base/strings.h"
#include "net/names.h"
#include "pack/stage_code.h"

namespace tsumeru::app {

// Each is defined in its folder of app/modes.
extern const ModeEntry marathon_entry, sprint_entry, ultra_entry, two_pi_entry, cats_entry,
    versus_entry, typing_entry, typing_ja_entry, practice_entry, classic_entry, dig_entry,
    zen_entry, master_entry, survival_entry, custom_entry;

std::span<const ModeEntry* const> all_entries() {
  static constexpr std::array all{&marathon_entry, &classic_entry,  &zen_entry,    &practice_entry,
                                  &sprint_entry,   &ultra_entry,    &dig_entry,    &versus_entry,
                                  &two_pi_entry,   &cats_entry,     &typing_entry, &typing_ja_entry,
                                  &master_entry,   &survival_entry, &custom_entry};
  return all;
}

std::span<const ModeEntry* const> mode_entries() {
  const auto all = all_entries();
  return all.first(std::find(all.begin(), all.end(), &master_entry) - all.begin());
}

const ModeEntry* find_entry(std::string_view name) {
  for (const ModeEntry* entry : all_entries()) {
    if (entry->mode.name == name) return entry;
  }
  return nullptr;
}

namespace {

/// The screen that one is reached from, if that isn't the first.
Address parent_of(const Address& address) {
  const std::string_view screen = address["screen"];
  if (screen == "controls" || screen == "looks" || screen == "handling" || screen == "figures")
    return {{"screen", "settings"}};
  if (screen == "replay" || screen == "review") return {{"screen", "records"}};
  if (screen == "learn" && !(address["chapter"].empty() && address["puzzle"].empty()))
    return learn::hub_address();

  const bool is_under_a_menu = !address["mode"].empty() && !screen.empty() && screen != "menu" &&
                               screen != "lessons" && screen != "form";
  return is_under_a_menu ? Address{{"mode", std::string(address["mode"])}, {"screen", "menu"}}
                         : Address{};
}

/// The code of a stage or of rules is an address by itself.
Address with_mode(const Address& link) {
  if (!link["mode"].empty()) return link;
  if (!link["stage"].empty()) return link.with("mode", play::modes::cats.name);

  if (link["rules"].empty()) return link;
  return link.with("mode", play::modes::custom.name).with("screen", "form");
}

/// If not, the player is told why.
bool can_follow(Context& app, const Address& link) {
  const Status checked = check({.mode = std::string(link["mode"]),
                                .seed = std::string(link["seed"]),
                                .lang = std::string(link["lang"]),
                                .query = link.query()});
  if (!checked) {
    app.notices.warn(
        {{"This link doesn't work. {}.", "このリンクは使えません。{}。"}, checked.error().cause});
    return false;
  }
  if (!link["rules"].empty() && !rules_from_link(app, link["rules"])) return false;
  if (link["stage"].empty()) return true;
  const Result<pack::Stage> stage = pack::from_code(link["stage"]);
  if (!stage)
    app.notices.warn(stage.error().is_newer_version
                         ? Message({"This box can't be opened: {}.", "この箱は開けません: {}。"},
                                   stage.error().cause)
                         : broken_link);
  return static_cast<bool>(stage);
}

/// Null if the address is none of theirs, or can't be followed.
ScreenPtr online_screen_at(Context& app, const Address& address) {
  if (!address["challenge"].empty()) return challenge_screen(app, address["challenge"]);
  const auto after_sign_in = [&](std::function<ScreenPtr()> make) {
    return signed_in(app, address.with("send", ""), std::move(make));
  };
  if (!address["room"].empty()) {
    const Result<std::string> code = net::parse_code(address["room"]);
    if (code) return after_sign_in([&app, code = *code] { return room_screen(app, code); });
    app.notices.warn(broken_link);
    return nullptr;
  }
  const std::string_view screen = address["screen"];
  if (screen == "online") return after_sign_in([&app] { return online_screen(app); });
  if (screen == "match") return after_sign_in([&app] { return room_screen(app, ""); });
  if (screen == "boards")
    return after_sign_in([&app, address] { return boards_screen(app, address); });
  return nullptr;
}

}  // namespace

Status check(const Options& options) {
  if (!options.mode.empty() && find_entry(options.mode) == nullptr) {
    std::string names;
    for (const play::Mode* mode : play::all_modes())
      names += (names.empty() ? "" : ", ") + std::string(mode->name);
    return fail({"mode: \"{}\" is not one of {}", "mode: 「{}」はありません。使えるのは {} です"},
                excerpt(options.mode), names);
  }
  const Address query = Address::parse(options.query);
  if (!query["variant"].empty()) {
    const play::Mode* mode = play::find_mode(options.mode);
    if (mode == nullptr)
      return fail({"variant: it needs a mode", "variant: mode も指定してください"});
    if (const auto variant = mode->parse_variant(query["variant"]); !variant)
      return fail({"variant: {}", "variantの指定: {}"}, variant.error().cause);
  }
  if (!options.seed.empty() && !parse_integer<std::uint64_t>(options.seed)) {
    return fail({"seed: \"{}\" is not a whole number from 0 to {}",
                 "seed: 「{}」は0から{}までの整数ではありません"},
                excerpt(options.seed), UINT64_MAX);
  }
  if (!options.lang.empty() && !language_from(options.lang)) {
    return fail(
        {"lang: \"{}\" is not en or ja", "lang: 「{}」ではなく en か ja を指定してください"},
        excerpt(options.lang));
  }
  if (options.stage.empty()) return Done{};
  if (const auto stage = pack::from_code(options.stage); !stage) {
    return fail({"stage: {}", "stageの指定: {}"}, stage.error().cause);
  }
  return Done{};
}

void open_first_screens(Context& app) {
  const Options& options = app.launch.options;
  const Address link = with_mode(Address::parse(options.query)
                                     .with("mode", options.mode)
                                     .with("stage", options.stage)
                                     .with("seed", options.seed)
                                     .with("lang", options.lang));
  if (options.booth) {
    can_follow(app, link);
    app.screens.open(booth_title_screen(app));
  } else if (options.embed) {
    const ModeEntry* named = find_entry(link["mode"]);
    const ModeEntry& entry = named != nullptr ? *named : *mode_entries().front();
    const Address game = can_follow(app, link) ? link : Address{};
    app.screens.open(embed_screen(
        app, entry,
        game.with("mode", entry.mode.name).with("screen", quickest_way_into(entry)["screen"])));
  } else {
    app.screens.open(home_screen(app));
    if (const Address parent = parent_of(link);
        find_entry(parent["mode"]) != nullptr || parent["mode"].empty())
      open_link(app, parent);
    open_link(app, link);
  }
}

void open_link(Context& app, const Address& link) {
  if (!can_follow(app, link)) return;
  // Only a button sends a score.
  if (ScreenPtr screen = screen_at(app, with_mode(link).with("send", "")))
    app.screens.open(std::move(screen));
}

ScreenPtr screen_at(Context& app, const Address& address) {
  const std::string_view screen = address["screen"];
  if (screen == "settings") return settings_screen(app);
  if (screen == "controls") return controls_screen(app);
  if (screen == "handling") return handling_screen(app);
  if (screen == "figures") return figures_screen(app);
  if (screen == "looks") return looks_screen(app);
  if (screen == "records") return records_screen(app);
  if (screen == "replay" || screen == "review") return stored_replay_screen(app, address);
  if (screen == "learn" || !address["code"].empty()) return learn::screen_at(app, address);
  if (screen == "today") return today_screen(app);
  if (screen == "unfinished") return unfinished_games_screen(app, nullptr);
  const ModeEntry* entry = find_entry(address["mode"]);
  if (entry == nullptr) return app.can.goes_online ? online_screen_at(app, address) : nullptr;
  if (!address["game"].empty()) return resumed_game_screen(app, address);
  if (screen == "menu" && entry->menu != nullptr) return entry->menu(app, *entry);
  return entry->start(app, entry->mode, address);
}

std::vector<std::string> trail_of(const Context& app) {
  const Options& options = app.launch.options;
  std::vector<std::string> trail;
  if (options.embed) return trail;
  const bool has_seed = parse_integer<std::uint64_t>(options.seed).has_value();
  Address address;
  for (const ScreenPtr& screen : app.screens.all()) {
    // A dialog shares the entry of its screen. Over the first one, Back must not leave the site.
    if (screen->is_overlay() && trail.size() > 1) continue;
    // A reload in the booth goes to its title.
    if (const Address own = screen->address(); !own.empty() && !options.booth) address = own;
    trail.push_back(address.with("seed", has_seed ? options.seed : "")
                        .with("lang", app.has_given_language() ? options.lang : "")
                        .with("kiosk", options.booth ? "1" : "")
                        .query());
  }
  return trail;
}

}  // namespace tsumeru::app
