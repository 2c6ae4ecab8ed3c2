// The Gamepad API has no events for buttons, so this polls it and reports the changes.

import * as events from "./events";
import { isAwaitingClick } from "./focus";

/** As often as browsers sample pads, so that input is timed more finely than frames. */
const pollMs = 4;
const pollWithoutPadsMs = 500;
const firstHatButton = 32;
/** The eighths of a turn, clockwise from up, in which a hat presses up, down, left and right. */
const hatDirections = [
  [7, 0, 1],
  [3, 4, 5],
  [5, 6, 7],
  [1, 2, 3],
];

/** Some systems give a hat as one axis: -1 to 1 in eight steps, and out of that range at rest. */
const isHatAtRest = (value: number) => Math.abs(value) > 1.1;

class Pad {
  readonly name: string;
  private readonly slot: number;
  private readonly pressed = new Set<number>();
  private readonly axes = new Map<number, number>();
  private hatAxis?: number;

  constructor(
    { id, index, mapping }: Gamepad,
    private readonly send: events.Send,
  ) {
    this.name = id;
    this.slot = index;
    send(events.padConnected(index, id, mapping === "standard"));
  }

  read({ buttons, axes }: Gamepad): void {
    buttons.slice(0, firstHatButton).forEach(({ pressed }, i) => this.setButton(i, pressed));
    axes.forEach((value, axis) => {
      if (isHatAtRest(value)) this.hatAxis ??= axis;
      if (axis === this.hatAxis) this.setHat(value);
      else this.setAxis(axis, value);
    });
  }

  private setHat(value: number): void {
    const eighth = isHatAtRest(value) ? -1 : Math.round((value + 1) * 3.5);
    hatDirections.forEach((eighths, i) => {
      this.setButton(firstHatButton + i, eighths.includes(eighth));
    });
  }

  private setButton(button: number, down: boolean): void {
    if (down === this.pressed.has(button)) return;
    if (down) this.pressed.add(button);
    else this.pressed.delete(button);
    this.send(events.padButton(this.slot, button, down));
  }

  private setAxis(axis: number, value: number): void {
    if (value === this.axes.get(axis)) return;
    this.axes.set(axis, value);
    this.send(events.padAxis(this.slot, axis, value));
  }
}

function connectedPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad): pad is Gamepad => !!pad?.connected);
  } catch {
    return []; // A parent's policy, or plain HTTP, forbids pads.
  }
}

export function listenToGamepads(send: events.Send): void {
  const known = new Map<number, Pad>();
  let timer: number | undefined;

  function readAll(): void {
    const connected = connectedPads();
    for (const [slot, { name }] of known) {
      if (connected.some(({ index, id }) => index === slot && id === name)) continue;
      known.delete(slot);
      send(events.padDisconnected(slot));
    }
    for (const state of connected) {
      const pad = known.get(state.index) ?? new Pad(state, send);
      known.set(state.index, pad);
      pad.read(state);
    }
  }

  function poll(): void {
    const isOurs = !document.hidden && !isAwaitingClick();
    if (isOurs) readAll();
    clearTimeout(timer);
    timer = setTimeout(poll, isOurs && known.size > 0 ? pollMs : pollWithoutPadsMs);
  }

  addEventListener("gamepadconnected", poll);
  addEventListener("focus", poll);
  poll();
}
