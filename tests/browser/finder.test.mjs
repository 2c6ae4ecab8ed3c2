import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { openGame, site, until, visit } from "../support/browser.mjs";
import { root } from "../support/cli.mjs";

async function surveyOpener(game) {
  for (const id of ["tools", "set-ups", "opener", "tools", "finder"]) await game.click(id);
  await game.waitFor("solution-1");
  assert.equal(await game.value("odds"), "84.64%");
}

test("the finder works offline under the manual's policy, and a search can be stopped", async (t) => {
  const manual = readFileSync(join(root, "docs/hosting.md"), "utf8");
  const [, policy] = manual.match(/^Content-Security-Policy: (.*)$/m);
  const { host, open } = await visit(t, {
    hosting: { headers: { "Content-Security-Policy": policy } },
  });
  await (await open("")).page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  host.close();
  const game = await open("?mode=practice&seed=1");

  for (const id of ["tools", "finder"]) await game.click(id);
  await game.twin("pattern").fill("*p7,*p4");
  await game.click("find");
  await until(() => game.page.workers().length === 1, "a worker");
  await game.click("find");
  await game.says(/Stopped/);
  await until(() => game.page.workers().length === 0, "the worker to end");
  await game.click("this-bag");
  await game.click("back");

  await surveyOpener(game);
  assert.deepEqual(await game.accessibilityFaults(), []);
  await game.click("solution-1");
  await game.isAt(/drill=solution/);
});

test("the finder works in tsumeru.html, from disk", async (t) => {
  await surveyOpener(await openGame(t, `${pathToFileURL(join(site, "tsumeru.html"))}?mode=practice`));
});
