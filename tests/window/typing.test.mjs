import assert from "node:assert/strict";
import { test } from "node:test";

import { wordsToALine } from "../support/typing.mjs";
import { openDesktop, until } from "../support/window.mjs";

for (const [mode, language] of [
  ["typing", "en"],
  ["typing-ja", "ja"],
]) {
  test(`real typing clears a line in ${mode}`, async (t) => {
    const desktop = await openDesktop(t);
    const game = await desktop.launch(["--mode", mode, "--seed", "1", "--lang", language]);
    for (const id of wordsToALine) {
      const { value } = await game.waitFor(id);
      desktop.xdotool("type", "--delay", 10, "--", value);
      await until(`a word after "${value}"`, () => game.widget(id).value !== value);
    }
    assert.equal(game.widget("lines").value, "1");
    assert.equal(game.widget("accuracy").value, "100");
  });
}
