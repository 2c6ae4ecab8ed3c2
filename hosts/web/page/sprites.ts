// Rasterises a sprite's vector operations, once.

import { blurred } from "./blur";
import { type Context, freeCanvas, newCanvas } from "./canvas";
import type { Paint, SpriteDefinition, VectorOp } from "./frame";
import { drawText } from "./text";

/** In pixels. */
const widestDeviation = 2.5;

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

function draw(context: Context, ops: VectorOp[]): void {
  context.lineCap = context.lineJoin = "round";
  for (const op of ops) apply(context, op);
}

/** A wide blur is drawn small and then enlarged, which looks the same and takes far less time. */
function rasteriseBlurred({ width, height, ops, blur }: SpriteDefinition): HTMLCanvasElement {
  const scale = Math.min(1, widestDeviation / blur);
  const sharp = newCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  sharp.scale(sharp.canvas.width / width, sharp.canvas.height / height);
  draw(sharp, ops);
  const soft = blurred(sharp, blur * scale);
  freeCanvas(sharp.canvas);
  if (scale === 1) return soft;
  const enlarged = newCanvas(width, height);
  enlarged.drawImage(soft, 0, 0, width, height);
  freeCanvas(soft);
  return enlarged.canvas;
}

export function rasterise(sprite: SpriteDefinition): HTMLCanvasElement {
  const { width, height, ops, blur, rgba } = sprite;
  if (blur > 0) return rasteriseBlurred(sprite);
  const context = newCanvas(width, height);
  if (rgba.length > 0) {
    context.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), width), 0, 0);
  }
  draw(context, ops);
  return context.canvas;
}
