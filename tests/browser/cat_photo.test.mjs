import assert from "node:assert/strict";
import { test } from "node:test";

import { inChromium, openGame, phone, until } from "../support/browser.mjs";
import { photo } from "../support/photos.mjs";

test("a photo is taken, pinched and kept, and nothing is sent", inChromium, async (t) => {
  const game = await openGame(t, "?mode=cats&screen=album", phone);
  const sent = [];
  game.page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  async function give(button, name, buffer) {
    const opened = game.page.waitForEvent("filechooser");
    await game.tap(button);
    const chooser = await opened;
    const capture = await chooser.element().getAttribute("capture");
    await chooser.setFiles({ name, mimeType: "image/jpeg", buffer });
    return capture;
  }

  const heic = Buffer.from("\0\0\0\x10ftypheic\0\0\0\0");
  assert.equal(await give("choose-picture", "a.heic", heic), null);
  await game.says(/a\.heic can't be used: it is in the HEIC format/);
  await give("choose-picture", "b.png", photo("png").subarray(0, 40));
  await game.says(/b\.png can't be used: the picture is damaged/);
  assert.equal(await give("take-picture", "c.jpg", photo("jpeg", 6)), "environment");

  await game.waitFor("photo");
  assert.deepEqual(await game.accessibilityFaults(), []);
  const { x, y } = await game.centreOf("photo");
  await game.touch("touchStart", { id: 0, x, y }, { id: 1, x: x + 50, y });
  await game.touch("touchMove", { id: 0, x, y }, { id: 1, x, y: y + 100 });
  await game.touch("touchEnd");
  assert.deepEqual([await game.value("zoom"), await game.value("angle")], ["8", "90"]);

  await game.tap("keep-photo");
  const pictures = async () => Object.values(await game.saved("cats/pictures/square"));
  const stored = await until(async () => (await pictures())[0]);
  assert.ok(stored.startsWith("tsumeru-cat-picture 1 400 400\n"));
  await game.reload();
  for (const id of ["remove-picture-square", "confirm"]) await game.tap(id);
  await until(async () => (await pictures()).length === 0);
  assert.deepEqual(sent, []);
});
