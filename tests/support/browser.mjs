// Serves the built page and plays it in Chromium, or with TSUMERU_BROWSER in "firefox" or "webkit".
// TSUMERU_WEB names another folder than build/web, and CHROMIUM or FIREFOX another program than the
// one on the PATH.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium, firefox } from "playwright-core";

import { root } from "./cli.mjs";
import { openWebKit } from "./webkit.mjs";

export const engine = process.env.TSUMERU_BROWSER ?? "chromium";
/** A test's options, if it needs more than the other browsers' drivers can do. */
export const inChromium = { skip: engine !== "chromium" && "needs Chromium's driver" };

export const site = process.env.TSUMERU_WEB ?? join(root, "build/web");
export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

const patienceMs = 15_000;
const contentTypes = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `options` are Playwright's, and `flags` Chromium's. */
export function launchChromium(options = {}, flags = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser"),
    args: ["--disable-gpu", "--disable-quic", ...flags],
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    ...options,
  });
}

const launchers = {
  chromium: launchChromium,
  // This channel drives an ordinary Firefox, through WebDriver BiDi.
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    }),
};

/** Starting a browser takes longer than most tests, so one that follows at once finds it running. */
const running = {};

async function borrowBrowser(name) {
  const shared = (running[name] ??= { browser: launchers[name](), users: 0 });
  clearTimeout(shared.closing);
  shared.users++;
  const browser = await shared.browser;
  function giveBack() {
    if (--shared.users > 0) return;
    shared.closing = setTimeout(() => {
      delete running[name];
      browser.close();
    }, 300);
  }
  return { browser, giveBack };
}

async function openInPlaywright(name, options, { host, faults, script }) {
  const { browser, giveBack } = await borrowBrowser(name);
  const context = await browser.newContext(options);
  context.on("close", giveBack);
  context.setDefaultTimeout(patienceMs);
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (request) => {
    const { protocol, port } = new URL(request.url());
    if (/^(http|ws)/.test(protocol) && port !== new URL(host.url).port) faults.push(request.url());
  });
  if (script) await context.addInitScript(script);
  return context;
}

/** Runs in the page. */
function reportFaults() {
  const report = (fault) => navigator.sendBeacon("fault", String(fault));
  console.error = report;
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
}

/** Its driver can't watch a page or run a script first, so the host adds both to the page. */
function openInWebKit(options, { host, faults, script = () => {} }) {
  host.onFault = (fault) => faults.push(fault);
  const added = `<head><script>(${reportFaults})();(${script})()</script>`;
  const index = readFileSync(join(host.folder, "index.html"), "utf8");
  host.pages["index.html"] = index.replace("<head>", () => added);
  return openWebKit(options);
}

/**
 * A static host with the site in a subfolder, at `url`, until `close()`. Its `folder`, its `headers`
 * and its extra `pages` (contents by name) may be changed while it runs.
 */
export async function serve({ folder = site, headers = {}, pages = {} } = {}) {
  const base = "/games/tsumeru/";
  const host = { folder, headers, pages: { ...pages } };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.replace(base, "") || "index.html";
    if (name === "fault") host.onFault?.(await text(request));
    const body = host.pages[name] ?? (await readFile(join(host.folder, name)).catch(() => null));
    const type = contentTypes[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, ...host.headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}

/** Gives what `check` gives, once that is truthy. */
export async function until(check, what = String(check)) {
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(20)) {
    const result = await check();
    if (result) return result;
  }
  assert.fail(`Still waiting for ${what}`);
}

/** The game in a tab, or in a `frame` of one. Widgets are named by their ids. */
export class Game {
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
  }

  twin(id) {
    return this.frame.locator(`[data-id="${id}"]`);
  }

  value(id) {
    return this.twin(id).getAttribute("data-value");
  }

  /** The query of the page's address, with its "?". */
  query() {
    return this.frame.evaluate(() => location.search);
  }

  /** Until some widget's text matches. */
  async says(words) {
    await until(async () => (await this.widgets()).some(({ text }) => words.test(text)), words);
  }

  /** Runs `action` in the page, where it leads to another page, and waits until that has loaded. */
  async leaveBy(action, argument) {
    await this.page.evaluate(() => {
      window.isLeaving = true;
      // Back may bring this page back as it is.
      addEventListener("pageshow", () => (window.isLeaving = false));
    });
    const hasLoaded = () => !window.isLeaving && document.readyState === "complete";
    // The driver loses a call that a page doesn't live to answer.
    await this.page.evaluate(action, argument).catch(() => {});
    await until(() => this.page.evaluate(hasLoaded).catch(() => false), "the next page");
  }

  async reload() {
    await this.leaveBy(() => location.reload());
    await this.started();
  }

  /** As the browser's Back and Forward do, to another of the game's entries. */
  async go(steps) {
    await this.page.evaluate((steps) => {
      history.go(steps);
      return new Promise((done) => addEventListener("popstate", () => done(), { once: true }));
    }, steps);
  }

  /** Until the address is that of the screen, which `query` matches. */
  async isAt(query) {
    await until(async () => query.test(await this.query()), query);
  }

  /** Hard-drops until there is a score, and gives it. */
  async score() {
    await until(async () => Number(await this.value("score")) > 0 || this.press("Space"));
    return this.value("score");
  }

  async has(id) {
    return (await this.twin(id).count()) > 0;
  }

  /** Each widget's `id`, `role`, `text` and `value`, in reading order. */
  widgets() {
    return this.frame.locator("[data-id]").evaluateAll((twins) =>
      twins.map(({ dataset: { id, role, value }, ariaLabel, textContent }) => {
        return { id, role, text: ariaLabel ?? textContent, value };
      }),
    );
  }

  focus() {
    return this.frame.evaluate(() => document.activeElement.dataset.id);
  }

  announcements() {
    return this.frame.locator("#announcements p").allTextContents();
  }

  async started() {
    await this.frame.locator("[data-id]").first().waitFor({ state: "attached" });
    return this;
  }

  async waitFor(id) {
    await this.twin(id).waitFor({ state: "attached" });
  }

  /** Until what has been done so far is on screen. */
  async nextFrame() {
    await this.frame.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** One after another, by Playwright's names: "Space", "KeyZ", "Control+KeyZ". */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.nextFrame();
  }

  async click(id, options) {
    await (await this.#inView(id)).click(options);
    await this.nextFrame();
  }

  async tap(id) {
    await (await this.#inView(id)).tap();
    await this.nextFrame();
  }

  async centreOf(id) {
    const { x, y, width, height } = await this.twin(id).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** "touchStart", "touchMove" or "touchEnd", for fingers `{ id, x, y }`. Ending none lifts all. */
  async touch(type, ...touchPoints) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.nextFrame();
  }

  /** Hard-drops, with `drop`, until the results are shown. */
  async topOut(drop = () => this.press("Space")) {
    await until(async () => !(await this.has("board")) || void (await drop()), "game over");
    await this.results("again");
  }

  /** Until the results, which have the button `id`, take presses. */
  async results(id) {
    await this.waitFor(id);
    await until(async () => !(await this.has("guard")));
  }

  async screenshot(path) {
    await this.nextFrame();
    return this.page.screenshot({ path });
  }

  /** What the page has saved under `prefix`, as text by key. */
  saved(prefix = "") {
    return this.frame.evaluate(async (prefix) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("tsumeru");
      // Making the database is the game's job.
      opening.onupgradeneeded = () => opening.transaction.abort();
      opening.onerror = (event) => {
        event.preventDefault();
        opening.onsuccess();
      };
      const database = await result(opening);
      if (!database) return {};
      const table = database.transaction("entries").objectStore("entries");
      const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()].map(result));
      database.close();
      const entries = keys.map((key, i) => [key, new TextDecoder().decode(values[i])]);
      return Object.fromEntries(entries.filter(([key]) => key.startsWith(prefix)));
    }, prefix);
  }

  /** The serious and critical faults that axe-core finds. */
  async accessibilityFaults() {
    await this.frame.evaluate(readFileSync(join(root, "node_modules/axe-core/axe.min.js"), "utf8"));
    const { violations } = await this.frame.evaluate(() => window.axe.run());
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
  }

  /** Plugs in a faked pad. `mapping` is "" for one that the browser doesn't know. */
  async plugPad({ index = 0, mapping = "standard", axes = [0, 0, 0, 0] } = {}) {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    await this.frame.evaluate(
      (pad) => {
        (window.fakePads ??= [null, null, null, null])[pad.index] = pad;
        navigator.getGamepads = () => {
          window.onPadsRead?.();
          return window.fakePads;
        };
        dispatchEvent(new Event("gamepadconnected"));
      },
      { id: "Faked pad", index, mapping, axes, buttons, connected: true },
    );
    return new FakePad(this, index);
  }

  /** Focusing a widget is what scrolls it into view. */
  async #inView(id) {
    const twin = this.twin(id);
    if (await twin.evaluate((element) => element.matches(".out-of-view"))) await twin.focus();
    return twin;
  }
}

/** By the standard mapping. */
export const buttons = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

class FakePad {
  constructor(game, index) {
    this.game = game;
    this.index = index;
  }

  async press(...numbers) {
    for (const button of numbers) {
      await this.hold(button, true);
      await this.hold(button, false);
    }
  }

  hold(button, pressed = true) {
    return this.#set("buttons", button, { pressed });
  }

  tilt(axis, value) {
    return this.#set("axes", axis, value);
  }

  unplug() {
    return this.#set("connected", null, false);
  }

  /** Waits until the page has polled, so that no press is too short to be seen. */
  async #set(field, item, value) {
    await this.game.frame.evaluate(
      ({ index, field, item, value }) => {
        if (item === null) window.fakePads[index][field] = value;
        else window.fakePads[index][field][item] = value;
        return new Promise((done) => (window.onPadsRead = done));
      },
      { index: this.index, field, item, value },
    );
    await this.game.nextFrame();
  }
}

/**
 * A fresh browser profile and a host for the site, which last until the test `t` ends (without a
 * test, until `close()`). A page's error or a request to anyone else fails the test. `hosting` is
 * for `serve`, unless a `server` at that address is the host. `script` runs before each page's own,
 * and the rest are Playwright's context options, such as `...phone` or `locale`.
 */
export async function visit(t, { hosting, server, script, browser = engine, ...rest } = {}) {
  const options = { ...desktop, locale: "en-GB", ...rest };
  const host = server ? { url: server, close() {} } : await serve(hosting);
  const faults = [];
  const watched = { host, faults, script };
  const opening =
    browser === "webkit"
      ? openInWebKit(options, watched)
      : openInPlaywright(browser, options, watched);
  async function close() {
    await opening.then((context) => context.close()).finally(host.close);
    assert.deepEqual(faults, []);
  }
  t?.after(close);
  const context = await opening;

  /** A new tab at `address`, which is relative to the site. */
  async function tab(address = "") {
    const page = await context.newPage();
    await page.goto(new URL(address, host.url).href);
    return page;
  }
  const open = async (address) => new Game(await tab(address)).started();
  return { host, context, faults, tab, open, close };
}

/** The game at `address`, such as "?mode=sprint&seed=1". `options` are those of `visit`. */
export async function openGame(t, address, options) {
  return (await visit(t, options)).open(address);
}
