import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { decoder, encoder, Field } from "tetris-fumen";
import { assertRefused, cli, cliJson, root } from "../support/cli.mjs";

const games = 40;
const rotations = { north: "spawn", east: "right", south: "reverse", west: "left" };
const comments = ["", "TSD", "開幕 café 100%", "🐈 <b>&amp;", "%u0041"];

const decode = (text) => cliJson(["fumen", "decode", text]).pages;
const encode = (pages) =>
  cliJson(["fumen", "encode", "-"], { input: JSON.stringify({ pages }) }).text;

/** Gives a function that picks from a list, the same way for the same seed. */
function picker(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[Math.floor(state / 7) % items.length];
  };
}

/** The package's pages for a game of random drops on garbage, some of them as a quiz. */
function randomGame(seed) {
  const pick = picker(seed);
  const queue = Array.from({ length: pick([1, 5, 18]) }, () => pick("IOTLJSZ"));
  const isQuiz = seed % 3 === 0;
  const start = Field.create("XXX____XXX".repeat(pick([0, 2, 4])), "XXXX_XXXXX");
  const pages = [{ field: start, comment: isQuiz ? `#Q=[](${queue[0]})${queue.slice(1).join("")}` : "" }];
  if (isQuiz && queue.length > 1) queue.unshift(...queue.splice(1, 1));
  for (const type of queue) {
    const { field } = decoder.decode(encoder.encode([...pages, {}])).at(-1);
    const operation = { type, rotation: pick(Object.values(rotations)), x: pick([2, 3, 4, 5, 6, 7]), y: 20 };
    if (!field.canFill(operation)) break;
    while (!field.canLock(operation)) operation.y -= 1;
    const rarely = [true, false, false, false, false];
    const flags = { rise: pick(rarely), mirror: pick(rarely), lock: !pick(rarely) };
    pages.push({ operation, flags, comment: isQuiz ? undefined : pick([undefined, ...comments]) });
  }
  return [...pages, {}];
}

/** What the package reads in `text`, in our JSON. */
function decodeWithPackage(text) {
  return decoder.decode(text).map(({ field, operation, comment }) => ({
    board: field.str({ reduced: true, garbage: false }).split("\n").filter(Boolean),
    piece: operation
      ? {
          type: operation.type,
          orientation: Object.keys(rotations).find((key) => rotations[key] === operation.rotation),
          x: operation.x,
          y: operation.y,
        }
      : null,
    comment,
  }));
}

test("fumen decode matches the cases", () => {
  const { cases } = JSON.parse(readFileSync(join(root, "tests/cases/fumen.json"), "utf8"));
  for (const { name, text, pages, error } of cases) {
    if (error) assertRefused(["fumen", "decode", text], /fumen/);
    else assert.deepEqual(decode(text), pages, name);
  }
});

test("fumen agrees with tetris-fumen in both directions on random games", () => {
  for (let seed = 1; seed <= games; seed++) {
    const theirs = encoder.encode(randomGame(seed));
    const pages = decodeWithPackage(theirs);
    assert.deepEqual(decode(theirs), pages, theirs);
    assert.deepEqual(decodeWithPackage(encode(pages)), pages, theirs);
  }
});

test("fumen reads version 110 as tetris-fumen does", () => {
  for (const text of ["v110@neI3qbVRB", "v110@7eAA4G"]) {
    assert.deepEqual(decode(text), decodeWithPackage(text));
  }
});

test("fumen encode takes a board file, and decode takes standard input", () => {
  const code = cli(["fumen", "encode", "-"], { input: "XXXX______\nXXX___XXXX\nXXXX_XXXXX\n" });
  assert.equal(code.stdout, "v115@HhD8FeC8CeH8AeE8JeAgH\n");
  assert.match(cli(["fumen", "decode", "-"], { input: code.stdout }).stdout, /^Page 1\nXXXX______\n/);
});

test("fumen encode names the page that is wrong", () => {
  const refused = (pages, cause) =>
    assertRefused(["fumen", "encode", "-"], cause, { input: JSON.stringify({ pages }) });
  refused([{ board: [] }, { board: ["XX"] }], /page 2: row 1: .*2 cells/);
  refused([{ board: [], piece: { type: "Q" } }], /page 1: .*"type"/);
  refused([{ board: [], comment: 1 }], /page 1: "comment"/);
  refused(7, /"pages" must be a list/);
});
