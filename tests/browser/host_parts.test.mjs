// The parts of the page's script, in a real browser but without the app.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { buildSync } from "esbuild";
import { PNG } from "pngjs";

import { Game, until, visit } from "../support/browser.mjs";
import { root } from "../support/cli.mjs";
import { orientations, photo, quarters, quartersOf } from "../support/photos.mjs";

/** Each part as a global, and `send`, which lists events in `sent` as [name, ...arguments]. */
const parts = buildSync({
  stdin: {
    resolveDir: join(root, "hosts/web/page"),
    contents: `
      ${"assets canvas clock decoding files gamepads keyboard music renderer speech sprites store text twins"
        .split(" ")
        .map((part) => `import * as ${part} from "./${part}"; Object.assign(window, ${part});`)
        .join("")}
      import { Reader } from "./wire";
      const readers = {
        0: (from) => ["key", from.text(), [from.int(), from.int()][1]],
        1: (from) => ["text", from.text()],
        6: (from) => ["button", from.int(), from.int(), from.int()],
        10: (from) => ["edited", from.text(), from.text()],
        15: (from) => ["pasted", from.text()],
        16: (from) => ["file", from.text(), from.text()],
        21: (from) => ["composing", from.text()],
      };
      window.sent = [];
      window.send = (event) => {
        const from = new Reader(event.finish().buffer, 0);
        const read = readers[from.int()];
        if (read) sent.push(read(from));
      };`,
  },
  bundle: true,
  write: false,
}).outputFiles[0].text;

let session;
before(async () => {
  const pages = { "parts.html": `<link rel="icon" href="data:,"><body><script>${parts}</script>` };
  session = await visit(null, { hosting: { pages } });
});
after(() => session.close());

const sent = (page) => page.evaluate(() => window.sent.splice(0));

/** A page whose one widget has this role and the focus. */
async function pageWith(role) {
  const page = await session.tab("parts.html");
  await page.evaluate((role) => {
    const twins = new window.Twins(
      document.body.appendChild(document.createElement("div")),
      window.send,
    );
    const rect = { x: 0, y: 0, w: 200, h: 40 };
    window.show = (value) =>
      twins.show([{ id: "w", role, name: "W", value, rect, enabled: true }], "w");
    window.show("");
    window.listenToKeyboard(window.send, () => {});
  }, role);
  const devTools = await page.context().newCDPSession(page);
  /** As a keyboard with an IME does. An on-screen one has no `code`. */
  async function compose(text, code = "") {
    const key = { type: "rawKeyDown", key: "Process", code, windowsVirtualKeyCode: 229 };
    await devTools.send("Input.dispatchKeyEvent", key);
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await devTools.send("Input.imeSetComposition", { text, ...caret });
  }
  return { page, compose };
}

test("a typing surface reports a key and its letter once each", async () => {
  const { page } = await pageWith("typingSurface");
  await page.keyboard.press("a");
  assert.deepEqual(await sent(page), [
    ["key", "KeyA", 1],
    ["text", "a"],
    ["key", "KeyA", 0],
  ]);
});

test("the word that Android is composing arrives letter by letter, and only once", async () => {
  const { page, compose } = await pageWith("typingSurface");
  for (const text of ["c", "ca", "cat", "ca"]) await compose(text);
  await page.keyboard.insertText("ca");
  assert.deepEqual(await sent(page), [
    ...[..."cat"].map((letter) => ["text", letter]),
    ["key", "Backspace", 1],
    ["key", "Backspace", 0],
  ]);
});

test("an IME's kana arrive when they are committed, without its keys", async () => {
  const { page, compose } = await pageWith("typingSurface");
  await compose("n", "KeyN");
  await compose("ね", "KeyE");
  assert.deepEqual(await sent(page), [
    ["composing", "n"],
    ["composing", "ね"],
  ]);
  await page.keyboard.insertText("ね");
  assert.deepEqual(await sent(page), [
    ["composing", ""],
    ["text", "ね"],
  ]);
});

test("a phone's kana are shown as they are composed, and committed whole", async () => {
  const { page, compose } = await pageWith("typingSurface");
  for (const text of ["か", "が", "がく"]) await compose(text);
  await page.keyboard.insertText("がく");
  for (const text of ["あ", ""]) await compose(text);
  const shown = (...texts) => texts.map((text) => ["composing", text]);
  assert.deepEqual(await sent(page), [
    ...shown("か", "が", "がく", ""),
    ["text", "がく"],
    ...shown("あ", ""),
  ]);
});

test("a phone's corrections and completions send no keys", async () => {
  const { page, compose } = await pageWith("typingSurface");
  const commits = { knpow: "know", knoww: "know", kno: "know ", cafe: "café", give: "give " };
  for (const [typed, committed] of Object.entries(commits)) {
    for (let length = 1; length <= typed.length; length++) await compose(typed.slice(0, length));
    await page.keyboard.insertText(committed);
    const keys = committed.trim() === typed ? committed : typed;
    assert.deepEqual(
      await sent(page),
      [...keys].map((letter) => ["text", letter]),
    );
  }
  await page.locator("input").evaluate((input) => {
    input.value = "know";
    input.dispatchEvent(new InputEvent("input", { inputType: "insertReplacementText" }));
  });
  await page.keyboard.insertText("a");
  assert.deepEqual(await sent(page), [["text", "a"]]);
});

test("only a voice on the device speaks, and each word cuts the last one short", async () => {
  const page = await session.tab("parts.html");
  const { failures, heard } = await page.evaluate(async () => {
    const heard = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    Object.assign(speechSynthesis, {
      getVoices: () => [
        { lang: "en-US", localService: false, default: true },
        { lang: "en-GB", localService: true },
        { lang: "ja-JP", localService: false },
      ],
      cancel: () => heard.push("stop"),
      speak: ({ text, voice }) => heard.push(`${voice.lang} ${text}`),
    });
    const replies = [
      await window.speak("cat", "en"),
      await window.speak("ねこ", "ja"),
      await window.speak("", "ja"),
    ];
    return { failures: replies.map(({ failure }) => !!failure), heard };
  });
  assert.deepEqual(failures, [false, true, false]);
  assert.deepEqual(heard, ["stop", "en-GB cat", "stop", "stop"]);
});

test("a text field keeps its editing keys, and drops an edit that the app refuses", async () => {
  const { page } = await pageWith("textField");
  for (const key of ["a", "ArrowLeft", "b", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await sent(page), [
    ["edited", "w", "a"],
    ["edited", "w", "ba"],
    ["key", "Enter", 1],
    ["key", "Enter", 0],
  ]);
  await page.evaluate(() => window.show(""));
  assert.equal(await page.inputValue("input"), "");
});

test("a hat that comes as one axis is reported as four buttons", async () => {
  const page = await session.tab("parts.html");
  await page.evaluate(() => window.listenToGamepads(window.send));
  const atRest = 9 / 7;
  const pad = await new Game(page).plugPad({ index: 2, mapping: "", axes: [0, 0, atRest] });
  const upAndRight = -5 / 7;
  for (const value of [upAndRight, atRest]) await pad.tilt(2, value);
  assert.deepEqual(await sent(page), [
    ["button", 2, 32, 1],
    ["button", 2, 35, 1],
    ["button", 2, 32, 0],
    ["button", 2, 35, 0],
  ]);
});

test("pasted text and a dropped file reach the app", async () => {
  const page = await session.tab("parts.html");
  await page.evaluate(() => {
    window.listenForPasteAndDrop(window.send);
    const [clipboardData, dataTransfer] = [new DataTransfer(), new DataTransfer()];
    clipboardData.setData("text/plain", "猫\tねこ");
    dataTransfer.items.add(new File(["cat,猫"], "words.csv"));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await until(() => page.evaluate(() => window.sent.length === 2));
  assert.deepEqual(await sent(page), [
    ["pasted", "猫\tねこ"],
    ["file", "words.csv", "cat,猫"],
  ]);
});

test("a picked file is read only within its limit", async () => {
  const page = await session.tab("parts.html");
  async function pick(mostBytes) {
    const chooser = page.waitForEvent("filechooser");
    await page.mouse.click(1, 1);
    const reply = page.evaluate((most) => window.pickFile(most), mostBytes);
    const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("abc") };
    await (await chooser).setFiles(file);
    return reply;
  }
  const bytes = new TextEncoder().encode("abc");
  assert.deepEqual(await pick(3), { entries: [{ key: "a.txt", bytes }] });
  assert.deepEqual(await pick(2), { failure: 3, text: "a.txt" });
});

test("a photo stands the right way up in every orientation and format", async () => {
  const page = await session.tab("parts.html");
  for (const kind of [...orientations.map((turn) => ["jpeg", turn]), ["png"], ["webp"]]) {
    const picture = await page.evaluate(async (file) => {
      const reply = await window.decodePicture(new Uint8Array(file), 30);
      const { width, height, data } = reply.picture;
      return { width, height, data: [...data] };
    }, [...photo(...kind)]);
    assert.deepEqual([picture.width, ...quartersOf(picture)], [30, ...quarters], kind.join(" "));
  }
});

test("legacy text and pictures are decoded, or refused as unreadable", async () => {
  const page = await session.tab("parts.html");
  const png = new PNG({ width: 40, height: 20 });
  png.data.fill(Buffer.from([255, 0, 0, 255]));
  const results = await page.evaluate(
    async (file) => {
      const { picture } = await window.decodePicture(new Uint8Array(file), 10);
      return [
        await window.decodeText(new Uint8Array([0x94, 0x4c, 0x87, 0x40, 0x94]), "Shift_JIS"),
        await window.decodeText(new Uint8Array([0x82, 0xcb, 0x82, 0xb1]), ""),
        (await window.decodeText(new Uint8Array([0x94]), "Elvish")).failure,
        [picture.width, picture.height, ...picture.data.slice(0, 4)],
        await window.decodePicture(new Uint8Array(file.slice(0, 20)), 10),
      ];
    },
    [...PNG.sync.write(png)],
  );
  const unreadable = 4;
  assert.deepEqual(results, [
    { text: "猫①\ufffd", encoding: "Shift_JIS" },
    { isUnsure: true },
    unreadable,
    [10, 5, 255, 0, 0, 255],
    { failure: unreadable },
  ]);
});

test("a blur looks like the browser's own, also without canvas filters as in Safari", async () => {
  const page = await session.tab("parts.html");
  const largestDifferences = await page.evaluate(() => {
    const path = new Path2D("M 40 40 h 45 v 33 h -45 z");
    const paint = { kind: "solid", stops: [{ colour: "#a855f7" }] };
    const onBlack = (draw) => {
      const screen = window.newCanvas(125, 113);
      screen.fillRect(0, 0, 125, 113);
      draw(screen);
      return window.pixelsOf(screen).data;
    };
    const blurs = [2, 5, 13];
    const expected = blurs.map((blur) =>
      onBlack((screen) => {
        Object.assign(screen, { filter: `blur(${blur}px)`, fillStyle: "#a855f7" }).fill(path);
      }),
    );
    const compare = (blur, index) => {
      const sprite = { width: 125, height: 113, ops: [{ kind: "fill", path, paint }], blur };
      const drawn = onBlack((screen) => screen.drawImage(window.rasterise(sprite), 0, 0));
      return drawn.reduce(
        (most, value, i) => Math.max(most, Math.abs(value - expected[index][i])),
        0,
      );
    };
    const withFilters = blurs.map(compare);
    delete CanvasRenderingContext2D.prototype.filter;
    return [...withFilters, ...blurs.map(compare)];
  });
  assert.ok(Math.max(...largestDifferences) <= 16, `differs by ${largestDifferences} of 255`);
});

test("glows are left out of the first frame, and are in the second", async () => {
  const page = await session.tab("parts.html");
  const reds = await page.evaluate(() => {
    const viewport = { width: 40, height: 20, pixelRatio: 1 };
    const screen = window.newCanvas(40, 20);
    const renderer = new window.Renderer(screen.canvas, viewport);
    const paint = { kind: "solid", stops: [{ colour: "red" }] };
    const square = [{ kind: "fill", path: new Path2D("M 0 0 h 20 v 20 h -20 z"), paint }];
    const sprites = [0, 1].map((id) => {
      return { id, width: 20, height: 20, ops: square, blur: id, rgba: [] };
    });
    const ops = sprites.map(({ id }) => {
      return { kind: "sprite", id, rect: { x: 20 * id, y: 0, w: 20, h: 20 } };
    });
    return [sprites, []].map((newSprites) => {
      renderer.draw({ newSprites, background: "black", ops, releasedSprites: [] }, viewport);
      return [10, 30].map((x) => screen.getImageData(x, 10, 1, 1).data[0]);
    });
  });
  assert.deepEqual(reds, [
    [255, 0],
    [255, 255],
  ]);
});

test("a store that began empty finds what another tab has saved since", async () => {
  const page = await session.tab("parts.html");
  const keys = await page.evaluate(async () => {
    const [ours, theirs] = [new window.Store(), new window.Store()];
    const list = async () => {
      const { entries = [] } = await ours.carryOut({ kind: "loadAll", prefix: "records/" });
      return entries.map(({ key }) => key);
    };
    const atFirst = await list();
    const entries = [{ key: "records/1", bytes: new Uint8Array(1) }];
    await theirs.carryOut({ kind: "save", entries, removals: [], expectations: [] });
    return [atFirst, await list()];
  });
  assert.deepEqual(keys, [[], ["records/1"]]);
});

test("a save is done only if every expectation holds, and then wholly", async () => {
  const page = await session.tab("parts.html");
  const outcomes = await page.evaluate(async () => {
    const store = new window.Store();
    const bytesOf = (text) => (text === undefined ? text : new TextEncoder().encode(text));
    const entriesOf = (pairs) =>
      pairs.map(([name, text]) => ({ key: `t/${name}`, bytes: bytesOf(text) }));
    async function save(entries, expected) {
      const what = { entries: entriesOf(entries), expectations: entriesOf(expected) };
      const { failure = 0 } = await store.carryOut({ kind: "save", removals: ["t/old"], ...what });
      const found = await store.carryOut({ kind: "loadAll", prefix: "t/", mostBytes: 2 });
      return [failure, ...found.entries.map(({ key, bytes }) => key + bytes.length)].join(" ");
    }
    const outcomes = [await save(Object.entries({ held: "abc", old: "1" }), [])];
    for (const wrong of [["held", "abd"], ["held", "ab"], ["held", ""], ["no", "a"], ["no"]]) {
      outcomes.push(await save([["new", "22"]], [["held"], wrong]));
    }
    return [...outcomes, await save([["new", "22"]], [["held"], ["held", "abc"], ["no", ""]])];
  });
  const conflicts = Array(5).fill("6 t/held0 t/old1");
  assert.deepEqual(outcomes, ["0 t/held0 t/old1", ...conflicts, "0 t/held0 t/new2"]);
});

test("each change of clocks since 2020 is found to the minute", async (t) => {
  const { tab } = await visit(t, { hosting: session.host, timezoneId: "Australia/Lord_Howe" });
  const page = await tab("parts.html");
  assert.deepEqual(await page.evaluate(() => window.earlierOffsets(Date.UTC(2021, 0))), [
    { untilMs: Date.UTC(2020, 3, 4, 15), minutes: 660 },
    { untilMs: Date.UTC(2020, 9, 3, 15, 30), minutes: 630 },
  ]);
});

test("text of any size lands where the browser would draw it at that size", async () => {
  const page = await session.tab("parts.html");
  const largestShift = await page.evaluate(() => {
    const text = "Score 1,234 ねこ";
    const inkEdges = (draw) => {
      const context = window.newCanvas(1200, 200);
      draw(context);
      const { data } = window.pixelsOf(context);
      const edges = [Infinity, Infinity, 0, 0];
      for (let at = 0; at < data.length / 4; at++) {
        if (data[4 * at + 3] < 64) continue;
        [at % 1200, Math.floor(at / 1200)].forEach((place, axis) => {
          edges[axis] = Math.min(edges[axis], place);
          edges[axis + 2] = Math.max(edges[axis + 2], place);
        });
      }
      return edges;
    };
    const shifts = [12, 27, 100].flatMap((size) => {
      const box = { x: 20, y: 0, w: 1160, h: 200 };
      const op = { text, box, size, weight: 700, align: 1, lead: "Sco", leadColour: "red" };
      let font;
      const drawn = inkEdges((context) => {
        window.drawText(context, { ...op, colour: "blue" });
        font = context.font.replace(/[\d.]+px/, `${size}px`);
      });
      const expected = inkEdges((context) => {
        Object.assign(context, { font, textAlign: "right", textRendering: "geometricPrecision" });
        context.fillText(text, 1180, Math.round(100 + 0.37 * size));
      });
      return drawn.map((edge, i) => Math.abs(edge - expected[i]));
    });
    return Math.max(...shifts);
  });
  assert.ok(largestShift <= 1, `off by ${largestShift} pixels`);
});

test("a module inside the page is read in browsers with no base64 decoder too", async () => {
  const page = await session.tab("parts.html");
  const sections = await page.evaluate(async () => {
    // An empty module with a custom section "a" of two bytes.
    const textContent = btoa("\0asm\x01\0\0\0" + "\0\x04\x01a\x80\xff");
    const read = async () => {
      const module = await window.compile(
        Object.assign(document.createElement("div"), { textContent }),
      );
      return [...new Uint8Array(WebAssembly.Module.customSections(module, "a")[0])];
    };
    const natively = await read();
    delete Uint8Array.fromBase64;
    return [natively, await read()];
  });
  assert.deepEqual(sections, [
    [128, 255],
    [128, 255],
  ]);
});

test("text wraps between words and Japanese letters, shrinks, and is cut last", async () => {
  const page = await session.tab("parts.html");
  // With a font whose every letter is one em wide.
  const lines = (text, w, h, wraps) =>
    page.evaluate(
      (op) => {
        const drawn = [];
        const context = {
          measureText: (text) => ({ width: [...text].length * parseFloat(context.font.slice(4)) }),
          fillText: (text) => drawn.push(text),
          save() {},
          transform() {},
          restore() {},
        };
        window.drawText(context, { ...op, size: 10, weight: 400, align: 0, lead: "" });
        return drawn;
      },
      { text, wraps, box: { x: 0, y: 0, w, h } },
    );
  assert.deepEqual(await lines("one two three\nfour", 70, 99, true), ["one two", "three", "four"]);
  assert.deepEqual(await lines("ねこだ。いぬ「と」", 30, 99, true), [
    "ねこ",
    "だ。い",
    "ぬ",
    "「と」",
  ]);
  assert.deepEqual(await lines("abcdefgh", 30, 99, true), ["abc", "def", "gh"]);
  assert.deepEqual(await lines("abcdefgh", 50, 10, false), ["abcdefgh"]);
  assert.deepEqual(await lines("abcdefgh", 30, 10, false), ["abcd…"]);
  assert.deepEqual(await lines("one two three", 30, 15, true), ["one", "two…"]);
  assert.deepEqual(await lines("no room", 0, 0, true), ["…"]);
});

/** Runs in the page. Beats of 0.5 s, each with a note of 0.6 s. The last is cued after a stop. */
async function playBeats({ stopsBefore }) {
  const rate = window.sampleRate;
  const context = new OfflineAudioContext(2, 2 * rate, rate);
  const music = new window.Music();
  const samples = new Float32Array(0.6 * rate).fill(1);
  for (const [beat, pan] of [-1, 1, -1].entries()) {
    if (beat === stopsBefore) music.stop();
    music.cue({ time: 100.25 + beat / 2, gain: 0.25, pan }, samples);
    music.advance(100, 100.75 + beat / 2, context.destination);
  }
  const played = await context.startRendering();
  // Each channel as the times at which it changes, and what to.
  return [0, 1].map((channel) => {
    const levels = Array.from(played.getChannelData(channel), (level) => level.toFixed(4));
    return levels.flatMap((level, at) => (at && level !== levels[at - 1] ? [[at / rate, +level]] : []));
  });
}

test("music's notes start on their sample, and run on from one beat's buffer to the next", async () => {
  const page = await session.tab("parts.html");
  const [left, right] = await page.evaluate(playBeats, {});
  assert.deepEqual(left.flat(), [0.25, 0.25, 0.85, 0, 1.25, 0.25, 1.75, 0]);
  assert.deepEqual(right.flat(), [0.75, 0.25, 1.35, 0]);
});

test("music that is stopped is not heard under what follows", async () => {
  const page = await session.tab("parts.html");
  const [left, right] = await page.evaluate(playBeats, { stopsBefore: 2 });
  assert.deepEqual([left.flat(), right], [[1.25, 0.25, 1.75, 0], []]);
});
