// Files as editors, Windows and chats leave them read like clean ones.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cliJson } from "../support/cli.mjs";

const anyText = {
  "a BOM": (text) => `\ufeff${text}`,
  "trailing spaces": (text) => text.replaceAll("\n", " \t \n"),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "no last line end": (text) => text.trimEnd(),
  "lower case": (text) => text.toLowerCase(),
  "all at once": (text) => `\ufeff \r\n${text.toLowerCase().replaceAll("\n", " \r\n \r\n")}`,
};
const anyJson = {
  ...anyText,
  "trailing commas": (text) => text.replace(/\n(?= *[\]}])/g, ",\n"),
  "a comment": (text) => `// Mine\n${text}`,
  "a code fence": (text) => `\`\`\`json\n${text}\`\`\`\n`,
};

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const board = ["LLL_____SS", "XG#.__XXXX"];
const stage = { box: ["###", "###"], pieces: Array(3).fill(["##"]) };
const piece = { type: "T", orientation: "north", x: 4, y: 2 };
const sim = ["sim", "--board", "-", "--queue", "T"];
const count = ["pack", "count", "-"];
const words = ["words", "check", "-"];

const samples = [
  ["a board", sim, "board", `${board.join("\n")}\n`, anyText],
  ["a stage", count, "count", json(stage), anyJson],
  ["a stage code", count, "count", "CAT1-000M451K20HAY5\n", anyText],
  ["fumen pages", ["fumen", "encode", "-"], "text", json({ pages: [{ board, piece }] }), anyJson],
  ["a CSV list", words, "words", 'Word,Meaning\ncat,猫\nrun,"走る, 営む"\n', anyText],
  ["a tabbed list", words, "words", "猫\tねこ\tcat\n犬\tいぬ\tdog\n", anyText],
  ["a plain list", words, "words", "cat\ngive up\ndog\n", anyText],
  ["a JSON list", words, "words", json({ words: ["cat", "dog"] }), anyJson],
];

for (const [name, args, field, clean, changes] of samples) {
  test(`${name} reads the same however it was saved`, () => {
    const expected = cliJson(args, { input: clean })[field];
    assert.ok(expected.length > 0 && expected !== "0");
    for (const [change, apply] of Object.entries(changes)) {
      assert.deepEqual(cliJson(args, { input: apply(clean) })[field], expected, change);
    }
  });
}
