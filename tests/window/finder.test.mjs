import assert from "node:assert/strict";
import { test } from "node:test";

import { openDesktop } from "../support/window.mjs";

test("the finder answers with no input to wake the window, and a signal ends a search", async (t) => {
  const desktop = await openDesktop(t);
  const game = await desktop.launch(["--mode", "practice", "--seed", "1"]);
  for (const id of ["tools", "set-ups", "opener", "tools", "finder"]) await game.click(id);
  await game.waitFor("solution-1");
  assert.equal(game.widget("odds").value, "84.64%");

  for (const id of ["back", "tools", "set-ups", "empty", "tools", "finder", "new-bag"])
    await game.click(id);
  assert.equal(await game.stop(), 0);
});
