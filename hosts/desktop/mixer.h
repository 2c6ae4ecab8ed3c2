#pragma once

#include <SDL.h>

#include <mutex>
#include <span>
#include <unordered_map>

#include "gfx/frame.h"

namespace tsumeru::desktop {

/// Adds up the sounds that are playing. One thread may `play` while another calls `mix`.
class Mixer {
 public:
  /// Past this the oldest sound is dropped, so a mixer that nothing drains stays small.
  static constexpr std::size_t most_voices = 32;

  void play(const gfx::Audio& audio);
  /// Fills `samples` with what comes next, from -1 to 1.
  void mix(std::span<float> samples);

 private:
  struct Voice {
    std::span<const float> rest;
    float gain;
  };

  std::unordered_map<std::uint32_t, std::vector<float>> sounds_;
  std::mutex voices_mutex_;
  std::vector<Voice> voices_;
};

/// Plays a mixer on the default device. If there is none, the game is just silent.
class AudioDevice {
 public:
  explicit AudioDevice(Mixer& mixer);
  AudioDevice(const AudioDevice&) = delete;
  AudioDevice& operator=(const AudioDevice&) = delete;
  ~AudioDevice();

 private:
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace tsumeru::desktop
