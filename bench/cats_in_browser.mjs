// The page's CPU time for a new box and for a hint, drawing included, in Chromium as a phone.
// Build the page first, and then run: node bench/cats_in_browser.mjs

import { phone, until, visit } from "../tests/support/browser.mjs";

// Endless boxes visit each chapter's setting in turn.
const rounds = 11;
/** More than it takes for a box's last cat to arrive. */
const openingFrames = 20;
const { context, open, close } = await visit(null, { ...phone, reducedMotion: "reduce" });

/** The main thread's CPU time while `act` runs, in ms: in all, and in its longest task. */
async function measure(game, act) {
  const categories = ["disabled-by-default-devtools.timeline"];
  await context.browser().startTracing(game.page, { categories });
  await act();
  await game.nextFrame();
  const { traceEvents } = JSON.parse(await context.browser().stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents
    .filter(({ name, pid, tid }) => {
      return name === "RunTask" && threads.some((main) => main.pid === pid && main.tid === tid);
    })
    .map(({ tdur = 0 }) => tdur / 1000);
  return { total: tasks.reduce((sum, ms) => sum + ms), longest: Math.max(...tasks) };
}

const results = { "new box": [], hint: [], "plain frame": [] };
const game = await open("?mode=cats&seed=1");
await game.click("back");
await game.click("endless");
await game.twin("box-endless-5").focus();
for (let round = 0; round < rounds; ++round) {
  results["new box"].push(
    await measure(game, async () => {
      await game.press("Enter");
      await game.waitFor("hint");
      for (let frame = 0; frame < openingFrames; ++frame) await game.nextFrame();
    }),
  );
  results["plain frame"].push(await measure(game, () => game.press("ArrowRight")));
  results.hint.push(await measure(game, () => game.press("KeyH")));
  await until(async () => {
    await game.press("Enter");
    if (await game.has("next")) return true;
    await game.press("KeyH");
  });
}
await close();

for (const [name, samples] of Object.entries(results)) {
  for (const part of ["total", "longest"]) {
    const sorted = samples.map((sample) => sample[part]).sort((a, b) => a - b);
    const [median, worst] = [sorted[Math.floor(rounds / 2)], sorted.at(-1)].map((ms) => ms.toFixed(1));
    console.log(`${name}, ${part}: median ${median} ms, worst ${worst} ms`);
  }
}
