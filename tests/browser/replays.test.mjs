import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import test from "node:test";

import { openGame, until, visit } from "../support/browser.mjs";
import { cliJson, root, scratchFolder } from "../support/cli.mjs";

test("a killed tab's game is continued, and the command line verifies its replay", async (t) => {
  const site = await visit(t);
  const killed = await site.open("?mode=marathon&seed=1");
  await until(async () => (await killed.value("score")) !== "0" || killed.press("Space"));
  const score = await killed.value("score");
  await until(async () => Object.keys(await killed.saved("unfinished/")).length > 0);
  // A crash, so that the page has no chance of a last save.
  const devTools = await site.context.newCDPSession(killed.page);
  await Promise.all([killed.page.waitForEvent("crash"), void devTools.send("Page.crash").catch(String)]);

  const game = await site.open();
  await game.click("continue");
  await game.waitFor("resume");
  assert.equal(await game.value("score"), score);
  await game.click("resume");
  await game.topOut();
  const finalScore = await game.value("score");
  assert.deepEqual(await game.saved("unfinished/"), {});

  for (const id of ["watch", "more"]) await game.click(id);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click("export")]);
  assert.equal(String(cliJson(["replay", "verify", await download.path()]).score), finalScore);
});

test("a replay from the command line plays in the page", async (t) => {
  const file = join(scratchFolder(t), "bot.tsr");
  cliJson(["bot", "play", "--pieces", "50", "--nodes", "100", "--record", file]);
  const { score } = cliJson(["replay", "verify", file]);

  const game = await openGame(t);
  await game.click("records");
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.click("import")]);
  await chooser.setFiles(file);
  await game.waitFor("seek");
  await game.press("End");
  await until(async () => (await game.value("score")) === String(score));
  assert.deepEqual(await game.accessibilityFaults(), []);
});

test("1,000 generated games give the golden hashes in WebAssembly", () => {
  const run = spawnSync(process.execPath, [join(root, "build/wasm-tests/golden_games.cjs")]);
  assert.equal(run.status, 0, `${run.stdout}${run.stderr}`);
});
