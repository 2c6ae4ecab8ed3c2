import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { assertRefused, cliJson, root, scratchFolder } from "../support/cli.mjs";

const botPlay = (flags, ...more) =>
  cliJson(["bot", "play", "--nodes", "300", ...flags.split(" "), ...more]);
const sim = (flags, actions, options) =>
  cliJson(["sim", ...flags.split(" "), "--actions", actions], options);
const kickFile = readFileSync(join(root, "tests/fuzz/inputs/kicks/sides.properties"), "utf8");

test("bot play runs a variant to its end at the pace given, and records that mode", (t) => {
  const file = join(scratchFolder(t), "game.tsr");
  const game = botPlay("--mode sprint --variant 20 --pps 4", "--record", file);
  assert.ok(game.completed && game.lines >= 20 && game.lines < 24);
  assert.equal(game.time_ms, game.pieces * 250);
  const { ok, mode, time_ms } = cliJson(["replay", "verify", file]);
  assert.deepEqual([ok, mode, time_ms], [true, "sprint", game.time_ms]);
});

test("bot play places two pieces a second, and needs --pieces only without an end", () => {
  const dig = botPlay("--mode dig --variant 10");
  assert.deepEqual([dig.dug, dig.time_ms], [10, dig.pieces * 500]);
  const survival = botPlay("--mode survival --pps 0.5");
  assert.deepEqual([survival.over, survival.completed], [true, false]);
  assert.equal(botPlay("--mode dig --variant endless --pieces 30").pieces, 30);
  assertRefused(["bot", "play", "--mode", "dig", "--variant", "endless"], /--pieces/);
});

test("sim plays by a mode's own rules, with --set on top", () => {
  assert.equal(sim("--mode survival --seed 1", "wait:8000").board.length, 2);
  assert.equal(sim("--mode dig --variant 100 --seed 1", "left").board.length, 10);
  assert.equal(sim("--mode master --queue OO", "hard hard").time_ms, 300);
  assert.ok(sim("--mode sprint --set width=4 --set goal_lines=1 --queue I", "hard").completed);
});

test("--kicks turns pieces by the file", () => {
  const input = `${kickFile}\r\nT.NE = (+3, 0)\r\n`;
  const columns = (played) => played.active.map(([x]) => x).sort();
  assert.deepEqual(columns(sim("--queue T", "cw")), [4, 4, 4, 5]);
  assert.deepEqual(columns(sim("--queue T --kicks -", "cw", { input })), [7, 7, 7, 8]);
});

test("a bad mode, variant, pace or kick table is named", () => {
  const refused = (flags, cause, input) => assertRefused(flags.split(" "), cause, { input });
  refused("sim --seed 1 --mode sprnt", /sprnt/);
  refused("sim --seed 1 --mode sprint --variant 50", /"50": use 20, 100, 1000/);
  refused("sim --seed 1 --variant 20", /--variant.*--mode/);
  refused("bot play --pieces 1 --pps 2", /--pps.*--mode/);
  refused("bot play --mode sprint --pps 0", /--pps/);
  refused("sim --seed 1 --kicks -", /line 2: a kick moves at most 5/, "# Mine\nT.NE=(0,9)");
  refused("sim --seed 1 --kicks -", /has no I\.NE/, "T.NE=(0,0)");
  refused("sim --seed 1 --kicks - --set rotation=ars", /kicks needs rotation=srs/, kickFile);
  refused("sim --seed 1 --kicks -", /larger than the limit of 100 kB/, "#".repeat(100_001));
});
