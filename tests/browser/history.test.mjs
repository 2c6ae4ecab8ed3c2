import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { engine, Game, inChromium, openGame, site, until, visit } from "../support/browser.mjs";

const pages = { "before.html": `<!doctype html><link rel="icon" href="data:,"><p>A link</p>` };
const entries = (page) => page.evaluate(() => history.length);
const path = (game) => game.page.evaluate(() => location.pathname);

/** The game, reached by a link from another page. */
async function follow(t, link, options) {
  const { tab } = await visit(t, { hosting: { pages }, ...options });
  const game = new Game(await tab("before.html"));
  // A click first, or the browser would take it for a redirect.
  await game.page.locator("p").click();
  await game.leaveBy((link) => void (location.href = link), link);
  return game.started();
}

async function assertBackLeaves(game) {
  await game.leaveBy(() => history.back());
  assert.match(await path(game), /before\.html$/);
}

test("Back, Forward, a jump and the game's own button all move along one trail", async (t) => {
  const game = await follow(t, "index.html");
  for (const id of ["settings", "handling"]) await game.click(id);
  assert.equal(await game.query(), "?screen=handling");
  await game.go(-1);
  await game.waitFor("volume");
  await game.go(1);
  await game.waitFor("das_ms");
  await game.go(-2);
  await game.waitFor("mode-zen");

  await game.click("records");
  await game.click("back");
  await game.isAt(/^$/);
  await game.go(1);
  await game.waitFor("import");
  await game.press("Escape");
  await game.isAt(/^$/);
  await assertBackLeaves(game);
});

test("a reload keeps the screen and the way back, and adds no entry", async (t) => {
  const game = await follow(t, "index.html");
  for (const id of ["settings", "handling"]) await game.click(id);
  const length = await entries(game.page);
  await game.reload();
  await game.waitFor("das_ms");
  assert.equal(await entries(game.page), length);
  for (const id of ["volume", "mode-zen"]) {
    await game.go(-1);
    await game.waitFor(id);
  }
  await assertBackLeaves(game);
});

/** Runs in the page. */
function countPushes() {
  const push = history.pushState.bind(history);
  window.pushes = 0;
  history.pushState = (...values) => push(...values, window.pushes++);
}

test("from a link to a game, Back pauses, then goes home, then leaves", async (t) => {
  const game = await follow(t, "index.html?mode=sprint", { script: countPushes });
  await game.waitFor("board");
  await game.go(-1);
  await game.waitFor("resume");
  await game.isAt(/^\?mode=sprint/);
  assert.equal(await game.page.evaluate(() => window.pushes), 1);
  await game.go(-1);
  await game.waitFor("mode-zen");
  await assertBackLeaves(game);
});

test("a game that is left for another site is there after Back", async (t) => {
  const game = await follow(t, "index.html?mode=marathon&seed=1");
  const score = await game.score();
  await game.isAt(/game=/);
  // Firefox's driver waits for ever on a page that was kept for Back, and this has it loaded again.
  if (engine === "firefox") await game.page.evaluate(() => addEventListener("unload", () => {}));
  await game.leaveBy(() => void (location.href = "before.html"));
  await game.leaveBy(() => history.back());
  await game.waitFor("resume");
  assert.ok(Number(await game.value("score")) >= score);
  if (engine === "chromium") {
    assert.ok(await game.page.evaluate(() => "isLeaving" in window), "the page was not kept");
  }
  await game.press("Enter");
  await game.topOut();
  await until(async () => Object.keys(await game.saved("records/")).length === 1);
  assert.deepEqual(await game.saved("unfinished/"), {});
  await game.go(-1);
  await game.waitFor("mode-zen");
});

test("the site's own parameters and hash stay, and change nothing", async (t) => {
  const theirs = "ref=a%3Fb%26screen%3Drecords%23&bad=%E0%A4%A";
  const game = await follow(t, `index.html?screen=settings&${theirs}#top`);
  await game.click("handling");
  const ending = () => game.page.evaluate(() => location.search + location.hash);
  assert.equal(await ending(), `?screen=handling&${theirs}#top`);

  await game.page.evaluate(() => void (location.hash = "other"));
  await game.nextFrame();
  assert.ok(await game.has("das_ms"));
  await game.click("back");
  await game.isAt(/screen=settings/);
  await game.click("back");
  await until(async () => (await ending()) === `?${theirs}#top`);
  await assertBackLeaves(game);
});

/** Runs in the page. */
function limitAsSafariDoes() {
  const times = [];
  for (const name of ["pushState", "replaceState"]) {
    const call = history[name].bind(history);
    history[name] = (...values) => {
      times.push(Date.now());
      if (Date.now() - times.at(-101) < 30_000) console.error("too many changes of history");
      call(...values);
    };
  }
}

test("screens that change faster than Safari allows are caught up with", async (t) => {
  const game = await follow(t, "index.html", { script: limitAsSafariDoes });
  await game.page.evaluate(async () => {
    for (let round = 0; round < 220; round++) {
      document.querySelector(`[data-id="${round % 2 ? "back" : "settings"}"]`).click();
      await new Promise((done) => setTimeout(done, 15));
    }
  });
  await game.click("records");
  await game.isAt(/screen=records/);
  await game.go(-1);
  await game.waitFor("mode-zen");
  await assertBackLeaves(game);
});

test("where history can't be changed, the game plays without it", async (t) => {
  const script = () => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  };
  const game = await openGame(t, "", { script });
  for (const id of ["settings", "back", "mode-marathon", "start"]) await game.click(id);
  await game.waitFor("board");
});

test("what a link asked for leaves the address with its screen", async (t) => {
  const game = await follow(t, "index.html?mode=sprint&daily=1&ref=blog");
  await game.waitFor("board");
  for (const id of ["resume", "mode-zen"]) {
    await game.go(-1);
    await game.waitFor(id);
  }
  await game.isAt(/^\?ref=blog$/);
});

test("neither Back nor the browser's keys lead out of the booth", async (t) => {
  const game = await follow(t, "index.html?kiosk");
  await game.click("language");
  for (let tries = 0; tries < 3; tries++) {
    await game.go(-1);
    await until(() => game.page.evaluate(() => history.state.tsumeruDepth === 1));
  }
  const leftToBrowser = await game.page.evaluate(() => {
    const keys = [{ code: "F12" }, { code: "Tab" }, { code: "KeyL", ctrlKey: true }];
    return keys.filter((key) => dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })));
  });
  assert.deepEqual(leftToBrowser, []);
});

test("Quit in the booth opens the ordinary game, with no booth behind it", async (t) => {
  const game = await follow(t, "index.html?kiosk&lang=en");
  await game.click("start");
  await game.press("Control+Alt+KeyQ");
  await game.waitFor("quit");
  await game.leaveBy(() => document.querySelector('[data-id="quit"]').click());
  await game.waitFor("settings");
  assert.equal(await game.query(), "?lang=en");
  await assertBackLeaves(game);
});

test("an embedded game leaves history alone", async (t) => {
  const game = await follow(t, "index.html?embed&mode=sprint");
  await game.press("Enter");
  await game.waitFor("board");
  assert.equal(await game.query(), "?embed&mode=sprint");
  await assertBackLeaves(game);
});

test("so does the whole game in a frame", inChromium, async (t) => {
  const blog = `<link rel="icon" href="data:,"><iframe src="index.html" width="900" height="650">`;
  const page = await (await visit(t, { hosting: { pages: { "blog.html": blog } } })).tab("blog.html");
  const game = await new Game(page, page.frames()[1]).started();
  const length = await entries(page);
  await game.click("settings");
  await game.waitFor("volume");
  assert.deepEqual([await entries(page), await game.query()], [length, ""]);
});

test("tsumeru.html on disk has addresses too", inChromium, async (t) => {
  const game = await openGame(t, pathToFileURL(join(site, "tsumeru.html")));
  await game.click("settings");
  await game.reload();
  await game.waitFor("volume");
  await game.go(-1);
  await game.waitFor("mode-zen");
});
