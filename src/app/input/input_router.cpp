#include "app/input/input_router.h"

namespace tsumeru::app {
namespace {

constexpr Micros menu_repeat_delay = millis(380);
constexpr Micros menu_repeat_interval = millis(90);

}  // namespace

InputRouter::InputRouter(bool is_touch_device)
    : last_device_{is_touch_device ? Device::Kind::touch : Device::Kind::keyboard},
      steers_by_focus_(!is_touch_device) {}

InputRouter::Intents InputRouter::read(const ui::KeyInput& key) {
  Intents intents = keyboard_.read(key, bindings_);
  for (const Intent& intent : intents) {
    if (!intent.down || (!intent.action && !intent.nav)) continue;
    last_device_ = {};
    steers_by_focus_ = true;
  }
  return intents;
}

InputRouter::Intents InputRouter::read(const ui::PadButtonInput& input, Micros now) {
  const auto slot = slots_.find(input.slot);
  if (slot == slots_.end() || input.button < 0 || input.button >= pad_button_count) return {};
  Intents intents =
      slot->second.pad.read(static_cast<PadButton>(input.button), input.down, bindings_);
  note_pad_intents(intents, now);
  return intents;
}

void InputRouter::note(const ui::PadAxisInput& input) {
  const auto slot = slots_.find(input.slot);
  if (slot == slots_.end() || (input.axis != 0 && input.axis != 1)) return;
  slot->second.pad.move_stick(input.axis, input.value);
}

void InputRouter::note(const ui::PointerInput& pointer) {
  if (pointer.phase != ui::PointerInput::Phase::down) return;
  last_device_ = {pointer.is_touch ? Device::Kind::touch : Device::Kind::keyboard};
  steers_by_focus_ = false;
}

void InputRouter::connect(const ui::PadConnected& pad) {
  if (pad.is_standard) slots_.insert_or_assign(pad.slot, Slot{Gamepad(pad.slot)});
}

bool InputRouter::disconnect(int slot) {
  stop_repeating();
  if (last_device_ == Device{Device::Kind::pad, slot}) last_device_ = {};
  const auto removed = slots_.extract(slot);
  return removed && removed.mapped().was_used;
}

InputRouter::Intents InputRouter::poll(Micros now) {
  Intents intents;
  for (auto& entry : slots_) {
    const Intents of_stick = entry.second.pad.read_stick(bindings_);
    intents.insert(intents.end(), of_stick.begin(), of_stick.end());
  }
  note_pad_intents(intents, now);
  if (repeat_at_ <= now) {
    repeat_at_ = now + menu_repeat_interval;
    intents.push_back({.device = repeating_.device, .is_repeat = true, .nav = repeating_.nav});
  }
  return intents;
}

void InputRouter::note_pad_intents(const Intents& intents, Micros now) {
  for (const Intent& intent : intents) {
    if (!intent.down) {
      if (intent.source == repeating_.source) stop_repeating();
      continue;
    }
    slots_.find(intent.device.slot)->second.was_used = true;
    last_device_ = intent.device;
    steers_by_focus_ = true;
    if (intent.button >= PadButton::up) {
      repeating_ = intent;
      repeat_at_ = now + menu_repeat_delay;
    }
  }
}

}  // namespace tsumeru::app
