// What is particular to tsumeru-cli.exe. `./test windows` also runs tests of tests/cli on it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertRefused, cli, cliJson, scratchFolder } from "../support/cli.mjs";

test("it is one file, which needs only Windows' own libraries", () => {
  const headers = execFileSync("x86_64-w64-mingw32-objdump", ["-p", process.env.TSUMERU_EXE], {
    maxBuffer: 1 << 28,
  });
  assert.deepEqual(String(headers).match(/(?<=DLL Name: ).*/g), ["KERNEL32.dll", "msvcrt.dll"]);
});

test("Japanese paths, arguments and output work", (t) => {
  const cwd = scratchFolder(t);
  mkdirSync(join(cwd, "パフェ 表"));
  writeFileSync(join(cwd, "パフェ 表/地形.txt"), "# 𠮷\r\n2\r\nXXXXXXXX__\r\nXXXXXXXX__\r\n");
  const path = ["finder", "path", "-fp", "パフェ 表\\地形.txt", "-p", "O", "-f", "csv"];
  assert.equal(cliJson([...path, "-o", "結果\\ソ.csv"], { cwd }).unique, 1);
  assert.match(readdirSync(join(cwd, "結果")).join(), /^ソ.*\.csv/);

  assert.match(cli(["romaji", "ねこ"]).stdout, /neko/);
  assertRefused(["replay", "verify", "ない.tsr"], /ない\.tsr: cannot be read/, { cwd });
});

test("a replay's bytes pass through files and streams unchanged", (t) => {
  const cwd = scratchFolder(t);
  const play = ["bot", "play", "--pieces", "300", "--nodes", "100", "--record"];
  assert.equal(cli([...play, "記録.tsr"], { cwd }).status, 0);
  const bytes = readFileSync(join(cwd, "記録.tsr"));
  assert.ok(bytes.includes(0x0a) && bytes.includes(0x1a), "bytes that text mode would change");
  assert.deepEqual(cli([...play, "-"], { encoding: "buffer" }).stdout.subarray(0, bytes.length), bytes);
  assert.equal(cli(["replay", "verify", "-"], { input: bytes }).status, 0);
});

test("what it lacks says so", () => {
  assertRefused(["online", "join", "http://localhost", "--room", "ABCD"], /OpenSSL.*Windows/);
  assertRefused(["scores", "--json"], /Windows has only the page/);
  assertRefused(["words", "check", "-"], /only UTF-8/, { input: Buffer.from([0x82, 0xcb, 0x82, 0xb1]) });
  assert.equal(cliJson(["words", "check", "-"], { input: "猫,ねこ\n" }).words.length, 1);
});
