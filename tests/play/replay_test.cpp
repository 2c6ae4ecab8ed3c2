#include "generated_games.h"
#include "play/modes.h"
#include "play/playback.h"
#include "support/support.h"

namespace tsumeru::play {
namespace {

using test::fails_with;
using test::must;

Replay replay_of_match(Random& random) {
  Replay replay{
      .mode = "versus",
      .played_at = 1'800'000'000'000,
      .tracks = {track_of(generated::any_round(random)), track_of(generated::any_round(random))},
      .stalled = millis(250),
      .extra = std::string("\0\xff", 2)};
  replay.tracks[0].words = {{0, Key::hard, "ねこ"}, {millis(40), Key::left, "dog"}};
  replay.tracks[1].name = "Bot";
  return replay;
}

/// With its checksum made right again, as a newer release or a forger would write it.
std::string resealed(std::string file) {
  const std::size_t checksum_at = file.size() - 4;
  const std::uint32_t checksum = crc32(std::string_view(file).substr(0, checksum_at));
  for (int byte = 0; byte < 4; ++byte) {
    file[checksum_at + byte] = static_cast<char>(checksum >> (8 * byte));
  }
  return file;
}

TEST(Replay, ReadsBackAllThatWasWritten) {
  test::for_seeds(test::rounds(100, 5000), [](Random& random) {
    const Replay written = replay_of_match(random);
    const Replay read = must(decode_replay(encode(written)));
    EXPECT_EQ(std::tie(read.mode, read.played_at, read.stalled, read.extra),
              std::tie(written.mode, written.played_at, written.stalled, written.extra));
    const auto parts = [](const Track& track) {
      return std::tie(track.setup, track.log, track.end, track.claimed, track.words, track.name);
    };
    ASSERT_EQ(read.tracks.size(), 2);
    EXPECT_TRUE(parts(read.tracks[0]) == parts(written.tracks[0]));
    EXPECT_TRUE(parts(read.tracks[1]) == parts(written.tracks[1]));
    EXPECT_TRUE(verify(read).ok);
  });
}

TEST(Replay, TenMinutesFitIn20Kilobytes) {
  for (const Handling& handling : {gentle_handling, fast_handling, instant_handling}) {
    const Replay replay = generated::long_game(handling);
    EXPECT_GE(replay.tracks[0].claimed.pieces, 1500);
    EXPECT_GT(replay.tracks[0].log.size(), 9000);
    EXPECT_LE(encode(replay).size(), 20'000);
  }
}

TEST(Replay, ReportsEveryCutAndEveryChangedBit) {
  Random random(3);
  const std::string file = encode(replay_of_match(random));
  const auto is_damaged = [](const std::string& bytes) {
    const Result<Replay> read = decode_replay(bytes);
    return !read && !read.error().is_newer_version;
  };
  for (std::size_t at = 0; at < file.size(); ++at) {
    EXPECT_TRUE(fails_with(decode_replay(file.substr(0, at)), at == 0 ? "empty" : "cut off"));
    for (int bit = 0; bit < 8; ++bit) {
      std::string changed = file;
      changed[at] = static_cast<char>(changed[at] ^ (1 << bit));
      ASSERT_TRUE(is_damaged(changed)) << "byte " << at << ", bit " << bit;
    }
  }
  EXPECT_TRUE(is_damaged(file + '\n'));
  EXPECT_TRUE(fails_with(decode_replay("{\"score\": 1}"), "not a Tsumeru replay"));
}

TEST(Replay, RefusesANewerFormatOrRulesByName) {
  const auto read_with = [](std::size_t at, char value) {
    std::string file = encode({.tracks = {track_of(Round({}))}});
    file[at] = value;
    return decode_replay(resealed(file));
  };
  EXPECT_TRUE(fails_with(read_with(8, 7), "newer Tsumeru (format version 7"));
  EXPECT_TRUE(fails_with(read_with(9, 9), "newer Tsumeru (rules revision 9"));
  EXPECT_TRUE(read_with(8, 7).error().is_newer_version);
  EXPECT_TRUE(read_with(9, 9).error().is_newer_version);
}

TEST(Replay, ARuleOrChoiceThatIsUnknownIsFromANewerRelease) {
  const std::string file =
      encode({.tracks = {track_of(Round({.rules = {.rotation = blocks::Rotation::ars}}))}});
  for (const std::string setting : {"rotation=new", "wind_speed=3"}) {
    std::string newer = file;
    newer.replace(newer.find("rotation=ars"), setting.size(), setting);
    const Result<Replay> read = decode_replay(resealed(newer));
    EXPECT_TRUE(fails_with(read, "newer Tsumeru (this one lacks the rule " + setting));
    EXPECT_TRUE(read.error().is_newer_version);
  }
}

TEST(Replay, CarriesItsRulesRevisionToTheRules) {
  const std::string file = encode({.tracks = {track_of(Round({.rules = {.revision = 9}}))}});
  EXPECT_TRUE(fails_with(decode_replay(file), "rules revision 9"));
  const Replay first = must(decode_replay(test::read_test_file("corpus/replays/bot.tsr")));
  EXPECT_EQ(first.tracks[0].setup.rules.revision, 1);
}

TEST(Replay, AForgedFileIsRefusedOrPlaysSafely) {
  int played = 0;
  test::for_seeds(test::rounds(30, 2000), [&played](Random& random) {
    const std::string file = encode(replay_of_match(random));
    for (int attempt = 0; attempt < 40; ++attempt) {
      std::string forged = file;
      // Half of the changes fall among the rules and the board.
      const int reach = static_cast<int>(file.size()) / (random.one_in(2) ? 1 : 4);
      const int at = random.between(8, reach - 1);
      forged[at] = static_cast<char>(random.below(random.one_in(2) ? 4 : 256));
      const Result<Replay> read = decode_replay(resealed(forged));
      if (!read) continue;
      ++played;
      Playback playback(*read);
      playback.seek(playback.end());
      EXPECT_EQ(claim_of(playback.game()), verify(*read).claims[0]);
    }
  });
  EXPECT_GT(played, 100);
}

TEST(Replay, RefusesGamesThatWouldOverflowOrNeverEnd) {
  const auto read_with = [](const blocks::Rules& rules, Micros end = 0) {
    return decode_replay(encode({.tracks = {{.setup = {.rules = rules}, .end = end}}}));
  };
  EXPECT_TRUE(read_with(play::modes::zen.rules, longest_replay));
  EXPECT_TRUE(fails_with(read_with({}, longest_replay + millis(1)), "24 hours"));
  const auto read_track = [](const Track& track) {
    return decode_replay(encode({.tracks = {track}}));
  };
  EXPECT_TRUE(fails_with(read_track({.words = {{0, Key::hard, std::string(1001, 'a')}}}),
                         "1,000 bytes for a word"));
  EXPECT_TRUE(
      fails_with(read_track({.setup = {.script = std::vector(1'000'001, blocks::PieceType::T)}}),
                 "1,000,000 scripted pieces"));
  EXPECT_FALSE(read_with({.lock_delay_ms = 0, .forgives_top_out = true}));
  EXPECT_FALSE(read_with({.levelling = blocks::Levelling::by_score}));
  EXPECT_FALSE(read_with({.previews = 6}));
  EXPECT_FALSE(read_with({.start_level = -1}));
}

TEST(Replay, AFalseClaimOrAnImpossibleCommandFailsToVerify) {
  Round round({});
  round.apply(blocks::Command::hard);
  Replay replay{.tracks = {track_of(round), track_of(round)}};
  ASSERT_TRUE(verify(replay).ok);
  Replay boastful = replay;
  ++boastful.tracks[1].claimed.score;
  EXPECT_FALSE(verify(boastful).ok);
  replay.tracks[0].log.push_back({0, blocks::Command::half});
  EXPECT_FALSE(verify(replay).ok);
}

TEST(Replay, ResumingAfterEveryPieceEqualsPlayingStraightThrough) {
  test::for_seeds(test::rounds(25, 1000), [](Random& random) {
    Round straight(generated::any_setup(random));
    Round resumed = straight;
    for (int piece = 0; piece < 40 && !straight.game().is_over(); ++piece) {
      const std::uint64_t seed = random.next();
      for (Round* round : {&straight, &resumed}) {
        generated::Hands(*round, fast_handling, seed).place_piece();
        round->receive({piece % 9 == 0 ? 2 : 0});
      }
      resumed = round_of(must(decode_replay(encode({.tracks = {track_of(resumed)}}))).tracks[0]);
      ASSERT_EQ(resumed.game().hash(), straight.game().hash()) << "piece " << piece;
    }
    EXPECT_TRUE(resumed.log() == straight.log());
  });
}

TEST(Replay, AThousandGamesPlayAndAreWrittenAsInTheFirstRelease) {
  const generated::GameHashes hashes = generated::hashes_of_games();
  EXPECT_EQ(hashes.play, generated::golden_hashes.play);
  EXPECT_EQ(hashes.bytes, generated::golden_hashes.bytes);
}

TEST(Replay, GamesUnderRandomRulesGiveOneHash) {
  const std::uint64_t hash = generated::hash_of_custom_games();
  EXPECT_EQ(hash, generated::golden_custom_hash) << std::hex << hash;
}

TEST(Playback, SeekingAnywhereEqualsPlayingUpToThere) {
  Replay replay = generated::long_game(fast_handling);
  Random random(1);
  replay.tracks.push_back(track_of(generated::any_round(random)));
  Playback watched(replay);
  Playback sought(replay);
  while (!watched.is_at_end()) {
    watched.run_to(watched.now() + random.below(9'000'000));
    sought.seek(millis(random.below(700'000)));
    sought.seek(watched.now());
    for (const std::size_t track : {0, 1}) {
      ASSERT_EQ(sought.game(track).hash(), watched.game(track).hash());
      ASSERT_EQ(sought.inputs(track).size(), watched.inputs(track).size());
      watched.take_events(track);
    }
  }
  EXPECT_EQ(claim_of(watched.game()), replay.tracks[0].claimed);
}

TEST(Playback, StepsToEachPieceAsItSpawns) {
  const Replay replay = generated::long_game(fast_handling);
  Playback playback(replay);
  for (const int piece : {0, 1, 63, 64, 65, 1400, 128, 2}) {
    playback.seek_piece(piece);
    EXPECT_EQ(playback.piece(), piece);
    EXPECT_EQ(playback.now(), playback.game().spawned_at());
  }
  playback.seek_piece(playback.piece_count() + 1);
  EXPECT_TRUE(playback.is_at_end());
}

TEST(Playback, StepsThroughPiecesThatTookNoTime) {
  Round round({});
  for (int piece = 0; piece < 3; ++piece) round.apply(blocks::Command::hard);
  const Replay replay{.tracks = {track_of(round)}};
  Playback playback(replay);
  EXPECT_FALSE(playback.is_at_end());
  playback.seek_piece(2);
  EXPECT_EQ(playback.piece(), 2);
  EXPECT_EQ(playback.piece_count(), 3);
}

}  // namespace
}  // namespace tsumeru::play
