#include "gfx/synth.h"

#include <utility>

#include "base/hash.h"
#include "base/random.h"

namespace tsumeru::gfx {
namespace {

int to_samples(float milliseconds) { return static_cast<int>(milliseconds * sample_rate / 1000); }

/// The sine of `turns` whole circles. Two parabolas are within 0.1%, and far quicker than std::sin.
float sine_of_turns(float turns) {
  const float x = 1 - 2 * (turns - static_cast<float>(static_cast<int>(turns)));
  const float rough = 4 * x * (1 - std::abs(x));
  return rough + 0.225F * (rough * std::abs(rough) - rough);
}

float wave_at(Wave wave, float phase, float level) {
  switch (wave) {
    case Wave::triangle: return 4 * std::abs(phase - 0.5F) - 1;
    case Wave::reed:
      return sine_of_turns(phase) + sine_of_turns(3 * phase) / 3 + sine_of_turns(5 * phase) / 7;
    case Wave::bell:
      return sine_of_turns(phase) +
             level * (sine_of_turns(2 * phase) / 2 + level * sine_of_turns(4 * phase) / 4);
    default: return sine_of_turns(phase);
  }
}

void add_tone(std::vector<float>& samples, const Tone& tone, int transpose) {
  const int start = to_samples(tone.start_ms);
  const int count = to_samples(tone.length_ms);
  const int attack = std::max(1, to_samples(tone.attack_ms));
  samples.resize(std::max<std::size_t>(samples.size(), start + count));

  float step = tone.hertz * std::exp2(transpose / 12.0F) / sample_rate;
  const float glide = std::exp2(tone.glide / 12 / count);
  float phase = 0;
  float hiss = 0;
  Random noise(1, Stream::effects);
  for (int index = 0; index < count; ++index) {
    const float left = static_cast<float>(count - index) / (count - attack);
    const float level = index < attack ? static_cast<float>(index) / attack : left * left * left;
    if (tone.wave == Wave::noise) {
      hiss += std::min(1.0F, 2 * pi * step) * (noise.between(-1000, 1000) / 500.0F - hiss);
    }
    const float value = tone.wave == Wave::noise ? hiss : wave_at(tone.wave, phase, level);
    samples[start + index] += tone.gain * level * value;
    phase += step;
    if (phase >= 1) phase -= 1;
    step *= glide;
  }
}

}  // namespace

std::vector<float> synthesise(std::span<const Tone> tones, int transpose) {
  std::vector<float> samples;
  for (const Tone& tone : tones) add_tone(samples, tone, transpose);
  for (float& sample : samples) sample /= std::sqrt(1 + sample * sample);
  return samples;
}

void Speaker::play(std::span<const Tone> tones, int transpose, float gain) {
  if (volume_ == 0) return;
  const auto key = hash_of(reinterpret_cast<std::uintptr_t>(tones.data()), transpose);
  const auto [entry, is_new] = ids_.try_emplace(key, ids_.size());
  const std::uint32_t id = entry->second;
  if (is_new) audio_.new_sounds.push_back({id, synthesise(tones, transpose)});

  // The same sound twice at one instant would only be louder.
  const auto is_same = [id](const SoundCue& cue) { return cue.id == id; };
  if (std::any_of(audio_.cues.begin(), audio_.cues.end(), is_same)) return;
  // Squaring makes equal steps of the setting sound about equal.
  const float volume = volume_ / 100.0F;
  audio_.cues.push_back({id, gain * volume * volume});
}

Audio Speaker::hand_over() { return std::exchange(audio_, {}); }

}  // namespace tsumeru::gfx
