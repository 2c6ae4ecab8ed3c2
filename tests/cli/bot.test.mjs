import assert from "node:assert/strict";
import { test } from "node:test";

import { assertRefused, cli, cliJson } from "../support/cli.mjs";

test("perft counts the placements of a queue, or of its start", () => {
  assert.deepEqual(cliJson(["perft", "--queue", "IOLJ"]), { count: 188374 });
  assert.equal(cli(["perft", "--queue", "iolj", "--depth", "2"]).stdout, "153\n");
  const input = "XX________\r\nX___XXXXXX\r\nXX_XXXXXXX\r\n";
  assert.deepEqual(cliJson(["perft", "--board", "-", "--queue", "TL"], { input }), { count: 1298 });
});

test("perft counts the same with each instruction set, or says that it is missing", () => {
  for (const name of ["portable", "avx2", "avx512"]) {
    const { status, stdout, stderr } = cli(["perft", "--queue", "IOLJS", "--instructions", name]);
    if (status === 0 || name === "portable") assert.equal(stdout, "3497187\n");
    else assert.match(stderr, /processor lacks/);
  }
});

test("perft refuses bad queues and honours the time limit", () => {
  assertRefused(["perft", "--queue", "IOX"], /--queue.*X/);
  assertRefused(["perft", "--queue", "IO", "--depth", "3"], /depth of 3/);
  assertRefused(["perft", "--queue", "T".repeat(65)], /at most 64/);
  assert.equal(cli(["perft", "--queue", "IOLJSZTIOLJ", "--time-limit", "0.1"]).status, 3);
});

test("bot play gives the same game for the same seed", () => {
  const play = (seed) => ({
    ...cliJson(["bot", "play", "--pieces", "60", "--seed", seed, "--nodes", "1000"]),
    seconds: 0,
  });
  const game = play("7");
  assert.deepEqual(play("7"), game);
  assert.equal(game.pieces, 60);
  assert.equal(game.over, false);
  assert.ok(game.attack > game.lines);
  assertRefused(["bot", "play", "--pieces", "0"], /--pieces/);
  assert.equal(cli(["bot", "play", "--pieces", "1000000", "--time-limit", "0.1"]).status, 3);
});

test("bot tbp reports bad lines, carries on, and stops at quit", () => {
  const board = Array.from({ length: 40 }, () => Array(10).fill(null));
  const start = { type: "start", hold: null, queue: ["O"], combo: 0, back_to_back: false, board };
  const lines = ['{"type":"rules"}', "not json", JSON.stringify(start)];
  lines.push('{"type":"suggest"}', '{"type":"quit"}', '{"type":"rules"}');
  const { status, stdout, stderr } = cli(["bot", "tbp"], { input: lines.join("\r\n") });
  const replies = stdout.trim().split("\n").map((line) => JSON.parse(line));
  assert.equal(status, 0);
  assert.deepEqual(
    replies.map((reply) => reply.type),
    ["info", "ready", "suggestion"],
  );
  assert.equal(replies[2].moves[0].location.type, "O");
  assert.match(stderr, /^.*line 2: .*\n$/);
});
