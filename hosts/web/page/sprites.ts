// Rasterises a sprite's vector operations, once.

import { blurred } from "./blur";
import { type Context, freeCanvas, newCanvas } from "./canvas";
import type { Paint, SpriteDefinition, VectorOp } from "./frame";
import { drawText } from "./text";

function styleOf(context: Context, { kind, from, to, stops }: Paint): string | CanvasGradient {
  if (kind === "solid") return stops[0]?.colour ?? "transparent";
  const radius = Math.hypot(to.x - from.x, to.y - from.y);
  const gradient =
    kind === "linear"
      ? context.createLinearGradient(from.x, from.y, to.x, to.y)
      : context.createRadialGradient(from.x, from.y, 0, from.x, from.y, radius);
  for (const { offset, colour } of stops) {
    gradient.addColorStop(Math.min(1, Math.max(0, offset)), colour);
  }
  return gradient;
}

function apply(context: Context, op: VectorOp): void {
  switch (op.kind) {
    case "fill":
      context.fillStyle = styleOf(context, op.paint);
      context.fill(op.path);
      break;
    case "stroke":
      if (op.width <= 0) break; // The canvas would keep the width of the stroke before.
      context.strokeStyle = styleOf(context, op.paint);
      context.lineWidth = op.width;
      context.stroke(op.path);
      break;
    case "pushClip":
      context.save();
      context.clip(op.path);
      break;
    case "popClip":
      context.restore();
      break;
    case "text":
      drawText(context, op);
  }
}

export function rasterise({ width, height, ops, blur, rgba }: SpriteDefinition): HTMLCanvasElement {
  const context = newCanvas(width, height);
  if (rgba.length > 0) {
    context.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), width), 0, 0);
  }
  context.lineCap = context.lineJoin = "round";
  for (const op of ops) apply(context, op);
  if (blur <= 0) return context.canvas;
  const result = blurred(context.canvas, blur);
  freeCanvas(context.canvas);
  return result;
}
