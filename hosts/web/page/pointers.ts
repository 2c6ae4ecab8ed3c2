// The mouse and fingers. The app does its own hit testing, so a twin reports only the clicks that
// no pointer made: those of screen readers and scripts.

import * as events from "./events";
import { Phase } from "./events";
import { isAwaitingClick } from "./focus";
import { isBooth } from "./history";
import type { Loop } from "./loop";
import { idOf, isPlayArea, roleOf } from "./twins";

const leftButton = 0;
const rightButton = 2;
/** A click this soon after a pointer's release is the browser's echo of it. */
const clickEchoMs = 400;
/** By WheelEvent.deltaMode: pixels, lines, pages. */
const wheelUnits = [1, 33, 400];

const positionOf = ({ clientX, clientY }: MouseEvent) => ({ x: clientX, y: clientY });
const isOnInput = ({ target }: Event) => target instanceof HTMLInputElement;

/** A second mouse button pressed or released during a drag arrives as a move. */
function phaseOfMove({ button, buttons, pointerType }: PointerEvent): Phase {
  if (pointerType !== "mouse" || button < 0) return Phase.move;
  return buttons & (button === rightButton ? 2 : 1) ? Phase.down : Phase.up;
}

function suppressBrowserGestures(root: HTMLElement): void {
  const suppress = (type: string, when: (event: Event) => boolean) => {
    root.addEventListener(type, (event) => when(event) && event.preventDefault(), {
      passive: false,
    });
  };
  suppress("contextmenu", (event) => isBooth || roleOf(event.target) !== "textField");
  suppress("mousedown", (event) => !isOnInput(event));
  // iOS magnifies on a long press and zooms on a pinch, whatever the style sheet says.
  suppress("touchstart", (event) => event.cancelable && !isOnInput(event) && !isAwaitingClick());
  suppress("gesturestart", () => true);
}

export function listenToPointers(root: HTMLElement, loop: Loop, takeFocus: () => void): void {
  let releasedAt = -Infinity;
  let isPlayPress = false;

  function report(phase: Phase, event: PointerEvent): void {
    const { button, pointerId, pointerType, timeStamp } = event;
    if (button > leftButton && button !== rightButton) return;
    const isTouch = pointerType !== "mouse";
    const at = positionOf(event);
    loop.send(events.pointer(phase, pointerId, at, isTouch, button === rightButton), timeStamp);
  }

  root.addEventListener("pointerdown", (event) => {
    const role = roleOf(event.target);
    if (role === "textField") return;
    isPlayPress = role === "padButton" || role === "surface";
    // A finger may only be scrolling past an embedded game.
    if (event.pointerType === "mouse") takeFocus();
    if (event.isTrusted && !isOnInput(event)) root.setPointerCapture(event.pointerId);
    report(Phase.down, event);
  });
  root.addEventListener("pointermove", (event) => report(phaseOfMove(event), event));
  root.addEventListener("pointercancel", (event) => report(Phase.cancel, event));
  root.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    takeFocus();
    report(Phase.up, event);
    // Safari allows its keyboard, the clipboard and file pickers only inside the gesture.
    if (!isPlayPress) loop.step();
  });

  root.addEventListener("click", (event) => {
    const id = idOf(event.target);
    const isEcho = event.isTrusted && event.timeStamp - releasedAt < clickEchoMs;
    if (id === undefined || isEcho || isOnInput(event)) return;
    takeFocus();
    loop.send(events.widgetActivated(id), event.timeStamp);
    loop.step();
  });

  const onWheel = (event: WheelEvent) => {
    const isZoomOnMenu = event.ctrlKey && !isPlayArea(roleOf(document.activeElement));
    if (isZoomOnMenu || isAwaitingClick()) return;
    event.preventDefault();
    const distance = event.deltaY * (wheelUnits[event.deltaMode] ?? 1);
    loop.send(events.wheel(positionOf(event), distance), event.timeStamp);
  };
  root.addEventListener("wheel", onWheel, { passive: false });
  suppressBrowserGestures(root);
}
