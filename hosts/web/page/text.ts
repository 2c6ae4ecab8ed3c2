// Fits text into its box and draws it, as `TextOp` in src/gfx/frame.h says.

import type { Context } from "./canvas";
import { fontSize, useFont } from "./fonts";
import type { TextOp } from "./frame";

const smallestShare = 0.6;
const shrinkStep = 0.95;
const lineHeight = 1.35;
/** From the middle of a line down to its baseline, in ems. */
const baselineDrop = 0.37;
const mostCachedLayouts = 500;

const japanese = "\\u3000-\\u30ff\\u3400-\\u9fff\\uff00-\\uffef";
const opening = "「『（【〈《";
const closing = "、。，．・：；？！ー〜…」』）】〉》ぁぃぅぇぉっゃゅょァィゥェォッャュョ々";
/** What no line break may part: a word or a Japanese letter, with its punctuation and spaces. */
const unbreakable = new RegExp(`[${opening}]*(?:[^ ${japanese}]+|.)[${closing},.:;!?)]* *`, "gsu");

interface Layout {
  size: number;
  lines: { text: string; width: number }[];
}

const layouts = new Map<string, Layout>();

/** At `fontSize`, like the widths that `longestStart` and `wrap` take. */
const widthOf = (context: Context, text: string) => context.measureText(text).width;

/** The most whole characters from the start of `text` that fit with `ending` after them. */
function longestStart(context: Context, text: string, ending: string, width: number): string {
  const letters = Array.from(text);
  let [fits, tooMany] = [0, letters.length + 1];
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    if (widthOf(context, letters.slice(0, count).join("") + ending) <= width) fits = count;
    else tooMany = count;
  }
  return letters.slice(0, fits).join("");
}

/** Stops at one line more than `mostLines`. */
function wrap(context: Context, text: string, width: number, mostLines: number): string[] {
  const fits = (line: string) => widthOf(context, line.trimEnd()) <= width;
  const lines = [];
  for (const paragraph of text.split("\n")) {
    let line = "";
    for (const word of fits(paragraph) ? [paragraph] : (paragraph.match(unbreakable) ?? [])) {
      if (fits(line + word)) {
        line += word;
        continue;
      }
      if (line) lines.push(line.trimEnd());
      line = word;
      while (lines.length <= mostLines && !fits(line)) {
        const start = longestStart(context, line, "", width);
        lines.push(start);
        line = line.slice(start.length);
      }
      if (lines.length > mostLines) return lines;
    }
    if (lines.push(line.trimEnd()) > mostLines) break;
  }
  return lines;
}

function layOut(context: Context, op: TextOp): Layout {
  const smallest = op.size * smallestShare;
  for (let size = Math.max(smallest, Math.min(op.size, op.box.h)); ;) {
    const scale = size / fontSize;
    const width = Math.max(1, op.box.w) / scale;
    const mostLines = Math.max(1, 1 + Math.floor((op.box.h / size - 1) / lineHeight));
    const lines = op.wraps ? wrap(context, op.text, width, mostLines) : [op.text];
    const overflow = op.wraps ? 0 : widthOf(context, op.text) / width;
    const fits = lines.length <= mostLines && overflow <= 1;
    if (!fits && size > smallest) {
      size = Math.max(smallest, size * (op.wraps ? shrinkStep : 0.99 / overflow));
      continue;
    }
    if (!fits) {
      const last = lines.splice(Math.min(mostLines, lines.length) - 1)[0] ?? "";
      lines.push(longestStart(context, last, "…", width) + "…");
    }
    return { size, lines: lines.map((text) => ({ text, width: scale * widthOf(context, text) })) };
  }
}

function cachedLayout(context: Context, op: TextOp): Layout {
  const key = [op.box.w, op.box.h, op.size, op.weight, op.wraps, op.monospace, op.text].join();
  let layout = layouts.get(key);
  if (!layout) {
    if (layouts.size >= mostCachedLayouts) layouts.clear();
    layout = layOut(context, op);
    layouts.set(key, layout);
  }
  return layout;
}

export function drawText(context: Context, op: TextOp): void {
  useFont(context, op);
  const { size, lines } = cachedLayout(context, op);
  const scale = size / fontSize;
  const middle = op.box.y + op.box.h / 2;
  lines.forEach(({ text, width }, index) => {
    const x = op.box.x + Math.round((op.box.w - width) * op.align);
    const linesDown = index - (lines.length - 1) / 2;
    const y = Math.round(middle + size * (linesDown * lineHeight + baselineDrop));
    context.save();
    context.transform(scale, 0, 0, scale, x, y);
    const rest = text.slice(op.lead.length);
    if (op.lead) {
      context.fillStyle = op.leadColour;
      context.fillText(text.slice(0, op.lead.length), 0, 0);
    }
    context.fillStyle = op.colour;
    context.fillText(rest, op.lead ? width / scale - widthOf(context, rest) : 0, 0);
    context.restore();
  });
}
