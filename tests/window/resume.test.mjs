import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { cliJson } from "../support/cli.mjs";
import { openDesktop, until } from "../support/window.mjs";

function filesIn(desktop, name) {
  const folder = join(desktop.env.TSUMERU_HOME, name);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((file) => file.endsWith(".dat")).map((file) => join(folder, file));
}

test("a killed game is continued, and its replay verifies from the first piece", async (t) => {
  const desktop = await openDesktop(t);
  const killed = await desktop.launch(["--mode", "marathon", "--seed", "1"]);
  await until("a first piece", () => killed.widget("score").value !== "0" || killed.press("space"));
  await until("the game to be stored", () => filesIn(desktop, "unfinished").length > 0);
  await killed.stop("SIGKILL");
  const stored = cliJson(["replay", "verify", filesIn(desktop, "unfinished")[0]]);
  assert.ok(stored.score > 0);

  const game = await desktop.launch();
  await game.click("continue");
  await game.waitFor("resume");
  assert.equal(game.widget("score").value, String(stored.score));
  await game.click("resume");
  await game.playToGameOver();
  await game.stop();

  assert.deepEqual(filesIn(desktop, "unfinished"), []);
  const verdict = cliJson(["replay", "verify", filesIn(desktop, "replays")[0]]);
  assert.equal(verdict.score, desktop.records()[0].score);
});
