import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { orientations, photo, quarters, quartersOf } from "../support/photos.mjs";
import { openDesktop, until } from "../support/window.mjs";

/** Orientation 7 is both turned and mirrored. */
const photos = [["jpeg", 7], ["webp"], ["png"]];
if (process.env.TSUMERU_FULL) photos.push(...orientations.map((turn) => ["jpeg", turn]));

test("a photo of any format is framed the right way up, and kept", async (t) => {
  const desktop = await openDesktop(t);
  const game = await desktop.launch();
  const path = join(desktop.folder, "p");
  const pictures = () => desktop.entries("cats/pictures");
  for (const id of ["mode-cats", "album"]) await game.click(id);
  for (const [format, orientation] of photos) {
    writeFileSync(path, photo(format, orientation));
    for (const id of ["choose-picture", "filter"]) await game.click(id);
    desktop.xdotool("type", "--delay", 5, "--", `${path}\r`);
    await game.click("keep-photo");
    const stored = readFileSync(await until("the picture", () => pictures()[0]));
    const data = stored.subarray(stored.indexOf("\n") + 1);
    const colours = quartersOf({ width: 400, height: 400, data });
    assert.deepEqual(colours, quarters, `${format} ${orientation}`);

    for (const id of ["remove-picture-square", "confirm"]) await game.click(id);
    await until("its removal", () => pictures().length === 0);
  }
});
