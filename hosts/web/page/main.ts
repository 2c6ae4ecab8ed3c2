// Starts the page: loads the app, and joins it to the canvas, the controls and the store.

import { App } from "./app";
import * as events from "./events";
import { listenForPasteAndDrop } from "./files";
import { watchFocus } from "./focus";
import { listenToGamepads } from "./gamepads";
import { listenToKeyboard } from "./keyboard";
import { Loop } from "./loop";
import type { Output } from "./output";
import { listenToPointers } from "./pointers";
import { Renderer } from "./renderer";
import { Requests } from "./requests";
import { Speaker } from "./speaker";
import { openStore, type Store } from "./store";
import { announce, Twins } from "./twins";
import { ViewportWatcher } from "./viewport";

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** Replaces the game with one of the notices in index.html. */
function showNotice(id: "no-webassembly" | "not-loaded" | "crashed", error?: unknown): void {
  element("game").hidden = true;
  element(id).hidden = false;
  if (error) console.error(error);
}

function play(app: App, store: Store): void {
  const root = element("game");
  const viewport = new ViewportWatcher(root, element("safe-area"));
  app.start(events.launch(viewport.current), performance.now());

  const loop = new Loop(app, present, (error) => showNotice("crashed", error));
  const renderer = new Renderer(element("picture") as HTMLCanvasElement, loop.send);
  const twins = new Twins(element("twins"), loop.send);
  const requests = new Requests(store, loop.send);
  const speaker = new Speaker();

  function present({ screen, audio, announcements, requests: asked }: Output): void {
    for (const { id, what } of asked) requests.start(id, what);
    speaker.play(audio);
    if (screen) {
      const page = document.documentElement;
      if (page.lang !== screen.language) page.lang = screen.language;
      renderer.draw(screen.frame, viewport.current);
      twins.show(screen.widgets, screen.focus);
    }
    announce(element("announcements"), announcements);
  }

  viewport.watch((now) => loop.send(events.viewport(now)));
  listenToKeyboard(loop.send);
  listenToPointers(root, loop, watchFocus(loop, twins));
  listenToGamepads(loop.send);
  listenForPasteAndDrop(loop.send);
  loop.step();
}

async function keepForOffline(): Promise<void> {
  const { worker } = element("game").dataset;
  try {
    if (worker) await navigator.serviceWorker.register(worker);
  } catch {
    // Plain HTTP and blocked storage allow no worker. The game then needs the network to start.
  }
}

async function main(): Promise<void> {
  const address = element("module").getAttribute("href") ?? "";
  if (typeof WebAssembly !== "object") {
    showNotice("no-webassembly");
  } else if (!address.startsWith("data:") && (location.protocol === "file:" || origin === "null")) {
    // A page from disk or in a sandbox may fetch nothing, but the one-file page has no need to.
    location.replace("tsumeru.html" + location.search);
  } else {
    play(...(await Promise.all([App.load(address), openStore()])));
    await keepForOffline();
  }
}

main().catch((error: unknown) => showNotice("not-loaded", error));
