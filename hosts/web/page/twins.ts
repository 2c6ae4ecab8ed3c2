// A real, transparent control over each widget, for Tab, screen readers and tests.

import * as events from "./events";
import { fontOf, textRendering } from "./fonts";
import type { Role, Widget } from "./output";
import { listenForTyping } from "./typing";

const plainInput = {
  type: "text",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: "false",
};

const markup: Record<Role, { tag: string; attributes?: Record<string, string>; focusable?: true }> =
  {
    heading: { tag: "h1" },
    label: { tag: "p" },
    readout: { tag: "p" },
    button: { tag: "button", focusable: true },
    toggle: { tag: "button", attributes: { role: "switch" }, focusable: true },
    slider: { tag: "div", attributes: { role: "slider" }, focusable: true },
    textField: { tag: "input", attributes: plainInput, focusable: true },
    surface: { tag: "div", attributes: { role: "application" }, focusable: true },
    typingSurface: {
      tag: "input",
      attributes: { ...plainInput, autocorrect: "off", writingsuggestions: "false" },
      focusable: true,
    },
    padButton: { tag: "button", attributes: { tabindex: "-1" } },
  };

/** The role of the widget that an event is aimed at, if it is aimed at one. */
export function roleOf(target: EventTarget | null): Role | undefined {
  return target instanceof HTMLElement ? (target.dataset["role"] as Role | undefined) : undefined;
}

export function idOf(target: EventTarget | null): string | undefined {
  return target instanceof HTMLElement ? target.dataset["id"] : undefined;
}

export const isPlayArea = (role?: Role) => role === "surface" || role === "typingSurface";

function attributesOf(widget: Widget): Record<string, string | number | boolean> {
  const { role, name, value, valueText, enabled } = widget;
  const { tag, focusable } = markup[role];
  return {
    "data-value": value,
    ...(focusable && { tabindex: enabled ? 0 : -1, "aria-disabled": !enabled }),
    ...((tag === "div" || tag === "input") && { "aria-label": name }),
    ...(role === "toggle" && { "aria-checked": value === "true" }),
    ...(role === "slider" && {
      "aria-valuenow": value,
      "aria-valuemin": widget.low,
      "aria-valuemax": widget.high,
      "aria-valuetext": valueText || value,
    }),
  };
}

function textOf({ role, name, value, valueText }: Widget): string {
  if (role === "toggle") return name;
  if (role === "slider") return "";
  return [name, valueText || (role === "readout" ? value : "")].filter(Boolean).join(": ");
}

class Twin {
  readonly element: HTMLElement;
  private isComposing = false;
  private signature = "";

  constructor({ id, role }: Widget, send: events.Send) {
    const { tag, attributes } = markup[role];
    const element = (this.element = document.createElement(tag));
    this.setAttributes({ ...attributes, "data-id": id, "data-role": role });
    if (!(element instanceof HTMLInputElement)) return;
    if (role === "typingSurface") listenForTyping(element, send);
    else this.listenForEdits(element, (time) => send(events.widgetEdited(id, element.value), time));
  }

  show(widget: Widget): void {
    const { element } = this;
    // The app may have refused an edit. Setting the value would end an IME's composition, though.
    if (element instanceof HTMLInputElement && widget.role === "textField") {
      element.readOnly = !widget.enabled;
      if (!this.isComposing && element.value !== widget.value) element.value = widget.value;
    }
    const signature = JSON.stringify(widget);
    if (signature === this.signature) return;
    this.signature = signature;
    this.setAttributes(attributesOf(widget));
    const text = element instanceof HTMLInputElement ? "" : textOf(widget);
    if (element.textContent !== text) element.textContent = text;
    const { x, y, w, h } = widget.rect;
    element.classList.toggle("out-of-view", w <= 0 || h <= 0);
    Object.assign(element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${Math.max(1, w)}px`,
      height: `${Math.max(1, h)}px`,
    });
  }

  private listenForEdits(field: HTMLInputElement, report: (time: number) => void): void {
    field.addEventListener("input", ({ timeStamp }) => report(timeStamp));
    field.addEventListener("compositionstart", () => (this.isComposing = true));
    field.addEventListener("compositionend", ({ timeStamp }) => {
      this.isComposing = false;
      report(timeStamp);
    });
  }

  private setAttributes(attributes: Record<string, string | number | boolean>): void {
    for (const [name, value] of Object.entries(attributes)) {
      const text = String(value);
      if (this.element.getAttribute(name) !== text) this.element.setAttribute(name, text);
    }
  }
}

export class Twins {
  private twins = new Map<string, Twin>();
  private focused: HTMLElement | undefined;
  private isMovingFocus = false;

  constructor(
    private readonly layer: HTMLElement,
    private readonly send: events.Send,
  ) {
    // The twins' text is never seen, so it takes a font that the canvas has loaded already.
    layer.style.font = fontOf({ weight: 700, monospace: false });
    layer.style.textRendering = textRendering;
    layer.addEventListener("focusin", ({ target, timeStamp }) => {
      const id = idOf(target);
      if (id === undefined || this.isMovingFocus) return;
      this.focused = target as HTMLElement;
      send(events.widgetFocused(id), timeStamp);
    });
  }

  show(widgets: Widget[], focus: string): void {
    const before = this.twins;
    this.twins = new Map();
    this.focused = undefined;
    for (const widget of widgets) {
      const key = `${widget.role} ${widget.id}`;
      const twin = before.get(key) ?? this.twins.get(key) ?? new Twin(widget, this.send);
      before.delete(key);
      this.twins.set(key, twin);
      twin.show(widget);
      if (widget.id === focus) this.focused = twin.element;
    }
    for (const { element } of before.values()) element.remove();
    this.putInReadingOrder();
    this.followFocus();
  }

  /** Gives the browser's focus to the widget that has the app's, but never takes a parent's. */
  followFocus(): void {
    if (!document.hasFocus() || this.focused === document.activeElement) return;
    this.isMovingFocus = true;
    if (this.focused) this.focused.focus({ preventScroll: true });
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.isMovingFocus = false;
  }

  private putInReadingOrder(): void {
    let next = this.layer.firstElementChild;
    for (const { element } of this.twins.values()) {
      if (element === next) next = next.nextElementSibling;
      else this.layer.insertBefore(element, next);
    }
  }
}

const mostAnnouncementsKept = 5;

/** Each is a new node, so that a screen reader says the same words twice if they come twice. */
export function announce(liveRegion: HTMLElement, announcements: string[]): void {
  for (const textContent of announcements) {
    liveRegion.append(Object.assign(document.createElement("p"), { textContent }));
    if (liveRegion.childElementCount > mostAnnouncementsKept) liveRegion.firstChild?.remove();
  }
}
