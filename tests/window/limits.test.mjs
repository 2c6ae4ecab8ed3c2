// The files that only the game reads are refused past their limits, in little memory and time.

import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openDesktop, until } from "../support/window.mjs";

const spareMegabytes = 100;
const cpuCapSeconds = 20;

/** By what it has now, since a graphics driver's share differs between machines. */
function cap({ desktop, process: { pid } }) {
  const [, usedKb] = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmData:\s*(\d+)/);
  const bytes = usedKb * 1024 + spareMegabytes * 2 ** 20;
  desktop.run("prlimit", `--pid=${pid}`, `--data=${bytes}`, `--cpu=${cpuCapSeconds}`);
}

function vastFile(path) {
  writeFileSync(path, "");
  truncateSync(path, 2 ** 32);
}

/** A header that promises 30,000 by 30,000 pixels. */
function vastPicture(path) {
  const header = "89504e470d0a1a0a 0000000d 49484452 00007530 00007530 0806000000 00000000";
  writeFileSync(path, Buffer.from(header.replaceAll(" ", ""), "hex"));
}

const album = ["mode-cats", "chapter-carton", "box-home", "back", "back", "album", "choose-picture"];

for (const [input, clicks, write, cause] of [
  ["a backup", ["settings", "import"], vastFile, /limit of 128 MB/],
  ["a picture's file", album, vastFile, /limit of 128 MB/],
  ["a picture's pixels", album, vastPicture, /limit is 65 megapixels/],
]) {
  test(`the limit on ${input} is held`, async (t) => {
    const desktop = await openDesktop(t);
    const path = join(desktop.folder, "input");
    write(path);
    const game = await desktop.launch();
    for (const id of [...clicks, "filter"]) {
      await game.click(id);
      // The screen before has a Back button too.
      if (id === "box-home") await game.waitFor("cats-left");
      if (id === "back") await until("the box to close", () => !game.widget("cats-left"));
    }
    cap(game);
    desktop.xdotool("type", "--delay", 10, "--", `${path}\r`);
    await until("the refusal", () => cause.test(game.widget("notice")?.name));
    assert.equal(await game.stop(), 0);
  });
}
