import assert from "node:assert/strict";
import test from "node:test";

import { decoder, encoder, Field } from "tetris-fumen";

import { openGame, phone, until } from "../support/browser.mjs";

const opener = ["LLL_____SS", "LOO____SST", "JOO___ZZTT", "JJJ____ZZT"].join("");
const code = encoder.encode([{ field: Field.create(opener), comment: "#Q=[I](J)TIOSZL" }]);
const permissions = ["clipboard-read", "clipboard-write"];

const copy = (game, text) => game.page.evaluate((text) => navigator.clipboard.writeText(text), text);
const rowsOf = (page) => page.field.str({ garbage: false, separator: "" });

/** The pages that `act` puts on the clipboard. */
async function copiedBy(game, act) {
  await copy(game, "");
  await act();
  return decoder.decode(await until(() => game.page.evaluate(() => navigator.clipboard.readText())));
}

test("paste a fumen, ask for a perfect clear, play it, undo, and copy the result", async (t) => {
  const game = await openGame(t, "?mode=practice&seed=1", { permissions });
  await copy(game, `https://example.com/?${code}`);
  await game.press("Control+KeyV");
  await until(async () => (await game.value("hold")) === "I");

  await game.press("KeyF");
  await game.waitFor("play-step");
  assert.deepEqual(await game.accessibilityFaults(), []);
  await game.press("KeyH", "KeyH", "KeyH", "KeyH");
  assert.equal(await game.value("lines"), "4");
  const [cleared] = await copiedBy(game, () => game.press("Control+KeyC"));
  assert.equal(rowsOf(cleared), "");

  await game.press("Control+KeyZ");
  for (const id of ["tools", "fumen"]) await game.click(id);
  const pages = await copiedBy(game, () => game.click("copy-game"));
  assert.equal(pages.length, 4);
  assert.equal(rowsOf(pages[0]), opener);
  assert.ok(pages.slice(0, 3).every((page) => page.operation));
  assert.equal(rowsOf(pages[3]).match(/_/g).length, 4, "one piece is missing");
});

test("on a phone in Japanese, a damaged fumen is refused and a whole one is solved", async (t) => {
  const game = await openGame(t, "?mode=practice&lang=ja", { ...phone, permissions });
  await game.tap("tools");
  await game.tap("fumen");
  await game.twin("code").fill(code.slice(0, 12));
  await game.tap("load");
  assert.ok((await game.widgets()).some(({ text }) => text.startsWith("読み込めません")));

  await copy(game, code);
  await game.tap("paste");
  await game.tap("perfect-clear");
  for (let step = 0; step < 4; step++) await game.tap("play-step");
  assert.equal(await game.value("lines"), "4");

  await game.tap("tools");
  await game.tap("edit");
  await game.tap("canvas");
  assert.deepEqual(await game.accessibilityFaults(), []);
  await game.tap("done");
  await game.tap("tools");
  await game.tap("fumen");
  const [painted] = await copiedBy(game, () => game.tap("copy-board"));
  assert.equal(rowsOf(painted).match(/X/g).length, 1);
});
