import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { inChromium, openGame, until, visit } from "../support/browser.mjs";

test("a game is played by keys to its end, and its score is the best after a reload", async (t) => {
  const game = await openGame(t, "?seed=1");
  assert.equal(await game.focus(), "start-here");
  await game.press("ArrowDown", "ArrowLeft", "Enter", "Enter");
  await game.waitFor("board");
  await game.topOut();
  const score = Number(await game.value("score"));
  assert.ok(score > 0);
  assert.match((await game.announcements()).at(-1), new RegExp(`Game over. Score ${score}`));
  assert.deepEqual(await game.accessibilityFaults(), []);

  await game.click("home");
  await game.isAt(/^\?(mode=marathon&screen=menu&)?seed=1$/);
  await until(async () => (await game.has("mode-marathon")) || game.press("Escape"));
  await game.isAt(/^\?seed=1$/);
  await game.reload();
  assert.match(await game.twin("mode-marathon").textContent(), new RegExp(`Best ${score}\\b`));
});

test("Tab and the arrows move one focus through accessible menus", async (t) => {
  const game = await openGame(t, "");
  assert.deepEqual(await game.accessibilityFaults(), []);
  for (const id of ["learn", "mode-marathon", "mode-classic"]) {
    await game.press("Tab");
    assert.equal(await game.focus(), id);
  }
  await game.press("ArrowLeft");
  assert.equal(await game.focus(), "mode-marathon");

  await until(async () => (await game.focus()) === "settings" || game.press("Shift+Tab"));
  await game.press("Space");
  await game.twin("volume").focus();
  const volume = Number(await game.value("volume"));
  await game.press("ArrowLeft");
  assert.ok(Number(await game.twin("volume").getAttribute("aria-valuenow")) < volume);
  assert.deepEqual(await game.accessibilityFaults(), []);
});

test("a button acts once, whether by key, mouse or a screen reader's click", async (t) => {
  const game = await openGame(t, "");
  const language = () => game.page.locator("html").getAttribute("lang");
  await game.click("language");
  assert.equal(await language(), "ja");
  await game.press("Enter");
  assert.equal(await language(), "en");
  await game.press("Space");
  assert.equal(await language(), "ja");
  await game.twin("language").evaluate((button) => button.click());
  assert.equal(await language(), "en");
});

test("play keys and the right button are ours, and shortcuts are the browser's", inChromium, async (t) => {
  const game = await openGame(t, "?mode=marathon");
  assert.deepEqual(await game.accessibilityFaults(), []);
  await game.page.evaluate(() => {
    window.leftToBrowser = [];
    for (const type of ["keydown", "contextmenu"]) {
      addEventListener(type, (event) => {
        if (!event.defaultPrevented) window.leftToBrowser.push(event.code ?? type);
      });
    }
  });
  await game.click("board", { button: "right" });
  await game.press("ArrowDown", "Space", "Slash", "Control+KeyL", "F2");
  const left = await game.page.evaluate(() => window.leftToBrowser);
  assert.deepEqual(left, ["ControlLeft", "KeyL", "F2"]);
});

test("a still screen asks for no frames", async (t) => {
  const script = () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request((window.lastFrame = draw));
  };
  const game = await openGame(t, "?mode=marathon", { script });
  await game.press("Escape");
  await game.waitFor("resume");
  await until(async () => {
    await game.page.evaluate(() => delete window.lastFrame);
    await sleep(1000);
    return game.page.evaluate(() => !window.lastFrame);
  });
});

test("the browser's language is the game's, unless the address names one", inChromium, async (t) => {
  const { open } = await visit(t, { locale: "ja-JP" });
  assert.equal(await (await open("")).twin("settings").textContent(), "設定");
  assert.equal(await (await open("?lang=en")).twin("settings").textContent(), "Settings");
});
