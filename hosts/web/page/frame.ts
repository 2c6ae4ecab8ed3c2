// What the app draws: src/gfx/frame.h, read from the wire. Lengths are in device pixels.

import type { Reader } from "./wire";

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  w: number;
  h: number;
}

export const readPoint = (from: Reader): Point => ({ x: from.float(), y: from.float() });

function readPixelRect(from: Reader): Rect {
  return { x: from.int(), y: from.int(), w: from.int(), h: from.int() };
}

/** As CSS. */
function readColour(from: Reader): string {
  return "#" + (from.int() >>> 0).toString(16).padStart(8, "0");
}

const readBlend = (from: Reader) => from.pick(["source-over", "lighter"] as const);

const verbs = ["move", "line", "curve", "close"] as const;

function readPath(from: Reader): Path2D {
  const coordinates = from.floats(2 * from.int());
  let used = 0;
  const next = () => coordinates[used++] ?? 0;
  const path = new Path2D();
  for (let left = from.int(); left > 0; left--) {
    const verb = from.pick(verbs);
    if (verb === "move") path.moveTo(next(), next());
    else if (verb === "line") path.lineTo(next(), next());
    else if (verb === "curve") path.bezierCurveTo(next(), next(), next(), next(), next(), next());
    else path.closePath();
  }
  return path;
}

const readPaint = (from: Reader) => ({
  kind: from.pick(["solid", "linear", "radial"] as const),
  from: readPoint(from),
  to: readPoint(from),
  stops: from.list(() => ({ offset: from.float(), colour: readColour(from) })),
});

export const weights = [400, 700, 800] as const;

const readText = (from: Reader) => ({
  kind: "text" as const,
  box: readPixelRect(from),
  text: from.text(),
  size: from.float(),
  colour: readColour(from),
  weight: from.pick(weights),
  /** The share of the spare width that goes on the left. */
  align: from.pick([0, 0.5, 1]),
  wraps: from.bool(),
  monospace: from.bool(),
  /** The start of `text` that takes `leadColour`. */
  lead: from.text(),
  leadColour: readColour(from),
});

export type Paint = ReturnType<typeof readPaint>;
export type TextOp = ReturnType<typeof readText>;

export type VectorOp =
  | { kind: "fill"; path: Path2D; paint: Paint }
  | { kind: "stroke"; path: Path2D; paint: Paint; width: number }
  | { kind: "pushClip"; path: Path2D }
  | { kind: "popClip" }
  | TextOp;

const vectorOpReaders: ((from: Reader) => VectorOp)[] = [
  (from) => ({ kind: "fill", path: readPath(from), paint: readPaint(from) }),
  (from) => ({ kind: "stroke", path: readPath(from), paint: readPaint(from), width: from.float() }),
  (from) => ({ kind: "pushClip", path: readPath(from) }),
  () => ({ kind: "popClip" }),
  readText,
];

export type DrawOp =
  | { kind: "fill"; rect: Rect; colour: string; blend: GlobalCompositeOperation }
  | { kind: "sprite"; id: number; rect: Rect; opacity: number; blend: GlobalCompositeOperation }
  | TextOp
  | { kind: "clip"; rect: Rect };

const drawOpReaders: ((from: Reader) => DrawOp)[] = [
  (from) => ({
    kind: "fill",
    rect: readPixelRect(from),
    colour: readColour(from),
    blend: readBlend(from),
  }),
  (from) => ({
    kind: "sprite",
    id: from.int(),
    rect: readPixelRect(from),
    opacity: from.int() / 255,
    blend: readBlend(from),
  }),
  readText,
  (from) => ({ kind: "clip", rect: readPixelRect(from) }),
];

const readSprite = (from: Reader) => ({
  id: from.int(),
  width: from.int(),
  height: from.int(),
  ops: from.list(() => from.pick(vectorOpReaders)(from)),
  blur: from.float(),
  rgba: from.bytes(),
});

export const readFrame = (from: Reader) => ({
  newSprites: from.list(readSprite),
  background: readColour(from),
  ops: from.list(() => from.pick(drawOpReaders)(from)),
  releasedSprites: from.list(() => from.int()),
});

export type SpriteDefinition = ReturnType<typeof readSprite>;
export type Frame = ReturnType<typeof readFrame>;
