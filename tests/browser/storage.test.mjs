import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame, until, visit } from "../support/browser.mjs";

const recordsOf = async (game) => Object.keys(await game.saved("records/"));
const notice = (game, words) => game.twin("notice").filter({ hasText: words }).waitFor();

test("two tabs that save at once keep each other's records", async (t) => {
  const { open } = await visit(t);
  const tabs = [await open("?mode=marathon&seed=1"), await open("?mode=marathon&seed=1")];
  await Promise.all(tabs.map((game) => game.topOut()));
  for (const game of tabs) await until(async () => (await recordsOf(game)).length === 2);
});

test("a setting changed in a tab's last moment is kept", async (t) => {
  const { open } = await visit(t);
  const game = await open("");
  await game.twin("language").focus();
  const reloaded = game.page.waitForEvent("load");
  await game.page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    dispatchEvent(new KeyboardEvent("keydown", { code: "Enter" }));
    location.reload();
  });
  await reloaded;
  await game.started();
  assert.equal(await game.twin("settings").textContent(), "設定");
});

test("where storage is blocked the game plays, and says that it can't save", async (t) => {
  const script = () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const game = await openGame(t, "?mode=marathon", { script });
  await game.topOut();
  await notice(game, "Couldn't save: Access is denied");
  await game.click("again");
  await game.waitFor("board");
});

test("a full store is reported", async (t) => {
  const { host, tab, open } = await visit(t);
  const blank = await tab("about:blank");
  const devTools = await blank.context().newCDPSession(blank);
  const { origin } = new URL(host.url);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const game = await open("");
  await game.click("language");
  await notice(game, "空き容量がありません");
});

test("a damaged record is set aside, and the game starts", async (t) => {
  const game = await openGame(t, "");
  await game.page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("tsumeru").onsuccess = ({ target: { result } }) => {
          const transaction = result.transaction("entries", "readwrite");
          transaction.objectStore("entries").put(new TextEncoder().encode("{oops"), "records/1");
          transaction.oncomplete = done;
        };
      }),
  );
  await game.page.reload();
  await notice(game, "records/1 is damaged");
  assert.deepEqual(Object.values(await game.saved("damaged/")), ["{oops"]);
  assert.deepEqual(await recordsOf(game), []);
});
