import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { inChromium, openGame, until, visit } from "../support/browser.mjs";
import { root } from "../support/cli.mjs";

const blankPage = `<!doctype html><link rel="icon" href="data:,">`;
const recordsOf = async (game) => Object.keys(await game.saved("records/"));
const hasSaved = (game, prefix, words) =>
  until(async () => words.test(Object.values(await game.saved(prefix)).join()), words);

/** Runs in the page: a key, and a reload before there is a frame. */
function pressAndReload(code) {
  window.requestAnimationFrame = () => 0;
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
  location.reload();
}

/** Runs in the page. */
function put([key, size, text = ""]) {
  return new Promise((done) => {
    indexedDB.open("tsumeru").onsuccess = ({ target: { result } }) => {
      const transaction = result.transaction("entries", "readwrite");
      transaction.objectStore("entries").put(new TextEncoder().encode(text.padEnd(size)), key);
      transaction.oncomplete = () => done();
    };
  });
}

test("two tabs keep each other's records", async (t) => {
  const { open } = await visit(t);
  const tabs = [];
  for (let tab = 0; tab < 2; tab++) {
    tabs.push(await open("?mode=marathon&seed=1"));
    await tabs[tab].topOut();
  }
  for (const game of tabs) await until(async () => (await recordsOf(game)).length === 2);
});

test("settings from two tabs both hold, even if the older tab never hears of the newer", async (t) => {
  const script = () => addEventListener("focus", (event) => event.stopImmediatePropagation());
  const { open } = await visit(t, { script });
  const [older, newer] = [await open("?screen=settings"), await open("?screen=looks")];
  await newer.click("patterns");
  await hasSaved(newer, "settings/general", /patterns/);
  await older.page.bringToFront();
  await older.twin("volume").focus();
  await older.press("ArrowLeft");
  await hasSaved(older, "settings/general", /volume/);

  const third = await open("?screen=settings");
  assert.ok(Number(await third.value("volume")) < 70);
  await third.click("looks");
  await third.waitFor("patterns");
  assert.equal(await third.value("patterns"), "true");
});

test("a game continued in two tabs is recorded once, and the other tab says so", async (t) => {
  const { open } = await visit(t);
  const first = await open("?mode=marathon&seed=1");
  await first.score();
  await first.press("Escape");
  const [key] = await until(async () => Object.keys(await first.saved("unfinished/")).at(0)?.split());

  const second = await open("");
  await second.click("continue");
  await second.click("resume");
  await until(async () => !(key in (await second.saved("unfinished/"))));
  await first.page.bringToFront();
  await first.click("resume");
  await first.says(/continued or discarded in another window/);
  await first.waitFor("mode-zen");

  await second.page.bringToFront();
  await second.nextFrame();
  if (await second.has("resume")) await second.click("resume");
  await second.topOut();
  await until(async () => Object.keys(await second.saved("unfinished/")).length === 0);
  assert.equal((await recordsOf(second)).length, 1);
});

test("a setting changed in a tab's last moment is kept, each time", async (t) => {
  const game = await openGame(t, "?screen=looks");
  for (const expected of ["true", "false", "true"]) {
    await game.twin("patterns").focus();
    await game.leaveBy(pressAndReload, "Enter");
    assert.equal(await game.value("patterns"), expected);
  }
});

test("so is a move", async (t) => {
  const game = await openGame(t, "?mode=marathon&seed=1");
  let score = Number(await game.score());
  for (let reloads = 0; reloads < 2; reloads++) {
    await game.isAt(/game=/);
    const before = score;
    await until(async () => game.press("ArrowDown").then(async () => (await game.value("score")) > before));
    score = Number(await game.value("score"));
    await game.leaveBy(pressAndReload, "Space");
    await game.waitFor("resume");
    assert.ok(Number(await game.value("score")) > score + 10, "the hard drop is lost");
    score = Number(await game.value("score"));
    await game.click("resume");
  }
  assert.equal(Object.keys(await game.saved("unfinished/")).length, 1);
});

test("so is a setting changed as the page is left, and kept for Back", async (t) => {
  // A window's listeners run in the order that they were added, so this one goes before the game's.
  const script = () => addEventListener("pagehide", () => window.lastButton?.click());
  const { open } = await visit(t, { script, hosting: { pages: { "next.html": blankPage } } });
  const game = await open("?screen=looks");
  await game.leaveBy(() => {
    window.lastButton = document.querySelector('[data-id="patterns"]');
    location.href = "next.html";
  });
  assert.equal(await (await open("?screen=looks")).value("patterns"), "true");
});

test("a closed tab's last saves are written once, and a damaged copy is dropped", async (t) => {
  const { open } = await visit(t);
  const first = await open("?screen=settings");
  await first.page.evaluate(
    (copy) => {
      localStorage.setItem("tsumeru/last-saves/1/1-a", copy);
      localStorage.setItem("tsumeru/last-saves/1/2-a", "{oops");
    },
    readFileSync(join(root, "tests/corpus/last-saves/1.json"), "utf8"),
  );
  const game = await open("?screen=settings");
  await until(async () => (await game.value("volume")) === "75");
  assert.equal(await game.page.evaluate(() => localStorage.length), 0);
});

test("where storage is blocked the game plays, and says that it can't save", async (t) => {
  const script = () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const game = await openGame(t, "?mode=marathon", { script });
  await game.says(/can't be read: Access is denied/);
  await game.topOut();
  await game.says(/Not saved yet/);
  await game.click("again");
  await game.waitFor("board");
});

test("a game that ends before storage has opened is saved once it does", async (t) => {
  // As in Safari, the first attempts get no answer at all.
  const script = () => void (indexedDB.open = () => ({}));
  const game = await openGame(t, "?mode=marathon&lang=ja", { script });
  await game.says(/ブラウザの保存領域が応答しません/);
  await game.topOut();
  await game.waitFor("unsaved");
  await game.page.evaluate(() => delete indexedDB.open);
  await until(async () => !(await game.has("unsaved")) && !(await game.has("unread")));
  assert.equal((await recordsOf(game)).length, 1);
  assert.equal(Object.keys(await game.saved("replays/")).length, 1);
});

test("a tab that holds the store for ever delays the game but doesn't stop it", inChromium, async (t) => {
  const { open } = await visit(t);
  const holder = await open("");
  await holder.page.evaluate(() => {
    indexedDB.open("tsumeru").onsuccess = ({ target: { result } }) => {
      const table = result.transaction("entries", "readwrite").objectStore("entries");
      const hold = () => (table.count().onsuccess = () => window.isDone || hold());
      window.isHolding = !!hold();
    };
  });
  await until(() => holder.page.evaluate(() => window.isHolding));
  const game = await open("");
  await game.says(/storage isn't answering/);
  await holder.page.evaluate(() => (window.isDone = true));
  await game.says(/saved games are back/);
});

/** Runs in the page. `window.breakConnection(how)` spoils the one that the game last used. */
function breakableConnection() {
  const { transaction } = IDBDatabase.prototype;
  const breakers = {
    "is closed": (connection) => connection.close(),
    // A save that came before the end of this would be deleted too.
    "is deleted": () => new Promise((done) => (indexedDB.deleteDatabase("tsumeru").onsuccess = done)),
    "throws UnknownError": (connection) => {
      connection.transaction = () => {
        throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
      };
    },
    "aborts with UnknownError": (connection) => {
      connection.transaction = (...values) => {
        const made = transaction.apply(connection, values);
        Object.defineProperty(made, "error", { value: new DOMException("Lost", "UnknownError") });
        queueMicrotask(() => made.abort());
        return made;
      };
    },
  };
  IDBDatabase.prototype.transaction = function (...values) {
    if (values[1]) window.breakConnection = async (how) => void (await breakers[how](this));
    return transaction.apply(this, values);
  };
}

test("a lost connection is made again, and the save goes through", async (t) => {
  const game = await openGame(t, "?screen=settings", { script: breakableConnection });
  await game.twin("volume").focus();
  for (const how of ["", "is closed", "throws UnknownError", "aborts with UnknownError", "is deleted"]) {
    if (how) await game.page.evaluate((how) => window.breakConnection(how), how);
    const before = await game.value("volume");
    await game.press("ArrowLeft");
    await until(async () => (await game.value("volume")) !== before, "a lower volume");
    await hasSaved(game, "settings/general", new RegExp(`"volume":${await game.value("volume")}\\b`));
    assert.doesNotMatch((await game.announcements()).join(), /Couldn't save/, how);
  }
});

test("a full store is reported, and saved to once there is room", inChromium, async (t) => {
  const { host, tab, open } = await visit(t);
  const blank = await tab("about:blank");
  const devTools = await blank.context().newCDPSession(blank);
  const { origin } = new URL(host.url);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const game = await open("");
  await game.click("language");
  await game.says(/空き容量がありません/);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await hasSaved(game, "settings/general", /language/);
});

test("a damaged or vast record is set aside, and the game starts", async (t) => {
  const game = await openGame(t, "");
  await game.page.evaluate(put, ["records/1", 0, "{oops"]);
  await game.page.evaluate(put, ["records/2", 2 ** 20 + 1]);
  await game.reload();
  await until(async () => (await recordsOf(game)).length === 0);
  assert.match((await game.announcements()).join(), /records\/1 is damaged.*records\/2.*too large/);
  // By key, since WebKit's driver shuffles an object's.
  const kept = Object.entries(await game.saved("damaged/")).sort();
  assert.deepEqual(kept.map(([, text]) => text.trim()), ["{oops", ""]);
});
