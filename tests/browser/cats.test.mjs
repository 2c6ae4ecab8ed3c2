import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, openGame, phone, until } from "../support/browser.mjs";

// The first box is 4x3. Its cats are a square, a lying domino, a sitting one and a line of four.

async function press(game, type, point) {
  await game.touch(type, ...(point ? [{ id: 0, ...point }] : []));
}

async function cellName(game, id) {
  return (await game.widgets()).find((widget) => widget.id === id).text;
}

/** A point on the cat's cell that is furthest in the direction (x, y). */
async function edgeOf(game, cat, x, y) {
  const centre = await game.centreOf(`cat-${cat}`);
  return { x: centre.x + x * 30, y: centre.y + y * 30 };
}

test("on a phone, a box is packed by taps and by drags, and survives a reload", async (t) => {
  const game = await openGame(t, "?mode=cats&lang=ja", phone);
  for (const id of ["cat-3", "cell-0-2", "cat-0", "cell-0-0"]) await game.tap(id);
  assert.equal(await game.value("cats-left"), "2");
  assert.deepEqual(await game.accessibilityFaults(), []);

  const saved = async () => (await game.saved("settings/cats-first"))["settings/cats-first"];
  await until(async () => (await saved()).includes("0,0,0"));
  await game.page.reload();
  await new Game(game.page).started();
  assert.equal(await cellName(game, "cell-1-1"), "2行2列: みかん");

  await press(game, "touchStart", await edgeOf(game, 2, 0, 1));
  await press(game, "touchMove", await game.centreOf("cell-3-1"));
  await press(game, "touchEnd");
  assert.equal(await cellName(game, "cell-3-0"), "1行4列: のり");

  for (const id of ["cat-1", "cat-1", "cell-2-1"]) await game.tap(id);
  await game.waitFor("next");
});

test("with a mouse, a box is packed by drags, turning by right click and wheel", async (t) => {
  const game = await openGame(t, "?mode=cats");
  const { mouse } = game.page;
  async function drag(from, cell, onTheWay) {
    const to = await game.centreOf(cell);
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    await onTheWay?.();
    await game.nextFrame();
    await mouse.up();
    await game.nextFrame();
  }
  async function rightClick() {
    await mouse.down({ button: "right" });
    await mouse.up({ button: "right" });
  }

  await drag(await edgeOf(game, 0, 1, 1), "cell-2-1");
  assert.equal(await cellName(game, "cell-1-0"), "Row 1, column 2: Mikan");
  await drag(await game.centreOf("cell-2-1"), "cell-1-1");
  await drag(await edgeOf(game, 3, 2.5, 0), "cell-3-2");
  await drag(await edgeOf(game, 1, 1, 0), "cell-2-1", rightClick);
  assert.equal(await cellName(game, "cell-2-0"), "Row 1, column 3: Daifuku");
  await drag(await edgeOf(game, 2, 0, 1), "cell-2-1", () => mouse.wheel(0, 100));
  assert.match((await game.announcements()).join("\n"), /Nori, line of 2; row 1 at 1, 2/);
  assert.equal(await game.value("cats-left"), "1");

  await game.press("KeyH");
  await until(async () => (await game.focus()) === "cell-3-0");
  await game.press("Enter");
  await game.waitFor("next");
});

