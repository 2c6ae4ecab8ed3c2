import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertRefused, cli, cliJson, root } from "../support/cli.mjs";

const { cases } = JSON.parse(readFileSync(join(root, "tests/cases/pack.json"), "utf8"));
const named = (name) => cases.find((stage) => stage.name === name);
const given = (stage) => ({ input: JSON.stringify(stage) });
const rectangle = (width, height) => Array(height).fill("#".repeat(width));

test("counts are decimal strings, whatever the threads", () => {
  for (const threads of ["1", "3", "1000"]) {
    const stage = named("pentominoes_6x10");
    const answer = cliJson(["pack", "count", "-", "--threads", threads], given(stage));
    assert.deepEqual(answer, { count: stage.count });
  }
  assert.equal(cli(["pack", "count", "-"], given(named("first_box"))).stdout, "10 solutions\n");
});

test("a solution is in the file's order and the box's coordinates", () => {
  const stage = { box: ["....", "..#.", ".###"], pieces: [["###"], ["#"]] };
  assert.equal(
    JSON.stringify(cliJson(["pack", "solve", "-"], given(stage))),
    '{"solution":[[[1,2],[2,2],[3,2]],[[2,1]]]}',
  );
  assert.equal(cli(["pack", "solve", "-"], given(stage)).stdout, ". 2 .\n1 1 1\n");
});

test("no solution is status 1 for solve, and a wrong area is said at once", () => {
  const stage = given(named("area_short"));
  assert.equal(cliJson(["pack", "solve", "-"], { status: 1, ...stage }).solution, null);
  assert.equal(cliJson(["pack", "count", "-"], stage).count, "0");
  assert.match(cli(["pack", "count", "-"], stage).stdout, /pieces have 8 cells and the box has 9/);
});

test("a long count shows progress and gives up at the time limit", () => {
  const stage = { ...named("onesided_pentominoes_3x30"), box: rectangle(9, 10) };
  const result = cli(["pack", "count", "-", "--threads", "2", "--time-limit", "1.5"], given(stage));
  assert.equal(result.status, 3);
  assert.equal(result.stdout, "");
  assert.match(result.stderr, /% after.*time limit/s);
});

test("a generated stage has one solution, as JSON and as a code", () => {
  const args = ["pack", "generate", "--difficulty", "4", "--seed", "18446744073709551615"];
  const stage = cliJson(args);
  assert.deepEqual(cliJson(args), stage);
  assert.ok(cli(args).stdout.includes(stage.code));
  assert.equal(cliJson(["pack", "count", "-"], given(stage)).count, "1");
  assert.equal(cliJson(["pack", "count", "-"], { input: `${stage.code}\n` }).count, "1");
});

test("a BOM, CRLF, ragged rows and trailing spaces read like a clean file", () => {
  const input = '\uFEFF{"box": ["## ", "#"],\r\n"pieces": [["", ".#", "##"]]}\r\n';
  assert.equal(cliJson(["pack", "count", "-"], { input }).count, "1");
});

test("a malformed or oversized stage is refused with its cause", () => {
  const pieces = [["#"]];
  for (const [stage, cause] of [
    [[], /no "box"/],
    [{ box: ["#"] }, /no "pieces"/],
    [{ box: "#", pieces }, /the box must be a list of rows/],
    [{ box: ["."], pieces }, /the box has no cells/],
    [{ box: ["#", "#猫"], pieces }, /"猫" in row 2, column 2/],
    [{ box: rectangle(17, 16), pieces }, /more than 256 cells/],
    [{ box: rectangle(33, 1), pieces }, /33x1, but must lie within 32x32/],
    [{ box: ["#"], pieces: "#" }, /"pieces" must be a list/],
    [{ box: ["##"], pieces: [["#"], []] }, /piece 2 has no cells/],
    [{ box: ["#.#"], pieces: [["#.#"]] }, /piece 1 is not connected/],
    [{ box: ["#"], pieces: Array(5000).fill(["#"]) }, /more than 4096 pieces/],
    [{ box: ["#"], pieces, flips: "yes" }, /true or false/],
    [{ box: ["#"], pieces, version: 2 }, /version 2 needs a list of its "ideas"/],
    [{ box: ["#"], pieces, version: 3 }, /version 3/],
  ]) {
    assertRefused(["pack", "count", "-"], cause, given(stage));
  }
  assertRefused(["pack", "solve", "-"], /line 2/, { input: '{"box":\n[#]}' });
  assertRefused(["pack", "solve", "missing.json"], /missing\.json/);
  assertRefused(["pack", "generate", "--difficulty", "6", "--seed", "1"], /difficulty/);
});

test("pack count takes a stage's link, in a file or in its place", () => {
  const { code } = cliJson(["pack", "generate", "--difficulty", "1", "--seed", "1"]);
  const link = `https://example.com/tsumeru/?stage=${code}&lang=ja`;
  assert.deepEqual(cliJson(["pack", "count", "-"], { input: `${link}\n` }), { count: "1" });
  for (const given of [link, code]) assert.equal(cliJson(["pack", "count", given]).count, "1");
  assertRefused(["pack", "count", link.replace(code, code.slice(0, -1))], /cut short/);
  assertRefused(["pack", "count", "cats.json"], /cannot be read/);
});

test("pack list gives every box as a stage file with one solution, and as a code", () => {
  const { stages } = cliJson(["pack", "list"]);
  assert.equal(stages.length, 110);
  assert.equal(new Set(stages.map(({ chapter }) => chapter)).size, 11);
  for (const { ideas, version, code } of stages) {
    assert.equal(version, ideas.length > 0 ? 2 : 1);
    if (ideas.length > 0) assert.match(code, /^cat2-/);
  }
  for (const { code, ...file } of stages.filter((_, index) => index % 10 === 7)) {
    assert.equal(cliJson(["pack", "count", "-"], given(file)).count, "1", file.id);
    assert.equal(cliJson(["pack", "count", code]).count, "1", file.id);
  }
  assert.match(cli(["pack", "list"]).stdout, /^drawer-1 +My toy .* toy +cat2-/m);
});

test("count and solve honour the ideas of a stage file of version 2", () => {
  const lines = readFileSync(join(root, "tests/corpus/stages/2.jsonl"), "utf8").trim().split("\n");
  for (const input of lines) assert.equal(cliJson(["pack", "count", "-"], { input }).count, "1");
  const stage = JSON.parse(lines[0]);
  const { solution } = cliJson(["pack", "solve", "-"], given(stage));
  assert.equal(solution.filter((cells) => cells.length === 0).length, 1);
  assert.deepEqual(solution[stage.sleeper.piece], stage.sleeper.cells);

  const row = { version: 2, box: ["######"], pieces: [["#"], ["##"], ["###"]] };
  const count = (more) => cliJson(["pack", "count", "-"], given({ ...row, ...more })).count;
  assert.equal(count({ ideas: [] }), "6");
  assert.equal(count({ ideas: ["rivals"], rivals: [0, 1] }), "2");
  assert.equal(count({ ideas: ["friends"], friends: [0, 1] }), "4");
  assert.equal(count({ ideas: ["sun"], sun: { cell: [0, 0], piece: 2 } }), "2");
  assert.equal(count({ ideas: ["toy"], toy: { cell: [0, 0] } }), "0");
  assert.equal(count({ ideas: ["toy", "spare"], toy: { cell: [0, 0], piece: 1 } }), "1");
});

test("ideas that make no sense are refused with their cause", () => {
  const row = { version: 2, box: ["###"], pieces: [["#"], ["##"]] };
  for (const [more, cause] of [
    [{ ideas: ["dog"] }, /no idea called "dog"/],
    [{ ideas: ["toy"] }, /"toy" needs a "cell"/],
    [{ ideas: ["sun"], sun: { cell: [3, 0], piece: 0 } }, /"sun" needs a "cell" of the box/],
    [{ ideas: ["rivals"], rivals: [0, 2] }, /two different pieces.*count from 0/],
    [{ ideas: ["sleeper"], sleeper: { piece: 1, cells: [[0, 0]] } }, /"sleeper" needs/],
    [{ ideas: ["noodle"], noodle: [1] }, /path of five cells/],
    [{ ideas: ["spare"], pieces: [["######"]] }, /piece 1 is not the shape of a cat/],
    [{ ideas: ["spare"], box: rectangle(9, 1) }, /within 8x8/],
  ]) {
    assertRefused(["pack", "count", "-"], cause, given({ ...row, ...more }));
  }
  assertRefused(["pack", "count", "cat3-anything"], /version 3/);
});

test("pack generate takes up to two ideas", () => {
  const args = ["pack", "generate", "--difficulty", "2", "--seed", "3"];
  const stage = cliJson([...args, "--idea", "sun", "--idea", "toy"]);
  assert.deepEqual([stage.version, stage.generator, stage.ideas], [2, 2, ["toy", "sun"]]);
  assert.equal(cliJson(["pack", "count", "-"], given(stage)).count, "1");
  assert.equal(cliJson(args).version, 1);
  assertRefused([...args, "--idea", "dog"], /not one of toy, sleeper/);
  assertRefused([...args, "--idea", "sun", "toy", "spare"], /at most 2/);
  assertRefused([...args, "--idea", "sun", "--generator", "1"], /knows no ideas/);
});
