// Draws the icon: pieces packed into a square.

import { PNG } from "pngjs";

const ground = [0x0a, 0x0a, 0x0a];
const colours = { P: [0xa8, 0x55, 0xf7], C: [0x06, 0xb6, 0xd4], W: [0xf4, 0xf4, 0xf5] };
const blocks = ["PPW", "PCC", "PCC"];
const blockRadius = 0.16;
const blockGap = 0.05;

const mix = (from, to, share) => from.map((channel, i) => channel + (to[i] - channel) * share);

/** From a point of a unit cell to the edge of its rounded block; negative inside. */
function distanceToBlock(x, y) {
  const beyond = (along) => Math.max(0, Math.abs(along - 0.5) - (0.5 - blockGap - blockRadius));
  return Math.hypot(beyond(x), beyond(y)) - blockRadius;
}

/** `x` and `y` are in cells, and `pixel` is the size of a pixel in cells. */
function colourAt(x, y, pixel) {
  const colour = colours[blocks[Math.floor(y)]?.[Math.floor(x)]];
  if (!colour) return ground;
  const [across, down] = [x % 1, y % 1];
  const shaded = mix(mix(colour, colours.W, 0.3), mix(colour, ground, 0.25), (across + down) / 2);
  const cover = 0.5 - distanceToBlock(across, down) / pixel;
  return mix(ground, shaded, Math.min(1, Math.max(0, cover)));
}

/** A PNG `size` pixels square, of which the blocks span `share`. */
export function icon(size, share) {
  const png = new PNG({ width: size, height: size });
  const pixel = blocks.length / (size * share);
  const toCells = (at) => (at + 0.5 - size / 2) * pixel + blocks.length / 2;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      png.data.set([...colourAt(toCells(x), toCells(y), pixel), 255], 4 * (y * size + x));
    }
  }
  return PNG.sync.write(png, { colorType: 2, deflateStrategy: 0 });
}
