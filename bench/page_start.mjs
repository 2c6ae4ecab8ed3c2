// Usage: node bench/page_start.mjs [FOLDER...]
// How long the page takes from navigation to a playable screen, with Chromium's CPU slowed 4 times.
// It takes turns between the folders (by default build/web) and a page with only a canvas, so that
// a busy machine slows all alike.

import { setTimeout as sleep } from "node:timers/promises";

import { desktop, phone, site, visit } from "../tests/support/browser.mjs";

const runs = 9;
const slowdown = 4;
/** A new profile keeps both cores busy for a while, which a visitor's browser has behind it. */
const settleMs = 2000;

const pages = {
  "bare.html": `<!doctype html><link rel="icon" href="data:,"><canvas></canvas><script>
    requestAnimationFrame(() => {
      const canvas = document.querySelector("canvas");
      canvas.width = innerWidth * devicePixelRatio;
      canvas.height = innerHeight * devicePixelRatio;
      canvas.getContext("2d").fillRect(0, 0, canvas.width, canvas.height);
      canvas.dataset.id = "bare";
    });</script>`,
};

/** Runs in the page. The first twins come in the first screen's frame; a task follows its paint. */
function noteStart() {
  window.playableAt = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-id]")) return;
      observer.disconnect();
      scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
    }).observe(document, { childList: true, attributeFilter: ["data-id"], subtree: true });
  });
}

/** Leaves the browser with the saves' database and the offline copy. */
async function visitOnce(tab) {
  const page = await tab("");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();
}

async function measure({ folder, address, device, isReturn }) {
  const hosting = { folder, pages };
  const { host, tab, close } = await visit(null, { ...device, hosting, script: noteStart });
  if (isReturn) await visitOnce(tab);
  const page = await tab("about:blank");
  await sleep(settleMs);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(host.url + address);
  const elapsed = await page.evaluate(() => window.playableAt);
  await close();
  return Math.round(elapsed);
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : [site];
const cases = [
  { name: "only a canvas", folder: folders[0], address: "bare.html", device: desktop },
  ...folders.flatMap((folder) => [
    { name: "home, desktop", folder, address: "", device: desktop },
    { name: "home, phone", folder, address: "", device: phone },
    { name: "marathon, desktop", folder, address: "?mode=marathon", device: desktop },
    { name: "marathon, phone", folder, address: "?mode=marathon", device: phone },
    { name: "one file, desktop", folder, address: "tsumeru.html", device: desktop },
    { name: "home again, desktop", folder, address: "", device: desktop, isReturn: true },
  ]),
].map((item) => ({ ...item, times: [] }));

for (let run = 0; run < runs; run++) {
  for (const item of cases) item.times.push(await measure(item));
}
console.table(
  cases.map(({ name, folder, times }) => {
    times.sort((a, b) => a - b);
    return { name, folder, "median ms": times[runs >> 1], least: times[0], most: times.at(-1) };
  }),
);
