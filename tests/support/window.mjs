import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { cliJson, programs } from "./cli.mjs";

const patienceMs = 15_000;

/** Asks `check` until it gives something truthy, and gives that. */
export async function until(what, check) {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(25)) {
    const value = await check();
    if (value) return value;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** A running program, and a way to learn how it ended. */
export class Child {
  constructor(command, args, options) {
    this.process = spawn(command, args, options);
    this.ended = once(this.process, "exit").then(([status, signal]) => status ?? signal);
  }

  /** Gives the exit status, or the name of the signal that killed it. */
  stop(signal = "SIGTERM") {
    this.process.kill(signal);
    return this.ended;
  }
}

/** The game in its window. It is read through the log of its widgets. */
class Game extends Child {
  constructor(desktop, args, env, wrapper) {
    const log = join(desktop.folder, `widgets-${desktop.children.length}.jsonl`);
    const [command, ...rest] = [...wrapper, join(programs, "tsumeru"), ...args];
    super(command, rest, {
      env: { ...desktop.env, TSUMERU_WIDGET_LOG: log, ...env },
      stdio: ["ignore", "ignore", "inherit"],
    });
    this.desktop = desktop;
    this.log = log;
  }

  /** Each has an `id`, `name`, `value` and `rect`. */
  widgets() {
    const line = existsSync(this.log) && readFileSync(this.log, "utf8").split("\n").at(-2);
    return line ? JSON.parse(line).widgets : [];
  }

  widget(id) {
    return this.widgets().find((widget) => widget.id === id);
  }

  waitFor(id) {
    return until(`the widget "${id}"`, () => this.widget(id));
  }

  async click(id) {
    const [x, y, width, height] = (await this.waitFor(id)).rect;
    const centre = [Math.round(x + width / 2), Math.round(y + height / 2)];
    this.desktop.xdotool("mousemove", "--window", this.windowId(), ...centre, "click", 1);
  }

  /** Keys have X's names, such as "space", "Left" and "ctrl+v". */
  press(...keys) {
    this.desktop.xdotool("key", "--delay", 50, ...keys);
  }

  /** Hard drops until the results are up. */
  async playToGameOver() {
    await this.waitFor("board");
    await until("game over", () => !this.widget("board") || this.press("space"));
    await this.waitFor("again");
    await until("the results to take presses", () => !this.widget("guard"));
  }

  /** Until some widget's name matches. */
  says(words) {
    return until(words, () => this.widgets().some(({ name }) => words.test(name)));
  }

  /** Raises the window too, since all of them open in one place. */
  focus() {
    this.desktop.xdotool("windowraise", this.windowId(), "windowfocus", "--sync", this.windowId());
  }

  windowId() {
    return this.desktop.xdotool("search", "--onlyvisible", "--pid", this.process.pid).trim();
  }

  /** `format` is ImageMagick's, such as "png" or "rgb". */
  screenshot(format = "png") {
    return this.desktop.run("import", "-window", this.windowId(), "-depth", "8", `${format}:-`);
  }
}

/** An X server and a home folder of their own. */
export class Desktop {
  folder = mkdtempSync(join(tmpdir(), "tsumeru-"));
  children = [];
  env = {
    PATH: process.env.PATH,
    HOME: this.folder,
    TSUMERU_HOME: join(this.folder, "data"),
    SDL_VIDEODRIVER: "x11",
    SDL_AUDIODRIVER: "dummy",
  };

  /** `flags` are for Xvfb. */
  async start(size, ...flags) {
    const args = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", `${size}x24`];
    const server = new Child("Xvfb", [...args, ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    this.children.push(server);
    const [number] = await once(server.process.stdout, "data");
    this.env.DISPLAY = `:${String(number).trim()}`;
  }

  async close() {
    for (const child of this.children.reverse()) await child.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Starts the game, through the command `wrapper` if there is one, and waits for its screen. */
  async launch(args = [], env = {}, wrapper = []) {
    const game = new Game(this, args, env, wrapper);
    this.children.push(game);
    await until("the first screen", () => game.widgets().length > 0);
    game.focus();
    return game;
  }

  run(command, ...args) {
    return execFileSync(command, args.map(String), { env: this.env, maxBuffer: 1 << 28 });
  }

  xdotool(...args) {
    return String(this.run("xdotool", ...args));
  }

  /** Takes the keyboard from the game, as a switch to another window does. */
  takeFocus() {
    const [root] = this.xdotool("search", "--maxdepth", 0, "--name", "").split("\n");
    this.xdotool("windowfocus", root);
  }

  /** Offers the text until the desktop closes. */
  async copy(text) {
    const options = { env: this.env, stdio: ["pipe", "ignore", "pipe"] };
    const owner = new Child("xclip", ["-selection", "clipboard", "-quiet"], options);
    this.children.push(owner);
    owner.process.stdin.end(text);
    await once(owner.process.stderr, "data");
    await until("the clipboard", () => {
      const args = ["-selection", "clipboard", "-o", "-t", "TARGETS"];
      return spawnSync("xclip", args, { env: this.env }).status === 0;
    });
  }

  /** The paths of the entries in a folder of the data folder. */
  entries(name) {
    const folder = join(this.env.TSUMERU_HOME, name);
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names.filter((file) => file.endsWith(".dat")).map((file) => join(folder, file));
  }

  records() {
    return cliJson(["scores"], { env: this.env }).records;
  }
}

/** A desktop that is closed, with all that runs on it, when the test `t` ends. */
export async function openDesktop(t, size = "1280x900") {
  const desktop = new Desktop();
  t.after(() => desktop.close());
  await desktop.start(size);
  return desktop;
}
