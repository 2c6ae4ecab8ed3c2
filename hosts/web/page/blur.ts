import { type Context, freeCanvas, newCanvas, pixelsOf, resized } from "./canvas";

/** A wider blur is done on a smaller copy, which looks the same and takes far less time. */
const widestDeviation = 2;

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

/** For Safari, whose canvas has no filters. */
function blurredByHand(source: HTMLCanvasElement, deviation: number): Context {
  const scale = Math.min(1, widestDeviation / deviation);
  const small = resized(source, source.width * scale, source.height * scale);
  const weights = gaussianWeights(deviation * scale);
  small.putImageData(blurAndTranspose(blurAndTranspose(pixelsOf(small), weights), weights), 0, 0);
  const result = resized(small.canvas, source.width, source.height);
  freeCanvas(small.canvas);
  return result;
}

/** A copy under a Gaussian blur. */
export function blurred(source: HTMLCanvasElement, deviation: number): HTMLCanvasElement {
  if (!("filter" in CanvasRenderingContext2D.prototype)) {
    return blurredByHand(source, deviation).canvas;
  }
  const context = newCanvas(source.width, source.height);
  context.filter = `blur(${deviation}px)`;
  context.drawImage(source, 0, 0);
  return context.canvas;
}
