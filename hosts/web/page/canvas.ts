export type Context = CanvasRenderingContext2D;

export function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("The browser has no memory left for a canvas.");
  return context;
}

export function newCanvas(width: number, height: number): Context {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

/** Safari caps the memory of all canvases, and is slow to collect them by itself. */
export function freeCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

/** A smoothly scaled copy. */
export function resized(image: CanvasImageSource, width: number, height: number): Context {
  const context = newCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

export function pixelsOf(context: Context): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
