// The system's fonts, each at one size.
//
// A browser looks a font up anew for every size, which takes milliseconds. So text is measured at
// one size, and drawn through a transform that scales its outlines.

import type { Context } from "./canvas";
import { type TextOp, weights } from "./frame";

const japaneseFonts = '"Hiragino Sans", "Yu Gothic UI", Meiryo, "Noto Sans CJK JP"';
const textFonts = `"M PLUS 1", system-ui, ${japaneseFonts}, sans-serif`;
const monospaceFonts = `"M PLUS 1 Code", ui-monospace, Menlo, Consolas, monospace`;

/** In pixels: large, since some browsers round each letter's advance to a whole one. */
export const fontSize = 64;
export const textRendering = "geometricPrecision";

type Face = Pick<TextOp, "weight" | "monospace">;

/** As CSS. */
export function fontOf({ weight, monospace }: Face): string {
  return `${weight} ${fontSize}px ${monospace ? monospaceFonts : textFonts}`;
}

export function useFont(context: Context, face: Face): void {
  context.font = fontOf(face);
  context.textRendering = textRendering;
}

/** Has the browser open the fonts now, while the page has nothing to do but wait. */
export function loadFonts(context: Context): void {
  for (const weight of weights) {
    useFont(context, { weight, monospace: false });
    context.measureText("Tsumeru");
  }
}
