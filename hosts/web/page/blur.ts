import { type Context, newCanvas, pixelsOf } from "./canvas";

function gaussianWeights(deviation: number): number[] {
  const reach = Math.ceil(3 * deviation);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, i) =>
    Math.exp(-0.5 * ((i - reach) / deviation) ** 2),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  return bell.map((weight) => weight / total);
}

/** Blurs each row and writes it as a column, so that twice over blurs both ways. */
function blurAndTranspose({ data, width, height }: ImageData, weights: number[]): ImageData {
  const result = new ImageData(height, width);
  const reach = weights.length >> 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let from = Math.max(0, x - reach); from <= Math.min(width - 1, x + reach); from++) {
        const at = 4 * (y * width + from);
        // Weighted by alpha, or the black of clear pixels would darken the edges.
        const share = (weights[from - x + reach] ?? 0) * (data[at + 3] ?? 0);
        red += share * (data[at] ?? 0);
        green += share * (data[at + 1] ?? 0);
        blue += share * (data[at + 2] ?? 0);
        alpha += share;
      }
      result.data.set([red / alpha, green / alpha, blue / alpha, alpha], 4 * (x * height + y));
    }
  }
  return result;
}

/** A copy under a Gaussian blur. */
export function blurred(source: Context, deviation: number): HTMLCanvasElement {
  const result = newCanvas(source.canvas.width, source.canvas.height);
  if ("filter" in CanvasRenderingContext2D.prototype) {
    result.filter = `blur(${deviation}px)`;
    result.drawImage(source.canvas, 0, 0);
  } else {
    // Safari's canvas has no filters.
    const weights = gaussianWeights(deviation);
    result.putImageData(
      blurAndTranspose(blurAndTranspose(pixelsOf(source), weights), weights),
      0,
      0,
    );
  }
  return result.canvas;
}
