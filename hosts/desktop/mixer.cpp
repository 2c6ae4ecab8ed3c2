#include "desktop/mixer.h"

namespace tsumeru::desktop {
namespace {

constexpr int buffer_samples = 512;  // 12 ms.

/// Leaves all but loud peaks as they are, and bends those so that they never clip.
float limited(float sample) {
  constexpr float knee = 0.75F;
  const float excess = std::abs(sample) - knee;
  if (excess <= 0) return sample;
  return std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), sample);
}

}  // namespace

void Mixer::play(const gfx::Audio& audio) {
  for (const gfx::SoundDefinition& sound : audio.new_sounds) {
    sounds_.try_emplace(sound.id, sound.samples);
  }
  const std::lock_guard lock(voices_mutex_);
  for (const gfx::SoundCue& cue : audio.cues) {
    const auto sound = sounds_.find(cue.id);
    if (sound == sounds_.end()) continue;
    if (voices_.size() == most_voices) voices_.erase(voices_.begin());
    voices_.push_back({sound->second, cue.gain});
  }
}

void Mixer::mix(std::span<float> samples) {
  std::ranges::fill(samples, 0.0F);
  const std::lock_guard lock(voices_mutex_);
  if (voices_.empty()) return;
  for (Voice& voice : voices_) {
    const std::size_t count = std::min(samples.size(), voice.rest.size());
    for (std::size_t at = 0; at < count; ++at) samples[at] += voice.rest[at] * voice.gain;
    voice.rest = voice.rest.subspan(count);
  }
  std::erase_if(voices_, [](const Voice& voice) { return voice.rest.empty(); });
  for (float& sample : samples) sample = limited(sample);
}

AudioDevice::AudioDevice(Mixer& mixer) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const auto fill = [](void* source, Uint8* buffer, int bytes) {
    static_cast<Mixer*>(source)->mix({reinterpret_cast<float*>(buffer), bytes / sizeof(float)});
  };
  const SDL_AudioSpec wanted{.freq = gfx::sample_rate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = buffer_samples,
                             .callback = fill,
                             .userdata = &mixer};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

AudioDevice::~AudioDevice() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

}  // namespace tsumeru::desktop
