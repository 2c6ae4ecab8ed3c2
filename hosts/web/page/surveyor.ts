// Runs the finder's surveys in a worker: see ../survey/worker.ts.

import type { Question, Report } from "../survey/messages";
import { loadBytes, startWorker } from "./assets";
import { Failure, type Reply } from "./events";
import type { Bytes } from "./wire";

const notLoaded: Reply = {
  failure: Failure.other,
  cause: [
    "the finder could not be loaded; check your connection",
    "解析のための部品を読み込めませんでした。通信状況を確認してください",
  ],
};

const outOfMemory: Reply = {
  failure: Failure.other,
  cause: [
    "the browser has run out of memory; try fewer queues or lines",
    "ブラウザのメモリが足りません。ツモかライン数を減らしてください",
  ],
};

export class Surveyor {
  /** Kept, so that what the browser has optimised in one survey serves the next. */
  private module: WebAssembly.Module | undefined;
  private cancel = (): void => undefined;

  /** Each survey has a worker of its own, since only ending that stops it and frees its memory. */
  async run(question: Bytes, onPartial: (reply: Reply) => void): Promise<Reply> {
    this.cancel();
    if (question.length === 0) return {};
    const cancelled = new Promise<Reply>((resolve) => {
      this.cancel = () => resolve({ failure: Failure.cancelled });
    });
    let module, worker;
    try {
      module = this.module ??= await WebAssembly.compile(await loadBytes("survey.bin"));
      worker = await startWorker("survey.js");
    } catch {
      return notLoaded;
    }
    const finished = new Promise<Reply>((resolve) => {
      worker.onmessage = ({ data: { bytes, isPartial } }: MessageEvent<Report>) =>
        (isPartial ? onPartial : resolve)({ entries: [{ key: "", bytes }], isPartial });
      worker.onerror = (event) => {
        event.preventDefault();
        // The module aborts only when it is refused memory.
        resolve(event instanceof ErrorEvent ? outOfMemory : notLoaded);
      };
    });
    worker.postMessage({ module, question } satisfies Question);
    const reply = await Promise.race([cancelled, finished]);
    worker.terminate();
    return reply;
  }
}
