// What a newcomer is told after a slip.
import assert from "node:assert/strict";
import test from "node:test";
import { assertRefused, cli, scratchFolder } from "../support/cli.mjs";

test("a slip on the command line is named, with the help to read", () => {
  for (const [words, cause, command] of [
    ["frob", '"frob" is not a command', ""],
    ["pack cuont x", '"cuont" is not a command', " pack"],
    ["pack solve a b", '"b" is not expected here', " pack solve"],
    ["sim --frob", "--frob is not a flag of this command", " sim"],
    ["sim --queue", "--queue needs a value", " sim"],
    ["sim --queue T --queue I", "--queue is given more than once", " sim"],
    ["pc find --queue T --drop x", '--drop: "x" is not one of softdrop, harddrop', " pc find"],
    ["bot play --pps 2x", '--pps: "2x" is not a number from 0.1 to 1000', " bot play"],
    ["sim --time-limit nan", '--time-limit: "nan" is not a positive time in seconds', " sim"],
  ]) {
    const { status, stderr } = cli(words.split(" "));
    assert.equal(stderr, `tsumeru-cli: ${cause}\nTry 'tsumeru-cli${command} --help'.\n`);
    assert.equal(status, 2);
  }
});

test("a missing input is named, with the way to give it", (t) => {
  const cwd = scratchFolder(t);
  for (const [words, cause] of [
    ["pc percent --pattern T --page 2", /^tsumeru-cli: --board: only a fumen has pages/],
    ["pc percent", /--pattern: give either it or --patterns-path/],
    ["fumen decode typo.txt", /"typo.txt" is no file, and not a fumen/],
    ["finder", /finder: a command is needed/],
    ["finder cover", /field.txt: cannot be read.*; give a fumen with -t/],
    ["finder percent -t v115@vhAAgH", /patterns.txt: cannot be read.*; give the queues with -p/],
    ["finder percent -fp typo.txt", /typo.txt: cannot be read[^;]*$/],
  ]) {
    assertRefused(words.split(" "), cause, { cwd });
  }
});

test("every text file may be in UTF-16, as PowerShell writes it", () => {
  for (const [words, text] of [
    ["sim --queue I --actions hard --board -", "XXX____XXX"],
    ["pc find --queue I --lines 1 --board -", "XXX____XXX"],
    ["pack count -", '{"box": ["##"], "pieces": [["##"]]}'],
    ["fumen decode -", "v115@vhAAgH"],
    ["fumen encode -", "XXX____XXX"],
  ]) {
    const plain = cli(words.split(" "), { input: text });
    const wide = cli(words.split(" "), { input: Buffer.from(`\ufeff${text}\r\n`, "utf16le") });
    assert.equal(plain.status, 0, plain.stderr);
    assert.equal(wide.stdout, plain.stdout, words);
  }
});
