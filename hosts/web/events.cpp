#include "web/events.h"

#include "web/wire.h"

namespace tsumeru::web {

// A new kind needs its writer in page/events.ts, with the same index.
static_assert(std::variant_size_v<app::HostEvent> == 22);

void read(Reader& in, gfx::Point& point) { in(point.x, point.y); }
void read(Reader& in, gfx::Rect& rect) { in(rect.x, rect.y, rect.w, rect.h); }
void read(Reader& in, gfx::Bitmap& bitmap) { in(bitmap.width, bitmap.height, bitmap.rgba); }
void read(Reader& in, store::Entry& entry) { in(entry.key, entry.bytes); }

void read(Reader& in, ui::KeyInput& key) {
  in(key.code, key.letter, key.down, key.repeat, key.shift, key.control, key.alt);
}
void read(Reader& in, ui::TextInput& typed) { in(typed.text); }
void read(Reader& in, ui::PointerInput& pointer) {
  in(pointer.phase, pointer.id, pointer.at, pointer.is_touch, pointer.is_secondary);
}
void read(Reader& in, ui::WheelInput& wheel) { in(wheel.at, wheel.distance); }
void read(Reader& in, ui::PadConnected& pad) { in(pad.slot, pad.name, pad.is_standard); }
void read(Reader& in, ui::PadDisconnected& pad) { in(pad.slot); }
void read(Reader& in, ui::PadButtonInput& pad) { in(pad.slot, pad.button, pad.down); }
void read(Reader& in, ui::PadAxisInput& pad) { in(pad.slot, pad.axis, pad.value); }
void read(Reader& in, ui::WidgetFocused& widget) { in(widget.id); }
void read(Reader& in, ui::WidgetActivated& widget) { in(widget.id); }
void read(Reader& in, ui::WidgetEdited& widget) { in(widget.id, widget.value); }
void read(Reader& in, ui::Viewport& viewport) {
  in(viewport.size.w, viewport.size.h, viewport.pixel_ratio, viewport.safe_area);
}
void read(Reader& in, app::EarlierOffset& offset) { in(offset.until_unix_ms, offset.minutes); }
void read(Reader& in, app::WallClock& clock) {
  in(clock.unix_ms, clock.utc_offset_minutes, clock.earlier_offsets);
}
void read(Reader& in, app::FocusChanged& focus) { in(focus.has_focus); }
void read(Reader& in, app::Exposed& exposed) { in(exposed.sprites_lost); }
void read(Reader& in, app::Pasted& pasted) { in(pasted.text); }
void read(Reader& in, app::Composing& composing) { in(composing.text); }
void read(Reader& in, app::FileDropped& file) { in(file.name, file.bytes, file.is_too_large); }
void read(Reader& /*in*/, app::Closing& /*closing*/) {}
void read(Reader& in, Message& message) {
  std::string english;
  std::string japanese;
  in(english, japanese);
  message = {{"{0}", "{1}"}, english, japanese};
}
void read(Reader& in, app::Reply& reply) {
  in(reply.id, reply.failure, reply.text, reply.entries, reply.picture, reply.encoding,
     reply.is_unsure, reply.status, reply.cause, reply.is_partial);
}

void read(Reader& in, app::Navigated& move) { in(move.steps, move.query); }

void read(Reader& in, app::SocketEvent& event) { in(event.number, event.what, event.frame); }

void read(Reader& in, app::Options& options) {
  in(options.mode, options.seed, options.stage, options.lang, options.booth, options.embed,
     options.query);
}

app::Launch read_launch(const char* bytes) {
  app::Launch launch{.is_browser = true};
  Reader{bytes}(launch.options, launch.is_touch_device, launch.prefers_reduced_motion,
                launch.system_language, launch.page_url, launch.entropy, launch.clock,
                launch.viewport, launch.copies_pictures, launch.server, launch.speaks);
  return launch;
}

app::HostEvent read_event(const char* bytes) {
  app::HostEvent event;
  Reader{bytes}(event);
  return event;
}

}  // namespace tsumeru::web
