// What the app is told: `Launch` and `HostEvent` of src/app/core/host.h, as ../events.cpp reads them.

import { earlierOffsets } from "./clock";
import type { Point, Rect } from "./frame";
import { decodedQuery, hasFlag, isBooth } from "./history";
import type { Entry } from "./output";
import { type Bytes, Writer } from "./wire";

/** Passes an event to the app. `time` is on the clock of `performance.now`, and defaults to now. */
export type Send = (event: Writer, time?: number) => void;

export interface Viewport {
  width: number;
  height: number;
  pixelRatio: number;
  safeArea: Rect;
}

export interface Key {
  code: string;
  letter?: string;
  down: boolean;
  repeat?: boolean;
  shift?: boolean;
  control?: boolean;
  alt?: boolean;
}

export enum Phase {
  down,
  move,
  up,
  cancel,
}

export enum Failure {
  none,
  cancelled,
  noSpace,
  tooLarge,
  unreadable,
  other,
  conflict,
}

export type Message = readonly [english: string, japanese: string];

export interface Reply {
  failure?: Failure;
  text?: string;
  entries?: Entry[];
  picture?: ImageData;
  encoding?: string;
  isUnsure?: boolean;
  status?: number;
  cause?: Message;
  isPartial?: boolean;
}

export enum SocketNews {
  opened,
  frame,
  closed,
}

/** In the order of the `HostEvent` variant. */
enum Kind {
  key,
  text,
  pointer,
  wheel,
  padConnected,
  padDisconnected,
  padButton,
  padAxis,
  widgetFocused,
  widgetActivated,
  widgetEdited,
  viewport,
  wallClock,
  focusChanged,
  exposed,
  pasted,
  fileDropped,
  closing,
  reply,
  navigated,
  socket,
  composing,
}

const begin = (kind: Kind) => new Writer().int(kind);
const nothing = new Uint8Array();

function writeViewport(out: Writer, { width, height, pixelRatio, safeArea }: Viewport): Writer {
  return out.float(width, height, pixelRatio, safeArea.x, safeArea.y, safeArea.w, safeArea.h);
}

function writeClock(out: Writer): Writer {
  const now = new Date();
  const earlier = earlierOffsets(now.getTime());
  out.long(now.getTime()).int(-now.getTimezoneOffset(), earlier.length);
  for (const { untilMs, minutes } of earlier) out.long(untilMs).int(minutes);
  return out;
}

/** Plain HTTP has no such clipboard, and Chromium keeps it from frames that aren't allowed it. */
function copiesPictures(): boolean {
  const { featurePolicy } = document as { featurePolicy?: { allowsFeature(name: string): boolean } };
  return "ClipboardItem" in window && (featurePolicy?.allowsFeature("clipboard-write") ?? true);
}

/** The site names its server in index.html. Empty if it has none. */
function serverAddress(): string {
  const named = document.querySelector<HTMLMetaElement>('meta[name="tsumeru-server"]')?.content;
  // Behind a proxy, the server that serves the page may have a folder of the site.
  return named ? new URL(named === "/" ? "." : named, location.href).href : "";
}

export function launch(viewport: Viewport): Writer {
  const query = new URLSearchParams(location.search);
  const out = new Writer()
    .text(...["mode", "seed", "stage", "lang"].map((name) => query.get(name) ?? ""))
    .int(isBooth, hasFlag("embed"))
    .text(decodedQuery())
    .int(matchMedia("(pointer: coarse)").matches)
    .int(matchMedia("(prefers-reduced-motion: reduce)").matches)
    .int(/^ja\b/i.test(navigator.language))
    .text(location.href.replace(/[?#].*/, ""))
    .long(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  return writeViewport(writeClock(out), viewport)
    .int(copiesPictures())
    .text(serverAddress())
    .int("speechSynthesis" in window);
}

export function key({ code, letter, down, repeat, shift, control, alt }: Key): Writer {
  return begin(Kind.key)
    .text(code)
    .int(letter?.charCodeAt(0) ?? 0, down, !!repeat, !!shift, !!control, !!alt);
}

export function pointer(phase: Phase, id: number, at: Point, touch: boolean, secondary: boolean) {
  return begin(Kind.pointer).int(phase, id).float(at.x, at.y).int(touch, secondary);
}

export function reply(id: number, answer: Reply): Writer {
  const { failure, text, entries = [], picture, encoding, isUnsure, status, cause } = answer;
  const out = begin(Kind.reply)
    .int(id, failure ?? Failure.none)
    .text(text ?? "")
    .int(entries.length);
  for (const entry of entries) out.text(entry.key).bytes(entry.bytes);
  out.int(picture?.width ?? 0, picture?.height ?? 0).bytes(picture?.data ?? nothing);
  out.text(encoding ?? "").int(!!isUnsure, status ?? 0);
  return out.text(...(cause ?? ["", ""])).int(!!answer.isPartial);
}

/** Without `bytes`, the file was too large. */
export function fileDropped(name: string, bytes?: Bytes): Writer {
  return begin(Kind.fileDropped)
    .text(name)
    .bytes(bytes ?? nothing)
    .int(!bytes);
}

export const text = (typed: string) => begin(Kind.text).text(typed);
export const composing = (kana: string) => begin(Kind.composing).text(kana);
export const wheel = (at: Point, distance: number) => begin(Kind.wheel).float(at.x, at.y, distance);
export const padConnected = (slot: number, name: string, isStandard: boolean) =>
  begin(Kind.padConnected).int(slot).text(name).int(isStandard);
export const padDisconnected = (slot: number) => begin(Kind.padDisconnected).int(slot);
export const padButton = (slot: number, button: number, down: boolean) =>
  begin(Kind.padButton).int(slot, button, down);
export const padAxis = (slot: number, axis: number, value: number) =>
  begin(Kind.padAxis).int(slot, axis).float(value);
export const widgetFocused = (id: string) => begin(Kind.widgetFocused).text(id);
export const widgetActivated = (id: string) => begin(Kind.widgetActivated).text(id);
export const widgetEdited = (id: string, value: string) => begin(Kind.widgetEdited).text(id, value);
export const viewport = (now: Viewport) => writeViewport(begin(Kind.viewport), now);
export const wallClock = () => writeClock(begin(Kind.wallClock));
export const focusChanged = (hasFocus: boolean) => begin(Kind.focusChanged).int(hasFocus);
export const exposed = (spritesLost: boolean) => begin(Kind.exposed).int(spritesLost);
export const pasted = (content: string) => begin(Kind.pasted).text(content);
export const closing = () => begin(Kind.closing);
export const navigated = (steps: number, query: string) =>
  begin(Kind.navigated).int(steps).text(query);
export const socket = (number: number, what: SocketNews, frame: Bytes = nothing) =>
  begin(Kind.socket).int(number, what).bytes(frame);
