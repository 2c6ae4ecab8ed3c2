#include <gmock/gmock.h>

#include <set>

#include "app/core/looks.h"
#include "app/parts/game/attacks.h"
#include "app/parts/game/game_graph.h"
#include "app/parts/scenery/backdrop.h"
#include "app/parts/well/feat.h"
#include "app/playing.h"
#include "base/overloaded.h"
#include "play/bot_controller.h"
#include "play/replay_file.h"

namespace tsumeru::app {
namespace {

using blocks::Clear;
using test::FakeHost;

constexpr gfx::Rect laptop{0, 0, 1280, 720};

/// Paints with no app around it.
struct Easel {
  explicit Easel(ui::Surroundings around = {}) : surroundings(around) {
    surroundings.canvas = surroundings.safe_area = laptop;
  }

  template <class Paint>
  std::vector<gfx::DrawOp> paint(const Paint& paint_view) {
    gfx::Frame frame;
    gfx::Painter painter(frame, sprites, laptop.size(), 1);
    ui::Interaction interaction;
    ui::View view(surroundings, painter, interaction);
    paint_view(view);
    wake = view.wake();
    return frame.ops;
  }

  std::vector<gfx::DrawOp> paint_well(const Scene& scene) {
    return paint([&](ui::View& view) {
      well = fit_well(view.painter, laptop);
      paint_scene(view, well, scene);
    });
  }

  ui::Surroundings surroundings;
  gfx::SpriteCache sprites;
  Well well;
  Micros wake = never;
};

gfx::Rect place_of(const gfx::DrawOp& op) {
  const gfx::PixelRect rect =
      std::visit(Overloaded{[](const gfx::TextOp& text) { return text.box; },
                            [](const auto& other) { return other.rect; }},
                 op);
  return {1.0F * rect.x, 1.0F * rect.y, 1.0F * rect.w, 1.0F * rect.h};
}

std::uint64_t fingerprint(const std::vector<gfx::DrawOp>& ops) {
  Hash hash;
  for (const gfx::DrawOp& op : ops) {
    hash.add(static_cast<int>(place_of(op).x))
        .add(static_cast<int>(place_of(op).y))
        .add(static_cast<int>(place_of(op).h));
    if (const auto* fill = std::get_if<gfx::FillOp>(&op)) hash.add(fill->colour.rgba());
    if (const auto* sprite = std::get_if<gfx::SpriteOp>(&op)) hash.add(sprite->opacity);
  }
  return hash.value();
}

/// A game with a few pieces down and one in play.
blocks::Snapshot game_under_way(const blocks::Rules& rules = {}) {
  blocks::Game game({.rules = rules, .seed = 1});
  game.advance_to(0);
  for (int piece = 0; piece < 4; ++piece) game.apply(blocks::Command::hard);
  return game.snapshot();
}

blocks::Events feat_at(Micros time, const Clear& clear) {
  return {
      {time, blocks::Locked{*game_under_way().ghost, clear, 0}},
      {time, blocks::RowsCleared{game_under_way().board, (blocks::RowSet{1} << clear.lines) - 1}}};
}

constexpr std::array<Clear, 6> rising_feats{{{.lines = 1},
                                             {.lines = 4},
                                             {.lines = 2, .spin = blocks::Spin::full},
                                             {.lines = 4, .back_to_back = true},
                                             {.lines = 1, .combo = 7},
                                             {.lines = 4, .perfect = true}}};

TEST(Spectacle, EachFeatPaintsClearlyMoreThanTheLast) {
  Easel easel;
  const blocks::Snapshot game = game_under_way();
  const std::size_t at_rest = easel.paint_well({game, {}, 0}).size();
  std::size_t last = 0;
  for (const Clear& clear : rising_feats) {
    const blocks::Events events = feat_at(0, clear);
    const std::size_t added = easel.paint_well({game, events, millis(650)}).size() - at_rest;
    EXPECT_GT(added, last + last / 4) << static_cast<int>(feat_of(events[0]));
    last = added;
  }
}

TEST(Spectacle, NothingIsPaintedOverTheStackOrThePiece) {
  Easel easel;
  const blocks::Snapshot game = game_under_way();
  for (const Clear& clear : rising_feats) {
    const blocks::Events events = feat_at(0, clear);
    for (Micros age = 0; age < effect_lifetime; age += millis(130)) {
      const std::vector<gfx::DrawOp> ops = easel.paint_well({game, events, age});
      // The topmost thing at the middle of each block is a solid sprite of a cell's size.
      for (int cell = 0; cell < 10 * shown_rows; ++cell) {
        const blocks::Point place{cell % 10, cell / 10};
        const blocks::Cells active = game.board.cells_of(*game.active);
        if (game.board.at(place) == blocks::Block::empty &&
            std::count(active.begin(), active.end(), place) == 0)
          continue;
        const auto top = std::find_if(ops.rbegin(), ops.rend(), [&](const gfx::DrawOp& op) {
          return place_of(op).contains(easel.well.cell_rect(place).centre());
        });
        const auto* sprite = std::get_if<gfx::SpriteOp>(&*top);
        ASSERT_TRUE(sprite != nullptr && sprite->opacity == 255 &&
                    sprite->rect.w == easel.well.cell)
            << "at " << age << " µs";
      }
    }
  }
}

TEST(Spectacle, FlashesComeAtMostThreeTimesASecond) {
  Random random(1, Stream::effects);
  blocks::Events events;
  const blocks::Event lock = feat_at(0, rising_feats[1])[0];
  for (Micros time = 0; time < seconds(30); time += millis(random.between(20, 600)))
    events.push_back({time, lock.what});
  std::vector<Micros> flashes;
  Easel().paint([&](ui::View& view) {
    const Scene scene{game_under_way(), events, 0};
    for (const blocks::Event& event : events) {
      if (may_flash(view, scene, event)) flashes.push_back(event.time);
    }
  });
  ASSERT_GT(flashes.size(), 20U);
  for (std::size_t index = 3; index < flashes.size(); ++index)
    EXPECT_GT(flashes[index] - flashes[index - 3], seconds(1));
}

TEST(Spectacle, PlainAndReducedMotionKeepAFeatInsideAStillWell) {
  const blocks::Events events = feat_at(0, rising_feats.back());
  for (Easel easel : {Easel({.reduced_motion = true}), Easel({.looks = {.is_plain = true}})}) {
    const auto outside = [&](const std::vector<gfx::DrawOp>& ops) {
      return std::count_if(ops.begin(), ops.end(), [&](const gfx::DrawOp& op) {
        return !easel.well.whole().contains(place_of(op).centre());
      });
    };
    const auto at_rest = outside(easel.paint_well({game_under_way(), {}, 0}));
    for (const int ms : {60, 300, 900})
      EXPECT_EQ(outside(easel.paint_well({game_under_way(), events, millis(ms)})), at_rest);
  }
}

TEST(Backdrop, EachGameHasItsOwnWhichFollowsTheLevelAndTheBeat) {
  std::set<std::uint64_t> seen;
  for (const play::Mode* mode : play::all_modes()) {
    if (mode == &play::modes::cats) continue;
    const auto picture = [mode](int lines, double beat) {
      blocks::Snapshot game = game_under_way(mode->rules);
      game.stats = {.level = mode->rules.start_level + lines / 10, .lines = lines};
      return fingerprint(Easel().paint([&](ui::View& view) {
        paint_backdrop(view, backdrop_of(mode, mode->rules), {game, {}, seconds(5), beat}, true);
      }));
    };
    EXPECT_TRUE(seen.insert(picture(0, 8)).second) << mode->name;
    EXPECT_NE(picture(0, 8), picture(10, 8)) << mode->name;
    EXPECT_NE(picture(0, 8), picture(0, 8.5)) << mode->name;
  }
}

TEST(Backdrop, ANewLevelMakesFewPixelsAgain) {
  for (const play::Mode* mode : play::all_modes()) {
    if (mode == &play::modes::cats) continue;
    Easel easel;
    gfx::Frame last;
    for (const int lines : {0, 10}) {
      blocks::Snapshot game = game_under_way(mode->rules);
      game.stats = {.level = mode->rules.start_level + lines / 10, .lines = lines};
      easel.paint([&](ui::View& view) {
        paint_backdrop(view, backdrop_of(mode, mode->rules), {game, {}, seconds(5), 8}, true);
      });
      easel.sprites.hand_over(last);
    }
    int pixels = 0;
    for (const gfx::SpriteDefinition& sprite : last.new_sprites)
      pixels += sprite.width * sprite.height;
    EXPECT_LT(pixels, laptop.w * laptop.h / 20) << mode->name;
  }
}

TEST(Backdrop, StandsStillForReducedMotionAndSlowDevicesAndIsGoneWhenPlain) {
  const auto paint_at = [](Easel& easel, Micros time) {
    return easel.paint([&](ui::View& view) {
      paint_backdrop(view, backdrop_of(&play::modes::marathon, {}),
                     {game_under_way(), {}, time, time / 4e5}, true);
    });
  };
  for (Easel easel :
       {Easel({.reduced_motion = true}), Easel({.looks = {.detail = ui::Detail::still}})}) {
    EXPECT_EQ(fingerprint(paint_at(easel, seconds(1))), fingerprint(paint_at(easel, seconds(9))));
    EXPECT_EQ(easel.wake, never);
  }
  Easel plain({.looks = {.is_plain = true}});
  EXPECT_TRUE(paint_at(plain, 0).empty());
}

TEST(Backdrop, StepsDownForSlowFramesButNotForAStallOrAStillScreen) {
  FramePace pace;
  Micros now = 0;
  const auto run = [&](int frames, int ms, bool is_moving = true) {
    for (int frame = 0; frame < frames; ++frame) pace.note_frame(now += millis(ms), is_moving);
  };
  run(200, 17);
  run(1, 5000);
  run(200, 1000, false);
  run(200, 17);
  EXPECT_EQ(pace.detail(), ui::Detail::full);
  run(50, 40);
  EXPECT_EQ(pace.detail(), ui::Detail::light);
  run(50, 40);
  EXPECT_EQ(pace.detail(), ui::Detail::still);
}

TEST(Spectacle, LooksNeverChangeAGame) {
  const auto log_with = [](const std::vector<std::string>& switches) {
    FakeHost host(test::desktop_launch("marathon"));
    host.click("colours");
    for (const std::string& id : switches) host.send(ui::WidgetActivated{id});
    host.press("Escape");
    host.press("Escape");
    test::top_out(host);
    play::Replay replay = *play::decode_replay(host.store.at(host.keys_under("replays/").at(0)));
    replay.played_at = 0;
    return play::encode(replay);
  };
  EXPECT_EQ(log_with({}), log_with({"plain", "skin", "palette"}));
}

TEST(Looks, TheFumenPaletteHasTheHuesThatPlayersKnow) {
  // Cyan, yellow, purple, orange, blue, green and red.
  constexpr std::array hues{185, 55, 285, 30, 230, 120, 355};
  const ui::Palette palette = palette_of(PaletteChoice::fumen, {});
  for (std::size_t piece = 0; piece < hues.size(); ++piece)
    EXPECT_NEAR(gfx::hsv(palette[piece]).hue, hues[piece], 10);
}

TEST(Looks, AnyColourSurvivesTheEditorsSliders) {
  Random random(2, Stream::effects);
  for (int round = 0; round < 2000; ++round) {
    const gfx::Colour colour = gfx::rgb(random.between(0, 0xffffff));
    ASSERT_EQ(gfx::rgb(gfx::hsv(colour)).rgba(), colour.rgba());
  }
}

TEST(Looks, OwnColoursAreOnePressFromAGameAndOutliveARestart) {
  FakeHost host(test::desktop_launch("sprint"));
  const auto edit_t = [&host] {
    host.send(ui::WidgetEdited{"palette", "3"});
    host.click("piece-T");
  };
  host.click("colours");
  edit_t();
  host.send(ui::WidgetEdited{"hex", "#12345"});
  EXPECT_TRUE(host.shows("six digits"));
  host.send(ui::WidgetEdited{"hex", " 00FF7f"});
  EXPECT_EQ(host.value("hue"), "150");
  host.relaunch();
  host.click("colours");
  edit_t();
  EXPECT_EQ(host.value("hex"), "#00ff7f");
}

TEST(Looks, AnInvisibleStackShowsOnlyOnceTheGameIsOver) {
  Easel easel;
  blocks::Snapshot game = game_under_way({.invisible = true});
  blocks::Snapshot bare = game;
  bare.board = blocks::Board(game.board.width());
  bare.ghost = game.active;
  EXPECT_EQ(fingerprint(easel.paint_well({game, {}, 0})),
            fingerprint(easel.paint_well({bare, {}, 0})));
  game.outcome = bare.outcome = blocks::Outcome::time_up;
  EXPECT_EQ(easel.paint_well({game, {}, 0}).size(), easel.paint_well({bare, {}, 0}).size() + 16);
}

TEST(Drum, ColumnsNarrowAndRiseTowardsTheEdges) {
  Easel().paint([](ui::View& view) {
    const Well drum = fit_well(view.painter, laptop, blocks::widest_board, 2);
    for (int x = 6; x < 13; ++x) {
      EXPECT_LT(drum.cell_rect({x + 1, 0}).w, drum.cell_rect({x, 0}).w);
      EXPECT_LT(drum.cell_rect({x + 1, 0}).y, drum.cell_rect({x, 0}).y);
    }
    EXPECT_GT(drum.cell_rect({11, 0}).w, drum.cell / 2);
  });
}

TEST(Drum, FillsAPhoneAsAFlatWellDoes) {
  const auto height_of = [](const char* mode) {
    return FakeHost(test::phone_launch(mode)).widget("board").rect.h;
  };
  EXPECT_GT(height_of("two-pi"), 0.92F * height_of("marathon"));
}

TEST(Legend, AKeyFadesOnceItIsUsedAndAPauseBringsItBack) {
  FakeHost host(test::desktop_launch("zen"));
  const auto is_drawn = [&host](const std::string& words) {
    const auto& ops = host.shown().frame.ops;
    return std::any_of(ops.begin(), ops.end(), [&](const gfx::DrawOp& op) {
      const auto* text = std::get_if<gfx::TextOp>(&op);
      return text != nullptr && text->text == words;
    });
  };
  host.wait(seconds(1));
  host.press("ArrowLeft");
  host.wait(seconds(6));
  EXPECT_FALSE(is_drawn("Move"));
  EXPECT_TRUE(is_drawn("Turn"));
  host.press("Escape");
  EXPECT_TRUE(is_drawn("Move"));
}

TEST(Results, SayTheGapToTheBestAndOfferAPicture) {
  FakeHost host(test::desktop_launch("marathon"));
  test::top_out(host);
  const int best = std::stoi(host.value("score"));
  host.click("again");
  host.wait(seconds(3));
  host.press("KeyX");
  test::top_out(host);
  const int gap = std::abs(std::stoi(host.value("score")) - best);
  ASSERT_GT(gap, 0);
  EXPECT_THAT(host.widget("best").value_text, testing::EndsWith(" by " + std::to_string(gap)));
  EXPECT_TRUE(host.has("graph"));
  for (const char* id : {"more", "picture"}) host.click(id);
  host.click("save");
  ASSERT_EQ(host.pictures.size(), 1U);
  EXPECT_EQ(host.pictures[0].width, 1200);
  EXPECT_THAT(host.pictures[0].name, testing::StartsWith("tsumeru-marathon-"));
}

TEST(Versus, TheCatShowsEachTurnOfAMatchAndTheGraphEndsOnItsScore) {
  std::vector<play::Seat> seats;
  for (const int level : {5, 3}) {
    seats.push_back({play::Round({.rules = play::modes::versus.rules, .seed = 3}),
                     std::make_unique<play::BotController>(bot::level_of(level))});
  }
  play::Session session({&play::modes::versus}, std::move(seats), 0);
  Attacks attacks;
  std::set<cats::Mood> moods;
  for (Micros now = 0; !session.is_over(); now += millis(50)) {
    session.advance(now);
    session.end_frame(now);
    for (int slice = 0; slice < 2; ++slice) session.think();
    attacks.follow(session);
    moods.insert(attacks.mood_of_rival(session));
  }
  EXPECT_THAT(
      moods, testing::IsSupersetOf({cats::Mood::awake, cats::Mood::startled, cats::Mood::worried}));
  EXPECT_EQ(attacks.mood_of_rival(session),
            session.winner() == 0 ? cats::Mood::sad : cats::Mood::happy);

  const GameGraph graph = graph_of(play::track_of(session.round()), session.game());
  EXPECT_EQ(graph.progress.front(), 0);
  EXPECT_EQ(graph.progress.back(), session.game().stats().score);
  EXPECT_TRUE(std::is_sorted(graph.progress.begin(), graph.progress.end()));
}

}  // namespace
}  // namespace tsumeru::app
