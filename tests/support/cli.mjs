import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const programs = process.env.TSUMERU_BIN ?? join(root, "build/bin");
/** The Windows build, which is then run under Wine in place of the native one. */
const exe = process.env.TSUMERU_EXE;
const [runner, ...runnerArgs] = exe ? ["wine", exe] : [join(programs, "tsumeru-cli")];
/** tsumeru-cli, for a shell that it starts itself. */
export const cliCommand = exe ? `"Z:${exe.replaceAll("/", "\\")}"` : `'${runner}'`;

/** Runs tsumeru-cli and gives its `status`, `stdout` and `stderr`. */
export function cli(args, { input, env, cwd, encoding = "utf8" } = {}) {
  return spawnSync(runner, [...runnerArgs, ...args], {
    input: input === undefined ? undefined : Buffer.from(input),
    env: { ...process.env, ...env },
    cwd,
    encoding,
    maxBuffer: 1 << 28,
  });
}

/** Runs it with --json, checks the exit status and gives the parsed output. */
export function cliJson(args, { status = 0, ...options } = {}) {
  const result = cli([...args, "--json"], options);
  assert.equal(result.status, status, result.stderr);
  return JSON.parse(result.stdout);
}

/** Checks that it ends with status 2 and a message that matches `cause`. */
export function assertRefused(args, cause, options) {
  const result = cli(args, options);
  assert.equal(result.status, 2, result.stdout + result.stderr);
  assert.match(result.stderr, cause);
}

/** A folder that is removed when the test `t` ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "tsumeru-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
