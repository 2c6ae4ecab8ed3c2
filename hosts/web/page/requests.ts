// Carries out the app's requests, and answers each.

import { loadAsset } from "./assets";
import { decodeText } from "./decoding";
import * as events from "./events";
import { Failure, type Reply } from "./events";
import { copyText, decodePicture, download, exportPicture, pickFile } from "./files";
import type { Request } from "./output";
import { callServer, type Socket } from "./server";
import { speak } from "./speech";
import type { Store } from "./store";
import { Surveyor } from "./surveyor";

const slowRequests: Request["kind"][] = [
  "pickFile",
  "readClipboard",
  "exportPicture",
  "loadAsset",
  "decodeText",
  "callServer",
  "speak",
  "runSurvey",
];

function replyToError(error: unknown): Reply {
  if (!(error instanceof Error)) return { failure: Failure.other, text: String(error) };
  const failure = error.name === "QuotaExceededError" ? Failure.noSpace : Failure.other;
  return { failure, text: error.message || error.name };
}

export class Requests {
  private earlierReplies = Promise.resolve();
  private isFullScreenOwed = false;
  private readonly surveyor = new Surveyor();

  constructor(
    private readonly store: Store,
    private readonly socket: Socket,
    private readonly send: events.Send,
    private readonly leaveBooth: () => void,
  ) {
    // A booth asks for the full screen as it starts, which a browser grants only to a gesture.
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => {
        if (this.isFullScreenOwed) this.setFullScreen(true).catch(() => undefined);
      });
    }
  }

  /** Starts it before returning, since the page may be closing or inside a gesture. */
  start(id: number, request: Request): void {
    if (request.kind === "useSocket") return this.socket.use(request);
    const outcome = this.carryOut(id, request).catch(replyToError);
    const answer = async () => this.send(events.reply(id, await outcome));
    // Replies keep their order, except that none waits for a person or for the network.
    if (slowRequests.includes(request.kind)) void answer();
    else this.earlierReplies = this.earlierReplies.then(answer);
  }

  private async carryOut(id: number, request: Exclude<Request, { kind: "useSocket" }>): Promise<Reply> {
    switch (request.kind) {
      case "pickFile":
        return pickFile(request.mostBytes, request.source);
      case "desktopOnly":
        return { failure: Failure.other };
      case "exportFile":
        return download(request.name, request.bytes);
      case "exportPicture":
        return exportPicture(request);
      case "loadAsset":
        return { text: await loadAsset(request.name) };
      case "callServer":
        return callServer(request);
      case "copyText":
        return copyText(request.text);
      case "readClipboard":
        return { text: await navigator.clipboard.readText() };
      case "decodeText":
        return decodeText(request.bytes, request.encoding);
      case "decodePicture":
        return decodePicture(request.bytes, request.longestSide);
      case "speak":
        return speak(request.text, request.language);
      case "runSurvey":
        return this.surveyor.run(request.question, (partial) => this.send(events.reply(id, partial)));
      case "setFullScreen":
        return this.setFullScreen(request.on);
      case "quit":
        await Promise.allSettled([this.earlierReplies, this.setFullScreen(false)]);
        this.leaveBooth();
        return {};
      default:
        return this.store.carryOut(request);
    }
  }

  private async setFullScreen(on: boolean): Promise<Reply> {
    // An iPhone has no such thing, and a frame may not be allowed it.
    if (!document.fullscreenEnabled) return {};
    this.isFullScreenOwed = on;
    if (on) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
    this.isFullScreenOwed = false;
    // Where it can, the page then gets Escape and the keys that close or open a tab too.
    if (on) await (navigator as { keyboard?: { lock(): Promise<void> } }).keyboard?.lock();
    return {};
  }
}
