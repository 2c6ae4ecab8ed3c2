// What the music costs a host that draws 60 frames a second. It needs no library but ours, so that
// it also builds as WebAssembly, in the web preset.

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <vector>

#include "audio/game_sounds.h"
#include "audio/mixer.h"
#include "audio/speaker.h"

namespace tsumeru::audio {
namespace {

constexpr int frames_per_second = 60;
/// Each figure is the least of this many runs, which leaves out what other processes took.
constexpr int music_runs = 3;

template <class Work>
double milliseconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// In milliseconds, for each frame.
struct Costs {
  std::vector<double> speaker;
  std::vector<double> mixer;
  Micros first_note = never;
  std::size_t bytes = 0;
  std::size_t cues = 0;
};

template <class Begin>
Costs costs_of(double length_seconds, const Begin& begin) {
  const auto frames = static_cast<std::size_t>(length_seconds * frames_per_second);
  Costs costs{std::vector<double>(frames, 1e9), std::vector<double>(frames, 1e9)};
  std::vector<float> buffer(2 * sample_rate / frames_per_second);
  for (int run = 0; run < music_runs; ++run) {
    Speaker speaker;
    Mixer mixer;
    costs.cues = 0;
    for (std::size_t frame = 0; frame < frames; ++frame) {
      Output output;
      const double speaking = milliseconds_of([&] {
        speaker.advance(seconds(frame) / frames_per_second);
        if (frame == 0) begin(speaker);
        output = speaker.hand_over();
      });
      costs.cues += output.cues.size();
      if (!output.cues.empty()) costs.first_note = std::min(costs.first_note, output.cues[0].time);
      const double mixing = milliseconds_of([&] {
        mixer.play(std::move(output));
        mixer.mix(buffer);
      });
      costs.speaker[frame] = std::min(costs.speaker[frame], speaking);
      costs.mixer[frame] = std::min(costs.mixer[frame], mixing);
    }
    costs.bytes = mixer.bytes();
  }
  return costs;
}

double percent_of_core(const std::vector<double>& frames) {
  double sum = 0;
  for (const double ms : frames) sum += ms;
  return sum / frames.size() * frames_per_second / 10;
}

double slowest(const std::vector<double>& frames) {
  return *std::max_element(frames.begin(), frames.end());
}

bool report_piece(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  const Result<Score> score = parse_score(text.str());
  if (!score) {
    fmt::print(stderr, "{}: {}\n", path.string(), score.error().message().english());
    return false;
  }
  double parsing = 1e9;
  for (int run = 0; run < music_runs; ++run) {
    parsing =
        std::min(parsing, milliseconds_of([&] { static_cast<void>(parse_score(text.str())); }));
  }
  const Costs costs = costs_of(score->seconds(), [&](Speaker& speaker) {
    speaker.set_mood({.level = 99, .danger = 1});
    speaker.start(*score);
  });
  fmt::print("{:9} {:8.2f} {:9.3f} {:7.3f} {:10.2f} {:13} {:5.1f} {:6.0f}\n", path.stem().string(),
             parsing, percent_of_core(costs.speaker), percent_of_core(costs.mixer),
             slowest(costs.speaker), to_millis(costs.first_note), costs.bytes / 1048576.0,
             costs.cues / score->seconds());
  return true;
}

int report_music() {
  std::set<std::filesystem::path> paths;
  for (const auto& file : std::filesystem::directory_iterator(TSUMERU_MUSIC_FOLDER)) {
    paths.insert(file.path());
  }
  fmt::print("piece     parse ms speaker % mixer % slowest ms first note ms    MB cues/s\n");
  if (!std::all_of(paths.begin(), paths.end(), report_piece)) return 1;
  const Costs effect = costs_of(4, [](Speaker& speaker) { GameSounds(speaker).full_turn(); });
  fmt::print("The first full turn's slowest call: {:.2f} ms\n", slowest(effect.speaker));
  return 0;
}

}  // namespace
}  // namespace tsumeru::audio

int main() { return tsumeru::audio::report_music(); }
