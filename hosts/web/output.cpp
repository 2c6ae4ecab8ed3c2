#include "web/output.h"

namespace tsumeru::web {

// A new kind needs its reader in page/output.ts, at the same index.
static_assert(std::variant_size_v<gfx::VectorOp> == 5);
static_assert(std::variant_size_v<gfx::DrawOp> == 4);
static_assert(std::variant_size_v<decltype(app::Request::what)> == 21);

void write(Writer& out, gfx::Colour colour) { out(colour.rgba()); }
void write(Writer& out, gfx::Point point) { out(point.x, point.y); }
void write(Writer& out, const gfx::Rect& rect) { out(rect.x, rect.y, rect.w, rect.h); }
void write(Writer& out, const gfx::PixelRect& rect) { out(rect.x, rect.y, rect.w, rect.h); }
void write(Writer& out, const gfx::Path& path) { out(path.points, path.verbs); }
void write(Writer& out, const gfx::Stop& stop) { out(stop.offset, stop.colour); }
void write(Writer& out, const gfx::Paint& paint) {
  out(paint.kind, paint.from, paint.to, paint.stops);
}
void write(Writer& out, const gfx::TextStyle& style) {
  out(style.size, style.colour, style.weight, style.align, style.wraps, style.monospace);
}

void write(Writer& out, const gfx::TextOp& op) {
  out(op.box, op.text, op.style, op.text.substr(0, op.lead_bytes), op.lead_colour);
}
void write(Writer& out, const gfx::FillPath& op) { out(op.path, op.paint); }
void write(Writer& out, const gfx::StrokePath& op) { out(op.path, op.paint, op.width); }
void write(Writer& out, const gfx::PushClip& op) { out(op.path); }
void write(Writer& /*out*/, const gfx::PopClip& /*op*/) {}
void write(Writer& out, const gfx::FillOp& op) { out(op.rect, op.colour, op.blend); }
void write(Writer& out, const gfx::SpriteOp& op) { out(op.id, op.rect, op.opacity, op.blend); }
void write(Writer& out, const gfx::ClipOp& op) { out(op.rect); }

void write(Writer& out, const gfx::SpriteDefinition& sprite) {
  out(sprite.id, sprite.width, sprite.height, sprite.ops, sprite.blur, sprite.rgba);
}
void write(Writer& out, const gfx::Frame& frame) {
  out(frame.new_sprites, frame.background, frame.ops, frame.released_sprites);
}

void write(Writer& out, const audio::Sound& sound) { out(sound.id, sound.samples); }
void write(Writer& out, const audio::Cue& cue) {
  out(cue.sound, cue.time, cue.gain, cue.pan, cue.bus);
}
void write(Writer& out, const audio::Output& sound) {
  out(sound.now, sound.music_gain, sound.effects_gain, sound.stops_music, sound.new_sounds,
      sound.cues, sound.music_until, sound.released_sounds);
}

void write(Writer& out, const ui::Widget& widget) {
  out(widget.id, widget.role, widget.name, widget.value, widget.value_text, widget.low, widget.high,
      widget.rect, widget.enabled);
}

void write(Writer& out, const store::Entry& entry) { out(entry.key, entry.bytes); }
void write(Writer& out, const app::Load& load) { out(load.key); }
void write(Writer& out, const app::LoadAll& load) {
  out(load.prefix, load.keys_only, load.most_bytes);
}
void write(Writer& out, const app::Expectation& expected) {
  out(expected.key, expected.bytes.has_value(), expected.bytes.value_or(""));
}
void write(Writer& out, const app::Save& save) {
  out(save.entries, save.removals, save.expectations);
}
void write(Writer& out, const app::Remove& remove) { out(remove.key); }
void write(Writer& out, const app::SetAside& damaged) { out(damaged.key); }
void write(Writer& out, const app::PickFile& pick) { out(pick.most_bytes, pick.from); }
void write(Writer& /*out*/, const app::ListFolder& /*desktop_only*/) {}
void write(Writer& /*out*/, const app::ReadFile& /*desktop_only*/) {}
void write(Writer& out, const app::ExportFile& file) { out(file.name, file.bytes); }
void write(Writer& out, const app::CopyText& copy) { out(copy.text); }
void write(Writer& /*out*/, const app::ReadClipboard& /*request*/) {}
void write(Writer& out, const app::DecodeText& text) { out(text.bytes, text.encoding); }
void write(Writer& out, const app::DecodePicture& png) { out(png.bytes, png.longest_side); }
void write(Writer& out, const app::SetFullScreen& full_screen) { out(full_screen.on); }
void write(Writer& /*out*/, const app::Quit& /*request*/) {}
void write(Writer& out, const app::ExportPicture& picture) {
  out(picture.frame, picture.width, picture.height, picture.name);
}
void write(Writer& out, const app::LoadAsset& asset) { out(asset.name); }
void write(Writer& out, const app::CallServer& call) {
  out(call.server, call.method, call.path, call.token, call.body);
}
void write(Writer& out, const app::UseSocket& use) {
  out(use.send, use.closes, use.open, use.server, use.number);
}
void write(Writer& out, const app::Speak& speak) { out(speak.text, speak.language); }
void write(Writer& out, const app::RunSurvey& survey) { out(survey.question); }
void write(Writer& out, const app::Request& request) { out(request.id, request.what); }

void write(Writer& out, const app::Output& output) {
  out(output.has_new_frame);
  if (output.has_new_frame)
    out(output.frame, output.widgets, output.focus, output.trail, output.language);
  out(output.audio, output.announcements, output.requests);
}

}  // namespace tsumeru::web
