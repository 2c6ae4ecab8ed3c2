import assert from "node:assert/strict";
import { test } from "node:test";

import { assertRefused, cli, cliCommand, cliJson } from "../support/cli.mjs";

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

const ourBot = (nodes) => `${cliCommand} bot tbp --nodes ${nodes}`;

test("bot duel gives the stronger bot the games, whichever side it is on", () => {
  const [strong, weak] = [ourBot(400), ourBot(1)];
  const duel = cliJson(["bot", "duel", "--games", "4", "--seed", "5", strong, weak]);
  assert.deepEqual([duel.wins, duel.draws], [[4, 0], 0]);
  assert.deepEqual(duel.interval.map((end) => end.toFixed(3)), ["0.510", "1.000"]);
  assert.ok(duel.ms_per_piece.length === 2 && duel.ms_per_piece.every((ms) => ms > 0));
  const { stdout } = cli(["bot", "duel", "--games", "4", "--seed", "5", weak, strong]);
  assert.match(stdout, new RegExp(`A 0, B 4, draws 0\n.*0.0% to 49.0%.*\n.*over ${duel.pieces} pieces`));
});

test("bot duel names a program that fails, and honours the time limit", () => {
  const duel = (other) => ["bot", "duel", "--games", "100000", ourBot(1), other];
  assertRefused(duel("exit 1"), /exit 1: the program has ended/);
  assertRefused(duel("echo hello"), /echo hello: it wrote "hello.*isn't JSON/);
  assertRefused(["bot", "duel", ourBot(1), ourBot(1)], /--games/);
  assert.equal(cli([...duel(ourBot(1)), "--time-limit", "0.2"]).status, 3);
});
