#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>

#include "gfx/frame.h"

namespace tsumeru::gfx {

enum class Wave : std::uint8_t {
  sine,
  triangle,
  reed,   ///< Odd harmonics, like a square wave without its harshness.
  bell,   ///< Bright at first, then pure.
  noise,  ///< Its pitch is where a low-pass filter cuts.
};

/// One voice of a sound. It rises for `attack_ms` and dies away over the rest of its length.
struct Tone {
  Wave wave = Wave::sine;
  float hertz = 440;
  float length_ms = 100;
  float gain = 0.2F;
  float start_ms = 0;
  /// Semitones that the pitch glides by over the length.
  float glide = 0;
  float attack_ms = 2;
};

/// Mixes the tones, all moved by `transpose` semitones. The result never clips.
std::vector<float> synthesise(std::span<const Tone> tones, int transpose = 0);

/// Turns sounds into cues for the host, synthesising each the first time that it is played.
class Speaker {
 public:
  /// A sound is known by its address, so `tones` must be a constant with static storage.
  void play(std::span<const Tone> tones, int transpose = 0, float gain = 1);
  void set_volume(int percent) { volume_ = percent; }

  /// What was played since the last call.
  Audio hand_over();

 private:
  std::unordered_map<std::uint64_t, std::uint32_t> ids_;
  Audio audio_;
  int volume_ = 100;
};

}  // namespace tsumeru::gfx
