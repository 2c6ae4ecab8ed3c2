// Sorts keys into the app's and the browser's.

import * as events from "./events";
import { isBooth } from "./history";
import type { Role } from "./output";
import { isPlayArea, roleOf } from "./twins";

/** A native text field keeps all other keys for its editing. */
const keysThatLeaveAField = /^(Enter|NumpadEnter|Escape|ArrowUp|ArrowDown)$/;
const playKeys = /^(Arrow.*|Space|Enter|Alt.*)$/;
const browserKeys = /^(F\d+|Browser.*|Audio.*|Media.*|PrintScreen)$/;

/** On-screen keyboards have no physical keys, but do name Enter and Backspace. */
function codeOf({ code, key }: KeyboardEvent): string {
  if (code && code !== "Unidentified") return code;
  return /^(Enter|Backspace|Escape|Tab|Arrow.*)$/.test(key) ? key : "";
}

function isForApp(event: KeyboardEvent, code: string, role?: Role): boolean {
  // Safari reports the Enter that ends a composition after the end, and marks it only so.
  const isForIme = event.isComposing || event.which === 229;
  if (role === "textField") return !isForIme && keysThatLeaveAField.test(code);
  if (role === "typingSurface" && isForIme) return false;
  return code !== "" && (code !== "Tab" || isPlayArea(role) || isBooth);
}

/** Whether the browser should go on to act on a key that the app has had. */
function isAlsoForBrowser(event: KeyboardEvent, code: string, role?: Role): boolean {
  if (browserKeys.test(code)) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    // A modifier may be a play key that is held, and then an arrow must not scroll or go back.
    return !(isPlayArea(role) ? playKeys : /Space|Enter/).test(code);
  }
  return role === "typingSurface" && (event.key === "Dead" || Array.from(event.key).length === 1);
}

function keyOf(event: KeyboardEvent, code: string, down: boolean): events.Key {
  return {
    code,
    ...(/^[!-~]$/.test(event.key) && { letter: event.key.toLowerCase() }),
    down,
    repeat: event.repeat,
    shift: event.shiftKey,
    control: event.ctrlKey || event.metaKey,
    alt: event.altKey,
  };
}

/** `step` has the app act on a key at once. */
export function listenToKeyboard(send: events.Send, step: () => void): void {
  const held = new Set<string>();

  addEventListener("keydown", (event) => {
    const code = codeOf(event);
    const role = roleOf(event.target);
    const isEditing = role === "textField" && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (isBooth && (!isEditing || browserKeys.test(code))) event.preventDefault();
    if (!isForApp(event, code, role)) return;
    if (!isAlsoForBrowser(event, code, role)) event.preventDefault();
    held.add(code);
    const key = keyOf(event, code, true);
    send(events.key(key), event.timeStamp);
    // Safari allows the clipboard and file pickers only inside the gesture. Play waits for a frame.
    if (!key.repeat && (key.control || !isPlayArea(role))) step();
  });

  addEventListener("keyup", (event) => {
    const code = codeOf(event);
    if (!held.delete(code)) return;
    if (!isAlsoForBrowser(event, code, roleOf(event.target))) event.preventDefault();
    send(events.key(keyOf(event, code, false)), event.timeStamp);
    if (event.key !== "Meta") return;
    // macOS reports no release of a key while Command is down.
    for (const other of held) send(events.key({ code: other, down: false }), event.timeStamp);
    held.clear();
  });
}
