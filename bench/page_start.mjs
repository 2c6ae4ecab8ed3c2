// Usage: node bench/page_start.mjs
// How long build/web takes from navigation to a playable screen, on a first visit, with Chromium's
// CPU slowed 4 times. The main thread's CPU time is there to compare on a busy machine.

import { desktop, phone, visit } from "../tests/support/browser.mjs";

const runs = 5;
const slowdown = 4;

/** Runs in the page: the first twins come with the first screen, which shows at the next frame. */
function noteStart() {
  window.playableAt = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-id]")) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { childList: true, subtree: true });
  });
}

async function measure(address, device) {
  const { host, tab, close } = await visit(null, { ...device, script: noteStart });
  const page = await tab("about:blank");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(host.url + address);
  const elapsed = await page.evaluate(() => window.playableAt);
  const { metrics } = await devTools.send("Performance.getMetrics");
  await close();
  return { elapsed, cpu: 1000 * metrics.find(({ name }) => name === "TaskDuration").value };
}

const median = (values) => Math.round(values.sort((a, b) => a - b)[values.length >> 1]);

const table = {};
for (const [name, address, device] of [
  ["home, desktop", "", desktop],
  ["home, phone", "", phone],
  ["marathon, phone", "?mode=marathon", phone],
  ["one file, desktop", "tsumeru.html", desktop],
]) {
  const results = [];
  while (results.length < runs) results.push(await measure(address, device));
  table[name] = {
    "median ms": median(results.map(({ elapsed }) => elapsed)),
    "main thread ms": median(results.map(({ cpu }) => cpu)),
  };
}
console.table(table);
