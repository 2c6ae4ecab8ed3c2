#include "gfx/synth.h"

#include <gtest/gtest.h>

#include <array>

namespace tsumeru::gfx {
namespace {

constexpr std::array concert_a{Tone{.hertz = 440, .length_ms = 1000}};

int cycles_in(const std::vector<float>& samples) {
  int cycles = 0;
  for (std::size_t at = 1; at < samples.size(); ++at) {
    if (samples[at - 1] < 0 && samples[at] >= 0) ++cycles;
  }
  return cycles;
}

TEST(Synth, PlaysThePitchAndLengthAskedFor) {
  EXPECT_EQ(synthesise(concert_a).size(), sample_rate);
  EXPECT_NEAR(cycles_in(synthesise(concert_a)), 440, 1);
  EXPECT_NEAR(cycles_in(synthesise(concert_a, 12)), 880, 1);
}

TEST(Synth, NoWaveClipsOrClicks) {
  for (const Wave wave : {Wave::sine, Wave::triangle, Wave::reed, Wave::bell, Wave::noise}) {
    const std::vector<float> samples = synthesise(std::vector<Tone>(8, {.wave = wave, .gain = 1}));
    const auto [low, high] = std::ranges::minmax(samples);
    EXPECT_GT(high, 0.5);
    EXPECT_LE(std::max(-low, high), 1);
    EXPECT_NEAR(samples.front(), 0, 0.01);
    EXPECT_NEAR(samples.back(), 0, 0.01);
  }
}

TEST(Speaker, DefinesASoundOnceAndCuesItOnceAFrame) {
  Speaker speaker;
  speaker.play(concert_a);
  speaker.play(concert_a);
  const Audio first = speaker.hand_over();
  EXPECT_EQ(first.new_sounds.size(), 1);
  EXPECT_EQ(first.cues.size(), 1);

  speaker.set_volume(50);
  speaker.play(concert_a);
  const Audio second = speaker.hand_over();
  EXPECT_TRUE(second.new_sounds.empty());
  EXPECT_LT(second.cues.at(0).gain, first.cues.at(0).gain);

  speaker.set_volume(0);
  speaker.play(concert_a);
  EXPECT_TRUE(speaker.hand_over().cues.empty());
}

}  // namespace
}  // namespace tsumeru::gfx
