import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertRefused, cli, cliJson, scratchFolder } from "../support/cli.mjs";

const gap = "XXXXXX____\n";
const find = (args, input, status) => cliJson(["pc", "find", "--board", "-", ...args], { input, status });
const percent = (args, input) => cliJson(["pc", "percent", "--board", "-", ...args], { input });

test("pc find gives each piece on the board as it then stands", () => {
  const { solution } = find(["--queue", "II", "--lines", "2"], `XXXX____XX\n${gap}`);
  assert.deepEqual(solution, [
    { type: "I", orientation: "north", x: 5, y: 1 },
    { type: "I", orientation: "north", x: 7, y: 0 },
  ]);
});

test("pc find uses the hold unless told not to, and settles for fewer lines", () => {
  assert.equal(find(["--queue", "S", "--hold", "I"], gap).lines, 1);
  assert.equal(find(["--queue", "SI", "--no-hold"], gap, 1).solution, null);
  assert.equal(find(["--queue", "OOOOOOOOOO"], "").lines, 4);
});

test("pc find draws pieces that a clear splits", () => {
  const input = "XXXX______\nXXXXXX____\nXXXXXXXX__\n";
  const { stdout } = cli(["pc", "find", "--board", "-", "--queue", "IIO", "--no-hold"], { input });
  assert.match(stdout, /\n\nXXXXIIIIOO\nXXXXXXIIII\nXXXXXXXXOO\n$/);
});

test("pc says at once why there can be none", () => {
  assert.match(find(["--queue", "TIO"], "", 1).reason, /10 pieces/);
  assert.match(percent(["--pattern", "*p7"], "X_________").reason, /39 empty cells/);
});

test("pc find answers a tall queue that is nearly all S and Z", () => {
  assert.equal(find(["--queue", "SSZZSSZZOSSZZSSZZLSZJ", "--lines", "8"], "").solution.length, 20);
});

test("pc percent counts the same on any number of threads", () => {
  assert.deepEqual(percent(["--pattern", "*p3", "--lines", "1"], gap), { success: 60, total: 210 });
  const on = (threads) => percent(["--pattern", "*p5", "--threads", threads], gap.repeat(4));
  assert.deepEqual(on("5"), on("1"));
});

test("pc percent counts rows that start full as cleared", () => {
  assert.equal(percent(["--pattern", "I", "--lines", "2"], `XXXXXXXXXX\n${gap}`).success, 1);
});

test("--board takes a fumen, or a file that holds one", () => {
  const code = cli(["fumen", "encode", "-"], { input: gap }).stdout;
  assert.equal(cliJson(["pc", "find", "--queue", "I", "--board", code]).lines, 1);
  assert.equal(find(["--queue", "I"], code).lines, 1);
  assertRefused(["pc", "find", "--queue", "I", "--board", "v115@bh"], /--board: .*cut off/);
});

test("pc places the piece on a fumen's page, and says that it ignores the comment", () => {
  const board = ["XXXXXX____", "XXXXXX____"];
  const piece = { type: "O", orientation: "north", x: 6, y: 0 };
  const input = JSON.stringify({ pages: [{ board }, { board, piece, comment: "2 -H avoid" }] });
  const code = cli(["fumen", "encode", "-"], { input }).stdout.trim();
  const args = ["pc", "percent", "--board", `[mine](${code})`, "--pattern", "*", "--lines", "2"];
  assert.equal(cliJson(args).success, 0);
  assert.equal(cliJson([...args, "-P", "2"]).success, 1);
  assert.match(cli([...args, "--page", "2"]).stderr, /"2 -H avoid", were ignored/);
});

test("pc reads solution-finder's field and pattern files", (t) => {
  const patterns = join(scratchFolder(t), "patterns.txt");
  writeFileSync(patterns, "# Either\nI\nO\n");
  for (const field of [`#v115@vhAAgH\n1\n${gap}`, `#mine\n1 # line\n${gap}`])
    assert.deepEqual(percent(["-pp", patterns], field), { success: 1, total: 2 });
  const noted = "# Mine\n######____ # low\n";
  assert.equal(percent(["--pattern", "I", "--lines", "1"], noted).success, 1);
  assertRefused(["pc", "percent", "--pattern", "I", "--board", "-"], /line 1: .*9 cells/, {
    input: `#####____\n${gap}`,
  });
});

test("pc refuses bad input and honours the time limit", () => {
  assertRefused(["pc", "percent", "--pattern", "*p7,*p7,*"], /--pattern: .*100 million/);
  assertRefused(["pc", "find", "--queue", "TIQ"], /--queue: .*"Q"/);
  assertRefused(["pc", "find", "--queue", "T", "--hold", "SZ"], /--hold: .*one piece/);
  assert.equal(cli(["pc", "percent", "--pattern", "*p7,*p4", "--time-limit", "0.01"]).status, 3);
});
