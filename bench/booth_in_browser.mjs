// Usage: node bench/booth_in_browser.mjs [HOURS]
// An hour or more of the booth in Chromium, at ten frames a second of game time, with a visitor
// every three minutes. It prints the memory in use every twelve.

import { readFileSync } from "node:fs";

import { visit } from "../tests/support/browser.mjs";

const hours = Number(process.argv[2] ?? 1);
const frameMs = 100;
const framesAVisit = 180_000 / frameMs;
const keys = ["ArrowLeft", "ArrowRight", "ArrowDown", "KeyX", "Space"];

function noteWasmMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => (window.wasm = await instantiate(...parts));
}

const { context, open, close } = await visit(null, {
  viewport: { width: 960, height: 640 },
  script: noteWasmMemory,
});
await context.clock.install();
const game = await open("?kiosk");
await context.clock.pauseAt(Date.now() + 60_000);
const devTools = await context.newCDPSession(game.page);
const browserTools = await context.browser().newBrowserCDPSession();

/** Runs in the page, since `context.clock` keeps a script in the renderer for every call. */
async function advanceClock({ count, frameMs }) {
  for (let frame = 0; frame < count; frame++)
    await window.__pwClock.controller.fastForward(frameMs);
}

const runFrames = (count) => game.page.evaluate(advanceClock, { count, frameMs });

/** Plays one of the games for half a minute, badly, and walks away. */
async function comeAndGo(mode) {
  for (const id of ["start", `mode-${mode}`, "skip"]) {
    if (await game.has(id)) await game.twin(id).dispatchEvent("click");
    await runFrames(5);
  }
  for (let press = 0; press < 300; press++) {
    await game.page.keyboard.press(keys[Math.floor(Math.random() * keys.length)]);
    await runFrames(1);
  }
  await runFrames(framesAVisit - 315);
}

async function memory() {
  await devTools.send("HeapProfiler.collectGarbage");
  const { processInfo } = await browserTools.send("SystemInfo.getProcessInfo");
  const resident = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => 4096 * readFileSync(`/proc/${id}/statm`, "utf8").split(" ")[1]);
  const megabytes = (bytes) => Math.round(bytes / 1e5) / 10;
  return {
    wasmMB: megabytes(await game.page.evaluate(() => window.wasm.exports.memory.buffer.byteLength)),
    scriptMB: megabytes((await devTools.send("Runtime.getHeapUsage")).usedSize),
    residentMB: megabytes(Math.max(...resident)),
    nodes: (await devTools.send("Memory.getDOMCounters")).nodes,
    records: Object.keys(await game.saved("records/")).length,
  };
}

for (let minute = 12; minute <= 60 * hours; minute += 12) {
  for (const mode of ["ultra", "cats", "two-pi", "versus"]) await comeAndGo(mode);
  console.log(`minute ${minute}:`, JSON.stringify(await memory()));
}
await close();
