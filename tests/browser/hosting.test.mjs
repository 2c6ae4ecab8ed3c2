import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { Game, openGame, site, until, visit } from "../support/browser.mjs";
import { root, scratchFolder } from "../support/cli.mjs";

const manual = readFileSync(join(root, "docs/hosting.md"), "utf8");
const moduleIn = (folder) => readdirSync(folder).find((name) => name.endsWith(".wasm"));
const runningModule = (game) => game.page.locator("#module").getAttribute("href");
const keptForOffline = (game) =>
  game.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

/** Looks for a new version, and gives the state in which its worker ends up. */
const update = (game) =>
  game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!/activated|redundant/.test(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
  });

/** The site with another module: the same one, with an empty custom section named "v". */
function nextVersion(t) {
  const folder = scratchFolder(t);
  const module = join(folder, "module");
  const section = Buffer.from([0, 2, 1, "v".charCodeAt(0)]);
  writeFileSync(module, Buffer.concat([readFileSync(join(site, moduleIn(site))), section]));
  const script = join(root, "hosts/web/site/build.mjs");
  execFileSync(process.execPath, [script, module, module, folder]);
  return folder;
}

test("all that the page may need before the first piece is at most 900 kB gzipped", (t) => {
  const index = readFileSync(join(site, "index.html"), "utf8");
  const sizeOf = (name) => gzipSync(readFileSync(join(site, name))).length;
  const onDemand = new Map(
    [...index.matchAll(/"([^"]*)" data-file="(.*?)"/g)].map(([, asset, file]) => [file, asset]),
  );
  // The large icons are for installing.
  const isLater = (name) => name === "tsumeru.html" || name.startsWith("icon-") || onDemand.has(name);
  const atStart = readdirSync(site).filter((name) => !isLater(name));
  // A game waits for one word list or the ladder at most, and never for its music.
  const awaited = [...onDemand].filter(([, asset]) => asset.endsWith(".tsv"));
  const bytes =
    atStart.reduce((sum, name) => sum + sizeOf(name), 0) +
    Math.max(...awaited.map(([file]) => sizeOf(file)));
  t.diagnostic(`${Math.round(bytes / 1000)} kB`);
  assert.ok(bytes <= 900_000, `${bytes} bytes`);
});

test("the style, scripts and module are each asked for once, and none waits for another", async (t) => {
  const { context, open } = await visit(t, { serviceWorkers: "block" });
  const asked = [];
  await context.route(/\.(css|js|wasm)$/, async (route) => {
    asked.push(extname(route.request().url()));
    await until(() => asked.length >= 4, "the other requests");
    await route.continue();
  });
  await open("");
  assert.deepEqual(asked.sort(), [".css", ".js", ".js", ".wasm"]);
});

test("it plays under the manual's security policy, and can be installed", async (t) => {
  const [, policy] = manual.match(/^Content-Security-Policy: (.*)$/m);
  const hosting = { headers: { "Content-Security-Policy": policy } };
  const game = await openGame(t, "index.html?mode=marathon", { hosting });
  await game.score();
  await keptForOffline(game);
  const devTools = await game.page.context().newCDPSession(game.page);
  assert.deepEqual((await devTools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(obstacles, []);
});

test("after one visit it plays with its host gone", async (t) => {
  const { host, open } = await visit(t);
  await keptForOffline(await open(""));
  host.close();
  await (await open("index.html?mode=marathon")).score();
});

test("a new version takes over whole at the next start, and keeps the saves", async (t) => {
  const { host, open } = await visit(t);
  const playing = await open("");
  await keptForOffline(playing);
  await playing.click("language");

  host.folder = nextVersion(t);
  host.pages = { "index.html": readFileSync(join(site, "index.html")) };
  assert.equal(await update(playing), "redundant", "a half-done upload is passed over");
  assert.equal(await runningModule(await open("")), moduleIn(site));

  host.pages = {};
  await until(async () => (await update(playing)) === "activated");
  assert.equal(await runningModule(playing), moduleIn(site));
  const newModule = moduleIn(host.folder);
  host.close();
  const next = await open("");
  assert.equal(await runningModule(next), newModule);
  assert.equal(await next.twin("settings").textContent(), "設定");
});

test("tsumeru.html plays from disk by itself, and saves", async (t) => {
  const copy = join(scratchFolder(t), "tsumeru.html");
  copyFileSync(join(site, "tsumeru.html"), copy);
  const game = await openGame(t, `${pathToFileURL(copy)}?mode=marathon`);
  await game.topOut();
  await until(async () => Object.keys(await game.saved("records/")).length === 1);
});

test("index.html opened from disk plays too", async (t) => {
  const { open, faults } = await visit(t);
  const game = await open(`${pathToFileURL(join(site, "index.html"))}?mode=marathon`);
  assert.match(game.page.url(), /tsumeru\.html\?mode=marathon$/);
  faults.length = 0; // The browser complains of the preload that it refused.
  await game.score();
});

test("without WebAssembly it says so", async (t) => {
  const { tab } = await visit(t, { script: () => delete window.WebAssembly });
  const page = await tab("");
  assert.match(await page.getByRole("alert").textContent(), /needs WebAssembly[^]*起動できません/);
});

test("an old browser is told the manual's versions, though it can't run the script", async (t) => {
  const script = () => delete String.prototype.replaceAll;
  const { host, tab, faults } = await visit(t, { script });
  const [main] = readFileSync(join(site, "index.html"), "utf8").match(/tsumeru-\w+\.js/);
  host.pages[main] = "a ?? ?? b";
  const [, ...versions] = manual.match(/Chrome and Edge (\d+), Firefox (\d+) and Safari (\d+)/);
  const named = versions.join("\\D+");
  for (const address of ["index.html", "tsumeru.html"]) {
    const notice = await (await tab(address)).getByRole("alert").textContent();
    assert.match(notice, new RegExp(`too old\\D+${named}[^]*古いため\\D+${named}`));
  }
  assert.equal(faults.splice(0).length, 1);
});

test("a browser that is too old for the page's policy is told so too", async (t) => {
  const script = () => delete Array.prototype.findLast;
  const hosting = { headers: { "Content-Security-Policy": "script-src 'self'" } };
  const { tab, faults } = await visit(t, { script, hosting });
  assert.match(await (await tab("")).getByRole("alert").textContent(), /too old/);
  faults.length = 0; // The browser complains of the policy.
});

test("the module needs no WebAssembly feature beyond the first version's", () => {
  const { status, stderr } = spawnSync("wasm-opt", ["--mvp-features", join(site, moduleIn(site))]);
  assert.equal(status, 0, String(stderr));
});

/** Runs in the page. As in Safari, no event tells of `window.losePixels()`. */
function silentLoss() {
  delete HTMLElement.prototype.oncontextrestored;
  const { getContext } = HTMLCanvasElement.prototype;
  const contexts = [];
  HTMLCanvasElement.prototype.getContext = function (...values) {
    return contexts[contexts.push(getContext.apply(this, values)) - 1];
  };
  window.losePixels = () => contexts.forEach((context) => context.reset());
}

test("pixels that are lost with no event are drawn again", async (t) => {
  const game = await openGame(t, "?screen=settings", { script: silentLoss });
  const picture = () => game.page.evaluate(() => document.querySelector("canvas").toDataURL());
  await game.nextFrame();
  const before = await picture();
  for (const notice of [() => dispatchEvent(new Event("focus")), () => {}]) {
    await game.page.evaluate(() => window.losePixels());
    assert.notEqual(await picture(), before);
    await game.page.evaluate(notice);
    await until(async () => (await picture()) === before);
  }
});

test("the manual's iframe waits for a click, and then never scrolls its parent", async (t) => {
  const iframe = manual.match(/^<iframe.*$/m)[0].replace("tsumeru/", "");
  const parent = `<!doctype html><link rel="icon" href="data:,"><input autofocus>
    <div style="height: 500px"></div>${iframe}<div style="height: 3000px"></div>`;
  const { tab } = await visit(t, { hosting: { pages: { "blog.html": parent } } });
  const page = await tab("blog.html");
  const game = await new Game(page, page.frames()[1]).started();
  const scrolled = () => page.evaluate(() => scrollY);

  await page.keyboard.type("hi ");
  assert.equal(await page.inputValue("input"), "hi ");
  assert.equal(await game.has("board"), false);
  assert.equal(await scrolled(), 0);

  await page.mouse.click(200, 600);
  await game.waitFor("board");
  await page.mouse.wheel(0, 300);
  await game.press("ArrowDown", "PageDown", "End", "Tab");
  await page.click("input");
  await game.waitFor("resume");
  await page.keyboard.type("there");
  assert.equal(await page.inputValue("input"), "hi there");
  assert.equal(await scrolled(), 0);

  await page.mouse.move(200, 600);
  await page.mouse.wheel(0, 300);
  await until(async () => (await scrolled()) > 0, "the wheel to be the parent's again");
});
