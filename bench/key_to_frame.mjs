// Usage: node bench/key_to_frame.mjs
// The time from a key press to the piece's move on screen, in Marathon at 1920x1080. It is taken
// from outside: the key goes to an X server, and that server's pixels are watched for the move.

import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launchChromium, serve } from "../tests/support/browser.mjs";
import { Child, Desktop } from "../tests/support/window.mjs";

const [screenWidth, screenHeight] = [1920, 1080];
const columns = 10;
/** The pieces that are dropped stay below these. */
const watchedRows = 12;
const pieces = 4;
const pressesAPiece = 50;
const leadInMs = 3000;
const pollMs = 0.2;

/** The least that a page can do: it moves a square in the frame after the key. */
const barePage = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
  <div data-id="board" style="position: fixed; inset: 0; width: 400px; height: 800px"></div>
  <canvas></canvas><script>
    const canvas = document.querySelector("canvas");
    const context = canvas.getContext("2d", { alpha: false });
    let column = 4;
    function draw() {
      canvas.width = innerWidth;
      canvas.height = innerHeight;
      context.fillStyle = "white";
      context.fillRect(column * 40, 0, 40, 40);
    }
    onresize = () => requestAnimationFrame(draw);
    onkeydown = ({ code }) => {
      column += { ArrowLeft: -1, ArrowRight: 1 }[code] ?? 0;
      requestAnimationFrame(draw);
    };
    draw();
  </script>`;

/** Xvfb keeps its screen in an XWD file: a header, a table of colours, and then the pixels. */
function openScreen(folder) {
  const file = openSync(join(folder, "Xvfb_screen0"));
  const line = Buffer.alloc(4 * screenWidth);
  readSync(file, line, 0, 100, 0);
  const start = line.readUInt32BE(0) + 12 * line.readUInt32BE(76);

  /** The leftmost column of the well that has a bright cell. */
  function pieceColumn([left, top, width]) {
    const cell = width / columns;
    let leftmost = columns;
    for (let row = 0; row < watchedRows; row++) {
      const y = Math.round(top + (row + 0.5) * cell);
      readSync(file, line, 0, line.length, start + y * line.length);
      for (let column = 0; column < leftmost; column++) {
        const at = 4 * Math.round(left + (column + 0.5) * cell);
        if (Math.max(line[at], line[at + 1], line[at + 2]) > 100) leftmost = column;
      }
    }
    return leftmost;
  }
  return { pieceColumn, close: () => closeSync(file) };
}

async function timePresses(desktop, well) {
  const screen = openScreen(desktop.folder);
  const keys = new Child("xdotool", ["-"], { env: desktop.env });
  desktop.children.push(keys);
  const send = (command) => new Promise((done) => keys.process.stdin.write(`${command}\n`, done));
  const nap = new Int32Array(new SharedArrayBuffer(4));
  const times = [];
  await sleep(leadInMs);
  for (let piece = 0; piece < pieces; piece++) {
    await send("key space");
    await sleep(1000);
    for (let press = 0; press < pressesAPiece; press++) {
      const [key, step] = press % 2 ? ["Right", 1] : ["Left", -1];
      const goal = screen.pieceColumn(well) + step;
      const start = performance.now();
      await send(`key --delay 0 ${key}`);
      while (screen.pieceColumn(well) !== goal) {
        if (performance.now() - start > 2000) throw new Error("The piece didn't move.");
        Atomics.wait(nap, 0, 0, pollMs);
      }
      times.push(performance.now() - start);
      // Presses then fall at every point of a frame.
      await sleep(40 + ((press * 7) % 17));
    }
  }
  screen.close();
  return times.sort((a, b) => a - b);
}

async function inWindow(desktop) {
  const game = await desktop.launch(["--mode", "marathon", "--seed", "1"]);
  const id = game.windowId();
  desktop.xdotool("windowmove", id, 0, 0, "windowsize", "--sync", id, screenWidth, screenHeight);
  await sleep(500);
  return timePresses(desktop, (await game.waitFor("board")).rect);
}

async function inChromium(desktop, address) {
  const host = await serve({ pages: { "bare.html": barePage } });
  const flags = ["--window-position=0,0", `--window-size=${screenWidth},${screenHeight}`];
  const browser = await launchChromium({ headless: false, env: desktop.env }, flags);
  try {
    const page = await browser.newPage({ viewport: null });
    await page.goto(host.url + address);
    desktop.xdotool("mousemove", screenWidth - 50, screenHeight / 2);
    await sleep(500);
    const well = await page.locator('[data-id="board"]').evaluate((board) => {
      const { x, y, width } = board.getBoundingClientRect();
      return [screenX + x, screenY + outerHeight - innerHeight + y, width];
    });
    return await timePresses(desktop, well);
  } finally {
    await browser.close();
    host.close();
  }
}

const cases = {
  "the window": inWindow,
  "the page": (desktop) => inChromium(desktop, "?mode=marathon&seed=1"),
  "a page with only a canvas": (desktop) => inChromium(desktop, "bare.html"),
};
const table = {};
for (const [name, measure] of Object.entries(cases)) {
  const desktop = new Desktop();
  await desktop.start(`${screenWidth}x${screenHeight}`, "-fbdir", desktop.folder);
  const times = await measure(desktop).finally(() => desktop.close());
  const at = (share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(1));
  table[name] = { "median ms": at(0.5), "95th percentile": at(0.95), worst: at(1) };
}
console.table(table);
