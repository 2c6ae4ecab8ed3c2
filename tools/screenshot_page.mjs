// Usage: node tools/screenshot_page.mjs [--phone | --size WxH] QUERY STEP...
// Opens build/web and takes these steps: FILE.png takes a screenshot, #ID clicks a widget, a number
// waits that many milliseconds, ? lists the widgets, and anything else is a key, such as Space.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { phone, visit } from "../tests/support/browser.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { phone: { type: "boolean" }, size: { type: "string" } },
});
const [query = "", ...steps] = positionals;
const [width, height] = values.size?.split("x").map(Number) ?? [];

const { open, close, faults } = await visit(null, {
  ...(values.phone && phone),
  ...(values.size && { viewport: { width, height } }),
});
try {
  const game = await open(`?${query}`);
  for (const step of steps) {
    if (step.endsWith(".png")) await game.screenshot(step);
    else if (step.startsWith("#")) await game[values.phone ? "tap" : "click"](step.slice(1));
    else if (/^\d+$/.test(step)) await sleep(Number(step));
    else if (step === "?") console.table(await game.widgets());
    else await game.press(step);
  }
} finally {
  for (const fault of faults.splice(0)) console.error(fault);
  await close();
}
