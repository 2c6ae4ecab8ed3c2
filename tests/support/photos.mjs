// Photos as cameras store them. The right way up, each has these colours in its quarters.

import { execFileSync } from "node:child_process";

/** In reading order. */
export const quarters = ["red", "lime", "blue", "yellow"];

/** For each EXIF orientation from 1, what ImageMagick does to undo what a viewer must do. */
const storedAs = [
  ...["", "-flop", "-rotate 180", "-flip"],
  ...["-transpose", "-rotate 270", "-transverse", "-rotate 90"],
];
export const orientations = storedAs.map((_, index) => index + 1);

/** 120 by 80 when it is the right way up. */
export function photo(format, orientation = 1) {
  const [a, b, c, d] = quarters.map((colour) => `xc:${colour}`);
  const upright = `( ${a} ${b} +append ) ( ${c} ${d} +append ) -append -scale 120x80!`;
  const script = `${upright} ${storedAs[orientation - 1]} +repage ${format}:-`;
  const bytes = execFileSync("convert", script.split(/ +/));
  if (format !== "jpeg") return bytes;
  // An APP1 segment with a big-endian TIFF header and the one tag.
  const tag = `0112 0003 00000001 000${orientation}0000`;
  const digits = `ffe1 0022 457869660000 4d4d002a00000008 0001 ${tag} 00000000`;
  const exif = Buffer.from(digits.replaceAll(" ", ""), "hex");
  return Buffer.concat([bytes.subarray(0, 2), exif, bytes.subarray(2)]);
}

/** The colours in the middle of the quarters of RGBA pixels. */
export function quartersOf({ width, height, data }) {
  const names = { 100: "red", "010": "lime", "001": "blue", 110: "yellow" };
  return [0, 1, 2, 3].map((quarter) => {
    const x = Math.floor(width * (quarter % 2 ? 0.75 : 0.25));
    const y = Math.floor(height * (quarter > 1 ? 0.75 : 0.25));
    const at = (y * width + x) * 4;
    return names[[0, 1, 2].map((channel) => Number(data[at + channel] > 127)).join("")];
  });
}
