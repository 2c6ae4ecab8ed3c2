#include "app/parts/scenery/backdrop.h"

#include "app/parts/scenery/motifs.h"
#include "gfx/easing.h"
#include "play/session.h"

namespace tsumeru::app {
namespace {

/// Degrees from one level to the next. It shares no factor with 360, so no sky comes twice.
constexpr float hue_step = 29;

struct BackdropOfMode {
  const play::Mode* mode;
  Backdrop backdrop;
};

constexpr Backdrop drum_backdrop{motif::orbits, 265};
constexpr Backdrop study_backdrop{motif::graph_paper, 215};

constexpr std::array<BackdropOfMode, 12> backdrops{{
    {&play::modes::marathon, {motif::ridges, 262}},
    {&play::modes::sprint, {motif::streaks, 205}},
    {&play::modes::ultra, {motif::equaliser, 300}},
    {&play::modes::dig, {motif::strata, 12}},
    {&play::modes::zen, {motif::bubbles, 175}},
    {&play::modes::classic, {motif::city, 228}},
    {&play::modes::versus, {motif::arena, 285}},
    {&play::modes::typing, {motif::latin_letters, 195}},
    {&play::modes::typing_ja, {motif::kana, 325}},
    {&play::modes::master, {motif::rain, 235}},
    {&play::modes::survival, {motif::tide, 200}},
    {&play::modes::custom, {motif::drifting_pieces, 245}},
}};

/// In bands, since plain fills cost the least, and take any colour with no new sprite.
void paint_sky_bands(const Sky& sky) {
  constexpr int bands = 60;
  for (int band = 0; band < bands; ++band) {
    const float depth = (band + 0.5F) / bands;
    sky.view.painter.fill(sky.view.canvas.row(band, bands),
                          sky.colour(-28 * (1 - depth), 0.74F, 0.1F + 0.25F * depth * depth));
  }
}

/// The level, or in a game without levels one for each ten lines. It slides from one to the next.
float stage_of(const Scene& scene) {
  const blocks::Stats& stats = scene.snapshot.stats;
  const bool has_levels = scene.snapshot.rules.levelling != blocks::Levelling::fixed;
  float stage =
      has_levels ? std::max(0, stats.level - scene.snapshot.rules.start_level) : stats.lines / 10;
  int lines = stats.lines;
  for (auto event = scene.recent.rbegin(); event != scene.recent.rend(); ++event) {
    bool has_risen = has_levels && std::holds_alternative<blocks::LevelledUp>(event->what);
    if (const auto* lock = std::get_if<blocks::Locked>(&event->what);
        lock != nullptr && !has_levels) {
      has_risen = lines / 10 != (lines - lock->clear.lines) / 10;
      lines -= lock->clear.lines;
    }
    if (has_risen)
      stage -= 1 - gfx::ease_in_out(gfx::progress(scene.time - event->time, millis(1500)));
  }
  return stage;
}

}  // namespace

const Backdrop& backdrop_of(const play::Mode* mode, const blocks::Rules& rules) {
  if (rules.drum) return drum_backdrop;
  for (const BackdropOfMode& row : backdrops) {
    if (row.mode == mode) return row.backdrop;
  }
  return study_backdrop;
}

void paint_backdrop(ui::View& view, const Backdrop& backdrop, const Scene& scene, bool is_running) {
  if (view.looks.is_plain) return;
  const bool moves = view.is_lively() && view.looks.detail != ui::Detail::still;
  const float stage = stage_of(scene);
  const Sky sky{.view = view,
                .hue = backdrop.hue + hue_step * stage,
                .steady_hue = backdrop.hue + hue_step * std::round(stage),
                .first_hue = backdrop.hue,
                .alarm = alarm_of(scene.snapshot),
                .time = moves ? gfx::in_seconds(scene.time + play::lead_in) : 0,
                .beat = moves ? static_cast<float>(scene.beat) : 0.99F,
                .is_sparse = view.looks.detail != ui::Detail::full};
  paint_sky_bands(sky);
  backdrop.paint_motif(sky);
  if (moves && is_running) view.animate();
}

}  // namespace tsumeru::app
