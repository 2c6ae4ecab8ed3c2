import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertRefused, cli, cliJson, root } from "../support/cli.mjs";

const samples = join(root, "tests/cases/words");
const expected = JSON.parse(readFileSync(join(samples, "expected.json"), "utf8"));
const fromInput = ["words", "check", "-"];

for (const [name, { words, skipped_lines: lines = [], error }] of Object.entries(expected)) {
  test(`words check reads ${name}`, () => {
    const args = ["words", "check", join(samples, name)];
    if (error) {
      assertRefused(args, new RegExp(`${name}: ${error}`));
      return;
    }
    const result = cliJson(args);
    assert.deepEqual(result.words, words);
    assert.deepEqual(
      result.skipped.map((row) => row.line),
      lines,
    );
  });
}

test("Shift_JIS decodes as it does in a browser", () => {
  // A wave dash, a circled 1, a kanji that ends in a backslash's byte, and half-width katakana.
  const meaning = Buffer.from("81608740955cbfcca7", "hex");
  const input = Buffer.concat([Buffer.from("a~\\,"), meaning]);
  assert.deepEqual(cliJson(fromInput, { input }).words, [
    { text: "a~\\", reading: "", meaning: new TextDecoder("shift_jis").decode(meaning) },
  ]);
});

test("a character that cannot be decoded spoils only its row", () => {
  const input = Buffer.from("\ufeffcat\t猫\ndog\t\ud800\nox\t牛", "utf16le");
  const { words, skipped } = cliJson(fromInput, { input });
  assert.equal(words.length, 2);
  assert.deepEqual(skipped, [{ line: 2, reason: "it has garbled characters" }]);
});

test("a small list is shown, with its skipped rows and a warning", () => {
  const result = cli(fromInput, { input: "cat,猫\n犬,犬\ndog,犬\n" });
  assert.equal(result.status, 0);
  assert.match(result.stdout, /cat\t猫\n[^]*Skipped line 2: "犬" has kanji but no reading/);
  assert.match(result.stderr, /too small to deal from/);
});

test("a list past a limit is refused", () => {
  assertRefused(fromInput, /200,000 words/, { input: "a\n".repeat(200_001) });
  assertRefused(fromInput, /16 MB/, { input: "a".repeat(2 ** 24 + 1) });
});

test("romaji gives a guide and judges spellings", () => {
  assert.deepEqual(cliJson(["romaji", "マッチャ", "matcha", "MACCHA", "macha", "macchaa"]), {
    guide: "maccha",
    accepted: [true, true, false, false],
  });
  assert.deepEqual(cliJson(["romaji", "ねこ"]), { guide: "neko", accepted: [] });
  assertRefused(["romaji", "猫"], /has kanji/);
});
