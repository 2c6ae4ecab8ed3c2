// Every command answers as each release did. tests/corpus/README.md describes the transcripts.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { cli, root } from "../support/cli.mjs";

const corpus = join(root, "tests/corpus");
process.chdir(join(root, "tests"));

/** `found`, without the keys that `released` lacks: a later release may add some. */
function asReleased(found, released) {
  if (Array.isArray(found)) return found.map((item, index) => asReleased(item, released?.[index]));
  if (found === null || typeof found !== "object" || !released) return found;
  const keys = Object.keys(released);
  return Object.fromEntries(keys.map((key) => [key, asReleased(found[key], released[key])]));
}

function assertAnswers({ args, input, home, ...released }) {
  const env = { TSUMERU_HOME: home, TZ: "UTC" };
  // A seed gives the same stage for as long as the generator's version is the same.
  const isSeeded = args.includes("pack") && args.includes("generate") && released.status === 0;
  const pinned = isSeeded && !args.includes("--generator") ? ["--generator", "1"] : [];
  const result = cli([...args, ...pinned], { input, env, encoding: "buffer" });
  const stdout = result.stdout.toString();
  assert.equal(result.status, released.status);
  const progress = /^ *[\d.]+% after .*\n/gm;
  assert.equal(result.stderr.toString().replace(progress, ""), released.stderr ?? "");
  if ("json" in released) {
    assert.deepEqual(asReleased(JSON.parse(stdout), released.json), released.json);
  } else if ("offers" in released) {
    const words = new Set(stdout.split(/[\s,]+/));
    assert.deepEqual(
      released.offers.filter((word) => !words.has(word)),
      [],
    );
  } else if ("base64" in released) {
    assert.equal(result.stdout.toString("base64"), released.base64);
  } else {
    // The bot protocol tells the program's version, and how much the bot looked at.
    const lasting = (text) => text.replace(/(?<="version":)"[\d.]+"|(?<="nodes":)\d+/g, "?");
    assert.equal(lasting(stdout.replace(/^Time .*\n/m, "")), lasting(released.stdout ?? ""));
  }
}

for (const name of readdirSync(join(corpus, "commands"))) {
  test(`every command answers as in ${name}`, () => {
    const lines = readFileSync(join(corpus, "commands", name), "utf8").trim().split("\n");
    assert.ok(lines.length > 100);
    for (const call of lines.map((line) => JSON.parse(line))) {
      try {
        assertAnswers(call);
      } catch (error) {
        throw new Error(`tsumeru-cli ${call.args.join(" ")}: ${error.message}`, { cause: error });
      }
    }
  });
}
