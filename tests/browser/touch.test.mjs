import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame, phone, until } from "../support/browser.mjs";

test("a phone plays from the home screen to the results, with two thumbs at once", async (t) => {
  const game = await openGame(t, "?seed=1", phone);
  const canvasSize = await game.page.locator("canvas").evaluate((it) => [it.width, it.height]);
  assert.deepEqual(canvasSize, [1080, 1920]);
  await game.tap("mode-marathon");
  await game.tap("start");

  const board = await game.twin("board").boundingBox();
  for (const key of ["left", "right", "soft", "hard", "cw", "ccw", "hold"]) {
    const { y, width, height } = await game.twin(`pad-${key}`).boundingBox();
    assert.ok(width >= 44 && height >= 44, `${key} is ${width} by ${height}`);
    assert.ok(y >= board.y + board.height, `${key} covers the board`);
  }

  // Soft drop scores a point a row, so the score shows that the left thumb is still held.
  const left = { id: 1, ...(await game.centreOf("pad-soft")) };
  const right = { id: 2, ...(await game.centreOf("pad-hard")) };
  const score = async () => Number(await game.value("score"));
  await game.touch("touchStart", left);
  await until(async () => (await score()) > 0);
  await game.touch("touchStart", left, right);
  await game.touch("touchEnd", right);
  const afterHardDrop = await score();
  await until(async () => (await score()) > afterHardDrop);
  await game.touch("touchEnd");

  await game.topOut(() => game.page.touchscreen.tap(right.x, right.y));
  assert.deepEqual(await game.accessibilityFaults(), []);
});

test("dragging and pinching neither scroll, zoom nor select", async (t) => {
  const game = await openGame(t, "?mode=marathon", phone);
  const fingers = (spread) => [
    { id: 1, x: 180, y: 300 - spread },
    { id: 2, x: 180, y: 300 + spread },
  ];
  await game.touch("touchStart", ...fingers(20));
  for (const spread of [60, 120, 180]) await game.touch("touchMove", ...fingers(spread));
  await game.touch("touchEnd");
  const view = () => [visualViewport.scale, visualViewport.pageTop, String(getSelection())];
  assert.deepEqual(await game.page.evaluate(view), [1, 0, ""]);
});

test("turned on its side, a phone keeps the controls clear of its notch", async (t) => {
  const game = await openGame(t, "?mode=marathon", phone);
  const devTools = await game.page.context().newCDPSession(game.page);
  await game.page.setViewportSize({ width: 780, height: 360 });
  const insets = { left: 48, right: 48, bottom: 20 };
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await until(async () => {
    const left = await game.twin("pad-soft").boundingBox();
    const right = await game.twin("pad-hard").boundingBox();
    return (
      left.x >= 48 && right.x > 500 && right.x + right.width <= 732 && right.y + right.height <= 340
    );
  });
});
