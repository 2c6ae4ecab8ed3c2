import assert from "node:assert/strict";
import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Child, openDesktop, until } from "../support/window.mjs";

/** Root ignores a folder's mode unless it gives that power up. */
const bound = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

test("settings from two windows both hold, in a folder that is the user's alone", async (t) => {
  const desktop = await openDesktop(t);
  const windows = [await desktop.launch(), await desktop.launch()];
  const stored = () => desktop.entries("settings").map((path) => readFileSync(path)).join();
  await windows[1].click("settings");
  await windows[1].click("motion");
  await until("the first change", () => stored().includes("motion"));
  // Raised but not focused, so that it has no occasion to look at the folder.
  desktop.xdotool("windowraise", windows[0].windowId());
  await windows[0].click("language");
  await until("the second change", () => stored().includes("language"));

  const third = await desktop.launch();
  assert.equal(third.widget("settings").name, "設定");
  await third.click("settings");
  assert.equal((await third.waitFor("motion")).value, "1");
  assert.equal(statSync(desktop.env.TSUMERU_HOME).mode & 0o777, 0o700);
});

test("a game that ends while the folder is read-only is saved once it isn't", async (t) => {
  const desktop = await openDesktop(t);
  mkdirSync(desktop.env.TSUMERU_HOME, 0o500);
  const game = await desktop.launch(["--mode", "marathon"], {}, bound);
  await game.playToGameOver();
  await game.waitFor("unsaved");
  assert.deepEqual(desktop.records(), []);
  chmodSync(desktop.env.TSUMERU_HOME, 0o700);
  await game.says(/Saving works again/);
  assert.deepEqual([desktop.records().length, desktop.entries("replays").length], [1, 1]);
});

test("the file size limit is told as a full disk, but costs no replay", async (t) => {
  const desktop = await openDesktop(t);
  const home = desktop.env.TSUMERU_HOME;
  for (const name of ["records", "replays"]) mkdirSync(join(home, name), { recursive: true });
  for (const score of [1, 2]) {
    const record = { version: 1, mode: "marathon", variant: "", completed: true, score };
    const figures = { finished_at: 1, lines: 0, pieces: 1, level: 1, time_ms: 1 };
    writeFileSync(join(home, `records/${score}.dat`), JSON.stringify({ ...record, ...figures }));
    writeFileSync(join(home, `replays/${score}.dat`), "a replay");
  }
  // The limit holds for the log of widgets too, so that goes through a pipe.
  const pipe = join(desktop.folder, "pipe");
  const log = join(desktop.folder, `widgets-${desktop.children.length + 1}.jsonl`);
  desktop.run("mkfifo", pipe);
  desktop.children.push(new Child("cp", [pipe, log]));
  const game = await desktop.launch([], { TSUMERU_WIDGET_LOG: pipe });
  desktop.run("prlimit", `--pid=${game.process.pid}`, "--fsize=8:");

  await game.click("language");
  await game.says(/空き容量がありません/);
  assert.equal(desktop.entries("replays").length, 2);
  desktop.run("prlimit", `--pid=${game.process.pid}`, "--fsize=unlimited:");
  await game.says(/保存できるようになりました/);
  assert.equal(await game.stop(), 0);
});
